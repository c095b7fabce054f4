#pragma once

#include "core/arena/behaviour/behaviour.h"
#include "core/arena/behaviour/execution_trace.h"
#include "core/engine/sim/state.h"

#include <memory>

namespace durative {

enum class TickResult { Running, Succeeded, Failed };

/// What behaviours sense and act through. Senses and acts are numbered as in the library's repertoire.
class Embodiment {
public:
    virtual ~Embodiment() = default;

    /// 1 or 0 for what is true or false.
    [[nodiscard]] virtual double sense(std::size_t sense) const = 0;
    /// Does the act for one tick. `age` is 0 at its first.
    virtual TickResult act(std::size_t act, Micros age) = 0;
};

/// Runs a library for one character. A copy is a checkpoint.
class Interpreter {
public:
    explicit Interpreter(std::shared_ptr<const BehaviourLibrary> library);

    /// One tick at the state's time. Appends the impulses that annotations send, for the character to perceive. The
    /// cause of each is the innermost behaviour at work in the annotated one.
    void tick(const State& state, Embodiment& body, std::vector<Event>& felt);
    /// Goes on with another library of the same repertoire. A goal is taken up afresh where the behaviour that serves
    /// it has changed, or one that comes before that. All else runs on. The trace is forgotten.
    void reload(std::shared_ptr<const BehaviourLibrary> library);

    [[nodiscard]] const std::shared_ptr<const BehaviourLibrary>& library() const { return _library; }
    /// In time order: the latest thousand entries at least, and the start of each behaviour that still runs.
    [[nodiscard]] std::span<const TraceEntry> trace() const { return _trace; }
    /// The name of the innermost behaviour at work, and of parallel ones the first; or empty.
    [[nodiscard]] std::string_view atWork() const;
    /// The innermost `doing` on the way to that one.
    [[nodiscard]] std::string_view doing() const;

private:
    /// A step on its way. That of a subgoal holds the behaviour which serves it.
    struct Task {
        std::optional<Micros> began;
        bool isDone = false;
        /// The place among the goal's ways of the one that runs, or of the next to try.
        std::size_t way = 0;
        std::optional<std::size_t> behaviour;
        Micros behaviourBegan = 0;
        /// One for each step of that behaviour.
        std::vector<Task> steps;
    };

    struct Tick {
        const State& state;
        Embodiment& body;
        std::vector<Event>& felt;
    };

    TickResult pursue(std::size_t goal, Task& task, Tick& tick);
    TickResult run(Task& task, Tick& tick);
    TickResult runSteps(Task& task, Tick& tick);
    TickResult runStep(const BehaviourStep& step, Task& task, Tick& tick);
    void annotate(const Task& task, Annotation::Moment moment, Tick& tick);
    void drop(Task& task, Micros now);
    void carryOver(Task& task, const BehaviourLibrary& earlier) const;
    /// Forgets the trace before a time, but for the starts of what still runs.
    void forgetBefore(Micros time);
    static void listStarts(const Task& task, Micros before, std::vector<TraceEntry>& starts);

    /// The place of the first guard in this role that holds, or that does not.
    static std::optional<std::size_t> findGuard(const std::vector<Guard>& guards, Guard::Role role, bool holding,
                                                const Tick& tick);
    static const Task* innerOf(const Task& task);
    [[nodiscard]] std::string_view innermost(const Task& task) const;

    std::shared_ptr<const BehaviourLibrary> _library;
    Task _root;
    /// By behaviour and annotation: when it may next be sent.
    std::vector<std::vector<Micros>> _due;
    std::vector<TraceEntry> _trace;
};

} // namespace durative
