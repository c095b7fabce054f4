#include "core/face/avatar/gltf_materials.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

float unitFactor(const std::vector<double>& factors, std::size_t place, float fallback) {
    return place < factors.size() ? static_cast<float>(std::clamp(factors[place], 0.0, 1.0)) : fallback;
}

Texture::Wrap wrapOf(int code) {
    return code == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Texture::Wrap::Clamp
           : code == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Texture::Wrap::Mirror
                                                           : Texture::Wrap::Repeat;
}

/// By KHR_texture_transform: scaled, then turned anticlockwise, then offset.
glm::mat3x2 uvTransformOf(GltfValue transform) {
    const std::vector<double> offset = transform["offset"].numbers({0, 0});
    const std::vector<double> scale = transform["scale"].numbers({1, 1});
    const double angle = transform["rotation"].number(0);
    return {glm::vec2(scale[0] * std::cos(angle), -scale[0] * std::sin(angle)),
            glm::vec2(scale[1] * std::sin(angle), scale[1] * std::cos(angle)), glm::vec2(offset[0], offset[1])};
}

glm::vec3 unitColor(const std::vector<double>& factors) {
    return {unitFactor(factors, 0, 0), unitFactor(factors, 1, 0), unitFactor(factors, 2, 0)};
}

/// Glass lets what is behind it show, as a clear cornea does.
void readOpacity(const tinygltf::Material& source, GltfValue vrm0, Finish& finish) {
    const float passed = std::clamp(
        GltfValue(source.extensions, "KHR_materials_transmission")["transmissionFactor"].number(0), 0.0F, 1.0F);
    Material& material = finish.material;
    if (source.alphaMode == "BLEND" || passed > 0) {
        const GltfValue offset = GltfValue(source.extensions, "VRMC_materials_mtoon")["renderQueueOffsetNumber"];
        material.alpha = Material::Alpha::Blend;
        material.layer = static_cast<int>(vrm0["renderQueue"].number(offset.number(0)));
        finish.opacity *= 1 - passed;
    } else if (source.alphaMode == "MASK") {
        material.alpha = Material::Alpha::Mask;
        material.cutoff = boundedFloat(source.alphaCutoff);
    }
}

/// Takes the coordinates of the first texture that the material has.
template <class Info>
bool takeCoordinates(const Info& info, Finish& finish) {
    const GltfValue transform(info.extensions, "KHR_texture_transform");
    finish.uvSet = transform["texCoord"] ? transform["texCoord"].index() : info.texCoord;
    finish.uvTransform = uvTransformOf(transform);
    return info.index != -1;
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
        finish.opacity = unitFactor(tint, 3, 1);
        const std::string shader = vrm0["shader"].text();
        finish.usesVertexColors = !toon && !shader.starts_with("VRM/"); // its shaders ignore them
        readOpacity(source, vrm0, finish);
        if (!takeCoordinates(pbr.baseColorTexture, finish) && !takeCoordinates(source.emissiveTexture, finish))
            takeCoordinates(source.normalTexture, finish);

        Material& material = finish.material;
        material.doubleSided = source.doubleSided;
        material.colorTexture = textureAt(pbr.baseColorTexture.index != -1 ? pbr.baseColorTexture.index
                                                                           : glossy["diffuseTexture"]["index"].index());
        if (shader == "VRM/MToon")
            material.toon = toonOfVrm0(vrm0, material);
        else if (toon)
            material.toon = toonOfVrm1(toon);
        material.unlit =
            !material.toon && (source.extensions.contains("KHR_materials_unlit") || shader.starts_with("VRM/Unlit"));
        if (material.unlit)
            return finish;
        material.emission =
            unitColor(source.emissiveFactor) *
            GltfValue(source.extensions, "KHR_materials_emissive_strength")["emissiveStrength"].number(1);
        if (material.emission != glm::vec3(0))
            material.emissionTexture = textureAt(source.emissiveTexture.index);
        material.normalTexture = textureAt(source.normalTexture.index);
        material.normalScale = boundedFloat(source.normalTexture.scale);
        return finish;
    }

private:
    /// It keeps its colours as a screen shows them.
    Toon toonOfVrm0(GltfValue properties, const Material& material) {
        const auto color = [&properties](const char* name, double fallback) {
            return glm::pow(unitColor(properties["vectorProperties"][name].numbers(std::vector(3, fallback))),
                            glm::vec3(2.2F));
        };
        const GltfValue numbers = properties["floatProperties"];
        const GltfValue shadeTexture = properties["textureProperties"]["_ShadeTexture"];
        const float shift = numbers["_ShadeShift"].number(0);
        return {.shade = color("_ShadeColor", 0.85),
                .shadeTexture = shadeTexture ? textureAt(shadeTexture.index()) : material.colorTexture,
                .ramp = {shift, std::lerp(1.0F, shift, numbers["_ShadeToony"].number(0.9F))},
                .rim = color("_RimColor", 0),
                .rimPower = numbers["_RimFresnelPower"].number(1),
                .rimLift = numbers["_RimLift"].number(0)};
    }

    Toon toonOfVrm1(GltfValue toon) {
        const float soft = 1 - toon["shadingToonyFactor"].number(0.9F);
        const float shift = toon["shadingShiftFactor"].number(0);
        return {.shade = unitColor(toon["shadeColorFactor"].numbers({1, 1, 1})),
                .shadeTexture = textureAt(toon["shadeMultiplyTexture"]["index"].index()),
                .ramp = {-soft - shift, soft - shift},
                .rim = toon["rimMultiplyTexture"] ? glm::vec3(0)
                                                  : unitColor(toon["parametricRimColorFactor"].numbers({0, 0, 0})),
                .rimPower = toon["parametricRimFresnelPowerFactor"].number(5),
                .rimLift = toon["parametricRimLiftFactor"].number(0)};
    }

    std::optional<Texture> textureAt(int index) {
        if (index == -1)
            return std::nullopt;
        const tinygltf::Texture& texture = itemAt(_file.model.textures, index, "texture");
        int source = texture.source;
        for (const char* extension : {"EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu"})
            if (source == -1)
                source = GltfValue(texture.extensions, extension)["source"].index();
        if (source == -1)
            return std::nullopt;
        if (!_imagePlaces.contains(source))
            _imagePlaces[source] = addImage(itemAt(_file.images, source, "image"));
        if (texture.sampler == -1)
            return Texture{_imagePlaces[source]};
        const tinygltf::Sampler& sampler = itemAt(_file.model.samplers, texture.sampler, "sampler");
        return Texture{_imagePlaces[source],
                       {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)},
                       sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST};
    }

    std::size_t addImage(const GltfFile::Image& image) {
        Fetched data = image.view != -1 ? Fetched{std::string(itemAt(_file.views, image.view, "buffer view"))}
                                        : fetchGltfUri(image.uri, _file.folder);
        limitAvatarBytes(_imageBytes += data.bytes.size());
        if (image.view == -1 && !image.uri.starts_with("data:"))
            limitAvatarBytes(_bytes += data.bytes.size());
        if (data.bytes.starts_with("\xABKTX"))
            data = {.problem = "it is KTX2; export the avatar again with PNG, JPEG or WebP textures"};
        else if (data.bytes.empty() && data.problem.empty())
            data.problem = "it is empty";
        if (!data.problem.empty())
            _avatar.warnings.push_back(fmt::format("The texture \"{}\" is left out: {}.", image.name, data.problem));
        _avatar.images.push_back({image.name, std::move(data.bytes)});
        return _avatar.images.size() - 1;
    }

    const GltfFile& _file;
    Avatar& _avatar;
    std::size_t _bytes;
    /// Counted apart too, since many images may name one buffer view.
    std::size_t _imageBytes = 0;
    std::map<int, std::size_t> _imagePlaces;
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
