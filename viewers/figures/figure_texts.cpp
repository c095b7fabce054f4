#include "viewers/figures/figure_texts.h"

#include <qcustomplot.h>

namespace durative {
namespace {

template <class Ticker>
class RoomyTicker : public Ticker {
public:
    RoomyTicker(const QCPAxis& axis, double unit) : _axis(axis), _unit(unit) {}

    void generate(const QCPRange& range, const QLocale& locale, QChar format, int precision, QVector<double>& ticks,
                  QVector<double>* subTicks, QVector<QString>* labels) override {
        Ticker::generate(range / _unit, locale, format, precision, ticks, subTicks, labels);
        for (QVector<double>* places : {&ticks, subTicks})
            for (qsizetype i = 0; places && i < places->size(); ++i)
                (*places)[i] *= _unit;
        if (!labels || _axis.axisRect()->rect().isEmpty())
            return;
        qsizetype stride = 1;
        while (stride < ticks.size() && crowds(ticks, *labels, stride))
            ++stride;
        const QRect page = _axis.parentPlot()->viewport();
        for (qsizetype i = 0; i < ticks.size(); ++i) {
            const auto [from, to] = spanOf(ticks[i], labels->at(i));
            if ((ticks.size() - 1 - i) % stride != 0 || from < 0 || to > (isAcross() ? page.width() : page.height()))
                (*labels)[i].clear();
        }
        // Among many names, only a tick tells which row one belongs to.
        for (qsizetype i = ticks.size() - 1; i >= 0 && std::is_same_v<Ticker, QCPAxisTickerText>; --i) {
            if (labels->at(i).isEmpty()) {
                labels->remove(i);
                ticks.remove(i);
            }
        }
    }

private:
    [[nodiscard]] bool isAcross() const { return _axis.orientation() == Qt::Horizontal; }

    /// In pixels along the axis.
    [[nodiscard]] std::pair<double, double> spanOf(double tick, const QString& label) const {
        const QSize size = QFontMetrics(_axis.tickLabelFont()).size(0, label);
        const double half = isAcross() ? size.width() / 2.0 : size.height() / 2.0 - 1;
        return {_axis.coordToPixel(tick) - half, _axis.coordToPixel(tick) + half};
    }

    [[nodiscard]] bool crowds(const QVector<double>& ticks, const QVector<QString>& labels, qsizetype stride) const {
        const double gap = isAcross() ? 5 : 0;
        for (qsizetype i = ticks.size() - 1; i >= stride; i -= stride) {
            const auto one = spanOf(ticks[i], labels[i]);
            const auto other = spanOf(ticks[i - stride], labels[i - stride]);
            if (one.first < other.second + gap && other.first < one.second + gap)
                return true;
        }
        return false;
    }

    const QCPAxis& _axis;
    double _unit;
};

/// Over a few powers of ten it also has 2 and 5, and over less than one, round numbers.
class DecadeTicker : public QCPAxisTickerLog {
protected:
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        _hasSteps = range.lower > 0 && range.upper / range.lower <= 300;
        if (!_hasSteps)
            return QCPAxisTickerLog::createTickVector(step, range);
        if (range.upper / range.lower < 6)
            return QCPAxisTicker::createTickVector(getTickStep(range), range); // NOLINT(bugprone-parent-virtual-call)
        QVector<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= qCeil(std::log10(range.upper)); ++power)
            for (const double digit : {1, 2, 5})
                ticks << digit * std::pow(10, power);
        return ticks;
    }

    int getSubTickCount(double step) override { return _hasSteps ? 0 : QCPAxisTickerLog::getSubTickCount(step); }

private:
    bool _hasSteps = false;
};

void fitLabel(QCPAxis& axis) {
    constexpr int mostLines = 3;
    constexpr int smallest = 8; // pixels
    const QRect frame = axis.axisRect()->rect();
    const QRect page = axis.parentPlot()->viewport();
    const int room = axis.orientation() == Qt::Vertical
                         ? frame.height() + 8
                         : 2 * std::min(frame.center().x(), page.width() - frame.center().x()) - 4;
    QFont font = axis.labelFont();
    const QString label = axis.label().simplified();
    const auto overflows = [&] {
        const QString lines = wrapped(label, font, room);
        return lines.count('\n') >= mostLines || QFontMetrics(font).size(0, lines).width() > room;
    };
    while (font.pixelSize() > smallest && overflows())
        font.setPixelSize(font.pixelSize() - 1);
    axis.setLabelFont(font);
    axis.setLabel(wrapped(label, font, room));
}

void fitTitle(QCPItemText& title) {
    QCPAxisRect& frame = *title.position->axisRect();
    title.setText(
        wrapped(title.text().simplified(), title.font(), title.parentPlot()->viewport().width() - frame.left() - 4));
    QMargins margins = frame.minimumMargins();
    margins.setTop(QFontMetrics(title.font()).size(0, title.text()).height() + 4);
    frame.setMinimumMargins(margins);
}

} // namespace

void tickNumbers(QCPAxis& axis, int count, double unit) {
    if (axis.scaleType() == QCPAxis::stLogarithmic)
        axis.setTicker(QSharedPointer<RoomyTicker<DecadeTicker>>::create(axis, unit));
    else
        axis.setTicker(QSharedPointer<RoomyTicker<QCPAxisTicker>>::create(axis, unit));
    axis.ticker()->setTickCount(count);
}

void tickNames(QCPAxis& axis, const QMap<double, QString>& names) {
    const auto ticker = QSharedPointer<RoomyTicker<QCPAxisTickerText>>::create(axis, 1);
    ticker->setTicks(names);
    axis.setTicker(ticker);
}

void settleLayout(QCustomPlot& plot) {
    for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
        plot.plotLayout()->update(phase);
}

void fitTexts(QCustomPlot& plot, const QString& family) {
    QList<QCPAxis*> axes;
    for (QCPLayoutElement* element : plot.plotLayout()->elements(true)) {
        if (const auto* frame = qobject_cast<QCPAxisRect*>(element))
            axes << frame->axes();
        else if (auto* legend = qobject_cast<QCPLegend*>(element))
            legend->setFont(inFamily(legend->font(), family));
    }
    for (QCPAxis* axis : axes) {
        axis->setLabelFont(inFamily(axis->labelFont(), family));
        axis->setTickLabelFont(inFamily(axis->tickLabelFont(), family));
    }
    // Twice, since more lines in one text leave less room for another.
    for (int round = 0; round < 2; ++round) {
        settleLayout(plot);
        for (int i = 0; i < plot.itemCount(); ++i) {
            if (auto* title = qobject_cast<QCPItemText*>(plot.item(i))) {
                title->setFont(inFamily(title->font(), family));
                fitTitle(*title);
            }
        }
        for (QCPAxis* axis : axes)
            fitLabel(*axis);
    }
    settleLayout(plot);
}

QFont inFamily(QFont font, const QString& family) {
    if (!family.isEmpty())
        font.setFamilies({family});
    return font;
}

QString wrapped(const QString& text, const QFont& font, int pixels) {
    const QFontMetrics metrics(font);
    QStringList lines;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.back() + ' ' + word) <= pixels)
            lines.back() += ' ' + word;
        else
            lines << word;
    }
    return lines.join('\n');
}

} // namespace durative
