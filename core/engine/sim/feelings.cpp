#include "core/engine/sim/feelings.h"

#include "core/engine/sim/envelope.h"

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

double leastLevelOf(const LevelGroup& group, const State& state) {
    const auto lowers = [&state](const LevelInput& input) {
        const std::size_t dimension = state.network().dimensionByName.at(input.dimension);
        return input.gain < 0 || state.network().dimensions[dimension].min < state.rest(dimension);
    };
    return std::ranges::any_of(group.inputs, lowers) ? -1 : 0;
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

/// By stimulus, the share of it that later calming has left. A stimulus calms where it takes the dimension back towards
/// rest and `isCalming` says so; it then takes from all that it opposes in proportion.
std::vector<double> Feelings::uncalmedShares(const std::vector<Stimulus>& stimuli, Micros now,
                                             const std::function<bool(const Stimulus&)>& isCalming) {
    // By stimulus, what it leaves of the earlier ones: those above rest, and those below.
    std::vector<std::array<double, 2>> leaves(stimuli.size(), {1, 1});
    std::array<double, 2> sums{};
    for (std::size_t i = 0; i < stimuli.size(); ++i) {
        const double worth = stimuli[i].scale * stimuli[i].worthAt(now);
        const std::size_t own = worth < 0 ? 1 : 0;
        const std::size_t other = 1 - own;
        const double taken = std::clamp(sums[other] - sums[own], 0.0, std::abs(worth));
        if (taken > 0 && isCalming(stimuli[i]))
            leaves[i][other] = 1 - taken / sums[other];
        sums[other] -= taken;
        sums[own] += std::abs(worth) - taken;
    }
    std::vector<double> shares(stimuli.size());
    std::array<double, 2> left{1, 1};
    for (std::size_t i = stimuli.size(); i-- > 0;) {
        shares[i] = left[stimuli[i].worthAt(now) < 0 ? 1 : 0];
        left = {left[0] * leaves[i][0], left[1] * leaves[i][1]};
    }
    return shares;
}

double Feelings::levelOf(const LevelGroup& group, std::string_view target, const State& state) const {
    const auto admits = [](std::string_view wanted, const std::string& own) { return wanted.empty() || wanted == own; };
    const auto counts = [&](const Stimulus& one) {
        return admits(target, one.target) && admits(group.target, one.target) && admits(group.cause, one.cause) &&
               admits(group.goal, one.goal);
    };
    std::vector<double> raising;
    std::vector<double> lowering;
    for (const LevelInput& input : group.inputs) {
        const std::size_t dimension = state.network().dimensionByName.at(input.dimension);
        const Network::Node& node = state.network().dimensions[dimension];
        const bool goesBelowRest = node.min < state.rest(dimension);
        const std::vector<Stimulus>& stimuli = _stimuli.at(dimension);
        const std::vector<double> uncalmed = uncalmedShares(
            stimuli, state.now(), [&](const Stimulus& one) { return one.target.empty() && !counts(one); });
        double sum = 0;
        for (std::size_t i = 0; i < stimuli.size(); ++i) {
            if (!counts(stimuli[i]))
                continue;
            // A feeling about one person is no less for another having taken the level to its limit. Where there is
            // no feeling below rest, what inhibits can only take what is there.
            double worth = uncalmed[i] * stimuli[i].worthAt(state.now());
            if (worth < 0 && !goesBelowRest)
                worth = std::max(worth, std::min(worth * stimuli[i].scale, -sum));
            sum += worth;
            const double share = input.gain * worth / std::max(std::abs(node.min), std::abs(node.max));
            (share > 0 ? raising : lowering).push_back(std::abs(share));
        }
    }
    return std::max(leastLevelOf(group, state),
                    combine(group.combination, raising) - combine(group.combination, lowering));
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
        std::ranges::stable_sort(stimuli, {}, &Stimulus::born);
    }
    stimuli.push_back(std::move(stimulus));
}

} // namespace durative
