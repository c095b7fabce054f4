#include "viewers/plots/name_tags.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace durative {
namespace {

/// In pixels. A curve that is nearer to its rest is at it.
constexpr double leastSwing = 1.5;

/// The steps in which one curve is away from its rest.
struct Excursion {
    std::size_t curve = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t peak = 0;
    double swing = 0;
};

std::vector<Excursion> excursionsOf(const std::vector<ScreenCurve>& curves) {
    std::vector<Excursion> all;
    for (std::size_t curve = 0; curve < curves.size(); ++curve) {
        const ScreenCurve& its = curves[curve];
        bool isOpen = false;
        for (std::size_t i = 0; i < its.ys.size() && !its.tagSize.isEmpty(); ++i) {
            const double swing = std::abs(its.ys[i] - its.restY);
            if (!std::exchange(isOpen, swing >= leastSwing) && isOpen)
                all.push_back({.curve = curve, .first = i});
            if (!isOpen)
                continue;
            all.back().last = i;
            if (swing > all.back().swing) {
                all.back().peak = i;
                all.back().swing = swing;
            }
        }
    }
    return all;
}

class TagPlacer {
public:
    TagPlacer(const std::vector<ScreenCurve>& curves, const QRectF& area, std::vector<QRectF> taken)
        : _curves(curves), _area(area), _taken(std::move(taken)),
          _step(area.width() / static_cast<double>(curves.front().ys.size() - 1)) {}

    void place(const Excursion& excursion) {
        if (const std::optional<QRectF> box = onLine(excursion))
            tags.push_back({excursion.curve, *box, true});
        else if (const std::optional<QRectF> beside = besidePeak(excursion))
            tags.push_back({excursion.curve, *beside, false});
    }

    std::vector<NameTag> tags;

private:
    [[nodiscard]] double xOf(std::size_t step) const { return _area.left() + static_cast<double>(step) * _step; }

    [[nodiscard]] bool isFree(const QRectF& box) const {
        return std::ranges::none_of(_taken, [&](const QRectF& place) { return place.intersects(box); }) &&
               std::ranges::none_of(tags,
                                    [&](const NameTag& tag) { return tag.box.adjusted(-3, 0, 3, 0).intersects(box); });
    }

    [[nodiscard]] std::optional<QRectF> onLine(const Excursion& excursion) const {
        constexpr double mostRise = 3;
        const ScreenCurve& own = _curves[excursion.curve];
        const auto reach = static_cast<std::size_t>(std::ceil((own.tagSize.width() / 2 + 6) / _step));
        std::optional<QRectF> best;
        double bestClearance = -1;
        for (std::size_t i = excursion.first + reach; i + reach <= excursion.last; ++i) {
            const double y = own.ys[i];
            if (std::abs(own.ys[i - reach] - y) > mostRise || std::abs(own.ys[i + reach] - y) > mostRise ||
                std::abs(y - own.restY) < excursion.swing / 2)
                continue;
            double clearance = own.tagSize.height() * 0.7; // more makes no difference
            for (const ScreenCurve& other : _curves)
                for (const std::size_t at : {i - reach, i, i + reach})
                    if (&other != &own)
                        clearance = std::min(clearance, std::abs(other.ys[at] - y));
            QRectF box({}, own.tagSize);
            box.moveCenter({xOf(i), y});
            if (clearance > bestClearance + 0.5 && isFree(box)) {
                best = box;
                bestClearance = clearance;
            }
        }
        return best;
    }

    [[nodiscard]] std::optional<QRectF> besidePeak(const Excursion& excursion) const {
        constexpr double leastNamedPeak = 4;
        const ScreenCurve& own = _curves[excursion.curve];
        const double x = xOf(excursion.peak);
        const double y = own.ys[excursion.peak];
        const double high = own.tagSize.height();
        const double top =
            std::max(_area.top() - high / 2, std::min(y < own.restY ? y - high + 2 : y - 2, _area.bottom() - high / 2));
        // To the right is where the curve falls away, and where a reader looks for its name.
        const bool fitsRight = x + 6 + own.tagSize.width() <= _area.right();
        const QRectF box({fitsRight ? x + 6 : x - 6 - own.tagSize.width(), top}, own.tagSize);
        if (excursion.swing >= leastNamedPeak && isFree(box))
            return box;
        return std::nullopt;
    }

    const std::vector<ScreenCurve>& _curves;
    QRectF _area;
    std::vector<QRectF> _taken;
    double _step;
};

} // namespace

std::vector<NameTag> placeNameTags(const std::vector<ScreenCurve>& curves, const QRectF& area,
                                   std::vector<QRectF> taken) {
    constexpr std::size_t mostTags = 60;
    std::vector<Excursion> excursions = excursionsOf(curves);
    if (excursions.empty())
        return {};
    std::ranges::stable_sort(excursions, std::greater(), &Excursion::swing);
    excursions.resize(std::min(excursions.size(), mostTags));
    // A short one has few places to choose from.
    std::ranges::stable_sort(excursions, {}, [](const Excursion& one) { return one.last - one.first; });
    TagPlacer placer(curves, area, std::move(taken));
    for (const Excursion& excursion : excursions)
        placer.place(excursion);
    return std::move(placer.tags);
}

} // namespace durative
