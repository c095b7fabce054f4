#include "editors/research/fit_results.h"
#include "core/model/advice.h"
#include "core/model/fields.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

FitResults::FitResults(Bench& bench)
    : _bench(bench), _table(plainTable(tr("Fits"), 3)), _apply(textButton(tr("Apply to…"))),
      _withRest(new QCheckBox(tr("With its resting level"))) {
    _table->setHeaderLabels({QString(), tr("value"), tr("95% interval")});
    _table->setRootIsDecorated(true);
    _table->setIndentation(10);
    _table->setSelectionMode(QAbstractItemView::SingleSelection);
    _apply->setToolTip(tr("Give the chosen fit to a dimension, or a sigmoid to a filter, as one undo step"));
    _apply->setPopupMode(QToolButton::InstantPopup);
    _apply->setMenu(searchableMenu(_apply));
    connect(_apply->menu(), &QMenu::aboutToShow, this, [this] { offerTargets(*_apply->menu()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(_table, 1);
    _withRest->setToolTip(tr("Also set where the dimension settles. OpenFace's 0 to 5 is scaled to 0 to 1."));
    auto* foot = new QHBoxLayout;
    foot->addWidget(_apply);
    foot->addWidget(_withRest, 1);
    layout->addLayout(foot);
    present({});
}

void FitResults::present(std::shared_ptr<const std::vector<GroupFits>> groups, double fullScale) {
    _groups = std::move(groups);
    _fullScale = fullScale;
    _fits.clear();
    _table->clear();
    for (QWidget* part : std::initializer_list<QWidget*>{_table, _apply, _withRest})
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
            addFit(prefix + toQt(nameOf(fit.curve.model)), fit, &fit == group.fits.data());
    }
    _table->setCurrentItem(_table->topLevelItem(0));
}

void FitResults::addFit(const QString& title, const Fit& fit, bool expanded) {
    auto* item = new QTreeWidgetItem(_table, {tr("%1, AIC %2").arg(title, figureNumber(fit.aic))});
    item->setFirstColumnSpanned(true);
    item->setFont(0, sizedFont(12, QFont::DemiBold));
    item->setToolTip(0, tr("Residual sum of squares %1; autocorrelation of the residuals %2. A lower AIC is better.")
                            .arg(figureNumber(fit.rss), levelText(fit.autocorrelation)));
    for (const Estimate& estimate : fit.parameters) {
        const auto brief = [](double value) { return figureNumber(QString::number(value, 'g', 3).toDouble()); };
        const QString interval = !estimate.doubt.empty() ? tr("not determined")
                                 : estimate.interval
                                     ? tr("%1 to %2").arg(brief(estimate.interval->low), brief(estimate.interval->high))
                                     : QString();
        auto* row =
            new QTreeWidgetItem(item, {toQt(estimate.name).replace('_', ' '), figureNumber(estimate.value), interval});
        row->setToolTip(0, row->text(0));
        row->setToolTip(2, estimate.doubt.empty() ? QString() : plainToolTip(toQt(estimate.doubt)));
    }
    item->setExpanded(expanded);
    _fits.push_back(&fit);
}

const Fit* FitResults::chosen() const {
    const QModelIndex index = _table->currentIndex();
    return index.isValid() ? _fits.at((index.parent().isValid() ? index.parent() : index).row()) : nullptr;
}

void FitResults::offerTargets(QMenu& menu) {
    menu.clear();
    const Fit* fit = chosen();
    const auto offer = [&](NodeId target, const QString& name, const FitSettings& settings) {
        menu.addAction(plainMenuText(name), this, [=, this] { apply(target, name, settings); });
    };
    for (const Dimension& dimension : _bench.document.character()->dimensions) {
        if (fit && fit->curve.model != FitModel::Sigmoid)
            offer(dimension.origin.node, toQt(dimension.name), settingsForDimension(*fit, dimension, _fullScale));
        for (const Effect& effect : dimension.effects)
            for (const Filter& filter : effect.filters)
                if (fit && fit->curve.model == FitModel::Sigmoid)
                    offer(filter.origin.node,
                          tr("%1 → %2: %3 filter")
                              .arg(toQt(describeSource(effect)), toQt(dimension.name), toQt(nameOf(filter.on))),
                          settingsForFilter(*fit, _fullScale));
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
            words << toQt(setting.attribute + ' ' + setting.value);
        }
    });
    QStringList notes;
    std::ranges::transform(settings.notes, std::back_inserter(notes), toQt);
    const QString headline = tr("%1 now has %2").arg(name, words.join(", "));
    emit _bench.document.notice(headline);
    if (!notes.isEmpty())
        emit _bench.warned(headline, notes.join('\n'));
}

} // namespace durative
