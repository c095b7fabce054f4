#include "viewers/face/face_scene.h"

#include "viewers/face/textures.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

#include <map>

namespace durative {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;
using Qt3DCore::QNode;

/// All that is solid is drawn first, and what shows through is blended over it.
enum class DrawStage { Solid, Translucent };

QFilterKey* keyOf(DrawStage stage, QNode* parent) {
    auto* key = new QFilterKey(parent);
    key->setName("stage");
    key->setValue(static_cast<int>(stage));
    return key;
}

template <class Item>
Qt3DCore::QBuffer* bufferOf(const std::vector<Item>& items, QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData({reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))});
    return buffer;
}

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

QAbstractTexture* buildTexture(const QImage& image, const Material& material, QNode* parent) {
    const auto modeOf = [](Material::Wrap wrap) {
        return wrap == Material::Wrap::Clamp    ? QTextureWrapMode::ClampToEdge
               : wrap == Material::Wrap::Mirror ? QTextureWrapMode::MirroredRepeat
                                                : QTextureWrapMode::Repeat;
    };
    auto* texture = new QTexture2D(parent);
    texture->setFormat(QAbstractTexture::SRGB8_Alpha8);
    texture->setSize(image.width(), image.height());
    texture->setGenerateMipMaps(!material.pixelated);
    texture->setMinificationFilter(material.pixelated ? QAbstractTexture::Nearest
                                                      : QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(material.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->wrapMode()->setX(modeOf(material.wrap[0]));
    texture->wrapMode()->setY(modeOf(material.wrap[1]));
    texture->addTextureImage(new PixelImage(image, texture));
    return texture;
}

/// `defines` choose what the shaders do, so that a plain head pays for nothing else.
QRenderPass* buildPass(DrawStage stage, const QByteArray& defines, bool doubleSided, QNode* parent) {
    auto* pass = new QRenderPass(parent);
    pass->addFilterKey(keyOf(stage, pass));
    const auto source = [&defines](const char* url) {
        QByteArray code = QShaderProgram::loadSource(QUrl(url));
        return code.insert(code.indexOf('\n') + 1, defines);
    };
    auto* program = new QShaderProgram(pass);
    program->setVertexShaderCode(source("qrc:/shaders/face.vert"));
    program->setFragmentShaderCode(source("qrc:/shaders/face.frag"));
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

struct FaceScene::Nodes {
    /// One avatar, ready to draw.
    struct AvatarNodes {
        std::weak_ptr<const Avatar> avatar;
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DCore::QBuffer* vertices = nullptr;
        /// Those that `vertices` was blended with.
        std::vector<float> weights;
    };

    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    QRenderSurfaceSelector* surfaceSelector = nullptr;
    std::vector<QAbstractTexture*> attachments;
    QNoDraw* noDraw = nullptr;
    QClearBuffers* clear = nullptr;
    QRenderCapture* capture = nullptr;
    QParameter* projection = new QParameter("projection", QMatrix4x4(), root.data());
    QParameter* view = new QParameter("orbit", QMatrix4x4(), root.data());
    QParameter* turn = new QParameter("headTurn", QMatrix4x4(), root.data());
    QParameter* pivot = new QParameter("pivot", QVector3D(), root.data());
    QParameter* breath = new QParameter("breath", 0.0F, root.data());
    /// By their shaders' defines. They outlive avatars, so that no shader is compiled twice.
    std::map<QByteArray, QEffect*> effects;
    std::vector<AvatarNodes> avatars;

    void processFrame(bool drawing) {
        noDraw->setEnabled(!drawing);
        clear->setBuffers(drawing ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
        engine.processFrame();
    }

    QImage drawAndCapture() {
        // Qt3D hands a capture over one frame later, and would draw the whole head again for that frame.
        const std::unique_ptr<QRenderCaptureReply> reply(capture->requestCapture());
        processFrame(true);
        processFrame(false);
        QCoreApplication::sendPostedEvents(); // this thread has no event loop
        return reply->image();
    }

    void buildFrameGraph(QOffscreenSurface* surface) {
        auto* settings = new QRenderSettings(root.data());
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        surfaceSelector = new QRenderSurfaceSelector(settings);
        surfaceSelector->setSurface(surface);

        auto* targetSelector = new QRenderTargetSelector(surfaceSelector);
        auto* target = new QRenderTarget(targetSelector);
        for (const auto& [point, format] : {std::pair{QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm},
                                            {QRenderTargetOutput::Depth, QAbstractTexture::D24}}) {
            auto* output = new QRenderTargetOutput(target);
            auto* texture = new QTexture2DMultisample(output);
            texture->setSamples(4);
            texture->setFormat(format);
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
            attachments.push_back(texture);
        }
        targetSelector->setTarget(target);

        noDraw = new QNoDraw(targetSelector);
        const auto addStage = [this](DrawStage stage) {
            auto* filter = new QRenderPassFilter(noDraw);
            filter->addMatch(keyOf(stage, filter));
            for (QParameter* parameter : {projection, view, turn, pivot, breath})
                filter->addParameter(parameter);
            return filter;
        };
        clear = new QClearBuffers(addStage(DrawStage::Solid));
        clear->setClearColor(Qt::transparent);

        // Qt3D keeps no order of its own, so parts are given depths before a camera that serves only to sort them.
        auto* sorter = new QCameraSelector(addStage(DrawStage::Translucent));
        sorter->setCamera(new QCamera(root.data()));
        auto* order = new QSortPolicy(sorter);
        order->setSortTypes(QList{QSortPolicy::BackToFront});
        capture = new QRenderCapture(order);
        settings->setActiveFrameGraph(surfaceSelector);
        root->addComponent(settings);
    }

    QEffect* effectFor(const Material& material, bool textured) {
        QByteArray defines;
        for (const auto& [name, wanted] : {std::pair{"TEXTURED", textured},
                                           {"UNLIT", material.unlit},
                                           {"DOUBLE_SIDED", material.doubleSided},
                                           {"MASKED", material.alpha == Material::Alpha::Mask},
                                           {"BLENDED", material.alpha == Material::Alpha::Blend}})
            if (wanted)
                defines += QByteArray("#define ") + name + '\n';
        QEffect*& effect = effects[defines];
        if (effect)
            return effect;
        effect = new QEffect(root.data());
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

    static Qt3DCore::QGeometry* buildGeometry(const Avatar& avatar, AvatarNodes& nodes) {
        const Mesh& mesh = avatar.mesh;
        auto* geometry = new Qt3DCore::QGeometry(nodes.entity);
        nodes.vertices = bufferOf(mesh.vertices, geometry);
        nodes.vertices->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        Qt3DCore::QBuffer* surfaces = bufferOf(mesh.surfaces, geometry);
        const auto count = static_cast<uint>(mesh.vertices.size());
        const auto add = [&](Qt3DCore::QBuffer* buffer, const char* name, uint width, uint offset, uint stride) {
            geometry->addAttribute(
                new QAttribute(buffer, name, QAttribute::Float, width, count, offset, stride, geometry));
        };
        add(nodes.vertices, "vertexPosition", 3, offsetof(Vertex, position), sizeof(Vertex));
        add(nodes.vertices, "normal", 3, offsetof(Vertex, normal), sizeof(Vertex));
        add(surfaces, "color", 3, offsetof(Surface, color), sizeof(Surface));
        add(surfaces, "surface", 3, offsetof(Surface, roughness), sizeof(Surface));
        add(bufferOf(avatar.extras, geometry), "extra", 4, 0, sizeof(VertexExtra));
        auto* indices = new QAttribute(bufferOf(mesh.indices, geometry), QAttribute::UnsignedInt, 1,
                                       static_cast<uint>(mesh.indices.size()), 0, 0, geometry);
        indices->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(indices);
        return geometry;
    }

    AvatarNodes buildAvatar(const std::shared_ptr<const Avatar>& avatar) {
        AvatarNodes nodes{avatar, new Qt3DCore::QEntity};
        Qt3DCore::QGeometry* geometry = buildGeometry(*avatar, nodes);
        const std::vector<QImage> images = decodeTextures(*avatar);
        std::map<std::tuple<std::size_t, std::array<Material::Wrap, 2>, bool>, QAbstractTexture*> textures;
        auto depth = static_cast<float>(avatar->parts.size());
        for (const auto& [material, first, count] : avatar->parts) {
            auto* entity = new Qt3DCore::QEntity(nodes.entity);
            auto* triangles = new QGeometryRenderer(entity);
            triangles->setGeometry(geometry);
            triangles->setIndexBufferByteOffset(static_cast<int>(first * sizeof(std::uint32_t)));
            triangles->setVertexCount(static_cast<int>(count));
            triangles->setMinPoint({-1, -1, -depth - 1});
            triangles->setMaxPoint({1, 1, -depth + 1});
            --depth;
            entity->addComponent(triangles);

            auto* finish = new QMaterial(entity);
            const bool textured = material.image && !images[*material.image].isNull();
            finish->setEffect(effectFor(material, textured));
            finish->addParameter(new QParameter("cutoff", material.cutoff, finish));
            if (textured) {
                QAbstractTexture*& texture = textures[{*material.image, material.wrap, material.pixelated}];
                if (!texture)
                    texture = buildTexture(images[*material.image], material, nodes.entity);
                finish->addParameter(new QParameter("picture", texture, finish));
            }
            entity->addComponent(finish);
        }
        nodes.entity->setParent(root.data());
        return nodes;
    }

    /// Hides the others.
    AvatarNodes& show(const std::shared_ptr<const Avatar>& avatar) {
        const auto isWanted = [&avatar](const AvatarNodes& nodes) { return nodes.avatar.lock() == avatar; };
        for (const AvatarNodes& nodes : avatars)
            nodes.entity->setEnabled(isWanted(nodes));
        if (const auto found = std::ranges::find_if(avatars, isWanted); found != avatars.end())
            return *found;
        avatars.push_back(buildAvatar(avatar));
        // Qt3D takes frames to compile shaders and upload textures, and leaves out what is not ready.
        constexpr int settlingFrames = 2;
        QCoreApplication::sendPostedEvents();
        for (int frame = 0; frame < settlingFrames; ++frame)
            drawAndCapture();
        return avatars.back();
    }

    void dropForgottenAvatars() {
        for (AvatarNodes& nodes : avatars)
            if (nodes.avatar.expired())
                delete std::exchange(nodes.entity, nullptr);
        std::erase_if(avatars, [](const AvatarNodes& nodes) { return !nodes.entity; });
    }
};

FaceScene::FaceScene(QOffscreenSurface* surface) : _nodes(std::make_unique<Nodes>()) {
    _nodes->buildFrameGraph(surface);
    _nodes->engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    _nodes->engine.registerAspect(new QRenderAspect(&_nodes->engine));
    _nodes->engine.setRootEntity(_nodes->root);
}

FaceScene::~FaceScene() {
    _nodes->engine.setRootEntity({});
}

std::vector<QImage> FaceScene::render(const std::vector<Shot>& shots, QSize size) {
    _nodes->dropForgottenAvatars();
    _nodes->surfaceSelector->setExternalRenderTargetSize(size);
    for (QAbstractTexture* attachment : _nodes->attachments)
        attachment->setSize(size.width(), size.height());
    std::vector<QImage> images;
    images.reserve(shots.size());
    for (const Shot& shot : shots)
        images.push_back(render(shot, size));
    return images;
}

QImage FaceScene::render(const Shot& shot, QSize size) {
    const std::shared_ptr<const Rig>& rig = shot.rig;
    const Avatar& avatar = *rig->avatar();
    Nodes::AvatarNodes& shown = _nodes->show(rig->avatar());
    std::vector<float> weights =
        shot.previewedShape.empty() ? rig->weights(shot.pose) : rig->previewWeights(shot.previewedShape);
    if (weights != shown.weights) {
        QByteArray bytes(static_cast<qsizetype>(avatar.mesh.vertices.size() * sizeof(Vertex)), Qt::Uninitialized);
        blend(avatar.mesh, weights, {reinterpret_cast<Vertex*>(bytes.data()), avatar.mesh.vertices.size()});
        shown.vertices->setData(bytes);
        shown.weights = std::move(weights);
    }
    const Framing& framing = avatar.framing;
    _nodes->projection->setValue(portraitProjection(size, shot.camera));
    _nodes->view->setValue(orbitView(framing, shot.camera));
    _nodes->turn->setValue(headTurn(shot.pose));
    _nodes->pivot->setValue(QVector3D(framing.pivot.x, framing.pivot.y, framing.pivot.z));
    _nodes->breath->setValue(static_cast<float>(shot.pose.breath) * framing.scale);

    // The first capture is opaque and empty, while Qt3D prepares its target.
    constexpr int mostTries = 5;
    for (int tries = 0; tries < mostTries; ++tries)
        if (QImage image = _nodes->drawAndCapture(); image.hasAlphaChannel())
            return image;
    return {};
}

} // namespace durative
