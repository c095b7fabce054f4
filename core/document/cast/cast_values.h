#pragma once

#include "core/document/cast/cast.h"
#include "core/model/fields.h"

namespace durative {

/// One parameter of one character, as its file states it.
struct CastValue {
    enum class Source {
        /// No base has the element.
        Own,
        Inherited,
        Overridden
    };

    /// As for `sweep`, and so the same in all relatives.
    std::string name;
    /// Such as "insult → anger" and "gain".
    std::string subject;
    std::string label;
    bool isTrait = false;
    NodeId node = 0;
    const Field* field = nullptr;
    std::string stated;
    Source source = Source::Own;
    /// Of an overridden one: what the base gives.
    std::string inherited;
};

/// The traits, and then the network's parameters in file order. `character` was read from the merged `root`.
std::vector<CastValue> valuesOf(const XmlNode& root, const Character& character);

/// Such as "hot-headed 0.4, timid 0.5": those that are off the middle, the strongest first.
std::string traitsInWords(const Character& character);

} // namespace durative
