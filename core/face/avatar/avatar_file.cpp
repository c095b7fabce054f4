#include "core/face/avatar/avatar_file.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/face/avatar/gltf_geometry.h"
#include "core/face/avatar/vrm.h"
#include "core/face/rig/framing.h"

#include <glm/gtc/quaternion.hpp>

namespace durative {
namespace {

/// Turns the eyes' bones as targets, so that gaze blends like the rest of the face.
void addEyeBoneShapes(Avatar& avatar, const std::vector<EyeVertex>& eyes, float radians) {
    if (eyes.empty())
        return;
    const std::array<std::pair<std::string, glm::vec3>, 4> axes{
        {{"left", {0, 1, 0}}, {"right", {0, -1, 0}}, {"up", {-0.7F, 0, 0}}, {"down", {0.7F, 0, 0}}}};
    for (const auto& [direction, axis] : axes) {
        const std::string name = "eye bones " + direction;
        if (findShape(avatar, name))
            continue;
        const glm::quat turn(axis * radians);
        avatar.shapes.push_back(
            {name, "look" + direction, AvatarShape::Kind::EyeBones, {{avatar.mesh.targets.size()}}});
        avatar.restWeights.push_back(0);
        MorphTarget& target = avatar.mesh.targets.emplace_back();
        for (const EyeVertex& eye : eyes) {
            const Vertex& rest = avatar.mesh.vertices[eye.vertex];
            const glm::vec3 arm = rest.position - eye.pivot;
            target.deltas.push_back(
                {eye.vertex, {eye.share * (turn * arm - arm), eye.share * (turn * rest.normal - rest.normal)}});
        }
    }
}

} // namespace

Avatar loadAvatar(const std::filesystem::path& path, const Progress& progress) {
    try {
        std::error_code noSize;
        if (const std::uintmax_t size = std::filesystem::file_size(path, noSize); !noSize)
            limitAvatarBytes(size);
        else if (std::filesystem::exists(path, noSize))
            refuseAvatar("it is not an ordinary file");
        return readAvatar(readFile(path), std::filesystem::absolute(path).parent_path(), progress);
    } catch (const FileError&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw FileError(fmt::format("{}: {}", utf8Of(path), error.what()));
    }
}

Avatar readAvatar(std::string_view bytes, const std::filesystem::path& folder, const Progress& progress) {
    const GltfFile file = openGltf(bytes, folder, partOf(progress, 0, 0.3));
    const Skeleton skeleton = readSkeleton(file.model);
    Geometry geometry = readGeometry(file, skeleton, partOf(progress, 0.3, 1));
    Avatar& avatar = geometry.avatar;
    addVrmExpressions(avatar, file.model, geometry.targetsOfNodes);
    addTargetShapes(avatar);
    addEyeBoneShapes(avatar, geometry.eyes, skeleton.gazeRadians);
    frameHead(avatar, skeleton.headPivot);
    return std::move(avatar);
}

} // namespace durative
