#pragma once

#include "core/engine/sim/state_changes.h"
#include "viewers/plots/block_lane.h"
#include "viewers/plots/contract_marks.h"
#include "viewers/plots/samples.h"

namespace durative {

/// The states of the chosen run: a row towards nobody, and one for each person towards whom they ever differ from that
/// or are expected. Expectations of states are pins on it.
class StateLane : public BlockLane {
    Q_OBJECT
public:
    StateLane(TimeView& view, Playhead& playhead, QWidget* parent);

    /// The samples say which run set, and which people. Where their rows would be higher than `room`, those who change
    /// least are only counted.
    void follow(const std::shared_ptr<const Samples>& samples, int room);

    /// Whom each row is towards; the first is empty.
    [[nodiscard]] const std::vector<std::string>& people() const { return _people; }
    /// Null where the row is not of states.
    [[nodiscard]] const std::string* personAt(QPointF pixel) const;
    /// Null where none holds.
    [[nodiscard]] const NamedState* stateAt(const std::string& person, Micros time) const;
    [[nodiscard]] const Expectation* expectationAt(QPointF pixel) const;

signals:
    /// The element of the state under the pointer, or 0.
    void pointedAt(durative::NodeId state);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// Of one run set, by whom they are towards.
    using Changes = std::map<std::string, std::vector<StateChange>>;
    using Pin = ContractMarks::Pin;

    static Changes changesIn(const RunSet& runSet, const Progress& progress);
    [[nodiscard]] const std::vector<StateChange>& changesTowards(const std::string& person) const;
    void chooseRows();
    [[nodiscard]] std::vector<BlockRow> rows(const RunSet& shown, Micros from, Micros to) const;
    [[nodiscard]] std::vector<Pin> pins() const;
    [[nodiscard]] std::optional<Pin> pinAt(QPointF pixel) const;

    std::shared_ptr<const Samples> _samples;
    int _room = 0;
    Changes _changes;
    std::vector<std::string> _people;
    /// Those who would have a row if there were room.
    QStringList _leftOut;
    LatestJob _finder{tr("Finding the states")};
};

} // namespace durative
