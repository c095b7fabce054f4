#include "viewers/playback/takes.h"

#include "core/live/run/recorder.h"
#include "core/model/traits.h"

namespace durative {

const std::shared_ptr<Take>& Takes::shared(const std::string& script) const {
    std::shared_ptr<Take>& take = _takes[script];
    if (!take)
        take = std::make_shared<Take>();
    return take;
}

std::vector<std::string> Takes::scripts() const {
    std::vector<std::string> names;
    for (const auto& [script, take] : _takes)
        if (!take->empty())
            names.push_back(script);
    return names;
}

Script Takes::script(const std::string& script, const Character& character) const {
    Script taken = of(script).script(character);
    if (script.empty() && !_sparedRenames.empty()) {
        Take renamed = of(script);
        renamed.renameEvents([this](Event& event) { takePresentNames(event); });
        taken = renamed.script(character);
    }
    if (script.empty())
        std::ranges::copy_if(_liveStart, std::inserter(taken.events, taken.events.begin()),
                             [&](const Event& set) { return suits(set, character); });
    return taken;
}

void Takes::pinLiveStart(const Character& character, const std::string& preset) {
    if (!_liveStart.empty())
        return;
    const Preset* first = findNamed(character.presets, preset);
    for (const Dimension& dimension : dimensionsWithTraits(character)) {
        if (std::ranges::none_of(character.presets,
                                 [&](const Preset& any) { return findNamed(any.sets, dimension.name); }))
            continue;
        std::vector<Event> sets{{.kind = EventKind::Set, .name = dimension.name, .value = dimension.rest}};
        const auto add = [&](double level, const std::string& target) {
            if (target.empty())
                sets.clear();
            sets.push_back({.kind = EventKind::Set, .name = dimension.name, .value = level, .target = target});
        };
        for (const Person& person : character.people)
            for (const PersonalRest& rest : person.rests)
                if (rest.dimension == dimension.name)
                    add(rest.level, person.name);
        for (const Event& set : first ? std::span(first->sets) : std::span<const Event>())
            if (set.name == dimension.name)
                add(set.value, set.target);
        _liveStart.insert(_liveStart.end(), sets.begin(), sets.end());
    }
}

Script Takes::stored(const std::string& script, const Character& character) const {
    Script taken = this->script(script, character);
    if (!_keepsWords)
        dropWords(taken.events, character);
    return taken;
}

std::vector<Event> Takes::idle(const std::string& script, const Character& character) const {
    std::vector<Event> events;
    for (Event event : of(script).events()) {
        if (script.empty())
            takePresentNames(event);
        if (!suits(event, character))
            events.push_back(std::move(event));
    }
    return events;
}

void Takes::mark(Micros at) {
    shared({})->mark(at);
    emit changed();
}

void Takes::rewrite(const std::string& script, const std::function<void(Take&)>& change) {
    if (script.empty())
        endLiveRun();
    change(*shared(script));
    emit rewritten(script);
    emit changed();
}

void Takes::endLiveRun() {
    emit liveTakeChanging();
    if (!_sparedRenames.empty())
        shared({})->renameEvents([this](Event& event) { takePresentNames(event); });
    _sparedRenames.clear();
    for (Event& set : std::exchange(_liveStart, {}))
        shared({})->add(std::move(set));
}

void Takes::takePresentNames(Event& event) const {
    for (const auto& [until, renames] : _sparedRenames)
        if (event.at <= until)
            renames(event);
}

void Takes::clear(const std::string& script) {
    if (script.empty())
        emit liveTakeEnding();
    rewrite(script, [&](Take& take) { _cleared[script] = std::exchange(take, {}); });
}

bool Takes::canRestore(const std::string& script) const {
    return _cleared.contains(script) && of(script).empty();
}

void Takes::restore(const std::string& script) {
    rewrite(script, [&](Take& take) { take = _cleared[script]; });
}

void Takes::clearAll() {
    emit liveTakeEnding();
    endLiveRun();
    _takes.clear();
    _cleared.clear();
}

void Takes::followRenames(const Renames& renames, bool sparesLive) {
    if (renames.touchesEvents()) {
        if (!sparesLive)
            endLiveRun();
        else if (const std::deque<Event>& events = of({}).events(); !events.empty())
            _sparedRenames.emplace_back(events.back().at, renames);
        for (Event& set : _liveStart)
            renames(set);
        for (const auto& [script, take] : _takes)
            if (!sparesLive || !script.empty())
                take->renameEvents(renames);
        for (auto& [script, take] : _cleared)
            take.renameEvents(renames);
    }
    for (const auto& [script, take] : std::exchange(_takes, {}))
        if (!take->empty() || script.empty())
            _takes[renames.script(script)] = take;
    for (auto& [script, take] : std::exchange(_cleared, {}))
        _cleared[renames.script(script)] = std::move(take);
}

} // namespace durative
