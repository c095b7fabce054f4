#include "core/face/rig/rig.h"

#include "core/face/pose/visemes.h"
#include "core/face/rig/units.h"

#include <algorithm>
#include <numeric>

namespace durative {
namespace {

/// The override that holds a control back; null for one that none does.
AvatarShape::Override AvatarShape::*overrideFor(const FaceControl& control) {
    if (control.kind == FaceControl::Kind::Viseme)
        return &AvatarShape::overMouth;
    if (control.kind == FaceControl::Kind::Emotion)
        return nullptr;
    const int unit = actionUnits[control.index].number;
    return unit == 43 ? &AvatarShape::overBlink : isGaze(unit) ? &AvatarShape::overGaze : nullptr;
}

/// Undoes `combined` for the units of an expression that shows by a shape of its own.
void withdrawExpression(UnitWeights& units, const Expression& expression, double shown) {
    for (const ExpressionUnit& unit : expression.units)
        for (const Side side : {Side::Left, Side::Right}) {
            const double pull = shown * unit.weight;
            double& weight = units[channelOf(unit.actionUnit, side)];
            weight = weight > pull && pull < 1 ? (weight - pull) / (1 - pull) : 0;
        }
}

} // namespace

Rig::Rig(std::shared_ptr<const Avatar> avatar, std::span<const Binding> own)
    : _avatar(std::move(avatar)), _bindings(bindingsInForce(*_avatar, own)) {
    for (const float rest : _avatar->restWeights)
        _travels.push_back({.rest = rest, .least = std::min(rest, -1.0F), .most = std::max(rest, 1.0F)});
    for (const Binding& binding : _bindings) {
        if (!bindingProblem(*_avatar, binding).empty())
            continue;
        const Link& link = _links.emplace_back(
            Link{findFaceControl(binding.control), findShape(*_avatar, binding.shape), binding.weight});
        const bool speaks = link.control->kind == FaceControl::Kind::Viseme;
        _hasVisemes |= speaks;
        if (link.control->kind == FaceControl::Kind::Emotion)
            _boundEmotions.insert(link.control->index);
        for (const AvatarShape::Pull& pull : link.shape->pulls) {
            Travel& travel = _travels[pull.target];
            const auto full = static_cast<float>(link.weight * pull.weight);
            travel = {0, std::min(travel.least, full), std::max(travel.most, full), travel.speaks || speaks};
        }
    }
}

std::vector<float> Rig::weights(const Pose& pose) const {
    std::vector<double> values = linkValues(pose);
    applyOverrides(values);
    const double speaking = std::min(1.0, std::accumulate(pose.visemes.begin(), pose.visemes.end(), 0.0));
    std::vector<float> result = previewWeights({});
    for (std::size_t i = 0; i < _links.size(); ++i)
        for (const AvatarShape::Pull& pull : _links[i].shape->pulls) {
            // An emotion made with a vowel gives way to speech, as action units do.
            const bool yields = _links[i].control->kind == FaceControl::Kind::Emotion && _travels[pull.target].speaks;
            result[pull.target] += static_cast<float>(values[i] * pull.weight * (yields ? 1 - 0.85 * speaking : 1));
        }
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = std::clamp(result[i], _travels[i].least, _travels[i].most);
    return result;
}

std::vector<float> Rig::previewWeights(std::string_view shape) const {
    std::vector<float> result(_travels.size());
    std::ranges::transform(_travels, result.begin(), &Travel::rest);
    if (const AvatarShape* shown = findShape(*_avatar, shape))
        for (const AvatarShape::Pull& pull : shown->pulls)
            result[pull.target] = pull.weight;
    return result;
}

UnitWeights Rig::unitsOf(const Pose& pose) const {
    Pose remaining = pose;
    for (const std::size_t emotion : _boundEmotions)
        withdrawExpression(remaining.units, builtInExpressions()[emotion], pose.emotions[emotion]);
    return withLidsClosing(_hasVisemes ? unitsYieldingToSpeech(remaining) : unitsWithSpeech(remaining));
}

std::vector<double> Rig::linkValues(const Pose& pose) const {
    const UnitWeights units = unitsOf(pose);
    std::vector<double> values;
    values.reserve(_links.size());
    for (const auto& [control, shape, weight] : _links) {
        const double value = weight * (control->kind == FaceControl::Kind::Viseme ? pose.visemes[control->index]
                                       : control->kind == FaceControl::Kind::Emotion
                                           ? pose.emotions[control->index]
                                           : unitWeight(units, actionUnits[control->index].number, control->side));
        values.push_back(!shape->binary ? value : value > 0.5 ? 1 : 0);
    }
    return values;
}

void Rig::applyOverrides(std::vector<double>& values) const {
    for (const auto group : {&AvatarShape::overBlink, &AvatarShape::overGaze, &AvatarShape::overMouth}) {
        double held = 0;
        for (std::size_t i = 0; i < _links.size(); ++i) {
            constexpr double unseen = 0.02; // muscles only ever approach rest
            const AvatarShape::Override how = _links[i].shape->*group;
            if (how != AvatarShape::Override::None && overrideFor(*_links[i].control) != group && values[i] > unseen)
                held += how == AvatarShape::Override::Block ? 1 : values[i];
        }
        for (std::size_t i = 0; i < _links.size(); ++i)
            if (held > 0 && overrideFor(*_links[i].control) == group)
                values[i] *= _links[i].shape->binary ? 0 : std::max(1 - held, 0.0);
    }
}

Rig rigOfNames(const std::vector<std::string>& names, AvatarShape::Kind kind, std::span<const Binding> own) {
    Avatar avatar;
    for (const std::string& name : names) {
        avatar.shapes.push_back({name, name, kind, {{avatar.shapes.size()}}});
        avatar.mesh.targets.push_back({.name = name});
    }
    avatar.restWeights.resize(names.size());
    return Rig(std::make_shared<const Avatar>(std::move(avatar)), own);
}

} // namespace durative
