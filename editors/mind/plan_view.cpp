#include "editors/mind/plan_view.h"
#include "core/engine/mind/mind_log.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

PlanView::PlanView(Document& document, Playback& playback) : _document(document), _playback(playback) {
    setAccessibleName(tr("Plan"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::changed, this, &PlanView::arrange);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::momentChanged, this, &PlanView::followMoment);
}

bool PlanView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        arrange();
    if (event->type() == QEvent::ToolTip) {
        const PlanLayout::Node* node = nodeAt(static_cast<QHelpEvent*>(event)->pos());
        setToolTip(node ? plainToolTip(node->name + '\n' + lookOf(*node).explanation) : QString());
    }
    return QWidget::event(event);
}

void PlanView::arrange() {
    if (!isVisible())
        return;
    _layout = layOutPlan(_document.character()->mind, parentWidget()->width());
    setMinimumSize(_layout.size.toSize().expandedTo({0, 0}));
    followMoment();
    update();
}

void PlanView::followMoment() {
    const Moment& moment = _playback.moment();
    const PlanState* state = nullptr;
    if (moment.runSet && moment.runSet->character == _document.character()) {
        const MindLog* log = moment.runSet->run().mind.get();
        const auto plans = log ? std::span(log->plans) : std::span<const PlanSnapshot>();
        if (const auto after = std::ranges::upper_bound(plans, moment.time, {}, &PlanSnapshot::at);
            after != plans.begin())
            state = &(after - 1)->state;
    }
    if (std::exchange(_state, state) != state)
        update();
    _runSet = moment.runSet;
}

PlanView::Look PlanView::lookOf(const PlanLayout::Node& node) const {
    const Faculties& mind = _document.character()->mind;
    if (!_state)
        return {.color = theme().dimText};
    const auto figures = [](double probability, double importance) {
        return tr("Probability %1, importance %2").arg(levelText(probability), levelText(importance));
    };
    if (node.part == PlanLayout::Part::Step) {
        const PlanState::OfStep& step = _state->steps[node.place];
        const QString by = toQt(mind.plan.steps[node.place].by);
        const QString chance = levelText(step.probability);
        Look look{by.isEmpty() ? chance : chance + " · " + by, figures(step.probability, step.importance),
                  step.isThreat() ? theme().danger : theme().accent, step.probability, std::abs(step.importance)};
        if (step.status == StepStatus::Repair)
            return {tr("%1 · repair").arg(chance), tr("Added to repair the plan. ") + look.explanation, theme().warning,
                    look.probability, look.importance};
        if (step.status == StepStatus::Planned)
            return look;
        const QString word = step.status == StepStatus::Spare    ? tr("spare")
                             : step.status == StepStatus::Failed ? tr("failed")
                                                                 : tr("done");
        const QString why =
            step.status == StepStatus::Spare ? tr("It joins the plan only as a repair.") : tr("It is over.");
        return {.status = word, .explanation = why, .color = theme().dimText, .isFaint = true};
    }
    const bool isGoal = node.part == PlanLayout::Part::Goal;
    const PlanState::OfFact& fact =
        _state->facts[isGoal ? findNamed(mind.plan.facts, mind.goals.goals[node.place].fact) - mind.plan.facts.data()
                             : node.place];
    const QString state = isGoal ? tr("goal") : fact.threat > 0 ? tr("at risk") : fact.holds ? tr("holds") : tr("open");
    return {levelText(fact.probability) + " · " + state, figures(fact.probability, fact.importance),
            isGoal ? hue(4) : theme().dimText, fact.probability, std::abs(fact.importance)};
}

const PlanLayout::Node* PlanView::nodeAt(QPointF pixel) const {
    const auto found =
        std::ranges::find_if(_layout.nodes, [pixel](const PlanLayout::Node& node) { return node.box.contains(pixel); });
    return found == _layout.nodes.end() ? nullptr : &*found;
}

void PlanView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (_layout.nodes.empty())
        paintEmptyNote(painter, rect(),
                       tr("Add facts, then steps that need, give or undo them. A goal that names a fact gets its "
                          "likelihood from the plan."));
    for (const PlanLayout::Edge& edge : _layout.edges)
        paintEdge(painter, edge);
    for (const PlanLayout::Node& node : _layout.nodes)
        paintNode(painter, node);
}

/// As in the network, an arrowhead gives and a bar takes away.
void PlanView::paintEdge(QPainter& painter, const PlanLayout::Edge& edge) const {
    const PlanLayout::Node& from = _layout.nodes[edge.from];
    const PlanLayout::Node& to = _layout.nodes[edge.to];
    const QPointF start(from.box.right(), from.box.center().y());
    const QPointF end(to.box.left() - 5, to.box.center().y() + (edge.undoes ? 7 : 0));
    const QPointF bend(11, 0);
    const QColor color = withAlpha(edge.undoes ? theme().danger : theme().dimText,
                                   lookOf(from).isFaint || lookOf(to).isFaint ? 0.35 : 1);
    QPainterPath path(start);
    for (auto pass = edge.passes.rbegin(); pass != edge.passes.rend(); ++pass) {
        path.cubicTo(path.currentPosition() + bend, pass->p1() - bend, pass->p1());
        path.lineTo(pass->p2());
    }
    path.cubicTo(path.currentPosition() + bend, end - bend, end);
    painter.strokePath(path, QPen(color, 1.3));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (edge.undoes)
        painter.drawRect(QRectF(end - QPointF(0, 5), QSizeF(3, 10)));
    else
        painter.drawPolygon(QPolygonF({end + QPointF(-2, -4), end + QPointF(5, 0), end + QPointF(-2, 4)}));
}

/// It is filled as far as it is likely, and its outline is as thick as it is important.
void PlanView::paintNode(QPainter& painter, const PlanLayout::Node& node) const {
    const Look look = lookOf(node);
    const double rounding = node.part == PlanLayout::Part::Step ? 3 : 14;
    QPainterPath outline;
    outline.addRoundedRect(node.box, rounding, rounding);
    painter.fillPath(outline, theme().raised);
    painter.setClipRect(QRectF(node.box.topLeft(), QSizeF(node.box.width() * look.probability, node.box.height())));
    painter.fillPath(outline, withAlpha(look.color, 0.25));
    painter.setClipping(false);
    painter.strokePath(outline, _document.selection().contains(node.id)
                                    ? QPen(theme().text, 2.5)
                                    : QPen(look.color, 1 + 1.5 * std::min(look.importance, 1.0),
                                           look.isFaint ? Qt::DashLine : Qt::SolidLine));
    const QRectF words = node.box.adjusted(3, 2, -3, -2);
    const int room = static_cast<int>(words.width());
    painter.setFont(sizedFont(11));
    painter.setPen(look.isFaint ? theme().dimText : theme().text);
    painter.drawText(words.adjusted(0, 0, 0, -13), Qt::AlignCenter | Qt::TextWordWrap,
                     painter.fontMetrics().elidedText(node.name, Qt::ElideRight, room * 8 / 5));
    painter.setFont(sizedFont(10));
    painter.setPen(theme().dimText);
    paintElided(painter, words, look.status, Qt::AlignBottom | Qt::AlignHCenter);
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    const PlanLayout::Node* node = nodeAt(event->position());
    _document.select(node ? NodeIds{node->id} : NodeIds());
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    const std::optional<QPointF> direction = arrowDirection(event->key());
    event->setAccepted(direction && !_layout.nodes.empty());
    if (!direction || _layout.nodes.empty())
        return;
    const auto count = std::ssize(_layout.nodes);
    const auto place =
        std::ranges::find_if(_layout.nodes,
                             [this](const PlanLayout::Node& node) { return _document.selection().contains(node.id); }) -
        _layout.nodes.begin();
    _document.select(
        {_layout.nodes[place == count ? 0 : (place + count + qRound(direction->x() + direction->y())) % count].id});
}

} // namespace durative
