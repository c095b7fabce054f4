#pragma once

#include "viewers/playback/performance.h"
#include "viewers/plots/lane.h"
#include "viewers/theme/colors.h"

namespace durative {

/// The events: an impulse is a stem as tall as its intensity, with a head that points up for a positive valence and
/// down for a negative one, and a set is a diamond. Those of the take are hollow.
class ImpulseLane : public Lane {
    Q_OBJECT
public:
    ImpulseLane(TimeView& view, Playhead& playhead, QWidget* parent);

    void present(std::shared_ptr<const Outcome> outcome, CharacterColors colors);

signals:
    /// The events of this outcome have been drawn.
    void drawn(const durative::Outcome& outcome);

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;

private:
    struct Mark {
        const Event* event = nullptr;
        QPointF head;
        QColor color;
        int valence = 0;
        bool ofTake = false;
    };

    void placeMarks();
    void paintMark(QPainter& painter, const Mark& mark) const;
    [[nodiscard]] const Mark* markAt(QPointF point) const;

    std::shared_ptr<const Outcome> _outcome;
    CharacterColors _colors;
    /// Those in view, from left to right.
    std::vector<Mark> _marks;
};

} // namespace durative
