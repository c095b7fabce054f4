#pragma once

#include "core/engine/sim/window.h"
#include "viewers/playback/playback.h"
#include "viewers/plots/lane.h"
#include "viewers/plots/legend.h"
#include <set>

namespace durative {

/// A curve from 0 to 1 that is no level's.
struct Track {
    QString name;
    /// What the pointer shows.
    QString title;
    /// Its place among the theme's hues.
    std::size_t hue = 0;
    Qt::PenStyle style = Qt::SolidLine;
    Curve curve;
};

/// Tracks of the chosen run, with their legend. It samples only while it is showing.
class TrackLane : public Lane {
    Q_OBJECT
public:
    /// It runs in the background, and gives each curve a point at each of the times.
    using Source = std::function<std::vector<Track>(const RunSet&, std::span<const Micros>, const Progress&)>;

    TrackLane(const QString& title, Source source, TimeView& view, Playback& playback, QWidget* parent);

    /// It is shown and hidden with the lane.
    [[nodiscard]] Legend* key() const { return _key; }
    [[nodiscard]] const std::vector<Track>& tracks() const { return _tracks; }
    void setVisible(bool visible) override;

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;

private:
    void resample();
    void present();
    void showLevels();

    QString _title;
    Source _source;
    Playback& _playback;
    Legend* _key;
    std::vector<Track> _tracks;
    std::set<QString> _hidden;
    LatestJob _sampler{tr("Drawing the curves")};
};

} // namespace durative
