#include "core/face/rig/avatar.h"

#include "core/face/rig/framing.h"
#include "core/face/rig/shape_names.h"

#include <map>
#include <set>

namespace durative {

Avatar avatarOf(Mesh mesh) {
    Avatar avatar{.mesh = std::move(mesh)};
    avatar.extras.resize(avatar.mesh.vertices.size());
    avatar.restWeights.resize(avatar.mesh.targets.size());
    avatar.parts.push_back({.material = {.isFine = true}, .count = avatar.mesh.indices.size()});
    addTargetShapes(avatar);
    measureChest(avatar.mesh);
    return avatar;
}

void addTargetShapes(Avatar& avatar) {
    std::set<std::string> taken;
    for (const AvatarShape& shape : avatar.shapes)
        taken.insert(shape.name);
    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < avatar.mesh.targets.size(); ++i) {
        const MorphTarget& target = avatar.mesh.targets[i];
        if (target.name.empty())
            continue;
        const auto [place, isNew] = places.try_emplace(target.name, avatar.shapes.size());
        if (isNew) {
            std::string name = target.name;
            while (!taken.insert(name).second)
                name += " (target)";
            avatar.shapes.push_back({.name = name, .standardName = standardShapeName(target.name)});
        }
        if (!target.deltas.empty())
            avatar.shapes[place->second].pulls.push_back({i});
    }
}

} // namespace durative
