#include "core/analysis/sweep/measures.h"

#include <numeric>

namespace durative {
namespace {

/// Measures a line as its points come, in time order and inside the span.
class Meter {
public:
    Meter(double rest, const MeasuredSpan& span) : _rest(rest), _span(span) {}

    void add(const CurvePoint& point) {
        if (_last)
            addStretch(*_last, point);
        if (_stopsAtHalfLife && _measures.halfLife)
            return;
        const double pastPeak = signOf(_span.direction) * (point.level - _measures.peak);
        if (!_last || pastPeak > tolerance) {
            _measures.peak = point.level;
            _measures.timeToPeak = toSeconds(point.at - _span.from);
            _measures.halfLife.reset();
        }
        if (!_last || pastPeak >= -tolerance)
            _lastAtPeak = point.at;
        _last = point;
    }

    /// Then no later peak replaces the first half-life that it finds.
    void stopAtHalfLife() { _stopsAtHalfLife = true; }

    [[nodiscard]] bool isEmpty() const { return !_last; }
    [[nodiscard]] const Measures& measures() const { return _measures; }

private:
    void addStretch(const CurvePoint& first, const CurvePoint& last) {
        const double seconds = toSeconds(last.at - first.at);
        _measures.area += seconds * (std::midpoint(first.level, last.level) - _rest);

        const double low = std::min(first.level, last.level);
        const double high = std::max(first.level, last.level);
        if (high > _span.level + tolerance)
            _measures.timeAbove += low >= _span.level ? seconds : seconds * (high - _span.level) / (high - low);

        const double sign = signOf(_span.direction);
        const double half = std::midpoint(_rest, _measures.peak);
        if (!_measures.halfLife && sign * (_measures.peak - half) > tolerance && sign * (last.level - half) <= 0)
            _measures.halfLife =
                toSeconds(first.at - _lastAtPeak) + seconds * (first.level - half) / (first.level - last.level);
    }

    double _rest;
    MeasuredSpan _span;
    Measures _measures;
    std::optional<CurvePoint> _last;
    Micros _lastAtPeak = 0;
    bool _stopsAtHalfLife = false;
};

/// Gives a meter enough points of each leg that straight lines between them follow it.
class LegFollower {
public:
    explicit LegFollower(Meter& meter) : _meter(meter) {}

    void follow(const Leg& leg) {
        const CurvePoint first = pointOf(leg, leg.from);
        _meter.add(first);
        followAfter(leg, first, pointOf(leg, leg.to));
    }

private:
    CurvePoint pointOf(const Leg& leg, Micros time) {
        const double level = leg.levelAt(time);
        _height = std::max(_height, std::abs(level - leg.rest));
        return {time, level};
    }

    /// In thirds, since the middle of an S lies on its chord.
    void followAfter(const Leg& leg, const CurvePoint& first, const CurvePoint& last) {
        constexpr double mostBend = 1e-5;
        const Micros third = (last.at - first.at) / 3;
        if (third == 0)
            return _meter.add(last);
        const std::array points{first, pointOf(leg, first.at + third), pointOf(leg, last.at - third), last};
        const auto isOnChord = [&](const CurvePoint& point) {
            return std::abs(point.level - levelBetween(first, last, point.at)) <= mostBend * _height + tolerance;
        };
        const bool isStraight = isOnChord(points[1]) && isOnChord(points[2]) && !mayHideHump(leg, first, last);
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (isStraight)
                _meter.add(points[i]);
            else
                followAfter(leg, points[i - 1], points[i]);
        }
    }

    /// Opposite stimuli can rise and fall between points that all lie on a line.
    static bool mayHideHump(const Leg& leg, const CurvePoint& first, const CurvePoint& last) {
        constexpr double leastHump = 1e-3;
        if (last.at - first.at <= finestLook)
            return false;
        const Interval levels = leg.enclosure(first.at, last.at);
        return levels.high - levels.low - std::abs(last.level - first.level) >
               leastHump * (leg.dimension.max - leg.dimension.min);
    }

    Meter& _meter;
    /// The furthest from rest so far.
    double _height = 0;
};

} // namespace

double levelBetween(const CurvePoint& first, const CurvePoint& last, Micros time) {
    return std::lerp(first.level, last.level,
                     static_cast<double>(time - first.at) / static_cast<double>(last.at - first.at));
}

std::optional<Measures> measureCurve(const Curve& curve, double rest, const MeasuredSpan& span) {
    Meter meter(rest, span);
    for (std::size_t i = 0; i < curve.size(); ++i) {
        for (const Micros edge : {span.from, span.to})
            if (i > 0 && curve[i - 1].at < edge && edge < curve[i].at)
                meter.add({edge, levelBetween(curve[i - 1], curve[i], edge)});
        const bool jumpsAtStart = curve[i].at == span.from && i + 1 < curve.size() && curve[i + 1].at == span.from;
        if (curve[i].at >= span.from && curve[i].at <= span.to && !jumpsAtStart)
            meter.add(curve[i]);
    }
    return meter.isEmpty() ? std::nullopt : std::optional(meter.measures());
}

Measures measureRun(Player player, std::size_t dimension, const MeasuredSpan& span, const Progress& progress,
                    const RunOn& runOn) {
    const double rest = player.state.rest(dimension);
    Meter meter(rest, span);
    LegFollower follower(meter);
    const auto travel = [&](Micros time) {
        if (time > span.from) {
            player.state.advanceTo(span.from);
            player.state.advanceTo(time, {&dimension, 1}, [&](std::size_t, const Leg& leg) { follower.follow(leg); });
        }
    };
    const auto playTo = [&](Micros end) {
        for (const std::size_t total = player.coming.size(); player.nextTriggerTime() <= end;
             player.applyNextTrigger()) {
            reportProgress(progress, player, total);
            travel(player.nextTriggerTime());
        }
        travel(end + 1);
    };
    playTo(span.to);
    Measures measures = meter.measures();
    if (signOf(span.direction) * (measures.peak - rest) <= tolerance)
        return measures;
    meter.stopAtHalfLife();
    for (Micros end = span.to; !meter.measures().halfLife && end < runOn.until;) {
        end = std::min(2 * end + toMicros(1), runOn.until);
        if (runOn.sequel)
            player.coming = runOn.sequel(end);
        playTo(end);
    }
    measures.halfLife = meter.measures().halfLife;
    return measures;
}

} // namespace durative
