#include "core/face/avatar/vrm.h"

#include <algorithm>

namespace durative {
namespace {

GltfValue vrm0Of(const tinygltf::Model& model) {
    return model.extensions.contains("VRMC_vrm") ? GltfValue() : GltfValue(model.extensions, "VRM");
}

GltfValue vrm1Of(const tinygltf::Model& model) {
    return {model.extensions, "VRMC_vrm"};
}

std::string presetInVrm1(const std::string& preset) {
    static const std::map<std::string, std::string> renamed{{"joy", "happy"},
                                                            {"sorrow", "sad"},
                                                            {"fun", "relaxed"},
                                                            {"a", "aa"},
                                                            {"i", "ih"},
                                                            {"u", "ou"},
                                                            {"e", "ee"},
                                                            {"o", "oh"},
                                                            {"blink_l", "blinkLeft"},
                                                            {"blink_r", "blinkRight"},
                                                            {"lookup", "lookUp"},
                                                            {"lookdown", "lookDown"},
                                                            {"lookleft", "lookLeft"},
                                                            {"lookright", "lookRight"}};
    return renamed.contains(preset) ? renamed.at(preset) : preset;
}

AvatarShape::Override overrideOf(GltfValue value) {
    return value.text() == "block"   ? AvatarShape::Override::Block
           : value.text() == "blend" ? AvatarShape::Override::Blend
                                     : AvatarShape::Override::None;
}

bool looksByExpressions(const tinygltf::Model& model) {
    return vrm0Of(model)["firstPerson"]["lookAtTypeName"].text() == "BlendShape" ||
           vrm1Of(model)["lookAt"]["type"].text() == "expression";
}

/// Degrees for bones, and a weight for expressions.
float gazeRange(const tinygltf::Model& model, const std::string& range, float fallback) {
    const float old = vrm0Of(model)["firstPerson"]["lookAt" + range]["yRange"].number(fallback);
    return std::max(vrm1Of(model)["lookAt"]["rangeMap" + range]["outputScale"].number(old), 0.0F);
}

void limitLooks(Avatar& avatar, const tinygltf::Model& model) {
    const std::map<std::string, std::string> ranges{{"lookLeft", "HorizontalOuter"},
                                                    {"lookRight", "HorizontalOuter"},
                                                    {"lookUp", "VerticalUp"},
                                                    {"lookDown", "VerticalDown"}};
    for (AvatarShape& shape : avatar.shapes)
        if (const auto range = ranges.find(shape.standardName); range != ranges.end())
            for (AvatarShape::Pull& pull : shape.pulls)
                pull.weight *= std::min(gazeRange(model, range->second, 1), 1.0F);
}

class ExpressionReader {
public:
    ExpressionReader(Avatar& avatar, const tinygltf::Model& model, const std::vector<TargetRange>& targetsOfNodes)
        : _avatar(avatar), _targetsOfNodes(targetsOfNodes) {
        for (std::size_t node = 0; node < model.nodes.size(); ++node)
            if (targetsOfNodes[node].count > 0)
                _nodesOfMeshes[model.nodes[node].mesh].push_back(static_cast<int>(node));
    }

    void addVrm0(GltfValue group) {
        const std::string preset = group["presetName"].text();
        const std::string name = group["name"].text().empty() ? preset : group["name"].text();
        AvatarShape shape{name, preset.empty() || preset == "unknown" ? name : presetInVrm1(preset)};
        bool idleBinds = false;
        for (const GltfValue bind : group["binds"].items()) {
            const std::vector<int>& nodes = _nodesOfMeshes[bind["mesh"].index()];
            idleBinds |= nodes.empty();
            for (const int node : nodes)
                idleBinds |= !addPull(shape, node, bind["index"].index(), bind["weight"].number(100) / 100);
        }
        add(std::move(shape), group, idleBinds, !group["materialValues"].items().empty());
    }

    void addVrm1(const std::string& name, GltfValue expression) {
        AvatarShape shape{.name = name,
                          .standardName = name,
                          .overBlink = overrideOf(expression["overrideBlink"]),
                          .overGaze = overrideOf(expression["overrideLookAt"]),
                          .overMouth = overrideOf(expression["overrideMouth"])};
        bool idleBinds = false;
        for (const GltfValue bind : expression["morphTargetBinds"].items())
            idleBinds |= !addPull(shape, bind["node"].index(), bind["index"].index(), bind["weight"].number(1));
        add(std::move(shape), expression, idleBinds,
            !expression["materialColorBinds"].items().empty() || !expression["textureTransformBinds"].items().empty());
    }

private:
    /// Whether it moves anything.
    bool addPull(AvatarShape& shape, int node, int index, float weight) {
        limitAvatar(++_binds, avatarLimits::listItems, "binds in its expressions");
        if (node < 0 || std::cmp_greater_equal(node, _targetsOfNodes.size()) || index < 0 ||
            std::cmp_greater_equal(index, _targetsOfNodes[node].count))
            return false;
        const std::size_t target = _targetsOfNodes[node].first + index;
        if (_avatar.mesh.targets[target].deltas.empty())
            return false;
        if (weight != 0)
            shape.pulls.push_back({target, weight});
        return true;
    }

    void add(AvatarShape shape, GltfValue source, bool idleBinds, bool changesMaterials) {
        limitAvatar(_avatar.shapes.size() + 1, avatarLimits::expressions, "expressions");
        const std::string given = shape.name.empty() ? "expression" : shape.name;
        shape.name = given;
        for (std::size_t number = _avatar.shapes.size(); findNamed(_avatar.shapes, shape.name); ++number)
            shape.name = fmt::format("{} {}", given, number);
        shape.kind = AvatarShape::Kind::Expression;
        shape.binary = source["isBinary"].isTrue();
        if (idleBinds)
            _avatar.warnings.push_back(fmt::format("The expression \"{}\" has a bind that moves nothing.", shape.name));
        if (changesMaterials)
            _avatar.warnings.push_back(
                fmt::format("The expression \"{}\" changes colours or textures, which is not shown.", shape.name));
        _avatar.shapes.push_back(std::move(shape));
    }

    Avatar& _avatar;
    const std::vector<TargetRange>& _targetsOfNodes;
    std::map<int, std::vector<int>> _nodesOfMeshes;
    std::size_t _binds = 0;
};

} // namespace

bool isVrm0(const tinygltf::Model& model) {
    return static_cast<bool>(vrm0Of(model));
}

int vrmBone(const tinygltf::Model& model, const std::string& name) {
    for (const GltfValue bone : vrm0Of(model)["humanoid"]["humanBones"].items())
        if (bone["bone"].text() == name)
            return bone["node"].index();
    return vrm1Of(model)["humanoid"]["humanBones"][name]["node"].index();
}

GazeRanges gazeRangesOf(const tinygltf::Model& model) {
    if (looksByExpressions(model))
        return {0, 0, 0, 0};
    const GazeRanges usual;
    const auto degrees = [&model](const char* range, float fallback) {
        return std::min(gazeRange(model, range, fallback), 45.0F);
    };
    return {degrees("HorizontalInner", usual.inwards), degrees("HorizontalOuter", usual.outwards),
            degrees("VerticalUp", usual.up), degrees("VerticalDown", usual.down)};
}

void addVrmExpressions(Avatar& avatar, const tinygltf::Model& model, const std::vector<TargetRange>& targetsOfNodes) {
    ExpressionReader reader(avatar, model, targetsOfNodes);
    for (const GltfValue group : vrm0Of(model)["blendShapeMaster"]["blendShapeGroups"].items())
        reader.addVrm0(group);
    for (const char* set : {"preset", "custom"}) {
        const GltfValue expressions = vrm1Of(model)["expressions"][set];
        for (const std::string& name : expressions.keys())
            reader.addVrm1(name.substr(0, 200), expressions[name]);
    }
    if (looksByExpressions(model))
        limitLooks(avatar, model);
}

} // namespace durative
