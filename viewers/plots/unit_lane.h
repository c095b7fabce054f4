#pragma once

#include "core/sim/window.h"
#include "viewers/playback/performance.h"
#include "viewers/plots/lane.h"
#include "viewers/plots/legend.h"
#include <set>

namespace durative {

/// The action units of the chosen run, without idle motion or speech: a curve for each that moves.
/// Of one with two sides, the stronger is drawn. It samples only while it is showing.
class UnitLane : public Lane {
    Q_OBJECT
public:
    UnitLane(TimeView& view, Performance& performance, Legend* key, QWidget* parent);

    struct Track {
        int actionUnit = 0;
        Curve curve;
    };
    [[nodiscard]] const std::vector<Track>& tracks() const { return _tracks; }

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;

private:
    void resample();
    void present();
    void showLevels();

    Performance& _performance;
    Legend* _legend;
    std::vector<Track> _tracks;
    std::set<QString> _hidden;
    LatestJob _sampler{tr("Drawing the action units")};
};

} // namespace durative
