#include "core/face/rig/bindings.h"

#include "core/face/rig/arkit.h"
#include "core/face/rig/shape_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace durative {
namespace {

std::string unitControl(int actionUnit, Side side) {
    return fmt::format("AU{}{}", actionUnit, side == Side::Left ? "_L" : side == Side::Right ? "_R" : "");
}

std::string visemeControl(std::size_t viseme) {
    return fmt::format("viseme_{}", visemeNames[viseme]);
}

/// A shape that its name offers for a control.
struct Offer {
    /// The first is preferred.
    enum class Naming { Facs, Arkit, Vrm, Bones };

    const AvatarShape* shape = nullptr;
    Naming naming = Naming::Vrm;
    Side side = Side::Both;
    double weight = 1;
};

/// By the control, without a side.
using Offers = std::map<std::string, std::vector<Offer>>;

Offers offersOf(const Avatar& avatar) {
    Offers offers;
    for (const AvatarShape& shape : avatar.shapes) {
        if (shape.pulls.empty())
            continue;
        const auto offerUnit = [&](const UnitPull& pull, Offer::Naming naming) {
            offers[unitControl(pull.actionUnit, Side::Both)].push_back({&shape, naming, pull.side, pull.weight});
        };
        const std::string& name = shape.standardName;
        if (const auto unit = facsUnitNamed(name))
            offerUnit(*unit, Offer::Naming::Facs);
        else if (const std::vector<UnitPull> pulls = arkitPulls(name); !pulls.empty())
            for (const UnitPull& pull : pulls)
                offerUnit(pull, Offer::Naming::Arkit);
        else if (const auto eyes = vrmUnitNamed(name))
            offerUnit(*eyes, shape.kind == AvatarShape::Kind::EyeBones ? Offer::Naming::Bones : Offer::Naming::Vrm);
        else if (const auto viseme = visemeNamed(name))
            offers[visemeControl(*viseme)].push_back({&shape});
        else if (const std::string emotion = emotionNamed(name); !emotion.empty())
            offers[emotion].push_back({&shape});
    }
    return offers;
}

/// Keeps one kind of shape, so that nothing moves twice. Several of that kind are taken for parts, as lips and teeth.
void keepBestOffers(std::vector<Offer>& offers) {
    const auto kindOf = [](const Offer& offer) {
        return std::tuple(offer.naming, offer.shape->kind != AvatarShape::Kind::Expression, offer.shape->binary);
    };
    const auto best = kindOf(std::ranges::min(offers, {}, kindOf));
    std::erase_if(offers, [&](const Offer& offer) { return kindOf(offer) != best; });

    const auto has = [&offers](Side side) { return std::ranges::count(offers, side, &Offer::side) > 0; };
    const bool bySides = !has(Side::Both) || (has(Side::Left) && has(Side::Right));
    std::erase_if(offers, [bySides](const Offer& offer) { return (offer.side != Side::Both) != bySides; });

    // Eyes closed and a blink are one movement.
    const auto isBlink = [](const Offer& offer) {
        return offer.naming == Offer::Naming::Facs &&
               nameKey(offer.shape->standardName).find("au45") != std::string::npos;
    };
    if (!std::ranges::all_of(offers, isBlink))
        std::erase_if(offers, isBlink);
}

/// A share of another control's shapes, for a control that has none. It is not used where `unless` has shapes.
struct StandIn {
    const char* control;
    const char* source;
    double weight;
    const char* unless = "";
};

constexpr auto emotionStandIns = std::to_array<StandIn>({
    {"happy", "relaxed", 1},
    {"happy", "viseme_ih", 0.6, "relaxed"},
    {"afraid", "sad", 0.7},
    {"afraid", "surprised", 0.5},
    {"afraid", "viseme_E", 0.5, "surprised"},
    {"disgusted", "angry", 0.6},
    {"disgusted", "sad", 0.35},
    {"disgusted", "viseme_ih", 0.4},
    {"surprised", "viseme_oh", 0.9},
});

/// VRM has only the vowels. Lips that meet need no shape.
constexpr auto consonantStandIns = std::to_array<StandIn>({
    {"viseme_FF", "viseme_ih", 0.15},
    {"viseme_TH", "viseme_E", 0.35},
    {"viseme_DD", "viseme_ih", 0.5},
    {"viseme_kk", "viseme_E", 0.45},
    {"viseme_CH", "viseme_ou", 0.4},
    {"viseme_CH", "viseme_ih", 0.3},
    {"viseme_SS", "viseme_ih", 0.55},
    {"viseme_nn", "viseme_ih", 0.35},
    {"viseme_RR", "viseme_ou", 0.5},
});

void addStandIns(Offers& offers, std::span<const StandIn> standIns) {
    const Offers named = offers;
    for (const StandIn& standIn : standIns)
        if (!named.contains(standIn.control) && named.contains(standIn.source) && !named.contains(standIn.unless))
            for (const Offer& offer : named.at(standIn.source))
                offers[standIn.control].push_back({.shape = offer.shape, .weight = standIn.weight});
}

} // namespace

const std::vector<FaceControl>& faceControls() {
    static const std::vector<FaceControl> controls = [] {
        std::vector<FaceControl> all;
        for (std::size_t i = 0; i < actionUnits.size(); ++i)
            for (const Side side : {Side::Both, Side::Left, Side::Right})
                if (side == Side::Both || !isGaze(actionUnits[i].number))
                    all.push_back({unitControl(actionUnits[i].number, side), FaceControl::Kind::Unit, i, side});
        for (std::size_t i = 0; i < visemeNames.size(); ++i)
            all.push_back({visemeControl(i), FaceControl::Kind::Viseme, i});
        for (std::size_t i = 0; i < builtInExpressions().size(); ++i)
            all.push_back({builtInExpressions()[i].name, FaceControl::Kind::Emotion, i});
        return all;
    }();
    return controls;
}

std::vector<Binding> automaticBindings(const Avatar& avatar) {
    Offers offers = offersOf(avatar);
    for (auto& [control, rivals] : offers)
        keepBestOffers(rivals);
    addStandIns(offers, consonantStandIns);
    // A face that can smile and frown by action units shows every emotion by them.
    const bool hasUnits = offers.contains("AU12") && (offers.contains("AU4") || offers.contains("AU1"));
    if (!hasUnits)
        addStandIns(offers, emotionStandIns);

    std::vector<Binding> bindings;
    for (const FaceControl& control : faceControls()) {
        if (control.kind == FaceControl::Kind::Emotion && hasUnits)
            continue;
        for (const Offer& offer :
             offers[control.name.substr(0, control.name.size() - (control.side == Side::Both ? 0 : 2))])
            if (offer.side == control.side)
                bindings.push_back({control.name, offer.shape->name, offer.weight});
    }
    return bindings;
}

std::vector<Binding> bindingsInForce(const Avatar& avatar, std::span<const Binding> own) {
    std::set<std::string> named;
    for (const Binding& binding : own)
        named.insert({binding.control, binding.control + "_L", binding.control + "_R"});
    std::vector<Binding> bindings = automaticBindings(avatar);
    std::erase_if(bindings, [&named](const Binding& binding) { return named.contains(binding.control); });
    std::ranges::copy_if(own, std::back_inserter(bindings),
                         [](const Binding& binding) { return !binding.shape.empty(); });
    return bindings;
}

std::vector<std::string> unmatchedShapes(const Avatar& avatar, std::span<const Binding> bindings) {
    std::set<const AvatarShape*> bound;
    std::vector<bool> driven(avatar.mesh.targets.size());
    for (const Binding& binding : bindings)
        if (const AvatarShape* shape = findNamed(avatar.shapes, binding.shape);
            shape && findNamed(faceControls(), binding.control)) {
            bound.insert(shape);
            for (const AvatarShape::Pull& pull : shape->pulls)
                driven[pull.target] = true;
        }
    std::vector<std::string> names;
    for (const AvatarShape& shape : avatar.shapes) {
        const bool reached =
            shape.kind == AvatarShape::Kind::Morph &&
            std::ranges::all_of(shape.pulls, [&](const AvatarShape::Pull& pull) { return driven[pull.target]; });
        if (!shape.pulls.empty() && !reached && !bound.contains(&shape))
            names.push_back(shape.name);
    }
    return names;
}

std::string unshownEmotions(const Avatar& avatar, std::span<const Binding> bindings) {
    std::set<std::string> moved;
    for (const Binding& binding : bindings)
        if (const AvatarShape* shape = findNamed(avatar.shapes, binding.shape);
            shape && bindingProblem(avatar, binding).empty() && !visemeNamed(shape->standardName))
            moved.insert(binding.control.substr(0, binding.control.find('_')));
    std::vector<std::string_view> unshown;
    for (const Expression& expression : builtInExpressions()) {
        double whole = 0;
        double shown = 0;
        for (const ExpressionUnit& unit : expression.units) {
            const bool tells = unit.actionUnit < 25; // an open mouth or shut eyes could mean anything
            whole += tells ? unit.weight : 0;
            shown += tells && moved.contains(unitControl(unit.actionUnit, Side::Both)) ? unit.weight : 0;
        }
        if (!moved.contains(expression.name) && 3 * shown < whole)
            unshown.emplace_back(expression.name);
    }
    return unshown.empty()
               ? ""
               : fmt::format("The avatar's face has no shapes for these emotions: {}.", fmt::join(unshown, ", "));
}

std::string bindingProblem(const Avatar& avatar, const Binding& binding) {
    if (!findNamed(faceControls(), binding.control))
        return fmt::format("The face has no control \"{}\".", binding.control);
    if (binding.shape.empty())
        return {};
    const AvatarShape* shape = findNamed(avatar.shapes, binding.shape);
    if (!shape)
        return fmt::format("The avatar has no shape \"{}\".", binding.shape);
    if (shape->pulls.empty())
        return fmt::format("The shape \"{}\" moves nothing.", binding.shape);
    return binding.weight == 0 ? "Its weight is 0." : "";
}

} // namespace durative
