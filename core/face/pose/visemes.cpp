#include "core/face/pose/visemes.h"

#include <numeric>

namespace durative {
namespace {

constexpr std::array speechUnits{10, 16, 18, 20, 22, 24, 25, 26};

struct MouthShape {
    /// By `speechUnits`.
    std::array<double, speechUnits.size()> weights{};
    /// How much it needs the lips pushed forward, and together.
    double rounding = 0;
    double closing = 0;
};

// clang-format off
/// By `visemeNames`.
constexpr std::array<MouthShape, visemeNames.size()> shapes{{
    //  10    16    18    20    22    24    25    26
    {{0,    0,    0,    0,    0,    0,    0,    0}},              // sil
    {{0,    0,    0,    0,    0,    0.7,  0,    0}, 0, 1},        // PP
    {{0.3,  0,    0,    0.1,  0,    0.2,  0.15, 0}, 0, 0.8},      // FF
    {{0.1,  0.1,  0,    0,    0,    0,    0.35, 0.08}},           // TH
    {{0.1,  0.25, 0,    0.1,  0,    0,    0.3,  0.04}},           // DD
    {{0,    0.2,  0,    0.1,  0,    0,    0.4,  0.14}},           // kk
    {{0.15, 0.3,  0.1,  0,    0.8,  0,    0.1,  0}, 0.6},         // CH
    {{0.2,  0.6,  0,    0.3,  0,    0,    0.1,  0}},              // SS
    {{0,    0.15, 0,    0.05, 0,    0,    0.3,  0.06}},           // nn
    {{0,    0,    0.4,  0,    0.35, 0,    0.25, 0.05}, 0.6},      // RR
    {{0,    0.1,  0,    0,    0,    0,    0.5,  0.55}},           // aa
    {{0.1,  0.25, 0,    0.35, 0,    0,    0.5,  0.22}},           // E
    {{0.1,  0.3,  0,    0.4,  0,    0,    0.4,  0.08}},           // ih
    {{0,    0,    0.55, 0,    0.45, 0,    0.15, 0.42}, 0.9},      // oh
    {{0,    0,    0.95, 0,    0.4,  0,    0.1,  0.12}, 1},        // ou
}};
// clang-format on

} // namespace

double lipsClosing(const Pose& pose) {
    double closed = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        closed += pose.visemes[i] * shapes[i].closing;
    return closed;
}

UnitWeights unitsYieldingToSpeech(const Pose& pose) {
    const double speaking = std::min(1.0, std::accumulate(pose.visemes.begin(), pose.visemes.end(), 0.0));
    double rounded = 0;
    for (std::size_t i = 0; i < shapes.size(); ++i)
        rounded += pose.visemes[i] * shapes[i].rounding;
    const double closed = lipsClosing(pose);
    UnitWeights units = pose.units;
    const auto yield = [&units](std::initializer_list<int> numbers, double share) {
        for (const int number : numbers)
            for (const Side side : {Side::Left, Side::Right})
                units[channelOf(number, side)] *= 1 - share;
    };
    yield({18, 22, 23, 24, 25, 26}, 0.85 * speaking);
    yield({17}, 0.6 * speaking);
    yield({10, 16}, 0.5 * speaking + 0.35 * rounded);
    yield({10, 16, 25, 26}, closed);
    yield({9}, 0.4 * closed);
    yield({15}, 0.35 * speaking + 0.2 * rounded);
    yield({12, 14, 20}, 0.55 * rounded + 0.25 * closed);
    return units;
}

UnitWeights unitsWithSpeech(const Pose& pose) {
    UnitWeights spoken{};
    for (std::size_t i = 0; i < shapes.size(); ++i)
        for (std::size_t unit = 0; unit < speechUnits.size(); ++unit)
            for (const Side side : {Side::Left, Side::Right})
                spoken[channelOf(speechUnits[unit], side)] += pose.visemes[i] * shapes[i].weights[unit];
    UnitWeights units = unitsYieldingToSpeech(pose);
    std::ranges::transform(units, spoken, units.begin(), combined);
    return units;
}

} // namespace durative
