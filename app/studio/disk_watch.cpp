#include "app/studio/disk_watch.h"

#include "app/studio/message_bar.h"
#include "viewers/theme/text.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace durative {

namespace {

QString draftFailureHeadline() {
    return QObject::tr("Recovery after a crash is not working");
}

/// Such as "actor.der.xml, with a take and a fit".
QString draftSummary(const Draft& draft) {
    QStringList kinds;
    for (const DraftPart& part : draft.parts)
        kinds << (part.kind == "character" ? QObject::tr("changes to other files")
                                           : QObject::tr("a %1").arg(toQt(part.kind)));
    const QString name = QFileInfo(toQt(draft.location)).fileName();
    kinds.removeDuplicates();
    return kinds.isEmpty() ? name
           : draft.edited
               ? QObject::tr("%1, with %2").arg(name, QLocale(QLocale::English).createSeparatedList(kinds))
               : QObject::tr("%1, made with %2").arg(QLocale(QLocale::English).createSeparatedList(kinds), name);
}

} // namespace

void askAboutChangedFile(MessageBar& messages, const QString& name, const std::function<void()>& reload,
                         const std::function<void()>& keepEdits) {
    messages.tell(
        Severity::Warning, QObject::tr("%1 has changed on disk").arg(name),
        QObject::tr("You have unsaved edits here too. Reloading drops them; keeping them means that your next "
                    "save replaces the other changes."),
        {{QObject::tr("Reload"), reload}, {QObject::tr("Keep my edits"), keepEdits}});
}

DiskWatch::DiskWatch(Document& document, UnsavedWork& work, MessageBar& messages, std::function<DiskWatch&()> another)
    : _document(document), _work(work), _messages(messages), _another(std::move(another)), _watcher(document),
      _recovery(document, work) {
    connect(&_watcher, &FileWatcher::baseChanged, this, &DiskWatch::reloadBase);
    connect(&_watcher, &FileWatcher::fileChanged, this, &DiskWatch::followFile);
    connect(&document, &Document::unlocked, this, [this] {
        if (std::exchange(_baseWaits, false))
            reloadBase();
        if (_fileWaits)
            followFile();
    });
    connect(&document, &Document::opened, &_reader, &LatestJob::cancel);
    connect(&_recovery, &Recovery::stored, this, &DiskWatch::draftStored);
    connect(&_recovery, &Recovery::stored, this, [this] {
        if (std::exchange(_failureTold, false))
            _messages.withdraw(draftFailureHeadline());
    });
    connect(&_recovery, &Recovery::failed, this, &DiskWatch::tellOfFailure);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &DiskWatch::storeDraftNow, Qt::DirectConnection);
}

bool DiskWatch::offerDrafts() {
    QStringList owners;
    QStringList summaries;
    guarded([&] {
        for (const Draft& draft : Recovery::orphans()) {
            owners << toQt(draft.owner);
            summaries << draftSummary(draft);
        }
    });
    if (owners.isEmpty())
        return false;
    const auto recoverOne = [this](Draft draft) { (_work.isEmpty() ? *this : _another()).recover(std::move(draft)); };
    _messages.tell(Severity::Warning, tr("Durative ended with unsaved work"),
                   tr("It has kept a copy of %1.").arg(summaries.join(tr("; and of "))),
                   {{tr("Recover"), [=, this] { forEachOrphan(owners, recoverOne); }},
                    {tr("Discard"), [=, this] { forEachOrphan(owners, Recovery::discard); }}});
    return true;
}

void DiskWatch::storeDraftNow() {
    _work.settle();
    _recovery.storeNow();
}

bool DiskWatch::holdsBack(bool& change) {
    change = _document.isLocked();
    if (change)
        emit _document.notice(tr("The character has changed on disk. That takes effect when you unlock."));
    return change;
}

void DiskWatch::followFile() {
    if (holdsBack(_fileWaits))
        return;
    if (!_document.isModified())
        return reloadFile();
    if (digestOfFile(_document.path()) == _document.fileDigest()) // only touched
        return _document.acceptFile();
    askAboutChangedFile(
        _messages, _document.fileName(), [this] { reloadFile(); }, [this] { _document.acceptFile(); });
}

void DiskWatch::reloadFile() {
    _reader.start([path = _document.path(),
                   read = _document.reader()](const Progress& progress) { return openFile(path, {}, progress, read); },
                  [this, before = _document.character()](OpenedFile file) {
                      _work.settle();
                      if (_document.character() == before)
                          takeReloaded(std::move(file));
                      else
                          followFile(); // edited meanwhile
                  });
}

void DiskWatch::reloadBase() {
    if (holdsBack(_baseWaits))
        return;
    _work.settle();
    _reader.start([text = _document.text(), location = _document.location(), read = _document.reader()](
                      const Progress& progress) { return openBytes(text, location, {}, progress, read); },
                  [this, before = _document.character()](OpenedFile file) {
                      _work.settle();
                      if (_document.character() != before)
                          return reloadBase();
                      _document.rebase(std::move(file));
                      _messages.hide();
                      emit _document.notice(tr("Followed a change on disk."));
                  });
}

void DiskWatch::takeReloaded(OpenedFile file) {
    const QString name = _document.fileName();
    if (!file.tree || file.isScript()) {
        _document.history().resetClean(); // this is now the only good copy
        _messages.tell(Severity::Warning, tr("%1 has changed on disk, and cannot be read now").arg(name),
                       file.report(name).trimmed() + '\n' + tr("The character is still here as it was."));
        return;
    }
    if (file.bases.isEmpty() && _document.bases().isEmpty() && writeXml(*file.tree) == _document.text()) {
        _document.history().setClean(); // only touched, so the undo history can stay
        return _document.acceptFile();
    }
    _document.reload(std::move(file));
    _messages.hide();
    emit _document.notice(tr("Followed a change on disk."));
}

void DiskWatch::forEachOrphan(const QStringList& owners, const std::function<void(Draft)>& act) {
    guarded([&] {
        for (Draft& draft : Recovery::orphans())
            if (owners.contains(toQt(draft.owner)))
                guarded([&] { act(std::move(draft)); });
    });
}

void DiskWatch::recover(Draft draft) {
    OpenedFile file = openBytes(draft.xml, toQt(draft.location));
    if (!file.tree || file.isScript())
        throw std::runtime_error(file.report(file.path).toStdString());
    const bool outdated = !draft.untitled && modificationTime(file.path) != draft.fileTime;
    file.time = draft.fileTime;
    file.digest = outdated ? 0 : digestOfFile(file.path).value_or(0);
    _document.open(std::move(file), draft.untitled);
    if (draft.edited)
        _document.history().resetClean();
    QStringList failures;
    for (DraftPart& part : std::exchange(draft.parts, {})) {
        try {
            _work.recover(part);
        } catch (const std::runtime_error& error) {
            failures << QString::fromUtf8(error.what()).trimmed();
            draft.parts.push_back(std::move(part));
        }
    }
    _recovery.adopt(std::move(draft));
    if (failures.isEmpty())
        emit _document.notice(tr("Recovered. Save it to keep it."));
    if (outdated)
        followFile();
    if (!failures.isEmpty())
        _messages.tell(Severity::Error, tr("Not all of the work was recovered"),
                       failures.join('\n') + '\n' +
                           tr("The rest is still kept. File > Recover Unsaved Work tries again."));
}

void DiskWatch::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        tellOfFailure(QString::fromUtf8(error.what()));
    }
}

void DiskWatch::tellOfFailure(const QString& message) {
    if (!std::exchange(_failureTold, true))
        _messages.tell(
            Severity::Warning, draftFailureHeadline(),
            message + '\n' +
                tr("It is tried again by itself. If the disk is full, make room; if that file is damaged, remove it."));
}

} // namespace durative
