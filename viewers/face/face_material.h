#pragma once

#include "core/face/rig/avatar.h"

#include <QImage>

#include <map>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QEffect;
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace durative {

/// All that is solid is drawn first, and what shows through is blended over it.
enum class DrawStage { Solid, Translucent };

Qt3DRender::QFilterKey* keyOf(DrawStage stage, Qt3DCore::QNode* parent);

/// By their shaders' defines. They outlive avatars, so that no shader is compiled twice.
struct FaceEffects {
    Qt3DCore::QNode* owner = nullptr;
    std::map<QByteArray, Qt3DRender::QEffect*> made;
};

/// Turns one avatar's materials into Qt3D's, which `owner` then holds.
class FaceMaterials {
public:
    FaceMaterials(const Avatar& avatar, FaceEffects& effects, Qt3DCore::QNode* owner);

    /// A colour texture that cannot be read gives way to the tone of skin. The result is null for what would then hide
    /// the face, as the cards of lashes and hair would.
    Qt3DRender::QMaterial* build(const Material& material);

private:
    Qt3DRender::QEffect* effectFor(const QByteArray& defines, const Material& material);
    /// Whether there is one.
    bool addTexture(Qt3DRender::QMaterial& to, const char* name, const std::optional<Texture>& texture,
                    bool holdsColors = true);

    std::vector<QImage> _images;
    FaceEffects& _effects;
    Qt3DCore::QNode* _owner;
    std::map<std::pair<Texture, bool>, Qt3DRender::QAbstractTexture*> _textures;
};

} // namespace durative
