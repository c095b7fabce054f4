#pragma once

#include "core/live/show/show.h"

#include <QWidget>

class QVBoxLayout;

namespace durative {

/// A row for each of a show's cues, to change, move and remove them.
class CueEditor : public QWidget {
    Q_OBJECT
public:
    /// Both outlive it. It changes the cues as it goes.
    CueEditor(std::vector<ShowCue>& cues, const Character& character);

    void add();

private:
    /// Empty for a line.
    [[nodiscard]] QStringList namesFor(ShowCue::Kind kind) const;
    QWidget* makeRow(std::size_t place);
    void listCues();

    std::vector<ShowCue>& _cues;
    const Character& _character;
    QVBoxLayout* _rows;
};

} // namespace durative
