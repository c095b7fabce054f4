#include "core/arena/arena.h"
#include "core/arena/behaviour/behaviour_xml.h"
#include "core/arena/behaviour/repairer.h"
#include "core/arena/built_in_files.h"
#include "core/arena/rules_kinds.h"
#include "core/arena/tag/ground.h"
#include "core/arena/tag/tag_body.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/xml/element_reader.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

const std::string measuredInTag = "stress";

/// A role's library, and the file that it came from.
struct Playbook {
    std::filesystem::path file;
    XmlNode document;
};

struct RoleLibrary {
    std::string file;
    std::shared_ptr<const BehaviourLibrary> library;
};

struct TagAgent {
    ThingId id = noThing;
    Interpreter interpreter;
    BoundWatch watch;
    std::optional<Repairer> repairer;
    Whereabouts known;
};

/// Summed over the agents of the first role.
struct TagScore {
    double seconds = 0;
    double stress = 0;
    double chased = 0;
    double beingIt = 0;
    double inBreach = 0;
    int tagged = 0;
    int repairs = 0;
    std::optional<Micros> firstRepair;

    [[nodiscard]] double meanOf(double integral) const { return seconds > 0 ? integral / seconds : 0; }
};

bool playsTag(const Thing& thing) {
    return thing.kind == ThingKind::Agent || thing.kind == ThingKind::Player;
}

class TagRules : public Rules {
public:
    TagRules(std::vector<RoleLibrary> libraries, const Condition& condition)
        : _libraries(std::move(libraries)), _repairs(condition.parameter("repair") != 0),
          _sight(condition.parameter("sight")), _nearSight(condition.parameter("near-sight")),
          _hearing(condition.parameter("hearing")), _count(toMicros(condition.parameter("count"))),
          _playerSpeed(condition.parameter("player-speed")) {}

    [[nodiscard]] std::unique_ptr<Rules> copy() const override { return std::make_unique<TagRules>(*this); }

    void welcome(World& world, ThingId id) override {
        Thing& thing = *world.find(id);
        if (thing.kind == ThingKind::Player)
            thing.topSpeed = _playerSpeed;
        if (thing.kind != ThingKind::Agent)
            return;
        const auto& character = world.design().roles[thing.role].character;
        const Network& network = world.mind(id).state().network();
        const RoleLibrary& own = _libraries[thing.role];
        _agents.push_back({id, Interpreter(own.library), BoundWatch(network, character->bounds)});
        if (_repairs && !character->bounds.empty())
            _agents.back().repairer.emplace(character, network, own.file);
        if (!world.find(_it) || (world.now() == 0 && thing.role > world.find(_it)->role))
            makeIt(world, id);
    }

    void farewell(World& /*world*/, ThingId id) override {
        std::erase_if(_agents, [id](const TagAgent& agent) { return agent.id == id; });
    }

    void deed(World& world, const std::string& /*deed*/, ThingId agent) override {
        if (world.player()->id == _it && world.now() >= _tagsFrom)
            tag(world, agent);
    }

    void step(World& world) override {
        if (!world.find(_it) && !_agents.empty())
            makeIt(world, _agents.back().id);
        tagWhoIsInReach(world);
        for (TagAgent& agent : _agents)
            lookOut(world, agent);
        for (TagAgent& agent : _agents)
            play(world, agent);
    }

    void reflect(Arena& arena) override {
        for (TagAgent& agent : _agents)
            if (agent.repairer)
                review(arena, agent, *agent.repairer);
    }

    [[nodiscard]] std::vector<Tally> tallies(const World& /*world*/) const override {
        return {{"mean stress", _score.meanOf(_score.stress), ""},
                {"time chased", 100 * _score.meanOf(_score.chased), "%"},
                {"time as it", 100 * _score.meanOf(_score.beingIt), "%"},
                {"time in breach of contract", 100 * _score.meanOf(_score.inBreach), "%"},
                {"times tagged", static_cast<double>(_score.tagged), ""},
                {"repairs", static_cast<double>(_score.repairs), ""}};
    }

    [[nodiscard]] std::vector<Tally> details(const World& world) const override {
        std::vector<Tally> all = tallies(world);
        all.erase(all.begin());
        if (_score.firstRepair)
            all.push_back({"first repair", toSeconds(*_score.firstRepair), "s"});
        return all;
    }

private:
    /// Null for the player.
    TagAgent* agentOf(ThingId id) {
        const auto found = std::ranges::find(_agents, id, &TagAgent::id);
        return found == _agents.end() ? nullptr : &*found;
    }

    void makeIt(World& world, ThingId id) {
        _it = id;
        _tagsFrom = world.now() + _count;
        for (Thing& thing : world.things())
            thing.isMarked = thing.id == id;
    }

    void tagWhoIsInReach(World& world) {
        constexpr double armsLength = 0.25;
        const Thing* it = world.find(_it);
        const Thing* near = it && world.now() >= _tagsFrom ? world.nearest(*it, playsTag) : nullptr;
        if (near && isWithin(*it, *near, armsLength))
            tag(world, near->id);
    }

    /// The world sends these impulses, not an annotation, so that no repair can get round them.
    void tag(World& world, ThingId victim) {
        const Thing& tagger = *world.find(_it);
        const Thing& tagged = *world.find(victim);
        const auto causeIn = [this](ThingId id) {
            const TagAgent* agent = agentOf(id);
            return std::string(agent ? agent->interpreter.atWork() : "");
        };
        world.feel(victim, "tagged", 1, causeIn(victim), tagger.name);
        world.feel(_it, "tagging", 1, causeIn(_it), tagged.name);
        world.announce(
            {.about = victim, .shout = "Tagged!", .words = fmt::format("{} tags {}.", tagger.name, tagged.name)});
        _score.tagged += tagged.role == 0 ? 1 : 0;
        makeIt(world, victim);
    }

    /// One who crouches is seen from afar only by those who have not lost sight of it.
    bool sees(const World& world, const TagAgent* viewer, const Thing& self, const Thing& other) {
        const TagAgent* seen = agentOf(other.id);
        const bool isFollowed = viewer && viewer->known.seesRival && viewer->known.rival == other.id;
        const bool isConcealed = seen && seen->known.isCrouching && !isFollowed;
        return isWithin(self, other, isConcealed ? _nearSight : _sight) && isClearBetween(world, self.at, other.at);
    }

    void lookOut(const World& world, TagAgent& agent) {
        const Thing& self = *world.find(agent.id);
        const Thing* rival = world.nearest(self, [&](const Thing& other) {
            return (self.isMarked ? playsTag(other) : other.isMarked) && sees(world, &agent, self, other);
        });
        agent.known.seesRival = rival != nullptr;
        // Whoever is "it" calls out, and the others keep quiet.
        if (const Thing* it = world.find(_it); !rival && it && !self.isMarked && isWithin(self, *it, _hearing))
            rival = it;
        if (rival) {
            agent.known.rival = rival->id;
            agent.known.rivalAt = rival->at;
        } else if (!world.find(agent.known.rival)) {
            agent.known.rival = noThing;
            agent.known.rivalAt.reset();
        }
    }

    /// Whether "it" has its eyes on this one.
    bool isChased(const World& world, const Thing& self) {
        const Thing* it = world.find(_it);
        if (!it || self.isMarked)
            return false;
        const TagAgent* chaser = agentOf(_it);
        return chaser ? chaser->known.seesRival && chaser->known.rival == self.id : sees(world, nullptr, *it, self);
    }

    void play(World& world, TagAgent& agent) {
        Thing& self = *world.find(agent.id);
        const State& state = world.mind(agent.id).state();
        const bool chased = isChased(world, self);
        TagBody body(world, self, agent.known, chased);
        std::vector<Event> felt;
        agent.interpreter.tick(state, body, felt);
        body.steer();
        self.doing = agent.interpreter.doing();
        for (Event& event : felt)
            world.perceive(agent.id, std::move(event));
        if (agent.repairer)
            for (const LivedEvent& lived : world.happenings(agent.id).events)
                agent.repairer->remember(lived.event);
        if (self.role != 0)
            return;
        agent.watch.observe(state);
        const double seconds = world.stepSeconds();
        _score.seconds += seconds;
        _score.stress += seconds * world.level(agent.id, measuredInTag).value_or(0);
        _score.chased += chased ? seconds : 0;
        _score.beingIt += self.isMarked ? seconds : 0;
        _score.inBreach += agent.watch.violated() ? seconds : 0;
    }

    void review(Arena& arena, TagAgent& agent, Repairer& repairer) {
        World& world = arena.world();
        const ThingId id = agent.id;
        const auto rehearse = [&arena, id](const std::shared_ptr<const BehaviourLibrary>& library, int take,
                                           const std::function<bool(const State&)>& goesOn) {
            Arena imagined = arena.imagine(arena.world().random().stream(take).bits());
            static_cast<TagRules&>(imagined.rules()).agentOf(id)->interpreter.reload(library);
            do
                imagined.step(nullptr);
            while (goesOn(imagined.world().mind(id).state()));
        };
        std::vector<RepairNote> notes;
        repairer.review(world.mind(id).state(), agent.interpreter, rehearse, notes);
        for (RepairNote& note : notes) {
            const bool isReload = note.type == RepairNote::Type::Reloaded;
            const char* shout = isReload ? "New plan!" : note.type == RepairNote::Type::Violation ? "Too much!" : "";
            world.announce({.about = id, .shout = shout, .words = std::move(note.words), .diff = std::move(note.diff)});
            if (isReload && world.find(id)->role == 0) {
                ++_score.repairs;
                _score.firstRepair = _score.firstRepair.value_or(world.now());
            }
        }
    }

    /// By role.
    std::vector<RoleLibrary> _libraries;
    bool _repairs;
    double _sight;
    double _nearSight;
    double _hearing;
    Micros _count;
    double _playerSpeed;

    std::vector<TagAgent> _agents;
    ThingId _it = noThing;
    Micros _tagsFrom = 0;
    TagScore _score;
};

/// Names are resolved for each run, since the studio changes a role's character.
RoleLibrary libraryFor(const Role& role, const Playbook& playbook, Diagnostics& diagnostics) {
    return {utf8Of(playbook.file.filename()),
            readBehaviours(playbook.document, repertoireOf(*role.character, tagSenses(), tagActs()), diagnostics)};
}

/// Nothing, and an error, where the file cannot be read or is not XML.
std::optional<XmlNode> playbookDocument(const std::filesystem::path& file, const ElementReader& in,
                                        Diagnostics& diagnostics) {
    try {
        Diagnostics ofFile;
        std::optional<XmlNode> document = parseXmlOf("behaviours", readArenaFile(file), ofFile);
        diagnostics.adoptErrors(ofFile, utf8Of(file));
        return document;
    } catch (const FileError& error) {
        in.error(fmt::format("{}; the path is relative to this file", error.what()));
        return std::nullopt;
    }
}

std::vector<Playbook> readPlaybooks(const DesignReading& reading) {
    const std::vector<Role>& roles = reading.design.roles;
    std::vector<Playbook> playbooks(roles.size());
    reading.refuseInConditions("behaviours");
    for (const XmlNode* child : reading.root.childrenTagged("behaviours")) {
        const ElementReader in(*child,
                               {fields::required(fields::choice("role", namesOf(roles), "Whose they are.")),
                                fields::required(fields::plain("file", FieldType::Name, "A library of behaviours."))},
                               reading.diagnostics);
        if (!in.hasValid("role") || !in.hasValid("file"))
            continue;
        const auto role = static_cast<std::size_t>(in.number("role"));
        Playbook& playbook = playbooks[role];
        if (!playbook.file.empty())
            in.error(fmt::format("the role {} already has its behaviours; remove one of the two",
                                 inQuotes(in.text("role"))));
        playbook.file = reading.pathOf(*child);
        if (std::optional<XmlNode> document = playbookDocument(playbook.file, in, reading.diagnostics)) {
            playbook.document = std::move(*document);
            Diagnostics own;
            libraryFor(roles[role], playbook, own);
            reading.diagnostics.adoptErrors(own, utf8Of(playbook.file));
            for (const Diagnostic& found : own.inLineOrder())
                if (found.severity == Severity::Warning)
                    in.warning(
                        fmt::format("line {} of {}: {}", found.origin.line, inQuotes(in.text("file")), found.message));
        }
    }
    for (std::size_t role = 0; role < roles.size(); ++role)
        if (playbooks[role].file.empty())
            reading.diagnostics.error(
                reading.root.origin,
                fmt::format("the role {} has no behaviours; add <behaviours role=\"...\" file=\"...\"/>",
                            inQuotes(roles[role].name)));
    return playbooks;
}

RulesMaker readTag(const DesignReading& reading) {
    const auto playbooks = std::make_shared<const std::vector<Playbook>>(readPlaybooks(reading));
    return [playbooks](const ArenaDesign& design, const Condition& condition) {
        std::vector<RoleLibrary> libraries;
        for (std::size_t role = 0; role < design.roles.size(); ++role) {
            if (role == 0)
                requireDimension(design.roles[role], measuredInTag, "to measure the game by");
            Diagnostics diagnostics;
            const Playbook& playbook = playbooks->at(role);
            libraries.push_back(libraryFor(design.roles[role], playbook, diagnostics));
            if (diagnostics.hasErrors())
                throw std::runtime_error(fmt::format("the character of the role {} does not fit its behaviours:\n{}",
                                                     inQuotes(design.roles[role].name),
                                                     diagnostics.report(utf8Of(playbook.file))));
        }
        return std::make_unique<TagRules>(std::move(libraries), condition);
    };
}

} // namespace

RulesKind tagRules() {
    const auto measure = [](std::string_view name, double fallback, std::string_view help) {
        return fields::within(0, 1000, fields::number(name, fallback, help));
    };
    return {.name = "tag",
            .measure = "mean stress",
            .unit = "",
            .parameters = {fields::plain("repair", FieldType::Flag, "Whether a broken bound changes the behaviours."),
                           measure("sight", 20, "How far all see, in metres."),
                           measure("near-sight", 1.5, "From how near one who crouches is found, in metres."),
                           measure("hearing", 6, "From how near \"it\" is heard, in metres."),
                           measure("count", 3, "The seconds for which a new \"it\" cannot tag."),
                           measure("player-speed", 3.6, "In metres a second.")},
            .elements = {"behaviours"},
            .placeable = {ThingKind::Obstacle, ThingKind::Agent, ThingKind::Player},
            .deeds = {"tag"},
            .read = readTag};
}

} // namespace durative
