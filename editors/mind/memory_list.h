#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"
#include <QWidget>

class QCheckBox;
class QToolButton;
class QTreeWidget;

namespace durative {

/// What the character remembers at the playhead, with ways to forget it and to keep it for later runs.
class MemoryList : public QWidget {
    Q_OBJECT
public:
    MemoryList(Document& document, Playback& playback);

    /// The file of kept memories.
    static QString storePath();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// How far a run's experiences are among the kept ones, so that none is added twice.
    struct KeptRun {
        std::string script;
        Memories start;
        Memories reached;
    };

    void followMoment();
    void keep();
    void forget();
    /// In the background. Without a `then`, runs begin with them afterwards.
    void changeKept(std::function<void(Memories&)> change, const std::function<void()>& then = {});

    Document& _document;
    Playback& _playback;
    QTreeWidget* _table;
    QToolButton* _forget;
    QToolButton* _keep;
    QCheckBox* _startsWithKept;
    std::optional<Memories> _shown;
    std::vector<KeptRun> _keptRuns;
    /// Without an activity, so that no later request cancels a change.
    LatestJob _store;
};

} // namespace durative
