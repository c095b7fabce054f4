#pragma once

#include "app/studio/shared_panels.h"

#include <QMainWindow>

class QDockWidget;

namespace durative {

enum class Workspace { Author, Perform, Face, Research, Arena };

/// What the Arena workspace shows beside the arena: nothing; the agent and the log; or the agent and its editors.
enum class ArenaForm { Choosing, Watching, Editing };

/// The panels as docks. Each workspace arranges them its own way, and remembers what the user made of that.
class Workspaces : public QMainWindow {
    Q_OBJECT
public:
    explicit Workspaces(const Panels& panels);

    /// One for each panel, to show or hide it.
    [[nodiscard]] QList<QAction*> panelToggles() const;
    [[nodiscard]] QAction* problemsToggle() const;
    /// Puts a button in the title bar of the panel that holds `content`.
    void addTool(const QWidget* content, QWidget* tool, Qt::Edge side = Qt::RightEdge);

    [[nodiscard]] Workspace current() const { return _current; }
    void switchTo(Workspace workspace);
    void resetLayout();
    /// Shows the panel of the face where it is hidden.
    void revealFace();
    void showRemote(bool shown);
    /// Perform and Arena have room for the answer to "why?" only while that is asked.
    void showWhy(bool shown);
    void setArenaForm(ArenaForm form);
    /// Stores the layout in the settings, unless it is the standard one.
    void rememberLayout();
    /// The network's share of the height that it has with the plots, in the standard layout.
    void setNetworkShare(double share);

signals:
    void remoteShown(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    QDockWidget* makeDock(const char* id, const QString& title, QWidget* content);
    void loadLayout();
    void placeDocks();
    void sizeDocks();
    void showArenaDocks();
    [[nodiscard]] QString settingsKey() const;

    Workspace _current = Workspace::Author;
    /// Until the user moves something, the standard proportions follow the window's size.
    bool _customised = false;
    double _networkShare = 0.44;
    ArenaForm _arenaForm = ArenaForm::Choosing;
    bool _asksWhy = false;
    QDockWidget* _network;
    QDockWidget* _faceEditor;
    QDockWidget* _timeline;
    QDockWidget* _face;
    QDockWidget* _inspector;
    QDockWidget* _problems;
    QDockWidget* _pad;
    QDockWidget* _research;
    QDockWidget* _remote;
    QDockWidget* _arena;
    QDockWidget* _arenaLog;
};

} // namespace durative
