#include "core/analysis/contract/paths.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/engine/sim/state_changes.h"

#include <fmt/format.h>

#include <mutex>

namespace durative {
namespace {

class PathExplorer {
public:
    PathExplorer(Choices choices, const PathSearch& search, const PathTrial& trial, const Progress& progress)
        : _choices(choices), _most(search.most), _trial(trial), _progress(progress), _random(search.seed) {}

    std::vector<Path> tryAll() {
        _paths = allPaths(_choices);
        _most = _paths.size();
        tryNew();
        return std::move(_paths);
    }

    std::vector<Path> search() {
        constexpr std::size_t wave = 48;
        constexpr std::size_t mostMisses = 50 * wave;
        std::set<NodeId> taken;
        for (const Choice& choice : _choices)
            for (const Option& option : choice.options)
                if (!taken.contains(option.origin.node) && add(choosing(_choices, {}, option.origin.node)))
                    taken.merge(_paths.back().options());
        for (std::size_t misses = 0; _paths.size() < _most && misses < mostMisses;) {
            const bool isFresh = _tried == 0 || _worst.empty() || _random.chance(0.2);
            misses = add(isFresh ? std::set<NodeId>() : changed(_paths[_worst[_random.below(_worst.size())].second]))
                         ? 0
                         : misses + 1;
            if (_paths.size() >= _tried + wave)
                tryNew();
        }
        tryNew();
        return std::move(_paths);
    }

private:
    /// Without a few of its picks.
    std::set<NodeId> changed(const Path& path) {
        std::set<NodeId> kept = path.options();
        for (std::size_t count = 1 + _random.below(4); count > 0; --count)
            kept.erase(path.picks[_random.below(path.picks.size())].option);
        return kept;
    }

    /// Takes any option where none is wanted. False where the path is not new, or there is no room.
    bool add(std::set<NodeId> wanted) {
        for (const Choice& choice : _choices)
            if (std::ranges::none_of(choice.options,
                                     [&](const Option& one) { return wanted.contains(one.origin.node); }))
                wanted.insert(choice.options[_random.below(choice.options.size())].origin.node);
        Path path = pathThrough(_choices, wanted);
        if (_paths.size() == _most || !_seen.insert(path.options()).second)
            return false;
        _paths.push_back(std::move(path));
        return true;
    }

    void tryNew() {
        std::vector<std::vector<double>> strains(_paths.size() - _tried);
        const auto share = [this](std::size_t count) {
            return static_cast<double>(count) / static_cast<double>(_most);
        };
        inParallel(
            strains.size(),
            [&](std::size_t i, const Progress& pulse) { strains[i] = _trial(_tried + i, _paths[_tried + i], pulse); },
            partOf(_progress, share(_tried), share(_paths.size())));
        for (const std::vector<double>& ofPath : strains) {
            _worst.resize(ofPath.size(), {-HUGE_VAL, _tried});
            for (std::size_t bound = 0; bound < ofPath.size(); ++bound)
                _worst[bound] = std::max(_worst[bound], {ofPath[bound], _tried});
            ++_tried;
        }
    }

    Choices _choices;
    std::size_t _most;
    const PathTrial& _trial;
    const Progress& _progress;
    Random _random;
    std::vector<Path> _paths;
    std::size_t _tried = 0;
    std::set<std::set<NodeId>> _seen;
    /// By bound: the greatest strain so far, and the place of its path.
    std::vector<std::pair<double, std::size_t>> _worst;
};

struct JudgedPath {
    const Path* path = nullptr;
    bool fails = false;
};

using JudgedPaths = std::map<std::set<NodeId>, JudgedPath>;

bool hasPicks(const std::set<NodeId>& options, std::span<const Pick> picks) {
    return std::ranges::all_of(picks, [&options](const Pick& pick) { return options.contains(pick.option); });
}

std::size_t countWith(const JudgedPaths& paths, std::span<const Pick> picks, bool fails) {
    return std::ranges::count_if(
        paths, [&](const auto& entry) { return entry.second.fails == fails && hasPicks(entry.first, picks); });
}

/// Of a path that fails, few picks that no passing path has together. It adds the one that rules out the most passing
/// paths for each failing one, and then drops those that turn out not to be needed.
std::vector<Pick> tellingPicks(const Path& path, const JudgedPaths& paths) {
    std::vector<Pick> picks;
    while (countWith(paths, picks, false) > 0) {
        const auto passingShare = [&](const Pick& pick) {
            std::vector<Pick> with = picks;
            with.push_back(pick);
            return std::ranges::count(picks, pick) > 0 ? HUGE_VAL
                                                       : static_cast<double>(countWith(paths, with, false)) /
                                                             static_cast<double>(countWith(paths, with, true));
        };
        std::vector<double> shares;
        std::ranges::transform(path.picks, std::back_inserter(shares), passingShare);
        picks.push_back(path.picks[std::ranges::min_element(shares) - shares.begin()]);
    }
    for (const Pick& pick : std::vector(picks)) {
        std::vector<Pick> without = picks;
        std::erase(without, pick);
        if (countWith(paths, without, false) == 0)
            picks = std::move(without);
    }
    std::ranges::sort(picks, {}, [&path](const Pick& pick) { return std::ranges::find(path.picks, pick); });
    return picks;
}

} // namespace

std::vector<double> strainsOf(const Run& run, const Progress& progress) {
    const std::vector<Bound>& bounds = run.character->bounds;
    const Terms terms = termsOf(run.names(), bounds, {}, {});
    const std::vector<LevelId> levels = terms.limitedLevels();
    const std::vector<Reach> reaches = reachOf(run.player(), run.duration, levels, progress);
    std::vector<double> strains(bounds.size(), -HUGE_VAL);
    for (const Terms::Limit& limit : terms.limits) {
        const Reach& reach = reaches[std::ranges::find(levels, limit.subject) - levels.begin()];
        const Network::Node& node = run.start.network().nodeOf(limit.subject);
        const double past = limit.excess(reach.furthest(limit.direction).level);
        strains[limit.bound] = std::max(strains[limit.bound], past / (node.max - node.min));
    }
    return strains;
}

std::vector<Path> explorePaths(Choices choices, const PathSearch& search, const PathTrial& trial,
                               const Progress& progress) {
    PathExplorer explorer(choices, search, trial, progress);
    return search.coversAll(choices) ? explorer.tryAll() : explorer.search();
}

std::vector<Culprit> culpritsOf(const Requirement& requirement, std::span<const RunVerdict> verdicts) {
    constexpr std::size_t mostOfOneScript = 5;
    if (std::ranges::all_of(requirement.failures,
                            [](const Requirement::Failure& one) { return one.run->script->path.picks.empty(); }))
        return {};
    std::map<std::string, JudgedPaths> byScript;
    for (const RunVerdict& one : verdicts)
        if (const Script& script = *one.run.script; !script.path.picks.empty())
            byScript[script.name][script.path.options()].path = &script.path;
    for (const Requirement::Failure& failure : requirement.failures)
        if (const Script& script = *failure.run->script; !script.path.picks.empty())
            byScript[script.name][script.path.options()].fails = true;
    std::vector<Culprit> culprits;
    for (const auto& [script, paths] : byScript) {
        const std::size_t first = culprits.size();
        for (const auto& entry : paths) {
            const auto explains = [&entry](const Culprit& culprit) { return hasPicks(entry.first, culprit.picks); };
            if (!entry.second.fails || culprits.size() == first + mostOfOneScript ||
                std::ranges::any_of(std::span(culprits).subspan(first), explains))
                continue;
            std::vector<Pick> picks = tellingPicks(*entry.second.path, paths);
            const std::size_t count = countWith(paths, picks, true);
            culprits.push_back({script, std::move(picks), count, paths.size()});
        }
    }
    std::ranges::stable_sort(culprits, std::greater(), &Culprit::paths);
    return culprits;
}

std::string describe(const Culprit& culprit) {
    std::string words = "on every path";
    for (const Pick& pick : culprit.picks)
        words += (&pick == &culprit.picks.front() ? " with " : " and ") + describe(pick);
    return fmt::format("{} ({} of the {} checked)", words, culprit.paths, culprit.checked);
}

std::set<std::size_t> statesReached(const Run& run, const Progress& progress) {
    std::set<std::size_t> states;
    if (!run.character->states.empty())
        for (const StateChange& change : stateChanges(run.player(), run.duration, progress))
            if (change.state)
                states.insert(*change.state);
    return states;
}

void findUnreached(const Character& character, std::span<const RunSpec> runs, Diagnostics& ofLines,
                   Diagnostics& ofStates, const Progress& progress) {
    const auto hasBranches = [](const RunSpec& run) {
        return run.script->branches || std::ranges::any_of(run.script->lines, &Line::dependsOnState);
    };
    if (std::ranges::none_of(runs, hasBranches))
        return;
    std::mutex lock;
    std::set<std::size_t> states;
    std::map<NodeId, const Line*> unsaid;
    for (const RunSpec& run : runs)
        for (const Line& line : run.script->lines)
            if (line.dependsOnState())
                unsaid.emplace(line.origin.node, &line);
    const auto visit = [&](std::size_t i, const Progress& pulse) {
        const Run run = play(runs[i], pulse);
        std::set<std::size_t> reached = statesReached(run, pulse);
        const std::scoped_lock guard(lock);
        states.merge(reached);
        for (const Line& line : run.lived->lines)
            if (line.dependsOnState())
                unsaid.erase(line.origin.node);
    };
    inParallel(runs.size(), visit, progress);
    for (const auto& [node, line] : unsaid)
        ofLines.warning(line->origin, "no checked path reaches the line " + inQuotes(line->text));
    for (std::size_t i = 0; i < character.states.size(); ++i)
        if (!states.contains(i))
            ofStates.warning(character.states[i].origin,
                             "no checked path reaches the state " + inQuotes(character.states[i].name));
}

} // namespace durative
