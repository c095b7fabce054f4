#include "core/engine/mind/recollection.h"

#include <fmt/format.h>

#include <utility>

namespace durative {
namespace {

using Objects = std::vector<std::string>;

std::string listed(const Objects& objects) {
    return fmt::format("{}", fmt::join(objects, ", "));
}

Objects without(const Objects& these, const Objects& those) {
    Objects left;
    std::ranges::set_difference(these, those, std::back_inserter(left));
    return left;
}

} // namespace

Recollection::Recollection(const Memory* memory, const Network& network) : _memory(memory) {
    if (memory)
        for (const Concern& concern : memory->concerns)
            _dimensions.push_back(network.dimensionByName.at(concern.dimension));
    _rises.resize(_dimensions.size());
}

void Recollection::feel(std::span<const Reception> received, const Network& network) {
    for (const Reception& reception : received) {
        const Network::Node& node = network.dimensions[reception.dimension];
        if (const auto found = std::ranges::find(_dimensions, reception.dimension); found != _dimensions.end())
            _rises[found - _dimensions.begin()] += reception.push / (node.max - node.min);
    }
}

void Recollection::learn(const Event& event, std::vector<Note>& notes) {
    const auto greatest = std::ranges::max_element(_rises);
    const Objects targets = objectsIn(event.target);
    if (greatest != _rises.end() && *greatest >= _memory->change - tolerance && _memory->learning > 0 &&
        !(_present.empty() && targets.empty())) {
        Objects situation;
        std::ranges::set_union(_present, targets, std::back_inserter(situation));
        teach(_cases, situation, causeOf(event));
        for (const std::string& object : targets.empty() ? situation : targets)
            teach(_preferences, {object}, causeOf(event));
        const std::string& dimension = _memory->concerns[greatest - _rises.begin()].dimension;
        notes.push_back(
            {NoteKind::Stored, listed(situation), dimension, *greatest,
             fmt::format("remembers that {} rose by {:.2f} with {}", dimension, *greatest, listed(situation))});
    }
    std::ranges::fill(_rises, 0);
}

std::vector<LivedEvent> Recollection::meet(std::vector<std::string> objects, std::vector<Note>& notes) {
    constexpr double faintest = 0.01;
    const Objects before = std::exchange(_present, std::move(objects));
    for (const std::string& object : without(before, _present))
        notes.push_back({NoteKind::Present, object, {}, 0, inQuotes(object) + " is gone"});
    const Objects arrived = without(_present, before);
    for (const std::string& object : arrived)
        notes.push_back({NoteKind::Present, object, {}, 1, inQuotes(object) + " is here"});
    std::vector<LivedEvent> recalled;
    if (!_memory || arrived.empty())
        return recalled;

    const auto recall = [&](const Concern& concern, const Lesson& lesson, double rise, const std::string& target,
                            const std::string& how) {
        if (concern.impulse.empty() || rise * concern.gain < faintest)
            return;
        const std::string what = listed(lesson.objects);
        const std::string words = fmt::format("{} brings back {:.2f} of {}, last felt at {}", how, rise,
                                              concern.dimension, inQuotes(lesson.cause));
        notes.push_back({NoteKind::Recalled, what, concern.dimension, rise, words});
        recalled.push_back({{.name = concern.impulse,
                             .value = std::min(rise * concern.gain, 1.0),
                             .cause = "memory of " + what,
                             .target = target},
                            {.faculty = Faculty::Memory, .reason = words}});
    };
    const auto [similar, likeness] = _cases.nearest(_present, _memory->likeness - tolerance);
    for (const Concern& concern : _memory->concerns) {
        double ofObjects = 0;
        for (const std::string& object : _present) {
            const Lesson* preference = _preferences.find({object});
            const double rise = preference ? preference->riseOf(concern.dimension) : 0;
            ofObjects += rise;
            if (preference && std::ranges::binary_search(arrived, object))
                recall(concern, *preference, rise, object, "meeting " + inQuotes(object));
        }
        // The situation adds only what its objects do not account for, as both were learnt from one experience.
        if (similar)
            recall(concern, *similar, likeness * similar->riseOf(concern.dimension) - ofObjects, {},
                   fmt::format("a situation {:.0f}% like {}", 100 * likeness, inQuotes(listed(similar->objects))));
    }
    return recalled;
}

void Recollection::forget(const std::string& object, std::vector<Note>& notes) {
    Memories left = memories();
    const std::size_t count = left.forget(object);
    remember(std::move(left));
    notes.push_back({NoteKind::Forgot,
                     object,
                     {},
                     static_cast<double>(count),
                     "forgets " + (object.empty() ? "everything" : inQuotes(object))});
}

void Recollection::teach(Lessons& lessons, const std::vector<std::string>& objects, std::string_view cause) const {
    Lesson& lesson = lessons.renew(objects);
    lesson.cause = cause;
    ++lesson.experiences;
    for (std::size_t i = 0; i < _rises.size(); ++i) {
        const std::string& dimension = _memory->concerns[i].dimension;
        auto feeling = std::ranges::find(lesson.feelings, dimension, &Remembered::name);
        if (feeling == lesson.feelings.end())
            feeling = lesson.feelings.insert(feeling, {dimension});
        feeling->rise = std::lerp(feeling->rise, std::clamp(_rises[i], 0.0, 1.0), _memory->learning);
    }
    lessons.trimTo(_memory->capacity);
}

} // namespace durative
