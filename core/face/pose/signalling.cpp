#include "core/face/pose/signalling.h"

#include "core/model/signal_table.h"

#include <numbers>

namespace durative {
namespace {

/// The face leads the voice, so a signal is half formed when its word starts.
constexpr Micros signalLead = 120'000;
constexpr Micros signalRelease = 400'000;
/// In seconds.
constexpr double nodPeriod = 0.48;
constexpr double shakePeriod = 0.55;
/// In radians.
constexpr HeadMotion fullMotion{0.17, 0.22, 0.15};

Micros leastHold(SignalFunction function) {
    return function == SignalFunction::Emphasis ? 300'000 : 750'000;
}

/// Agreement nods for as long as it lasts; the others nod once.
double nodAt(SignalFunction function, double age) {
    return function != SignalFunction::Agreement && age > nodPeriod
               ? 0
               : (1 - std::cos(2 * std::numbers::pi * age / nodPeriod)) / 2;
}

} // namespace

Signalling::Signalling(const Character& character, const Script& script) {
    std::vector<Agenda<ChosenSignal>::Entry> entries;
    for (const Line& line : script.lines) {
        if (!script.reaches(line.at))
            continue;
        for (const SignalSpan& span : line.spans) {
            const Micros at = line.at + span.start;
            const Micros until = std::max(line.at + span.stop, at + leastHold(span.function));
            entries.push_back({at - signalLead, until + signalRelease, {span, at, until}});
        }
    }
    if (entries.empty())
        return;
    _marked = Agenda<ChosenSignal>(std::move(entries));
    for (SignalRow& row : signalTable(character)) {
        Rule rule{std::move(row)};
        if (const Dimension* dimension = findNamed(character.dimensions, rule.row.dimension)) {
            rule.index = dimension - character.dimensions.data();
            rule.range = {.min = dimension->min, .max = dimension->max};
        }
        _rules.push_back(std::move(rule));
    }
}

std::vector<ChosenSignal> Signalling::chosen(const Trace& trace, Micros from, Micros to) const {
    std::vector<ChosenSignal> found;
    _marked.forEach(from, to, [&](ChosenSignal signal) {
        signal.row = &rowFor(signal.span.function, trace.playerAt(signal.at).state);
        found.push_back(signal);
    });
    return found;
}

double Signalling::addTo(Pose& pose, const Trace& trace, Micros time, double share) const {
    double strongest = 0;
    HeadMotion head;
    for (const ChosenSignal& signal : chosen(trace, time, time)) {
        const double age = toSeconds(time - signal.at + signalLead);
        const double strength = share * signal.span.intensity * eased(age / toSeconds(2 * signalLead)) *
                                (1 - eased(toSeconds(time - signal.until) / toSeconds(signalRelease)));
        forEachChannel(signal.row->units, [&](std::size_t channel, const ExpressionUnit& unit) {
            pose.units[channel] = combined(pose.units[channel], strength * unit.weight);
        });
        head.nod += strength * signal.row->head.nod * nodAt(signal.span.function, age);
        head.shake += strength * signal.row->head.shake * std::sin(2 * std::numbers::pi * age / shakePeriod);
        head.tilt += strength * signal.row->head.tilt * eased(age / nodPeriod);
        strongest = std::max(strongest, strength);
    }
    pose.pitch += fullMotion.nod * std::min(head.nod, 1.0);
    pose.yaw += fullMotion.shake * std::clamp(head.shake, -1.0, 1.0);
    pose.roll += fullMotion.tilt * std::clamp(head.tilt, -1.0, 1.0);
    return strongest;
}

/// The strongest claim wins, and of equal ones the first. A row without a dimension has the least that counts.
const SignalRow& Signalling::rowFor(SignalFunction function, const State& state) const {
    const auto claim = [&](const Rule& rule) {
        return rule.row.function != function ? 0
               : rule.index                  ? claimOf(rule.row, rule.range, state.level(*rule.index))
                                             : tolerance;
    };
    return std::ranges::max_element(_rules, {}, claim)->row;
}

} // namespace durative
