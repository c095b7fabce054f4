#pragma once

#include "viewers/playback/playback.h"
#include "viewers/plots/lane.h"
#include "viewers/theme/colors.h"

#include <unordered_set>

namespace durative {

/// The events: an impulse is a stem as tall as its intensity, with a head that points up for a positive valence and
/// down for a negative one, and a set is a diamond. Those of the take are hollow, and those that a mind made are
/// dotted.
class ImpulseLane : public Lane {
    Q_OBJECT
public:
    ImpulseLane(TimeView& view, Playhead& playhead, QWidget* parent);

    void present(std::shared_ptr<const RunSet> runSet, CharacterColors colors);
    void setSelected(std::unordered_set<NodeId> selected);
    void setSelectionBox(const QRectF& box);
    void setEmptyNote(const QString& note);

    // These know only the script's own events, and not those of the take.

    /// 0 where there is none.
    [[nodiscard]] NodeId eventAt(QPointF pixel) const;
    [[nodiscard]] std::unordered_set<NodeId> eventsIn(const QRectF& box) const;

signals:
    /// The events of this run set have been drawn.
    void drawn(const durative::RunSet& runSet);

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
        /// Null unless a mind made it.
        const Derivation* derivation = nullptr;
    };

    void placeMarks();
    /// Of that mark and those before it at the same time, the strongest first.
    [[nodiscard]] QString namesUpTo(std::size_t last) const;
    void paintMark(QPainter& painter, const Mark& mark) const;
    [[nodiscard]] const Mark* markAt(QPointF point) const;

    std::shared_ptr<const RunSet> _runSet;
    CharacterColors _colors;
    /// Those in view, from left to right.
    std::vector<Mark> _marks;
    std::unordered_set<NodeId> _selected;
    QRectF _box;
    QString _emptyNote;
};

} // namespace durative
