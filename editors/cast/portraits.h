#pragma once

#include "editors/cast/cast_watch.h"
#include "viewers/face/face_model.h"
#include "viewers/face/face_renderer.h"

namespace durative {

/// Small pictures of characters at rest, each drawn in the background once it is asked for.
class Portraits : public QObject {
    Q_OBJECT
public:
    /// They are square, and this many pixels across.
    Portraits(FaceModel& face, int side);

    /// The latest one, which may be from before an edit, or none. Ask again after `changed`.
    QImage of(const CastMember& member);

signals:
    void changed();

private:
    struct Sitting {
        QString path;
        std::shared_ptr<const CastFile> file;
        Pose pose;
    };

    struct Picture {
        QString face;
        Pose pose;
        QImage image;
    };

    void draw();
    void finish(const QImage& image);

    FaceModel& _face;
    int _side;
    std::map<QString, std::pair<std::shared_ptr<const CastFile>, QImage>> _byPath;
    /// The latest ones, since relatives often look alike.
    std::vector<Picture> _pictures;
    /// From when its pose is known until its picture is there.
    std::optional<Sitting> _sitting;
    bool _isRendering = false;
    FaceRenderer _renderer;
    LatestJob _poser;
};

} // namespace durative
