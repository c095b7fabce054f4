#pragma once

#include "core/base/archive.h"
#include "core/base/workers.h"
#include "core/capi/engine.h"
#include "core/engine/crowd/watch.h"
#include "core/engine/mind/mind.h"

#include <set>

namespace durative {

/// Runs each instance as a `Mind` of its own, whose clock starts at its spawn.
class MindEngine final : public Engine {
public:
    explicit MindEngine(const LoadedCharacter& character);

    /// Whether these are bytes that one of its `save` functions gave.
    static bool isOwn(std::string_view bytes);
    /// As their namesakes in `Crowd`.
    static StatesBySlot statesIn(std::string_view bytes, const Network& later);
    static State stateIn(std::string_view bytes, const Network& later);

    Micros now() const override { return _now; }
    std::size_t size() const override { return _minds.size() - _freeSlots.size(); }
    std::size_t slotCount() const override { return _minds.size(); }
    std::size_t bytes() const override;
    bool isAlive(Slot slot) const override { return slot < _minds.size() && _minds[slot]; }
    double rest(Slot slot, std::size_t dimension) const override { return _minds[slot]->state().ownRest(dimension); }
    std::span<const float> levels(std::size_t dimension) const override;
    float level(Slot slot, std::size_t dimension) const override {
        return static_cast<float>((_minds[slot] ? *_minds[slot] : _blank).state().level(dimension));
    }
    void levelsOf(Slot slot, std::span<float> levels) const override;
    void expect(Slot, Slot) const override {}
    float levelTowards(Slot slot, std::size_t dimension, NameKey target) const override;
    std::optional<std::size_t> stateTowards(Slot slot, NameKey target) const override;
    const Company& company(Slot slot) const override { return _minds[slot]->state().company(); }
    std::optional<float> brokenLevel(Slot slot, std::size_t bound) const override;
    State stateOf(Slot slot) const override { return _minds[slot]->state(); }
    std::string save() const override;
    std::string save(Slot slot) const override;
    const Mind* mind(Slot slot) const override { return _minds[slot].get(); }
    Micros longestStep() const override;
    const OwnEvents& ownEvents() const override { return _ownEvents; }
    std::span<const LivedEvent> lived() const override { return _lived; }

    void reserve(std::size_t slots) override;
    void setWorkers(std::shared_ptr<Workers> workers) override { _workers = std::move(workers); }
    void watch(std::span<const Bound> bounds) override;
    Slot spawn() override;
    void remove(Slot slot) override;
    void setRest(Slot slot, std::size_t dimension, double rest) override;
    std::span<const CrowdActivation> apply(Slot slot, const Trigger& trigger) override;
    Perceived perceive(Slot slot, const Event& event) override;
    void advance(Micros elapsed) override;
    void restore(std::string_view bytes) override;
    void restore(Slot slot, std::string_view bytes) override;
    void adopt(Slot slot, const State& state) override;
    void reload(const LoadedCharacter& character, std::span<const Bound> watched) override;

private:
    /// A debt to one side of a bound, as it is saved.
    struct MindDebt {
        std::string dimension;
        int sign = 1;
        double limit = 0;
        /// `Debt::balance`, negated.
        Micros age = 0;
        /// Of a directed level.
        std::string target;
    };

    struct LevelArray {
        /// By slot, `_capacity` of them.
        std::vector<float> levels;
        bool isUpToDate = false;
        /// Since the last step, and so the next step keeps it up to date.
        bool isRead = false;
    };

    struct Image {
        /// Null for a free slot.
        std::unique_ptr<Mind> mind;
        std::vector<MindDebt> mindDebts;
    };

    [[nodiscard]] const Network& network() const { return _blank.state().network(); }
    [[nodiscard]] std::vector<MindDebt> mindDebtsOf(Slot slot) const;
    void write(ArchiveWriter& writer, Slot slot) const;
    /// Gives the mind's own bytes, and its debts.
    static std::string read(ArchiveReader& reader, std::vector<MindDebt>& mindDebts);
    [[nodiscard]] Image read(ArchiveReader& reader) const;

    /// Adds a slot at the end.
    void append(Image image);
    void place(Slot slot, Image image);
    /// Brings a slot's bounds up to date, and its place in the arrays that are.
    void show(Slot slot);
    void checkBounds(Slot slot);
    /// Takes one mind through the step that ends at `_now`.
    void live(Slot slot, Micros elapsed, OwnEvents& ownEvents);

    /// Before its first step. Its copies share all that does not change.
    Mind _blank;
    /// By impulse.
    std::vector<std::string> _impulseNames;
    Micros _now = 0;
    /// By slot, and null for a free one.
    std::vector<std::unique_ptr<Mind>> _minds;
    std::set<Slot> _freeSlots;
    /// By dimension. Readers on several threads may each ask for one that is not up to date.
    mutable std::vector<LevelArray> _arrays;
    std::unique_ptr<std::mutex> _showing = std::make_unique<std::mutex>();
    std::size_t _capacity = 0;
    /// They hold no debts of their own: those are by slot, then by the watch's place and the target.
    std::vector<Watch> _watches;
    std::vector<std::map<std::pair<std::size_t, NameKey>, Debt>> _debts;
    OwnEvents _ownEvents;
    /// Scratch space for a step.
    std::vector<OwnEvents> _ownEventsByTask;
    /// By the latest event.
    std::vector<CrowdActivation> _fired;
    std::vector<LivedEvent> _lived;
    /// Null with one thread.
    std::shared_ptr<Workers> _workers;
};

} // namespace durative
