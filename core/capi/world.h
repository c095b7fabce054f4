#pragma once

#include "core/capi/capture.h"
#include "core/capi/engine.h"
#include "core/capi/handles.h"
#include "core/capi/live_face.h"
#include "core/engine/sim/causes.h"
#include "core/engine/text/appraisal.h"
#include "core/engine/text/replies.h"

#include <map>

namespace durative {

/// An engine, and what a game needs around it: handles, faces, causes, takes, activations and a clock in seconds.
/// Callers check slots, numbers and values.
class GameWorld {
public:
    explicit GameWorld(durative_character character);

    [[nodiscard]] const durative_character& character() const { return _character; }
    [[nodiscard]] const LoadedCharacter& loaded() const { return *_character.loaded; }
    [[nodiscard]] const Engine& engine() const { return *_engine; }
    [[nodiscard]] const Handles& handles() const { return _handles; }
    [[nodiscard]] const std::vector<durative_activation>& activations() const { return _published; }
    /// Of one of those; 0 unless its dimension is directed.
    [[nodiscard]] NameKey targetOfActivation(std::size_t place) const {
        return place < _publishedTargets.size() ? _publishedTargets[place] : 0;
    }
    [[nodiscard]] bool watchesBounds() const { return _watchesBounds; }
    [[nodiscard]] float level(Slot slot, std::size_t dimension) const { return _engine->level(slot, dimension); }
    /// Nothing unless its face is watched.
    [[nodiscard]] std::optional<Pose> pose(Slot slot, bool idleMotion = false) const;
    // Each is null unless it is watched.
    [[nodiscard]] const CauseBook* causes(Slot slot) const;
    [[nodiscard]] const Capture* capture(Slot slot) const;
    [[nodiscard]] LiveFace* faceOf(Slot slot);
    /// What the game calls it; empty for nothing.
    [[nodiscard]] std::string_view nameOf(Slot slot) const;
    [[nodiscard]] std::size_t bytes() const;

    /// Another version of its character from the studio, until the game takes it.
    std::optional<durative_character> offeredEdit;
    /// It begins anew, with another number, after all that no event can tell.
    Journal& journalOf(Slot slot);
    void setName(Slot slot, std::string name) { _names[slot] = std::move(name); }
    void setIdleSeed(Slot slot, std::uint32_t seed) { _idleSeeds[slot] = seed; }

    void reserve(std::size_t instances);
    /// Null for none.
    void setWorkers(std::shared_ptr<Workers> workers);
    void watchBounds(bool watch);
    void watchFace(Slot slot, bool watch);
    void watchCauses(Slot slot, bool watch);
    void watchEvents(Slot slot, bool watch);
    durative_instance spawn();
    void remove(Slot slot);
    void setRest(Slot slot, std::size_t dimension, double rest);
    void apply(Slot slot, const Trigger& trigger, std::string_view cause = {});
    /// The same with a target and a cause, either of which may be empty. It allocates only for a longer name than ever.
    void apply(Slot slot, Trigger trigger, std::string_view target, std::string_view cause);
    /// By the instance's state now. Null where it has nothing to say.
    const Reply* reply(Slot slot, const Prompt& prompt, std::string_view target);
    /// Takes what `Engine::perceive` does. False where focus kept an impulse out.
    bool perceive(Slot slot, const Event& event);
    /// With whether the line became an impulse that acted.
    std::pair<Appraisal, bool> hear(Slot slot, const std::string& line, std::string_view speaker);
    void advance(double seconds);
    void reload(durative_character character);

    [[nodiscard]] std::string save() const;
    [[nodiscard]] std::string save(Slot slot) const;
    /// Both throw `std::runtime_error`, and change nothing, where the bytes cannot be used.
    void restore(std::string_view bytes);
    void restore(Slot slot, std::string_view bytes);

private:
    [[nodiscard]] std::span<const Bound> watchedBoundsOf(const LoadedCharacter& character) const;
    /// Runs `change(face)`, with null for a face that is not watched, and tells the face how the levels jumped.
    template <class Change>
    void changeLevels(Slot slot, Change change);
    /// The face is its instance's, or null.
    void noteFired(const CrowdActivation& fired, LiveFace* face);
    void noteOwnEvents();
    /// Keeps those of `_pending` for which `stays(activation)` is true, which may change it.
    template <class Stays>
    void keepPending(Stays stays);
    /// Tells its causes, its take and its journal of an event that the engine has just taken in.
    void witness(Slot slot, const Event& event, bool isOfPreset = false);

    durative_character _character;
    std::unique_ptr<Engine> _engine;
    Handles _handles;
    std::map<Slot, LiveFace> _faces;
    std::map<Slot, CauseBook> _causes;
    std::map<Slot, Capture> _captures;
    std::map<Slot, Journal> _journals;
    std::uint64_t _journalCount = 0;
    std::map<Slot, std::string> _names;
    std::map<Slot, std::uint32_t> _idleSeeds;
    /// Fired since the last step, and before it.
    std::vector<durative_activation> _pending;
    std::vector<durative_activation> _published;
    /// One for each of those, where the character has directed dimensions.
    std::vector<NameKey> _pendingTargets;
    std::vector<NameKey> _publishedTargets;
    std::map<Slot, Replier> _repliers;
    /// The part of a microsecond that the steps so far have left over, so that the clock does not drift.
    double _spareMicros = 0;
    std::size_t _reserved = 0;
    std::shared_ptr<Workers> _workers;
    bool _watchesBounds = false;
    /// Scratch space: by dimension or group, and for one trigger.
    std::vector<float> _levelsBefore;
    Source _source;
};

} // namespace durative

struct durative_world : durative::GameWorld {
    using GameWorld::GameWorld;
};
