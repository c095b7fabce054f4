#pragma once

#include "app/studio/shared_panels.h"
#include "editors/arena/arena_session.h"

class QAction;
class QMenu;

namespace durative {

class FileCommands;
class MessageBar;
class Workspaces;

/// The Arena menu, and its buttons in the panel.
class ArenaCommands : public QObject {
    Q_OBJECT
public:
    ArenaCommands(ArenaSession& session, UnsavedWork& work, Playback& playback, const Panels& panels,
                  Workspaces& workspaces, FileCommands& files, MessageBar& messages, QMenu* menu);

    /// Whether the Arena workspace is the current one.
    void setShown(bool shown);
    /// File > Save while a scene is on show: its edited character, and then the scene.
    void saveAll();

signals:
    void workspaceWanted();

private:
    void addSceneCommands(QMenu* menu);
    void addWorldCommands(QMenu* menu);
    void addAgentCommands(QMenu* menu);
    void open(const QString& nameOrPath);
    void leaveResults();
    /// Asks what to do about unsaved edits to the character. False stops the saving.
    bool settleCharacter();
    /// To its own file, where it has one.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void keepScene();
    void keepLife();
    void stepInOrOut();
    void offerDeeds();
    void refresh();

    ArenaSession& _session;
    UnsavedWork& _work;
    Playback& _playback;
    ArenaPanel& _panel;
    Workspaces& _workspaces;
    FileCommands& _files;
    MessageBar& _messages;
    bool _shown = false;
    /// Those that need a scene on show.
    QList<QAction*> _needingScene;
    QAction* _results = nullptr;
    QAction* _editing = nullptr;
    QAction* _stepIn = nullptr;
    QAction* _takeBack = nullptr;
    QAction* _takeAllBack = nullptr;
    QAction* _remove = nullptr;
    QList<QAction*> _deeds;
};

} // namespace durative
