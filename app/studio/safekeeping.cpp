#include "app/studio/safekeeping.h"

#include "app/studio/message_bar.h"
#include "viewers/theme/text.h"

#include <QFileInfo>

namespace durative {

Safekeeping::Safekeeping(Document& document, MessageBar& messages, std::function<Safekeeping&()> another)
    : _document(document), _messages(messages), _another(std::move(another)), _watcher(document), _recovery(document) {
    connect(&_watcher, &FileWatcher::baseChanged, this, &Safekeeping::reloadBase);
    connect(&_watcher, &FileWatcher::fileChanged, this, [this] {
        if (!_document.isModified()) {
            reloadFile();
            return;
        }
        _messages.tell(Severity::Warning, tr("%1 has changed on disk").arg(_document.fileName()),
                       tr("You have unsaved edits here too. Reloading drops them; keeping them means that your next "
                          "save replaces the other changes."),
                       {{tr("Reload"), [this] { reloadFile(); }}, {tr("Keep my edits"), [] {}}});
    });
    connect(&document, &Document::opened, &_reader, &LatestJob::cancel);
    connect(&_recovery, &Recovery::stored, this, &Safekeeping::draftStored);
    connect(&_recovery, &Recovery::failed, this, &Safekeeping::tellOfFailure);
}

bool Safekeeping::offerDrafts() {
    QStringList names;
    guarded([&] {
        for (const Draft& draft : Recovery::orphans())
            names << QFileInfo(toQt(draft.location)).fileName();
    });
    if (names.isEmpty())
        return false;
    const auto discardAll = [this] { guarded([] { std::ranges::for_each(Recovery::orphans(), Recovery::discard); }); };
    _messages.tell(Severity::Warning, tr("Durative ended with unsaved work"),
                   tr("It has kept a copy of: %1").arg(names.join(", ")),
                   {{tr("Recover"), [this] { recoverAll(); }}, {tr("Discard"), discardAll}});
    return true;
}

void Safekeeping::reloadFile() {
    _reader.start([path = _document.path()](const Progress& progress) { return openFile(path, {}, progress); },
                  [this, before = _document.character()](OpenedFile file) {
                      if (_document.character() == before)
                          takeReloaded(std::move(file), false);
                      else
                          emit _watcher.fileChanged(); // edited meanwhile
                  });
}

void Safekeeping::reloadBase() {
    _document.commitPreview(tr("Drag"));
    _reader.start([text = _document.text(), location = _document.location()](
                      const Progress& progress) { return openBytes(text, location, {}, progress); },
                  [this, before = _document.character()](OpenedFile file) {
                      if (_document.character() == before)
                          takeReloaded(std::move(file), _document.isModified());
                      else
                          reloadBase();
                  });
}

void Safekeeping::takeReloaded(OpenedFile file, bool modified) {
    const QString name = _document.fileName();
    if (!file.tree || file.isScript()) {
        _document.history().resetClean(); // this is now the only good copy
        _messages.tell(Severity::Warning, tr("%1 has changed on disk, and cannot be read now").arg(name),
                       file.report(name).trimmed() + '\n' + tr("The character is still here as it was."));
        return;
    }
    if (!modified && file.bases.isEmpty() && _document.bases().isEmpty() && writeXml(*file.tree) == _document.text()) {
        _document.history().setClean(); // only touched, so the undo history can stay
        return;
    }
    _document.reload(std::move(file), modified);
    _messages.hide();
    emit _document.notice(tr("Followed a change on disk."));
}

void Safekeeping::recoverAll() {
    guarded([this] {
        for (Draft& draft : Recovery::orphans())
            (_document.isModified() ? _another() : *this).recover(std::move(draft));
    });
}

void Safekeeping::recover(Draft draft) {
    OpenedFile file = openBytes(draft.xml, toQt(draft.location));
    if (!file.tree || file.isScript())
        throw std::runtime_error(file.report(file.path).toStdString());
    file.time = draft.fileTime;
    const bool outdated = !draft.untitled && modificationTime(file.path) != draft.fileTime;
    _document.open(std::move(file), draft.untitled);
    _document.history().resetClean();
    _recovery.adopt(std::move(draft));
    emit _document.notice(tr("Recovered. Save it to keep it."));
    if (outdated)
        emit _watcher.fileChanged();
}

void Safekeeping::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        tellOfFailure(QString::fromUtf8(error.what()));
    }
}

void Safekeeping::tellOfFailure(const QString& message) {
    if (!std::exchange(_failureTold, true))
        _messages.tell(Severity::Warning, tr("Recovery after a crash is not working"),
                       message + '\n' + tr("Saving works as usual. If that file is damaged, remove it."));
}

} // namespace durative
