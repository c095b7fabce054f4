#include "viewers/playback/takes.h"

#include "core/live/run/recorder.h"

namespace durative {
namespace {

template <class Named>
bool isAnyRenamed(const std::vector<Named>& before, const std::vector<Named>& after) {
    return std::ranges::any_of(before, [&](const Named& one) {
        std::string name = one.name;
        return followRename(name, before, after);
    });
}

} // namespace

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
    if (script.empty())
        std::ranges::copy_if(_liveStart, std::inserter(taken.events, taken.events.begin()),
                             [&](const Event& set) { return suits(set, character); });
    return taken;
}

void Takes::pinLiveStart(const Character& character, const std::string& preset) {
    if (!_liveStart.empty())
        return;
    const Preset* first = findNamed(character.presets, preset);
    for (const Dimension& dimension : character.dimensions) {
        const Event* set = first ? findNamed(first->sets, dimension.name) : nullptr;
        if (std::ranges::any_of(character.presets,
                                [&](const Preset& any) { return findNamed(any.sets, dimension.name); }))
            _liveStart.push_back(
                {.kind = EventKind::Set, .name = dimension.name, .value = set ? set->value : dimension.rest});
    }
}

Script Takes::stored(const std::string& script, const Character& character) const {
    Script taken = this->script(script, character);
    if (!_keepsWords)
        dropWords(taken.events, character);
    return taken;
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
    for (Event& set : std::exchange(_liveStart, {}))
        shared({})->add(std::move(set));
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

void Takes::followRenames(const Character& before, const Character& after, bool sparesLive) {
    const bool touchesEvents =
        isAnyRenamed(before.dimensions, after.dimensions) || isAnyRenamed(before.impulses, after.impulses);
    if (touchesEvents && !sparesLive)
        endLiveRun();
    for (const auto& [script, take] : std::exchange(_takes, {})) {
        if (touchesEvents && !(sparesLive && script.empty()))
            take->renameEvents([&](Event& event) {
                if (event.kind == EventKind::Set)
                    followRename(event.name, before.dimensions, after.dimensions);
                else if (event.kind == EventKind::Impulse)
                    followRename(event.name, before.impulses, after.impulses);
            });
        std::string name = script;
        followRename(name, before.scripts, after.scripts);
        if (!take->empty() || script.empty())
            _takes[name] = take;
    }
}

} // namespace durative
