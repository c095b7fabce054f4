#include "core/engine/scene/staging.h"

#include "core/base/limits.h"
#include "core/engine/mind/mind.h"
#include "core/engine/sim/state_changes.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// After the last thing that happens.
constexpr Micros closingTime = 4 * microsPerSecond;

bool isConditional(const Beat& beat) {
    return beat.sort == Beat::Sort::Say && beat.line().dependsOnState();
}

bool mattersToOthers(std::size_t actor, const Scene& scene) {
    return std::ranges::count(scene.contagions, actor, &Contagion::from) > 0 ||
           std::ranges::any_of(scene.beats, [actor](const Beat& beat) {
               return beat.speaker == actor && (beat.sort == Beat::Sort::Reply || isConditional(beat));
           });
}

/// "Mara's scowl", "Mara is furious"
std::string titleOf(const Contagion& contagion, const Scene& scene) {
    const std::string& name = scene.actors[contagion.from].name;
    return contagion.state.empty() ? fmt::format("{}'s {}", name, contagion.activation)
                                   : fmt::format("{} is {}", name, contagion.state);
}

/// One path through a scene, as it is played.
class Rehearsal {
public:
    Rehearsal(StagedScene& staged, std::span<const std::shared_ptr<const Mind>> minds, const Progress& progress)
        : _staged(staged), _scene(*staged.scene), _progress(progress), _players(minds.size()),
          _passings(_scene.contagions.size()), _closed(_scene.contagions.size()),
          _limit(_scene.statedDuration.value_or(toMicros(limits::magnitude))) {
        _staged.leads.resize(minds.size());
        for (std::size_t i = 0; i < minds.size(); ++i)
            if (minds[i])
                _players[i].mind = std::make_unique<Mind>(*minds[i]);
    }

    void play() {
        const std::set<NodeId> options = _staged.path.options();
        std::vector<const Beat*> beats;
        for (const Beat& beat : _scene.beats)
            if (beat.option == 0 || options.contains(beat.option))
                beats.push_back(&beat);
        step(0);
        for (std::size_t i = 0; i < beats.size();)
            i += playFirstOf(std::span(beats).subspan(i));
        _end = std::max(_end, _due);
        for (Micros end = -1; end != duration();) // a contagion that passes on the way gives more time
            advanceTo(end = duration());
        _staged.duration = duration();
        for (std::size_t i = 0; i < _players.size(); ++i) {
            Script& script = _players[i].script;
            script.name = _scene.name;
            script.statedDuration = _staged.duration;
            script.origin = _scene.origin;
            script.path = _staged.path;
            _staged.runs.push_back({_scene.actors[i].character, std::make_shared<const Script>(std::move(script)),
                                    _scene.actors[i].preset});
        }
    }

private:
    struct Performer {
        std::unique_ptr<Mind> mind;
        Script script;
        /// What last reached it from another, who that was, and when any impulse last did.
        Prompt prompt;
        std::string partner;
        Micros stirredAt = 0;
        Replier replier;
    };

    struct Arriving {
        std::size_t actor = 0;
        Event event;
        std::optional<Lead> lead;
    };

    [[nodiscard]] Micros duration() const {
        return _scene.statedDuration.value_or(std::min(_end + closingTime, _limit));
    }

    /// Gives how many beats it took. Lines in a row that depend on states are decided together, or a state that ends
    /// during the first would let its rival be said too.
    std::size_t playFirstOf(std::span<const Beat* const> beats) {
        const Beat& first = *beats.front();
        std::ranges::fill(_passings, 0);
        if (first.at)
            _cursor = _due = std::max(*first.at, _now);
        if (first.sort == Beat::Sort::Wait) {
            _staged.beatTimes[first.origin.node] = _cursor;
            _cursor = std::min(_cursor + first.length, _limit + 1);
            _due = std::max(_due, _cursor);
            return 1;
        }
        if (first.sort == Beat::Sort::Other) {
            happen(first);
            return 1;
        }
        advanceTo(_due);
        if (first.sort == Beat::Sort::Reply) {
            reply(first);
            return 1;
        }
        std::size_t count = 1;
        while (isConditional(first) && count < beats.size() && isConditional(*beats[count]) && !beats[count]->at)
            ++count;
        std::vector<std::pair<const Beat*, std::optional<Lead>>> said;
        for (const Beat* beat : beats.first(count)) {
            if (!isConditional(*beat)) {
                said.emplace_back(beat, std::nullopt);
                continue;
            }
            Line line = beat->line();
            line.target = line.target.empty() ? partnerIn(*beat) : line.target;
            if (isSaid(line, _players[beat->speaker].mind->state()))
                said.emplace_back(beat, leadTo(beat->speaker, line.state, line.target));
        }
        for (const auto& [beat, lead] : said)
            say(*beat, beat->shares, lead);
        return count;
    }

    /// Whom the speaker's state is towards.
    [[nodiscard]] std::string partnerIn(const Beat& beat) const {
        if (beat.addressee)
            return _scene.actors[*beat.addressee].name;
        const std::string& last = _players[beat.speaker].partner;
        return last.empty() && _players.size() == 2 ? _scene.actors[1 - beat.speaker].name : last;
    }

    /// To the first level that a state watches, if it has one.
    [[nodiscard]] std::optional<Lead> leadTo(std::size_t actor, const std::string& state,
                                             const std::string& target) const {
        const State& present = _players[actor].mind->state();
        const Network& network = present.network();
        const Network::StateRule* rule = findNamed(network.stateRules, state);
        if (!rule || rule->latches.empty())
            return std::nullopt;
        const LevelId level =
            network.levelOf(network.latches[rule->latches.front()].node, present.targetOf(nameKey(target)));
        return Lead{actor, levelName(network.nodeOf(level).name, present.targetName(level)), _now};
    }

    void say(const Beat& beat, std::span<const Beat::Share> shares, const std::optional<Lead>& lead) {
        const Micros start = _due;
        if (start > _limit)
            return;
        Line line = shares.front().script.lines.front();
        line.at = start;
        line.state = line.unless = "";
        _staged.beatTimes[beat.origin.node] = start;
        for (const Beat::Share& share : shares)
            send(share, share.actor == beat.speaker ? start : line.end(), lead);
        _cursor = _due = line.end() + beatPause;
        _end = std::max(_end, line.end());
        _players[beat.speaker].script.lines.push_back(line);
        _staged.lines.push_back({beat.speaker, beat.addressee, std::move(line)});
    }

    void reply(const Beat& beat) {
        Performer& speaker = _players[beat.speaker];
        const Actor& actor = _scene.actors[beat.speaker];
        const State& state = speaker.mind->state();
        const std::string partner = partnerIn(beat);
        const Reply* chosen = speaker.replier.choose(
            speaker.prompt, state.stateNameTowards(state.targetOf(nameKey(partner))), actor.own->replies);
        if (!chosen)
            return;
        std::vector<Beat::Share> shares{{beat.speaker, {.lines = {chosen->line}}}};
        shares.front().script.lines.front().origin = beat.origin;
        for (std::size_t hearer = 0; hearer < _players.size(); ++hearer)
            if (hearer != beat.speaker && beat.addressee.value_or(hearer) == hearer)
                shares.push_back({hearer,
                                  {.events = {{.kind = EventKind::Hear,
                                               .name = chosen->line.text,
                                               .target = actor.name,
                                               .origin = beat.origin}}}});
        say(beat, shares, leadTo(beat.speaker, chosen->state, partner));
    }

    /// Events and poses take no time. An expectation waits until those before it are felt.
    void happen(const Beat& beat) {
        const bool isEvent =
            std::ranges::any_of(beat.shares, [](const Beat::Share& share) { return !share.script.events.empty(); });
        advanceTo(_cursor);
        for (const Beat::Share& share : beat.shares) {
            const Script& part = share.script;
            const bool isOfFiring = !part.expectations.empty() && part.expectations.front().fires && !beat.at;
            const Micros at = isOfFiring                       ? _players[share.actor].stirredAt
                              : isEvent || !part.poses.empty() ? _cursor
                                                               : _due;
            if (isEvent)
                send(share, at, std::nullopt);
            else
                append(_players[share.actor].script, part, at);
            _staged.beatTimes[beat.origin.node] = at;
        }
        if (isEvent)
            _due = std::max(_due, _cursor + beatPause);
    }

    void send(const Beat::Share& share, Micros start, const std::optional<Lead>& lead) {
        for (Event event : share.script.events) {
            event.at += start;
            event.wordAt += event.line != 0 ? start : 0;
            const Micros at = event.at;
            _arriving.emplace(at, Arriving{share.actor, std::move(event), lead});
        }
    }

    void advanceTo(Micros wanted) {
        const Micros time = std::min(wanted, _limit);
        while (_now < time || (!_arriving.empty() && _arriving.begin()->first <= time)) {
            if (_progress)
                _progress(0);
            step(nextStop(_arriving.empty() ? time : std::min(time, _arriving.begin()->first)));
            if (!_arriving.empty() && _arriving.begin()->first <= _now)
                deliver(std::move(_arriving.extract(_arriving.begin()).mapped()));
        }
    }

    /// The first time at which a contagion may pass.
    [[nodiscard]] Micros nextStop(Micros time) const {
        for (std::size_t actor = 0; actor < _players.size() && time > _now; ++actor) {
            bool byState = false;
            bool isSource = false;
            for (const Contagion& contagion : _scene.contagions) {
                isSource |= contagion.from == actor;
                byState |= contagion.from == actor && !contagion.state.empty();
            }
            if (isSource && _players[actor].mind->faculties().acts()) {
                Mind probe = *_players[actor].mind;
                Happenings unheeded;
                probe.stepTowards(time, unheeded);
                time = probe.now();
            }
            if (byState) {
                State probe = _players[actor].mind->state();
                probe.stepTowards(time);
                time = probe.now();
            }
        }
        return std::max(time, _now);
    }

    void step(Micros time) {
        _now = time;
        for (std::size_t actor = 0; actor < _players.size(); ++actor) {
            if (Mind* mind = _players[actor].mind.get()) {
                mind->advanceTo(time, _happened);
                spreadFrom(actor);
            }
        }
    }

    void deliver(Arriving arriving) {
        Performer& player = _players[arriving.actor];
        Event& event = arriving.event;
        event.at = _now;
        const bool isFelt = event.kind == EventKind::Impulse || event.kind == EventKind::Hear;
        if (isFelt)
            player.stirredAt = _now;
        if (isFelt && event.line == 0) {
            player.prompt = event.kind == EventKind::Hear ? Prompt{"", event.name} : Prompt{event.name, event.label};
            player.partner = event.target.empty() ? player.partner : event.target;
        }
        if (player.mind) {
            player.mind->perceive(event, _happened);
            if (!_happened.heard.empty())
                player.prompt.impulse = _happened.heard.back().appraisal.impulse;
            spreadFrom(arriving.actor);
        }
        if (arriving.lead && arriving.lead->actor != arriving.actor)
            _staged.leads[arriving.actor].emplace(player.script.events.size(), std::move(*arriving.lead));
        player.script.events.push_back(std::move(event));
        _end = std::max(_end, _now);
    }

    /// Of what has just happened in the actor.
    void spreadFrom(std::size_t actor) {
        const State& state = _players[actor].mind->state();
        const Network& network = state.network();
        for (std::size_t i = 0; i < _scene.contagions.size(); ++i) {
            const Contagion& contagion = _scene.contagions[i];
            if (contagion.from != actor)
                continue;
            const std::string& name = _scene.actors[contagion.to].name;
            const Target receiver = state.targetOf(nameKey(name));
            for (const Activation& fired : _happened.fired) {
                const Network::Node& node = network.dimensions[fired.dimension];
                if (node.name == contagion.activation && (!node.isDirected || fired.target == receiver))
                    pass(i, EventKind::Impulse, std::clamp(fired.strength / node.max, 0.0, 1.0),
                         Lead{actor, levelName(node.name, node.isDirected ? name : ""),
                              fired.at + toMicros(node.envelope.onset)});
            }
            const bool holds = !contagion.state.empty() && state.stateNameTowards(receiver) == contagion.state;
            if (holds == _closed[i])
                continue;
            _closed[i] = holds;
            if (holds || contagion.held)
                pass(i, holds ? EventKind::Impulse : EventKind::Release, 1, leadTo(actor, contagion.state, name));
        }
        _happened.clear();
    }

    void pass(std::size_t number, EventKind kind, double strength, std::optional<Lead> lead) {
        const Contagion& contagion = _scene.contagions[number];
        if (kind == EventKind::Impulse && ++_passings[number] > limits::contagionRounds)
            throw EndlessLoop(loopWords(), contagion.origin);
        Event event{.kind = kind,
                    .name = contagion.impulse,
                    .target = _scene.actors[contagion.from].name,
                    .origin = contagion.origin};
        if (kind == EventKind::Impulse) {
            event.value = contagion.intensity * strength;
            event.label = titleOf(contagion, _scene);
            event.held = contagion.held;
        }
        _end = std::max(_end, _now + contagion.delay);
        _arriving.emplace(_now + contagion.delay, Arriving{contagion.to, std::move(event), std::move(lead)});
    }

    [[nodiscard]] std::string loopWords() const {
        std::vector<std::string> links;
        for (std::size_t i = 0; i < _passings.size(); ++i)
            if (const Contagion& contagion = _scene.contagions[i]; _passings[i] > limits::contagionRounds / 4)
                links.push_back(fmt::format("{} gives {} the impulse {}", inQuotes(titleOf(contagion, _scene)),
                                            inQuotes(_scene.actors[contagion.to].name), inQuotes(contagion.impulse)));
        return fmt::format("a loop of contagion does not die down{}: {}. It has gone round {} times by {:.1f} s; lower "
                           "an intensity, or give the impulse some habituation",
                           _staged.path.picks.empty() ? "" : " after " + describe(_staged.path),
                           fmt::join(links, ", and "), limits::contagionRounds, toSeconds(_now));
    }

    StagedScene& _staged;
    const Scene& _scene;
    const Progress& _progress;
    std::vector<Performer> _players;
    /// By contagion: how often it has passed since the last beat, and whether its state holds.
    std::vector<std::size_t> _passings;
    std::vector<bool> _closed;
    /// Of those at one time, the first that was sent comes first.
    std::multimap<Micros, Arriving> _arriving;
    Happenings _happened;
    /// Nothing happens after it.
    Micros _limit;
    /// How far the actors have been played, when the next event comes, and when the next line does.
    Micros _now = 0;
    Micros _cursor = 0;
    Micros _due = 0;
    /// Of the last thing that happens.
    Micros _end = 0;
};

} // namespace

const SpokenLine* StagedScene::lineAt(Micros time) const {
    const auto after = std::ranges::upper_bound(lines, time, {}, [](const SpokenLine& one) { return one.line.at; });
    return after == lines.begin() ? nullptr : &*(after - 1);
}

Stage::Stage(std::shared_ptr<const Scene> scene) : _scene(std::move(scene)) {
    for (std::size_t i = 0; i < _scene->actors.size(); ++i) {
        const Actor& actor = _scene->actors[i];
        _networks.push_back(compile(*actor.character));
        _minds.push_back(mattersToOthers(i, *_scene)
                             ? std::make_shared<const Mind>(*actor.character, _networks.back(),
                                                            findNamed(actor.character->presets, actor.preset))
                             : nullptr);
    }
}

StagedScene Stage::operator()(Path path, const Progress& progress) const {
    StagedScene staged{.scene = _scene, .path = std::move(path)};
    Rehearsal(staged, _minds, progress).play();
    std::ranges::stable_sort(staged.lines, {}, [](const SpokenLine& one) { return one.line.at; });
    return staged;
}

} // namespace durative
