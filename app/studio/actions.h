#pragma once

#include <QAction>
#include <QMenu>

class QActionGroup;
class QToolButton;

namespace durative {

/// Adds a command to a menu. `id` never changes, so tests and saved settings can find it. Its shortcut works
/// wherever the window has the focus.
QAction* addCommand(QMenu* menu, const char* id, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run);

/// The same for one that is on or off.
QAction* addToggle(QMenu* menu, const char* id, const QString& text, const QKeySequence& shortcut,
                   std::function<void(bool)> run);

/// Lets `instead` answer a command of `addCommand` first. Where it gives false, the command does as usual.
void divert(QAction* command, const std::function<bool()>& instead);

struct MenuChoice {
    const char* id;
    QString text;
    QKeySequence shortcut;
    QString tip;
};

/// One of several, which is the first at first. `choose` takes its place.
QActionGroup* addChoices(QMenu* menu, const std::vector<MenuChoice>& choices, const std::function<void(int)>& choose);

/// Fills an empty menu. `keys` is such as "Alt+%1", which counts from 1, and `run` takes the place from 0.
void addNumbered(QMenu* menu, const char* id, std::size_t count, const QString& keys,
                 const std::function<void(std::size_t)>& run);
/// Gives those commands users' names, and hides the rest.
void nameNumbered(const QMenu& menu, const std::vector<std::string_view>& names);

/// Gives each entry of these menus, and of those inside, an underlined letter that no other in its menu has, as far as
/// there are any. One that has its own keeps it, unless an earlier one has the same.
void giveMnemonics(const QList<QAction*>& entries);

/// A button for an action, named for screen readers, with the shortcut in its tooltip.
QToolButton* buttonFor(QAction* action, const char* role = "");

/// The same, but it takes no room while its action is disabled or hidden.
QToolButton* passingButton(QAction* action, const char* role);

} // namespace durative
