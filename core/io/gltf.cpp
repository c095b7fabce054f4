#include "core/io/gltf.h"

#include <tiny_gltf.h>

#include <cstring>
#include <stdexcept>

namespace durative {
namespace {

void requireOfGltf(bool condition, const std::string& problem) {
    if (!condition)
        throw std::runtime_error("cannot use this glTF file: " + problem);
}

template <class Item>
const Item& itemAt(const std::vector<Item>& items, int index) {
    requireOfGltf(index >= 0 && static_cast<std::size_t>(index) < items.size(), "it refers to something that it lacks");
    return items[index];
}

/// Copies `count` elements of `size` bytes out of a buffer view, each into the start of an `Element`.
template <class Element>
std::vector<Element> readView(const tinygltf::Model& model, int index, std::size_t offset, std::size_t count,
                              std::size_t size) {
    const tinygltf::BufferView& view = itemAt(model.bufferViews, index);
    const std::vector<unsigned char>& data = itemAt(model.buffers, view.buffer).data;
    const std::size_t stride = view.byteStride ? view.byteStride : size;
    requireOfGltf(view.byteOffset <= data.size() && view.byteLength <= data.size() - view.byteOffset &&
                      offset <= view.byteLength && count > 0 && count <= view.byteLength &&
                      (count - 1) * stride + size <= view.byteLength - offset,
                  "data lies outside its buffer");
    std::vector<Element> elements(count, Element(0));
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(&elements[i], &data[view.byteOffset + offset + i * stride], size); // glTF is little-endian
    return elements;
}

std::vector<std::uint32_t> readIndices(const tinygltf::Model& model, int view, std::size_t offset, std::size_t count,
                                       int componentType, std::size_t limit) {
    const int size = tinygltf::GetComponentSizeInBytes(componentType);
    requireOfGltf(size > 0 && size <= 4, "indices have an unknown type");
    auto indices = readView<std::uint32_t>(model, view, offset, count, size);
    requireOfGltf(*std::ranges::max_element(indices) < limit, "an index is past the last vertex");
    return indices;
}

/// An attribute that is absent is `fallback` throughout.
std::vector<glm::vec3> readVectors(const tinygltf::Model& model, const std::map<std::string, int>& attributes,
                                   const std::string& name, std::size_t count, glm::vec3 fallback) {
    const auto found = attributes.find(name);
    std::vector<glm::vec3> vectors(count, found == attributes.end() ? fallback : glm::vec3(0));
    if (found == attributes.end())
        return vectors;
    const tinygltf::Accessor& accessor = itemAt(model.accessors, found->second);
    requireOfGltf(accessor.type == TINYGLTF_TYPE_VEC3 && accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT &&
                      accessor.count == count,
                  name + " is not three floats a vertex");
    if (accessor.bufferView >= 0)
        vectors = readView<glm::vec3>(model, accessor.bufferView, accessor.byteOffset, count, sizeof(glm::vec3));
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto places = readIndices(model, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count,
                                        sparse.indices.componentType, count);
        const auto values = readView<glm::vec3>(model, sparse.values.bufferView, sparse.values.byteOffset, sparse.count,
                                                sizeof(glm::vec3));
        for (std::size_t i = 0; i < places.size(); ++i)
            vectors[places[i]] = values[i];
    }
    return vectors;
}

void appendPrimitive(Mesh& mesh, const tinygltf::Model& model, const tinygltf::Primitive& primitive) {
    constexpr std::size_t mostVertices = 1 << 22;
    requireOfGltf(primitive.mode == TINYGLTF_MODE_TRIANGLES && primitive.indices >= 0 &&
                      primitive.attributes.contains("POSITION"),
                  "a primitive is not indexed triangles");
    const std::size_t count = itemAt(model.accessors, primitive.attributes.at("POSITION")).count;
    requireOfGltf(count <= mostVertices, "a primitive has too many vertices");
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());

    const tinygltf::Material material =
        primitive.material < 0 ? tinygltf::Material() : itemAt(model.materials, primitive.material);
    const auto& tint = material.pbrMetallicRoughness.baseColorFactor;
    const auto positions = readVectors(model, primitive.attributes, "POSITION", count, {});
    const auto normals = readVectors(model, primitive.attributes, "NORMAL", count, {0, 0, 1});
    const auto colors = readVectors(model, primitive.attributes, "COLOR_0", count, {1, 1, 1});
    for (std::size_t i = 0; i < count; ++i) {
        mesh.vertices.push_back({positions[i], normals[i]});
        mesh.surfaces.push_back({colors[i] * glm::vec3(tint.at(0), tint.at(1), tint.at(2)),
                                 static_cast<float>(material.pbrMetallicRoughness.roughnessFactor),
                                 material.emissiveFactor.empty() ? 0 : static_cast<float>(material.emissiveFactor[0]),
                                 material.name == "skin" ? 1.0F : 0.0F});
    }

    const tinygltf::Accessor& indices = itemAt(model.accessors, primitive.indices);
    for (const std::uint32_t index :
         readIndices(model, indices.bufferView, indices.byteOffset, indices.count, indices.componentType, count))
        mesh.indices.push_back(first + index);

    for (std::size_t target = 0; target < std::min(primitive.targets.size(), mesh.targets.size()); ++target) {
        const auto moves = readVectors(model, primitive.targets[target], "POSITION", count, {});
        const auto turns = readVectors(model, primitive.targets[target], "NORMAL", count, {});
        for (std::uint32_t i = 0; i < count; ++i)
            if (moves[i] != glm::vec3(0) || turns[i] != glm::vec3(0))
                mesh.targets[target].deltas.push_back({first + i, {moves[i], turns[i]}});
    }
}

} // namespace

Mesh readGlb(std::string_view bytes) {
    tinygltf::TinyGLTF loader;
    tinygltf::Model model;
    std::string error;
    std::string warning;
    const bool loaded =
        loader.LoadBinaryFromMemory(&model, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                    static_cast<unsigned int>(bytes.size()));
    requireOfGltf(loaded, error);
    const tinygltf::Mesh& source = itemAt(model.meshes, 0);

    Mesh mesh;
    if (source.extras.Has("targetNames")) {
        const tinygltf::Value& names = source.extras.Get("targetNames");
        for (std::size_t i = 0; i < names.ArrayLen(); ++i)
            mesh.targets.push_back({.name = names.Get(static_cast<int>(i)).Get<std::string>()});
    }
    for (const tinygltf::Primitive& primitive : source.primitives)
        appendPrimitive(mesh, model, primitive);
    return mesh;
}

} // namespace durative
