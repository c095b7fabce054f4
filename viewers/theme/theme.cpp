#include "viewers/theme/theme.h"

#include <QApplication>
#include <QFile>

#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QPalette>
#include <QProxyStyle>
#include <QToolTip>
#include <atomic>

namespace durative {
namespace {

const Theme lightTheme{.dark = false,
                       .window = 0xeceff4,
                       .panel = 0xffffff,
                       .raised = 0xf8f9fc,
                       .border = 0xd0d6e0,
                       .grid = 0xe9ecf2,
                       .text = 0x1d2430,
                       .dimText = 0x5f6b7e,
                       .accent = 0x2f62d8,
                       .onAccent = 0xffffff,
                       .danger = 0xc42f3a,
                       .warning = 0x9a6400,
                       .stageTop = 0xe6eaef,
                       .stageBottom = 0xc7d0dd};
const Theme darkTheme{.dark = true,
                      .window = 0x13161c,
                      .panel = 0x1c2028,
                      .raised = 0x282d38,
                      .border = 0x39404e,
                      .grid = 0x272c36,
                      .text = 0xe6e9ef,
                      .dimText = 0x98a2b3,
                      .accent = 0x74a0ff,
                      .onAccent = 0x0e1320,
                      .danger = 0xff7b82,
                      .warning = 0xf0b84d,
                      .stageTop = 0x414b5e,
                      .stageBottom = 0x232935};
/// Figures are made on other threads.
std::atomic<const Theme*> currentTheme = &lightTheme;
ThemeChoice currentChoice = ThemeChoice::System;

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        if (hint == SH_Menu_KeyboardSearch)
            return widget && widget->property("searchable").toBool() ? 1 : 0;
        return QProxyStyle::styleHint(hint, option, widget, more);
    }

    /// The file dialog's own arrows are black in any theme.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        return icon == SP_ArrowBack            ? themedIcon("back")
               : icon == SP_ArrowForward       ? themedIcon("forward")
               : icon == SP_FileDialogToParent ? themedIcon("up")
                                               : QProxyStyle::standardIcon(icon, option, widget);
    }
};

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, mixed(colors.dimText, colors.panel, 0.35));
    }
    palette.setColor(QPalette::Base, colors.panel);
    palette.setColor(QPalette::AlternateBase, colors.raised);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.dimText);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Theme& colors) {
    QFile file(":/theme.qss");
    file.open(QFile::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colors.window},
        {"@panel", colors.panel},
        {"@raised", colors.raised},
        {"@border", colors.border},
        {"@grid", colors.grid},
        {"@text", colors.text},
        {"@dimText", colors.dimText},
        {"@accent", colors.accent},
        {"@onAccent", colors.onAccent},
        {"@danger", colors.danger},
        {"@warning", colors.warning},
        {"@hover", mixed(colors.raised, colors.text, 0.09)},
        {"@chosen", mixed(colors.panel, colors.accent, 0.2)},
        {"@faintText", mixed(colors.dimText, colors.panel, 0.35)}};
    for (const auto& [name, color] : names)
        sheet.replace(QLatin1String(name), color.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    return *currentTheme;
}

const Theme& printTheme() {
    return lightTheme;
}

ThemeChoice themeChoice() {
    return currentChoice;
}

void applyTheme(ThemeChoice choice) {
    currentChoice = choice;
    // Qt 6.4 cannot ask for the desktop's colour scheme, but the first palette comes from the desktop.
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst)
        QApplication::setStyle(new StudioStyle);
    currentTheme =
        choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark) ? &darkTheme : &lightTheme;
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
    if (isFirst) { // only now, since the first style sheet brings back the system's fonts for menus
        const QFont font = applicationFont();
        QApplication::setFont(font);
        QToolTip::setFont(font);
    }
    emit ThemeWatcher::instance()->changed();
}

ThemeWatcher* ThemeWatcher::instance() {
    static ThemeWatcher watcher;
    return &watcher;
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int one, int other) { return qRound(one + share * (other - one)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

} // namespace durative
