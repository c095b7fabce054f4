#include "core/capi/link_answers.h"

#include "core/base/hashes.h"
#include "core/engine/mind/mind.h"
#include "core/model/events.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// The traits that the game has set stay, unless the edit is of that very trait.
LoadedCharacter withTraitsOf(const LoadedCharacter& earlier, LoadedCharacter edited) {
    for (const auto& [name, inText] : earlier.traitsInText) {
        const std::vector<Trait>& traits = edited.character.traits;
        if (const Trait* trait = findNamed(traits, edited.character.formerNames.present("trait", name));
            trait && trait->value == inText)
            edited = withTrait(edited, trait - traits.data(), findNamed(earlier.character.traits, name)->value);
    }
    return edited;
}

const LoadedCharacter& latestOf(const GameWorld& world) {
    return world.offeredEdit ? *world.offeredEdit->loaded : world.loaded();
}

void offerEdit(const GameRequest& request, std::span<durative_world* const> worlds) {
    LoadedCharacter edited = loadedFrom(request.edit);
    edited.digest = hashOfBytes(request.edit); // as the studio knows it, even if this version writes it otherwise
    const durative_character shared(edited);
    for (durative_world* world : worlds) {
        const LoadedCharacter& latest = latestOf(*world);
        if (latest.character.name == request.editedName && latest.digest != edited.digest)
            world->offeredEdit =
                latest.traitsInText.empty() ? shared : durative_character(withTraitsOf(latest, edited));
    }
}

void listInstances(const GameWorld& world, std::vector<ListedInstance>& listed) {
    const std::string& kind = world.loaded().character.name;
    for (const durative_instance instance : world.handles().bySlot()) {
        if (listed.size() == GameAnswer::mostListed)
            return;
        if (instance == 0)
            continue;
        const Slot slot = Handles::slotIn(instance);
        std::string name(world.nameOf(slot));
        if (name.empty())
            name =
                (kind.empty() ? "instance" : kind) + (world.engine().slotCount() > 1 ? fmt::format(" {}", slot) : "");
        listed.push_back({instance, std::move(name)});
    }
}

InstanceSnapshot snapshotOf(GameWorld& world, Slot slot, std::uint64_t knownDigest) {
    const LoadedCharacter& loaded = world.loaded();
    const Mind* mind = world.engine().mind(slot);
    world.watchCauses(slot, true);
    InstanceSnapshot snapshot{.text = knownDigest == hashOfBytes(*loaded.text) ? "" : *loaded.text,
                              .hasMind = mind != nullptr,
                              .bytes = mind ? mind->save() : world.engine().stateOf(slot).save(),
                              .causes = world.causes(slot)->save()};
    for (const auto& [name, inText] : loaded.traitsInText)
        snapshot.traits.emplace_back(name, findNamed(loaded.character.traits, name)->value);
    return snapshot;
}

void followInstance(GameWorld& world, Slot slot, const GameRequest& request, GameAnswer& answer) {
    for (Event event : request.events) {
        event.at = 0;
        if (std::string objection = objectionTo(event, world.loaded().character); !objection.empty())
            answer.refusal = std::move(objection);
        else if (event.kind == EventKind::Hear)
            world.hear(slot, event.name, event.target);
        else
            world.perceive(slot, event);
    }
    Journal& journal = world.journalOf(slot);
    answer.journal = journal.number;
    answer.eventCount = journal.dropped + journal.size();
    if (request.journal == journal.number && request.eventCount == journal.dropped) {
        answer.events = std::move(journal.events);
        answer.replies = std::move(journal.replies);
    } else {
        answer.snapshot = snapshotOf(world, slot, request.digest);
        journal.born = world.engine().now() - world.engine().stateOf(slot).now();
    }
    answer.now = world.engine().now() - journal.born;
    journal.events.clear();
    journal.replies.clear();
    journal.dropped = answer.eventCount;
}

} // namespace

GameAnswer answerTo(const GameRequest& request, std::span<durative_world* const> worlds) {
    GameAnswer answer;
    try {
        if (!request.edit.empty())
            offerEdit(request, worlds);
    } catch (const ApiError& failure) {
        answer.refusal = failure.what();
    }
    for (durative_world* world : worlds) {
        answer.instanceCount += world->engine().size();
        if (request.wantsList)
            listInstances(*world, answer.instances);
        if (CharacterVersion version{latestOf(*world).character.name, latestOf(*world).digest};
            std::ranges::count(answer.characters, version) == 0)
            answer.characters.push_back(std::move(version));
        if (answer.journal == 0 && world->handles().holds(request.instance))
            followInstance(*world, Handles::slotIn(request.instance), request, answer);
    }
    return answer;
}

} // namespace durative
