#include "core/face/avatar/gltf_materials.h"

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

float unitFactor(const std::vector<double>& factors, std::size_t place, float fallback) {
    return place < factors.size() ? static_cast<float>(std::clamp(factors[place], 0.0, 1.0)) : fallback;
}

Material::Wrap wrapOf(int code) {
    return code == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Material::Wrap::Clamp
           : code == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Material::Wrap::Mirror
                                                           : Material::Wrap::Repeat;
}

/// By KHR_texture_transform: scaled, then turned anticlockwise, then offset.
glm::mat3x2 uvTransformOf(GltfValue transform) {
    const std::vector<double> offset = transform["offset"].numbers({0, 0});
    const std::vector<double> scale = transform["scale"].numbers({1, 1});
    const double angle = transform["rotation"].number(0);
    return {glm::vec2(scale[0] * std::cos(angle), -scale[0] * std::sin(angle)),
            glm::vec2(scale[1] * std::sin(angle), scale[1] * std::cos(angle)), glm::vec2(offset[0], offset[1])};
}

class FinishReader {
public:
    FinishReader(const GltfFile& file, Avatar& avatar) : _file(file), _avatar(avatar), _bytes(file.bytesRead) {}

    Finish read(const tinygltf::Material& source, GltfValue vrm0) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        const GltfValue glossy(source.extensions, "KHR_materials_pbrSpecularGlossiness");
        const GltfValue toon(source.extensions, "VRMC_materials_mtoon");
        const std::vector<double> tint = glossy["diffuseFactor"].numbers(pbr.baseColorFactor);
        Finish finish;
        finish.surface.color = {unitFactor(tint, 0, 1), unitFactor(tint, 1, 1), unitFactor(tint, 2, 1)};
        finish.surface.roughness = static_cast<float>(std::clamp(pbr.roughnessFactor, 0.1, 1.0));
        finish.surface.skin = source.name == "skin" ? 1 : 0;
        if (source.emissiveTexture.index == -1) // without its texture, all would glow
            for (std::size_t channel = 0; channel < 3; ++channel)
                finish.surface.emission += unitFactor(source.emissiveFactor, channel, 0) / 3;
        finish.opacity = unitFactor(tint, 3, 1);
        finish.usesVertexColors = !toon && !vrm0["shader"].text().starts_with("VRM/"); // its shaders ignore them

        Material& material = finish.material;
        material.doubleSided = source.doubleSided;
        material.unlit = source.extensions.contains("KHR_materials_unlit") || toon;
        if (source.alphaMode == "MASK") {
            material.alpha = Material::Alpha::Mask;
            material.cutoff = boundedFloat(source.alphaCutoff);
        } else if (source.alphaMode == "BLEND") {
            material.alpha = Material::Alpha::Blend;
            material.layer = static_cast<int>(vrm0["renderQueue"].number(toon["renderQueueOffsetNumber"].number(0)));
        }

        const tinygltf::TextureInfo& base = pbr.baseColorTexture;
        const GltfValue transform(base.extensions, "KHR_texture_transform");
        finish.uvSet = transform["texCoord"] ? transform["texCoord"].index() : base.texCoord;
        finish.uvTransform = uvTransformOf(transform);
        if (const int texture = base.index != -1 ? base.index : glossy["diffuseTexture"]["index"].index();
            texture != -1)
            readTexture(itemAt(_file.model.textures, texture, "texture"), material);
        return finish;
    }

private:
    void readTexture(const tinygltf::Texture& texture, Material& material) {
        int source = texture.source;
        for (const char* extension : {"EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu"})
            if (source == -1)
                source = GltfValue(texture.extensions, extension)["source"].index();
        if (source == -1)
            return;
        if (!_imagePlaces.contains(source))
            _imagePlaces[source] = addImage(itemAt(_file.images, source, "image"));
        material.image = _imagePlaces[source];
        if (texture.sampler != -1) {
            const tinygltf::Sampler& sampler = itemAt(_file.model.samplers, texture.sampler, "sampler");
            material.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
            material.pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
    }

    std::optional<std::size_t> addImage(const GltfFile::Image& image) {
        Fetched data = image.view != -1 ? Fetched{std::string(itemAt(_file.views, image.view, "buffer view"))}
                                        : fetchGltfUri(image.uri, _file.folder);
        limitAvatarBytes(_imageBytes += data.bytes.size());
        if (image.view == -1 && !image.uri.starts_with("data:"))
            limitAvatarBytes(_bytes += data.bytes.size());
        if (data.bytes.starts_with("\xABKTX"))
            data.problem = "it is KTX2, and only PNG, JPEG and WebP are read";
        if (!data.problem.empty()) {
            _avatar.warnings.push_back(fmt::format("The texture \"{}\" is left out: {}.", image.name, data.problem));
            return std::nullopt;
        }
        _avatar.images.push_back({image.name, std::move(data.bytes)});
        return _avatar.images.size() - 1;
    }

    const GltfFile& _file;
    Avatar& _avatar;
    std::size_t _bytes;
    /// Counted apart too, since many images may name one buffer view.
    std::size_t _imageBytes = 0;
    std::map<int, std::optional<std::size_t>> _imagePlaces;
};

} // namespace

std::vector<Finish> readFinishes(const GltfFile& file, Avatar& avatar) {
    limitAvatar(file.model.materials.size(), avatarLimits::materials, "materials");
    std::vector<GltfValue> vrm0 = GltfValue(file.model.extensions, "VRM")["materialProperties"].items();
    vrm0.resize(file.model.materials.size(), GltfValue());
    FinishReader reader(file, avatar);
    std::vector<Finish> finishes;
    for (std::size_t i = 0; i < vrm0.size(); ++i)
        finishes.push_back(reader.read(file.model.materials[i], vrm0[i]));
    return finishes;
}

} // namespace durative
