#pragma once

#include "core/analysis/tune/tune.h"
#include "editors/document/document.h"
#include "viewers/playback/contract_watch.h"

namespace durative {

/// Searches for a change that mends the contract, and holds it as a proposal: the plots show it, and the document is
/// untouched until it is accepted. Any edit drops it.
class Tuner : public QObject {
    Q_OBJECT
public:
    /// For demands beyond the character's own contract. It runs on another thread.
    using Search = std::function<Tuning(const Character&, const Progress&)>;

    Tuner(Document& document, Playback& playback, ContractWatch& watch);

    [[nodiscard]] bool isSearching() const { return _searching; }
    [[nodiscard]] const std::optional<Tuning>& result() const { return _result; }

    /// The one that the result is for.
    [[nodiscard]] const Document& document() const { return _document; }

    /// The character as the result would make it; null without one, or with a conflict.
    [[nodiscard]] const std::shared_ptr<const Character>& proposal() const { return _proposal; }

    /// With another search than the usual, the caller shows the proposal in the plots.
    void start(Search search = {});
    /// One undo step.
    void accept();
    void discard();
    /// Locks the parameter of one adjustment, and searches again.
    void lockAndRetry(std::size_t adjustment);

signals:
    void changed();
    /// It is the document's latest step now.
    void accepted();

private:
    void present(Tuning tuning, std::shared_ptr<const Character> proposed);

    Document& _document;
    Playback& _playback;
    ContractWatch& _watch;
    bool _searching = false;
    Search _search;
    std::optional<Tuning> _result;
    std::shared_ptr<const Character> _proposal;
    LatestJob _job{tr("Tuning")};
};

} // namespace durative
