#pragma once

#include "editors/document/document.h"
#include "viewers/playback/contract_watch.h"
#include "viewers/plots/time_words.h"

#include <QListWidget>

namespace durative {

/// The contract: each failure, then warnings, then what holds. Choosing an entry selects its element and goes there.
class RequirementList : public QListWidget {
    Q_OBJECT
public:
    RequirementList(Document& document, Playback& playback, ContractWatch& watch);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        NodeId node = 0;
        const Requirement* requirement = nullptr;
        const Requirement::Failure* failure = nullptr;
    };

    void refresh();
    void add(const Entry& entry, const QIcon& icon, const std::string& words);
    void choose(const QListWidgetItem* item);

    Document& _document;
    Playback& _playback;
    ContractWatch& _watch;
    std::shared_ptr<const ContractState> _shown;
    std::vector<Entry> _entries;
    TimeWords _times;
};

} // namespace durative
