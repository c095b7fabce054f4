#include "core/face/avatar/normals.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace durative {

SmoothNormals::SmoothNormals(std::span<const Vertex> vertices, std::span<const std::uint32_t> triangles)
    : _vertices(vertices), _triangles(triangles), _atRest(after(std::vector(vertices.size(), glm::vec3(0)))) {}

std::vector<glm::vec3> SmoothNormals::changesFor(std::span<const glm::vec3> moves) const {
    std::vector<glm::vec3> changes = after(moves);
    for (std::size_t i = 0; i < changes.size(); ++i)
        changes[i] -= _atRest[i];
    return changes;
}

std::vector<glm::vec3> SmoothNormals::after(std::span<const glm::vec3> moves) const {
    std::vector normals(_vertices.size(), glm::vec3(0));
    const auto corner = [&](std::size_t i) { return _vertices[_triangles[i]].position + moves[_triangles[i]]; };
    for (std::size_t i = 0; i < _triangles.size(); i += 3) {
        const glm::vec3 area = glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i));
        for (const std::uint32_t vertex : _triangles.subspan(i, 3))
            normals[vertex] += area;
    }
    for (glm::vec3& normal : normals) {
        const float length = glm::length(normal);
        normal = std::isnormal(length) ? normal / length : glm::vec3(0, 0, 1);
    }
    return normals;
}

} // namespace durative
