#pragma once

#include "core/face/pose/mesh.h"

namespace durative {

/// Normals from triangles, each counting by its area. The vertices and triangles must outlive it.
class SmoothNormals {
public:
    SmoothNormals(std::span<const Vertex> vertices, std::span<const std::uint32_t> triangles);

    [[nodiscard]] const std::vector<glm::vec3>& atRest() const { return _atRest; }
    /// How each normal changes as the vertices move by `moves`.
    [[nodiscard]] std::vector<glm::vec3> changesFor(std::span<const glm::vec3> moves) const;

private:
    [[nodiscard]] std::vector<glm::vec3> after(std::span<const glm::vec3> moves) const;

    std::span<const Vertex> _vertices;
    std::span<const std::uint32_t> _triangles;
    std::vector<glm::vec3> _atRest;
};

} // namespace durative
