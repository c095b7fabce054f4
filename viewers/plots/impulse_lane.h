#pragma once

#include "core/model/holds.h"
#include "viewers/playback/playback.h"
#include "viewers/plots/lane.h"
#include "viewers/theme/colors.h"

#include <unordered_set>

namespace durative {

/// The events: an impulse is a stem as tall as its intensity, with a head that points up for a positive valence and
/// down for a negative one, and a set is a diamond. Those of the take are hollow, and those that a mind made are
/// dotted. A hold is a bar from its impulse to its release.
class ImpulseLane : public Lane {
    Q_OBJECT
public:
    ImpulseLane(TimeView& view, Playhead& playhead, QWidget* parent);

    void present(std::shared_ptr<const RunSet> runSet, CharacterColors colors);
    /// Where it names someone, what others did stands back.
    void setStressed(const std::string& person);
    void setSelectionBox(const QRectF& box);
    void setEmptyNote(const QString& note);

    // These know only the script's own events, and not those of the take.

    /// All but `Mark` are of a hold. `Bar` and `OpenEnd`, where it has no release, stand for the impulse that begins
    /// it.
    enum class Part { Mark, Start, Bar, Release, OpenEnd };
    /// What of an event is under the pointer.
    struct Grip {
        /// 0 where there is none.
        NodeId event = 0;
        Part part = Part::Mark;
    };
    [[nodiscard]] Grip gripAt(QPointF pixel) const;
    [[nodiscard]] NodeId eventAt(QPointF pixel) const { return gripAt(pixel).event; }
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

    struct Bar {
        /// Its head may be out of view.
        Mark start;
        /// Null where it lasts to the end.
        const Event* release = nullptr;
        QRectF box;
    };

    [[nodiscard]] Mark markOf(const Trigger& trigger) const;
    void placeBars();
    void placeMarks();
    void paintBar(QPainter& painter, const Bar& bar) const;
    void paintLabel(QPainter& painter, std::size_t index) const;
    [[nodiscard]] const Bar* barAt(QPointF point) const;
    /// The names or the targets of the impulses at that mark and before it at the same time, the strongest first.
    [[nodiscard]] QString listUpTo(std::size_t last, std::string Event::*word) const;
    void paintMark(QPainter& painter, const Mark& mark) const;
    [[nodiscard]] const Mark* markAt(QPointF point) const;

    std::shared_ptr<const RunSet> _runSet;
    CharacterColors _colors;
    /// Those in view, from left to right.
    std::vector<Mark> _marks;
    std::vector<HoldEvents> _holds;
    std::vector<Bar> _bars;
    std::string _stressed;
    QRectF _box;
    QString _emptyNote;
};

} // namespace durative
