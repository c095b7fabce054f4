#include "editors/timeline/path_bar.h"

#include "editors/document/editing.h"
#include "editors/timeline/choice_commands.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QToolButton* namedButton(const QString& name, const char* role) {
    constexpr int widestName = 150;
    QToolButton* button = textButton({}, role);
    button->setText(plainMenuText(button->fontMetrics().elidedText(name.simplified(), Qt::ElideRight, widestName)));
    button->setAccessibleName(name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({12, 12});
    return button;
}

/// What breaks with this option, or with one that is inside it, a line each.
QString blameOn(NodeId option, Choices choices, const ContractState* contractState) {
    const auto needsIt = [&](const Pick& pick) { return choosing(choices, {}, pick.option).contains(option); };
    QStringList lines;
    for (std::size_t i = 0; contractState && i < contractState->breakingChoices.size(); ++i)
        if (const auto& [words, picks] = contractState->breakingChoices[i]; std::ranges::any_of(picks, needsIt))
            lines << toQt(words);
    return lines.mid(0, 4).join('\n');
}

} // namespace

PathBar::PathBar(Document& document, Playback& playback, const ContractWatch& watch)
    : _document(document), _playback(playback), _watch(watch), _layout(new QHBoxLayout(this)),
      _scroller(new QScrollArea), _adding(new QWidget), _holder(choiceBox(tr("Where new events go"))) {
    setAccessibleName(tr("Path"));
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "titleBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    _scroller->setWidgetResizable(true);
    _scroller->setFrameShape(QFrame::NoFrame);
    _scroller->setFocusPolicy(Qt::NoFocus);
    _scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _scroller->viewport()->installEventFilter(this);
    setRole(_holder, "small");
    _holder->setFixedWidth(132);
    _holder->setToolTip(tr("What you add or paste happens on every path, or only with one option"));
    auto* adding = new QHBoxLayout(_adding);
    adding->setContentsMargins({});
    adding->addWidget(plainLabel(tr("Add to"), "dim"));
    adding->addWidget(_holder);
    _layout->setContentsMargins(10, 3, 6, 3);
    _layout->addWidget(plainLabel(tr("PATH"), "title"));
    _layout->addWidget(_scroller, 1);
    _layout->addWidget(_adding);

    connect(_holder, &QComboBox::activated, this, [this] {
        _playback.changeScriptPath(
            [option = _holder->currentData().toUInt()](ChosenPath& path) { path.addInto(option); });
    });
    connect(&document, &Document::changed, this, &PathBar::follow);
    connect(&playback, &Playback::choiceChanged, this, &PathBar::follow);
    connect(&watch, &ContractWatch::changed, this, &PathBar::follow);
    connect(&document, &Document::selectionChanged, this, [this] {
        const Script* script = playingScript(_document, _playback);
        if (!script || !script->branches || _document.selection().empty())
            return;
        const NodeId selected = *_document.selection().begin();
        if (findNode(*findNode(_document.root(), script->origin.node), selected))
            playPathTo(_document, _playback, selected);
    });
    follow();
}

void PathBar::setEdits(bool edits) {
    _edits = edits;
    _adding->setVisible(edits);
    _shown.clear();
    follow();
}

void PathBar::addTool(QWidget* tool) {
    _layout->addWidget(tool);
}

bool PathBar::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && _scroller->widget()) { // a scroll bar gets room of its own
        const QSize wanted = _scroller->widget()->sizeHint();
        const bool scrolls = wanted.width() > _scroller->width();
        _scroller->setFixedHeight(wanted.height() +
                                  (scrolls ? _scroller->horizontalScrollBar()->sizeHint().height() : 0));
    }
    return false;
}

void PathBar::follow() {
    const Script* script = playingScript(_document, _playback);
    setHidden(!script || !script->branches);
    if (!script || !script->branches)
        return;
    std::vector<const Choice*> choices;
    std::vector<std::pair<NodeId, std::string>> shown;
    for (const Choice& choice : script->choices()) {
        if (!script->path.takes(choice.within))
            continue;
        choices.push_back(&choice);
        shown.emplace_back(choice.origin.node, choice.name);
        for (const Option& option : choice.options)
            shown.emplace_back(option.origin.node, option.name);
    }
    if (std::exchange(_shown, shown) != shown)
        rebuild(choices);
    showState(*script);
}

void PathBar::rebuild(const std::vector<const Choice*>& choices) {
    const auto focused = std::ranges::find_if(_options, [](const auto& entry) { return entry.second->hasFocus(); });
    const NodeId focus = focused == _options.end() ? 0 : focused->first;
    const int scrolled = _scroller->horizontalScrollBar()->value();
    _options.clear();
    auto* content = new QWidget;
    content->setProperty("role", "panel");
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const Choice* choice : choices) {
        const NodeId id = choice->origin.node;
        QToolButton* name = namedButton(choice->name.empty() ? tr("choice") : toQt(choice->name), "bare");
        name->setToolTip(plainToolTip(tr("%1\nShow this choice in the inspector").arg(name->accessibleName())));
        connect(name, &QToolButton::clicked, this, [this, id] { _document.select({id}); });
        row->addWidget(name);
        for (const Option& option : choice->options)
            row->addWidget(_options[option.origin.node] = optionButton(option, id));
        row->addSpacing(10);
    }
    row->addStretch();
    if (QWidget* old = _scroller->takeWidget()) // it may be in the middle of its own signal
        old->deleteLater();
    _scroller->setWidget(content);
    content->setAutoFillBackground(false);
    QEvent resized(QEvent::Resize);
    eventFilter(_scroller->viewport(), &resized);
    _scroller->horizontalScrollBar()->setValue(scrolled);
    if (_options.contains(focus))
        _options[focus]->setFocus();
}

QToolButton* PathBar::optionButton(const Option& option, NodeId choice) {
    const NodeId id = option.origin.node;
    QToolButton* button = namedButton(toQt(option.name), "option");
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, this, [this, id] { pick(id); });
    if (!_edits)
        return button;
    button->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [&](const QString& text, std::function<void()> run) { // queued, since it replaces this button
        connect(button->addAction(text), &QAction::triggered, this, std::move(run), Qt::QueuedConnection);
    };
    offer(tr("Rename in the Inspector"), [this, id] { _document.select({id}); });
    offer(tr("Add Another Option"), [this, choice] { addOptionTo(_document, _playback, choice); });
    offer(tr("Add a Choice Inside It"), [this, id] { addChoiceInto(_document, _playback, id); });
    offer(tr("Delete This Option"), [this, id] { deleteOption(_document, id); });
    return button;
}

void PathBar::showState(const Script& script) {
    for (const auto& [option, button] : _options) {
        const QString blame = blameOn(option, script.choices(), _watch.contractState().get());
        button->setChecked(script.path.takes(option));
        button->setIcon(blame.isEmpty() ? QIcon() : themedIcon("error", &Theme::danger));
        button->setToolTip(plainToolTip(button->accessibleName() + '\n' +
                                        (blame.isEmpty() ? tr("Play the path with this option") : blame)));
    }
    _holder->clear();
    _holder->addItem(tr("every path"), 0U);
    for (const Pick& taken : script.path.picks)
        _holder->addItem(optionTitle(taken.name, taken.choice), taken.option);
    _holder->setCurrentIndex(std::max(0, _holder->findData(_playback.scriptPath().holderIn(script))));
}

void PathBar::pick(NodeId option) {
    openOption(_document, _playback, option);
    if (_edits && !_playback.probe()) // Why stays, and follows the path
        _document.select({option});
}

} // namespace durative
