#include "editors/research/research_panel.h"
#include "core/base/numbers.h"
#include "editors/research/fit_study.h"
#include "editors/research/measure_table.h"
#include "editors/research/plane_study.h"
#include "editors/research/response_study.h"
#include "editors/research/runs_study.h"
#include "editors/research/sweep_study.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

ResearchPanel::ResearchPanel(Document& document, Playback& playback, FaceModel& face)
    : _bench(document, playback, face, *new FigureView), _studies{new RunsStudy(_bench), new ResponseStudy(_bench),
                                                                  new PlaneStudy(_bench), new SweepStudy(_bench),
                                                                  new FitStudy(_bench)},
      _pages(new QStackedWidget), _logX(textButton(tr("Log x"), "bare")), _logY(textButton(tr("Log y"), "bare")) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _pages->setObjectName("studies");
    _pages->setFixedWidth(272);
    for (Study* page : _studies)
        _pages->addWidget(scrolling(page));
    auto* divider = new QFrame;
    divider->setProperty("role", "divider");
    divider->setFixedWidth(1);
    auto* measures = new MeasureTable(_bench.view);
    measures->setMaximumHeight(170);
    auto* plot = new QVBoxLayout;
    plot->setSpacing(2);
    plot->addLayout(makeTools());
    plot->addWidget(&_bench.view, 3);
    plot->addWidget(measures, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(_pages);
    layout->addWidget(divider);
    layout->addLayout(plot, 1);
    _bench.watch(_exporter, tr("Nothing was exported"));
    connect(&_bench, &Bench::sweepWanted, this, [this](EntryId sweep) {
        choose(StudyKind::Sweep);
        static_cast<SweepStudy&>(study()).load(sweep);
    });
}

void ResearchPanel::choose(StudyKind kind) {
    if (_kind != kind) {
        _logarithmic[_kind] = {_logX->isChecked(), _logY->isChecked()};
        _kind = kind;
        _bench.note({});
        _logX->setChecked(_logarithmic[kind].first);
        _logY->setChecked(_logarithmic[kind].second);
        _pages->setCurrentIndex(static_cast<int>(kind));
    }
    emit studyChosen(kind);
}

RunsStudy& ResearchPanel::runs() {
    return *static_cast<RunsStudy*>(_studies[static_cast<std::size_t>(StudyKind::Runs)]);
}

FitStudy& ResearchPanel::fit() {
    return *static_cast<FitStudy*>(_studies[static_cast<std::size_t>(StudyKind::Fit)]);
}

void ResearchPanel::set(const QString& name, const QString& value) {
    if (name == "axes") {
        if (!QStringList{"linear", "logx", "logy", "loglog"}.contains(value))
            throw std::runtime_error("axes cannot be " + inQuotes(value.toStdString()) +
                                     "; give linear, logx, logy or loglog");
        _logX->setChecked(value == "logx" || value == "loglog");
        _logY->setChecked(value == "logy" || value == "loglog");
    } else if (name == "span") {
        const std::optional<double> from = parseNumber(value.section(':', 0, 0).toStdString());
        const std::optional<double> to = parseNumber(value.section(':', 1).toStdString());
        if (!from || !to)
            throw std::runtime_error("span cannot be " + inQuotes(value.toStdString()) + "; give seconds, as in 2.5:9");
        _bench.view.setCursors(*from, *to);
    } else {
        study().set(name, value);
    }
}

void ResearchPanel::exportAsked() {
    if (_bench.view.figure().isEmpty())
        return emit _bench.document.notice(tr("There is no figure to export yet."));
    if (_exporter.isRunning())
        return emit _bench.document.notice(tr("An export is still running. Wait for it, or cancel it."));
    FigureDialog dialog(_bench.view.figure(), _bench.view.scales(), _exportChoices, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    _exportChoices = dialog.choices();
    const QStringList endings{"-runs.", "-response.", "-plane.", "-sweep.", "-fit."};
    const QString path = askSavePath(window(), dialog.windowTitle(),
                                     _bench.document.suggestedPath(endings[static_cast<int>(_kind)] + dialog.suffix()));
    if (path.isEmpty())
        return;
    try {
        _exporter.start(
            [write = figureWriter(dialog.figure(), dialog.scales(), _exportChoices.millimetres, path)](
                const Progress& progress) {
                write(progress);
                return true;
            },
            [this, path](bool) { emit _bench.document.notice(tr("Exported %1").arg(path)); });
    } catch (const std::runtime_error& error) {
        emit _bench.failed(tr("Nothing was exported"), QString::fromUtf8(error.what()));
    }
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
        connect(button, &QToolButton::toggled, this,
                [this] { _bench.view.setLogarithmic(_logX->isChecked(), _logY->isChecked()); });
        connect(&_bench.view, &FigureView::presented, button,
                [this, button] { button->setEnabled(!_bench.view.figure().panels.empty()); });
        row->addWidget(button);
    }
    row->addWidget(all);
    row->addStretch();
    row->addWidget(save);
    connect(all, &QToolButton::clicked, &_bench.view, &FigureView::showAll);
    connect(save, &QToolButton::clicked, this, &ResearchPanel::exportAsked);
    return row;
}

} // namespace durative
