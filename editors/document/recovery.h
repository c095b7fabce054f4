#pragma once

#include "editors/document/document.h"
#include "editors/document/unsaved_work.h"
#include "viewers/playback/latest_job.h"

#include <QLockFile>
#include <QTimer>

namespace durative {

/// Keeps a draft of a window's unsaved work, and finds the drafts that windows left when they were killed.
/// A window holds a lock file while it lives, which tells its draft from an orphan.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document& document, UnsavedWork& work);
    /// Forgets this window's draft.
    ~Recovery() override;

    /// These three throw `std::runtime_error`.
    static std::vector<Draft> orphans();
    static void discard(const Draft& draft);
    /// Takes over an orphan that the window now holds, so that there is never a moment without a copy. Any parts that
    /// are still in it were not recovered, and stay behind.
    void adopt(Draft orphan);

    /// Stores the draft before it returns, or says on standard error why not.
    void storeNow();

signals:
    void stored();
    void failed(const QString& message);

private:
    void schedule();
    /// What makes the store agree with the window as it is now. Any thread may run it.
    [[nodiscard]] std::function<void()> update();
    /// Returns why it failed, or nothing.
    std::string runAndWait(const std::function<void()>& work);

    Document& _document;
    UnsavedWork& _work;
    std::string _owner;
    QLockFile _lock;
    bool _hadWork = false;
    QTimer _timer;
    LatestJob _writer;
};

} // namespace durative
