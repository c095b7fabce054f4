#include "tests/support/random_character.h"

#include "core/model/fields.h"

namespace durative::test {
namespace {

constexpr std::size_t dimensionCount = 6;

Effect randomEffect(Dice& dice, const Character& character) {
    Effect effect{.gain = dice.between(-0.5, 0.8)};
    if (dice.chance(0.3))
        effect.valence = static_cast<int>(dice.below(3)) - 1;
    else
        effect.impulse = dice.pick(character.impulses).name;
    for (const FilterTarget on :
         {FilterTarget::Peak, FilterTarget::Onset, FilterTarget::Sustain, FilterTarget::Decay}) {
        if (!dice.chance(on == FilterTarget::Peak ? 0.6 : 0.15))
            continue;
        Filter filter{
            .on = on,
            .sigmoid = {dice.between(-0.1, 0.5), dice.between(0.5, 2), dice.between(0, 1), dice.between(1, 8)}};
        while (dice.chance(0.5))
            filter.influences.push_back({.from = "d" + std::to_string(dice.below(dimensionCount)),
                                         .on = static_cast<SigmoidPart>(dice.below(4)),
                                         .gain = dice.between(-0.2, 0.2)});
        effect.filters.push_back(filter);
    }
    return effect;
}

Dimension randomDimension(Dice& dice, const Character& character) {
    Dimension dimension = defaultDimension(static_cast<Kind>(dice.below(4)));
    dimension.name = "d" + std::to_string(character.dimensions.size());
    const auto phase = [&] {
        return dice.chance(0.25)  ? 0
               : dice.chance(0.5) ? 0.25 * static_cast<double>(dice.below(12))
                                  : dice.between(0, 3);
    };
    dimension.envelope = {phase(), phase(), dice.between(0.1, 8),
                          dice.chance(0.5) ? Shape::Exponential : static_cast<Shape>(dice.below(4))};
    if (dice.chance(0.3))
        dimension.rest = dice.between(dimension.min, dimension.max);
    if (dice.chance(0.5)) {
        dimension.threshold = dice.between(0.1, 0.8);
        dimension.refractory = phase();
    }
    for (std::size_t count = 1 + dice.below(4); count > 0; --count)
        dimension.effects.push_back(randomEffect(dice, character));
    return dimension;
}

} // namespace

Character randomCharacter(unsigned seed, int events) {
    Dice dice(seed);
    Character character{.impulses = {{.name = "good", .valence = 1}, {.name = "bad", .valence = -1}, {.name = "odd"}}};
    while (character.dimensions.size() < dimensionCount)
        character.dimensions.push_back(randomDimension(dice, character));
    Script script{.name = "s", .statedDuration = toMicros(30)};
    for (int i = 0; i < events; ++i) {
        const Micros at = toMicros(dice.chance(0.5) ? 0.25 * static_cast<double>(dice.below(80)) : dice.between(0, 20));
        if (const Dimension& dimension = dice.pick(character.dimensions); dice.chance(0.04))
            script.events.push_back({.kind = EventKind::Set,
                                     .at = at,
                                     .name = dimension.name,
                                     .value = dice.between(dimension.min, dimension.max),
                                     .over = 0.75 * (i % 4)});
        else
            script.events.push_back(
                {.at = at, .name = dice.pick(character.impulses).name, .value = dice.between(0, 1)});
    }
    character.scripts.edit().push_back(script);
    return character;
}

Character randomCompanion(unsigned seed, int events) {
    Character character = randomCharacter(seed, events);
    Dice dice(seed + 1000);
    character.people = {{"Ann"}, {"Bo"}};
    character.traits = {{.name = "temper", .value = dice.between(-1, 1)}};
    for (Dimension& dimension : character.dimensions) {
        dimension.isDirected = dice.chance(0.5);
        if (dice.chance(0.2))
            dimension.envelope.decay = endless;
        for (Effect& effect : dimension.effects)
            effect.reachesAll = dimension.isDirected && dice.chance(0.3);
        if (dimension.isDirected && dice.chance(0.5))
            character.people[1].rests.push_back({dimension.name, dice.between(dimension.min, dimension.max)});
        character.traits[0].links.push_back({true, dimension.name + ".decay", 2});
    }
    for (Impulse& impulse : character.impulses) {
        impulse.habituation = dice.chance(0.5) ? dice.between(0, 0.6) : 0;
        impulse.recovery = dice.chance(0.7) ? dice.between(1, 10) : endless;
    }
    for (const char* name : {"one", "two", "three", "four"}) {
        NamedState& state = character.states.emplace_back(NamedState{name, static_cast<int>(dice.below(2))});
        for (std::size_t count = 1 + dice.below(2); count > 0; --count) {
            const Dimension& watched = dice.pick(character.dimensions);
            state.whens.push_back({watched.name, dice.between(watched.min, watched.max) + 0.0003, dice.chance(0.3),
                                   dice.between(0, 0.2)});
        }
    }

    const std::array<std::string, 5> targets{"", "Ann", "Bo", "Cyrus", "Delia"};
    std::vector<Event>& script = character.scripts.edit()[0].events;
    for (std::size_t i = 0, count = script.size(); i < count; ++i) {
        Event& event = script[i];
        if (event.kind == EventKind::Impulse || findNamed(character.dimensions, event.name)->isDirected)
            event.target = dice.pick(targets);
        event.cause = dice.chance(0.5) ? "" : "roses";
        event.held = event.kind == EventKind::Impulse && dice.chance(0.15);
        if (event.held)
            script.push_back({.kind = EventKind::Release,
                              .at = event.at + toMicros(dice.between(0, 5)),
                              .name = event.name,
                              .target = event.target});
    }
    return character;
}

} // namespace durative::test
