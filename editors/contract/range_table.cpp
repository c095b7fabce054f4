#include "editors/contract/range_table.h"

#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/document/xml/typed_values.h"
#include "editors/document/keys.h"
#include "editors/traits/trait_commands.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {
namespace {

constexpr int numberWidth = 59;

class RangeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, withAlpha(theme().accent, 0.12));
        RangeControl(static_cast<const RangeModel*>(index.model())->row(index.row()), option.rect).paint(*painter);
        painter->restore();
    }
};

} // namespace

RangeTable::RangeTable(Document& document, const ContractWatch& watch)
    : GridView(document, new RangeModel(document, watch),
               tr("Add an emotion or a mood to the network, and bound it here.")),
      _document(document), _gesture(document, viewport()) {
    setAccessibleName(tr("Bounds"));
    setProperty("role", "gentle");
    setTakesOnlyNumbers();

    setMouseTracking(true);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setItemDelegateForColumn(RangeModel::Range, new RangeDelegate(this));
    verticalHeader()->setDefaultSectionSize(25);
    verticalHeader()->setMinimumWidth(78);
    horizontalHeader()->setDefaultSectionSize(numberWidth);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setSectionsClickable(false);
}

RangeControl RangeTable::controlOf(int row) const {
    return {rows().row(row), visualRect(model()->index(row, RangeModel::Range))};
}

bool RangeTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(*static_cast<QKeyEvent*>(event)) &&
        currentIndex().column() > RangeModel::Range)
        event->accept(); // this cell, and not the whole bound
    return GridView::event(event);
}

void RangeTable::keyPressEvent(QKeyEvent* event) {
    if (isDeleteKey(*event) && currentIndex().isValid())
        model()->setData(currentIndex(), QString());
    else
        GridView::keyPressEvent(event);
}

void RangeTable::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    const RangeModel::Row& row = rows().row(index.row());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (index.column() == RangeModel::Rest && row.ownsLimits())
        fillTraitMenu(*menu->addMenu(tr("Add to a Trait")), _document, {row.dimension.origin.node}, "rest");

    QMenu* people = menu->addMenu(tr("Bound Towards One Person"));
    const std::string most = roundedNumber(std::lerp(row.dimension.min, row.dimension.max, 0.9));
    for (const Person& person : _document.character()->people) {
        const auto isTheirs = [&](const Bound& bound) {
            return bound.dimension == row.dimension.name && bound.target == person.name;
        };
        if (!row.dimension.isDirected || std::ranges::any_of(_document.character()->bounds, isTheirs))
            continue;
        people->addAction(
            plainMenuText(toQt(person.name)), this, [this, level = row.dimension.name, target = person.name, most] {
                _document.editAndSelect(tr("Set Bound"),
                                        [&](TreeEdit& edit) { return setBound(edit, level, "max", most, target); });
            });
    }
    people->setEnabled(!people->isEmpty());
    menu->popup(event->globalPos());
}

void RangeTable::resizeEvent(QResizeEvent* event) {
    constexpr int leastTrack = 112;
    GridView::resizeEvent(event);
    setColumnWidth(RangeModel::Range,
                   std::max(leastTrack, viewport()->width() - (RangeModel::ColumnCount - 1) * numberWidth));
}

void RangeTable::mousePressEvent(QMouseEvent* event) {
    GridView::mousePressEvent(event);
    if (const auto handle = handleAt(event->position()); handle && event->button() == Qt::LeftButton)
        beginDrag(indexAt(event->pos()).row(), *handle, event->position());
}

void RangeTable::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(handleAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    GridView::mouseMoveEvent(event);
}

std::optional<RangeControl::Handle> RangeTable::handleAt(QPointF pixel) const {
    const QModelIndex index = indexAt(pixel.toPoint());
    return index.column() == RangeModel::Range && _document.isValid() ? controlOf(index.row()).handleAt(pixel)
                                                                      : std::nullopt;
}

void RangeTable::beginDrag(int row, RangeControl::Handle handle, QPointF pixel) {
    using Handle = RangeControl::Handle;
    const auto move = [this, handle, character = _document.character(), before = rows().row(row),
                       cell = visualRect(model()->index(row, RangeModel::Range))](QPointF, QPointF moved,
                                                                                  Qt::KeyboardModifiers) {
        const RangeControl control(before, cell);
        const Dimension& dimension = before.dimension;
        const Bound bound = before.bound ? *before.bound : Bound();
        double level = control.levelAt(control.placeOf(handle).x() + moved.x());
        _document.preview([&](TreeEdit& edit) {
            if (handle == Handle::Rest)
                return edit.set(dimension.origin.node, "rest", formatNumber(level));
            const bool isMax = handle == Handle::Max;
            const bool isOut = level == (isMax ? dimension.max : dimension.min);
            level = isMax ? std::max(level, bound.min.value_or(level)) : std::min(level, bound.max.value_or(level));
            setBound(edit, dimension.name, isMax ? "max" : "min",
                     isOut ? std::nullopt : std::optional(formatNumber(level)), before.target);
        });
    };
    _gesture.begin(pixel, {handle == Handle::Rest ? tr("Change rest") : tr("Set Bound"), move});
}

} // namespace durative
