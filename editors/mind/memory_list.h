#pragma once

#include "editors/document/document.h"
#include "viewers/playback/performance.h"
#include <QWidget>

class QCheckBox;
class QToolButton;
class QTreeWidget;

namespace durative {

/// What the character remembers at the playhead, with ways to forget it and to keep it for later runs.
class MemoryList : public QWidget {
    Q_OBJECT
public:
    MemoryList(Document& document, Performance& performance);

    /// The file of kept memories.
    static QString storePath();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followMoment();
    void forget();
    /// In the background. Where it `restarts`, runs then begin with them.
    void changeKept(std::function<void(Memories&)> change, bool restarts = true);

    Document& _document;
    Performance& _performance;
    QTreeWidget* _table;
    QToolButton* _forget;
    QToolButton* _keep;
    QCheckBox* _startsWithKept;
    std::optional<Memories> _shown;
    LatestJob _store{tr("Reading the memories")};
};

} // namespace durative
