#include "viewers/theme/text.h"

#include <QApplication>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QStyle>

namespace durative {

QString plainToolTip(const QString& text) {
    constexpr qsizetype longest = 600;
    constexpr qsizetype longestUnwrapped = 70;
    const QString style = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return "<p style='white-space:" + style + "'>" + text.left(longest).toHtmlEscaped() + "</p>";
}

QString shortText(std::string_view text) {
    return toQt(text).left(200).simplified();
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString plainMenuText(const QString& text) {
    constexpr qsizetype longest = 80;
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return shown.replace('&', "&&").replace('\t', ' ');
}

QMenu* searchableMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setProperty("searchable", true);
    return menu;
}

QLabel* plainLabel(const QString& text, const char* role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString clockText(Micros time) {
    const Micros tenths = time / (microsPerSecond / 10);
    const Micros minutes = tenths / 600;
    const QString seconds = QString("%1.%2").arg(tenths / 10 % 60, 2, 10, QChar('0')).arg(tenths % 10);
    if (minutes < 60)
        return QString("%1:%2").arg(minutes).arg(seconds);
    return QString("%1:%2:%3").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0')).arg(seconds);
}

QString levelText(double level) {
    const double size = std::abs(level);
    return (level <= -0.005 ? "−" : "") + (size < 100 ? QString::number(size, 'f', 2) : QString::number(size, 'g', 4));
}

QString axisText(double value) {
    const double size = QString::number(std::abs(value), 'g', 3).toDouble(); // first, since 999.9 is 1k
    const int thousands = size < 1000 ? 0 : std::min(3, static_cast<int>(std::log10(size)) / 3);
    const QString digits = QString::number(size < 1e-12 ? 0 : size / std::pow(1000.0, thousands), 'g', 3);
    return (value <= -1e-12 ? "−" : "") + digits + QStringList{"", "k", "M", "G"}[thousands];
}

QLabel* wrappedLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->style()->polish(widget);
}

QFont applicationFont() {
    QFont font = QFontDatabase::hasFamily("Inter") ? QFont("Inter") : QApplication::font();
    font.setPixelSize(12);
    return font;
}

QFont sizedFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace durative
