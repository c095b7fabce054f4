#include "editors/document/recovery.h"

#include <QDir>
#include <QUuid>

namespace durative {
namespace {

constexpr int draftDelayMilliseconds = 1500;
constexpr int draftRetryMilliseconds = 10'000;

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

Recovery::Recovery(Document& document, UnsavedWork& work)
    : _document(document), _work(work), _owner(QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()),
      _lock(lockPath(_owner)) {
    _timer.setSingleShot(true);
    connect(&_timer, &QTimer::timeout, this, [this] {
        _writer.start(
            [write = update()](const Progress&) {
                write();
                return true;
            },
            [this](bool) { emit stored(); });
    });
    connect(&work, &UnsavedWork::changed, this, &Recovery::schedule);
    connect(&_writer, &LatestJob::failed, this, [this](const QString& message) {
        _timer.start(draftRetryMilliseconds);
        emit failed(message);
    });
}

Recovery::~Recovery() {
    if (_lock.isLocked() || _hadWork)
        runAndWait([this] { openStore().remove(_owner); });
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

void Recovery::adopt(Draft orphan) {
    orphan.edited = false;
    const std::string failure = runAndWait([&orphan, write = update()] {
        write();
        if (orphan.parts.empty())
            discard(orphan);
        else
            openStore().put(orphan);
    });
    if (!failure.empty())
        throw std::runtime_error(failure);
}

void Recovery::storeNow() {
    if (_hadWork || _lock.isLocked() || !_work.isEmpty())
        runAndWait(update());
}

/// A steady stream of edits does not put the draft off.
void Recovery::schedule() {
    if (!_work.isEmpty()) {
        if (!_timer.isActive())
            _timer.start(draftDelayMilliseconds);
    } else if (_hadWork) {
        _timer.start(0);
    } else if (!_lock.isLocked()) {
        _timer.stop();
    }
}

std::function<void()> Recovery::update() {
    QDir().mkpath(dataFolder());
    if (!_lock.isLocked())
        _lock.tryLock();
    _hadWork = !_work.isEmpty();
    if (!_hadWork)
        return [owner = _owner] { openStore().remove(owner); };
    Draft draft = _document.draft();
    draft.owner = _owner;
    draft.parts = _work.draftParts();
    return [draft = std::move(draft)] { openStore().put(draft); };
}

std::string Recovery::runAndWait(const std::function<void()>& work) {
    std::string failure;
    _writer.finishWith([&] {
        try {
            work();
        } catch (const std::runtime_error& error) {
            failure = error.what();
            qWarning("%s", error.what());
        }
    });
    return failure;
}

} // namespace durative
