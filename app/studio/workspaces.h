#pragma once

#include <QMainWindow>

class QDockWidget;

namespace durative {

enum class Workspace { Author, Perform };

/// The panels as docks. Each workspace arranges them its own way, and remembers what the user made of that.
class Workspaces : public QMainWindow {
    Q_OBJECT
public:
    struct Panel {
        QWidget* content = nullptr;
        /// Shown at the right of its title.
        QList<QWidget*> tools;
    };

    struct Panels {
        Panel timeline;
        Panel face;
        Panel pad;
    };

    explicit Workspaces(const Panels& panels);

    [[nodiscard]] Workspace current() const { return _current; }
    /// One for each panel, to show or hide it.
    [[nodiscard]] QList<QAction*> panelToggles() const;

    void switchTo(Workspace workspace);
    void resetLayout();
    /// Stores the layout in the settings, unless it is the standard one.
    void rememberLayout();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    QDockWidget* makeDock(const char* id, const QString& title, const Panel& panel);
    void loadLayout();
    void placeDocks();
    void sizeDocks();
    [[nodiscard]] QString settingsKey() const;

    Workspace _current = Workspace::Author;
    /// Until the user moves something, the standard proportions follow the window's size.
    bool _customised = false;
    QDockWidget* _timeline;
    QDockWidget* _face;
    QDockWidget* _pad;
};

} // namespace durative
