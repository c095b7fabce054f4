#include "core/model/memories.h"

#include "core/model/character.h"

#include <cmath>

namespace durative {
namespace {

/// Each experience moves a feeling by the share `learning`, so after n of them (1 - learning)^n is left of the
/// difference between two starting points.
void addExperiences(std::vector<Lesson>& kept, const std::vector<Lesson>& before, const std::vector<Lesson>& after,
                    double learning) {
    const auto lessonIn = [](const std::vector<Lesson>& lessons, const Lesson& like) {
        const auto found = std::ranges::find(lessons, like.objects, &Lesson::objects);
        return found == lessons.end() ? Lesson() : *found;
    };
    for (Lesson lesson : after) {
        const Lesson start = lessonIn(before, lesson);
        const std::int64_t added = lesson.experiences - start.experiences;
        if (added <= 0)
            continue;
        const Lesson old = lessonIn(kept, lesson);
        const double left = std::pow(1 - learning, added);
        for (Remembered& feeling : lesson.feelings)
            feeling.rise =
                std::clamp(feeling.rise + left * (old.riseOf(feeling.name) - start.riseOf(feeling.name)), 0.0, 1.0);
        for (const Remembered& feeling : old.feelings)
            if (!findNamed(lesson.feelings, feeling.name))
                lesson.feelings.push_back(feeling);
        lesson.experiences = old.experiences + added;
        std::erase_if(kept, [&](const Lesson& other) { return other.objects == lesson.objects; });
        kept.push_back(std::move(lesson));
    }
}

} // namespace

double Lesson::riseOf(std::string_view dimension) const {
    const Remembered* found = findNamed(feelings, dimension);
    return found ? found->rise : 0;
}

const Lesson* Memories::preferenceFor(std::string_view object) const {
    const auto found =
        std::ranges::find_if(preferences, [object](const Lesson& lesson) { return lesson.objects.front() == object; });
    return found == preferences.end() ? nullptr : &*found;
}

std::size_t Memories::forget(std::string_view object) {
    const auto goes = [object](const Lesson& lesson) {
        return object.empty() || std::ranges::count(lesson.objects, object) > 0;
    };
    return std::erase_if(cases, goes) + std::erase_if(preferences, goes);
}

void Memories::learnAlso(const Memories& before, const Memories& after, double learning) {
    addExperiences(cases, before.cases, after.cases, learning);
    addExperiences(preferences, before.preferences, after.preferences, learning);
}

void Memories::rename(const FormerNames& names) {
    for (std::vector<Lesson>* lessons : {&cases, &preferences}) {
        for (Lesson& lesson : *lessons) {
            for (Remembered& feeling : lesson.feelings)
                feeling.name = names.present("dimension", feeling.name);
            for (std::string& object : lesson.objects)
                object = names.present("person", object);
            std::ranges::sort(lesson.objects);
        }
    }
}

bool Memories::isConsistent() const {
    const auto isShare = [](const Remembered& feeling) { return feeling.rise >= 0 && feeling.rise <= 1; };
    const auto isSound = [&](const Lesson& lesson) {
        return !lesson.objects.empty() && std::ranges::is_sorted(lesson.objects) &&
               std::ranges::all_of(lesson.feelings, isShare) && lesson.experiences > 0 &&
               lesson.experiences < INT64_MAX / 2;
    };
    return std::ranges::all_of(cases, isSound) && std::ranges::all_of(preferences, isSound);
}

} // namespace durative
