#include "tests/capi/game.h"

#include "tests/support/random_character.h"

namespace durative::test {
namespace {

std::string takenBytes(void* bytes, std::size_t size) {
    std::string copy(static_cast<const char*>(bytes), size);
    durative_free(bytes);
    return copy;
}

} // namespace

CharacterPointer parsed(const std::string& xml) {
    durative_character* character = nullptr;
    must(durative_character_parse, xml.data(), xml.size(), &character);
    return {character, durative_character_destroy};
}

std::string actorXml() {
    return contentsOf(actorPath());
}

std::string variedXml() {
    return contentsOf(sourcePath("tests/fixtures/versions/varied.v1.der.xml"));
}

Game::Game(const std::string& xml) {
    durative_world* created = nullptr;
    must(durative_world_create, parsed(xml).get(), &created);
    _world.reset(created);
}

std::uint32_t Game::dimension(const char* name) const {
    std::uint32_t index = 0;
    must(durative_find_dimension, durative_world_character(world()), name, &index);
    return index;
}

float Game::level(durative_instance instance, const char* name) const {
    float value = 0;
    must(durative_level, world(), instance, dimension(name), &value);
    return value;
}

std::vector<float> Game::levels(durative_instance instance) const {
    std::vector<float> all(durative_dimension_count(durative_world_character(world())));
    must(durative_instance_levels, world(), instance, all.data(), all.size());
    return all;
}

FaceWeights Game::face(durative_instance instance) const {
    std::vector<durative_unit_weight> units(durative_action_unit_count());
    must(durative_action_units, world(), instance, units.data(), units.size());
    FaceWeights weights;
    for (const durative_unit_weight& unit : units)
        weights.insert(weights.end(), {unit.left, unit.right});
    return weights;
}

std::span<const durative_activation> Game::activations() const {
    const durative_activation* first = nullptr;
    std::size_t count = 0;
    must(durative_activations, world(), &first, &count);
    return {first, count};
}

std::string Game::save() const {
    void* bytes = nullptr;
    std::size_t size = 0;
    must(durative_world_save, world(), &bytes, &size);
    return takenBytes(bytes, size);
}

std::string Game::save(durative_instance instance) const {
    void* bytes = nullptr;
    std::size_t size = 0;
    must(durative_instance_save, world(), instance, &bytes, &size);
    return takenBytes(bytes, size);
}

durative_instance Game::spawn(bool watchFace) {
    durative_instance instance = 0;
    must(durative_spawn, world(), &instance);
    must(durative_watch_face, world(), instance, watchFace);
    return instance;
}

void Game::advance(double seconds) {
    must(durative_advance, world(), seconds);
}

void Game::restore(const std::string& bytes) {
    must(durative_world_restore, world(), bytes.data(), bytes.size());
}

void Game::playTo(Micros time, durative_instance instance, std::span<const Trigger>& triggers) {
    const auto stepTo = [this](Micros at) { advance(toSeconds(at - toMicros(durative_world_time(world())))); };
    for (; !triggers.empty() && triggers.front().at <= time; triggers = triggers.subspan(1)) {
        const Trigger& trigger = triggers.front();
        stepTo(trigger.at);
        const durative_impulse impulse{instance, trigger.value, trigger.index,
                                       static_cast<std::uint32_t>(DURATIVE_VALENCE_NEUTRAL - trigger.valence)};
        if (trigger.kind == EventKind::Set)
            must(durative_set_level, world(), instance, trigger.index, trigger.value, trigger.over);
        else
            must(durative_send_all, world(), &impulse, 1);
    }
    stepTo(time);
}

std::vector<Trigger> randomTriggers(const Network& network, unsigned seed, int count) {
    Dice dice(seed);
    std::vector<Trigger> triggers(count);
    Micros at = 0;
    for (Trigger& trigger : triggers) {
        trigger.at = at += dice.chance(0.25) ? 0 : toMicros(dice.between(0, 1));
        if (dice.chance(0.2)) {
            trigger.kind = EventKind::Set;
            trigger.index = dice.below(network.dimensions.size());
            trigger.value = dice.between(network.dimensions[trigger.index].min, network.dimensions[trigger.index].max);
            trigger.over = dice.chance(0.5) ? dice.between(0, 2) : 0;
        } else {
            trigger.index = dice.below(network.impulses.size());
            trigger.value = dice.between(0, 1);
            trigger.valence =
                dice.chance(0.2) ? static_cast<int>(dice.below(3)) - 1 : network.impulses[trigger.index].valence;
        }
    }
    return triggers;
}

} // namespace durative::test
