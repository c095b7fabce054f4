#pragma once

#include "core/face/avatar/avatar_file.h"

#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

namespace durative::test {

/// A glTF to be edited by a test. It starts as one triangle, on node 0.
struct GltfSketch {
    using Json = nlohmann::json;
    enum Component { Byte = 5120, UnsignedByte, Short, UnsignedShort, Float = 5126 };

    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    std::string binary;

    GltfSketch() {
        primitive()["attributes"]["POSITION"] = vectors({0, 0, 0, 1, 0, 0, 0, 1, 0});
        primitive()["indices"] = accessor<std::uint16_t>({0, 1, 2}, UnsignedShort, "SCALAR", 3);
    }

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }

    int add(const char* list, const Json& item) {
        json[list].push_back(item);
        return static_cast<int>(json[list].size()) - 1;
    }

    template <class Number>
    int view(const std::vector<Number>& numbers) {
        const std::size_t offset = binary.size();
        const std::size_t length = numbers.size() * sizeof(Number);
        binary.append(reinterpret_cast<const char*>(numbers.data()), length).append(-length % 4, '\0');
        json["buffers"][0]["byteLength"] = binary.size();
        return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", length}});
    }

    template <class Number>
    int accessor(const std::vector<Number>& numbers, int component, const char* type, std::size_t count) {
        return add("accessors",
                   {{"bufferView", view(numbers)}, {"componentType", component}, {"type", type}, {"count", count}});
    }

    int vectors(const std::vector<float>& xyz) { return accessor(xyz, Float, "VEC3", xyz.size() / 3); }

    int zeros() { return add("accessors", {{"componentType", Float}, {"type", "VEC3"}, {"count", 3}}); }

    /// Lifts the third vertex by 1 along Z.
    int sparseLift() {
        const int index = zeros();
        const int places = view<std::uint8_t>({2});
        const int values = view<float>({0, 0, 1});
        json["accessors"][index]["sparse"] = {{"count", 1},
                                              {"indices", {{"bufferView", places}, {"componentType", UnsignedByte}}},
                                              {"values", {{"bufferView", values}}}};
        return index;
    }

    void addTargets(const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            const int lift = sparseLift();
            primitive()["targets"].push_back({{"POSITION", lift}});
            json["meshes"][0]["extras"]["targetNames"].push_back(name);
        }
    }

    /// Gives the triangle a material with a texture of these bytes.
    void addTexture(const std::string& bytes) {
        const int image = add("images", {{"bufferView", view(std::vector(bytes.begin(), bytes.end()))}});
        const int texture = add("textures", {{"source", image}});
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = texture;
        primitive()["material"] = 0;
    }

    /// Skins the first two vertices to node 1, and the third to its child, which is called Head and stands 2 higher.
    void addSkin() {
        json["nodes"].push_back({{"name", "Hips"}, {"children", {2}}});
        json["nodes"].push_back({{"name", "mixamorig:Head"}, {"translation", {0, 2, 0}}});
        json["nodes"][0]["skin"] = 0;
        const int inverses = accessor<float>(
            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -0.75F, 0, 1},
            Float, "MAT4", 2);
        add("skins", {{"joints", {1, 2}}, {"inverseBindMatrices", inverses}});
        const int joints = accessor<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, UnsignedByte, "VEC4", 3);
        const int weights = accessor<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, Float, "VEC4", 3);
        primitive()["attributes"].update({{"JOINTS_0", joints}, {"WEIGHTS_0", weights}});
    }

    /// Moves the positions to a meshopt view, with a fallback buffer that has no data.
    void packPositions() {
        std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), binary.data(), 3, 12));
        const int place = view(packed);
        Json packing = json["bufferViews"][place];
        packing.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
        json["bufferViews"][0] = {
            {"buffer", 1}, {"byteLength", 36}, {"extensions", {{"EXT_meshopt_compression", packing}}}};
        json["buffers"][1] = {{"byteLength", 36}, {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}};
        json["extensionsRequired"].push_back("EXT_meshopt_compression");
    }

    [[nodiscard]] std::string glb() const {
        const auto word = [](std::size_t number) { return std::string(reinterpret_cast<const char*>(&number), 4); };
        std::string text = json.dump();
        text.append(-text.size() % 4, ' ');
        const std::string chunks = word(text.size()) + "JSON" + text + word(binary.size()) + "BIN" + '\0' + binary;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

    [[nodiscard]] Avatar read() const { return readAvatar(glb()); }
};

} // namespace durative::test
