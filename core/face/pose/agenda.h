#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <vector>

namespace durative {

/// Things that each last from one time to another, and may overlap. It finds those of a moment without a full scan.
template <class Item>
class Agenda {
public:
    struct Entry {
        Micros from = 0;
        Micros to = 0;
        Item item;
    };

    Agenda() = default;
    explicit Agenda(std::vector<Entry> entries) : _entries(std::move(entries)) {
        std::ranges::stable_sort(_entries, {}, &Entry::from);
        _latestEnds.reserve(_entries.size());
        for (const Entry& entry : _entries)
            _latestEnds.push_back(_latestEnds.empty() ? entry.to : std::max(_latestEnds.back(), entry.to));
    }

    /// Calls `visit(item)` for each that touches the span, in the order of their starts.
    template <class Visit>
    void forEach(Micros from, Micros to, Visit&& visit) const {
        for (auto entry = _entries.begin() + (std::ranges::lower_bound(_latestEnds, from) - _latestEnds.begin());
             entry != _entries.end() && entry->from <= to; ++entry)
            if (entry->to >= from)
                visit(entry->item);
    }

private:
    std::vector<Entry> _entries;
    /// Of each entry and all before it.
    std::vector<Micros> _latestEnds;
};

} // namespace durative
