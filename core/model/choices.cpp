#include "core/model/choices.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace durative {
namespace {

Pick pickOf(const Choice& choice, const Option& option) {
    return {option.origin.node, option.name, choice.name};
}

const Choice* choiceWith(Choices choices, NodeId option) {
    const auto found = std::ranges::find_if(choices, [option](const Choice& choice) {
        return std::ranges::any_of(choice.options, [option](const Option& one) { return one.origin.node == option; });
    });
    return found == choices.end() ? nullptr : &*found;
}

bool isCalled(const Choice& choice, const Option& option, const std::string& name) {
    const std::string wanted = asciiLower(name);
    return wanted == asciiLower(option.name) || wanted == asciiLower(choice.name + '=' + option.name);
}

} // namespace

bool Path::takes(NodeId option) const {
    return option == 0 || std::ranges::find(picks, option, &Pick::option) != picks.end();
}

std::set<NodeId> Path::options() const {
    std::set<NodeId> all;
    for (const Pick& pick : picks)
        all.insert(pick.option);
    return all;
}

Path pathThrough(Choices choices, const std::set<NodeId>& wanted) {
    Path path;
    std::set<NodeId> taken{0};
    for (const Choice& choice : choices) {
        if (choice.options.empty() || !taken.contains(choice.within))
            continue;
        const auto found =
            std::ranges::find_if(choice.options, [&](const Option& one) { return wanted.contains(one.origin.node); });
        path.picks.push_back(pickOf(choice, found == choice.options.end() ? choice.options.front() : *found));
        taken.insert(path.picks.back().option);
    }
    return path;
}

std::set<NodeId> choosing(Choices choices, std::set<NodeId> wanted, NodeId option) {
    for (const Choice* choice = choiceWith(choices, option); choice; choice = choiceWith(choices, option)) {
        for (const Option& rival : choice->options)
            wanted.erase(rival.origin.node);
        wanted.insert(std::exchange(option, choice->within));
    }
    return wanted;
}

Path pathNamed(Choices choices, std::span<const std::string> names) {
    std::set<NodeId> wanted;
    for (const std::string& name : names) {
        std::vector<std::string_view> known;
        bool isKnown = false;
        std::set<NodeId> next;
        for (const Choice& choice : choices) {
            for (const Option& option : choice.options) {
                known.emplace_back(option.name);
                if (!next.empty() || !isCalled(choice, option, name))
                    continue;
                isKnown = true;
                if (std::set<NodeId> with = choosing(choices, wanted, option.origin.node);
                    with != wanted && std::ranges::includes(with, wanted))
                    next = std::move(with);
            }
        }
        if (next.empty())
            throw std::runtime_error(
                isKnown ? fmt::format("the option {} cannot be taken along with those before it", inQuotes(name))
                        : fmt::format("unknown option {}{}", inQuotes(name),
                                      choices.empty() ? "; there are no choices" : advice(name, known)));
        wanted = std::move(next);
    }
    return pathThrough(choices, wanted);
}

double pathCount(Choices choices) {
    std::map<NodeId, double> waysThrough;
    const auto ways = [&waysThrough](NodeId option) -> double& {
        return waysThrough.try_emplace(option, 1).first->second;
    };
    for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice) {
        double sum = 0;
        for (const Option& option : choice->options)
            sum += ways(option.origin.node);
        ways(choice->within) *= std::max(sum, 1.0);
    }
    return ways(0);
}

std::vector<Path> allPaths(Choices choices) {
    std::vector<Path> paths(1);
    for (const Choice& choice : choices) {
        std::vector<Path> longer;
        for (Path& path : paths) {
            if (choice.options.empty() || !path.takes(choice.within)) {
                longer.push_back(std::move(path));
                continue;
            }
            for (const Option& option : choice.options)
                longer.emplace_back(path).picks.push_back(pickOf(choice, option));
        }
        paths = std::move(longer);
    }
    return paths;
}

std::string describe(const Pick& pick) {
    return pick.choice.empty() ? inQuotes(pick.name)
                               : fmt::format("{} at {}", inQuotes(pick.name), inQuotes(pick.choice));
}

std::string describe(const Path& path) {
    std::string words;
    for (const Pick& pick : path.picks)
        words += (words.empty() ? "" : ", then ") + describe(pick);
    return words;
}

void validate(Choices choices, Diagnostics& diagnostics) {
    for (const Choice& choice : choices) {
        if (choice.options.empty())
            diagnostics.error(choice.origin, "this <choice> has no <option>; add one, or remove it");
        std::set<std::string> names;
        for (const Option& option : choice.options)
            if (!option.name.empty() && !names.insert(option.name).second)
                diagnostics.error(option.origin, fmt::format("another option of this choice is called {}; rename one",
                                                             inQuotes(option.name)));
    }
}

} // namespace durative
