#include "core/face/pose/lips.h"

#include <numeric>

namespace durative {
namespace {

constexpr Micros shortestPause = 90'000;
/// In seconds: how long one shape takes to become the next.
constexpr double plainBlend = 0.11;
constexpr double roundedBlend = 0.2;
constexpr double closingBlend = 0.07;
/// Half of the least time for which lips stay shut.
constexpr double halfClosure = 0.018;

/// Half way at both ends, so that neighbours sum to 1.
double presenceOf(const TimedViseme& shape, Micros time) {
    const double blend = shape.viseme == Viseme::Oh || shape.viseme == Viseme::Ou ? roundedBlend : plainBlend;
    return eased(toSeconds(time - shape.start) / blend + 0.5) - eased(toSeconds(time - shape.stop) / blend + 0.5);
}

/// Full around the middle, however short the shape is.
double closureOf(const TimedViseme& shape, Micros time) {
    const double half = toSeconds(shape.stop - shape.start) / 2;
    const double fromMiddle = std::abs(toSeconds(time - shape.start) - half);
    return 1 - eased((fromMiddle - std::max(halfClosure, half - closingBlend / 2)) / closingBlend);
}

} // namespace

void appendVisemes(Lips& lips, std::span<const Viseme> visemes, Micros start, Micros stop) {
    if (visemes.empty())
        return;
    if (!lips.empty() && start - lips.back().stop < shortestPause)
        lips.back().stop = start = std::max(start, lips.back().start);
    const Micros length = std::max<Micros>(0, stop - start);
    for (Micros i = 0, count = std::ssize(visemes); i < count; ++i)
        lips.push_back({visemes[i], start + length * i / count, start + length * (i + 1) / count});
}

VisemeWeights visemesAt(const Lips& lips, Micros time) {
    VisemeWeights weights{};
    double shut = 0;
    double onTeeth = 0;
    for (auto shape = std::ranges::lower_bound(lips, time - lipsReach, {}, &TimedViseme::stop);
         shape != lips.end() && shape->start < time + lipsReach; ++shape) {
        weights[static_cast<std::size_t>(shape->viseme)] += presenceOf(*shape, time);
        if (shape->viseme == Viseme::Pp)
            shut = std::max(shut, closureOf(*shape, time));
        else if (shape->viseme == Viseme::Ff)
            onTeeth = std::max(onTeeth, closureOf(*shape, time));
    }
    limitToOne(weights);
    takeOver(weights, Viseme::Ff, 0.8 * onTeeth);
    takeOver(weights, Viseme::Pp, shut);
    return weights;
}

void limitToOne(VisemeWeights& weights) {
    const double sum = std::max(1.0, std::accumulate(weights.begin(), weights.end(), 0.0));
    for (double& weight : weights)
        weight /= sum;
}

} // namespace durative
