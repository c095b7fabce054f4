#pragma once

#include "app/studio/workspace.h"

class QActionGroup;

namespace durative {

/// The View menu: workspaces, the forms of the plots, zoom and the theme.
class ViewCommands : public QObject {
    Q_OBJECT
public:
    /// The workspaces must be there, and come before what they have put in the menu.
    ViewCommands(const StudioParts& studio, QMenu* menu);

    [[nodiscard]] QList<QAction*> workspaceActions() const;
    void setComparison(Comparison comparison);

private:
    void addWorkspaces(QMenu* menu);
    void addComparisons(QMenu* menu);
    void addZoom(QMenu* menu);
    void zoom(double factor);

    const StudioParts& _studio;
    Playback& _playback;
    const SharedPanels& _panels;
    Docks& _docks;
    QActionGroup* _workspaceChoices = nullptr;
    QActionGroup* _comparisonChoices = nullptr;
    QAction* _units = nullptr;
    QAction* _sideBySide = nullptr;
};

} // namespace durative
