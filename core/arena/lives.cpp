#include "core/arena/lives.h"

#include "core/arena/arena.h"
#include "core/arena/built_in_files.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"

namespace durative {

Script scriptOfLife(std::span<const Percept> percepts, ThingId agent, std::string name, Micros duration) {
    Script script{.name = std::move(name), .statedDuration = duration};
    for (const Percept& percept : percepts)
        if (percept.agent == agent && percept.event.at <= duration)
            script.events.push_back(percept.event);
    return script;
}

StoredRun storedRunOfAgent(const XmlNode& document, const Script& life) {
    const XmlNode script = toXml(life);
    return storedRun(document, &script, {}, life.duration());
}

StoredRun storedRunOfAgent(const std::filesystem::path& characterFile, const Script& life) {
    Diagnostics diagnostics;
    const std::optional<XmlNode> document = readRoleDocument(characterFile, diagnostics);
    if (!document)
        throw std::runtime_error(diagnostics.report(utf8Of(characterFile)) + "the life cannot be kept");
    return storedRunOfAgent(*document, life);
}

std::vector<AgentLife> livesOfRun(const std::shared_ptr<const ArenaDesign>& design, std::size_t condition,
                                  std::uint64_t seed, const Progress& progress) {
    std::map<ThingId, AgentLife> lives;
    Arena arena(design, condition, seed);
    ArenaLog log;
    const auto noteTheLiving = [&] {
        for (const Thing& thing : arena.world().things()) {
            if (thing.kind != ThingKind::Agent || !thing.isAlive)
                continue;
            // It lives at least into the next step.
            lives[thing.id] = {
                thing.role, {.name = thing.name, .statedDuration = arena.now() + (arena.isOver() ? 0 : design->step)}};
        }
    };
    for (noteTheLiving(); !arena.isOver(); noteTheLiving()) {
        if (progress)
            progress(toSeconds(arena.now()) / toSeconds(design->duration));
        arena.step(&log);
    }
    std::vector<AgentLife> all;
    all.reserve(lives.size());
    for (const auto& [agent, life] : lives)
        all.push_back({life.role, scriptOfLife(log.percepts, agent, life.script.name, life.script.duration())});
    return all;
}

} // namespace durative
