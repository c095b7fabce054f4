#include "core/face/avatar/gltf_file.h"

#include "core/face/avatar/draco.h"
#include "core/face/avatar/gltf_json.h"
#include "core/face/avatar/meshopt.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace durative {
namespace {

using nlohmann::json;

void requireKnownFeatures(const json& root) {
    const std::string version = jsonText(jsonMember(root, "asset"), "version");
    if (version.empty())
        refuseAvatar("it is not a glTF file, for it has no asset version");
    if (!version.starts_with("2."))
        refuseAvatar("it is glTF version {}, and only 2 is read", version.substr(0, 20));
    // Those of materials, textures and lights change only the look, so the face is shown without them.
    constexpr std::array tolerated{meshoptExtensions[0],  meshoptExtensions[1],    dracoExtension,
                                   "KHR_node_visibility", "KHR_mesh_quantization", "VRM",
                                   "KHR_materials_",      "KHR_texture_",          "EXT_texture_",
                                   "KHR_lights_"};
    for (const json& required : jsonMember(root, "extensionsRequired")) {
        const std::string name = required.is_string() ? required.get<std::string>() : required.dump();
        if (std::ranges::none_of(tolerated, [&name](const char* known) { return name.starts_with(known); }))
            refuseAvatar("it needs the extension {}; export it again without that", name.substr(0, 100));
    }
}

/// They have no data until Draco's is unpacked, which tinygltf takes for an error.
void dropDracoIndices(json& root) {
    if (!jsonMember(root, "meshes").is_array())
        return;
    for (json& mesh : root["meshes"])
        if (jsonMember(mesh, "primitives").is_array())
            for (json& primitive : mesh["primitives"])
                if (jsonMember(primitive, "extensions").contains(dracoExtension))
                    primitive.erase("indices");
}

/// tinygltf gets no buffers or images: it would look for files anywhere, and it rejects meshopt's empty buffer.
tinygltf::Model parseGltfModel(json& root) {
    json kept{{"asset", {{"version", "2.0"}}}};
    for (const char* list : {"accessors", "bufferViews", "materials", "meshes", "nodes", "samplers", "scenes", "skins",
                             "textures", "scene"}) {
        limitAvatar(root[list].size(), avatarLimits::listItems, list);
        if (!root[list].is_null())
            kept[list] = std::move(root[list]);
    }
    for (const char* name : {"VRM", "VRMC_vrm"})
        if (const json& extension = jsonMember(root["extensions"], name); extension.is_object())
            kept["extensions"][name] = extension;

    dropDracoIndices(kept);

    const std::string text = kept.dump();
    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), ""))
        refuseAvatar("it is not valid glTF: {}", error.substr(0, error.find('\n')));
    return model;
}

std::vector<std::string_view> fetchBuffers(GltfFile& file, const json& buffers, std::string_view binary) {
    limitAvatar(buffers.size(), avatarLimits::listItems, "buffers");
    std::vector<std::string_view> fetched;
    for (const json& buffer : buffers) {
        const std::string uri = jsonText(buffer, "uri");
        const auto isFallbackOf = [&buffer](const char* extension) {
            return jsonMember(jsonMember(jsonMember(buffer, "extensions"), extension), "fallback") == true;
        };
        if (std::ranges::any_of(meshoptExtensions, isFallbackOf)) {
            fetched.emplace_back();
        } else if (uri.empty()) {
            fetched.push_back(fetched.empty() ? binary : std::string_view());
        } else {
            Fetched data = fetchGltfUri(uri, file.folder);
            if (!data.problem.empty())
                refuseAvatar("buffer {}: {}", fetched.size(), data.problem);
            limitAvatarBytes(file.bytesRead += uri.starts_with("data:") ? 0 : data.bytes.size());
            fetched.emplace_back(file.storage->emplace_back(std::move(data.bytes)));
        }
    }
    return fetched;
}

void unpackViews(GltfFile& file, const std::vector<std::string_view>& buffers, const Progress& progress) {
    std::size_t unpacked = 0;
    for (const tinygltf::BufferView& view : file.model.bufferViews) {
        if (progress)
            progress(static_cast<double>(file.views.size()) / file.model.bufferViews.size());
        const GltfValue newer(view.extensions, meshoptExtensions[1]);
        if (const GltfValue packing = newer ? newer : GltfValue(view.extensions, meshoptExtensions[0]); packing) {
            file.views.emplace_back(file.storage->emplace_back(unpackMeshopt(packing, buffers, unpacked)));
            unpacked += file.views.back().size();
        } else {
            file.views.push_back(bytesAt(itemAt(buffers, view.buffer, "buffer"), view.byteOffset, view.byteLength,
                                         fmt::format("buffer view {}", file.views.size())));
        }
    }
}

std::vector<GltfFile::Image> listImages(const json& images) {
    limitAvatar(images.size(), avatarLimits::images, "images");
    std::vector<GltfFile::Image> listed;
    for (const json& image : images) {
        const std::string name = jsonText(image, "name");
        const json& view = jsonMember(image, "bufferView");
        listed.push_back({name.empty() ? fmt::format("image {}", listed.size()) : name.substr(0, 200),
                          view.is_number_integer() ? view.get<int>() : -1, jsonText(image, "uri")});
    }
    return listed;
}

} // namespace

GltfFile openGltf(std::string_view bytes, const std::filesystem::path& folder, const Progress& progress) {
    limitAvatarBytes(bytes.size());
    const GltfChunks chunks = splitGltf(bytes);
    json root = parseGltfJson(chunks.json);
    requireKnownFeatures(root);
    GltfFile file{.images = listImages(root["images"]), .folder = folder, .bytesRead = bytes.size()};
    file.model = parseGltfModel(root);
    unpackViews(file, fetchBuffers(file, root["buffers"], chunks.binary), partOf(progress, 0, 0.5));
    unpackDraco(file, partOf(progress, 0.5, 1));
    return file;
}

} // namespace durative
