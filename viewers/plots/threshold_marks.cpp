#include "viewers/plots/threshold_marks.h"

#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

ThresholdMarks::ThresholdMarks(const Lane& lane, const LanePlan& plan, const Samples& samples,
                               const std::unordered_set<NodeId>& elements)
    : _lane(lane), _character(*samples.runSet->character) {
    const auto isAsked = [&elements](const auto& element) { return elements.contains(element.origin.node); };
    for (std::size_t i = 0; i < _character.states.size(); ++i) {
        const NamedState& state = _character.states[i];
        if (!isAsked(state) && std::ranges::none_of(state.whens, isAsked))
            continue;
        for (const When& when : state.whens)
            if (const auto node = samples.network().findNode(when.dimension);
                node && plan.has(*node) && samples.shown[*node])
                _lines.push_back({i, &when, *node, lane.yOf(when.level)});
    }
}

void ThresholdMarks::paint(QPainter& painter, const CharacterColors& colors) const {
    const QRect area = _lane.axisRect()->rect();
    for (const Line& line : _lines) {
        const When& when = *line.when;
        const double opensY = _lane.yOf(when.level + (when.isBelow ? when.margin : -when.margin));
        painter.fillRect(QRectF(area.left(), line.y, area.width(), opensY - line.y).normalized(),
                         withAlpha(colors.states[line.state], 0.2));
        painter.fillRect(QRectF(area.left(), line.y - 0.75, area.width(), 1.5), theme().accent); // unlike any curve
    }
    painter.setFont(sizedFont(10, QFont::DemiBold));
    std::vector<QRectF> tags;
    for (const Line& line : _lines) {
        const auto fitted = [&](const std::string& name) {
            return painter.fontMetrics().elidedText(toQt(name), Qt::ElideRight, 90);
        };
        const QString text = fitted(_character.states[line.state].name) + ": " + fitted(line.when->dimension) +
                             (line.when->isBelow ? " ≤ " : " ≥ ") + axisText(line.when->level);
        QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 14);
        tag.moveCenter({area.center().x() + 0.0, line.y});
        for (const QRectF& other : tags) // those of near lines stand side by side
            if (std::abs(other.center().y() - line.y) < tag.height())
                tag.moveLeft(std::max(tag.left(), other.right() + 6));
        tags.push_back(tag);
        paintBoxed(painter, tag, text, theme().text, mixed(theme().panel, colors.states[line.state], 0.3), 3,
                   QPen(theme().accent, 1));
    }
}

} // namespace durative
