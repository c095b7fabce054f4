#include "editors/contract/tuner.h"

#include "core/analysis/tune/contract_edits.h"

namespace durative {

Tuner::Tuner(Document& document, Playback& playback, ContractWatch& watch)
    : _document(document), _playback(playback), _watch(watch) {
    connect(&document, &Document::changed, this, &Tuner::discard);
    connect(&_job, &LatestJob::abandoned, this, &Tuner::discard);
    connect(&_job, &LatestJob::failed, this, [this](const QString& message) {
        discard();
        emit _document.notice(tr("Tuning failed: %1").arg(message));
    });
}

void Tuner::start(Search search) {
    discard();
    _search = std::move(search);
    if (!_document.isValid())
        return emit _document.notice(tr("The character has errors. Mend those before tuning."));
    _searching = true;
    _job.start(
        [character = _document.character(), memories = _playback.lineup().memories,
         other = _search](const Progress& progress) {
            Tuning tuning = other ? other(*character, progress) : tune(*character, 1, progress, memories);
            auto proposed = std::make_shared<const Character>(adjusted(*character, tuning.adjustments));
            return std::pair(std::move(tuning), std::move(proposed));
        },
        [this](auto found) { present(std::move(found.first), std::move(found.second)); });
    emit changed();
}

void Tuner::accept() {
    if (const std::optional<Tuning> tuning = _result) {
        _document.edit(tr("Tune"), [&](TreeEdit& edit) { applyAdjustments(edit, tuning->adjustments); });
        emit accepted();
    }
}

void Tuner::discard() {
    if (!_searching && !_result)
        return;
    _job.cancel();
    _searching = false;
    _result.reset();
    _proposal.reset();
    _playback.changeLineup([&](Lineup& lineup) { lineup.proposal = {}; });
    emit changed();
}

void Tuner::lockAndRetry(std::size_t adjustment) {
    if (!_result || adjustment >= _result->adjustments.size())
        return;
    const Adjustment refused = _result->adjustments[adjustment];
    _document.edit(tr("Lock"), [&](TreeEdit& edit) { setLocked(edit, refused.origin.node, refused.field, true); });
    start(_search);
}

void Tuner::present(Tuning tuning, std::shared_ptr<const Character> proposed) {
    _searching = false;
    if (!tuning.conflict && tuning.adjustments.empty()) {
        emit _document.notice(
            tr("Nothing is broken, so there is nothing to tune. Set a bound or an expectation first."));
        return emit changed();
    }
    _result = std::move(tuning);
    _proposal = _result->conflict ? nullptr : std::move(proposed);
    if (_search)
        return emit changed();
    const std::shared_ptr<const RunSet>& playing = _playback.runSet();
    if (!playing || playing->runs[playing->chosen].verdict.holds())
        _watch.goToNextFailure();
    _playback.changeLineup([&](Lineup& lineup) { lineup.proposal = _proposal; });
    emit changed();
}

} // namespace durative
