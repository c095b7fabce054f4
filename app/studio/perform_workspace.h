#pragma once

#include "app/studio/docks.h"
#include "editors/stage/highlights.h"
#include "editors/stage/tape.h"
#include <QPointer>

namespace durative {

class AudienceWindow;
class FileCommands;
class MessageBar;

/// The Stage menu: the operator's commands, and what changes on entering and leaving Perform.
class StageCommands : public QObject {
    Q_OBJECT
public:
    StageCommands(Document& document, Playback& playback, FaceModel& face, const Panels& panels, Workspaces& workspaces,
                  FileCommands& files, MessageBar& messages, QMenu* menu);
    ~StageCommands() override;

    /// Perform begins live. Where nothing was performed, leaving it goes back to the script.
    void setOnStage(bool onStage);
    Tape& recording() { return _recording; }

signals:
    void stageWanted();
    void lockToggled(bool locked);

private:
    void addCues();
    void addHighlights(PlotPanel& plots);
    void showAudience(bool shown);
    void openRecording();
    void offerPresent();
    void refresh();

    Document& _document;
    Playback& _playback;
    FaceModel& _face;
    Pad& _pad;
    FileCommands& _files;
    QMenu* _menu;
    Tape _recording;
    Highlights _highlights{_playback};
    bool _onStage = false;
    std::pair<std::string, Micros> _leftScript;
    std::vector<QAction*> _cueKeys;
    QAction* _present = nullptr;
    QAction* _audienceToggle = nullptr;
    QPointer<AudienceWindow> _audience;
};

} // namespace durative
