#include "editors/pad/screen_keyboard.h"

#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {

QWidget* makeScreenKeyboard(QWidget& field) {
    constexpr int fingertip = 44; // pixels
    auto* keyboard = new QWidget;
    keyboard->setAccessibleName(QObject::tr("Keyboard"));
    auto* grid = new QGridLayout(keyboard);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    const auto addKey = [&](const QString& label, int key, const QString& text, int row, int column, int span) {
        QToolButton* button = textButton(label, key == Qt::Key_Return ? "urgent" : "small");
        button->setFont(sizedFont(label.size() == 1 ? 22 : 16));
        button->setFocusPolicy(Qt::NoFocus);
        button->setAutoRepeat(key == Qt::Key_Backspace);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(fingertip);
        grid->addWidget(button, row, column, 1, span);
        QObject::connect(button, &QToolButton::pressed, &field, [&field, key, text] {
            QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
            QApplication::sendEvent(&field, &press);
        });
    };
    const QStringList rows{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm.!?"};
    for (int row = 0; row < rows.size(); ++row)
        for (int column = 0; column < rows[row].size(); ++column)
            addKey(rows[row][column], Qt::Key_unknown, rows[row][column], row, column, 1);
    addKey(QObject::tr("Delete"), Qt::Key_Backspace, {}, 4, 0, 2);
    addKey(QObject::tr("Space"), Qt::Key_unknown, " ", 4, 2, 5);
    addKey(QObject::tr("Enter"), Qt::Key_Return, {}, 4, 7, 3);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
    return keyboard;
}

} // namespace durative
