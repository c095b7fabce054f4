#include "app/studio/keyboard.h"

#include "editors/pad/pad_button.h"

#include <QtWidgets>

namespace durative {
namespace {

bool turnsWithWheel(const QObject* object) {
    return qobject_cast<const QComboBox*>(object) || qobject_cast<const QAbstractSpinBox*>(object) ||
           qobject_cast<const QSlider*>(object);
}

/// These take no focus at a click, after which the keys are meant for playing and not for the last field.
bool endsTyping(const QObject* clicked) {
    return dynamic_cast<const PadButton*>(clicked) || qobject_cast<const QTabBar*>(clicked) ||
           (qobject_cast<const QAbstractButton*>(clicked) && qobject_cast<const QToolBar*>(clicked->parent()));
}

} // namespace

void KeyboardRules::install() {
    static QPointer<KeyboardRules> rules;
    if (!rules) {
        rules = new KeyboardRules(qApp);
        qApp->installEventFilter(rules);
    }
}

bool KeyboardRules::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel && turnsWithWheel(watched) && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::Show && turnsWithWheel(watched)) {
        if (auto* control = static_cast<QWidget*>(watched); control->focusPolicy() == Qt::WheelFocus)
            control->setFocusPolicy(Qt::StrongFocus);
    } else if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason)
            _reachedByKeys = watched;
    } else if (event->type() == QEvent::MouseButtonPress) {
        _reachedByKeys = nullptr;
        if (QWidget* field = QApplication::focusWidget();
            field && field->testAttribute(Qt::WA_InputMethodEnabled) && endsTyping(watched))
            field->clearFocus();
    } else if (event->type() == QEvent::ShortcutOverride && watched == _reachedByKeys) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isPlain = !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        const bool isDropDown = qobject_cast<QComboBox*>(watched) != nullptr;
        const auto* list = qobject_cast<QAbstractItemView*>(watched);
        const bool takesSpace = isDropDown || qobject_cast<QAbstractButton*>(watched) ||
                                (list && list->currentIndex().data(Qt::CheckStateRole).isValid());
        if (isPlain &&
            (key->key() == Qt::Key_Space ? takesSpace
                                         : isDropDown && !key->text().isEmpty() && key->text().front().isPrint())) {
            event->accept();
            return true;
        }
    }
    return false;
}

bool focusFirstControl(QWidget& panel, const char* type) {
    QWidget* first = nullptr;
    const auto rank = [](const QWidget* control) {
        const QPoint corner = control->mapToGlobal(QPoint());
        return std::pair(corner.y() / 12, corner.x());
    };
    for (QWidget* control : QWidgetList{&panel} + panel.findChildren<QWidget*>())
        if (control->isVisible() && control->isEnabled() && control->focusPolicy() & Qt::TabFocus &&
            control->inherits(type) && !qobject_cast<QScrollArea*>(control) && (!first || rank(control) < rank(first)))
            first = control;
    if (first)
        first->setFocus(Qt::TabFocusReason);
    return first != nullptr;
}

void focusNextPanel(QWidget& window, int direction) {
    std::vector<QWidget*> panels;
    for (QWidget* part : window.findChildren<QWidget*>())
        if (part->isVisible() && (qobject_cast<QDockWidget*>(part) || qobject_cast<QToolBar*>(part) ||
                                  qobject_cast<QStatusBar*>(part) || part->objectName() == "messageBar"))
            panels.push_back(part);
    std::ranges::sort(panels, {}, [](const QWidget* panel) {
        const QPoint corner = panel->mapToGlobal(QPoint());
        return std::pair(corner.y(), corner.x());
    });
    const auto count = std::ssize(panels);
    auto place =
        std::ranges::find_if(panels, [&](const QWidget* panel) { return panel->isAncestorOf(window.focusWidget()); }) -
        panels.begin();
    for (auto tried = count; tried > 0; --tried) {
        place = (place + direction + count) % count;
        const auto* dock = qobject_cast<QDockWidget*>(panels[place]);
        if (focusFirstControl(dock ? *dock->widget() : *panels[place]))
            return;
    }
}

} // namespace durative
