#include "viewers/face/face_view.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QPainter>

namespace durative {
namespace {

/// The most pixels that software OpenGL draws while playing. A paused face is always sharp.
constexpr double softwarePixels = 400'000;
/// The head needs no more width than this for each unit of height.
constexpr double widestAspect = 1.0;

QString captionAt(const Moment& moment) {
    constexpr Micros shownFor = 2'800'000;
    constexpr std::size_t mostSearched = 64;
    auto recent = between(moment.outcome->trace().cues(), moment.time - shownFor, moment.time);
    recent = recent.last(std::min(recent.size(), mostSearched));
    for (auto cue = recent.rbegin(); cue != recent.rend(); ++cue)
        if (cue->event != Cue::notScripted && !moment.outcome->script->events[cue->event].label.empty())
            return toQt(moment.outcome->script->events[cue->event].label).left(240).simplified();
    return {};
}

} // namespace

FaceView::FaceView(Performance& performance, QWidget* parent) : QWidget(parent), _performance(performance) {
    setAccessibleName(tr("Face"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 140);
    connect(&performance, &Performance::momentChanged, this, &FaceView::requestFrame);
    connect(&performance.playhead(), &Playhead::settingsChanged, this, &FaceView::requestFrame);
    connect(&_renderer, &FaceRenderer::problemChanged, this, qOverload<>(&QWidget::update));
}

void FaceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QLinearGradient backdrop(0, 0, 0, height());
    backdrop.setColorAt(0, theme().stageTop);
    backdrop.setColorAt(1, theme().stageBottom);
    painter.fillRect(rect(), backdrop);

    if (!problem().isEmpty()) {
        painter.setPen(theme().text);
        painter.drawText(
            rect().adjusted(28, 0, -28, -30), Qt::AlignCenter | Qt::TextWordWrap,
            tr("The face cannot be drawn. %1\n\nEverything else works. To see the face, install a graphics driver "
               "(on Debian, libgl1-mesa-dri), or use a desktop with 3D graphics.")
                .arg(problem()));
    } else if (!_image.isNull()) {
        const int shownWidth = qRound(height() * static_cast<double>(_image.width()) / _image.height());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRect((width() - shownWidth) / 2, 0, shownWidth, height()), _image);
    }
    paintCaption(painter);
    if (const auto moment = std::exchange(_unpainted, std::nullopt))
        emit frameShown(*moment);
}

void FaceView::resizeEvent(QResizeEvent*) {
    requestFrame();
}

void FaceView::showEvent(QShowEvent*) {
    requestFrame();
}

void FaceView::requestFrame() {
    const Moment& moment = _performance.moment();
    if (!isVisible() || !moment.outcome)
        return;
    QSizeF pixels = QSizeF(std::min<double>(width(), height() * widestAspect), height()) * devicePixelRatio();
    if (_renderer.isSoftware() && _performance.playhead().isPlaying())
        pixels *= std::min(1.0, std::sqrt(softwarePixels / (pixels.width() * pixels.height())));
    const std::pair wanted{moment.pose, pixels.toSize()};
    if (!problem().isEmpty() || wanted == _requested) {
        update(); // for the caption
        return;
    }
    _requested = wanted;
    _renderer.request({{.pose = wanted.first}}, wanted.second, [this, moment](const std::vector<QImage>& images) {
        _image = images.front();
        _unpainted = moment;
        update();
    });
}

void FaceView::paintCaption(QPainter& painter) const {
    const QString caption = _performance.moment().outcome ? captionAt(_performance.moment()) : QString();
    if (caption.isEmpty())
        return;
    painter.setFont(sizedFont(std::clamp(std::min(width(), height()) / 26, 12, 30), QFont::Medium));
    const int line = painter.fontMetrics().height();
    const QRect room = rect().adjusted(line + 8, 0, -line - 8, -line / 2 - 5);
    const QString shown = painter.fontMetrics().elidedText(caption, Qt::ElideRight, room.width() * 7 / 4);
    const QRect words = painter.boundingRect(room, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, shown) & room;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 28, 200));
    painter.drawRoundedRect(words.adjusted(-line * 2 / 3, -4, line * 2 / 3, 4), 7, 7);
    painter.setPen(Qt::white);
    painter.drawText(words, Qt::AlignCenter | Qt::TextWordWrap, shown);
}

} // namespace durative
