#include "viewers/figures/named_levels.h"

#include "viewers/plots/samples.h"

namespace durative {
namespace {

std::vector<std::string> targetsNamedIn(const RunSpec& spec) {
    constexpr std::size_t mostListed = 100;
    std::vector<std::string> targets;
    const auto add = [&targets](const std::string& name) {
        if (!name.empty() && targets.size() < mostListed && std::ranges::find(targets, name) == targets.end())
            targets.push_back(name);
    };
    for (const Person& person : spec.character->people)
        add(person.name);
    for (const Preset& preset : spec.character->presets)
        for (const Event& set : preset.sets)
            add(set.target);
    for (const Event& event : spec.script ? std::span(spec.script->events) : std::span<const Event>())
        add(event.target);
    return targets.empty() ? std::vector<std::string>{"someone"} : targets;
}

} // namespace

std::vector<NamedLevel> namedLevelsOf(const RunSpec& spec) {
    const Character& character = *spec.character;
    const std::vector<std::string> targets = hasDirected(character) ? targetsNamedIn(spec) : std::vector<std::string>();
    std::vector<NamedLevel> levels;
    std::size_t number = 0;
    const auto add = [&](const auto& node) {
        for (const std::string& target : node.isDirected ? targets : std::vector<std::string>(1))
            levels.push_back({levelName(node.name, target), number, target});
        ++number;
    };
    std::ranges::for_each(character.dimensions, add);
    std::ranges::for_each(character.mind.groups, add);
    return levels;
}

int usualLevel(const std::vector<NamedLevel>& levels, const Character& character) {
    const std::size_t emotion =
        std::ranges::find(character.dimensions, Kind::Emotion, &Dimension::kind) - character.dimensions.begin();
    return emotion == character.dimensions.size()
               ? 0
               : static_cast<int>(std::ranges::find(levels, emotion, &NamedLevel::number) - levels.begin());
}

std::optional<LevelId> findLevel(const LevelNames& names, std::string_view name) {
    if (const std::optional<LevelId> known = names.find(name))
        return known;
    for (const std::size_t number : names.network->directed)
        if (const std::string start = names.network->nodeOf(number).name + '[';
            name.starts_with(start) && name.ends_with(']'))
            return levelIn(names, name.substr(0, start.size() - 1),
                           name.substr(start.size(), name.size() - start.size() - 1));
    return std::nullopt;
}

double restOf(const Network& network, LevelId level) {
    const double usual = network.nodeOf(level).rest;
    return network.groupOf(level) ? usual
                                  : network.restTowards(network.numberOf(level), network.targetOf(level), usual);
}

std::size_t leadingDimension(const Character& character, std::size_t number) {
    if (number < character.dimensions.size())
        return number;
    const std::vector<LevelInput>& inputs = character.mind.groups[number - character.dimensions.size()].inputs;
    const auto strongest = std::ranges::max_element(inputs, {}, &LevelInput::gain);
    return strongest == inputs.end()
               ? 0
               : findNamed(character.dimensions, strongest->dimension) - character.dimensions.data();
}

} // namespace durative
