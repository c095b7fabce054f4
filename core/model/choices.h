#pragma once

#include "core/base/diagnostic.h"

#include <set>
#include <span>
#include <string>
#include <vector>

// The branches of a script or a scene. An option is known by its element, and 0 stands for what is outside all options.

namespace durative {

struct Option {
    std::string name;
    Origin origin;
};

struct Choice {
    /// It may be empty.
    std::string name;
    /// The option that it is inside.
    NodeId within = 0;
    /// At least one, where it is valid.
    std::vector<Option> options;
    Origin origin;
};

/// In file order, so each comes after the one that it is inside.
using Choices = std::span<const Choice>;

/// One option of one choice.
struct Pick {
    NodeId option = 0;
    std::string name;
    std::string choice;

    bool operator==(const Pick& other) const { return option == other.option; }
};

/// The option that is taken at each choice on one way through, in order.
struct Path {
    std::vector<Pick> picks;

    [[nodiscard]] bool takes(NodeId option) const;
    [[nodiscard]] std::set<NodeId> options() const;
    bool operator==(const Path&) const = default;
};

/// At each choice that it meets, it takes the option that is wanted, or else the first.
Path pathThrough(Choices choices, const std::set<NodeId>& wanted = {});

/// What is wanted once this option is chosen too: it, and those that it is inside, take the place of their rivals.
std::set<NodeId> choosing(Choices choices, std::set<NodeId> wanted, NodeId option);

/// For options that are named as `OPTION` or `CHOICE=OPTION`, in any letter case. Each name takes the first choice that
/// is still open to it. Throws `std::runtime_error` where there is none.
Path pathNamed(Choices choices, std::span<const std::string> names);

/// It may pass what any whole number holds.
double pathCount(Choices choices);

/// With the last choice changing fastest.
std::vector<Path> allPaths(Choices choices);

/// "'Be kind'", or for a choice that has a name, "'Yes' at 'the bribe'".
std::string describe(const Pick& pick);
/// "'Be kind', then 'Leave'"
std::string describe(const Path& path);

/// An error for a choice without options, and for two options of one name.
void validate(Choices choices, Diagnostics& diagnostics);

} // namespace durative
