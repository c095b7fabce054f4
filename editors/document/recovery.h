#pragma once

#include "editors/document/document.h"
#include "viewers/playback/latest_job.h"

#include <QLockFile>
#include <QTimer>

namespace durative {

/// Keeps a draft of the document's unsaved edits, and finds the drafts that windows left when they were killed.
/// A window holds a lock file while it lives, which tells its draft from an orphan.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(Document& document);
    /// Forgets this window's draft.
    ~Recovery() override;

    /// These two throw `std::runtime_error`.
    static std::vector<Draft> orphans();
    static void discard(const Draft& draft);

    /// Takes over an orphan that the document now holds, so that there is never a moment without a copy.
    void adopt(Draft draft);

signals:
    void stored();
    void failed(const QString& message);

private:
    void schedule();
    void store();

    Document& _document;
    std::string _owner;
    QLockFile _lock;
    bool _mayHaveDraft = false;
    QTimer _timer;
    LatestJob _writer;
};

} // namespace durative
