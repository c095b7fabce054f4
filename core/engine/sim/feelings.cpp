#include "core/engine/sim/feelings.h"

#include "core/engine/sim/state.h"
#include "core/engine/sim/succession.h"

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

Feelings::Feelings(const Network& network) {
    for (const std::size_t dimension : network.prospectDimensions)
        _stimuli[dimension];
    for (const Network::Group& group : network.groups)
        for (const Network::Group::Input& input : group.inputs)
            _stimuli[input.dimension];
}

std::size_t Feelings::size() const {
    std::size_t count = 0;
    for (const auto& entry : _stimuli)
        count += entry.second.size();
    return count;
}

void Feelings::noteSet(const Trigger& set, const Network::Node& node, std::string_view target, Micros now, double from,
                       double peak) {
    const auto found = _stimuli.find(set.index);
    if (found == _stimuli.end())
        return;
    const Envelope glide{.onset = set.over, .decay = node.envelope.decay, .shape = node.envelope.shape};
    if (set.source && set.source->isProspect) { // the other stimuli keep their causes
        for (Stimulus& one : found->second)
            if (one.isProspect && one.goal == set.source->goal)
                one = {{now, 0, glide, one.worthAt(now)}, one.scale, false, one.target, one.cause, one.goal};
        return;
    }
    std::erase_if(found->second, [target](const Stimulus& one) { return target.empty() || one.target == target; });
    found->second.push_back(
        {{now, peak, glide, from}, 1, false, std::string(target), set.source ? set.source->cause : "set", {}});
}

void Feelings::noteImpulse(const Trigger& impulse, std::string_view target, Micros now, const Reception& reception,
                           std::span<const Arrival> arrivals) {
    const auto found = _stimuli.find(reception.dimension);
    if (found == _stimuli.end())
        return;
    const Source source = impulse.source ? *impulse.source : Source();
    for (const Arrival& arrival : arrivals)
        add(found->second,
            {Single::arriving(now, arrival.peak, arrival.envelope, reception.hold), reception.scale, source.isProspect,
             target.empty() ? source.target : std::string(target), source.cause, source.goal});
}

void Feelings::release(HoldId hold, Micros now) {
    for (auto& entry : _stimuli)
        for (Stimulus& one : entry.second)
            one.release(hold, now);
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

std::vector<Feelings::Share> Feelings::sharesAt(const Query& query, Micros time) const {
    const Network::Group& group = query.group;
    const auto admits = [](std::string_view wanted, const std::string& own) { return wanted.empty() || wanted == own; };
    const auto counts = [&](const Stimulus& one) {
        return admits(query.target, one.target) && admits(group.target, one.target) && admits(group.cause, one.cause) &&
               admits(group.goal, one.goal);
    };
    std::vector<Share> shares;
    for (const auto& [dimension, gain] : group.inputs) {
        const Network::Node& node = query.state.network().dimensions[dimension];
        const bool goesBelowRest = node.min < query.state.ownRest(dimension);
        const std::vector<Stimulus>& stimuli = _stimuli.at(dimension);
        const std::vector<double> uncalmed =
            uncalmedShares(stimuli, time, [&](const Stimulus& one) { return one.target.empty() && !counts(one); });
        double sum = 0;
        for (std::size_t i = 0; i < stimuli.size(); ++i) {
            if (!counts(stimuli[i]))
                continue;
            // A feeling about one person is no less for another having taken the level to its limit. Where there is
            // no feeling below rest, what inhibits can only take what is there.
            double worth = uncalmed[i] * stimuli[i].worthAt(time);
            if (worth < 0 && !goesBelowRest)
                worth = std::max(worth, std::min(worth * stimuli[i].scale, -sum));
            sum += worth;
            shares.push_back({gain * worth / std::max(std::abs(node.min), std::abs(node.max)), &stimuli[i]});
        }
    }
    return shares;
}

double Feelings::combined(const Query& query, std::span<const Share> shares) {
    std::vector<double> raising;
    std::vector<double> lowering;
    for (const Share& share : shares)
        (share.value > 0 ? raising : lowering).push_back(std::abs(share.value));
    const bool lowers = std::ranges::any_of(query.group.inputs, [&query](const Network::Group::Input& input) {
        return input.gain < 0 ||
               query.state.network().dimensions[input.dimension].min < query.state.ownRest(input.dimension);
    });
    return std::max(lowers ? -1.0 : 0.0,
                    combine(query.group.combination, raising) - combine(query.group.combination, lowering));
}

double Feelings::levelOf(const Query& query, Micros time) const {
    return combined(query, sharesAt(query, time));
}

/// The level rises with each share, and between corners a share moves one way.
Interval Feelings::enclosure(const Query& query, Micros first, Micros last) const {
    std::vector<Share> least = sharesAt(query, first);
    std::vector<Share> most = sharesAt(query, last);
    for (std::size_t i = 0; i < least.size(); ++i)
        if (least[i].value > most[i].value)
            std::swap(least[i], most[i]);
    return {combined(query, least), combined(query, most)};
}

Micros Feelings::nextCorner(const Network::Group& group, Micros now) const {
    Micros next = never;
    for (const Network::Group::Input& input : group.inputs)
        for (const Stimulus& one : _stimuli.at(input.dimension))
            next = std::min(next, one.nextCorner(now));
    return next;
}

std::map<std::string_view, double> Feelings::causesOf(const Query& query) const {
    const std::vector<Share> shares = sharesAt(query, query.state.now());
    // What raises is shared out as a whole, and what lowers makes up the difference.
    std::vector<Share> raising;
    std::array<double, 2> sums{};
    for (const Share& share : shares) {
        sums[share.value > 0 ? 0 : 1] += share.value;
        if (share.value > 0)
            raising.push_back(share);
    }
    const double raised = combined(query, raising);
    const std::array<double, 2> wholes{raised, combined(query, shares) - raised};
    std::map<std::string_view, double> causes;
    for (const Share& share : shares)
        if (const std::size_t side = share.value > 0 ? 0 : 1; share.value != 0)
            causes[share.stimulus->cause] += wholes[side] * share.value / sums[side];
    return causes;
}

std::optional<Event> Feelings::endOfProspect(std::string_view goal, std::size_t dimension, const State& state) const {
    const Network::Node& node = state.network().dimensions[dimension];
    const Micros now = state.now();
    const Micros then = now + toMicros(node.envelope.onset); // it glides away while a new prospect rises
    double ended = 0;
    double left = 0;
    std::map<std::string_view, double> leftByCause;
    for (const Stimulus& one : _stimuli.at(dimension)) {
        if (one.isProspect && one.goal == goal) {
            ended += one.scale * std::max(std::abs(one.worthAt(now)), std::abs(one.worthAt(then)));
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
                 .over = node.envelope.onset};
}

void Feelings::continueFrom(const State& earlier, const Succession& succession, const std::vector<bool>& keptStimuli,
                            const State& state) {
    const Network& network = state.network();
    for (auto& [dimension, stimuli] : _stimuli) {
        const Network::Node& node = network.dimensions[dimension];
        const std::optional<std::size_t> was = succession.dimensions[dimension];
        if (!was || !earlier.feelings().follows(*was)) {
            const Trigger set{.kind = EventKind::Set, .index = static_cast<std::uint32_t>(dimension)};
            for (const LevelId level : state.levelsOf(dimension))
                noteSet(set, node, state.targetName(level), state.now(), 0, state.level(level) - state.rest(level));
            continue;
        }
        stimuli = earlier.feelings()._stimuli.at(*was);
        for (Stimulus& one : stimuli) {
            one.target = network.formerNames.present("person", one.target);
            one.goal = network.formerNames.present("goal", one.goal);
            if (keptStimuli[dimension])
                continue;
            if (one.decaysAt(state.now()) || node.envelope.shape == Shape::Steady)
                static_cast<Single&>(one) = {state.now(), one.worthAt(state.now())};
            one.envelope.decay = node.envelope.decay;
            one.envelope.shape = node.envelope.shape;
        }
    }
}

bool Feelings::isConsistent(Micros now) const {
    const auto isSound = [now](const Stimulus& one) {
        return one.born >= 0 && one.born <= now && one.envelope.onset >= 0 && one.envelope.sustain >= 0 &&
               one.envelope.decay > 0 && one.ownSustain >= 0;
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
