#include "viewers/theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolButton>

namespace durative {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString path, QColor Theme::*color) : _path(std::move(path)), _color(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(_path, _color); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor enabled = state == QIcon::On ? theme().accent : theme().*_color;
        const QColor tint = mode == QIcon::Disabled ? withAlpha(theme().dimText, 0.5) : enabled;
        const QString key = QString("%1 %2 %3 %4").arg(_path).arg(size.width()).arg(size.height()).arg(tint.rgba());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString _path;
    QColor Theme::*_color;
};

} // namespace

QIcon themedIcon(const QString& name, QColor Theme::*color) {
    return QIcon(new TintedIconEngine(":/icons/" + name + ".svg", color));
}

QToolButton* iconButton(const QString& name, const QString& meaning) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(name, name == "revert" ? &Theme::accent : &Theme::dimText));
    button->setIconSize({13, 13});
    button->setProperty("role", "icon");
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    return button;
}

} // namespace durative
