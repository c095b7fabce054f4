// A saved mind: the saved state, the names that its parts go by, and then each faculty's own values.

#include "core/engine/mind/mind.h"

#include "core/base/archive.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

constexpr ArchiveFormat mindFormat{"DER MIND", 1};

} // namespace

template <class Archive>
void Mind::serialize(Archive& archive) {
    archive(_hasBegun);
    for (double& likelihood : _likelihoods)
        archive(likelihood);
    _feelings.serialize(archive, _state.network());
    _planner.serialize(archive);
    _attention.serialize(archive);
    _pursuit.serialize(archive);
    _recollection.serialize(archive);
    _stances.serialize(archive);
}

/// Equal for two characters whose faculties' values are laid out alike.
std::string Mind::outline() const {
    const Faculties& own = faculties();
    std::vector<std::string_view> followed;
    for (const std::size_t dimension : _feelings.followed())
        followed.emplace_back(_state.network().dimensions[dimension].name);
    std::vector<std::string_view> concerns;
    for (const Concern& concern : own.memory ? std::span(own.memory->concerns) : std::span<const Concern>())
        if (!concern.stance.empty())
            concerns.emplace_back(concern.dimension);
    std::string text = own.focus ? "focus" : "";
    for (const auto& names : {followed, namesOf(own.goals.goals), namesOf(own.plan.facts), namesOf(own.plan.steps),
                              namesOf(own.drives.drives), concerns})
        text += fmt::format("\n{}", fmt::join(names, "\t"));
    return text;
}

std::string Mind::save() const {
    ArchiveWriter writer(mindFormat);
    writer(_state.save(), outline());
    Mind(*this).serialize(writer);
    return writer.finish();
}

void Mind::restore(std::string_view bytes) {
    ArchiveReader reader(mindFormat, bytes);
    std::string state;
    std::string savedOutline;
    reader(state, savedOutline);
    Mind saved = *this;
    saved._state = State::restore(_makeup->network, state);
    if (savedOutline != outline())
        throw std::runtime_error(
            "the mind was saved from a character with other goals, groups, plan, focus, drives or stances");
    saved.serialize(reader);
    reader.finish();
    requireIntact(std::ranges::all_of(saved._likelihoods, [](double odds) { return odds >= 0 && odds <= 1; }) &&
                  saved._feelings.isConsistent(saved.now()) && saved._planner.isConsistent() &&
                  saved._attention.isConsistent() && saved._pursuit.isConsistent(saved.now()) &&
                  saved._recollection.isConsistent());
    *this = std::move(saved);
}

} // namespace durative
