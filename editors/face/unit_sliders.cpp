#include "editors/face/unit_sliders.h"
#include "core/model/facs.h"
#include "editors/face/weight_bar.h"
#include "viewers/face/face_words.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

constexpr int unitColumnWidth = 262;
constexpr int mostUnitColumns = 3;
constexpr int tallestUnitBar = 48;

} // namespace

UnitSliders::UnitSliders(Document& document, std::function<Owner()> makeOwner)
    : _document(document), _makeOwner(std::move(makeOwner)), _mirror(new QCheckBox(tr("Move both sides"), this)) {
    _mirror->setChecked(true);
    _mirror->setAccessibleName(_mirror->text());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    for (const ActionUnit& unit : actionUnits) {
        _rows.push_back({plainLabel(unitTitle(unit.number), "dim"), makeBar(unit.number, Side::Left),
                         makeBar(unit.number, Side::Right)});
        _rows.back().label->setFont(sizedFont(12));
        for (WeightBar* bar : {_rows.back().left, _rows.back().right}) {
            bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
            bar->setMaximumHeight(tallestUnitBar);
        }
    }
    for (int i = 0; i < 2 * mostUnitColumns; ++i) {
        _headers.push_back(plainLabel(i % 2 == 0 ? tr("ITS LEFT") : tr("ITS RIGHT"), "title", this));
        _headers.back()->setAlignment(Qt::AlignCenter);
    }
    arrange(1);
}

void UnitSliders::present(std::vector<ExpressionUnit> units, Layer layer) {
    _units = std::move(units);
    _layer = layer;
    for (std::size_t i = 0; i < _rows.size(); ++i) {
        const Sides sides = sidesOf(_units, actionUnits[i].number, layer);
        _rows[i].left->showWeight(sides.left);
        _rows[i].right->showWeight(sides.right);
        setRole(_rows[i].label, sides == Sides() ? "dim" : "");
    }
}

void UnitSliders::resizeEvent(QResizeEvent*) {
    arrange(std::clamp(width() / unitColumnWidth, 1, mostUnitColumns));
}

WeightBar* UnitSliders::makeBar(int actionUnit, Side side) {
    const QString name = (side == Side::Left ? tr("AU%1 left") : tr("AU%1 right")).arg(actionUnit);
    return new WeightBar(_document, name, [this, actionUnit, side]() -> WeightBar::Setter {
        emit touched();
        return [actionUnit, side, owner = _makeOwner(), units = _units, layer = _layer,
                mirrors = _mirror->isChecked()](TreeEdit& edit, double weight) {
            const Sides before = sidesOf(units, actionUnit, layer);
            const Sides after{mirrors || side == Side::Left ? weight : before.left,
                              mirrors || side == Side::Right ? weight : before.right};
            if (after != before)
                setUnits(edit, owner(edit), withSides(units, actionUnit, layer, after));
        };
    });
}

void UnitSliders::arrange(int columns) {
    if (std::exchange(_columns, columns) == columns)
        return;
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(2);
    const int count = static_cast<int>(_rows.size());
    const int height = (count + columns - 1) / columns;
    for (int i = 0; i < count; ++i) {
        const Row& row = _rows[i];
        grid->setRowStretch(1 + i % height, 100);
        row.label->setIndent(i < height ? 0 : 10);
        grid->addWidget(row.label, 1 + i % height, 3 * (i / height));
        grid->addWidget(row.left, 1 + i % height, 3 * (i / height) + 1);
        grid->addWidget(row.right, 1 + i % height, 3 * (i / height) + 2);
    }
    for (int i = 0; i < 2 * mostUnitColumns; ++i) {
        _headers[i]->setVisible(i < 2 * columns);
        if (i < 2 * columns)
            grid->addWidget(_headers[i], 0, 3 * (i / 2) + 1 + i % 2);
    }
    grid->setRowStretch(height + 1, 1);
}

} // namespace durative
