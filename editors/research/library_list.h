#pragma once

#include "editors/research/bench.h"
#include <QWidget>
#include <set>

class QLineEdit;
class QListWidget;
class QToolButton;

namespace durative {

/// The runs and sweeps of the library, under the run that is playing: to keep, find, tick, relabel, reopen and delete.
class LibraryList : public QWidget {
    Q_OBJECT
public:
    explicit LibraryList(Bench& bench);

    /// In the order of their numbers.
    [[nodiscard]] const std::set<EntryId>& ticked() const { return _ticked; }
    void setTicked(std::set<EntryId> ids);
    void keepPlayingRun();

signals:
    void tickedChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void fill();
    /// Null for the playing run, or none.
    [[nodiscard]] const LibraryEntry* current() const;
    std::optional<EntryLabel> askLabel(const QString& title, const EntryLabel& label);
    /// False, with a notice, while another change is being written.
    bool isFree();
    void reopen();
    void relabel();
    void remove();
    void chooseLibrary();

    Bench& _bench;
    std::vector<LibraryEntry> _entries;
    std::set<EntryId> _ticked{playingRun};
    QLineEdit* _search;
    QListWidget* _list;
    QToolButton* _file;
    QList<QWidget*> _needingEntry;
    LatestJob _reader{tr("Reading the library")};
    LatestJob _worker{tr("Writing to the library")};
};

} // namespace durative
