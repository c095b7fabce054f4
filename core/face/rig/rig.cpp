#include "core/face/rig/rig.h"

#include "core/face/pose/visemes.h"
#include "core/face/rig/shape_names.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>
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

/// How some shapes together move the vertices.
class Movement {
public:
    explicit Movement(const Mesh& mesh) : _mesh(mesh), _moves(mesh.vertices.size(), glm::vec3(0)) {}

    void add(const AvatarShape& shape, double weight) {
        for (const AvatarShape::Pull& pull : shape.pulls)
            for (const MorphTarget::Delta& delta : _mesh.targets[pull.target].deltas)
                _moves[delta.vertex] += static_cast<float>(weight) * pull.weight * delta.change.position;
    }

    /// How many times a shape holds this movement. It is 0 for one that goes against it.
    [[nodiscard]] double timesIn(const AvatarShape& shape) const {
        double common = 0;
        for (const AvatarShape::Pull& pull : shape.pulls)
            for (const MorphTarget::Delta& delta : _mesh.targets[pull.target].deltas)
                common += pull.weight * glm::dot(glm::dvec3(_moves[delta.vertex]), glm::dvec3(delta.change.position));
        return common > 0 ? common / size() : 0;
    }

    /// The height of what moves most, if anything moves.
    [[nodiscard]] std::optional<float> height() const {
        double sum = 0;
        for (std::size_t i = 0; i < _moves.size(); ++i)
            sum += squared(_moves[i]) * _mesh.vertices[i].position.y;
        return size() > 0 ? std::optional(static_cast<float>(sum / size())) : std::nullopt;
    }

private:
    static double squared(glm::dvec3 move) { return glm::dot(move, move); }

    [[nodiscard]] double size() const {
        return std::transform_reduce(_moves.begin(), _moves.end(), 0.0, std::plus(), squared);
    }

    const Mesh& _mesh;
    std::vector<glm::vec3> _moves;
};

/// How much of a blink, a glance or speech an override takes. A block acts only while its expression is strong, since
/// a feeling that lasts would else stop the eyes for minutes.
double heldBack(AvatarShape::Override how, double value) {
    return how == AvatarShape::Override::Block   ? eased((value - 0.65) / 0.25)
           : how == AvatarShape::Override::Blend ? value
                                                 : 0;
}

/// A binary shape is wholly on or off.
double shownValue(const AvatarShape& shape, double value) {
    return !shape.binary ? value : value > 0.5 ? 1 : 0;
}

} // namespace

Rig::Rig(std::shared_ptr<const Avatar> avatar, std::span<const Binding> own)
    : _avatar(std::move(avatar)), _bindings(bindingsInForce(*_avatar, own)) {
    for (const float rest : _avatar->restWeights)
        _travels.push_back({.rest = rest, .least = std::min(rest, -1.0F), .most = std::max(rest, 1.0F)});
    for (const Binding& binding : _bindings) {
        if (!bindingProblem(*_avatar, binding).empty())
            continue;
        const Link& link = _links.emplace_back(Link{findNamed(faceControls(), binding.control),
                                                    findNamed(_avatar->shapes, binding.shape), binding.weight});
        _hasVisemes |= link.control->kind == FaceControl::Kind::Viseme;
        if (link.isEmotion())
            _boundEmotions.insert(link.control->index);
        for (const AvatarShape::Pull& pull : link.shape->pulls) {
            Travel& travel = _travels[pull.target];
            const auto full = static_cast<float>(link.weight * pull.weight);
            travel = {0, std::min(travel.least, full), std::max(travel.most, full)};
        }
    }
    if (!_boundEmotions.empty())
        measureEmotions();
}

void Rig::measureEmotions() {
    const Mesh& mesh = _avatar->mesh;
    Movement blink(mesh);
    Movement ah(mesh);
    for (const Link& link : _links)
        if (link.control->name.starts_with("AU43"))
            blink.add(*link.shape, link.weight);
        else if (link.control->name.starts_with(_hasVisemes ? "viseme_aa" : "AU26"))
            ah.add(*link.shape, link.weight);
    for (Link& link : _links)
        if (link.isEmotion()) {
            link.isWholeFace = !link.shape->binary && !emotionNamed(link.shape->standardName).empty();
            link.shuts = mesh.vertices.empty() ? 1 : std::min(blink.timesIn(*link.shape), 1.0);
            link.opens = mesh.vertices.empty() ? 1 : ah.timesIn(*link.shape);
        }
    const float mouth = ah.height().value_or(_avatar->framing.centre.y - 0.05F * _avatar->framing.scale);
    const float eyes = blink.height().value_or(mouth);
    const float gap = eyes > mouth ? eyes - mouth : 0.05F * _avatar->framing.scale;
    _cheeks = {mouth + 0.4F * gap, mouth + 0.7F * gap};
}

std::vector<float> Rig::weights(const Pose& pose) const {
    const Values values = yieldingToSpeech(linkValues(pose), pose);
    return targetWeights(shared(values, values));
}

void Rig::morph(const Pose& pose, std::span<Vertex> out) const {
    const Mesh& mesh = _avatar->mesh;
    Values whole = linkValues(pose);
    Values yielded = yieldingToSpeech(whole, pose);
    blend(mesh, targetWeights(shared(yielded, whole)), out);
    if (whole == yielded)
        return;
    for (std::size_t i = 0; i < _links.size(); ++i)
        if (!_links[i].isEmotion())
            whole[i] = yielded[i] = 0;
    const std::vector<float> wanted = targetWeights(whole);
    const std::vector<float> given = targetWeights(yielded);
    for (std::size_t target = 0; target < wanted.size(); ++target) {
        if (wanted[target] == given[target])
            continue;
        for (const auto& [vertex, change] : mesh.targets[target].deltas) {
            const float lost = (wanted[target] - given[target]) *
                               glm::smoothstep(_cheeks.x, _cheeks.y, mesh.vertices[vertex].position.y);
            out[vertex].position += lost * change.position;
            out[vertex].normal += lost * change.normal;
        }
    }
}

std::vector<float> Rig::previewWeights(std::string_view shape) const {
    std::vector<float> result(_travels.size());
    std::ranges::transform(_travels, result.begin(), &Travel::rest);
    if (const AvatarShape* shown = findNamed(_avatar->shapes, shape))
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

Rig::Values Rig::linkValues(const Pose& pose) const {
    const UnitWeights units = unitsOf(pose);
    Values values;
    values.reserve(_links.size());
    for (const Link& link : _links) {
        const FaceControl& control = *link.control;
        const double value = control.kind == FaceControl::Kind::Viseme ? pose.visemes[control.index]
                             : link.isEmotion()                        ? pose.emotions[control.index]
                                                : unitWeight(units, actionUnits[control.index].number, control.side);
        values.push_back(link.weight * value);
    }
    // Each emotion's shape is a whole face, so several share it. A vowel that stands in for one is only a mouth.
    std::map<const AvatarShape*, double> faces;
    for (std::size_t i = 0; i < _links.size(); ++i)
        if (_links[i].isWholeFace)
            faces[_links[i].shape] += values[i];
    double felt = 0;
    for (const auto& [shape, value] : faces)
        felt += std::min(value, 1.0);
    for (std::size_t i = 0; i < _links.size(); ++i)
        if (felt > 1 && _links[i].isWholeFace)
            values[i] /= felt * std::max(faces[_links[i].shape], 1.0);
    return values;
}

Rig::Values Rig::yieldingToSpeech(Values values, const Pose& pose) const {
    constexpr double openingLeft = 0.35;
    const double speaking = std::min(1.0, std::accumulate(pose.visemes.begin(), pose.visemes.end(), 0.0));
    for (std::size_t i = 0; i < _links.size(); ++i) {
        const Link& link = _links[i];
        if (!link.isEmotion() || link.opens == 0)
            continue;
        const double kept = std::min(1.0, openingLeft / (link.opens * std::max(values[i], openingLeft)));
        values[i] *= std::lerp(1.0, kept, speaking) * (1 - lipsClosing(pose) * std::min(10 * link.opens, 1.0));
    }
    return values;
}

Rig::Values Rig::shared(Values values, const Values& atEyes) const {
    for (const auto group : {&AvatarShape::overBlink, &AvatarShape::overGaze, &AvatarShape::overMouth}) {
        const bool isMouth = group == &AvatarShape::overMouth;
        double taken = 0;
        for (std::size_t i = 0; i < _links.size(); ++i) {
            const Link& link = _links[i];
            if (overrideFor(*link.control) == group)
                continue;
            const double value = std::max(isMouth ? values[i] : atEyes[i], 0.0);
            const double holds = isMouth ? link.opens : group == &AvatarShape::overBlink ? link.shuts : 0;
            taken += std::max(holds * shownValue(*link.shape, value), heldBack(link.shape->*group, value));
        }
        for (std::size_t i = 0; i < _links.size(); ++i)
            if (overrideFor(*_links[i].control) == group)
                values[i] *= std::max(1 - taken, 0.0);
    }
    return values;
}

/// A shape is limited before its pulls, and a target after them.
std::vector<float> Rig::targetWeights(const Values& values) const {
    std::vector<glm::dvec2> sumsAndLimits(_avatar->shapes.size(), {0, 1});
    for (std::size_t i = 0; i < _links.size(); ++i) {
        glm::dvec2& ofShape = sumsAndLimits[_links[i].shape - _avatar->shapes.data()];
        ofShape = {ofShape.x + values[i], std::max(ofShape.y, std::abs(_links[i].weight))};
    }
    std::vector<float> result = previewWeights({});
    for (std::size_t i = 0; i < sumsAndLimits.size(); ++i) {
        const AvatarShape& shape = _avatar->shapes[i];
        const double value = shownValue(shape, std::clamp(sumsAndLimits[i].x, -sumsAndLimits[i].y, sumsAndLimits[i].y));
        for (const AvatarShape::Pull& pull : shape.pulls)
            result[pull.target] += static_cast<float>(value * pull.weight);
    }
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = std::clamp(result[i], _travels[i].least, _travels[i].most);
    return result;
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
