#pragma once

#include "core/model/former_names.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// How far a dimension rose, as a share of its range.
struct Remembered {
    /// The dimension's name, so that memories outlast changes to the character.
    std::string name;
    double rise = 0;

    bool operator==(const Remembered&) const = default;
};

/// What a situation, or one object, has come to mean.
struct Lesson {
    /// Sorted. A preference has one.
    std::vector<std::string> objects;
    std::vector<Remembered> feelings;
    /// Of the latest experience.
    std::string cause;
    std::int64_t experiences = 0;

    [[nodiscard]] double riseOf(std::string_view dimension) const;
    bool operator==(const Lesson&) const = default;
};

/// What a character remembers. In each list, the one that was learnt from last comes last.
struct Memories {
    std::vector<Lesson> cases;
    std::vector<Lesson> preferences;

    [[nodiscard]] const Lesson* preferenceFor(std::string_view object) const;
    /// Drops the object's preference and the cases that it is in, or with no object everything. Returns how many.
    std::size_t forget(std::string_view object = {});
    /// Gives dimensions and people their present names.
    void rename(const FormerNames& names);

    /// Learns here too what a character learnt between `before` and `after`, at that rate of `learning`: each lesson
    /// becomes what those experiences would have made of it.
    void learnAlso(const Memories& before, const Memories& after, double learning);

    template <class Archive>
    void serialize(Archive& archive) {
        for (std::vector<Lesson>* lessons : {&cases, &preferences}) {
            archive.list(*lessons, [&archive](Lesson& lesson) {
                archive.list(lesson.objects, [&archive](std::string& object) { archive(object); });
                archive.list(lesson.feelings, [&archive](Remembered& one) { archive(one.name, one.rise); });
                archive(lesson.cause, lesson.experiences);
            });
        }
    }
    [[nodiscard]] bool isConsistent() const;

    bool operator==(const Memories&) const = default;
};

} // namespace durative
