#pragma once

#include "editors/document/file_watcher.h"
#include "editors/document/recovery.h"

namespace durative {

class MessageBar;

/// For a file that has changed on disk while it has unsaved edits.
void askAboutChangedFile(MessageBar& messages, const QString& name, const std::function<void()>& reload,
                         const std::function<void()>& keepEdits);

/// Tells the user of what happens to a document behind its back, and asks what to do: its file or its base changed
/// on disk, or an earlier window was killed with unsaved work.
class DiskWatch : public QObject {
    Q_OBJECT
public:
    /// `another` gives that of a new window.
    DiskWatch(Document& document, UnsavedWork& work, MessageBar& messages, std::function<DiskWatch&()> another);

    /// False where no killed window has left a draft.
    bool offerDrafts();
    /// For when the program is about to be ended from outside.
    void storeDraftNow();

signals:
    void draftStored();

private:
    void followFile();
    /// While the document is locked it notes the change for later, and says so.
    bool holdsBack(bool& change);
    void reloadFile();
    void reloadBase();
    void takeReloaded(OpenedFile file);
    /// Those that are still without a window.
    void forEachOrphan(const QStringList& owners, const std::function<void(Draft)>& act);
    void recover(Draft draft);
    /// Runs something that uses the store, and tells of a failure.
    void guarded(const std::function<void()>& work);
    void tellOfFailure(const QString& message);

    Document& _document;
    UnsavedWork& _work;
    MessageBar& _messages;
    std::function<DiskWatch&()> _another;
    FileWatcher _watcher;
    Recovery _recovery;
    bool _fileWaits = false;
    bool _baseWaits = false;
    bool _failureTold = false;
    LatestJob _reader{tr("Reading the file")};
};

} // namespace durative
