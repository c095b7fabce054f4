#include "editors/research/library_list.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

QString entryWords(const LibraryEntry& entry) {
    QDateTime created = QDateTime::fromString(toQt(entry.created), "yyyy-MM-dd HH:mm:ss");
    created.setTimeZone(QTimeZone::utc());
    QStringList facts{entry.isSweep ? QObject::tr("sweep, %1 of %2").arg(entry.finished).arg(entry.variants)
                                    : toQt(entry.script),
                      toQt(entry.preset), created.toLocalTime().toString("d MMM HH:mm")};
    facts.removeAll(QString());
    return QString("%1  %2\n%3").arg(entry.id).arg(toQt(entry.name).simplified(), facts.join(", ").simplified());
}

} // namespace

LibraryList::LibraryList(Bench& bench)
    : _bench(bench), _search(new QLineEdit), _list(new QListWidget), _file(textButton({}, "bare")) {
    _search->setAccessibleName(tr("Search the library"));
    _search->setPlaceholderText(_search->accessibleName());
    _list->setAccessibleName(tr("Runs"));
    _list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _list->setMinimumHeight(70);
    _list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    _file->setAccessibleName(tr("Choose the library"));
    const auto button = [this](const QString& text, const QString& tip, void (LibraryList::*run)()) {
        QToolButton* made = textButton(text);
        made->setToolTip(tip);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    _needingEntry = {button(tr("Open"), tr("Open the character as it was, or the sweep"), &LibraryList::reopen),
                     button(tr("Edit…"), tr("Change its name and notes"), &LibraryList::relabel),
                     button(tr("Delete…"), tr("Delete it from the library"), &LibraryList::remove)};
    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(tr("LIBRARY"), "title"));
    head->addStretch();
    head->addWidget(_file);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(3);
    foot->addWidget(
        button(tr("Keep…"), tr("Keep the playing run, with all that made it"), &LibraryList::keepPlayingRun));
    foot->addStretch();
    for (QWidget* part : _needingEntry)
        foot->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(_search);
    layout->addWidget(_list, 1);
    layout->addLayout(foot);

    bench.watch(_reader, tr("The library was not read"));
    bench.watch(_worker, tr("The library was not changed"));
    connect(&bench, &Bench::libraryChanged, this, &LibraryList::reload);
    connect(_file, &QToolButton::clicked, this, &LibraryList::chooseLibrary);
    connect(_search, &QLineEdit::textChanged, this, &LibraryList::reload);
    connect(_list, &QListWidget::itemDoubleClicked, this, &LibraryList::reopen);
    connect(_list, &QListWidget::currentRowChanged, this, [this] {
        for (QWidget* part : _needingEntry)
            part->setEnabled(current() != nullptr);
    });
    connect(_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const EntryId id = item->data(Qt::UserRole).toLongLong();
        if (item->checkState() == Qt::Checked)
            _ticked.insert(id);
        else
            _ticked.erase(id);
        emit tickedChanged();
    });
}

void LibraryList::setTicked(std::set<EntryId> ids) {
    _ticked = std::move(ids);
    fill();
}

void LibraryList::keepPlayingRun() {
    constexpr double usualRate = 60;
    if (!_bench.document.isValid())
        return emit _bench.document.notice(tr("The character has errors. Mend those first."));
    const std::optional<EntryLabel> label =
        isFree() ? askLabel(tr("Keep the run"), {_bench.playback.scriptName()}) : std::nullopt;
    if (!label || !_bench.document.isValid())
        return;
    const StoredRun source = _bench.source();
    const double levelsAHertz =
        (toSeconds(source.duration) + 1) * static_cast<double>(_bench.document.character()->dimensions.size() + 1);
    _worker.start([library = _bench.libraryPath(), source, kept = *label,
                   rate = std::min(usualRate, limits::recordedLevels / 10 / levelsAHertz)](
                      const Progress& progress) { return openLibrary(library).record(source, kept, rate, progress); },
                  [this](EntryId id) {
                      _ticked.insert(id);
                      emit _bench.document.notice(
                          tr("Kept as run %1. Change the character, and the plot shows the difference.").arg(id));
                      emit _bench.libraryChanged();
                      emit tickedChanged();
                  });
}

void LibraryList::showEvent(QShowEvent*) {
    reload();
}

void LibraryList::reload() {
    _file->setText(
        plainMenuText(fontMetrics().elidedText(QFileInfo(_bench.libraryPath()).fileName(), Qt::ElideMiddle, 150)));
    _file->setToolTip(plainToolTip(tr("%1\nClick to use another, or a new one.").arg(_bench.libraryPath())));
    _reader.cancel();
    _entries.clear();
    if (!QFileInfo::exists(_bench.libraryPath()))
        return fill();
    _reader.start([library = _bench.libraryPath(), words = _search->text().toStdString()](
                      const Progress&) { return openLibrary(library).entries(words); },
                  [this](std::vector<LibraryEntry> entries) {
                      _entries.assign(entries.rbegin(), entries.rend());
                      fill();
                  });
}

void LibraryList::fill() {
    const QSignalBlocker blocker(_list);
    resizeList(*_list, static_cast<int>(_entries.size()) + 1);
    for (int row = 0; row < _list->count(); ++row) {
        const LibraryEntry* entry = row == 0 ? nullptr : &_entries[row - 1];
        const EntryId id = entry ? entry->id : playingRun;
        QListWidgetItem* item = _list->item(row);
        item->setText(entry ? entryWords(*entry) : tr("The run as it is now"));
        item->setToolTip(entry
                             ? plainToolTip(toQt(entry->character + (entry->notes.empty() ? "" : ": ") + entry->notes))
                             : QString());
        item->setData(Qt::UserRole, static_cast<qlonglong>(id));
        item->setData(Qt::CheckStateRole, entry && entry->isSweep
                                              ? QVariant()
                                              : QVariant(_ticked.contains(id) ? Qt::Checked : Qt::Unchecked));
    }
    for (QWidget* part : _needingEntry)
        part->setEnabled(current() != nullptr);
}

const LibraryEntry* LibraryList::current() const {
    const int row = _list->currentRow();
    return row > 0 && row <= std::ssize(_entries) ? &_entries[row - 1] : nullptr;
}

std::optional<EntryLabel> LibraryList::askLabel(const QString& title, const EntryLabel& label) {
    QDialog dialog(window());
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(380);
    auto* name = new QLineEdit(toQt(label.name));
    name->selectAll();
    auto* notes = new QPlainTextEdit(toQt(label.notes));
    notes->setTabChangesFocus(true);
    notes->setFixedHeight(90);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel | QDialogButtonBox::Save);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Name"), name);
    form->addRow(tr("Notes"), notes);
    form->addRow(buttons);
    name->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return EntryLabel{name->text().trimmed().toStdString(), notes->toPlainText().toStdString()};
}

bool LibraryList::isFree() {
    if (_worker.isRunning())
        emit _bench.document.notice(tr("The library is still being written. Wait for that, or cancel it."));
    return !_worker.isRunning();
}

void LibraryList::reopen() {
    const LibraryEntry* entry = current();
    if (entry && entry->isSweep)
        emit _bench.sweepWanted(entry->id);
    else if (entry && isFree())
        _worker.start([library = _bench.libraryPath(),
                       id = entry->id](const Progress&) { return openLibrary(library).source(id); },
                      [this](const StoredRun& source) { emit _bench.reopenWanted(source); });
}

void LibraryList::relabel() {
    if (!current() || !isFree())
        return;
    const LibraryEntry entry = *current();
    if (const std::optional<EntryLabel> label = askLabel(tr("Name and notes"), {entry.name, entry.notes}))
        _worker.start(
            [library = _bench.libraryPath(), id = entry.id, changed = *label](const Progress&) {
                openLibrary(library).relabel(id, changed);
                return id;
            },
            [this](EntryId) {
                emit _bench.libraryChanged();
                emit tickedChanged();
            });
}

void LibraryList::remove() {
    if (!current() || !isFree())
        return;
    const EntryId id = current()->id;
    QMessageBox box(QMessageBox::NoIcon, tr("Delete"),
                    tr("Delete %1 from the library? This cannot be undone.").arg(toQt(inQuotes(current()->name))),
                    QMessageBox::Cancel, window());
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* confirm = box.addButton(tr("Delete"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == confirm)
        _worker.start(
            [library = _bench.libraryPath(), id](const Progress&) {
                openLibrary(library).remove({id});
                return id;
            },
            [this](EntryId removed) {
                _ticked.erase(removed);
                emit _bench.libraryChanged();
                emit tickedChanged();
            });
}

void LibraryList::chooseLibrary() {
    QFileDialog dialog(window(), tr("Choose a library, or name a new one"), _bench.libraryPath(),
                       tr("Libraries (*.db *.sqlite);;All files (*)"));
    dialog.setFileMode(QFileDialog::AnyFile);
    if (dialog.exec() != QDialog::Accepted)
        return;
    _bench.setLibraryPath(dialog.selectedFiles().value(0));
    setTicked({playingRun});
    emit tickedChanged();
}

} // namespace durative
