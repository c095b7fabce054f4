#pragma once

#include "core/model/character.h"

namespace durative {

/// Which options of a character's scripts the user has taken. They go by element, so they survive edits.
class ChosenPath {
public:
    /// One of `owner`'s scripts, or null, on this path. What it points to lasts for as long as `owner` does.
    [[nodiscard]] std::shared_ptr<const Script> of(const std::shared_ptr<const Character>& owner,
                                                   const Script* script) const;

    /// Along with those that it is inside.
    void take(const Script& script, NodeId option) { _wanted = choosing(script.choices(), _wanted, option); }
    void take(const Script& script, const Path& path);

    /// The element that new events go into, of a script that is on this path: an option, or the script itself.
    [[nodiscard]] NodeId holderIn(const Script& script) const;
    /// 0 for the script itself, which also stands in for an option that is not on the path.
    void addInto(NodeId option) { _holder = option; }

private:
    struct Made {
        std::weak_ptr<const Character> owner;
        const Script* source = nullptr;
        std::set<NodeId> wanted;
        std::shared_ptr<const Script> script;
    };

    std::set<NodeId> _wanted;
    NodeId _holder = 0;
    mutable std::vector<Made> _made;
};

} // namespace durative
