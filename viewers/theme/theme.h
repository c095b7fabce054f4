#pragma once

#include <QColor>
#include <QObject>

namespace durative {

enum class ThemeChoice { System, Light, Dark };

struct Theme {
    bool dark = false;
    /// Bars and the gaps between panels.
    QColor window;
    QColor panel;
    /// Buttons, fields and nodes.
    QColor raised;
    QColor border;
    QColor grid;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor onAccent;
    QColor danger;
    QColor warning;
    /// The backdrop of the face.
    QColor stageTop;
    QColor stageBottom;
};

const Theme& theme();
/// Dark on white.
const Theme& printTheme();

ThemeChoice themeChoice();

/// Styles the whole application.
void applyTheme(ThemeChoice choice);

/// For widgets that keep colours of their own. Those that read `theme()` as they paint are repainted anyway.
class ThemeWatcher : public QObject {
    Q_OBJECT
public:
    static ThemeWatcher* instance();

signals:
    void changed();
};

QColor withAlpha(QColor color, double alpha);
/// `share` of the way from one to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace durative
