#include "viewers/playback/chosen_path.h"

namespace durative {

std::shared_ptr<const Script> ChosenPath::of(const std::shared_ptr<const Character>& owner,
                                             const Script* script) const {
    if (!script || !script->branches || _wanted.empty())
        return {owner, script};
    std::erase_if(_made, [](const Made& made) { return made.owner.expired(); });
    for (const Made& made : _made)
        if (made.source == script && made.wanted == _wanted)
            return made.script;
    auto played = std::make_shared<const Script>(scriptOn(*script, pathThrough(script->choices(), _wanted)));
    _made.push_back({owner, script, _wanted, played});
    return played;
}

void ChosenPath::take(const Script& script, const Path& path) {
    for (const Pick& pick : path.picks)
        take(script, pick.option);
}

NodeId ChosenPath::holderIn(const Script& script) const {
    return _holder != 0 && script.path.takes(_holder) ? _holder : script.origin.node;
}

} // namespace durative
