#include "core/face/mesh.h"

#include "core/face/visemes.h"

#include <algorithm>
#include <charconv>

namespace durative {
namespace {

double weightOfTarget(std::string_view name, const UnitWeights& units) {
    if (!name.starts_with("AU"))
        return 0;
    int number = 0;
    const char* end = name.data() + name.size();
    const std::string_view suffix(std::from_chars(name.data() + 2, end, number).ptr, end);
    if (!actionUnitIndex(number))
        return 0;
    const double left = units[channelOf(number, Side::Left)];
    const double right = units[channelOf(number, Side::Right)];
    return suffix == "_L" ? left : suffix == "_R" ? right : (left + right) / 2;
}

} // namespace

std::vector<float> targetWeights(const Mesh& mesh, const Pose& pose) {
    UnitWeights units = unitsWithSpeech(pose);
    for (const Side side : {Side::Left, Side::Right}) // a raised lid must still close
        units[channelOf(5, side)] *= 1 - units[channelOf(43, side)];
    std::vector<float> weights;
    weights.reserve(mesh.targets.size());
    for (const MorphTarget& target : mesh.targets)
        weights.push_back(static_cast<float>(weightOfTarget(target.name, units)));
    return weights;
}

void blend(const Mesh& mesh, std::span<const float> weights, std::span<Vertex> out) {
    constexpr float invisible = 1e-4F;
    std::ranges::copy(mesh.vertices, out.begin());
    for (std::size_t target = 0; target < weights.size(); ++target) {
        const float weight = weights[target];
        if (weight < invisible)
            continue;
        for (const MorphTarget::Delta& delta : mesh.targets[target].deltas) {
            out[delta.vertex].position += weight * delta.change.position;
            out[delta.vertex].normal += weight * delta.change.normal;
        }
    }
}

} // namespace durative
