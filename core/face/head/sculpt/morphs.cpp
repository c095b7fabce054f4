#include "core/face/head/sculpt/morphs.h"

namespace durative::sculpt {
namespace {

/// How far the iris moves, towards the left and up.
glm::dvec2 gazeOf(int unit) {
    return {unit == 61 ? 0.7 : unit == 62 ? -0.7 : 0, unit == 63 ? 0.5 : unit == 64 ? -0.55 : 0};
}

/// For a part that is not skin.
Vec rigidMove(Rig rig, int unit, Vec p) {
    if (rig == Rig::UpperTeeth) // out of sight behind rounded lips
        return unit == 18 ? Vec(0, 0.42, -0.2) : unit == 22 ? Vec(0, 0.12, 0) : Vec(0);
    if (rig == Rig::Jaw && unit == 18)
        return {0, -0.2, -0.5};
    if (rig == Rig::Jaw)
        return jawDrop(p) * (unit == 26 ? 1 : unit == 25 ? 0.55 : 0);
    if ((rig == Rig::Eyeball || rig == Rig::Iris) && unit == 43)
        return -0.45 * forward; // a closing eye sinks, so that no sum of units can expose it
    if (rig != Rig::Iris)
        return Vec(0);
    const double side = p.x < 0 ? -1 : 1;
    const glm::dvec2 place = folded(p);
    return (onEyeball(place + gazeOf(unit) * glm::dvec2(side, 1), 0.05) - onEyeball(place, 0.05)) * Vec(side, 1, 1);
}

} // namespace

std::vector<Morph> morphsOf(const Part& part, const Field& skull) {
    std::vector<Morph> morphs;
    for (const Action& action : actions()) {
        const std::string name = "AU" + std::to_string(action.unit);
        if (action.sided)
            morphs.insert(morphs.end(), {{name + "_L"}, {name + "_R"}});
        else
            morphs.push_back({name});
    }
    morphs.insert(morphs.end(), {{"age"}, {"build"}});

    for (const Node& node : part.nodes) {
        const Vec anchor = node.anchor.value_or(node.position);
        const double side = anchor.x < 0 ? -1 : 1;
        const Vec unfold(side, 1, 1);
        std::optional<Site> site;
        if (part.rig == Rig::Face || part.rig == Rig::Brow)
            site.emplace(skull, anchor, part.rig == Rig::Brow);

        auto morph = morphs.begin();
        for (const Action& action : actions()) {
            Pull pull = site                    ? action.pull(*site)
                        : part.rig == Rig::Neck ? neckPull(action.unit, folded(anchor))
                                                : Pull{rigidMove(part.rig, action.unit, anchor) * unfold};
            pull.move *= unfold;
            if (!action.sided) {
                morph++->pulls.push_back(pull);
                continue;
            }
            const double left = ramp(-1.5, 1.5, anchor.x);
            const Vec drag = site ? unfold * site->slide(side * action.drag * site->nearMouth(2),
                                                         side * action.tip * site->nearCorner(2))
                                  : Vec(0);
            morph++->pulls.push_back({pull.move * left + drag, pull.crease * left});
            morph++->pulls.push_back({pull.move * (1 - left) - drag, pull.crease * (1 - left)});
        }
        for (const auto shaping : {ageing, fattening}) {
            const Pull pull = site ? shaping(*site) : Pull();
            morph++->pulls.push_back({pull.move * unfold, pull.crease});
        }
    }
    return morphs;
}

} // namespace durative::sculpt
