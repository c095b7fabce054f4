#pragma once

#include "core/model/memories.h"

#include <map>
#include <span>

namespace durative {

/// Lessons in the order in which they were last learnt from, which are found by their objects without a search.
class Lessons {
public:
    using Objects = std::vector<std::string>;

    /// Of several with the same objects, the last stays.
    explicit Lessons(std::vector<Lesson> lessons = {});

    [[nodiscard]] std::size_t size() const { return _order.size(); }
    [[nodiscard]] const Lesson& operator[](std::size_t place) const { return _entries[_order[place]].lesson; }
    [[nodiscard]] std::vector<Lesson> all() const;
    /// Objects are sorted, here and below.
    [[nodiscard]] const Lesson* find(const Objects& objects) const;
    /// The one that has the greatest share of all their objects in common with these, and that share; of equals, the
    /// latest. Null where none has any in common, or that least share.
    [[nodiscard]] std::pair<const Lesson*, double> nearest(const Objects& objects, double least) const;

    /// Makes it the latest, whether it is known or new. Its objects must stay as they are.
    Lesson& renew(const Objects& objects);
    /// Drops the oldest until so many are left.
    void trimTo(std::size_t count);

private:
    struct Entry {
        Lesson lesson;
        /// Greater for later ones.
        std::uint64_t turn = 0;
    };
    /// An entry that has some object, with enough of it to rule most out unseen.
    struct Mention {
        /// Each object sets one bit.
        std::uint64_t signature = 0;
        std::uint32_t objects = 0;
        std::uint32_t entry = 0;
    };

    std::vector<Entry> _entries;
    std::vector<std::uint32_t> _order;
    std::vector<std::uint32_t> _free;
    std::uint64_t _turns = 0;
    std::map<Objects, std::uint32_t> _byObjects;
    std::map<std::string, std::vector<Mention>> _mentions;
};

} // namespace durative
