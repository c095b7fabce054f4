#include "viewers/film/scene_film.h"

#include "core/base/paths.h"
#include "viewers/face/captions.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/people.h"
#include "viewers/theme/text.h"

#include <QDir>
#include <QPainter>

namespace durative {
namespace {

/// Each actor's part of the picture. All have one size.
std::vector<QRect> seatsIn(const QRect& area, const ActedScene& scene) {
    const auto count = static_cast<int>(scene.actors.size());
    const auto columns = static_cast<int>(scene.columns());
    const QSize size(area.width() / columns, area.height() / ((count + columns - 1) / columns));
    std::vector<QRect> seats;
    seats.reserve(count);
    for (int i = 0; i < count; ++i) {
        const int empty = std::max(0, (i / columns + 1) * columns - count); // a short row sits in the middle
        seats.emplace_back(
            area.topLeft() + QPoint((i % columns * 2 + empty) * size.width() / 2, i / columns * size.height()), size);
    }
    return seats;
}

} // namespace

std::shared_ptr<const Rig> rigOf(const Actor& actor, const Progress& progress) {
    return rigFor(actor.character->appearance, QDir(toQt(utf8Of(actor.file.parent_path()))), progress);
}

Rigs rigsOf(const Scene& scene, const Progress& progress) {
    Rigs rigs;
    for (const Actor& actor : scene.actors)
        rigs.push_back(rigOf(actor, progress));
    return rigs;
}

std::vector<QRect> portraitsIn(const QRect& area, const ActedScene& scene) {
    std::vector<QRect> portraits = seatsIn(area, scene);
    for (QRect& portrait : portraits) // a head that is held by the width leaves the rest of a tall seat empty
        portrait.setTop(std::max(portrait.top(), portrait.bottom() - portrait.width() * 3 / 2));
    return portraits;
}

std::vector<Shot> shotsOf(const ActedScene& scene, const Rigs& rigs, Micros time, const Filming& filming) {
    std::vector<Shot> shots;
    shots.reserve(rigs.size());
    for (std::size_t i = 0; i < rigs.size(); ++i)
        shots.push_back({rigs[i], drawnPose(*scene.actors[i].character, scene.poseAt(i, time, filming.acting), filming),
                         filming.camera});
    return shots;
}

void paintActors(QPainter& painter, const QRect& area, const ActedScene& scene, const std::vector<QImage>& pictures) {
    const std::vector<QRect> portraits = portraitsIn(area, scene);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (std::size_t i = 0; i < pictures.size(); ++i)
        painter.drawImage(portraits[i], pictures[i]);
}

void paintActorNames(QPainter& painter, const QRect& area, const ActedScene& scene, std::span<const State> states) {
    const std::vector<QRect> seats = seatsIn(area, scene);
    for (std::size_t i = 0; i < seats.size(); ++i) {
        const QFontMetrics metrics(captionFont(seats[i], Qt::AlignTop));
        const QSize room(seats[i].width() - 2 * metrics.height() - 2, 2 * metrics.height());
        const QString name = toQt(scene.actors[i].name);
        paintCaption(painter, seats[i], states.empty() ? name : fittedName(name, states[i], metrics, room),
                     Qt::AlignTop);
    }
}

void paintSceneLines(QPainter& painter, const QRect& area, const ActedScene& scene, Micros time) {
    const std::vector<QRect> seats = seatsIn(area, scene);
    constexpr QSize roomForWords(200, 260);
    if (seats.front().width() >= roomForWords.width() && seats.front().height() >= roomForWords.height()) {
        for (std::size_t i = 0; i < seats.size(); ++i)
            paintCaption(painter, seats[i], spokenCaptionAt(*scene.actors[i].lived, time));
    } else if (const SpokenLine* spoken = scene.lineAt(time)) {
        const ActedRun& speaker = scene.actors[spoken->speaker];
        if (const QString words = spokenCaptionAt(*speaker.lived, time); !words.isEmpty())
            paintCaption(painter, area, toQt(speaker.name) + ": " + words);
    }
}

Footage footageOf(FacePainter& painter, const ActedScene& scene, const Rigs& rigs, const Filming& filming) {
    const auto pictureAt = [&painter, &scene, &rigs, &filming](Micros time) {
        QImage picture(filming.size, QImage::Format_ARGB32_Premultiplied);
        picture.fill(filming.background);
        const std::vector<QImage> faces =
            painter.render(shotsOf(scene, rigs, time, filming), portraitsIn(picture.rect(), scene).front().size());
        QPainter canvas(&picture);
        paintActors(canvas, picture.rect(), scene, faces);
        if (filming.subtitles) {
            paintActorNames(canvas, picture.rect(), scene);
            paintSceneLines(canvas, picture.rect(), scene, time);
        }
        canvas.end();
        return picture;
    };
    Footage footage{scene.duration, pictureAt, {}, [&scene](const Progress& progress) {
                        return scene.sound(0, scene.duration, progress);
                    }};
    for (const ActedRun& actor : scene.actors)
        footage.runs.push_back(&actor);
    return footage;
}

} // namespace durative
