#include "editors/network/network_view.h"

#include "core/document/edit/network_edits.h"
#include "core/model/advice.h"
#include "editors/document/editing.h"
#include "editors/document/keys.h"
#include "editors/document/search_popup.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QShortcut>
#include <QToolTip>

namespace durative {
namespace {

/// Keeps the Return that ends it from the view, where it would lead on to the inspector.
class NameEditor : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QLineEdit::keyPressEvent(event);
        if (isReturnKey(*event))
            event->accept();
    }
};

} // namespace

NetworkView::NetworkView(Document& document, Playback& playback)
    : _document(document), _playback(playback), _gesture(document, this), _scrollBar(new QScrollBar(this)) {
    setAccessibleName(tr("Network"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 80);
    _scrollBar->setAccessibleName(tr("Scroll the network"));
    _scrollBar->setSingleStep(20);
    _scrollBar->hide();
    connect(_scrollBar, &QScrollBar::valueChanged, this, [this](int scrolled) {
        _viewport.offset.setY(4 - scrolled - _graph.bounds().top() * _viewport.scale);
        viewportMoved();
    });
    connect(&document, &Document::opened, this, [this] {
        _fit = Fit::Readable;
        _graph = {};
        _stale = true;
        update();
    });
    connect(&document, &Document::changed, this, &NetworkView::rebuild);
    connect(&document, &Document::selectionChanged, this, &NetworkView::followSelection);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, [this] {
        _stale = true;
        rebuild();
    });
    connect(&playback, &Playback::momentChanged, this, qOverload<>(&QWidget::update));
}

void NetworkView::fit(Fit how) {
    _viewport.fit(_graph.bounds(), size(), how == Fit::Whole ? Viewport::leastScale : Viewport::readableScale);
    viewportMoved();
    _fit = how;
}

void NetworkView::zoom(double factor) {
    _viewport.zoom(factor, rect().center());
    viewportMoved();
}

void NetworkView::offerNodes(std::optional<QPointF> pixel) {
    const auto search = [this, pixel](const QString& text) {
        std::vector<SearchPopup::Match> matches;
        for (const NodeRecipe& recipe : searchRecipes(text.toStdString(), *_document.character()))
            matches.push_back({toQt(recipe.title), toQt(recipe.sort),
                               [this, pixel, element = recipe.element] { add(element, pixel); }});
        return matches;
    };
    (new SearchPopup(tr("What to add"), tr("Search, or type a new name"), search, this))
        ->popUp({mapToGlobal(pixel.value_or(QPointF(width() - 280, 4)).toPoint()), QSize(270, 250)});
}

void NetworkView::add(const XmlNode& element, std::optional<QPointF> pixel) {
    std::optional<QPointF> place;
    if (pixel)
        place = _graph.clearPlaceNear(_viewport.toGraph(*pixel) - QPointF(20, Graph::nodeSize.height() / 2));
    else if (!_graph.isArranged)
        place = _graph.freePlace(element.isElement("dimension") ? Graph::Role::Dimension : Graph::Role::Impulse,
                                 kindOf(element));
    if (pixel) // it must appear where it was asked for
        _fit.reset();
    NodeId added = 0;
    _document.edit(tr("Add Node"), [&](TreeEdit& edit) {
        added = addNode(edit, element, place ? std::optional(Position{place->x(), place->y()}) : std::nullopt);
    });
    if (const Graph::Node* node = _graph.nodeOf(added);
        node && !pixel && !_viewport.visible(size()).contains(node->box))
        fit(Fit::Readable);
    _document.select({added});
    setFocus();
}

bool NetworkView::renameSelected() {
    const Graph::Node* node = _graph.nodeOf(_document.soleSelection());
    if (!node || node->role == Graph::Role::Valence || !isVisible() || findNode(_document.root(), node->id)->base)
        return false;
    auto* editor = new NameEditor(node->name, this);
    editor->setAccessibleName(tr("New name"));
    editor->setGeometry(QRect(0, 0, std::max(150, qRound(node->box.width() * _viewport.scale) + 8), 26));
    editor->move(_viewport.toPixel(node->box.center()).toPoint() - editor->rect().center());
    const auto dismiss = [this, editor] {
        editor->disconnect(this);
        editor->deleteLater();
        if (editor->hasFocus())
            setFocus();
        editor->hide();
    };
    connect(editor, &QLineEdit::editingFinished, this, [this, editor, dismiss, id = node->id] {
        dismiss();
        if (const QString objection =
                editor->isModified() ? setTyped(_document, {id}, "name", editor->text()) : QString();
            !objection.isEmpty())
            emit _document.notice(tr("Not renamed: %1").arg(objection));
    });
    followTyping(_document, editor,
                 [this, id = node->id](const QString& name) { setTyped(_document, {id}, "name", name); });
    connect(new QShortcut(Qt::Key_Escape, editor, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            dismiss);
    editor->selectAll();
    editor->show();
    editor->setFocus();
    return true;
}

void NetworkView::selectAll() {
    NodeIds ids;
    for (const Graph::Node& node : _graph.nodes)
        ids.insert(node.id);
    _document.select(ids);
}

bool NetworkView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const NodeId item = itemAt(help->pos());
        QToolTip::showText(help->globalPos(), describedToolTip(_document, item, describe(item)), this);
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab &&
        !static_cast<QKeyEvent*>(event)->modifiers()) {
        offerNodes();
        return true;
    }
    if (event->type() == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        const NodeId item = itemAt(request->pos());
        if (request->reason() == QContextMenuEvent::Mouse && item == 0) {
            offerNodes(request->pos());
            return true;
        }
        if (request->reason() == QContextMenuEvent::Mouse && !_document.selection().contains(item))
            _document.select({item});
    }
    return QWidget::event(event);
}

void NetworkView::paintEvent(QPaintEvent*) {
    const QRectF visible = _viewport.visible(size());
    if (_still.size() != size() * devicePixelRatio()) {
        _still = QPixmap(size() * devicePixelRatio());
        _still.setDevicePixelRatio(devicePixelRatio());
        _stale = true;
    }
    if (std::exchange(_stale, false)) {
        _still.fill(theme().panel);
        QPainter painter(&_still);
        painter.setTransform(_viewport.transform());
        paintGraph(painter, _graph, _emphasis, visible);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, _still);
    painter.setTransform(_viewport.transform());
    // A moment from just before an edit still fits, unless the edit added or removed a dimension.
    const Moment& moment = _playback.moment();
    const auto nodeOf = [](const Dimension& dimension) { return dimension.origin.node; };
    if (moment.runSet &&
        std::ranges::equal(moment.runSet->character->dimensions, _document.character()->dimensions, {}, nodeOf, nodeOf))
        paintActivity(painter, _graph, moment, visible);
    painter.resetTransform();
    paintGesture(painter);
}

void NetworkView::resizeEvent(QResizeEvent*) {
    if (_fit)
        fit(*_fit);
    else
        followViewport();
}

void NetworkView::mousePressEvent(QMouseEvent* event) {
    _panFrom.reset();
    if (startsPan(*event))
        _panFrom = event->position();
    else if (event->button() == Qt::LeftButton)
        pressAt(event->position(), event->modifiers());
}

void NetworkView::mouseMoveEvent(QMouseEvent* event) {
    if (_panFrom && event->buttons()) {
        _viewport.offset += event->position() - *std::exchange(_panFrom, event->position());
        viewportMoved();
        return;
    }
    _hovered = itemAt(event->position());
    emphasise();
}

void NetworkView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        mousePressEvent(event);
    else if (itemAt(event->position()) != 0) // after one that misses a node, the name typed for it must add none
        renameSelected();
}

void NetworkView::wheelEvent(QWheelEvent* event) {
    _viewport.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    viewportMoved();
}

void NetworkView::keyPressEvent(QKeyEvent* event) {
    if (const auto direction = arrowDirection(event->key()))
        stepSelection(*direction);
    else if (event->key() == Qt::Key_Escape)
        _document.select({});
    else if (isReturnKey(*event))
        emit inspectionWanted();
    else
        event->ignore();
}

void NetworkView::leaveEvent(QEvent*) {
    _hovered = 0;
    emphasise();
}

void NetworkView::rebuild() {
    const Graph before = std::exchange(_graph, Graph(*_document.character(), _document.colors()));
    const NodeIds wasBroken = std::exchange(_emphasis.broken, {});
    if (!_document.isValid()) {
        for (const Diagnostic& problem : _document.problems())
            if (const auto path = pathTo(_document.root(), problem.origin.node);
                problem.severity == Severity::Error && path.size() > 1)
                _emphasis.broken.insert(path[1].node->origin.node);
    }
    if (_graph.nodes == before.nodes && _graph.wires == before.wires && _emphasis.broken == wasBroken)
        return; // as after most edits
    _stale = true;
    if (_fit && !_gesture.isActive())
        fit(*_fit);
    followViewport();
    emphasise();
    update();
}

/// Brings a selection that was made elsewhere into view.
void NetworkView::followSelection() {
    emphasise();
    const NodeId id = _document.soleSelection();
    if (_gesture.isActive() || id == 0)
        return;
    const auto wire = std::ranges::find(_graph.wires, id, &Graph::Wire::id);
    const Graph::Node* node = wire == _graph.wires.end() ? _graph.nodeOf(id) : &_graph.nodes[wire->to];
    if (node && !_viewport.visible(size()).contains(node->box.center())) {
        _viewport.offset += rect().center() - _viewport.toPixel(node->box.center());
        viewportMoved();
    }
}

void NetworkView::emphasise() {
    Emphasis wanted{_document.selection(), _document.selection(), _emphasis.broken};
    if (_hovered != 0)
        wanted.focused.insert(_hovered);
    if (_loose)
        (_loose->first.role == Graph::Role::Dimension ? wanted.offerBeads : wanted.offerDimensions) = true;
    if (std::exchange(_emphasis, wanted) != wanted) {
        _stale = true;
        update();
    }
}

void NetworkView::viewportMoved() {
    _fit.reset();
    _stale = true;
    followViewport();
    update();
}

void NetworkView::followViewport() {
    const QRectF drawn = _viewport.transform().mapRect(_graph.bounds()).adjusted(0, -4, 0, 4);
    const QSignalBlocker unheard(_scrollBar);
    const int thickness = _scrollBar->sizeHint().width();
    _scrollBar->setGeometry(width() - thickness, 0, thickness, height());
    _scrollBar->setRange(0, std::max(0, qRound(drawn.height()) - height()));
    _scrollBar->setPageStep(height());
    _scrollBar->setValue(qRound(-drawn.top()));
    _scrollBar->setVisible(_scrollBar->maximum() > 0);
}

void NetworkView::paintGesture(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (_loose) {
        const auto& [source, end] = *_loose;
        painter.setPen(QPen(source.color, 2, source.role == Graph::Role::Dimension ? Qt::DashLine : Qt::SolidLine));
        painter.drawPolyline(_viewport.transform().map(effectLine(source.port(), _viewport.toGraph(end))));
    }
    paintSelectionBox(painter, _box);

    QString words = _hint;
    if (words.isEmpty() && _document.isValid() && _graph.wires.empty() && !_graph.nodes.empty())
        words = _document.character()->impulses.empty()
                    ? tr("Now add an impulse: something that can happen to the character.")
                : _document.character()->dimensions.empty()
                    ? tr("Now add an emotion: right-click, or press Tab.")
                    : tr("Drag from an impulse on the left onto what it should move.");
    painter.setFont(sizedFont(12));
    if (_graph.nodes.empty()) {
        painter.setPen(theme().dimText);
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("An empty network.\nRight-click, or press Tab, to add an impulse and an emotion."));
    } else if (!words.isEmpty()) {
        paintNote(painter, {width() / 2.0, height() - 16.0}, words, width() - 20);
    }
}

NodeId NetworkView::itemAt(QPointF pixel) const {
    const QPointF point = _viewport.toGraph(pixel);
    const double slack = 4 / _viewport.scale;
    if (const Graph::Node* node = _graph.nodeAt(point, 8))
        return node->id;
    const Graph::Wire* wire = _graph.beadAt(point, slack);
    if (!wire)
        wire = _graph.wireAt(point, slack,
                             [this](const Graph::Wire& other) { return _emphasis.isForward(_graph, other); });
    if (!wire)
        wire = _graph.wireAt(point, slack, [](const Graph::Wire&) { return true; });
    return wire ? wire->id : 0;
}

QString NetworkView::describe(NodeId id) const {
    const Place place = placeOf(*_document.character(), id);
    if (place.influence)
        return toQt(describeInfluence(*place.influence, *place.filter, *place.effect, *place.dimension));
    if (place.effect)
        return tr("%1 → %2, gain %3. Drag it onto another dimension or impulse to move it there.")
            .arg(toQt(describeSource(*place.effect)), toQt(place.dimension->name), QString::number(place.effect->gain));
    const Graph::Node* node = _graph.nodeOf(id);
    if (!node)
        return {};
    return (place.dimension ? tr("%1. Drag from its dot onto an arrowhead or a bar, to influence that effect.")
                            : tr("%1. Drag it to a dimension to make an effect."))
        .arg(node->isDirected ? tr("%1, with a level for each person").arg(node->name) : node->name);
}

/// Selects the nearest node or bead that way.
void NetworkView::stepSelection(QPointF direction) {
    std::vector<std::pair<NodeId, QPointF>> items;
    for (const Graph::Node& node : _graph.nodes)
        if (node.id != 0)
            items.emplace_back(node.id, node.box.center());
    for (const Graph::Wire& wire : _graph.wires)
        if (!wire.isInfluence())
            items.emplace_back(wire.id, wire.bead);
    if (items.empty())
        return;
    const auto current =
        std::ranges::find_if(items, [this](const auto& item) { return _document.selection().contains(item.first); });
    const auto cost = [&](const auto& item) {
        const QPointF step = item.second - current->second;
        const double ahead = QPointF::dotProduct(step, direction);
        return ahead > 0.5 ? ahead + 4 * (step - ahead * direction).manhattanLength() : HUGE_VAL;
    };
    if (current == items.end())
        _document.select({items.front().first});
    else if (const auto next = std::ranges::min(items, {}, cost); std::isfinite(cost(next)))
        _document.select({next.first});
}

} // namespace durative
