#include "core/engine/mind/lessons.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace durative {
namespace {

std::uint64_t signatureOf(const Lessons::Objects& objects) {
    std::uint64_t signature = 0;
    for (const std::string& object : objects)
        signature |= std::uint64_t{1} << std::hash<std::string>()(object) % 64;
    return signature;
}

double likenessOf(std::ptrdiff_t shared, std::ptrdiff_t one, std::ptrdiff_t other) {
    return static_cast<double>(shared) / static_cast<double>(one + other - shared);
}

} // namespace

Lessons::Lessons(std::vector<Lesson> lessons) {
    for (Lesson& lesson : lessons) {
        Lesson& kept = renew(lesson.objects);
        kept = std::move(lesson);
    }
}

std::vector<Lesson> Lessons::all() const {
    std::vector<Lesson> lessons;
    lessons.reserve(size());
    for (const std::uint32_t entry : _order)
        lessons.push_back(_entries[entry].lesson);
    return lessons;
}

const Lesson* Lessons::find(const Objects& objects) const {
    const auto found = _byObjects.find(objects);
    return found == _byObjects.end() ? nullptr : &_entries[found->second].lesson;
}

std::pair<const Lesson*, double> Lessons::nearest(const Objects& objects, double least) const {
    if (const Lesson* same = find(objects))
        return {same, 1};
    std::vector<std::span<const Mention>> lists;
    for (const std::string& object : objects)
        if (const auto found = _mentions.find(object); found != _mentions.end())
            lists.emplace_back(found->second);
    std::ranges::sort(lists, {}, &std::span<const Mention>::size);

    const std::ptrdiff_t count = std::ssize(objects);
    const std::uint64_t signature = signatureOf(objects);
    const std::ptrdiff_t doubled = count - std::popcount(signature);
    const Entry* best = nullptr;
    // One that is in none of the shorter lists shares no more objects than there are lists left.
    for (std::ptrdiff_t left = std::ssize(lists); left > 0 && likenessOf(left, count, left) >= least; --left) {
        for (const Mention& mention : lists.end()[-left]) {
            const auto mostShared = std::min<std::ptrdiff_t>({left, static_cast<std::ptrdiff_t>(mention.objects),
                                                              std::popcount(signature & mention.signature) + doubled});
            if (likenessOf(mostShared, count, mention.objects) < least)
                continue;
            const Entry& entry = _entries[mention.entry];
            const auto shared = std::ranges::count_if(objects, [&](const std::string& object) {
                return std::ranges::binary_search(entry.lesson.objects, object);
            });
            const double likeness = likenessOf(shared, count, mention.objects);
            if (likeness > least || (likeness == least && (!best || entry.turn > best->turn))) {
                best = &entry;
                least = likeness;
            }
        }
    }
    return {best ? &best->lesson : nullptr, least};
}

Lesson& Lessons::renew(const Objects& objects) {
    if (_free.empty()) {
        _entries.emplace_back();
        _free.push_back(static_cast<std::uint32_t>(_entries.size() - 1));
    }
    const auto [found, isNew] = _byObjects.try_emplace(objects, _free.back());
    Entry& entry = _entries[found->second];
    if (isNew) {
        _free.pop_back();
        entry.lesson = {objects};
        const Mention mention{signatureOf(objects), static_cast<std::uint32_t>(objects.size()), found->second};
        for (const std::string& object : objects)
            _mentions[object].push_back(mention);
    } else {
        _order.erase(std::ranges::lower_bound(_order, entry.turn, {},
                                              [this](std::uint32_t other) { return _entries[other].turn; }));
    }
    entry.turn = ++_turns;
    _order.push_back(found->second);
    return entry.lesson;
}

void Lessons::trimTo(std::size_t count) {
    const auto kept = _order.end() - static_cast<std::ptrdiff_t>(std::min(count, size()));
    for (const std::uint32_t entry : std::span(_order.begin(), kept)) {
        const Objects& objects = _entries[entry].lesson.objects;
        for (const std::string& object : objects) {
            std::vector<Mention>& mentions = _mentions[object];
            mentions.erase(std::ranges::find(mentions, entry, &Mention::entry));
            if (mentions.empty())
                _mentions.erase(object);
        }
        _byObjects.erase(objects);
        _free.push_back(entry);
    }
    _order.erase(_order.begin(), kept);
}

} // namespace durative
