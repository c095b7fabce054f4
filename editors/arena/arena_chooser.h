#pragma once

#include "viewers/playback/latest_job.h"

#include <QWidget>

class QGridLayout;

namespace durative {

/// A card for each built-in arena, with a picture of it.
class ArenaChooser : public QWidget {
    Q_OBJECT
public:
    ArenaChooser();

signals:
    void chosen(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QGridLayout* _cards;
    LatestJob _reader{tr("Reading the arenas")};
};

} // namespace durative
