#pragma once

#include "app/studio/shared_panels.h"
#include "app/studio/docks.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/theme.h"

class QActionGroup;

namespace durative {

/// The View menu: workspaces, the forms of the network and the plots, zoom and the theme.
class ViewCommands : public QObject {
    Q_OBJECT
public:
    ViewCommands(Playback& playback, const Panels& panels, Workspaces& workspaces, QMenu* menu);

    [[nodiscard]] QList<QAction*> workspaceActions() const;

    void setWorkspace(Workspace workspace);
    void setComparison(Comparison comparison);
    /// For this run only; a choice from the menu is remembered.
    void setTheme(ThemeChoice choice);

signals:
    void workspaceChanged(durative::Workspace workspace);
    void overlayRequested();

private:
    void addComparisons(QMenu* menu);
    void addZoom(QMenu* menu);
    void zoom(double factor);

    Playback& _playback;
    const Panels& _panels;
    Workspaces& _workspaces;
    QActionGroup* _workspaceChoices = nullptr;
    QActionGroup* _comparisonChoices = nullptr;
    QActionGroup* _themeChoices = nullptr;
    QAction* _units = nullptr;
    QAction* _sideBySide = nullptr;
};

} // namespace durative
