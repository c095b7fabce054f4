#include "core/face/head/packed_head.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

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

Surface inTone(const TonedSurface& surface, double tone) {
    const double place = (tone > 0 ? std::min(tone, 1.0) : 0) * static_cast<double>(surface.colors.size() - 1);
    const std::size_t lighter = std::min(static_cast<std::size_t>(place), surface.colors.size() - 2);
    // Square roots are close to what the eye sees, so equal steps of tone look equal.
    const glm::vec3 root = glm::mix(glm::sqrt(surface.colors[lighter]), glm::sqrt(surface.colors[lighter + 1]),
                                    static_cast<float>(place - static_cast<double>(lighter)));
    return {.color = root * root, .roughness = surface.roughness, .emission = surface.emission, .skin = surface.skin};
}

} // namespace

std::string packHead(const TonedHead& head) {
    std::string bytes;
    packList(bytes, head.vertices);
    packList(bytes, head.surfaces);
    packList(bytes, head.indices);
    for (const MorphTarget& target : head.targets) {
        packList(bytes, target.name);
        packList(bytes, target.deltas);
    }
    return bytes;
}

Mesh unpackHead(std::string_view bytes, double skinTone) {
    Mesh mesh;
    std::vector<TonedSurface> surfaces;
    unpackList(bytes, mesh.vertices);
    unpackList(bytes, surfaces);
    unpackList(bytes, mesh.indices);
    while (!bytes.empty()) {
        MorphTarget& target = mesh.targets.emplace_back();
        unpackList(bytes, target.name);
        unpackList(bytes, target.deltas);
    }
    mesh.surfaces.reserve(surfaces.size());
    for (const TonedSurface& surface : surfaces)
        mesh.surfaces.push_back(inTone(surface, skinTone));
    return mesh;
}

} // namespace durative
