#include "editors/research/fit_results.h"
#include "core/document/xml/typed_values.h"
#include "core/model/advice.h"
#include "core/model/fields.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

/// As "fast half-life".
QString estimateTitle(const Estimate& estimate) {
    return toQt(estimate.name).replace("half_life", "half-life").replace('_', ' ');
}

bool isTime(const Fit& fit, const Estimate& estimate) {
    const ParameterKind kind = parametersOf(fit.curve.model).at(&estimate - fit.parameters.data()).kind;
    return kind == ParameterKind::HalfLife || kind == ParameterKind::Duration;
}

} // namespace

FitResults::FitResults(Bench& bench, ScaleSource scale)
    : _bench(bench), _scale(std::move(scale)), _table(plainTable(tr("Fits"), 3)), _apply(textButton(tr("Apply to…"))),
      _withRest(new QCheckBox(tr("Apply its resting level too"))), _buttons(new QWidget) {
    _table->setHeaderLabels({QString(), tr("fitted"), tr("95% interval")});
    _table->setRootIsDecorated(true);
    _table->setIndentation(10);
    _table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    _table->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    _table->setMinimumHeight(112);
    _table->setSelectionMode(QAbstractItemView::SingleSelection);
    _apply->setToolTip(tr("Give the chosen fit to a dimension, or a sigmoid to a filter, as one undo step"));
    _apply->setPopupMode(QToolButton::InstantPopup);
    _apply->setMenu(searchableMenu(_apply));
    connect(_apply->menu(), &QMenu::aboutToShow, this, [this] { offerTargets(*_apply->menu()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(_table, 1);
    _withRest->setAccessibleName(_withRest->text());
    _withRest->setToolTip(tr("Also set where the dimension settles, with the scale mapped onto its range"));
    QToolButton* copy = textButton(tr("Copy"));
    copy->setAccessibleName(tr("Copy the fits"));
    copy->setToolTip(tr("Copy every parameter and interval, to paste into a spreadsheet"));
    connect(copy, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(toQt(fitsTable(*_groups, '\t'))); });
    QToolButton* saveAs = textButton(tr("Save…"));
    saveAs->setAccessibleName(tr("Save the fits"));
    saveAs->setToolTip(tr("Save every parameter and interval as CSV"));
    connect(saveAs, &QToolButton::clicked, this, &FitResults::saveWanted);
    auto* foot = new QHBoxLayout(_buttons);
    foot->setContentsMargins({});
    foot->addWidget(_apply);
    foot->addStretch();
    foot->addWidget(copy);
    foot->addWidget(saveAs);
    layout->addWidget(_withRest);
    layout->addWidget(_buttons);
    present({});
}

void FitResults::present(std::shared_ptr<const std::vector<GroupFits>> groups, DataUnit unit) {
    _unit = std::move(unit);
    _groups = std::move(groups);
    _fits.clear();
    _table->clear();
    for (QWidget* part : std::initializer_list<QWidget*>{_table, _withRest, _buttons})
        part->setVisible(_groups != nullptr);
    if (!_groups)
        return;
    for (const GroupFits& group : *_groups) {
        const QString prefix = _groups->size() == 1 ? QString() : group.name + ": ";
        if (group.fits.empty()) {
            auto* item = new QTreeWidgetItem(_table, {prefix + group.failure});
            item->setFirstColumnSpanned(true);
            item->setToolTip(0, plainToolTip(group.failure));
            _fits.push_back(nullptr);
        }
        for (const Fit& fit :
             std::span(group.fits)
                 .first(_groups->size() == 1 ? group.fits.size() : std::min<std::size_t>(1, group.fits.size())))
            addFit(prefix + toQt(fit.title()), fit, group.fits);
    }
    _table->setCurrentItem(_table->topLevelItem(0));
}

void FitResults::addFit(const QString& title, const Fit& fit, std::span<const Fit> ranked) {
    const bool isBest = &fit == ranked.data();
    const auto isRival = [&](const Fit& other) { return other.rivals(ranked[0]); };
    const bool isClose = isBest ? std::ranges::any_of(ranked.subspan(1), isRival) : isRival(fit);
    const QString contractState = ranked.size() == 1 ? tr("BIC %1").arg(figureNumber(fit.bic))
                                  : isBest           ? (isClose ? tr("narrowly best") : tr("best"))
                                  : isClose          ? tr("about as good")
                                                     : tr("worse by %1").arg(fit.bic - ranked[0].bic, 0, 'f', 0);
    auto* item = new QTreeWidgetItem(_table, {title + ", " + contractState});
    item->setFirstColumnSpanned(true);
    item->setFont(0, sizedFont(12, QFont::DemiBold));
    item->setToolTip(
        0, tr("Residual sum of squares %1; autocorrelation of the residuals %2; BIC %3. A lower BIC is better.")
               .arg(figureNumber(fit.rss), levelText(fit.autocorrelation), figureNumber(fit.bic)));
    for (const Estimate& estimate : fit.parameters) {
        const DataUnit unit = isTime(fit, estimate) ? _unit : DataUnit{""};
        const auto brief = [&unit](double value) {
            value /= unit.seconds;
            return figureNumber(QString::number(value, 'g', std::abs(value) < 0.1 ? 2 : 3).toDouble());
        };
        const QString interval = !estimate.doubt.empty() ? tr("not determined")
                                 : estimate.interval
                                     ? tr("%1 to %2").arg(brief(estimate.interval->low), brief(estimate.interval->high))
                                     : QString();
        const QString value = estimate.doubt.empty()
                                  ? (figureNumber(estimate.value / unit.seconds) + ' ' + toQt(unit.name)).trimmed()
                                  : QString(u'–');
        auto* row = new QTreeWidgetItem(item, {estimateTitle(estimate), value, interval});
        if (estimate.name == "peak")
            row->setToolTip(0, tr("The height above rest"));
        row->setToolTip(2, estimate.doubt.empty() ? interval : plainToolTip(toQt(estimate.doubt)));
    }
    item->setExpanded(isBest);
    _fits.push_back(&fit);
}

const Fit* FitResults::chosen() const {
    const QModelIndex index = _table->currentIndex();
    return index.isValid() ? _fits.at((index.parent().isValid() ? index.parent() : index).row()) : nullptr;
}

void FitResults::offerTargets(QMenu& menu) {
    menu.clear();
    const Fit* fit = chosen();
    std::optional<RatingScale> scale;
    try {
        scale = _scale();
    } catch (const std::runtime_error& error) {
        return menu.addAction(plainMenuText(QString::fromUtf8(error.what())))->setEnabled(false);
    }
    const RatingScale shares = scale.value_or(RatingScale());
    const auto offer = [&](NodeId target, const QString& name, const FitSettings& settings) {
        menu.addAction(plainMenuText(name), this, [=, this] { apply(target, name, settings); });
    };
    for (const Dimension& dimension : _bench.document.character()->dimensions) {
        const RatingScale ends = scale.value_or(RatingScale{dimension.min, dimension.max});
        if (fit && fit->curve.model != FitModel::Sigmoid)
            offer(dimension.origin.node, toQt(dimension.name),
                  settingsForDimension(*fit, dimension, ends.unit(dimension.min, dimension.max),
                                       ends.zero(dimension.min, dimension.max)));
        for (const Effect& effect : dimension.effects)
            for (const Filter& filter : effect.filters)
                if (fit && fit->curve.model == FitModel::Sigmoid)
                    offer(filter.origin.node,
                          tr("%1 → %2: %3 filter")
                              .arg(toQt(describeSource(effect)), toQt(dimension.name), toQt(nameOf(filter.on))),
                          settingsForFilter(*fit, shares.unit(0, 1), shares.zero(0, 1)));
    }
    if (menu.isEmpty())
        menu.addAction(fit ? tr("The character has nothing that this fits") : tr("Choose a fit first"))
            ->setEnabled(false);
}

void FitResults::apply(NodeId target, const QString& name, const FitSettings& settings) {
    if (!settings.refusal.empty())
        return emit _bench.warned(tr("The fit was not applied"), toQt(settings.refusal));
    QStringList words;
    _bench.document.edit(tr("Apply Fit"), [&](TreeEdit& edit) {
        for (const FitSetting& setting : settings.attributes) {
            if (setting.attribute == "rest" && !_withRest->isChecked())
                continue;
            edit.set(target, setting.attribute, setting.value);
            const Field* field = specOf(ElementType::Dimension).field(setting.attribute);
            words << toQt(field ? std::string(field->label()) + ' ' + toTyped(*field, setting.value)
                                : setting.attribute + ' ' + setting.value);
        }
    });
    emit applied();
    QStringList notes;
    std::ranges::transform(settings.notes, std::back_inserter(notes), toQt);
    const QString headline = tr("%1 now has %2").arg(name, words.join(", "));
    emit _bench.document.notice(headline);
    if (!notes.isEmpty())
        emit _bench.warned(headline, notes.join('\n'));
}

} // namespace durative
