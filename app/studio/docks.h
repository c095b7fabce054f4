#pragma once

#include "app/studio/workspace.h"

#include <QDockWidget>
#include <QMainWindow>

namespace durative {

/// Holds the panels as docks. The current workspace arranges them, and what the user makes of that is remembered.
class Docks : public QMainWindow {
    Q_OBJECT
public:
    /// Between two docks, in pixels.
    static constexpr int gap = 5;

    Docks();

    /// `id` never changes, since saved layouts name it. Without a title bar, a panel must say itself what it is.
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* content, bool hasTitleBar = true);
    /// Puts a button in a panel's title bar.
    static void addTool(QDockWidget* dock, QWidget* tool, Qt::Edge side = Qt::RightEdge);
    /// For a panel that comes and goes within the standard layout, which showing it then does not end.
    void makePassing(QDockWidget* dock);

    /// The first one is current at the start.
    void addWorkspace(Workspace& workspace) { _workspaces.append(&workspace); }
    [[nodiscard]] const QList<Workspace*>& workspaces() const { return _workspaces; }
    [[nodiscard]] Workspace& current() const { return *_workspaces[_current]; }
    /// By its name, which one must have.
    void switchTo(std::string_view name);
    [[nodiscard]] bool canEdit() const { return current().traits.edits != Workspace::Edits::Nothing; }
    [[nodiscard]] bool canEditScript() const { return current().traits.edits == Workspace::Edits::CharacterAndScript; }

    /// The saved one of the current workspace, or else its standard one.
    void loadLayout();
    void resetLayout();
    /// Stores the layout in the settings, unless it is the standard one.
    void rememberLayout();
    /// Gives the docks their standard proportions, unless the user has moved something.
    void sizeDocks();

    // For a workspace's standard layout.
    void putFirst(QDockWidget* dock);
    void put(QDockWidget* beside, QDockWidget* dock, Qt::Orientation orientation);
    /// Gives `one` its share of `whole` pixels, and `other` the rest.
    void divide(QDockWidget* one, QDockWidget* other, Qt::Orientation orientation, int whole, double share);

signals:
    /// Before the layout changes.
    void aboutToShow(const durative::Workspace& workspace);
    void workspaceChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QString settingsKey() const;

    QList<Workspace*> _workspaces;
    qsizetype _current = 0;
    /// Until the user moves something, the standard proportions follow the window's size.
    bool _customised = false;
    QList<const QDockWidget*> _passing;
};

} // namespace durative
