#include "core/engine/sim/portrayal.h"

#include "core/base/utf8.h"

#include <fmt/format.h>

namespace durative {
namespace {

constexpr std::size_t mostFeelings = 4;
constexpr double leastShare = 0.08;

struct Stirring {
    LevelId level = 0;
    /// From -1 to 1: how far it is from where it rests towards strangers, as a share of the way to its limit.
    double share = 0;
    double weight = 0;
};

std::string asData(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : plainLine(text, CauseBook::causeLetters)) {
        if (letter == '"' || letter == '\\')
            quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

std::string towardsWords(std::string_view target) {
    return target.empty() ? "" : " towards " + asData(target);
}

std::string_view strengthOf(double share) {
    constexpr std::array<std::string_view, 4> high{"slight", "some", "strong", "very strong"};
    constexpr std::array<std::string_view, 4> low{"slightly low", "somewhat low", "low", "very low"};
    constexpr std::array steps{0.2, 0.45, 0.75};
    return (share > 0 ? high : low).at(std::ranges::upper_bound(steps, std::abs(share) + tolerance) - steps.begin());
}

/// Those towards others count for less while there is a listener.
std::vector<Stirring> strongestIn(const Character& character, const State& state, std::string_view listener) {
    constexpr double weightOfOthers = 0.6;
    std::vector<Stirring> all;
    for (std::size_t dimension = 0; dimension < character.dimensions.size(); ++dimension) {
        if (character.dimensions[dimension].kind == Kind::Activation)
            continue;
        const Network::Node& node = state.network().dimensions[dimension];
        for (const LevelId level : state.levelsOf(dimension)) {
            const double away = state.level(level) - node.rest;
            const double share = away == 0 ? 0 : away / std::abs((away > 0 ? node.max : node.min) - node.rest);
            const bool isOfOther = node.isDirected && !listener.empty() && state.targetName(level) != listener;
            if (std::abs(share) >= leastShare)
                all.push_back({level, share, std::abs(share) * (isOfOther ? weightOfOthers : 1)});
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Stirring::weight);
    all.resize(std::min(all.size(), mostFeelings));
    return all;
}

/// The greatest cause that pushes the same way, if it explains enough.
std::string reasonWords(const Reasons& reasons, double away) {
    double pushes = std::max(0.0, 1 - (reasons.level - reasons.rest) / away); // a rest of its own explains that much
    const Reason* greatest = nullptr;
    for (const Reason& reason : reasons.causes) {
        pushes += std::max(0.0, reason.worth / away);
        if (!greatest && !reason.cause.empty() && reason.cause != "set" && reason.worth / away > 0)
            greatest = &reason;
    }
    const double share = greatest ? greatest->worth / away / pushes : 0;
    return share < 0.2 ? "" : fmt::format(", {} over {}", share > 0.5 ? "mostly" : "partly", asData(greatest->cause));
}

std::string stateWords(const State& state, std::string_view listener) {
    const Target own = listener.empty() ? nobody : state.targetOf(nameKey(listener));
    Target foremost = own;
    for (Target other = 0; std::cmp_less(other, state.company().size()); ++other)
        if (rankOfState(state, other) < rankOfState(state, foremost))
            foremost = other;
    std::vector<std::string> parts;
    if (const std::optional<std::size_t> held = state.stateTowards(own))
        parts.push_back(state.network().stateName(held) +
                        (state.network().hasDirectedLatch() ? towardsWords(listener) : ""));
    if (foremost != own)
        parts.push_back(state.stateNameTowards(foremost) + towardsWords(state.company().members()[foremost].name));
    return parts.empty() ? "" : fmt::format("State: {}. ", fmt::join(parts, "; "));
}

} // namespace

std::ptrdiff_t rankOfState(const State& state, Target target) {
    const std::vector<Network::StateRule>& rules = state.network().stateRules;
    const std::optional<std::size_t> held = state.stateTowards(target);
    return std::ranges::find_if(rules, [held](const Network::StateRule& rule) { return rule.state == held; }) -
           rules.begin();
}

std::string portrayal(const Character& character, const State& state, const CauseBook* book,
                      std::string_view listener) {
    std::vector<std::string> feelings;
    for (const Stirring& stirring : strongestIn(character, state, listener)) {
        const Network::Node& node = state.network().nodeOf(stirring.level);
        const Reasons reasons = reasonsFor(state, stirring.level, book);
        feelings.push_back(fmt::format("{} {}{}{}", strengthOf(stirring.share), node.name,
                                       towardsWords(state.targetName(stirring.level)),
                                       reasonWords(reasons, reasons.level - node.rest)));
    }
    if (feelings.empty())
        feelings.emplace_back("nothing in particular");
    return fmt::format("{}Feelings: {}.", stateWords(state, listener), fmt::join(feelings, "; "));
}

} // namespace durative
