#include "viewers/face/face_material.h"

#include "viewers/face/textures.h"

#include <QVector4D>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace durative {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QNode;

/// Qt3D takes a texture's pixels only from a generator.
class PixelSource : public QTextureImageDataGenerator {
public:
    explicit PixelSource(QImage image) : _image(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setImage(_image);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }

    QT3D_FUNCTOR(PixelSource)

private:
    QImage _image;
};

class PixelImage : public QAbstractTextureImage {
public:
    PixelImage(const QImage& image, QNode* parent) : QAbstractTextureImage(parent), _source(new PixelSource(image)) {}

protected:
    [[nodiscard]] QTextureImageDataGeneratorPtr dataGenerator() const override { return _source; }

private:
    QTextureImageDataGeneratorPtr _source;
};

QAbstractTexture* buildTexture(const QImage& image, const Texture& wanted, bool holdsColors, QNode* parent) {
    const auto modeOf = [](Texture::Wrap wrap) {
        return wrap == Texture::Wrap::Clamp    ? QTextureWrapMode::ClampToEdge
               : wrap == Texture::Wrap::Mirror ? QTextureWrapMode::MirroredRepeat
                                               : QTextureWrapMode::Repeat;
    };
    auto* texture = new QTexture2D(parent);
    texture->setFormat(holdsColors ? QAbstractTexture::SRGB8_Alpha8 : QAbstractTexture::RGBA8_UNorm);
    texture->setSize(image.width(), image.height());
    texture->setGenerateMipMaps(!wanted.pixelated);
    texture->setMinificationFilter(wanted.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(wanted.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->wrapMode()->setX(modeOf(wanted.wrap[0]));
    texture->wrapMode()->setY(modeOf(wanted.wrap[1]));
    texture->addTextureImage(new PixelImage(image, texture));
    return texture;
}

/// `defines` choose what the shaders do, so that a plain head pays for nothing else.
QRenderPass* buildPass(DrawStage stage, const QByteArray& defines, bool doubleSided, QNode* parent) {
    auto* pass = new QRenderPass(parent);
    pass->addFilterKey(keyOf(stage, pass));
    const auto source = [&defines](const char* ending) {
        QByteArray code = QShaderProgram::loadSource(
            QUrl(QString(defines.contains(" FINE") ? "qrc:/shaders/fine." : "qrc:/shaders/face.") + ending));
        return code.insert(code.indexOf('\n') + 1,
                           defines + QShaderProgram::loadSource(QUrl("qrc:/shaders/light.glsl")));
    };
    auto* program = new QShaderProgram(pass);
    program->setVertexShaderCode(source("vert"));
    program->setFragmentShaderCode(source("frag"));
    pass->setShaderProgram(program);
    auto* depth = new QDepthTest(pass);
    depth->setDepthFunction(QDepthTest::Less);
    pass->addRenderState(depth);
    auto* culling = new QCullFace(pass);
    culling->setMode(doubleSided ? QCullFace::NoCulling : QCullFace::Back);
    pass->addRenderState(culling);
    pass->addRenderState(new QMultiSampleAntiAliasing(pass));
    if (stage == DrawStage::Translucent) {
        auto* premultiplied = new QBlendEquationArguments(pass);
        premultiplied->setSourceRgba(QBlendEquationArguments::One);
        premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        pass->addRenderState(premultiplied);
        pass->addRenderState(new QBlendEquation(pass));
        pass->addRenderState(new QNoDepthMask(pass));
    }
    return pass;
}

} // namespace

QFilterKey* keyOf(DrawStage stage, QNode* parent) {
    auto* key = new QFilterKey(parent);
    key->setName("stage");
    key->setValue(static_cast<int>(stage));
    return key;
}

FaceMaterials::FaceMaterials(const Avatar& avatar, FaceEffects& effects, QNode* owner)
    : _images(decodeTextures(avatar)), _effects(effects), _owner(owner) {
    _images.emplace_back(1, 1, QImage::Format_RGB32).fill(QColor(0xC8, 0x9C, 0x80));
}

QMaterial* FaceMaterials::build(const Material& material) {
    const auto isLost = [this](const std::optional<Texture>& texture) {
        return texture && _images[texture->image].isNull();
    };
    const auto orSkin = [&](const std::optional<Texture>& texture) {
        return isLost(texture) ? Texture{_images.size() - 1} : texture;
    };
    if (isLost(material.colorTexture) && material.alpha == Material::Alpha::Blend)
        return nullptr;
    auto* made = new QMaterial(_owner);
    const auto set = [made](const char* name, const QVariant& value) {
        made->addParameter(new QParameter(name, value, made));
    };
    const auto setColor = [&set](const char* name, glm::vec3 color) {
        set(name, QVector3D(color.r, color.g, color.b));
    };
    const bool glows = material.emission != glm::vec3(0) && !isLost(material.emissionTexture);
    const std::optional<Toon>& toon = material.toon;
    set("cutoff", material.cutoff);
    set("normalScale", material.normalScale);
    setColor("emission", material.emission);
    if (toon) {
        setColor("shade", toon->shade);
        setColor("rimColor", toon->rim);
        set("toon", QVector4D(toon->ramp.x, toon->ramp.y, toon->rimPower, toon->rimLift));
    }
    QByteArray defines;
    for (const auto& [name, wanted] :
         {std::pair{"TEXTURED", addTexture(*made, "picture", orSkin(material.colorTexture))},
          {"EMISSIVE", glows},
          {"EMISSION_TEXTURE", addTexture(*made, "emissionPicture", material.emissionTexture)},
          {"NORMAL_TEXTURE", addTexture(*made, "normalPicture", material.normalTexture, false)},
          {"TOON", toon.has_value()},
          {"SHADE_TEXTURE", toon && addTexture(*made, "shadePicture", orSkin(toon->shadeTexture))},
          {"UNLIT", material.unlit},
          {"FINE", material.isFine},
          {"DOUBLE_SIDED", material.doubleSided},
          {"MASKED", material.alpha == Material::Alpha::Mask},
          {"BLENDED", material.alpha == Material::Alpha::Blend}})
        if (wanted)
            defines += QByteArray("#define ") + name + '\n';
    made->setEffect(effectFor(defines, material));
    return made;
}

QEffect* FaceMaterials::effectFor(const QByteArray& defines, const Material& material) {
    QEffect*& effect = _effects.made[defines];
    if (effect)
        return effect;
    effect = new QEffect(_effects.owner);
    auto* technique = new QTechnique(effect);
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(buildPass(DrawStage::Solid, defines, material.doubleSided, technique));
    if (material.alpha == Material::Alpha::Blend)
        technique->addRenderPass(
            buildPass(DrawStage::Translucent, defines + "#define TRANSLUCENT\n", material.doubleSided, technique));
    effect->addTechnique(technique);
    return effect;
}

bool FaceMaterials::addTexture(QMaterial& to, const char* name, const std::optional<Texture>& texture,
                               bool holdsColors) {
    if (!texture || _images[texture->image].isNull())
        return false;
    QAbstractTexture*& built = _textures[{*texture, holdsColors}];
    if (!built)
        built = buildTexture(_images[texture->image], *texture, holdsColors, _owner);
    to.addParameter(new QParameter(name, built, &to));
    return true;
}

} // namespace durative
