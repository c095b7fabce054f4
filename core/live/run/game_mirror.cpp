#include "core/live/run/game_mirror.h"

#include "core/base/hashes.h"
#include "core/base/limits.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/mind/mind.h"
#include "core/engine/sim/causes.h"
#include "core/model/events.h"

namespace durative {

void GameMirror::take(const GameAnswer& answer) {
    if (answer.now < 0 || toSeconds(answer.now) > limits::magnitude)
        throw std::runtime_error(
            "the game's clock has passed 1,000,000,000 seconds, which is all that the studio shows");
    const auto fits = [&](const Event& event) {
        return event.at >= now() && event.at <= answer.now && suits(event, *_run.character);
    };
    const auto isKnown = [&](const GivenReply& given) {
        return given.at >= now() && given.at <= answer.now && given.reply < _run.character->replies.size();
    };
    if (answer.snapshot) {
        begin(*answer.snapshot);
    } else if (!hasRun() || outgrows(answer) || !std::ranges::all_of(answer.events, fits) ||
               !std::ranges::all_of(answer.replies, isKnown)) {
        _asked.journal = 0;
        return;
    } else if (!answer.events.empty() || !answer.replies.empty()) {
        Script script = *_run.script;
        script.events.insert(script.events.end(), answer.events.begin(), answer.events.end());
        for (const GivenReply& given : answer.replies)
            script.lines.emplace_back(_run.character->replies[given.reply].line).at = given.at;
        _run.script = std::make_shared<const Script>(std::move(script));
    }
    _asked.journal = answer.journal;
    _asked.eventCount = answer.eventCount;
    _run.duration = answer.now;
}

void GameMirror::begin(const InstanceSnapshot& snapshot) {
    std::shared_ptr<const Character> character = _run.character;
    if (!snapshot.text.empty() || !character) {
        Diagnostics diagnostics;
        LoadedDocument document = parseDocument(snapshot.text, diagnostics, {}, [](const auto&) -> std::string {
            throw FileError("a game's character has no base");
        });
        if (diagnostics.hasErrors())
            throw std::runtime_error(diagnostics.report("the game's character"));
        character = std::make_shared<const Character>(std::move(document.character));
    }
    Character living = *character;
    living.replies.clear(); // the game chooses those
    for (const auto& [name, value] : snapshot.traits)
        for (Trait& trait : living.traits)
            trait.value = trait.name == name ? std::clamp(value, -1.0, 1.0) : trait.value;
    const std::shared_ptr<const Network> network = compile(living);
    Mind mind(living, network);
    if (snapshot.hasMind)
        mind.restore(snapshot.bytes);
    else
        mind.continueFrom(State::restore(network, snapshot.bytes));
    auto causes = std::make_shared<const CauseBook>(mind.state(), CauseBook::open(snapshot.causes));

    _run = {.character = character,
            .script = std::make_shared<const Script>(),
            .midway = std::make_shared<const Mind>(std::move(mind)),
            .firstCauses = std::move(causes)};
    _traits = snapshot.traits;
    if (!snapshot.text.empty()) {
        _text = snapshot.text;
        _asked.digest = hashOfBytes(_text);
    }
}

bool GameMirror::outgrows(const GameAnswer& answer) const {
    constexpr double mostEvents = 5000;
    auto events = static_cast<double>(_run.script->events.size() + _run.script->lines.size() + answer.events.size());
    for (const Drive& drive : _run.character->mind.drives.drives)
        events += drive.impulse.empty() ? 0 : toSeconds(answer.now - _run.midway->now()) / drive.every;
    return events > mostEvents;
}

} // namespace durative
