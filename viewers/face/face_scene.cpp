#include "viewers/face/face_scene.h"

#include "viewers/face/face_material.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTexture>

namespace durative {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;
using Qt3DCore::QNode;

template <class Item>
Qt3DCore::QBuffer* bufferOf(const std::vector<Item>& items, QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData({reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))});
    return buffer;
}

} // namespace

struct FaceScene::Nodes {
    /// One avatar, ready to draw.
    struct AvatarNodes {
        std::weak_ptr<const Avatar> avatar;
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DCore::QBuffer* vertices = nullptr;
    };

    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    QRenderSurfaceSelector* surfaceSelector = nullptr;
    QRenderTargetSelector* targetSelector = nullptr;
    QRenderTarget* multisampled = nullptr;
    QRenderTarget* plain = nullptr;
    QNoDraw* noDraw = nullptr;
    QClearBuffers* clear = nullptr;
    QRenderCapture* capture = nullptr;
    QParameter* projection = new QParameter("projection", QMatrix4x4(), root.data());
    QParameter* view = new QParameter("orbit", QMatrix4x4(), root.data());
    FaceEffects effects{root.data()};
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

    [[nodiscard]] QRenderTarget* buildTarget(bool isMultisampled) const {
        auto* target = new QRenderTarget(targetSelector);
        for (const auto& [point, format] : {std::pair{QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm},
                                            {QRenderTargetOutput::Depth, QAbstractTexture::D24}}) {
            auto* output = new QRenderTargetOutput(target);
            QAbstractTexture* texture = isMultisampled ? new QTexture2DMultisample(output)
                                                       : static_cast<QAbstractTexture*>(new QTexture2D(output));
            texture->setSamples(isMultisampled ? 4 : 1);
            texture->setFormat(format);
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
        }
        return target;
    }

    void buildFrameGraph(QOffscreenSurface* surface) {
        auto* settings = new QRenderSettings(root.data());
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        surfaceSelector = new QRenderSurfaceSelector(settings);
        surfaceSelector->setSurface(surface);

        targetSelector = new QRenderTargetSelector(surfaceSelector);
        multisampled = buildTarget(true);
        plain = buildTarget(false);
        targetSelector->setTarget(multisampled);

        noDraw = new QNoDraw(targetSelector);
        const auto addStage = [this](DrawStage stage) {
            auto* filter = new QRenderPassFilter(noDraw);
            filter->addMatch(keyOf(stage, filter));
            for (QParameter* parameter : {projection, view})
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
        add(bufferOf(avatar.extras, geometry), "extra", 3, 0, sizeof(VertexExtra));
        auto* indices = new QAttribute(bufferOf(mesh.indices, geometry), QAttribute::UnsignedInt, 1,
                                       static_cast<uint>(mesh.indices.size()), 0, 0, geometry);
        indices->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(indices);
        return geometry;
    }

    AvatarNodes buildAvatar(const std::shared_ptr<const Avatar>& avatar) {
        AvatarNodes nodes{avatar, new Qt3DCore::QEntity};
        Qt3DCore::QGeometry* geometry = buildGeometry(*avatar, nodes);
        FaceMaterials materials(*avatar, effects, nodes.entity);
        auto depth = static_cast<float>(avatar->parts.size());
        for (const auto& [material, first, count] : avatar->parts) {
            QMaterial* finish = materials.build(material);
            if (!finish)
                continue;
            auto* entity = new Qt3DCore::QEntity(nodes.entity);
            auto* triangles = new QGeometryRenderer(entity);
            triangles->setGeometry(geometry);
            triangles->setIndexBufferByteOffset(static_cast<int>(first * sizeof(std::uint32_t)));
            triangles->setVertexCount(static_cast<int>(count));
            triangles->setMinPoint({-1, -1, -depth - 1});
            triangles->setMaxPoint({1, 1, -depth + 1});
            --depth;
            entity->addComponent(triangles);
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

std::vector<QImage> FaceScene::render(const std::vector<Shot>& shots, QSize size, Edges edges) {
    _nodes->dropForgottenAvatars();
    _nodes->surfaceSelector->setExternalRenderTargetSize(size);
    QRenderTarget* target = edges == Edges::Smooth ? _nodes->multisampled : _nodes->plain;
    _nodes->targetSelector->setTarget(target);
    for (const QRenderTargetOutput* output : target->outputs())
        output->texture()->setSize(size.width(), size.height());
    std::vector<QImage> images;
    images.reserve(shots.size());
    for (const Shot& shot : shots)
        images.push_back(render(shot, size));
    return images;
}

QImage FaceScene::render(const Shot& shot, QSize size) {
    const std::shared_ptr<const Rig>& rig = shot.rig;
    const Avatar& avatar = *rig->avatar();
    const Mesh& mesh = avatar.mesh;
    QByteArray bytes(static_cast<qsizetype>(mesh.vertices.size() * sizeof(Vertex)), Qt::Uninitialized);
    const std::span vertices(reinterpret_cast<Vertex*>(bytes.data()), mesh.vertices.size());
    if (shot.previewedShape.empty())
        rig->morph(shot.pose, vertices);
    else
        blend(mesh, rig->previewWeights(shot.previewedShape), vertices);
    const PosedBones bones = poseBones(mesh.skeleton, shot.pose);
    carry(mesh, bones, vertices);
    _nodes->show(rig->avatar()).vertices->setData(bytes);
    _nodes->projection->setValue(portraitProjection(size, avatar.framing, shot.camera));
    _nodes->view->setValue(orbitView(avatar, bones, shot.camera));

    // The first capture is opaque and empty, while Qt3D prepares its target.
    constexpr int mostTries = 5;
    for (int tries = 0; tries < mostTries; ++tries)
        if (QImage image = _nodes->drawAndCapture(); image.hasAlphaChannel())
            return image;
    return {};
}

} // namespace durative
