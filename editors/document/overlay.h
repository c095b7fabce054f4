#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

namespace durative {

/// Other characters, plotted beside the open one. Those that extend it follow its edits, saved or not, and one whose
/// contract is broken says so in its name.
class Overlay : public QObject {
    Q_OBJECT
public:
    Overlay(Document& document, Playback& playback);

    /// In the order of their runs, which follow the open character's.
    [[nodiscard]] const QStringList& paths() const { return _paths; }
    void show(const QStringList& paths);

signals:
    void pathsChanged();
    void failed(const QString& message);

private:
    void read();

    Document& _document;
    Playback& _playback;
    QStringList _paths;
    bool _followsEdits = false;
    LatestJob _reader{tr("Reading the other characters")};
};

} // namespace durative
