#pragma once

#include "app/studio/file_commands.h"
#include "app/studio/play_commands.h"
#include "app/studio/workspaces.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/theme.h"

#include <QMainWindow>

class QActionGroup;

namespace durative {

class FaceView;
class PlotPanel;

/// Wires the document, the performance, the panels and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return _document; }
    Performance& performance() { return _performance; }
    FileCommands& files() { return *_files; }
    MessageBar& messages() { return *_messages; }

    void setWorkspace(Workspace workspace);
    void setComparison(Comparison comparison);
    /// For this run only; a choice from the menu is remembered.
    void setTheme(ThemeChoice choice);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeViewMenu(QMenu* menu);
    void makeHelpMenu(QMenu* menu);
    void makeWorkspaces();
    void connectParts();
    void showTitle();

    Document _document;
    Performance _performance;
    MessageBar* _messages;
    PlotPanel* _plots;
    FaceView* _face;
    Pad* _pad;
    Workspaces* _workspaces = nullptr;
    std::unique_ptr<FileCommands> _files;
    std::unique_ptr<PlayCommands> _play;
    QActionGroup* _workspaceChoices = nullptr;
    QActionGroup* _comparisonChoices = nullptr;
    QActionGroup* _themeChoices = nullptr;
    QAction* _fit = nullptr;
    QMenu* _panelsMenu = nullptr;
};

} // namespace durative
