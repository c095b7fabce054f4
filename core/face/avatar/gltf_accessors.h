#pragma once

#include "core/face/avatar/gltf_file.h"

#include <glm/mat4x4.hpp>

namespace durative {

/// Reads accessors of any component type, stride and sparseness, and keeps count of the work against its limit.
class Accessors {
public:
    explicit Accessors(const GltfFile& file) : _file(file) {}

    [[nodiscard]] std::size_t count(int accessor) const;
    /// It must have `expected` elements, of `least` to 4 numbers. Those that it lacks are 1.
    std::vector<glm::vec4> vectors(int accessor, std::size_t expected, int least);
    std::vector<glm::mat4> matrices(int accessor);
    std::vector<std::uint32_t> indices(int accessor);

    /// Counts other work that grows as reading does.
    void spend(std::size_t values);

private:
    /// Each element takes `width` places in the result.
    template <class Number>
    std::vector<Number> read(int index, int least, int width);

    const GltfFile& _file;
    std::size_t _spent = 0;
};

} // namespace durative
