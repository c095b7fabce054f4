#include "core/engine/sim/window.h"

#include <algorithm>
#include <array>

namespace durative {
namespace {

/// Thins the points of each column to its first, lowest, highest and last, which draw the same pixels as all of them.
class ThinnedCurve {
public:
    void add(CurvePoint point) {
        const Numbered numbered{_count++, point};
        if (numbered.order == 0)
            _first = _lowest = _highest = numbered;
        if (point.level < _lowest.point.level)
            _lowest = numbered;
        if (point.level > _highest.point.level)
            _highest = numbered;
        _last = numbered;
    }

    void endColumn() {
        if (_count == 0)
            return;
        if (_highest.order < _lowest.order)
            std::swap(_highest, _lowest);
        for (const Numbered& kept : {_first, _lowest, _highest, _last})
            append(kept.point);
        _count = 0;
    }

    Curve take() { return std::move(_curve); }

private:
    struct Numbered {
        std::size_t order = 0;
        CurvePoint point;
    };

    void append(CurvePoint point) {
        const std::size_t size = _curve.size();
        const bool sameLevel = size >= 1 && _curve[size - 1].level == point.level;
        if (sameLevel && (_curve[size - 1].at == point.at || (size >= 2 && _curve[size - 2].level == point.level)))
            _curve.back() = point;
        else
            _curve.push_back(point);
    }

    Curve _curve;
    std::size_t _count = 0;
    Numbered _first, _lowest, _highest, _last;
};

} // namespace

std::vector<Curve> sampleWindow(const Trace& trace, const Window& window, std::span<const LevelId> levels,
                                const Progress& progress) {
    constexpr std::size_t triggersBetweenReports = 256;
    std::vector<ThinnedCurve> thinned(levels.size());
    Player player = trace.playerAt(window.from);
    const auto record = [&] {
        for (std::size_t i = 0; i < levels.size(); ++i)
            thinned[i].add({player.state.now(), player.state.level(levels[i])});
    };
    const auto travel = [&](Micros time) {
        player.state.advanceTo(time, levels, [&, start = player.state.now()](std::size_t i, const Leg& leg) {
            if (leg.from > start)
                thinned[i].add({leg.from, leg.levelAt(leg.from)});
        });
        record();
    };

    record();
    for (int column = 1; column <= window.columns; ++column) {
        const double done = static_cast<double>(column) / window.columns;
        const Micros edge = window.from + std::llround(static_cast<double>(window.to - window.from) * done);
        while (player.nextTriggerTime() <= edge) {
            travel(player.nextTriggerTime());
            while (player.nextTriggerTime() == player.state.now()) {
                player.applyNextTrigger();
                if (progress && player.coming.size() % triggersBetweenReports == 0)
                    progress(done);
            }
            record();
        }
        travel(edge);
        for (ThinnedCurve& curve : thinned)
            curve.endColumn();
        if (progress)
            progress(done);
    }

    std::vector<Curve> curves;
    curves.reserve(thinned.size());
    for (ThinnedCurve& curve : thinned)
        curves.push_back(curve.take());
    return curves;
}

} // namespace durative
