#pragma once

#include "editors/document/document.h"
#include "editors/mind/plan_layout.h"
#include "viewers/playback/playback.h"
#include <QWidget>

namespace durative {

struct PlanState;

/// The plan as a graph, with each part's probability and importance at the playhead. A click or the arrow keys select.
class PlanView : public QWidget {
    Q_OBJECT
public:
    PlanView(Document& document, Playback& playback);

    [[nodiscard]] const PlanLayout& graph() const { return _layout; }
    /// What the second line of that node says.
    [[nodiscard]] QString statusOf(const PlanLayout::Node& node) const { return lookOf(node).status; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Look {
        QString status;
        QString explanation;
        QColor color;
        double probability = 0;
        double importance = 0;
        /// Out of the plan, or over.
        bool isFaint = false;
    };

    void arrange();
    void followMoment();
    [[nodiscard]] Look lookOf(const PlanLayout::Node& node) const;
    [[nodiscard]] const PlanLayout::Node* nodeAt(QPointF pixel) const;
    void paintEdge(QPainter& painter, const PlanLayout::Edge& edge) const;
    void paintNode(QPainter& painter, const PlanLayout::Node& node) const;

    Document& _document;
    Playback& _playback;
    PlanLayout _layout;
    /// Keeps `_state` alive.
    std::shared_ptr<const RunSet> _runSet;
    /// Null while the run is not of the document as it is.
    const PlanState* _state = nullptr;
};

} // namespace durative
