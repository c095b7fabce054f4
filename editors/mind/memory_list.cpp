#include "editors/mind/memory_list.h"
#include "core/document/stores/memory_store.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>
#include <fmt/format.h>

namespace durative {
namespace {

QStringList lessonRow(const Lesson& lesson) {
    QStringList objects;
    for (const std::string& object : lesson.objects)
        objects << toQt(object);
    QStringList feelings;
    for (const Remembered& feeling : lesson.feelings)
        if (feeling.rise >= 0.005)
            feelings << toQt(feeling.name) + ' ' + levelText(feeling.rise);
    return {objects.join(" + "), feelings.join(", "), QString::number(lesson.experiences)};
}

} // namespace

MemoryList::MemoryList(Document& document, Playback& playback)
    : _document(document), _playback(playback), _table(plainTable(tr("Memories"), 3)),
      _forget(textButton(tr("Forget"))), _keep(textButton(tr("Keep"))), _startsWithKept(new QCheckBox(tr("Use kept"))) {

    _keep->setToolTip(
        plainToolTip(tr("Add what it has learnt so far to the memories for later runs, in %1").arg(storePath())));
    _forget->setToolTip(tr(
        "Forget whoever is in the selected row, or everything, from the playhead on. Kept memories forget them too."));
    _startsWithKept->setAccessibleName(_startsWithKept->text());
    _startsWithKept->setToolTip(tr("Begin every run with the memories that were kept. Otherwise it begins with none."));
    _table->setSelectionMode(QAbstractItemView::SingleSelection);
    _table->setMinimumHeight(40);
    _table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    _table->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QWidget* button : std::initializer_list<QWidget*>{_forget, _keep, _startsWithKept})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(buttons);
    layout->addWidget(_table, 1);

    connect(&playback, &Playback::momentChanged, this, &MemoryList::followMoment);
    connect(&document, &Document::opened, this, [this] {
        _startsWithKept->setChecked(false);
        _keptRuns.clear();
    });
    connect(&playback.takes(), &Takes::liveTakeEnding, this,
            [this] { std::erase_if(_keptRuns, [](const KeptRun& run) { return run.script.empty(); }); });
    connect(_forget, &QToolButton::clicked, this, &MemoryList::forget);
    connect(_table, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem* row = _table->selectedItems().value(0);
        _forget->setText(!row                           ? tr("Forget all")
                         : row->text(0).contains(" + ") ? tr("Forget all in it")
                                                        : tr("Forget"));
    });
    emit _table->itemSelectionChanged();
    connect(_keep, &QToolButton::clicked, this, &MemoryList::keep);
    connect(_startsWithKept, &QCheckBox::clicked, this, [this](bool on) {
        if (on)
            changeKept([](Memories&) {});
        else
            _playback.changeLineup([&](Lineup& lineup) { lineup.memories = {}; });
    });
    connect(&_store, &LatestJob::failed, this, [this](const QString& reason) {
        _startsWithKept->setChecked(false);
        _playback.changeLineup([&](Lineup& lineup) { lineup.memories = {}; });
        emit _document.notice(reason);
    });
}

QString MemoryList::storePath() {
    return dataFolder() + "/memories.db";
}

void MemoryList::showEvent(QShowEvent*) {
    followMoment();
}

void MemoryList::followMoment() {
    const Moment& moment = _playback.moment();
    if (!isVisible() || _shown == moment.memories)
        return;
    _shown = moment.memories;
    QList<QStringList> rows{{tr("Remembers"), tr("Feels"), tr("Times")}};
    for (const Lesson& preference : moment.memories.preferences)
        rows << lessonRow(preference);
    for (const Lesson& situation : moment.memories.cases)
        (rows << lessonRow(situation)).back()[0].prepend(tr("case: "));
    fillTable(*_table, rows);
    _forget->setEnabled(rows.size() > 1);
    _keep->setEnabled(rows.size() > 1);
}

void MemoryList::keep() {
    const std::optional<Memory>& memory = _playback.character().mind.memory;
    if (_store.isRunning() || !memory || !_shown)
        return;
    KeptRun run{_playback.scriptName(), _playback.isOfOthers() ? Memories() : _playback.lineup().memories};
    const auto isSame = [run](const KeptRun& other) { return other.script == run.script && other.start == run.start; };
    const auto earlier = std::ranges::find_if(_keptRuns, isSame);
    const Memories before = earlier == _keptRuns.end() ? run.start : earlier->reached;
    const auto learn = [before, now = *_shown, learning = memory->learning](Memories& kept) {
        kept.learnAlso(before, now, learning);
    };
    run.reached = before;
    learn(run.reached);
    if (run.reached == before)
        return emit _document.notice(tr("All that it has learnt so far is kept already."));
    changeKept(learn, [this, run, isSame] {
        std::erase_if(_keptRuns, isSame);
        _keptRuns.push_back(run);
        emit _document.notice(tr("Added to the kept memories. Runs begin with them when you next switch on Use kept."));
    });
}

void MemoryList::forget() {
    const Memories shown = _shown.value_or(Memories());
    std::vector<std::string> objects{{}};
    if (const QList<QTreeWidgetItem*> selected = _table->selectedItems(); !selected.isEmpty()) {
        const auto row = static_cast<std::size_t>(_table->indexOfTopLevelItem(selected.front()));
        objects =
            (row < shown.preferences.size() ? shown.preferences[row] : shown.cases[row - shown.preferences.size()])
                .objects;
    }
    if (_startsWithKept->isChecked()) {
        const QString what =
            objects.front().empty() ? tr("everything") : toQt(fmt::format("{}", fmt::join(objects, ", ")));
        QMessageBox box(QMessageBox::NoIcon, tr("Forget for good"),
                        tr("Erase %1 from the kept memories too? That cannot be undone.").arg(what),
                        QMessageBox::Cancel, window());
        box.setTextFormat(Qt::PlainText);
        const QPushButton* erase = box.addButton(tr("Erase"), QMessageBox::DestructiveRole);
        box.setDefaultButton(QMessageBox::Cancel);
        box.exec();
        if (box.clickedButton() != erase)
            return;
        for (KeptRun& run : _keptRuns) // so that Keep can learn it again
            for (const std::string& object : objects)
                run.reached.forget(object);
    }
    for (const std::string& object : objects)
        _playback.obey(Event{.kind = EventKind::Forget, .name = object}, Playback::Hand::Slider);
    if (_startsWithKept->isChecked())
        changeKept([objects](Memories& kept) {
            for (const std::string& object : objects)
                kept.forget(object);
        });
}

void MemoryList::changeKept(std::function<void(Memories&)> change, const std::function<void()>& then) {
    const std::string& name = _document.character()->name;
    _store.start(
        [change = std::move(change), path = storePath(),
         owner = name.empty() ? _document.fileName().section('.', 0, 0).toStdString() : name](const Progress&) {
            QFileInfo(path).dir().mkpath(".");
            MemoryStore store(nativePath(path));
            store.change(owner, change);
            return store.load(owner);
        },
        [this, then](Memories kept) {
            if (then)
                then();
            else if (_startsWithKept->isChecked())
                _playback.changeLineup([&](Lineup& lineup) { lineup.memories = std::move(kept); });
        });
}

} // namespace durative
