#pragma once

#include <QWidget>

namespace durative {

/// Keys on a touch screen, which type into one widget.
QWidget* makeScreenKeyboard(QWidget& field);

} // namespace durative
