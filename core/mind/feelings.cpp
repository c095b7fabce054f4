#include "core/mind/feelings.h"

#include "core/sim/envelope.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::string causesWords(const std::map<std::string_view, double>& worths) {
    constexpr std::size_t mostNamed = 3;
    std::vector<std::pair<double, std::string_view>> ranked;
    ranked.reserve(worths.size());
    for (const auto& [cause, worth] : worths)
        ranked.emplace_back(-worth, cause);
    std::ranges::sort(ranked);
    std::string words;
    for (std::size_t i = 0; i < std::min(ranked.size(), mostNamed); ++i)
        words.append(i > 0 ? " + " : "").append(ranked[i].second);
    return ranked.size() > mostNamed ? words + " + others" : words;
}

} // namespace

double combine(Combination combination, std::span<const double> intensities) {
    constexpr double steps = 10;
    const bool byLogarithm = combination == Combination::Logarithm;
    double sum = 0;
    for (const double intensity : intensities) {
        const double x = std::clamp(intensity, 0.0, 1.0);
        sum += byLogarithm ? std::exp2(steps * x) - 1 : std::atanh(x);
    }
    return byLogarithm ? std::min(std::log2(1 + sum) / steps, 1.0) : std::tanh(sum);
}

double Feelings::Stimulus::worthAt(Micros time) const {
    return worthAtAge(envelope, from, peak, toSeconds(time - born));
}

std::vector<std::size_t> Feelings::followed() const {
    std::vector<std::size_t> dimensions;
    dimensions.reserve(_stimuli.size());
    for (const auto& entry : _stimuli)
        dimensions.push_back(entry.first);
    return dimensions;
}

std::size_t Feelings::size() const {
    std::size_t count = 0;
    for (const auto& entry : _stimuli)
        count += entry.second.size();
    return count;
}

void Feelings::noteSet(const Event& set, std::size_t dimension, const State& state) {
    const auto found = _stimuli.find(dimension);
    if (found == _stimuli.end())
        return;
    const Network::Node& node = state.network().dimensions[dimension];
    found->second = {{.born = set.at,
                      .from = state.level(dimension) - state.rest(dimension),
                      .peak = set.value - state.rest(dimension),
                      .envelope = {.onset = set.over, .decay = node.envelope.decay, .shape = node.envelope.shape},
                      .cause = std::string(causeOf(set))}};
}

void Feelings::noteImpulse(const LivedEvent& impulse, bool isProspect, std::span<const Reception> received) {
    const Event& event = impulse.event;
    for (const Reception& reception : received)
        if (const auto found = _stimuli.find(reception.dimension); found != _stimuli.end())
            for (const Arrival& arrival : reception.arrivals)
                add(found->second, {event.at, 0, arrival.peak, reception.scale, arrival.envelope, isProspect,
                                    event.target, std::string(causeOf(event)), impulse.derivation.goal});
}

double Feelings::levelOf(const LevelGroup& group, std::string_view target, const State& state) const {
    const auto admits = [](std::string_view wanted, const std::string& own) { return wanted.empty() || wanted == own; };
    std::vector<double> raising;
    std::vector<double> lowering;
    double least = 0;
    for (const LevelInput& input : group.inputs) {
        const std::size_t dimension = state.network().dimensionByName.at(input.dimension);
        const Network::Node& node = state.network().dimensions[dimension];
        if (input.gain < 0 || node.min < state.rest(dimension))
            least = -1;
        for (const Stimulus& one : _stimuli.at(dimension)) {
            if (!admits(target, one.target) || !admits(group.target, one.target) || !admits(group.cause, one.cause) ||
                !admits(group.goal, one.goal))
                continue;
            // Anger at one person is no less for the level being full already; what inhibits can only take what is
            // there.
            const double worth = one.worthAt(state.now()) * (one.peak > 0 ? 1 : one.scale);
            const double share = input.gain * worth / std::max(std::abs(node.min), std::abs(node.max));
            (share > 0 ? raising : lowering).push_back(std::abs(share));
        }
    }
    return std::max(least, combine(group.combination, raising) - combine(group.combination, lowering));
}

std::optional<Event> Feelings::endProspect(std::string_view goal, std::size_t dimension, const State& state) {
    const Network::Node& node = state.network().dimensions[dimension];
    // It glides away while a new prospect rises.
    const Envelope glide{.onset = node.envelope.onset, .decay = node.envelope.decay, .shape = node.envelope.shape};
    const Micros now = state.now();
    const Micros then = now + toMicros(glide.onset);
    double ended = 0;
    double left = 0;
    std::map<std::string_view, double> leftByCause;
    for (Stimulus& one : _stimuli.at(dimension)) {
        if (one.isProspect && one.goal == goal) {
            ended += one.scale * std::max(std::abs(one.worthAt(now)), std::abs(one.worthAt(then)));
            one = {now, one.worthAt(now), 0, one.scale, glide, false, one.target, one.cause, one.goal};
        } else if (const double worth = one.scale * one.worthAt(then); std::abs(worth) > tolerance) {
            left += worth;
            leftByCause[one.cause] += std::abs(worth);
        }
    }
    if (ended <= tolerance)
        return std::nullopt;
    return Event{.kind = EventKind::Set,
                 .at = now,
                 .name = node.name,
                 .value = std::clamp(state.rest(dimension) + left, node.min, node.max),
                 .cause = leftByCause.empty() ? std::string(goal) : causesWords(leftByCause),
                 .over = glide.onset};
}

void Feelings::continueFrom(const Feelings& earlier, const State& before, State& state) {
    const auto kept = state.continueFrom(before);
    for (auto& [dimension, stimuli] : _stimuli) {
        const Network::Node& node = state.network().dimensions[dimension];
        const auto was = before.network().dimensionByName.find(node.name);
        if (was == before.network().dimensionByName.end() || !earlier._stimuli.contains(was->second)) {
            noteSet({.kind = EventKind::Set, .at = state.now(), .value = state.level(dimension)}, dimension, state);
            continue;
        }
        stimuli = earlier._stimuli.at(was->second);
        if (kept[dimension])
            continue;
        for (Stimulus& one : stimuli) {
            one.peak = one.worthAt(state.now());
            one.born = state.now();
            one.envelope = {.decay = node.envelope.decay, .shape = node.envelope.shape};
        }
    }
}

bool Feelings::isConsistent(Micros now) const {
    const auto isSound = [now](const Stimulus& one) {
        return one.born >= 0 && one.born <= now && one.envelope.onset >= 0 && one.envelope.sustain >= 0 &&
               one.envelope.decay > 0;
    };
    return std::ranges::all_of(_stimuli, [&](const auto& entry) { return std::ranges::all_of(entry.second, isSound); });
}

void Feelings::add(std::vector<Stimulus>& stimuli, Stimulus stimulus) {
    const auto strength = [now = stimulus.born](const Stimulus& one) {
        const double age = toSeconds(now - one.born);
        return std::max(std::abs(one.worthAt(now)), std::abs(one.peak) * dueShare(one.envelope, age));
    };
    if (stimuli.size() >= 2 * mostKept) {
        std::ranges::stable_sort(stimuli, std::greater(), strength);
        stimuli.resize(mostKept);
        std::erase_if(stimuli, [&](const Stimulus& one) { return strength(one) < negligible; });
    }
    stimuli.push_back(std::move(stimulus));
}

} // namespace durative
