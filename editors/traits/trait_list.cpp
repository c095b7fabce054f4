#include "editors/traits/trait_list.h"

#include "core/analysis/tune/contract_edits.h"
#include "core/model/parameters.h"
#include "editors/document/editing.h"
#include "editors/traits/trait_commands.h"
#include "editors/traits/trait_slider.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int traitRowHeight = 22;
constexpr int traitRowGap = 2;
constexpr int traitNameWidth = 78;

} // namespace

TraitList::TraitList(Document& document)
    : _document(document), _note(plainLabel({}, "dim")), _scroll(scrolling(new QWidget)),
      _grid(new QGridLayout(_scroll->widget())) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    _grid->setContentsMargins({});
    _grid->setHorizontalSpacing(10);
    _grid->setVerticalSpacing(traitRowGap);
    QToolButton* add = textButton(tr("Add trait"));
    connect(add, &QToolButton::clicked, this, [this] { addNewTrait(_document, this); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(10);
    bar->addWidget(plainLabel(tr("TRAITS"), "title"));
    bar->addWidget(_note, 1);
    bar->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 4);
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(_scroll);

    connect(&document, &Document::changed, this, &TraitList::rebuild);
    arrange();
}

void TraitList::setMostHeight(int pixels) {
    _mostHeight = pixels;
    arrange();
}

void TraitList::resizeEvent(QResizeEvent*) {
    arrange();
}

void TraitList::rebuild() {
    std::vector<NodeId> traits;
    for (const Trait& trait : _document.character()->traits)
        traits.push_back(trait.origin.node);
    if (std::exchange(_traits, traits) == traits)
        return;
    for (QWidget* row : std::exchange(_rows, {})) { // it may be in the middle of its own signal
        _grid->removeWidget(row);
        row->hide();
        row->deleteLater();
    }
    for (const NodeId trait : traits)
        _rows.push_back(makeRow(trait));
    arrange();
}

QWidget* TraitList::makeRow(NodeId trait) {
    QToolButton* name = textButton({}, "bare");
    name->setFixedWidth(traitNameWidth);
    name->setCheckable(true);
    QToolButton* lock = iconButton("lock", {});
    lock->setCheckable(true);
    auto* faint = new QGraphicsOpacityEffect(lock);
    faint->setOpacity(0.45);
    lock->setGraphicsEffect(faint);

    const auto refresh = [this, trait, name, lock, faint] {
        const Place place = placeOf(*_document.character(), trait);
        if (!place.trait)
            return;
        const QString words = toQt(place.trait->name);
        name->setText(plainMenuText(name->fontMetrics().elidedText(words, Qt::ElideRight, traitNameWidth - 10)));
        name->setAccessibleName(tr("Open %1").arg(words));
        name->setToolTip(describedToolTip(_document, trait, tr("Show what %1 moves").arg(words)));
        name->setChecked(_document.selection().contains(trait));
        const bool locked = isLocked(place, "value");
        lock->setChecked(locked);
        lock->setAccessibleName(tr("Lock %1").arg(words));
        lock->setToolTip(locked ? tr("Tuning leaves this as it is. Click to unlock it.") : tr("Lock against tuning"));
        faint->setEnabled(!locked);
    };
    _document.keepUp(name, refresh);
    connect(&_document, &Document::selectionChanged, name, refresh);
    connect(name, &QToolButton::clicked, this, [this, trait, refresh] {
        _document.select({trait});
        refresh();
    });
    connect(lock, &QToolButton::clicked, this, [this, trait, refresh](bool locks) {
        _document.edit(locks ? tr("Lock") : tr("Unlock"),
                       [=](TreeEdit& edit) { setLocked(edit, trait, "value", locks); });
        refresh();
    });

    auto* row = new QWidget;
    row->setFixedHeight(traitRowHeight);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(name);
    layout->addWidget(new TraitSlider(_document, trait), 1);
    layout->addWidget(lock);
    return row;
}

void TraitList::arrange() {
    constexpr int leastColumnWidth = 280;
    const int count = static_cast<int>(_rows.size());
    const int columns = std::clamp(width() / leastColumnWidth, 1, std::max(count, 1));
    for (int column = 0; column < std::max(columns, _grid->columnCount()); ++column)
        _grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (int i = 0; i < count; ++i) {
        _grid->removeWidget(_rows[i]);
        _grid->addWidget(_rows[i], i / columns, i % columns);
    }
    constexpr int pitch = traitRowHeight + traitRowGap;
    const int shownRows = std::min((count + columns - 1) / columns, std::max(1, _mostHeight / pitch));
    _scroll->setFixedHeight(std::max(0, shownRows * pitch - traitRowGap));
    _scroll->setVisible(count > 0);
    _note->setText(count > 0 ? tr("Click a name to see what it moves.")
                             : tr("One slider for many numbers. Right-click a number to add it to a trait."));
}

} // namespace durative
