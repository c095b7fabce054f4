#include "viewers/plots/time_view.h"

#include "core/base/limits.h"
#include "viewers/theme/text.h"

#include <algorithm>
#include <utility>

namespace durative {
namespace {

constexpr double shortestSpan = 0.05;
constexpr double liveSpan = 30;

double plotWidth(int laneWidth) {
    return std::max(1, laneWidth - laneMarginLeft - laneMarginRight);
}

} // namespace

double TimeView::xOf(double time, int laneWidth) const {
    return laneMarginLeft + (time - _from) / _span * plotWidth(laneWidth);
}

double TimeView::timeOf(double x, int laneWidth) const {
    return _from + (x - laneMarginLeft) / plotWidth(laneWidth) * _span;
}

double TimeView::shownTimeOf(double x, int laneWidth) const {
    return std::clamp(timeOf(x, laneWidth), from(), to());
}

QString TimeView::textOf(double time) const {
    constexpr double longestInSeconds = 120;
    const Micros hundredths = std::llround(time * 100);
    if (to() <= longestInSeconds)
        return QString::number(static_cast<double>(hundredths) / 100, 'g', 6) + " s";
    const QString clock = clockText(hundredths * 10'000);
    return hundredths % 100 == 0  ? clock.chopped(2)
           : hundredths % 10 == 0 ? clock
                                  : clock + QString::number(hundredths % 10);
}

std::vector<double> TimeView::ticks(int laneWidth) const {
    const double least = _span * 64 / plotWidth(laneWidth);
    double step = 0;
    for (const double round :
         {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1., 2., 5., 10., 15., 30., 60., 120., 300., 600., 900., 1800., 3600.})
        if (step < least)
            step = round;
    while (step < least)
        step *= 2;
    std::vector<double> times;
    for (auto count = static_cast<std::int64_t>(std::ceil(_from / step - tolerance));
         static_cast<double>(count) * step <= to() + tolerance; ++count)
        times.push_back(static_cast<double>(count) * step);
    return times;
}

void TimeView::setExtent(double duration, bool live) {
    const bool sameSort = std::exchange(_live, live) == live;
    _duration = std::max(duration, shortestSpan);
    if (!sameSort || (_fitted && !live))
        restart();
    else
        place(_from, _span);
}

void TimeView::fit() {
    restart();
    if (_live)
        place(0, std::max(_duration, _playhead * 1.25));
}

void TimeView::restart() {
    _fitted = _following = true;
    place(0, _live ? liveSpan : _duration);
    follow(_playhead);
}

void TimeView::show(double from, double to) {
    place(from, to - from);
    _fitted = !_live && _span >= _duration;
    _following = _playhead >= _from && _playhead <= this->to();
}

void TimeView::zoom(double factor, double about) {
    factor = std::max(factor, shortestSpan / _span);
    show(about - (about - _from) * factor, about + (to() - about) * factor);
}

void TimeView::pan(double seconds) {
    place(_from + seconds, _span);
    _following = false;
}

void TimeView::follow(double playhead) {
    const auto inView = [this](double time) { return time >= _from && time <= to(); };
    if (inView(playhead) && !inView(_playhead))
        _following = true;
    _playhead = playhead;
    const double turnAt = _from + _span * (_live ? 0.9 : 1);
    if (_following && (playhead < _from || playhead > turnAt))
        place(playhead - _span * (_live ? 0.6 : 0.1), _span);
}

void TimeView::setHover(std::optional<double> time) {
    if (std::exchange(_hover, time) != time)
        emit hoverChanged();
}

void TimeView::place(double from, double span) {
    const double end = _live ? std::min(std::max(_duration, _playhead) + liveSpan, limits::magnitude) : _duration;
    span = std::clamp(span, shortestSpan, end);
    from = std::clamp(from, 0.0, end - span);
    if (from == _from && span == _span)
        return;
    _from = from;
    _span = span;
    emit rangeChanged();
}

} // namespace durative
