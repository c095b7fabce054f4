#include "app/studio/actions.h"

#include "viewers/theme/text.h"

#include <QActionGroup>
#include <QToolButton>

namespace durative {
namespace {

constexpr const char* diversionKey = "diversion";

} // namespace

QAction* addCommand(QMenu* menu, const char* id, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run) {
    QAction* action = menu->addAction(text);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    action->setIconVisibleInMenu(false);
    // Not to the menu, which disconnects an action that is moved.
    QObject::connect(action, &QAction::triggered, action, [action, run = std::move(run)] {
        if (const auto instead = action->property(diversionKey).value<std::function<bool()>>(); !instead || !instead())
            run();
    });
    return action;
}

void divert(QAction* command, const std::function<bool()>& instead) {
    command->setProperty(diversionKey, QVariant::fromValue(instead));
}

QAction* addToggle(QMenu* menu, const char* id, const QString& text, const QKeySequence& shortcut,
                   std::function<void(bool)> run) {
    QAction* action = addCommand(menu, id, text, shortcut, [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, action, std::move(run));
    return action;
}

QActionGroup* addChoices(QMenu* menu, const std::vector<MenuChoice>& choices, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (const MenuChoice& choice : choices)
        group->addAction(addToggle(menu, choice.id, choice.text, choice.shortcut, [](bool) {}))->setToolTip(choice.tip);
    // Through the group, since a menu cuts its connections to an action that is moved within it.
    QObject::connect(group, &QActionGroup::triggered, group,
                     [group, choose](QAction* chosen) { choose(static_cast<int>(group->actions().indexOf(chosen))); });
    group->actions().front()->setChecked(true);
    return group;
}

void addNumbered(QMenu* menu, const char* id, std::size_t count, const QString& keys,
                 const std::function<void(std::size_t)>& run) {
    for (std::size_t i = 0; i < count; ++i)
        addCommand(menu, id, {}, QKeySequence(keys.arg(i + 1)), [run, i] { run(i); })->setAutoRepeat(false);
}

void nameNumbered(const QMenu& menu, const std::vector<std::string_view>& names) {
    const QList<QAction*> actions = menu.actions();
    for (qsizetype i = 0; i < actions.size(); ++i) {
        const bool exists = i < std::ssize(names);
        actions[i]->setVisible(exists);
        actions[i]->setText(exists ? plainMenuText(toQt(names[i])) : QString());
    }
}

void giveMnemonics(const QList<QAction*>& entries) {
    QString taken;
    QList<QAction*> lacking;
    for (QAction* entry : entries) {
        const QString letter = entry->text().section('&', 1).left(1);
        if (letter.isEmpty() || taken.contains(letter, Qt::CaseInsensitive))
            lacking << entry;
        taken += letter;
        if (entry->menu())
            giveMnemonics(entry->menu()->actions());
    }
    for (QAction* entry : lacking) {
        QString text = entry->text().remove('&');
        const auto free = std::ranges::find_if(
            text, [&taken](QChar letter) { return letter.isLetter() && !taken.contains(letter, Qt::CaseInsensitive); });
        if (free != text.end()) {
            taken += *free;
            text.insert(free - text.begin(), '&');
        }
        entry->setText(text);
    }
}

QToolButton* buttonFor(QAction* action, const char* role) {
    if (!action->shortcut().isEmpty() && !action->toolTip().endsWith(')'))
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    button->setProperty("role", role);
    button->setIconSize({16, 16});
    return button;
}

QToolButton* passingButton(QAction* action, const char* role) {
    QToolButton* button = buttonFor(action, role);
    QObject::connect(action, &QAction::changed, button, [button, action] {
        button->setVisible(action->isVisible() && action->isEnabled());
        button->setAccessibleName(action->iconText());
    });
    if (!action->isVisible() || !action->isEnabled())
        button->hide();
    return button;
}

} // namespace durative
