#include "editors/document/recovery.h"

#include <QDir>
#include <QUuid>

namespace durative {
namespace {

constexpr int draftDelayMilliseconds = 1500;

QString lockPath(const std::string& owner) {
    return dataFolder() + '/' + QUuid::fromString(QString::fromStdString(owner)).toString(QUuid::WithoutBraces) +
           ".lock";
}

QString storePath() {
    return dataFolder() + "/drafts.sqlite";
}

DraftStore openStore() {
    return DraftStore(nativePath(storePath()));
}

} // namespace

Recovery::Recovery(Document& document)
    : _document(document), _owner(QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()),
      _lock(lockPath(_owner)) {
    _timer.setSingleShot(true);
    connect(&_timer, &QTimer::timeout, this, &Recovery::store);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::fileStateChanged, this, &Recovery::schedule);
    connect(&_writer, &LatestJob::failed, this, &Recovery::failed);
}

Recovery::~Recovery() {
    if (!_mayHaveDraft)
        return;
    _writer.finishWith([this] {
        try {
            openStore().remove(_owner);
        } catch (const std::runtime_error& error) {
            qWarning("%s", error.what());
        }
    });
}

std::vector<Draft> Recovery::orphans() {
    std::vector<Draft> drafts;
    if (!QFileInfo::exists(storePath()))
        return drafts;
    DraftStore store = openStore();
    for (const std::string& owner : store.owners()) {
        QLockFile lock(lockPath(owner));
        lock.setStaleLockTime(0); // stale only once its process is gone
        if (lock.tryLock())
            drafts.push_back(store.get(owner));
    }
    return drafts;
}

void Recovery::discard(const Draft& draft) {
    openStore().remove(draft.owner);
}

void Recovery::adopt(Draft draft) {
    const std::string previous = std::exchange(draft.owner, _owner);
    _lock.tryLock();
    _mayHaveDraft = true;
    DraftStore store = openStore();
    store.put(draft);
    store.remove(previous);
}

/// A steady stream of edits does not put the draft off.
void Recovery::schedule() {
    if (!_document.isModified() && _mayHaveDraft)
        _timer.start(0);
    else if (_document.isModified() && !_timer.isActive())
        _timer.start(draftDelayMilliseconds);
}

void Recovery::store() {
    if (!_document.isModified() && !_mayHaveDraft)
        return;
    QDir().mkpath(dataFolder());
    if (!_lock.isLocked())
        _lock.tryLock();
    _mayHaveDraft = true;
    Draft draft = _document.isModified() ? _document.draft() : Draft();
    draft.owner = _owner;
    _writer.start(
        [draft = std::move(draft)](const Progress&) {
            if (draft.xml.empty())
                openStore().remove(draft.owner);
            else
                openStore().put(draft);
            return true;
        },
        [this](bool) { emit stored(); });
}

} // namespace durative
