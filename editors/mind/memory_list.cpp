#include "editors/mind/memory_list.h"
#include "core/mind/memory_store.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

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

/// What is known of the same objects is replaced, and the rest stays.
void learnFrom(const std::vector<Lesson>& lessons, std::vector<Lesson>& kept) {
    for (const Lesson& lesson : lessons) {
        std::erase_if(kept, [&](const Lesson& old) { return old.objects == lesson.objects; });
        kept.push_back(lesson);
    }
}

} // namespace

MemoryList::MemoryList(Document& document, Performance& performance)
    : _document(document), _performance(performance), _table(plainTable(tr("Memories"), 3)),
      _forget(textButton(tr("Forget"))), _keep(textButton(tr("Keep"))), _startsWithKept(new QCheckBox(tr("Use kept"))) {

    _keep->setToolTip(plainToolTip(tr("Store what it remembers now, for later runs, in %1").arg(storePath())));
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

    connect(&performance, &Performance::momentChanged, this, &MemoryList::followMoment);
    connect(&document, &Document::opened, this, [this] { _startsWithKept->setChecked(false); });
    connect(_forget, &QToolButton::clicked, this, &MemoryList::forget);
    connect(_table, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem* row = _table->selectedItems().value(0);
        _forget->setText(!row                           ? tr("Forget all")
                         : row->text(0).contains(" + ") ? tr("Forget all in it")
                                                        : tr("Forget"));
    });
    emit _table->itemSelectionChanged();
    connect(_keep, &QToolButton::clicked, this, [this] {
        changeKept(
            [now = _shown.value_or(Memories())](Memories& kept) {
                learnFrom(now.cases, kept.cases);
                learnFrom(now.preferences, kept.preferences);
            },
            false);
        emit _document.notice(tr("Kept. Runs begin with these from when you next switch on Use kept."));
    });
    connect(_startsWithKept, &QCheckBox::clicked, this, [this](bool on) {
        _store.cancel();
        if (on)
            changeKept([](Memories&) {});
        else
            _performance.setMemories({});
    });
    connect(&_store, &LatestJob::failed, this, [this](const QString& reason) {
        _startsWithKept->setChecked(false);
        _performance.setMemories({});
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
    const Moment& moment = _performance.moment();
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

void MemoryList::forget() {
    const Memories shown = _shown.value_or(Memories());
    std::vector<std::string> objects{{}};
    if (const QList<QTreeWidgetItem*> selected = _table->selectedItems(); !selected.isEmpty()) {
        const auto row = static_cast<std::size_t>(_table->indexOfTopLevelItem(selected.front()));
        objects =
            (row < shown.preferences.size() ? shown.preferences[row] : shown.cases[row - shown.preferences.size()])
                .objects;
    }
    for (const std::string& object : objects)
        _performance.addEvent({.kind = EventKind::Forget, .name = object});
    if (_startsWithKept->isChecked())
        changeKept([objects](Memories& kept) {
            for (const std::string& object : objects)
                kept.forget(object);
        });
}

void MemoryList::changeKept(std::function<void(Memories&)> change, bool restarts) {
    const std::string& name = _document.character()->name;
    _store.start(
        [change = std::move(change), path = storePath(),
         owner = name.empty() ? _document.fileName().section('.', 0, 0).toStdString() : name](const Progress&) {
            QFileInfo(path).dir().mkpath(".");
            MemoryStore store(nativePath(path));
            store.change(owner, change);
            return store.load(owner);
        },
        [this, restarts](Memories kept) {
            if (restarts)
                _performance.setMemories(std::move(kept));
        });
}

} // namespace durative
