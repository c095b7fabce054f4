#include "viewers/playback/live_source.h"

namespace durative {

LiveSource::LiveSource(const Lineup& lineup, std::shared_ptr<Take> take, Micros present)
    : _take(std::move(take)), _first{lineup.character, nullptr, lineup.preset, lineup.memories},
      _run(_first, _take, spokenLips) {
    _run.advanceTo(present);
    follow(lineup);
}

void LiveSource::follow(const Lineup& lineup) {
    if (lineup == _lineup)
        return;
    // Among presets that are compared, a choice only says which face is shown.
    const bool compares = lineup.comparesPresets && lineup.companions.empty();
    const std::string before = _run.setting().preset;
    if (_lineup && lineup.behaviour != 0 && lineup.behaviour == _lineup->behaviour)
        _run.adoptAlike(lineup.character);
    _run.changeTo({lineup.character, nullptr, compares ? before : lineup.preset, lineup.memories});
    if (_run.setting().preset != before)
        _run.obey(PresetOrder{.name = lineup.preset});

    _lineup = lineup;
    _chosen = lineup.chosen();
    _shown.clear();
    for (const Lineup::Entry& entry : lineup.entries()) {
        Shown& shown = _shown.emplace_back(Shown{entry});
        if (entry.isOwn && entry.spec.preset == _run.setting().preset)
            continue;
        RunSpec start = entry.spec;
        if (!entry.isOwn)
            start.preset = _first.preset; // a later one is among the take's events
        shown.own.emplace(start, _take, spokenLips).keepFrom(_keptFrom);
    }
    advanceTo(present());
}

bool LiveSource::advanceTo(Micros time) {
    _run.advanceTo(time);
    std::size_t changes = _run.changes();
    for (Shown& shown : _shown) {
        if (shown.own) {
            shown.own->advanceTo(time);
            changes += shown.own->changes();
        }
    }
    return std::exchange(_changesSeen, changes) != changes;
}

void LiveSource::obey(const Order& order) {
    _run.obey(order);
    advanceTo(present());
}

void LiveSource::keepFrom(Micros time) {
    _keptFrom = time;
    _run.keepFrom(time);
    for (Shown& shown : _shown)
        if (shown.own)
            shown.own->keepFrom(time);
}

void LiveSource::forgetPast(Take::Place wanted) {
    _run.forgetPast(wanted);
    for (Shown& shown : _shown)
        if (shown.own)
            shown.own->forgetPast(wanted);
}

bool LiveSource::keeps(Micros time) const {
    return std::ranges::all_of(_shown, [&](const Shown& shown) { return runOf(shown).keeps(time); });
}

RunSetWork LiveSource::recent(Micros duration) const {
    const auto copies = std::make_shared<std::vector<std::pair<Lineup::Entry, ActedRun>>>();
    for (const Shown& shown : _shown)
        copies->emplace_back(shown.entry, runOf(shown).recent(duration));
    return [copies, chosen = _chosen](const Progress& progress) {
        std::vector<ShownRun> runs;
        for (auto& [entry, run] : *copies)
            runs.push_back(shownRun(std::move(run), entry, true, progress));
        return RunSet{.runs = std::move(runs), .chosen = chosen, .live = true, .partial = true};
    };
}

RunSetWork LiveSource::replay(Micros time, Micros duration) const {
    std::vector<Lineup::Entry> entries;
    for (const Shown& shown : _shown)
        entries.push_back({shown.entry.name, runOf(shown).past(time, duration), shown.entry.isOwn});
    std::size_t chosen = _chosen;
    // Beside an earlier character, whose dimensions may be others, nothing is compared.
    if (const auto earlier = std::ranges::find_if(entries,
                                                  [this](const Lineup::Entry& entry) {
                                                      return entry.isOwn &&
                                                             entry.spec.character != _run.setting().character;
                                                  });
        earlier != entries.end()) {
        entries = {Lineup::Entry(*earlier)};
        chosen = 0;
    }
    return [entries, chosen](const Progress& progress) {
        std::vector<ShownRun> runs;
        runs.reserve(entries.size());
        for (const Lineup::Entry& entry : entries)
            runs.push_back(shownRun(act(entry.spec, progress), entry, true, partOf(progress, 1, 1)));
        return RunSet{.runs = std::move(runs), .chosen = chosen, .live = true};
    };
}

} // namespace durative
