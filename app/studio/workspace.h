#pragma once

#include "viewers/plots/lane_plan.h"

#include <QObject>

class QAction;
class QDockWidget;
class QKeySequence;
class QMainWindow;
class QMenu;

namespace durative {

class ContractWatch;
class Docks;
class Document;
class FaceModel;
class FileCommands;
class MessageBar;
class Playback;
class UnsavedWork;
struct SharedPanels;

/// What the workspaces of one window have in common.
struct StudioParts {
    QMainWindow& window;
    Document& document;
    UnsavedWork& work;
    Playback& playback;
    ContractWatch& contract;
    FaceModel& face;
    MessageBar& messages;
    FileCommands& files;
    Docks& docks;
    const SharedPanels& panels;
};

/// One way of working in the studio, with its own panels, commands and layout. Its constructor adds the docks and fills
/// the menus; the panels that several workspaces show are `SharedPanels`.
class Workspace : public QObject {
    Q_OBJECT
public:
    enum class Edits { Nothing, Character, CharacterAndScript };

    struct Traits {
        /// For `--workspace`, and for its saved layout.
        const char* name;
        /// Its entry in the View menu.
        const char* command;
        QString title;
        QString tip;
        const char* manualPage;
        PlotDetail plotDetail = PlotDetail::Full;
        Edits edits = Edits::CharacterAndScript;
        /// Whether the title bar of the face has its buttons, which need the width.
        bool hasFaceTools = true;
    };

    Workspace(const StudioParts& parts, Traits own);

    const Traits traits;

    /// Once all workspaces and menus are there: puts buttons in title bars, and follows the commands of others.
    virtual void addTools() {}
    /// Makes the standard layout, from docks that are all hidden.
    virtual void placeDocks() = 0;
    /// Shows or hides those that follow its state, in a saved layout too.
    virtual void showDocks() {}
    /// The standard proportions, for the window as it is.
    virtual void sizeDocks() = 0;
    /// It has become the current one, or another has.
    virtual void setShown(bool) {}
    /// File > Save.
    virtual void save();
    /// What the window's title names.
    [[nodiscard]] virtual QString subject() const;

    [[nodiscard]] bool isCurrent() const;
    /// Makes it the current one, unless it is.
    void bringUp();

protected:
    /// A menu's action, by its id.
    [[nodiscard]] QAction* command(const char* id) const;
    /// One of the menu bar, by its id.
    [[nodiscard]] QMenu* mainMenu(const char* id) const;
    /// For steps that are not the character's: an action that takes the place of Edit > Undo or Redo, whichever has
    /// this key, while the workspace is current and `text` gives any. Gives what to call when that may have changed.
    std::function<void()> shareStep(const char* id, const QKeySequence& key, const std::function<QString()>& text,
                                    const std::function<void()>& run);
    /// Shows and sizes the docks again, if it is the current one.
    void rearrange();
    /// An editor above the plots, with the face and the inspector to their right.
    void placeEditor(QDockWidget* editor);

    const StudioParts& _studio;
    Document& _document;
    Playback& _playback;
    MessageBar& _messages;
    FileCommands& _files;
    Docks& _docks;
    const SharedPanels& _panels;
};

} // namespace durative
