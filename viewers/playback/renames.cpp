#include "viewers/playback/renames.h"

#include "core/model/events.h"

#include <set>

namespace durative {

NameLists nameListsOf(const Character& character) {
    NameLists lists;
    const auto add = [&lists](std::string_view list, const std::vector<std::string_view>& names) {
        if (!names.empty())
            lists[std::string(list)].assign(names.begin(), names.end());
    };
    for (const EventSpec& spec : eventSpecs())
        if (spec.name.refersTo)
            add(spec.tag, namesFor(spec.kind, character));
    add("person", namesOf(character.people));
    add("script", namesOf(character.scripts.all()));
    return lists;
}

Renames::Renames(const NameLists& before, const Character& after) {
    for (const auto& [list, names] : nameListsOf(after)) {
        const auto earlier = before.find(list);
        if (earlier == before.end() || earlier->second == names)
            continue;
        const std::span<const EventSpec> kinds = eventSpecsOf(list);
        const std::optional<ElementType> type = kinds.empty() ? std::nullopt : kinds.front().name.refersTo;
        const std::string_view tag = type ? specOf(*type).tag : std::string_view(list);
        const std::set<std::string_view> were(earlier->second.begin(), earlier->second.end());
        const std::set<std::string_view> are(names.begin(), names.end());
        for (std::size_t place = 0; place < earlier->second.size(); ++place) {
            const std::string& was = earlier->second[place];
            if (are.contains(was))
                continue;
            if (const std::string stated = after.formerNames.present(tag, was); stated != was)
                _names[{list, was}] = stated;
            else if (earlier->second.size() == names.size() && !were.contains(names[place]))
                _names[{list, was}] = names[place];
        }
    }
}

bool Renames::touchesEvents() const {
    return std::ranges::any_of(_names, [](const auto& entry) { return entry.first.first != "script"; });
}

void Renames::operator()(Event& event) const {
    event.name = present(specOf(event.kind).tag, event.name);
    event.target = person(event.target);
}

std::string Renames::present(std::string_view list, const std::string& name) const {
    const auto found = _names.find({std::string(list), name});
    return found == _names.end() ? name : found->second;
}

} // namespace durative
