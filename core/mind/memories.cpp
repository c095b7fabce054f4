#include "core/mind/memories.h"

#include "core/model/character.h"

namespace durative {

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
