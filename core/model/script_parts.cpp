#include "core/model/script_parts.h"

namespace durative {

std::vector<const Script*> allParts(const Script& script) {
    if (!script.branches)
        return {&script};
    std::vector<const Script*> parts;
    for (const auto& entry : script.branches->parts)
        parts.push_back(&entry.second);
    return parts;
}

std::vector<const Script*> allParts(const Character& character) {
    std::vector<const Script*> parts;
    for (const Script& script : character.scripts)
        std::ranges::copy(allParts(script), std::back_inserter(parts));
    return parts;
}

std::vector<Path> coveringPaths(Choices choices) {
    std::vector<Path> paths;
    for (std::set<NodeId> taken;; taken.merge(paths.back().options())) {
        std::set<NodeId> wanted;
        for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice)
            for (const Option& option : choice->options)
                if (!taken.contains(option.origin.node) || wanted.contains(option.origin.node))
                    wanted.insert({option.origin.node, choice->within});
        if (wanted.empty() && !paths.empty())
            return paths;
        paths.push_back(pathThrough(choices, wanted));
    }
}

void warnOnEachPath(const Script& script, Diagnostics& diagnostics,
                    const std::function<void(const Script&, Diagnostics&)>& find) {
    if (!script.branches)
        return find(script, diagnostics);
    std::map<NodeId, const Path*> firstFoundOn;
    for (const Path& path : coveringPaths(script.choices())) {
        Diagnostics found;
        find(scriptOn(script, path), found);
        for (const Diagnostic& warning : found.inLineOrder())
            if (firstFoundOn.emplace(warning.origin.node, &path).first->second == &path)
                diagnostics.warning(warning.origin, warning.message);
    }
}

bool heedsPeople(const Character& character) {
    return hasDirected(character) || !character.people.empty();
}

std::string usualPerson(const Character& character) {
    if (!heedsPeople(character))
        return {};
    if (!character.people.empty())
        return character.people.front().name;
    for (const Script& script : character.scripts)
        for (const Event& event : script.events)
            if (!event.target.empty())
                return event.target;
    return "player";
}

} // namespace durative
