#include "editors/contract/state_tool.h"

#include "editors/contract/curve_menu.h"
#include "viewers/plots/plot_panel.h"

#include <QtWidgets>

namespace durative {

StateTool::StateTool(Document& document, Playback& playback, PlotPanel& plots, std::function<bool()> isEnabled)
    : QObject(&plots), _document(document), _playback(playback), _lane(plots.stateLane()),
      _isEnabled(std::move(isEnabled)) {
    _lane->installEventFilter(this);
    connect(&document, &Document::selectionChanged, this, [this, &plots] { plots.setSelected(_document.selection()); });
    connect(_lane, &Lane::clicked, this, [this](QPointF pixel) {
        const Expectation* pinned = _lane->expectationAt(pixel);
        if (_isEnabled())
            _document.select({pinned ? pinned->origin.node : _lane->blockAt(pixel)});
    });
}

bool StateTool::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ContextMenu || !_isEnabled() || !_playback.isCurrent() || !_document.isValid())
        return false;
    const auto* request = static_cast<QContextMenuEvent*>(event);
    auto* menu = new QMenu(_lane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillStateMenu(*menu, _document, _playback, *_lane, request->pos());
    menu->popup(request->globalPos());
    return true;
}

} // namespace durative
