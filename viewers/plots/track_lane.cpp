#include "viewers/plots/track_lane.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

QColor colorOfTrack(const Track& track) {
    return track.color.isValid() ? inTheme(track.color, theme()) : hue(track.hue);
}

} // namespace

TrackLane::TrackLane(const QString& title, Source source, TimeView& view, Playback& playback, QWidget* parent)
    : Lane(view, playback.playhead(), parent), _title(title), _source(std::move(source)), _playback(playback),
      _key(new Legend(parent)) {
    setAccessibleName(tr("Plot: %1").arg(title));
    setLevelRange(0, 1);
    connect(&playback, &Playback::runSetChanged, this, &TrackLane::resample);
    connect(&view, &TimeView::rangeChanged, this, &TrackLane::resample);
    connect(&playback, &Playback::momentChanged, this, &TrackLane::showLevels);
    connect(&view, &TimeView::hoverChanged, this, &TrackLane::showLevels);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &TrackLane::present);
    connect(_key, &Legend::showRequested, this, [this](const QString& name, bool shown) {
        if (shown)
            _hidden.erase(name);
        else
            _hidden.insert(name);
        present();
    });
}

void TrackLane::setVisible(bool visible) {
    _key->setVisible(visible);
    Lane::setVisible(visible);
}

void TrackLane::showEvent(QShowEvent*) {
    resample();
}

void TrackLane::resample() {
    constexpr int columns = 700;
    if (!isVisible() || !_playback.runSet())
        return;
    _sampler.start([source = _source, runSet = _playback.runSet(),
                    window = Window{toMicros(view().from()), toMicros(view().to()), columns}](
                       const Progress& progress) { return source(*runSet, window, progress); },
                   [this](std::vector<Track> tracks) {
                       _tracks = std::move(tracks);
                       present();
                   });
}

void TrackLane::present() {
    std::vector<Legend::Entry> entries;
    entries.reserve(_tracks.size());
    double min = 0;
    for (const Track& track : _tracks) {
        entries.push_back({.name = track.name, .color = colorOfTrack(track), .shown = !_hidden.contains(track.name)});
        min = std::min(min, track.min);
    }
    setLevelRange(min, 1);
    _key->present(_title, std::move(entries));
    showLevels();
    redraw();
}

void TrackLane::showLevels() {
    if (!isVisible())
        return;
    const Micros at = view().hover() ? toMicros(view().hover().value_or(0)) : _playback.moment().time;
    std::vector<double> levels;
    levels.reserve(_tracks.size());
    for (const Track& track : _tracks)
        levels.push_back(levelOn(track.curve, at));
    _key->setLevels(levels);
}

void TrackLane::paintMarks(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(axisRect()->rect().adjusted(0, -2, 1, 2));
    for (const Track& track : _tracks) {
        if (_hidden.contains(track.name))
            continue;
        QPolygonF points;
        for (const CurvePoint& point : simplified(track.curve, 0.2 / height()))
            points << QPointF(xOf(toSeconds(point.at)), yAxis->coordToPixel(point.level));
        painter.setPen(QPen(colorOfTrack(track), 1.4, track.style));
        painter.drawPolyline(points);
    }
    if (yAxis->range().lower == 0)
        painter.fillRect(axisRect()->left(), axisRect()->bottom() - 1, axisRect()->width() + 1, 2, theme().border);
}

void TrackLane::paintReadout(QPainter& painter) {
    const std::optional<QPointF> pixel = pointer();
    const Track* nearest = nullptr;
    QPointF spot;
    for (const Track& track : _tracks) {
        if (!pixel || _hidden.contains(track.name))
            continue;
        const double y = yAxis->coordToPixel(levelOn(track.curve, toMicros(timeOf(pixel->x()))));
        if (!nearest || std::abs(y - pixel->y()) < std::abs(spot.y() - pixel->y())) {
            nearest = &track;
            spot = {pixel->x(), y};
        }
    }
    if (!nearest)
        return;
    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(colorOfTrack(*nearest));
    painter.drawEllipse(spot, 4, 4);
    paintTag(painter, spot, nearest->title + ' ' + levelText(yAxis->pixelToCoord(spot.y())));
}

} // namespace durative
