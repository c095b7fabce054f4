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
    /// Changes the kept memories in the background, and starts the runs from them.
    void changeKept(std::function<void(Memories&)> change);

    Document& _document;
    Performance& _performance;
    QTreeWidget* _table;
    QToolButton* _forget;
    QCheckBox* _startsWithKept;
    std::optional<Memories> _shown;
    LatestJob _store{tr("Reading the memories")};
};

} // namespace durative
