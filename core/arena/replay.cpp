#include "core/arena/replay.h"

#include "core/arena/lives.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace durative {

ArenaDesign ArenaSetup::whole() const {
    ArenaDesign merged = *design;
    merged.interventions.clear();
    std::ranges::merge(design->interventions, interventions, std::back_inserter(merged.interventions), {},
                       &Intervention::at, &Intervention::at);
    return merged;
}

ArenaReplay::ArenaReplay(ArenaSetup setup) : _setup(std::move(setup)) {
    addStretch();
}

void ArenaReplay::amend(std::vector<Intervention> interventions) {
    const std::vector<Intervention>& before = _setup.interventions;
    const auto [was, is] = std::ranges::mismatch(before, interventions);
    if (was == before.end() && is == interventions.end())
        return;
    const Micros from = std::min(was == before.end() ? is->at : was->at, is == interventions.end() ? was->at : is->at);
    _setup.interventions = std::move(interventions);
    std::erase_if(_stretches, [from](const auto& stretch) { return stretch->after.now() > from; });
    if (_stretches.empty())
        addStretch();
}

void ArenaReplay::runTo(Micros time, const Progress& progress) {
    while (!isWhole() && _stretches.back()->after.now() <= time) {
        if (progress)
            progress(toSeconds(_stretches.back()->after.now()) / toSeconds(_setup.design->duration));
        addStretch();
    }
}

void ArenaReplay::addStretch() {
    Stretch stretch{.after = _stretches.empty() ? Arena(_setup.design, _setup.condition, _setup.seed)
                                                : _stretches.back()->after};
    Arena& arena = stretch.after;
    auto next = std::ranges::lower_bound(_setup.interventions, arena.now(), {}, &Intervention::at);
    while (stretch.steps.size() < stepsInStretch && !arena.isOver()) {
        for (; next != _setup.interventions.end() && next->at < arena.now() + _setup.design->step; ++next)
            arena.intervene(*next, &stretch.log);
        stretch.steps.push_back(arena.snapshot());
        arena.step(&stretch.log);
    }
    if (arena.isOver())
        stretch.steps.push_back(arena.snapshot());
    _stretches.push_back(std::make_shared<const Stretch>(std::move(stretch)));
}

const Snapshot& ArenaReplay::stepAt(Micros time) const {
    const auto step = static_cast<std::size_t>(std::max<Micros>(time, 0) / _setup.design->step);
    const std::size_t stretch = std::min(step / stepsInStretch, _stretches.size() - 1);
    const std::vector<Snapshot>& steps = _stretches[stretch]->steps;
    return steps[std::min(step - stretch * stepsInStretch, steps.size() - 1)];
}

Snapshot ArenaReplay::viewAt(Micros time) const {
    Snapshot view = stepAt(time);
    const Snapshot& next = stepAt(time + _setup.design->step);
    const double share = std::clamp(toSeconds(time - view.at) / toSeconds(_setup.design->step), 0.0, 1.0);
    const double leap = glm::length(view.size) / 30; // further than this in a step, it was put there
    for (ThingView& thing : view.things) {
        const ThingView* later = findThing(next, thing.id);
        if (!later || glm::distance(later->at, thing.at) > leap)
            continue;
        thing.at += (later->at - thing.at) * share;
        thing.heading += std::remainder(later->heading - thing.heading, 2 * std::numbers::pi) * share;
    }
    return view;
}

std::vector<ArenaNewsItem> ArenaReplay::arenaNewsItems(Micros from, Micros to) const {
    std::vector<ArenaNewsItem> found;
    for (const auto& stretch : _stretches)
        if (stretch->after.now() >= from && stretch->steps.front().at <= to)
            std::ranges::copy_if(
                stretch->log.arenaNewsItems, std::back_inserter(found),
                [=](const ArenaNewsItem& arenaNewsItem) { return from <= arenaNewsItem.at && arenaNewsItem.at <= to; });
    return found;
}

Script ArenaReplay::scriptOf(ThingId agent) const {
    Script script = scriptOfLife({}, agent, _setup.design->name, _setup.design->duration);
    for (const auto& stretch : _stretches)
        std::ranges::move(scriptOfLife(stretch->log.percepts, agent, {}, _setup.design->duration).events,
                          std::back_inserter(script.events));
    return script;
}

const ThingView* findThing(const Snapshot& snapshot, ThingId id) {
    const auto found = std::ranges::lower_bound(snapshot.things, id, {}, &ThingView::id);
    return found != snapshot.things.end() && found->id == id ? &*found : nullptr;
}

Spot freeSpot(const Snapshot& snapshot) {
    constexpr int tries = 200;
    constexpr double goldenAngle = 2.399963;
    const double room = std::min(snapshot.size.x, snapshot.size.y) / 12;
    for (int i = 0; i < tries; ++i) {
        const Spot spot = snapshot.size * (0.5 + 0.45 * std::sqrt(i / double{tries}) *
                                                     Spot(std::cos(i * goldenAngle), std::sin(i * goldenAngle)));
        if (std::ranges::all_of(snapshot.things, [&](const ThingView& thing) {
                return glm::distance(thing.at, spot) > thing.radius + room;
            }))
            return spot;
    }
    return snapshot.size / 2.0;
}

} // namespace durative
