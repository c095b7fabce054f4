#include "viewers/theme/icons.h"

#include "viewers/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace durative {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString path) : _path(std::move(path)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(_path); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        const QColor enabled = state == QIcon::On ? theme().accent : theme().text;
        painter.fillRect(result.rect(), mode == QIcon::Disabled ? withAlpha(theme().dimText, 0.5) : enabled);
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString _path;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIconEngine(":/icons/" + name + ".svg"));
}

} // namespace durative
