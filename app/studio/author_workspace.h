#pragma once

#include "app/studio/workspace.h"
#include "editors/contract/tuner.h"

class QStackedWidget;

namespace durative {

class CastWorkspace;
class EditCommands;
class GridView;
class MindPanel;
class NetworkView;

/// Where the character is edited: its network, personality, people, states and mind, and the Edit, Script and Contract
/// menus.
class AuthorWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit AuthorWorkspace(const StudioParts& parts);

    /// The graph, the matrix, the personality, the people, the states or the mind.
    [[nodiscard]] QDockWidget* networkDock() const { return _network; }

    /// Shows its family tree at the left, while a cast is open.
    void showBeside(const CastWorkspace& cast);

    void addTools() override;
    void placeDocks() override;
    void showDocks() override;
    void sizeDocks() override;

private:
    void addMenus();
    void offerEditing(QWidget* editor);
    /// Puts the focus in the inspector.
    void inspect();
    void shareHeight();

    Tuner _tuner;
    NetworkView* _graph;
    GridView* _matrix;
    MindPanel* _mind;
    QStackedWidget* _forms;
    QDockWidget* _network;
    const CastWorkspace* _cast = nullptr;
    EditCommands* _edit = nullptr;
    /// Of the height that the network has with the plots.
    double _networkShare = 0.44;
};

} // namespace durative
