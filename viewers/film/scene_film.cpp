#include "viewers/film/scene_film.h"

#include "core/base/paths.h"
#include "viewers/face/captions.h"
#include "viewers/face/face_model.h"
#include "viewers/theme/text.h"

#include <QDir>
#include <QPainter>

namespace durative {

Rigs rigsOf(const Scene& scene, const Progress& progress) {
    Rigs rigs;
    for (const Actor& actor : scene.actors) {
        const Appearance& appearance = actor.character->appearance;
        const QDir folder(toQt(utf8Of(actor.file.parent_path())));
        rigs.push_back(std::make_shared<const Rig>(avatarFor(appearance, folder, progress), appearance.avatar.empty()
                                                                                                ? std::vector<Binding>()
                                                                                                : appearance.bindings));
    }
    return rigs;
}

std::vector<QRect> seatsIn(const QRect& area, const ActedScene& scene) {
    const auto count = static_cast<int>(scene.actors.size());
    const auto columns = static_cast<int>(scene.columns());
    const QSize size(area.width() / columns, area.height() / ((count + columns - 1) / columns));
    std::vector<QRect> seats;
    seats.reserve(count);
    for (int i = 0; i < count; ++i)
        seats.emplace_back(area.topLeft() + QPoint(i % columns * size.width(), i / columns * size.height()), size);
    return seats;
}

std::vector<Shot> shotsOf(const ActedScene& scene, const Rigs& rigs, Micros time, const Filming& filming) {
    std::vector<Shot> shots;
    shots.reserve(rigs.size());
    for (std::size_t i = 0; i < rigs.size(); ++i)
        shots.push_back({rigs[i], drawnPose(*scene.actors[i].character, scene.poseAt(i, time, filming.acting), filming),
                         filming.camera});
    return shots;
}

void paintSceneWords(QPainter& painter, const QRect& area, const ActedScene& scene, Micros time) {
    const std::vector<QRect> seats = seatsIn(area, scene);
    for (std::size_t i = 0; i < seats.size(); ++i) {
        paintCaption(painter, seats[i], toQt(scene.actors[i].name), Qt::AlignTop);
        paintCaption(painter, seats[i], spokenCaptionAt(*scene.actors[i].lived, time));
    }
}

Footage footageOf(FacePainter& painter, const ActedScene& scene, const Rigs& rigs, const Filming& filming) {
    const auto pictureAt = [&painter, &scene, &rigs, &filming](Micros time) {
        QImage picture(filming.size, QImage::Format_ARGB32_Premultiplied);
        picture.fill(filming.background);
        const std::vector<QRect> seats = seatsIn(picture.rect(), scene);
        const std::vector<QImage> faces = painter.render(shotsOf(scene, rigs, time, filming), seats.front().size());
        QPainter canvas(&picture);
        for (std::size_t i = 0; i < seats.size(); ++i)
            canvas.drawImage(seats[i], faces[i]);
        if (filming.subtitles)
            paintSceneWords(canvas, picture.rect(), scene, time);
        canvas.end();
        return picture;
    };
    Footage footage{scene.duration, pictureAt, {}, [&scene](const Progress& progress) {
                        return scene.sound(0, scene.duration, progress);
                    }};
    for (const ActedRun& actor : scene.actors)
        footage.scripts.push_back(actor.lived.get());
    return footage;
}

} // namespace durative
