#include "viewers/scene/scene_faces.h"

#include "viewers/film/scene_film.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QPainter>

namespace durative {

SceneFaces::SceneFaces(Playback& playback, const FaceModel& face) : _playback(playback), _face(face) {
    setAccessibleName(tr("The actors' faces"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus); // so that a click here ends typing, and Space plays
    setMinimumSize(160, 140);
    connect(&playback, &Playback::runSetChanged, this, &SceneFaces::pose);
    connect(&playback.playhead(), &Playhead::moved, this, &SceneFaces::pose);
    connect(&playback.playhead(), &Playhead::settingsChanged, this, &SceneFaces::pose);
    connect(&face, &FaceModel::changed, this, qOverload<>(&QWidget::update));
    connect(&_renderer, &FaceRenderer::problemChanged, this, &SceneFaces::pose);
}

void SceneFaces::setProblem(const QString& problem) {
    _problem = problem;
    update();
}

void SceneFaces::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QLinearGradient backdrop(0, 0, 0, height());
    backdrop.setColorAt(0, theme().stageTop);
    backdrop.setColorAt(1, theme().stageBottom);
    painter.fillRect(rect(), backdrop);
    if (_frame.scene) {
        painter.setOpacity(_problem.isEmpty() ? 1 : 0.15);
        paintActors(painter, rect(), *_frame.scene, _frame.pictures);
        paintActorNames(painter, rect(), *_frame.scene, _frame.states);
        if (_face.showsSubtitles() && _problem.isEmpty())
            paintSceneLines(painter, rect(), *_frame.scene, _frame.time);
    }
    painter.setOpacity(1);
    painter.setPen(theme().text);
    painter.setFont(font());
    painter.drawText(rect().adjusted(28, 0, -28, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     _problem.isEmpty() && !_renderer.problem().isEmpty()
                         ? tr("The faces cannot be drawn. %1\n\nEverything else works.").arg(_renderer.problem())
                         : _problem);
}

void SceneFaces::resizeEvent(QResizeEvent*) {
    pose();
}

void SceneFaces::showEvent(QShowEvent*) {
    pose();
}

void SceneFaces::pose() {
    const std::shared_ptr<const ShownScene> scene = _playback.scene();
    if (!scene || !isVisible())
        return;
    _poser.start(
        [scene, time = _playback.playhead().time()](const Progress&) {
            Frame frame{scene->actors.empty() ? nullptr : scene, time, shotsOf(*scene, scene->rigs, time, {})};
            for (const ActedRun& actor : scene->actors)
                frame.states.push_back(actor.trace.playerAt(time).state);
            return frame;
        },
        [this](Frame frame) { draw(std::move(frame)); });
}

void SceneFaces::draw(Frame frame) {
    /// The most that software OpenGL draws while playing. Paused faces are always sharp.
    constexpr double mostPixels = 400'000;
    if (!frame.scene || !_renderer.problem().isEmpty()) {
        _frame = std::move(frame);
        return update();
    }
    QSizeF pixels = QSizeF(portraitsIn(rect(), *frame.scene).front().size()) * devicePixelRatio();
    if (_renderer.isSoftware() && _playback.playhead().isPlaying())
        pixels *= std::min(
            1.0, std::sqrt(mostPixels / (pixels.width() * pixels.height() * static_cast<double>(frame.shots.size()))));
    _renderer.request(frame.shots, pixels.toSize(), [this, frame](std::vector<QImage> pictures) {
        _frame = frame;
        _frame.pictures = std::move(pictures);
        update();
    });
}

} // namespace durative
