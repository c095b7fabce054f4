#include "core/face/avatar/avatar_source.h"

#include "core/face/avatar/vrm.h"
#include "core/face/rig/framing.h"

#include <glm/gtc/quaternion.hpp>

namespace durative {
namespace {

/// Turns the eyes' bones as targets, so that gaze blends like the rest of the face.
void addEyeBoneShapes(AvatarSource& source, const GazeRanges& ranges) {
    using Degrees = std::array<glm::vec3, 2>;
    const std::array<std::pair<std::string, Degrees>, 4> looks{
        {{"left", {{{0, ranges.outwards, 0}, {0, ranges.inwards, 0}}}},
         {"right", {{{0, -ranges.inwards, 0}, {0, -ranges.outwards, 0}}}},
         {"up", {{{-ranges.up, 0, 0}, {-ranges.up, 0, 0}}}},
         {"down", {{{ranges.down, 0, 0}, {ranges.down, 0, 0}}}}}};
    Avatar& avatar = source.avatar;
    for (const auto& [direction, degrees] : looks) {
        const std::string name = "eye bones " + direction;
        if (source.eyes.empty() || findNamed(avatar.shapes, name) || degrees[0] + degrees[1] == glm::vec3(0))
            continue;
        const EyeTurn look{avatar.mesh.targets.size(), {glm::radians(degrees[0]), glm::radians(degrees[1])}};
        source.eyeTurns.push_back(look);
        avatar.shapes.push_back({name, "look" + direction, AvatarShape::Kind::EyeBones, {{look.target}}});
        avatar.restWeights.push_back(0);
        MorphTarget& target = avatar.mesh.targets.emplace_back();
        for (const auto& [vertex, eye, share] : source.eyes) {
            const glm::quat turn(look.angles.at(eye));
            const Vertex& rest = avatar.mesh.vertices[vertex];
            const glm::vec3 arm = rest.position - glm::vec3(source.tree.nodes[source.tree.eyeNodes.at(eye)].world[3]);
            target.deltas.push_back({vertex, {share * (turn * arm - arm), share * (turn * rest.normal - rest.normal)}});
        }
    }
}

} // namespace

AvatarSource readAvatarSource(const GltfFile& file, const Progress& progress) {
    const NodeTree tree = readNodeTree(file.model);
    AvatarSource source{readGeometry(file, tree, progress), tree};
    addVrmExpressions(source.avatar, file.model, source.targetsOfNodes);
    addTargetShapes(source.avatar);
    addEyeBoneShapes(source, gazeRangesOf(file.model));
    frameHead(source.avatar);
    measureChest(source.avatar.mesh);
    return source;
}

} // namespace durative
