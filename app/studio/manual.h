#pragma once

class QString;
class QWidget;

// The manual, which is built in: its pages, their list and a search, in one window beside the studio's.
namespace durative {

/// `page` is a path in the source without ".md", such as "docs/start/tutorial".
void showManual(QWidget* window, const QString& page);
void searchManual(QWidget* window, const QString& text);

} // namespace durative
