// A saved mind: the saved state, the names that its parts go by, and then each faculty's own values.
#include "core/base/archive.h"
#include "core/base/text_parts.h"
#include "core/engine/mind/mind.h"

#include <fmt/format.h>

namespace durative {

namespace {

constexpr ArchiveFormat mindFormat{"DER MIND", 2};

/// The lines of an outline, after the first, which says whether it has focus.
enum OutlineLine { FollowedLine = 1, GoalsLine, FactsLine, StepsLine, DrivesLine, ConcernsLine, OutlineLines };

std::vector<std::string> namesOnLine(std::string_view outline, OutlineLine line) {
    const std::vector<std::string> lines = splitAt('\n', outline);
    requireIntact(lines.size() == OutlineLines);
    std::vector<std::string> names = lines[line].empty() ? std::vector<std::string>() : splitAt('\t', lines[line]);
    requireIntact(names.size() <= limits::dimensions);
    return names;
}

/// Each has its saved name, and where it is still there, the values that it now starts with. So what was saved wins.
template <class Part>
std::vector<Part> savedParts(const std::vector<std::string>& names, std::string_view tag,
                             const std::vector<Part>& present, const FormerNames& formerNames,
                             void (*copyStart)(const Part&, Part&)) {
    std::vector<Part> parts;
    for (const std::string& name : names) {
        Part& part = parts.emplace_back(Part{.name = name});
        if (const Part* own = findNamed(present, formerNames.present(tag, name)))
            copyStart(*own, part);
    }
    return parts;
}

} // namespace

template <class Archive>
void Mind::serialize(Archive& archive) {
    _planner.serialize(archive);
    _attention.serialize(archive);
    _pursuit.serialize(archive);
    _recollection.serialize(archive);
    _stances.serialize(archive);
}

/// The names by which the faculties' values are laid out.
std::string Mind::outline() const {
    const Faculties& own = faculties();
    std::vector<std::string_view> concerns;
    for (const Concern& concern : own.memory ? std::span(own.memory->concerns) : std::span<const Concern>())
        if (!concern.stance.empty())
            concerns.emplace_back(concern.dimension);

    std::string text = own.focus ? "focus\n" : "\n";
    for (const auto& names : {namesOf(own.goals.goals), namesOf(own.plan.facts), namesOf(own.plan.steps),
                              namesOf(own.drives.drives), concerns})
        text += fmt::format("\n{}", fmt::join(names, "\t"));
    return text;
}

Mind Mind::outlineOf(std::string_view names, const State& saved) const {
    const FormerNames& former = _state.network().formerNames;
    const Faculties& own = faculties();
    Character character;
    Faculties& mind = character.mind;
    mind.goals.goals = savedParts<Goal>(namesOnLine(names, GoalsLine), "goal", own.goals.goals, former,
                                        [](const Goal& from, Goal& to) { to.likelihood = from.likelihood; });
    mind.plan.facts = savedParts<Fact>(namesOnLine(names, FactsLine), "fact", own.plan.facts, former,
                                       [](const Fact& from, Fact& to) { to.holds = from.holds; });
    mind.plan.steps = savedParts<Step>(namesOnLine(names, StepsLine), "step", own.plan.steps, former,
                                       [](const Step& from, Step& to) { to.probability = from.probability; });
    for (const std::string& name : namesOnLine(names, DrivesLine))
        mind.drives.drives.push_back({.name = name, .impulse = name}); // it may have had one
    if (names.starts_with("focus"))
        mind.focus.emplace();
    std::vector<Concern>& concerns = mind.memory.emplace().concerns;
    for (const std::string& name : namesOnLine(names, ConcernsLine)) {
        requireIntact(saved.network().dimensionByName.contains(name));
        concerns.push_back({.dimension = name, .stance = name});
    }
    Mind outlined(character, saved.sharedNetwork());
    outlined._state = saved;
    return outlined;
}

std::string Mind::save() const {
    ArchiveWriter writer(mindFormat);
    writer(_state.save(), outline(), _hasBegun);
    for (const double likelihood : _likelihoods)
        writer(likelihood);
    Mind(*this).serialize(writer);
    return writer.finish();
}

State Mind::stateIn(std::string_view bytes, const Network& later) {
    ArchiveReader reader(mindFormat, bytes);
    std::string state;
    reader(state);
    return State::open(state, later);
}

void Mind::restore(std::string_view bytes) {
    ArchiveReader reader(mindFormat, bytes);
    std::string state;
    std::string names;
    reader(state, names);
    Mind saved = outlineOf(names, State::open(state, _state.network()));

    reader(saved._hasBegun);
    for (double& likelihood : saved._likelihoods)
        reader(likelihood);
    for (const std::string& name : namesOnLine(names, FollowedLine)) { // only in version 1
        requireIntact(saved._state.network().dimensionByName.contains(name));
        saved._state.readOlderFeelings(reader, saved._state.network().dimensionByName.at(name));
    }
    saved.serialize(reader);
    reader.finish();
    requireIntact(std::ranges::all_of(saved._likelihoods, [](double odds) { return odds >= 0 && odds <= 1; }) &&
                  saved._planner.isConsistent() && saved._attention.isConsistent() &&
                  saved._pursuit.isConsistent(saved.now()) && saved._recollection.isConsistent());

    Mind restored(_makeup);
    if (saved._hasBegun) {
        restored.continueFrom(saved);
    } else {
        restored._state.continueFrom(saved._state);
        restored.remember(saved.memories());
    }
    *this = std::move(restored);
}

} // namespace durative
