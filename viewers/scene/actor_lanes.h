#pragma once

#include "viewers/plots/lane_plan.h"
#include "viewers/plots/time_view.h"

#include <QWidget>

class QVBoxLayout;

namespace durative {

class BlockLane;
class CurveLane;
class Legend;
class StateLane;

/// The lines of the playing scene, and under them each actor's feelings and states, on one time axis. A click on a
/// curve asks why.
class ActorLanes : public QWidget {
    Q_OBJECT
public:
    /// `view` is that of the plots, which keep it on the playhead.
    ActorLanes(Playback& playback, TimeView& view);

    /// Says that the curves are from before the scene became invalid.
    void setStale(bool stale);

signals:
    void lineChosen(durative::NodeId line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        Legend* legend = nullptr;
        CurveLane* lane = nullptr;
        StateLane* states = nullptr;
        CurveChoices choices;
    };

    void resample();
    void present();
    void setRowCount(std::size_t count);
    void showLevels();
    void askAbout(std::size_t actor, QPointF pixel);

    Playback& _playback;
    TimeView& _view;
    /// The one that is shown, and by actor its curves.
    std::shared_ptr<const ShownScene> _scene;
    std::vector<std::shared_ptr<const Samples>> _samples;
    BlockLane* _lines;
    QVBoxLayout* _lanes;
    std::vector<Row> _rows;
    bool _stale = false;
    LatestJob _sampler{tr("Drawing the curves")};
};

} // namespace durative
