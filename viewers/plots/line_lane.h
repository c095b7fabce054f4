#pragma once

#include "viewers/playback/performance.h"
#include "viewers/plots/lane.h"
#include <unordered_set>

namespace durative {

/// A script's lines and poses, each a block as long as it lasts. Words that carry a signal are underlined.
class LineLane : public Lane {
    Q_OBJECT
public:
    LineLane(TimeView& view, Playhead& playhead, QWidget* parent);

    void present(std::shared_ptr<const Outcome> outcome);
    void setSelected(std::unordered_set<NodeId> selected);
    /// 0 where there is none.
    [[nodiscard]] NodeId blockAt(QPointF pixel) const;

protected:
    void paintMarks(QPainter& painter) override;
    void paintReadout(QPainter& painter) override;

private:
    struct Block {
        NodeId node = 0;
        QRectF box;
        QString words;
        /// Null for a pose.
        const Line* line = nullptr;
    };

    [[nodiscard]] std::vector<Block> blocks() const;

    std::shared_ptr<const Outcome> _outcome;
    std::vector<Block> _blocks;
    std::unordered_set<NodeId> _selected;
};

} // namespace durative
