#pragma once

#include "core/base/time.h"

#include <QFont>
#include <QString>

#include <string_view>

class QLabel;
class QMenu;
class QWidget;

// Qt reads markup in tooltips and labels, and mnemonics in menus. Users' text goes through these to stay text.

namespace durative {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString plainToolTip(const QString& text);
QString plainMenuText(const QString& text);
/// The start of a text that may be long, on one line.
QString shortText(std::string_view text);
/// With a capital first letter.
QString capitalised(const QString& text);
/// A menu of users' names, in which typing finds an entry.
QMenu* searchableMenu(QWidget* parent);
/// `role` picks its style in resources/theme.qss.
QLabel* plainLabel(const QString& text, const char* role = "", QWidget* parent = nullptr);
/// One that takes as many lines as it needs, and never widens its panel.
QLabel* wrappedLabel(const QString& text, const char* role = "");

void setRole(QWidget* widget, const char* role);

/// As 1:02.5, or 1:01:02.5 from an hour on.
QString clockText(Micros time);
/// Two decimals, with a real minus sign.
QString levelText(double level);

/// Short enough for an axis: 0.25, 12k, 3M.
QString axisText(double value);

QFont applicationFont();
QFont sizedFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace durative
