#pragma once

#include "app/studio/recording_commands.h"
#include "app/studio/scene_files.h"
#include "app/studio/scene_tuning.h"
#include "editors/document/exporter.h"

namespace durative {

class ActorLanes;
class ExportDialog;
class PathsPanel;
class SceneCommands;
class SceneFaces;
class ScreenplayView;

/// Characters together: the screenplay beside the actors' faces, the paths and the lanes, and the Scene menu.
class SceneWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit SceneWorkspace(const StudioParts& parts);

    SceneDocument& document() { return _scene; }
    SceneSession& session() { return _session; }
    SceneFiles& files() { return _sceneFiles; }

    void addTools() override;
    void placeDocks() override;
    void showDocks() override;
    void sizeDocks() override;
    void setShown(bool shown) override;
    void save() override;
    [[nodiscard]] QString subject() const override;

private:
    QWidget* makeScreenplay();
    QWidget* makePaths();
    void addMenus();
    /// Those of other menus that mean something else in a scene.
    void divertCommands();
    void shareUndo();
    void connectPanels();
    void goTo(const PathFinding& finding, bool asksWhy);
    void goToNextFailure();
    void askWhy();
    void editCharacter();
    void exportScene();
    std::optional<LineHolder> lineHolder();
    /// The one of the selected row, or else the one who is followed.
    [[nodiscard]] std::size_t actorInMind() const;

    SceneDocument _scene;
    SceneSession _session{_scene, _playback};
    SceneFiles _sceneFiles{_studio, _session};
    SceneTuning _tuning{_studio, _session};
    ScreenplayView* _screenplay;
    SceneFaces* _faces;
    PathsPanel* _paths;
    ActorLanes* _lanes;
    QDockWidget* _screenplayDock;
    QDockWidget* _facesDock;
    QDockWidget* _pathsDock;
    QDockWidget* _lanesDock;
    SceneCommands* _commands = nullptr;
    QList<QAction*> _needingScene;
    std::size_t _nextFailure = 0;
    ExportDialog* _exportDialog = nullptr;
    Exporter _exporter{_document};
    RecordingCommands _recordings{_studio, [this] { return lineHolder(); }};
};

} // namespace durative
