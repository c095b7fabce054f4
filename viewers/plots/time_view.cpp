#include "viewers/plots/time_view.h"

#include "core/base/limits.h"
#include "viewers/theme/text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace durative {
namespace {

constexpr double shortestSpan = 0.05;
constexpr double liveSpan = 30;

double plotWidth(int laneWidth) {
    return std::max(1, laneWidth - laneMarginLeft - laneMarginRight);
}

double tickStep(double least, double day) {
    double step = day;
    for (const double round : {0.01, 0.02, 0.05, 0.1,  0.2,  0.5,   1.,    2.,    5.,     10.,    15.,   30.,
                               60.,  120., 300., 600., 900., 1800., 3600., 7200., 10800., 21600., 43200.})
        if (round >= least && round <= day / 2)
            return round;
    for (step = step == endless ? usualDay : step; step < least;)
        step *= 2;
    return step;
}

/// Those that are less than a day apart count from the start of each day.
std::vector<double> roundTimes(double from, double to, double least, double day) {
    const double step = tickStep(least, day);
    const double period = step < day ? day : endless;
    std::vector<double> times;
    for (auto days = static_cast<std::int64_t>(from / period); static_cast<double>(days) * period <= to; ++days) {
        const double start = static_cast<double>(days) * period;
        const double last = std::min(to - start + tolerance, period - 0.75 * step);
        for (auto count = static_cast<std::int64_t>(std::ceil(std::max(0.0, from - start) / step - tolerance));
             static_cast<double>(count) * step <= last; ++count)
            times.push_back(start + static_cast<double>(count) * step);
    }
    return times;
}

/// The folds together get about a third of the axis, and none more than a seventh.
Folding foldingForPlots(std::vector<Fold> folds, double duration) {
    if (folds.empty())
        return {};
    for (const Fold& fold : folds)
        duration -= fold.to - fold.from;
    const auto count = static_cast<double>(folds.size());
    const double share = std::min(1.0 / 7, 0.3 / count);
    return {std::move(folds), duration * share / (1 - count * share)};
}

} // namespace

double TimeScale::xOf(double time, int laneWidth) const {
    return laneMarginLeft + (folding.folded(time) - from) / span * plotWidth(laneWidth);
}

double TimeScale::timeOf(double x, int laneWidth) const {
    return folding.unfolded(from + (x - laneMarginLeft) / plotWidth(laneWidth) * span);
}

double TimeScale::paceAt(double x, int laneWidth) const {
    constexpr double nudge = 0.125;
    return std::max(span / plotWidth(laneWidth), (timeOf(x + nudge, laneWidth) - timeOf(x, laneWidth)) / nudge);
}

double TimeScale::stepAt(double x, double pixels, int laneWidth) const {
    const double power = std::round(std::log10(pixels * paceAt(x, laneWidth)));
    return power < 2 ? std::pow(10.0, power) : power == 2 ? 60 : power == 3 ? 600 : 3600;
}

double TimeView::shownTimeOf(double x, int laneWidth) const {
    return std::clamp(timeOf(x, laneWidth), from(), to());
}

bool TimeView::usesUnits() const {
    return _live ? words().day() < endless : words().isLong();
}

QString TimeView::textOf(double time) const {
    constexpr double longestInSeconds = 120;
    if (usesUnits())
        return words().inUnits(time);
    const Micros hundredths = std::llround(time * 100);
    if (to() <= longestInSeconds)
        return QString::number(static_cast<double>(hundredths) / 100, 'g', 6) + " s";
    const QString clock = clockText(hundredths * 10'000);
    return hundredths % 100 == 0  ? clock.chopped(2)
           : hundredths % 10 == 0 ? clock
                                  : clock + QString::number(hundredths % 10);
}

std::vector<double> TimeView::ticks(int laneWidth) const {
    const double apart = usesUnits() ? 96 : 64;
    const std::vector<Fold>& folds = _scale.folding.folds;
    std::vector<double> times;
    for (const Window& window : windows(1)) {
        const double first = toSeconds(window.from);
        const double last = toSeconds(window.to);
        const double wide = xOf(last, laneWidth) - xOf(first, laneWidth);
        const double middle = std::midpoint(first, last);
        const auto next = std::ranges::upper_bound(folds, middle, {}, &Fold::to);
        const bool isFold = next != folds.end() && next->from < middle;
        if (wide < (isFold ? 3 * apart : 1))
            continue;
        const double least = (last - first) * apart / wide;
        double start = isFold ? first + least / 2 : first;
        if (const double resumes = next == folds.begin() ? -1 : (next - 1)->to + foldLead;
            !isFold && resumes >= first && resumes <= last + 0.001) {
            times.push_back(resumes);
            start = resumes + least * 0.8;
        }
        std::ranges::copy(roundTimes(start, last, least, words().day()), std::back_inserter(times));
    }
    return times;
}

std::vector<Fold> TimeView::shownFolds() const {
    std::vector<Fold> shown;
    const double first = from();
    const double last = to();
    for (const Fold& fold : _scale.folding.folds)
        if (fold.to > first && fold.from < last)
            shown.push_back({std::max(fold.from, first), std::min(fold.to, last)});
    return shown;
}

std::vector<Window> TimeView::windows(int columns) const {
    std::vector<Window> all;
    double start = from();
    const auto cutAt = [&](double end) {
        if (toMicros(end) > toMicros(start))
            all.push_back(
                {toMicros(start), toMicros(end),
                 std::max(1, static_cast<int>(std::lround((folded(end) - folded(start)) / span() * columns)))});
        start = end;
    };
    for (const Fold& fold : shownFolds()) {
        cutAt(fold.from);
        cutAt(fold.to);
    }
    cutAt(to());
    return all;
}

void TimeView::setExtent(double duration, bool live, std::vector<Fold> folds, double day) {
    const bool sameSort = std::exchange(_live, live) == live;
    _duration = std::max(duration, shortestSpan);
    _folds = std::move(folds);
    const bool sameDay = std::exchange(_day, day) == day;
    refold();
    if (!sameSort || (_fitted && !live))
        restart();
    else
        place(_scale.from, _scale.span);
    if (!sameDay)
        emit rangeChanged();
}

void TimeView::setFoldsFixed(bool fixed) {
    _foldsFixed = fixed;
    refold();
}

void TimeView::refold() {
    Folding folding = foldingForPlots(_folds, _duration);
    if (_foldsFixed || folding == _scale.folding)
        return;
    const double first = _fitted ? 0 : std::min(from(), _duration - shortestSpan);
    const double last = _fitted ? _duration : std::min(to(), _duration);
    _scale = {folding, folding.folded(first), std::max(folding.folded(last) - folding.folded(first), shortestSpan)};
    emit foldingChanged();
    emit rangeChanged();
}

void TimeView::fit() {
    restart();
    if (_live)
        place(0, std::max(_duration, _playhead * 1.25));
}

void TimeView::restart() {
    _fitted = _following = true;
    place(0, _live ? liveSpan : folded(_duration));
    follow(_playhead);
}

void TimeView::show(double from, double to) {
    place(folded(from), folded(to) - folded(from));
    _fitted = !_live && span() >= folded(_duration);
    _following = _playhead >= this->from() && _playhead <= this->to();
}

void TimeView::zoom(double factor, double about) {
    factor = std::max(factor, shortestSpan / span());
    const double first = std::lerp(folded(about), _scale.from, factor);
    show(_scale.folding.unfolded(first), _scale.folding.unfolded(first + span() * factor));
}

void TimeView::pan(double seconds) {
    place(_scale.from + seconds, span());
    _following = false;
}

void TimeView::follow(double playhead) {
    const auto inView = [this](double time) { return time >= from() && time <= to(); };
    if (inView(playhead) && !inView(_playhead))
        _following = true;
    _playhead = playhead;
    const double now = folded(playhead);
    if (_following && (now < _scale.from || now > _scale.from + span() * (_live ? 0.9 : 1)))
        place(now - span() * (_live ? 0.6 : 0.1), span());
}

void TimeView::setHover(std::optional<double> time) {
    if (std::exchange(_hover, time) != time)
        emit hoverChanged();
}

void TimeView::place(double from, double span) {
    const double end = _live ? std::min(std::max(_duration, _playhead) + liveSpan, limits::magnitude)
                             : std::max(folded(_duration), shortestSpan);
    span = std::clamp(span, shortestSpan, end);
    from = std::clamp(from, 0.0, end - span);
    if (from == _scale.from && span == _scale.span)
        return;
    _scale.from = from;
    _scale.span = span;
    emit rangeChanged();
}

} // namespace durative
