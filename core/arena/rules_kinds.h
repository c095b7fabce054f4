#pragma once

#include "core/arena/design.h"
#include "core/document/xml/xml.h"
#include "core/model/fields.h"

namespace durative {

/// An arena that has been read without errors but for its rules' own elements.
struct DesignReading {
    const ArenaDesign& design;
    /// The `<arena>`.
    const XmlNode& root;
    Diagnostics& diagnostics;

    /// What an element's `file` names, beside the arena's file or built in. Only attributes of that name are kept in
    /// reach when the arena is saved elsewhere.
    [[nodiscard]] std::filesystem::path pathOf(const XmlNode& element) const;
    /// For an element that holds for the whole arena: an error for each one in a `<condition>`.
    void refuseInConditions(std::string_view tag) const;
};

/// What `<arena rules="...">` chooses.
struct RulesKind {
    std::string_view name;
    std::string_view measure;
    std::string_view unit;
    /// The attributes of `<parameters>`: numbers, each with a default and a range, or choices and flags, which are
    /// given as their place among the choices and as 0 or 1. See core/model/field_makers.h.
    std::vector<Field> parameters;
    /// The tags of its own elements, in `<arena>` or in a `<condition>`.
    std::vector<std::string_view> elements;
    std::vector<ThingKind> placeable;
    std::vector<std::string> deeds;
    /// Reads those elements, once for the arena. What it returns is not used after an error.
    std::function<RulesMaker(const DesignReading&)> read;
};

const std::vector<RulesKind>& rulesKinds();

// Each is with its rules.
RulesKind latchingRules();
RulesKind petRules();
RulesKind tagRules();
RulesKind forageRules();

} // namespace durative
