#pragma once

#include "editors/document/document.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/speaker.h"

class QMenu;

namespace durative {

class ClipsDialog;
class ExportDialog;
class MessageBar;

/// The Face menu, the voice, and keeping the face in step with the document.
class FaceCommands : public QObject {
    Q_OBJECT
public:
    FaceCommands(Document& document, Playback& playback, FaceModel& face, MessageBar& messages, QMenu* menu);

signals:
    /// The Face workspace should show, with that page of its editor if it is not negative.
    void editorWanted(int page);

private:
    void addSwitches(QMenu* menu);
    void connectFace();
    /// False, with a notice, where nothing can be exported now. Else it pauses.
    bool prepareExport();
    void exportFace();
    void exportClips();

    Document& _document;
    Playback& _playback;
    FaceModel& _face;
    MessageBar& _messages;
    SoundFeed _feed{_playback};
    Speaker _speaker{_feed};
    /// Kept, so that they remember the last choices.
    ExportDialog* _exportDialog = nullptr;
    ClipsDialog* _clipsDialog = nullptr;
    LatestJob _exporter{tr("Exporting")};
};

} // namespace durative
