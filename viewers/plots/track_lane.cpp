#include "viewers/plots/track_lane.h"
#include "viewers/plots/samples.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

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
    std::vector<Micros> times{toMicros(view().from())};
    for (const Window& window : view().windows(columns))
        for (int column = 1; column <= window.columns; ++column)
            times.push_back(window.from + toMicros(toSeconds(window.to - window.from) * column / window.columns));
    _sampler.start([source = _source, runSet = _playback.runSet(),
                    times](const Progress& progress) { return source(*runSet, times, progress); },
                   [this](std::vector<Track> tracks) {
                       _tracks = std::move(tracks);
                       present();
                   });
}

void TrackLane::present() {
    std::vector<Legend::Entry> entries;
    entries.reserve(_tracks.size());
    for (const Track& track : _tracks)
        entries.push_back({.name = track.name, .color = hue(track.hue), .shown = !_hidden.contains(track.name)});
    _key->present(_title, std::move(entries));
    showLevels();
    redraw();
}

void TrackLane::showLevels() {
    if (!isVisible())
        return;
    const Micros at = view().hoverOr(_playback.moment().time);
    std::vector<Legend::Reading> levels;
    levels.reserve(_tracks.size());
    for (const Track& track : _tracks)
        levels.push_back({levelOn(track.curve, at)});
    _key->setReadings(levels);
}

void TrackLane::paintMarks(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(axisRect()->rect().adjusted(0, -2, 1, 2));
    for (const Track& track : _tracks) {
        if (_hidden.contains(track.name))
            continue;
        QPolygonF points;
        for (const CurvePoint& point : simplified(folded(track.curve, view().scale().folding), 0.2 / height()))
            points << QPointF(xAxis->coordToPixel(toSeconds(point.at)), yAxis->coordToPixel(point.level));
        painter.setPen(QPen(hue(track.hue), 1.4, track.style));
        painter.drawPolyline(points);
    }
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
    if (nearest)
        paintSpot(painter, spot, hue(nearest->hue), nearest->title + ' ' + levelText(yAxis->pixelToCoord(spot.y())));
}

} // namespace durative
