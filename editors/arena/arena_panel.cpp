#include "editors/arena/arena_panel.h"

#include "editors/arena/arena_chooser.h"
#include "editors/arena/arena_view.h"
#include "viewers/arena/findings_view.h"
#include "viewers/arena/tally_view.h"
#include "viewers/figures/arena_figure.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QString changesText(const ArenaSession& session) {
    QStringList changed;
    if (session.hasInterventions())
        changed << ArenaPanel::tr("the world");
    for (const QString& role : session.changedRoles())
        changed << ArenaPanel::tr("the role “%1”").arg(role);
    return changed.isEmpty() ? QString() : ArenaPanel::tr("You have changed %1.").arg(changed.join(" and "));
}

} // namespace

ArenaPanel::ArenaPanel(Document& document, ArenaSession& session)
    : _session(session), _choices(new QWidget), _condition(choiceBox(tr("Condition"))), _seed(new QSpinBox),
      _pages(new QStackedWidget), _view(new ArenaView(document, session)), _findings(new FindingsView),
      _tallies(new TallyView), _toolRow(new QWidget), _tools(new QHBoxLayout(_toolRow)) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _seed->setAccessibleName(tr("Seed"));
    _seed->setToolTip(tr("Decides all that is left to chance. The same seed gives the same run."));
    _seed->setRange(0, 999'999);
    _seed->setKeyboardTracking(false);
    _seed->setButtonSymbols(QAbstractSpinBox::NoButtons);
    _condition->setFocusPolicy(Qt::TabFocus);
    auto* choices = new QHBoxLayout(_choices);
    choices->setContentsMargins(8, 6, 8, 0);
    choices->addWidget(_condition, 1);
    choices->addWidget(plainLabel(tr("Seed"), "dim"));
    choices->addWidget(_seed);
    _tools->setContentsMargins(8, 0, 8, 6);
    _tools->setSpacing(4);
    _tools->addStretch();
    auto* chooser = new ArenaChooser;
    for (QWidget* page : std::initializer_list<QWidget*>{chooser, _view, _findings})
        _pages->addWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(_choices);
    layout->addWidget(_pages, 1);
    layout->addWidget(_tallies);
    layout->addWidget(_toolRow);

    const auto choose = [this] { _session.choose(_condition->currentIndex(), _seed->value()); };
    connect(_condition, &QComboBox::activated, this, choose);
    connect(_seed, &QSpinBox::valueChanged, this, choose);
    connect(chooser, &ArenaChooser::chosen, this, [this](const QString& name) { _session.open(name); });
    connect(&session, &ArenaSession::arenaChanged, this, &ArenaPanel::showArena);
    connect(&session, &ArenaSession::replayChanged, this, [this] {
        if (_session.replay() && _session.replay()->isWhole())
            runExperiment();
    });
    const auto tally = [this] {
        if (_session.replay() && isVisible())
            _tallies->present(_session.replay()->stepAt(_session.playhead().time()).tallies);
    };
    connect(&session, &ArenaSession::replayChanged, this, tally);
    connect(&session.playhead(), &Playhead::moved, this, tally);
    connect(_findings, &FindingsView::figureWanted, this,
            [this] { emit figureWanted(findingsFigure(_findings->findings())); });
    connect(_findings, &FindingsView::rowsWanted, this, [this] { emit rowsWanted(runsCsv(_findings->findings())); });
    connect(&_experiment, &LatestJob::failed, _findings, &FindingsView::note);
    connect(&_experiment, &LatestJob::abandoned, this,
            [this] { _findings->note(tr("The experiment was cancelled.")); });
    showArena();
}

void ArenaPanel::addTool(QWidget* tool) {
    _tools->insertWidget(_tools->count() - 1, tool);
}

void ArenaPanel::setShowsResults(bool shows) {
    _showsResults = shows;
    showArena();
    runExperiment();
}

void ArenaPanel::resizeEvent(QResizeEvent*) {
    constexpr int heightForARow = 120;
    _tallies->setMostRows(std::max(1, height() / heightForARow - 1));
}

void ArenaPanel::showArena() {
    const ArenaSetup setup = _session.setup();
    _pages->setCurrentIndex(!setup.design ? 0 : _showsResults ? 2 : 1);
    setFocusProxy(_pages->currentWidget());
    _choices->setVisible(setup.design != nullptr);
    _toolRow->setVisible(setup.design && !_showsResults);
    _tallies->setVisible(setup.design && !_showsResults);
    _condition->setEnabled(!_showsResults);
    if (!setup.design)
        return _experiment.cancel();
    _condition->clear();
    for (const Condition& condition : setup.design->conditions)
        _condition->addItem(toQt(condition.title.empty() ? condition.name : condition.title));
    _condition->setCurrentIndex(static_cast<int>(setup.condition));
    const QSignalBlocker blocker(_seed);
    _seed->setValue(static_cast<int>(setup.seed));
}

void ArenaPanel::runExperiment() {
    _experiment.cancel();
    if (!_showsResults || !_session.isOpen())
        return;
    const ArenaSetup setup = _session.setup();
    _findings->note(tr("Running every condition many times…"));
    _experiment.start(
        [setup](const Progress& progress) {
            return runTrials(std::make_shared<const ArenaDesign>(setup.whole()), std::nullopt, setup.seed, progress);
        },
        [this, seed = setup.seed](const Findings& findings) {
            _findings->present(findings, seed, changesText(_session));
        });
}

} // namespace durative
