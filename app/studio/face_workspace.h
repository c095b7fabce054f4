#pragma once

#include "app/studio/recording_commands.h"
#include "app/studio/workspace.h"
#include "editors/document/exporter.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/speaker.h"

class QStackedWidget;

namespace durative {

class ClipsDialog;
class ExportDialog;

/// Expressions, signals and the look; the Face menu and the voice; and keeping the face in step with the document.
class FaceWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit FaceWorkspace(const StudioParts& parts);

    void placeDocks() override;
    void sizeDocks() override;

private:
    void addEditors(QMenu* menu);
    void addSwitches(QMenu* menu);
    void connectFace();
    /// False, with a notice, where nothing can be exported now. Else it pauses.
    bool prepareExport();
    void exportFace();
    void exportClips();
    std::optional<LineHolder> lineHolder();

    FaceModel& _face = _studio.face;
    QStackedWidget* _editors;
    QDockWidget* _editorDock;
    SoundFeed _feed{_playback};
    Speaker _speaker{_feed};
    /// Kept, so that they remember the last choices.
    ExportDialog* _exportDialog = nullptr;
    ClipsDialog* _clipsDialog = nullptr;
    Exporter _exporter{_document};
    RecordingCommands _recordings{_studio, [this] { return lineHolder(); }};
};

} // namespace durative
