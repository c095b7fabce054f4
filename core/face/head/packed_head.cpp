#include "core/face/head/packed_head.h"

#include <glm/common.hpp>

#include <algorithm>

namespace durative {
namespace {

template <class Items>
void packList(std::string& bytes, const Items& items) {
    const std::size_t count = items.size();
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    bytes.append(reinterpret_cast<const char*>(items.data()), count * sizeof(typename Items::value_type));
}

template <class Items>
void unpackList(std::string_view& bytes, Items& items) {
    const auto take = [&bytes](void* into, std::size_t size) {
        bytes.remove_prefix(bytes.copy(static_cast<char*>(into), size));
    };
    std::size_t count = 0;
    take(&count, sizeof count);
    items.resize(count);
    take(items.data(), count * sizeof(typename Items::value_type));
}

/// Targets are most of a head, so they are kept in steps of a micrometre, and of a 4000th of a normal.
struct PackedDelta {
    static constexpr float metres = 1e-6F;
    static constexpr float turn = 1 / 4000.0F;

    std::uint16_t vertex = 0;
    glm::vec<3, std::int16_t> position;
    glm::vec<3, std::int16_t> normal;
};

} // namespace

std::string packHead(const TonedHead& head) {
    const Mesh& mesh = head.mesh;
    std::string bytes;
    packList(bytes, mesh.vertices);
    packList(bytes, mesh.attachments);
    packList(bytes, head.surfaces);
    packList(bytes, std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()));
    std::vector<glm::vec3> joints;
    for (const std::optional<glm::vec3>& joint : mesh.skeleton.joints)
        joints.push_back(joint.value());
    packList(bytes, joints);
    for (const MorphTarget& target : mesh.targets) {
        std::vector<PackedDelta> deltas;
        for (const auto& [vertex, change] : target.deltas)
            deltas.push_back({static_cast<std::uint16_t>(vertex), glm::round(change.position / PackedDelta::metres),
                              glm::round(change.normal / PackedDelta::turn)});
        packList(bytes, target.name);
        packList(bytes, deltas);
    }
    return bytes;
}

TonedHead unpackHead(std::string_view bytes) {
    TonedHead head;
    Mesh& mesh = head.mesh;
    std::vector<std::uint16_t> indices;
    std::vector<glm::vec3> joints;
    unpackList(bytes, mesh.vertices);
    unpackList(bytes, mesh.attachments);
    unpackList(bytes, head.surfaces);
    unpackList(bytes, indices);
    unpackList(bytes, joints);
    mesh.indices.assign(indices.begin(), indices.end());
    std::ranges::copy(joints, mesh.skeleton.joints.begin());
    for (std::vector<PackedDelta> deltas; !bytes.empty();) {
        MorphTarget& target = mesh.targets.emplace_back();
        unpackList(bytes, target.name);
        unpackList(bytes, deltas);
        for (const auto& [vertex, position, normal] : deltas)
            target.deltas.push_back(
                {vertex, {glm::vec3(position) * PackedDelta::metres, glm::vec3(normal) * PackedDelta::turn}});
    }
    return head;
}

} // namespace durative
