#pragma once

#include "app/studio/workspace.h"
#include "editors/arena/arena_session.h"
#include "viewers/figures/figure.h"

namespace durative {

class ArenaLogView;
class ArenaPanel;

/// Small worlds: the arena beside the agent that is followed, and the Arena menu.
class ArenaWorkspace : public Workspace {
    Q_OBJECT
public:
    /// `network` is where the agent's character is edited.
    ArenaWorkspace(const StudioParts& parts, QDockWidget* network);

    ArenaSession& session() { return _session; }

    void addTools() override;
    void placeDocks() override;
    void showDocks() override;
    void sizeDocks() override;
    void setShown(bool shown) override;
    /// While an arena is open: its edited character, and then the arena.
    void save() override;
    [[nodiscard]] QString subject() const override;

signals:
    /// Of the experiment's results, to be exported.
    void figureWanted(const durative::Figure& figure);

private:
    void saveRows(const std::string& csv);
    /// What is beside the arena: nothing; the agent and the log, or why its level is so; or the agent and its editors.
    enum class Form { Choosing, Watching, Asking, Editing };

    void addArenaCommands(QMenu* menu);
    void addWorldCommands(QMenu* menu);
    void addAgentCommands(QMenu* menu);
    /// Edit > Undo and Redo, for the steps that are the world's.
    void shareUndo();
    void open(const QString& nameOrPath);
    void leaveResults();
    /// Asks what to do about unsaved edits to the character. False stops the saving.
    bool settleCharacter();
    /// To its own file, where it has one.
    bool saveArena();
    bool saveAs();
    bool saveTo(const QString& path);
    void keepArena();
    void keepLife();
    void stepInOrOut();
    void offerDeeds();
    void refresh();

    UnsavedWork& _work = _studio.work;
    ArenaSession _session{_document, _work, _playback};
    ArenaPanel& _panel;
    ArenaLogView* _log;
    QDockWidget* _arena;
    QDockWidget* _logDock;
    QDockWidget* _network;
    Form _form = Form::Choosing;
    /// Those that need an arena on show.
    QList<QAction*> _needingArena;
    QAction* _results = nullptr;
    QAction* _editing = nullptr;
    QAction* _stepIn = nullptr;
    QAction* _takeBack = nullptr;
    QAction* _takeAllBack = nullptr;
    QAction* _remove = nullptr;
    QList<QAction*> _deeds;
};

} // namespace durative
