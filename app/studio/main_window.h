#pragma once

#include "app/studio/disk_watch.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/shared_panels.h"
#include "editors/game/game_session.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/contract_watch.h"

namespace durative {

class ArenaSession;
class ArenaWorkspace;
class GameBar;
class PerformWorkspace;
class PlayCommands;
class RemoteControl;
class ResearchPanel;
class ResearchWorkspace;
class SceneWorkspace;
class ViewCommands;

/// One document and its playback, in the workspaces that show them.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Another window, which deletes itself when it is closed.
    static MainWindow& spawn(std::optional<QSize> size = {});

    /// Lets every window store its draft when the program is told to end.
    static void keepWorkOnTermination();

    Document& document() { return _document; }
    UnsavedWork& work() { return _work; }
    Playback& playback() { return _playback; }
    const ContractWatch& contract() const { return _watch; }
    FaceModel& face() { return _face; }
    ResearchPanel& research();
    RemoteControl& remote();
    ArenaSession& arena();
    GameSession& game() { return _game; }
    /// Its `files()` open a scene, also one that is in no file yet.
    SceneWorkspace& scene() { return *_scene; }
    PerformWorkspace& stage() { return *_perform; }
    FileCommands& files() { return _files; }
    ViewCommands& view() { return *_view; }
    Docks& docks() { return *_docks; }
    DiskWatch& diskWatch() { return _diskWatch; }
    MessageBar& messages() { return *_messages; }
    /// A menu's action, by its id.
    [[nodiscard]] QAction* command(const char* id) const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenu* addMenu(const char* id, const QString& title);
    template <class Kind, class... Arguments>
    Kind* addWorkspace(Arguments... arguments);
    void addWindowCommands();
    void makeMenusAndBars();
    void connectParts();
    void showTitle();

    UnsavedWork _work{*this};
    Document _document;
    Playback _playback;
    ContractWatch _watch{_playback};
    FaceModel _face;
    GameSession _game{_document, _playback};
    MessageBar* _messages;
    GameBar* _gameBar;
    Docks* _docks = new Docks;
    SharedPanels _panels{_document, _playback, _watch, _face, *_docks};
    DiskWatch _diskWatch;
    QMenu* _fileMenu = addMenu("file", tr("&File"));
    FileCommands _files{_document, _work, _playback, _face, *_messages, _fileMenu};
    StudioParts _parts{*this, _document, _work, _playback, _watch, _face, *_messages, _files, *_docks, _panels};
    std::vector<std::unique_ptr<Workspace>> _workspaces;
    PerformWorkspace* _perform = nullptr;
    ResearchWorkspace* _research = nullptr;
    ArenaWorkspace* _arena = nullptr;
    SceneWorkspace* _scene = nullptr;
    std::unique_ptr<PlayCommands> _play;
    ViewCommands* _view = nullptr;
};

} // namespace durative
