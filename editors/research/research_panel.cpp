#include "editors/research/research_panel.h"
#include "editors/research/arena_study.h"
#include "editors/research/calibrate_study.h"
#include "editors/research/fit_study.h"
#include "editors/research/measure_table.h"
#include "editors/research/run_studies.h"
#include "editors/research/sweep_study.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

ResearchPanel::ResearchPanel(Document& document, Playback& playback, FaceModel& face)
    : _bench(document, playback, face, *new FigureView), _runs(new RunsStudy(_bench)), _fit(new FitStudy(_bench)),
      _calibration(new CalibrateStudy(_bench)),
      _studies({_runs, new ResponseStudy(_bench), new PlaneStudy(_bench), new SweepStudy(_bench), _fit, _calibration,
                new ArenaStudy(_bench)}),
      _pages(new QStackedWidget), _logX(textButton(tr("Log x"), "bare")), _logY(textButton(tr("Log y"), "bare")) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _pages->setObjectName("studies");
    _pages->setFixedWidth(272);
    for (Study* page : _studies) {
        _pages->addWidget(scrolling(page));
        connect(page, &Study::settingsChanged, this, &ResearchPanel::showAxes);
    }
    auto* divider = new QFrame;
    divider->setProperty("role", "divider");
    divider->setFixedWidth(1);
    auto* measures = new MeasureTable(_bench);
    measures->setMaximumHeight(170);
    auto* plot = new QVBoxLayout;
    plot->setSpacing(2);
    plot->addLayout(makeTools());
    plot->addWidget(&_bench.view, 3);
    plot->addWidget(measures, 1);
    plot->addWidget(calibration().results(), 2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(_pages);
    layout->addWidget(divider);
    layout->addLayout(plot, 1);
    connect(&_bench, &Bench::sweepWanted, this, [this](EntryId sweep) {
        choose(StudyKind::Sweep);
        study().set({{"sweep", QString::number(sweep)}});
    });
}

void ResearchPanel::choose(StudyKind kind) {
    if (_kind != kind) {
        _kind = kind;
        _bench.note({});
        showAxes();
        _pages->setCurrentIndex(static_cast<int>(kind));
    }
    emit studyChosen(kind);
}

void ResearchPanel::showAxes() {
    const StudyForm form(study().settings());
    _logX->setChecked(form.logX);
    _logY->setChecked(form.logY);
    if (form.logX != _bench.view.scales().logX || form.logY != _bench.view.scales().logY)
        _bench.view.setLogarithmic(form.logX, form.logY);
}

void ResearchPanel::exportAsked() {
    if (_bench.view.figure().isEmpty())
        return emit _bench.document.notice(tr("There is no figure to export yet."));
    _composer.exportOne({_bench.view.figure(), _bench.view.scales()}, allPlots()[static_cast<std::size_t>(_kind)].name);
}

void ResearchPanel::addToComposition() {
    if (_bench.view.figure().isEmpty() || !_bench.document.isValid())
        return emit _bench.document.notice(tr("There is no finished figure to add yet."));
    _composer.add({_bench.view.figure(), _bench.view.scales()}, {_kind, study().recipeSettings(), _bench.source()});
}

QLayout* ResearchPanel::makeTools() {
    QToolButton* all = iconButton("fit", tr("Show the whole figure"));
    QToolButton* save = textButton(tr("Export…"));
    save->setToolTip(tr("Save the figure as PDF, SVG or PNG, or its data as CSV"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 5, 8, 0);
    row->setSpacing(4);
    for (QToolButton* button : {_logX, _logY}) {
        button->setCheckable(true);
        button->setToolTip(tr("A logarithmic axis leaves out what is not positive"));
        connect(button, &QToolButton::clicked, this, [this] {
            const bool y = _logY->isChecked();
            study().set({{"axes", _logX->isChecked() ? (y ? "loglog" : "logx") : (y ? "logy" : "linear")}});
        });
        connect(&_bench.view, &FigureView::presented, button,
                [this, button] { button->setEnabled(!_bench.view.figure().panels.empty()); });
        row->addWidget(button);
    }
    row->addWidget(all);
    row->addStretch();
    QToolButton* add = textButton(tr("Add to figure"));
    add->setToolTip(tr("Make this a part of a figure of several, with (a) and (b)"));
    QToolButton* composed = textButton(tr("Composed figure…"));
    composed->hide();
    for (QToolButton* button : {add, composed, save})
        row->addWidget(button);
    connect(add, &QToolButton::clicked, this, &ResearchPanel::addToComposition);
    connect(composed, &QToolButton::clicked, &_composer, &Composer::show);
    connect(&_composer, &Composer::changed, composed, [this, composed] {
        composed->setText(tr("Composed figure (%1)…").arg(_composer.figure().recipes.size()));
        composed->setVisible(!_composer.figure().recipes.empty());
    });
    connect(all, &QToolButton::clicked, &_bench.view, &FigureView::showAll);
    connect(save, &QToolButton::clicked, this, &ResearchPanel::exportAsked);
    return row;
}

} // namespace durative
