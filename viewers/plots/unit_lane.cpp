#include "viewers/plots/unit_lane.h"
#include "viewers/face/face_words.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

namespace {

std::vector<UnitLane::Track> sampleUnits(const Outcome& outcome, const Window& window, const Progress& progress) {
    constexpr double leastShown = 0.02;
    std::vector<UnitLane::Track> tracks;
    tracks.reserve(actionUnits.size());
    for (const ActionUnit& unit : actionUnits)
        tracks.push_back({unit.number});
    for (int column = 0; column <= window.columns; ++column) {
        const double share = static_cast<double>(column) / window.columns;
        progress(share);
        const Micros at = window.from + toMicros(toSeconds(window.to - window.from) * share);
        const Pose pose = outcome.runs[outcome.chosen].animator.poseAt(outcome.trace(), at, {.idleMotion = false});
        for (std::size_t i = 0; i < tracks.size(); ++i)
            tracks[i].curve.push_back({at, std::max(pose.units[2 * i], pose.units[2 * i + 1])});
    }
    std::erase_if(tracks, [](const UnitLane::Track& track) {
        return std::ranges::max(track.curve, {}, &CurvePoint::level).level < leastShown;
    });
    return tracks;
}

QString nameOfTrack(const UnitLane::Track& track) {
    return "AU" + QString::number(track.actionUnit);
}

QColor colorOfTrack(const UnitLane::Track& track) {
    return hue(actionUnitIndex(track.actionUnit).value());
}

} // namespace

UnitLane::UnitLane(TimeView& view, Performance& performance, Legend* key, QWidget* parent)
    : Lane(view, performance.playhead(), parent), _performance(performance), _legend(key) {
    setAccessibleName(tr("Plot: action units"));
    setLevelRange(0, 1);
    connect(&performance, &Performance::outcomeChanged, this, &UnitLane::resample);
    connect(&view, &TimeView::rangeChanged, this, &UnitLane::resample);
    connect(&performance, &Performance::momentChanged, this, &UnitLane::showLevels);
    connect(&view, &TimeView::hoverChanged, this, &UnitLane::showLevels);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &UnitLane::present);
    connect(key, &Legend::showRequested, this, [this](const QString& name, bool shown) {
        if (shown)
            _hidden.erase(name);
        else
            _hidden.insert(name);
        present();
    });
}

void UnitLane::showEvent(QShowEvent*) {
    resample();
}

void UnitLane::resample() {
    constexpr int columns = 700;
    if (!isVisible() || !_performance.outcome())
        return;
    _sampler.start(
        [outcome = _performance.outcome(), window = Window{toMicros(view().from()), toMicros(view().to()), columns}](
            const Progress& progress) { return sampleUnits(*outcome, window, progress); },
        [this](std::vector<Track> tracks) {
            _tracks = std::move(tracks);
            present();
        });
}

void UnitLane::present() {
    std::vector<Legend::Entry> entries;
    entries.reserve(_tracks.size());
    for (const Track& track : _tracks)
        entries.push_back(
            {.name = nameOfTrack(track), .color = colorOfTrack(track), .shown = !_hidden.contains(nameOfTrack(track))});
    _legend->present(tr("Action units"), std::move(entries));
    showLevels();
    redraw();
}

void UnitLane::showLevels() {
    if (!isVisible())
        return;
    const Micros at = view().hover() ? toMicros(view().hover().value_or(0)) : _performance.moment().time;
    std::vector<double> levels;
    levels.reserve(_tracks.size());
    for (const Track& track : _tracks)
        levels.push_back(levelOn(track.curve, at));
    _legend->setLevels(levels);
}

void UnitLane::paintMarks(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(axisRect()->rect().adjusted(0, -2, 1, 2));
    for (const Track& track : _tracks) {
        if (_hidden.contains(nameOfTrack(track)))
            continue;
        QPolygonF points;
        for (const CurvePoint& point : simplified(track.curve, 0.2 / height()))
            points << QPointF(xOf(toSeconds(point.at)), yAxis->coordToPixel(point.level));
        painter.setPen(QPen(colorOfTrack(track), 1.4));
        painter.drawPolyline(points);
    }
    painter.fillRect(axisRect()->left(), axisRect()->bottom() - 1, axisRect()->width() + 1, 2, theme().border);
}

void UnitLane::paintReadout(QPainter& painter) {
    const std::optional<QPointF> pixel = pointer();
    const Track* nearest = nullptr;
    QPointF spot;
    for (const Track& track : _tracks) {
        if (!pixel || _hidden.contains(nameOfTrack(track)))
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
    paintTag(painter, spot, unitTitle(nearest->actionUnit) + ' ' + levelText(yAxis->pixelToCoord(spot.y())));
}

} // namespace durative
