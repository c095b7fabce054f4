#include "editors/contract/proposal_view.h"

#include "core/base/numbers.h"
#include "core/model/fields.h"
#include "editors/document/editing.h"
#include "editors/traits/trait_commands.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

QString meaningOf(const Place& place, const Adjustment& adjustment) {
    if (place.trait) {
        const QString word = traitWord(*place.trait, adjustment.after - adjustment.before);
        return word.isEmpty() ? toQt(place.trait->description) : QObject::tr("More %1 than before.").arg(word);
    }
    if (place.influence)
        return QObject::tr("How much the level of %1 changes this effect.").arg(toQt(place.influence->from));
    const ElementType type = place.filter   ? ElementType::Filter
                             : place.effect ? ElementType::Effect
                                            : ElementType::Dimension;
    const Field* described = specOf(type).field(adjustment.field);
    return described ? toQt(described->help) : QString();
}

} // namespace

ProposalView::ProposalView(Tuner& tuner)
    : _tuner(tuner), _scroll(scrolling(new QWidget)), _accept(new QPushButton(tr("Accept"))),
      _discard(new QPushButton) {
    _accept->setDefault(true);
    _accept->setAccessibleName(_accept->text());
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(_discard);
    buttons->addWidget(_accept);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->addWidget(_scroll, 1);
    layout->addLayout(buttons);
    connect(_accept, &QPushButton::clicked, &tuner, &Tuner::accept);
    connect(_discard, &QPushButton::clicked, &tuner, &Tuner::discard);
    connect(&tuner, &Tuner::changed, this, &ProposalView::refresh);
}

void ProposalView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        _tuner.discard();
    else
        event->ignore();
}

void ProposalView::refresh() {
    auto* content = new QWidget;
    auto* lines = new QVBoxLayout(content);
    lines->setContentsMargins(0, 0, 2, 0);
    lines->setSpacing(5);
    const std::optional<Tuning>& result = _tuner.result();
    if (!result) {
        lines->addWidget(wrappedLabel(tr("Searching for a small change after which the whole contract holds…"), "dim"));
    } else if (result->conflict) {
        lines->addWidget(wrappedLabel(toQt(headlineOf(*result->conflict)), "heading"));
        for (const Conflict::Expected& demand : result->conflict->demands)
            lines->addWidget(wrappedLabel("• " + toQt(demand.words)));
        lines->addWidget(wrappedLabel(toQt(adviceOn(*result->conflict)), "dim"));
    } else {
        const std::size_t count = result->adjustments.size();
        lines->addWidget(wrappedLabel(count == 1 ? tr("The contract holds after this change")
                                                 : tr("The contract holds after these %1 changes").arg(count),
                                      "heading"));
        for (std::size_t i = 0; i < count; ++i)
            lines->addWidget(rowOf(i));
        lines->addWidget(wrappedLabel(tr("The dotted curves show the result, wherever you play it. The lock keeps a "
                                         "parameter as it is and searches again."),
                                      "dim"));
    }
    lines->addStretch();
    if (QWidget* old = _scroll->takeWidget()) // one of its buttons may be what asked for this
        old->deleteLater();
    _scroll->setWidget(content);
    _accept->setVisible(result && !result->conflict);
    _discard->setText(!result ? tr("Cancel") : result->conflict ? tr("Close") : tr("Discard"));
    _discard->setAccessibleName(_discard->text());
    if (isVisible())
        (_accept->isVisible() ? _accept : _discard)->setFocus();
}

QWidget* ProposalView::rowOf(std::size_t number) {
    const Adjustment& adjustment = _tuner.result()->adjustments[number];
    const Field* ofDimension = specOf(ElementType::Dimension).field(adjustment.field);
    const auto text = [&](double value) {
        return ofDimension && ofDimension->type == FieldType::Seconds
                   ? numberText(_tuner.document(), adjustment.origin.node, *ofDimension, value)
                   : toQt(formatNumber(value));
    };
    QToolButton* lock = iconButton("lock", tr("Lock it and search again"));
    connect(
        lock, &QToolButton::clicked, &_tuner, [this, number] { _tuner.lockAndRetry(number); }, Qt::QueuedConnection);
    auto* row = new QWidget;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    layout->addWidget(wrappedLabel(toQt(adjustment.title)), 0, 0, 1, 3);
    layout->addWidget(plainLabel(text(adjustment.before) + " to", "dim"), 1, 0);
    layout->addWidget(plainLabel(text(adjustment.after), "heading"), 1, 1);
    layout->addWidget(lock, 1, 2);
    layout->addWidget(
        wrappedLabel(meaningOf(placeOf(*_tuner.document().character(), adjustment.origin.node), adjustment), "dim"), 2,
        0, 1, 3);
    layout->setColumnStretch(1, 1);
    return row;
}

} // namespace durative
