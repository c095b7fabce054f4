#include "viewers/face/face_scene.h"

#include <QCoreApplication>
#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <QtMath>

namespace durative {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

template <class Item>
Qt3DCore::QBuffer* bufferOf(const std::vector<Item>& items, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData({reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))});
    return buffer;
}

/// A portrait lens 90 cm away. It keeps the whole head in view, and never looks below the shoulders.
QMatrix4x4 portraitProjection(QSize size) {
    constexpr float distance = 0.9F;
    constexpr float leastHeight = 0.3F;
    constexpr float leastWidth = 0.235F;
    constexpr float lowest = -0.158F;
    constexpr float nearShare = 0.6F;
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    const float height = std::max(leastHeight, leastWidth / aspect);
    const float halfWidth = height * aspect / 2;
    QMatrix4x4 projection;
    projection.frustum(-halfWidth * nearShare, halfWidth * nearShare, lowest * nearShare, (lowest + height) * nearShare,
                       distance * nearShare, 2 * distance);
    projection.translate(0, 0, -distance);
    return projection;
}

QMatrix4x4 headTurn(const Pose& pose) {
    QMatrix4x4 turn;
    turn.rotate(static_cast<float>(qRadiansToDegrees(pose.yaw)), 0, 1, 0);
    turn.rotate(static_cast<float>(qRadiansToDegrees(pose.pitch)), 1, 0, 0);
    turn.rotate(static_cast<float>(qRadiansToDegrees(pose.roll)), 0, 0, 1);
    return turn;
}

} // namespace

struct FaceScene::Nodes {
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    QRenderSurfaceSelector* surfaceSelector = nullptr;
    std::vector<QAbstractTexture*> attachments;
    QNoDraw* noDraw = nullptr;
    QClearBuffers* clear = nullptr;
    QRenderCapture* capture = nullptr;
    Qt3DCore::QBuffer* vertices = nullptr;
    QParameter* projection = nullptr;
    QParameter* turn = nullptr;
    QParameter* breath = nullptr;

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
        clear = new QClearBuffers(noDraw);
        clear->setClearColor(Qt::transparent);
        capture = new QRenderCapture(clear);
        settings->setActiveFrameGraph(surfaceSelector);
        root->addComponent(settings);
    }

    QGeometryRenderer* buildGeometry(const Mesh& mesh) {
        auto* renderer = new QGeometryRenderer(root.data());
        auto* geometry = new Qt3DCore::QGeometry(renderer);
        vertices = bufferOf(mesh.vertices, geometry);
        vertices->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        Qt3DCore::QBuffer* surfaces = bufferOf(mesh.surfaces, geometry);
        const auto count = static_cast<uint>(mesh.vertices.size());
        const auto addVectors = [&](Qt3DCore::QBuffer* buffer, const char* name, uint offset, uint stride) {
            geometry->addAttribute(new QAttribute(buffer, name, QAttribute::Float, 3, count, offset, stride, geometry));
        };
        addVectors(vertices, "vertexPosition", offsetof(Vertex, position), sizeof(Vertex));
        addVectors(vertices, "normal", offsetof(Vertex, normal), sizeof(Vertex));
        addVectors(surfaces, "color", offsetof(Surface, color), sizeof(Surface));
        addVectors(surfaces, "surface", offsetof(Surface, roughness), sizeof(Surface));
        auto* indices = new QAttribute(bufferOf(mesh.indices, geometry), QAttribute::UnsignedInt, 1,
                                       static_cast<uint>(mesh.indices.size()), 0, 0, geometry);
        indices->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(indices);
        renderer->setGeometry(geometry);
        return renderer;
    }

    QMaterial* buildMaterial() {
        auto* material = new QMaterial(root.data());
        auto* effect = new QEffect(material);
        auto* technique = new QTechnique(effect);
        technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(3);
        auto* pass = new QRenderPass(technique);
        auto* program = new QShaderProgram(pass);
        program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/face.vert")));
        program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/face.frag")));
        pass->setShaderProgram(program);
        auto* depth = new QDepthTest(pass);
        depth->setDepthFunction(QDepthTest::Less);
        pass->addRenderState(depth);
        pass->addRenderState(new QCullFace(pass));
        pass->addRenderState(new QMultiSampleAntiAliasing(pass));
        technique->addRenderPass(pass);
        effect->addTechnique(technique);
        material->setEffect(effect);
        material->addParameter(projection = new QParameter("projection", QMatrix4x4(), material));
        material->addParameter(turn = new QParameter("headTurn", QMatrix4x4(), material));
        material->addParameter(breath = new QParameter("breath", 0.0F, material));
        return material;
    }
};

FaceScene::FaceScene(Mesh mesh, QOffscreenSurface* surface)
    : _mesh(std::move(mesh)), _nodes(std::make_unique<Nodes>()) {
    _nodes->buildFrameGraph(surface);
    auto* head = new Qt3DCore::QEntity(_nodes->root.data());
    head->addComponent(_nodes->buildGeometry(_mesh));
    head->addComponent(_nodes->buildMaterial());
    _nodes->engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    _nodes->engine.registerAspect(new QRenderAspect(&_nodes->engine));
    _nodes->engine.setRootEntity(_nodes->root);
}

FaceScene::~FaceScene() {
    _nodes->engine.setRootEntity({});
}

QImage FaceScene::render(const Pose& pose, QSize size) {
    QByteArray bytes(static_cast<qsizetype>(_mesh.vertices.size() * sizeof(Vertex)), Qt::Uninitialized);
    blend(_mesh, targetWeights(_mesh, pose), {reinterpret_cast<Vertex*>(bytes.data()), _mesh.vertices.size()});
    _nodes->vertices->setData(bytes);
    _nodes->surfaceSelector->setExternalRenderTargetSize(size);
    for (QAbstractTexture* attachment : _nodes->attachments)
        attachment->setSize(size.width(), size.height());
    _nodes->projection->setValue(portraitProjection(size));
    _nodes->turn->setValue(headTurn(pose));
    _nodes->breath->setValue(static_cast<float>(pose.breath));

    // The first capture is opaque and empty, while Qt3D prepares its target.
    constexpr int mostTries = 5;
    for (int tries = 0; tries < mostTries; ++tries)
        if (QImage image = _nodes->drawAndCapture(); image.hasAlphaChannel())
            return image;
    return {};
}

} // namespace durative
