#include "editors/traits/trait_slider.h"

#include "core/base/numbers.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {

TraitSlider::TraitSlider(Document& document, NodeId trait)
    : WeightBar(
          document, {},
          [trait] { return [trait](TreeEdit& edit, double value) { edit.set(trait, "value", formatNumber(value)); }; }),
      _document(document), _trait(trait) {
    setMinimum(-maximum());
    document.keepUp(this, [this] { refresh(); });
}

void TraitSlider::refresh() {
    const Trait* trait = findByNode(_document.character()->traits, _trait);
    if (!trait)
        return;
    _low = trait->low.empty() ? tr("less") : toQt(trait->low);
    _high = trait->high.empty() ? tr("more") : toQt(trait->high);
    setAccessibleName(toQt(trait->name));
    setToolTip(describedToolTip(_document, _trait, tr("From %1 to %2. Double-click for the middle.").arg(_low, _high)));
    showWeight(trait->value);
    update();
}

void TraitSlider::paintEvent(QPaintEvent*) {
    const double amount = static_cast<double>(value()) / maximum();
    const double middle = width() / 2.0;
    const double grip = middle + amount * (middle - endPixels);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBar(painter, middle, grip);
    // Off the middle, the grip shows only above and below the words, which it must not cross.
    const double length = amount == 0 ? height() / 2.0 : 3;
    for (const double top : {1.0, height() - 1 - length})
        painter.fillRect(QRectF(grip - 1.5, top, 3, length), theme().accent);

    painter.setFont(sizedFont(11));
    for (const bool isHigh : {false, true}) {
        const QRectF half = QRectF(isHigh ? middle : 0, 0, middle, height()).adjusted(5, 0, -5, 0);
        const bool isChosen = isHigh ? amount > 0 : amount < 0;
        const QString number = isChosen || amount == 0 ? QString() : levelText(amount); // on the empty side
        painter.setPen(theme().text);
        painter.drawText(half, Qt::AlignVCenter | (isHigh ? Qt::AlignLeft : Qt::AlignRight), number);
        painter.setPen(isChosen ? theme().text : theme().dimText);
        const int room = qRound(half.width()) - painter.fontMetrics().horizontalAdvance(number + ' ');
        painter.drawText(half, Qt::AlignVCenter | (isHigh ? Qt::AlignRight : Qt::AlignLeft),
                         painter.fontMetrics().elidedText(isHigh ? _high : _low, Qt::ElideRight, room));
    }
}

void TraitSlider::mouseDoubleClickEvent(QMouseEvent*) {
    setTyped(_document, {_trait}, "value", "0");
}

} // namespace durative
