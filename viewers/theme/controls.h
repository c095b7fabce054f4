#pragma once

#include <QStringList>

#include <functional>

class QComboBox;
class QListWidget;
class QMimeData;
class QScrollArea;
class QToolButton;
class QTreeWidget;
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

/// A table to read, whose first column takes the room that the others leave.
QTreeWidget* plainTable(const QString& name, int columns);
/// The first row is the header.
void fillTable(QTreeWidget& table, const QList<QStringList>& rows);
/// With its header, separated by tabs, for a spreadsheet.
QString tableText(const QTreeWidget& table);

/// The paths of the files that are being dragged.
QStringList localFiles(const QMimeData& data);

/// Asks for a file of the type of the suggested one. Empty where the user cancels. It refuses one that no output may
/// replace, or for which `check` throws `FileError`, before it asks about replacing. `root` is the root
/// element of a document, and empty for an export.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, std::string_view root = {},
                    const std::function<void(const QString&)>& check = {});

} // namespace durative
