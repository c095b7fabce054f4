#pragma once

#include <QString>

class QComboBox;
class QListWidget;
class QScrollArea;
class QToolButton;
class QWidget;

namespace durative {

/// `role` picks its style in resources/theme.qss.
QToolButton* textButton(const QString& text, const char* role = "small");

/// It never widens its panel for a long entry.
QComboBox* choiceBox(const QString& name);

/// Scrolls up and down only, and asks for no room.
QScrollArea* scrolling(QWidget* content);

/// Adds empty entries or drops the last, so that those which stay keep their place and selection.
void resizeList(QListWidget& list, int count);

} // namespace durative
