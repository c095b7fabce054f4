#pragma once

#include "viewers/plots/lane_plan.h"
#include "viewers/plots/time_view.h"

#include <QWidget>

#include <unordered_set>

class QLabel;
class QVBoxLayout;

namespace durative {

class CurveLane;
class ImpulseLane;
class Ruler;
class Legend;
class PeopleBar;
class BlockLane;
class StateLane;
class TrackLane;

/// The ruler and the lanes of a performance, on one time axis.
class PlotPanel : public QWidget {
    Q_OBJECT
public:
    explicit PlotPanel(Playback& playback, QWidget* parent = nullptr);

    TimeView& timeView() { return _view; }
    /// What the lanes show; null until the first run has been sampled.
    [[nodiscard]] const std::shared_ptr<const Samples>& samples() const { return _samples; }
    [[nodiscard]] Ruler* ruler() const { return _ruler; }
    [[nodiscard]] ImpulseLane* impulseLane() const { return _impulseLane; }
    [[nodiscard]] BlockLane* lineLane() const { return _lineLane; }
    [[nodiscard]] BlockLane* mindLane() const { return _mindLane; }
    [[nodiscard]] StateLane* stateLane() const { return _stateLane; }

    void setComparison(Comparison comparison);
    void setDetail(PlotDetail detail);
    void setShowsUnits(bool shows);
    /// Whether the quiet stretches of a long script are folded. They never are on stage.
    void setFolds(bool folds);
    /// The thresholds of the states among them are shown.
    void setSelected(std::unordered_set<NodeId> selected);
    /// Shows every curve and the whole span again, as for a new character.
    void reset();
    /// From the next run set on, the plots show only this many seconds at a time.
    void showFirst(double seconds) { _openingSpan = seconds; }
    /// Says that the curves are from before the character became invalid.
    void setStale(bool stale);

signals:
    void comparisonChanged(durative::Comparison comparison);
    void laneAdded(durative::CurveLane* lane);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        Legend* legend = nullptr;
        CurveLane* lane = nullptr;
    };

    void takeRunSet();
    void setExtent();
    void followPeopleBar();
    void presentPeople();
    void presentStates();
    void showThresholds();
    void resample();
    void present();
    void setRowCount(std::size_t count);
    void showLevels();
    void showOptionalLanes();
    /// A strip chart that is too low for all its lanes gives up the moods, and then the impulses.
    void shedLanes();
    void askAbout(const CurveLane& lane, QPointF pixel);

    Playback& _playback;
    TimeView _view;
    std::optional<double> _openingSpan;
    Comparison _comparison = Comparison::Single;
    PlotDetail _detail = PlotDetail::Full;
    bool _folds = true;
    CurveChoices _choices;
    std::string _pointedPerson;
    NodeId _pointedState = 0;
    std::shared_ptr<const Samples> _samples;
    QVBoxLayout* _lanes;
    QLabel* _staleNote;
    Ruler* _ruler;
    Legend* _impulseLegend;
    PeopleBar* _peopleBar;
    ImpulseLane* _impulseLane;
    BlockLane* _lineLane;
    BlockLane* _mindLane;
    StateLane* _stateLane;
    TrackLane* _goalLane;
    TrackLane* _unitLane;
    std::vector<Row> _rows;
    LatestJob _sampler{tr("Drawing the curves")};
};

} // namespace durative
