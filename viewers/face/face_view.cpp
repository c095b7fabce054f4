#include "viewers/face/face_view.h"

#include "viewers/face/captions.h"
#include "viewers/playback/people.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace durative {
namespace {

/// The most pixels that software OpenGL draws while playing, with smooth edges and with hard ones. A paused face is
/// always sharp.
constexpr double smoothPixels = 400'000;
constexpr double hardPixels = 640'000;
/// Of a head, width to height.
constexpr double headAspect = 0.78;

/// The height above each of several faces, for its name. Over a narrow one that may take two lines.
int nameStrip(int tileWidth) {
    return tileWidth < 130 ? 32 : 22;
}

} // namespace

FaceView::FaceView(Playback& playback, FaceModel& face, QWidget* parent)
    : QWidget(parent), _playback(playback), _face(face) {
    setAccessibleName(tr("Face"));
    setStatusTip(tr("Drag or use the arrows to orbit, and scroll to zoom. A double click looks from the front again."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(160, 140);
    connect(&playback, &Playback::momentChanged, this, &FaceView::requestFrame);
    connect(&playback.playhead(), &Playhead::settingsChanged, this, &FaceView::requestFrame);
    connect(&face, &FaceModel::changed, this, &FaceView::requestFrame);
    connect(&face, &FaceModel::otherRigLoaded, this, &FaceView::requestFrame);
    connect(&_renderer, &FaceRenderer::problemChanged, this, qOverload<>(&QWidget::update));
}

void FaceView::showToAudience(const AudienceLook& look) {
    _forAudience = true;
    _look = look;
    update();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    unsetCursor();
}

QString FaceView::shownState() const {
    const Moment& moment = _playback.moment();
    return moment.runSet && (!_forAudience || _face.showsSubtitles()) ? stateInWords(moment.state()) : QString();
}

void FaceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QLinearGradient backdrop(0, 0, 0, height());
    backdrop.setColorAt(0, theme().stageTop);
    backdrop.setColorAt(1, theme().stageBottom);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(rect(), _look.backdrop       ? QBrush(*_look.backdrop)
                             : _look.isBlackedOut ? QBrush(Qt::black)
                                                  : QBrush(backdrop));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    if (_look.isBlackedOut)
        return;

    if (!problem().isEmpty()) {
        painter.setPen(theme().text);
        painter.drawText(
            rect().adjusted(28, 0, -28, -30), Qt::AlignCenter | Qt::TextWordWrap,
            tr("The face cannot be drawn. %1\n\nEverything else works. To see the face, install a graphics driver "
               "(on Debian, libgl1-mesa-dri), or use a desktop with 3D graphics.")
                .arg(problem()));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const std::vector<QRect> places = tiles(_pictures.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QRect& tile = places[i];
        const int shownWidth =
            qRound(tile.height() * static_cast<double>(_pictures[i].width()) / _pictures[i].height());
        painter.drawImage(QRect(tile.left() + (tile.width() - shownWidth) / 2, tile.top(), shownWidth, tile.height()),
                          _pictures[i]);
    }
    paintWords(painter);
    if (const auto moment = std::exchange(_unpainted, std::nullopt))
        emit frameShown(*moment);
}

void FaceView::resizeEvent(QResizeEvent*) {
    requestFrame();
}

void FaceView::showEvent(QShowEvent*) {
    requestFrame();
}

void FaceView::mousePressEvent(QMouseEvent* event) {
    _pressedAt = _draggedTo = event->position();
}

void FaceView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & (Qt::LeftButton | Qt::MiddleButton))
        orbit(event->position() - std::exchange(_draggedTo, event->position()));
}

void FaceView::mouseReleaseEvent(QMouseEvent* event) {
    const std::shared_ptr<const RunSet> runSet = _playback.moment().runSet;
    if (event->button() != Qt::LeftButton || (event->position() - _pressedAt).manhattanLength() > 2 || !runSet ||
        _pictures.size() < 2 || !_playback.lineup().companions.empty())
        return;
    const std::vector<QRect> places = tiles(runSet->runs.size());
    for (std::size_t run = 0; run < places.size(); ++run)
        if (places[run].contains(event->pos()))
            _playback.choosePreset(runSet->runs[run].name);
}

void FaceView::mouseDoubleClickEvent(QMouseEvent*) {
    _face.setCamera({});
}

void FaceView::wheelEvent(QWheelEvent* event) {
    Camera camera = _face.camera();
    camera.zoom *= std::pow(1.15, event->angleDelta().y() / 120.0);
    _face.setCamera(camera);
}

void FaceView::keyPressEvent(QKeyEvent* event) {
    constexpr double stepPixels = 15;
    if (const std::optional<QPointF> direction = arrowDirection(event->key()))
        orbit(*direction * stepPixels);
    else
        event->ignore();
}

std::vector<QRect> FaceView::tiles(std::size_t count) const {
    constexpr int subtitleStrip = 30;
    const int faces = static_cast<int>(count);
    const int high = height() - (faces > 1 && _face.showsSubtitles() ? subtitleStrip : 0);
    const auto rowsFor = [faces](int columns) { return (faces + columns - 1) / columns; };
    const auto headHeight = [&](int columns) {
        return std::min<double>(high / static_cast<double>(rowsFor(columns)), width() / headAspect / columns);
    };
    int columns = std::max(faces, 1);
    for (int fewer = faces - 1; fewer > 0; --fewer)
        if (headHeight(fewer) > (faces > 4 ? 1 : 1.3) * headHeight(columns) || // a short row is easier to compare
            (faces > 4 && rowsFor(fewer) == rowsFor(columns)))
            columns = fewer;
    std::vector<QRect> places;
    places.reserve(count);
    for (int i = 0; i < faces; ++i) {
        const int rows = rowsFor(columns);
        const QSize size(width() / columns,
                         faces == 1 ? high : std::min(high / rows, qRound(1.15 * headHeight(columns))));
        places
            .emplace_back(
                QPoint(i % columns * size.width(), (high - rows * size.height()) / 2 + i / columns * size.height()),
                size)
            .adjust(0, faces > 1 ? std::min(nameStrip(size.width()), size.height() / 2) : 0, 0, 0);
    }
    return places;
}

void FaceView::orbit(QPointF pixels) {
    constexpr double radiansAPixel = 0.01;
    const Camera& camera = _face.camera();
    _face.setCamera({camera.yaw - pixels.x() * radiansAPixel, camera.pitch + pixels.y() * radiansAPixel, camera.zoom});
}

std::shared_ptr<const Rig> FaceView::rigOf(const RunSet& runSet, std::size_t run) const {
    const std::shared_ptr<const Character>& character = runSet.runs[run].character;
    const bool isOther = character != runSet.character && !_playback.lineup().companions.empty();
    const bool isStranger = _playback.isOfGame() && character->name != _playback.character().name;
    std::shared_ptr<const Rig> own = isStranger ? _face.rigOf(withoutAvatar(character->appearance), {})
                                     : isOther  ? _face.rigOf(character->appearance, {})
                                                : nullptr;
    return own ? own : _face.rig();
}

void FaceView::requestFrame() {
    const Moment& moment = _playback.moment();
    if (!isVisible() || !moment.runSet || !_face.rig())
        return;
    std::vector<Shot> shots;
    if (_forAudience)
        shots.push_back({_face.rig(), moment.poses[moment.runSet->chosen], _face.camera()});
    else if (const std::optional<FacePreview>& preview = _face.preview())
        shots.push_back({_face.rig(), preview->pose, _face.camera(), preview->shape});
    else
        for (std::size_t run = 0; run < moment.poses.size(); ++run)
            shots.push_back({rigOf(*moment.runSet, run), moment.poses[run], _face.camera()});

    QSizeF pixels = tiles(shots.size()).front().size();
    if (_face.camera().zoom == 1 && _face.shownPath().isEmpty()) // beyond a square there would be nothing to draw
        pixels.setWidth(std::min(pixels.width(), pixels.height()));
    pixels *= devicePixelRatio();
    Edges edges = Edges::Smooth;
    if (_renderer.isSoftware() && _playback.playhead().isPlaying()) {
        // Drawing a larger picture and shrinking it smooths edges more cheaply, where it can be enough larger.
        const double shown = pixels.width() * pixels.height() * static_cast<double>(shots.size());
        edges = 1.5 * shown <= hardPixels ? Edges::Hard : Edges::Smooth;
        pixels *=
            std::sqrt(edges == Edges::Hard ? std::min(hardPixels / shown, 4.0) : std::min(smoothPixels / shown, 1.0));
    }
    std::pair wanted{std::move(shots), pixels.toSize()};
    if (!problem().isEmpty() || wanted == _requested) {
        update(); // for the words
        return;
    }
    _requested = std::move(wanted);
    _renderer.request(
        _requested.first, _requested.second,
        [this, moment](std::vector<QImage> pictures) {
            _pictures = std::move(pictures);
            _unpainted = moment;
            update();
        },
        edges);
}

void FaceView::paintWords(QPainter& painter) const {
    const Moment& moment = _playback.moment();
    if (const std::optional<FacePreview>& preview = _face.preview(); preview && !_forAudience)
        return paintCaption(painter, rect(), preview->caption, Qt::AlignTop);
    if (!moment.runSet)
        return;
    const std::vector<QRect> places = tiles(_pictures.size());
    for (std::size_t run = 0; places.size() > 1 && run < std::min(places.size(), moment.runSet->runs.size()); ++run) {
        const std::string& name = moment.runSet->runs[run].name;
        const bool chosen = run == moment.runSet->chosen;
        painter.setFont(
            sizedFont(std::clamp(places[run].width() / 16, 11, 18), chosen ? QFont::DemiBold : QFont::Normal));
        painter.setPen(chosen ? theme().text : theme().dimText);
        const int strip = nameStrip(places[run].width());
        const QRect room(places[run].left() + 4, places[run].top() - strip, places[run].width() - 8, strip);
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom,
                         fittedName(name.empty() ? tr("no preset") : toQt(name), moment.states[run],
                                    painter.fontMetrics(), room.size()));
        if (comparesCast(*moment.runSet)) // the colour of its curves
            painter.fillRect(QRect(room.center().x() - 14, room.bottom() + 2, 28, 3), hue(run));
    }
    if (places.size() <= 1 && !_look.backdrop)
        paintCaption(painter, rect(), shownState(), Qt::AlignTop | Qt::AlignRight);
    if (_forAudience && _playback.isReplaying())
        paintCaption(painter, rect(), tr("Replay"), Qt::AlignTop);
    if (_face.showsSubtitles())
        paintCaption(painter, rect(),
                     captionAt(*moment.runSet->script, moment.runSet->trace(), moment.time,
                               !_forAudience || _look.showsTypedWords));
}

} // namespace durative
