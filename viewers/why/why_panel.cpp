#include "viewers/why/why_panel.h"

#include "viewers/playback/shown_scene.h"
#include "viewers/plots/samples.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include "viewers/why/stack_lane.h"
#include "viewers/why/why_text.h"

namespace durative {

WhyPanel::WhyPanel(Playback& playback, TimeView& view, QWidget* parent)
    : QWidget(parent), _playback(playback), _view(view), _question(plainLabel(tr("Why is"), "heading")),
      _dimension(new QComboBox), _headline(plainLabel({}, "heading")),
      _lane(new StackLane(view, playback.playhead(), this)), _text(new QTextBrowser) {
    setObjectName("why");
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _dimension->setAccessibleName(tr("Dimension to explain"));
    _dimension->setItemDelegate(new QStyledItemDelegate(_dimension));
    _dimension->setFixedWidth(104);
    _headline->setMinimumWidth(1);
    _lane->setAccessibleName(tr("Causes over time"));
    _lane->setToolTip(
        tr("The causes over the span of the plots. The line is the level. Click to ask about another time."));
    _text->setAccessibleName(tr("Causes"));
    _text->setOpenLinks(false);
    _text->setFrameShape(QFrame::NoFrame);
    _text->document()->setDocumentMargin(8);
    _text->setMinimumHeight(40);
    QToolButton* close = iconButton("close", tr("Back to the inspector"));

    auto* head = new QHBoxLayout;
    head->setContentsMargins(10, 5, 6, 2);
    head->setSpacing(6);
    head->addWidget(_question);
    head->addWidget(_dimension);
    head->addWidget(_headline, 1);
    head->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(_lane, 2);
    layout->addWidget(_text, 5);

    connect(close, &QToolButton::clicked, this, [this] { _playback.setProbe({}); });
    connect(_dimension, &QComboBox::textActivated, this, [this](const QString& name) {
        if (_playback.probe())
            _playback.setProbe(Probe{name.toStdString(), _playback.probe()->at});
    });
    connect(_lane, &Lane::clicked, this, [this](QPointF pixel) {
        if (_playback.probe())
            _playback.setProbe(
                Probe{_playback.probe()->dimension,
                      std::clamp(_lane->tidyTimeOf(pixel.x(), 0.5), toMicros(_view.from()), toMicros(_view.to()))});
    });
    connect(_text, &QTextBrowser::anchorClicked, this, &WhyPanel::followLink);
    connect(&playback, &Playback::probeChanged, this, [this] {
        _open.reset();
        _text->verticalScrollBar()->setValue(0);
        investigate();
    });
    connect(&playback, &Playback::runSetChanged, this, &WhyPanel::investigate);
    connect(&view, &TimeView::rangeChanged, this, &WhyPanel::investigate);
    connect(&_job, &LatestJob::abandoned, this, [this] { _playback.setProbe({}); });
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &WhyPanel::present);
}

void WhyPanel::showEvent(QShowEvent*) {
    investigate();
}

void WhyPanel::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Escape);
    if (event->isAccepted())
        _playback.setProbe({});
}

void WhyPanel::investigate() {
    constexpr std::size_t mostStacked = 7;
    constexpr int columns = 240;
    const std::shared_ptr<const RunSet> runSet = _playback.runSet();
    const std::optional<Probe>& probe = _playback.probe();
    if (!runSet || !probe || !isVisible() || runSet->partial ||
        (_playback.scene() && _playback.scene()->actors.empty()))
        return;
    const auto [node, person] = splitLevelName(probe->dimension, *runSet->character);
    const Network& network = runSet->trace().network();
    const std::optional<std::size_t> number = network.findNode(node);
    if (!number)
        return;
    if (!network.nodeOf(*number).isDirected && !person.empty())
        return _playback.setProbe(Probe{node, probe->at});
    if (network.nodeOf(*number).isDirected && person.empty())
        if (const std::string faced = personInMind(runSet->trace(), probe->at); !faced.empty())
            return _playback.setProbe(Probe{levelName(node, faced), probe->at});

    std::vector<Window> windows = _view.windows(columns);
    windows.front().from = std::clamp(runSet->trace().start(), windows.front().from, windows.front().to);
    _job.start(
        [runSet, windows, level = levelIn(runSet->trace().names(), node, person).value_or(0), asked = *probe,
         scene = _playback.scene(), actor = _playback.followedActor()](const Progress& progress) {
            const Player start = runSet->trace().playerAt(-1);
            Account account{explain(start, *runSet->script, level, asked.at, partOf(progress, 0, 0.5)),
                            std::make_shared<const CauseStack>(stackCauses(start, *runSet->script, level, windows,
                                                                           mostStacked, partOf(progress, 0.5, 1)))};
            account.explanation.dimension = asked.dimension; // the run has no name for a stranger
            const LevelNames names = runSet->trace().names();
            for (const LevelId column : names.columns())
                account.levels << toQt(names.nameOf(column));
            if (!account.levels.contains(toQt(asked.dimension)))
                account.levels << toQt(asked.dimension);
            account.scene = scene;
            account.actor = actor;
            if (scene)
                account.leads = leadsOf(*scene, actor, runSet->run(), account.explanation);
            return account;
        },
        [this](Account account) {
            if (_open &&
                std::ranges::none_of(account.explanation.causes,
                                     [this](const Cause& cause) { return _open->contains(cause.name); }) &&
                !_open->empty())
                _open.reset(); // they were causes in another script
            _account = std::move(account);
            present();
        });
}

void WhyPanel::present() {
    if (!_account)
        return;
    const Explanation& explanation = _account->explanation;
    _dimension->clear();
    _dimension->addItems(_account->levels);
    _dimension->setFixedWidth(std::clamp(fontMetrics().horizontalAdvance(toQt(explanation.dimension)) + 40, 104, 150));
    _dimension->view()->setMinimumWidth(std::min(_dimension->view()->sizeHintForColumn(0) + 24, 300));
    _dimension->setCurrentText(toQt(explanation.dimension));
    _headline->setText(tr("%1 at %2?").arg(levelText(explanation.level), _view.textOf(toSeconds(explanation.at))));
    _lane->present(_account->stack, explanation.at);
    if (!_open) {
        _open.emplace();
        if (!explanation.causes.empty())
            _open->insert(explanation.causes.front().name);
    }
    const auto ownerOf = [this](std::size_t actor) { return toQt(_account->scene->actors[actor].name).left(24); };
    _question->setText(_account->scene ? tr("Why is %1's").arg(ownerOf(_account->actor)) : tr("Why is"));
    std::map<std::size_t, QString> leads;
    for (std::size_t i = 0; i < _account->leads.size(); ++i)
        if (const std::optional<Lead>& lead = _account->leads[i])
            leads[i] = tr("Follow it to %1's %2 at %3")
                           .arg(ownerOf(lead->actor), toQt(lead->level), _view.textOf(toSeconds(lead->at)));
    const int scrolled = _text->verticalScrollBar()->value();
    _text->setHtml(whyHtml(explanation, *_account->stack, *_open, !_playback.isOnStage() && !_account->scene,
                           _view.words(), leads));
    _text->verticalScrollBar()->setValue(scrolled);
}

void WhyPanel::followLink(const QUrl& link) {
    const uint number = link.path().toUInt();
    if (link.scheme() == "effect")
        return emit effectChosen(number);
    if (link.scheme() == "lead" && _account && number < _account->leads.size()) {
        if (const std::optional<Lead> lead = _account->leads[number]) {
            _playback.playhead().seek(lead->at);
            _playback.followActor(lead->actor, Probe{lead->level, lead->at});
        }
        return;
    }
    if (!_open || number >= _account->explanation.causes.size())
        return;
    if (const std::string& name = _account->explanation.causes[number].name; _open->erase(name) == 0)
        _open->insert(name);
    present();
}

} // namespace durative
