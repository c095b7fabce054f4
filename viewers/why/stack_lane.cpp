#include "viewers/why/stack_lane.h"

#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

QColor colorOfCause(const CauseStack& stack, const std::string& cause) {
    const auto found = std::ranges::find(stack.causes, cause);
    // In an order that keeps neighbours apart.
    constexpr std::array<std::size_t, 7> hues{5, 0, 4, 3, 2, 1, 7};
    return cause.empty() || found == stack.causes.end() ? theme().dimText
                                                        : hue(hues[(found - stack.causes.begin()) % hues.size()]);
}

void StackLane::present(std::shared_ptr<const CauseStack> stack, Micros marked) {
    _stack = std::move(stack);
    _marked = marked;
    _bands.clear();
    QCPRange range(_stack->rest, _stack->rest);
    for (const double side : {1.0, -1.0}) {
        std::vector<double> edge(_stack->times.size(), _stack->rest);
        for (std::size_t cause = 0; cause < _stack->causes.size(); ++cause) {
            Band band{cause, edge};
            for (std::size_t i = 0; i < edge.size(); ++i)
                range.expand(edge[i] += side * std::max(0.0, side * _stack->worths[cause][i]));
            band.outer = edge;
            if (band.outer != band.inner)
                _bands.push_back(std::move(band));
        }
    }
    const double step = range.size() > tolerance ? std::pow(10.0, std::floor(std::log10(range.size() / 2))) : 1;
    const double lowest = std::floor(range.lower / step) * step;
    setLevelRange(lowest, std::max(std::ceil(range.upper / step - 0.01) * step, lowest + step));
    redraw();
}

void StackLane::paintMarks(QPainter& painter) {
    if (!_stack)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Band& band : _bands) {
        QPolygonF back = lineOf(band.inner);
        std::ranges::reverse(back);
        painter.setBrush(withAlpha(colorOfCause(*_stack, _stack->causes[band.cause]), 0.8));
        painter.drawPolygon(lineOf(band.outer) + back);
    }
    painter.setPen(QPen(theme().text, 1.2));
    painter.drawPolyline(lineOf(_stack->levels));
    painter.setFont(sizedFont(10));
    painter.setPen(theme().dimText);
    const QRect ends = axisRect()->rect().adjusted(3, 0, -3, 0);
    painter.drawText(ends, Qt::AlignTop | Qt::AlignLeft, view().roughTextOf(toMicros(std::max(view().from(), 0.0))));
    painter.drawText(ends, Qt::AlignTop | Qt::AlignRight, view().roughTextOf(_stack->times.back()));
}

void StackLane::paintReadout(QPainter& painter) {
    if (!_stack)
        return;
    const auto columnAt = [this](Micros time) {
        return std::min<std::size_t>(std::ranges::lower_bound(_stack->times, time) - _stack->times.begin(),
                                     _stack->times.size() - 1);
    };
    if (_marked >= _stack->times.front() && _marked <= _stack->times.back())
        paintProbe(painter, _marked, _stack->levels[columnAt(_marked)]);
    if (!pointer())
        return;
    const std::size_t column = columnAt(toMicros(timeOf(pointer()->x())));
    const double level = yAxis->pixelToCoord(pointer()->y());
    for (const Band& band : _bands) {
        if ((level - band.inner[column]) * (level - band.outer[column]) >= 0)
            continue;
        const std::string& name = _stack->causes[band.cause];
        paintTag(painter, *pointer(),
                 levelText(_stack->worths[band.cause][column]) + ' ' +
                     (name.empty() ? tr("other causes") : toQt(name)));
    }
}

QPolygonF StackLane::lineOf(const std::vector<double>& levels) const {
    QPolygonF line;
    for (std::size_t i = 0; i < levels.size(); ++i)
        line.append(pixelOf(_stack->times[i], levels[i]));
    return line;
}

} // namespace durative
