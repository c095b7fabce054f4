#include "core/face/avatar/gltf_accessors.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstring>

namespace durative {
namespace {

/// Calls `use` with a zero of the type that glTF's code stands for.
template <class Use>
void withComponentType(int code, const Use& use) {
    switch (code) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return use(std::int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return use(std::uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return use(std::int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return use(std::uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return use(std::uint32_t{});
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return use(float{});
    default:
        refuseAvatar("it has numbers of the unknown type {}", code);
    }
}

struct ElementRun {
    int view = -1;
    std::size_t offset = 0;
    std::size_t count = 0;
    int componentType = 0;
    std::size_t components = 1;
    bool normalized = false;
};

template <class Number, class Stored>
Number converted(Stored stored, bool normalized) {
    if constexpr (std::is_integral_v<Number>) {
        if constexpr (std::is_unsigned_v<Stored>)
            return stored;
        else
            refuseAvatar("its indices are not unsigned whole numbers");
    } else if constexpr (std::is_integral_v<Stored>) {
        const auto number = static_cast<float>(stored);
        return normalized ? std::max(number / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F) : number;
    } else {
        if (!(std::abs(stored) <= avatarLimits::magnitude))
            refuseAvatar("its data holds the number {}, which is out of range", stored);
        return stored;
    }
}

/// Writes each element from `placeOf(its number)` on. The count must be within `avatarLimits::valuesRead`.
template <class Number, class PlaceOf>
void readElements(const GltfFile& file, const ElementRun& run, int accessor, const PlaceOf& placeOf) {
    const std::string_view view = itemAt(file.views, run.view, "buffer view");
    withComponentType(run.componentType, [&](auto stored) {
        const std::size_t size = sizeof stored * run.components;
        const std::size_t stride = std::max(file.model.bufferViews[run.view].byteStride, size);
        const std::string_view bytes = bytesAt(view, run.offset, run.count ? (run.count - 1) * stride + size : 0,
                                               fmt::format("accessor {}", accessor));
        for (std::size_t i = 0; i < run.count; ++i) {
            Number* const place = placeOf(i);
            for (std::size_t component = 0; component < run.components; ++component) {
                std::memcpy(&stored, bytes.data() + i * stride + component * sizeof stored, sizeof stored);
                place[component] = converted<Number>(stored, run.normalized);
            }
        }
    });
}

} // namespace

template <class Number>
std::vector<Number> Accessors::read(int index, int least, int width) {
    const tinygltf::Accessor& accessor = itemAt(_file.model.accessors, index, "accessor");
    const int components = tinygltf::GetNumComponentsInType(accessor.type);
    if (components < least || components > width)
        refuseAvatar("accessor {} has {} numbers an element, which does not suit its use", index, components);
    spend(accessor.count);

    std::vector<Number> numbers(accessor.count * width, 1);
    const auto placeOf = [&numbers, width](std::size_t element) { return &numbers[element * width]; };
    ElementRun run{accessor.bufferView,
                   accessor.byteOffset,
                   accessor.count,
                   accessor.componentType,
                   static_cast<std::size_t>(components),
                   accessor.normalized};
    if (accessor.bufferView != -1)
        readElements<Number>(_file, run, index, placeOf);
    else
        for (std::size_t i = 0; i < accessor.count; ++i)
            std::fill_n(placeOf(i), components, 0);

    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        if (sparse.count < 0 || std::cmp_greater(sparse.count, accessor.count))
            refuseAvatar("accessor {} has {} sparse values for {} elements", index, sparse.count, accessor.count);
        std::vector<std::uint32_t> places(sparse.count);
        readElements<std::uint32_t>(_file,
                                    {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                                     places.size(), sparse.indices.componentType},
                                    index, [&places](std::size_t i) { return &places[i]; });
        if (!places.empty() && std::ranges::max(places) >= accessor.count)
            refuseAvatar("a sparse index of accessor {} is past its last element", index);
        run.view = sparse.values.bufferView;
        run.offset = sparse.values.byteOffset;
        run.count = places.size();
        readElements<Number>(_file, run, index, [&](std::size_t i) { return placeOf(places[i]); });
    }
    return numbers;
}

std::size_t Accessors::count(int accessor) const {
    return itemAt(_file.model.accessors, accessor, "accessor").count;
}

std::vector<glm::vec4> Accessors::vectors(int accessor, std::size_t expected, int least) {
    if (count(accessor) != expected)
        refuseAvatar("accessor {} has {} elements for {} vertices", accessor, count(accessor), expected);
    const std::vector<float> numbers = read<float>(accessor, least, 4);
    std::vector<glm::vec4> result(expected);
    for (std::size_t i = 0; i < expected; ++i)
        result[i] = glm::make_vec4(&numbers[4 * i]);
    return result;
}

std::vector<glm::mat4> Accessors::matrices(int accessor) {
    limitAvatar(count(accessor), avatarLimits::listItems, "joints");
    const std::vector<float> numbers = read<float>(accessor, 16, 16);
    std::vector<glm::mat4> result;
    for (std::size_t i = 0; i < numbers.size(); i += 16)
        result.push_back(glm::make_mat4(&numbers[i]));
    return result;
}

std::vector<std::uint32_t> Accessors::indices(int accessor) {
    limitAvatar(count(accessor) / 3, avatarLimits::triangles, "triangles");
    return read<std::uint32_t>(accessor, 1, 1);
}

void Accessors::spend(std::size_t values) {
    limitAvatar(_spent += values, avatarLimits::valuesRead, "values to read");
}

} // namespace durative
