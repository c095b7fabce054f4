#include "core/arena/behaviour/interpreter.h"

#include <utility>

namespace durative {

Interpreter::Interpreter(std::shared_ptr<const BehaviourLibrary> library) : _library(std::move(library)) {
    for (const Behaviour& behaviour : _library->behaviours)
        _due.emplace_back(behaviour.annotations.size());
}

void Interpreter::tick(const State& state, Embodiment& body, std::vector<Event>& felt) {
    constexpr std::size_t kept = 1'000;
    if (_trace.size() >= 2 * kept)
        forgetBefore(_trace[_trace.size() - kept].at);
    Tick tick{state, body, felt};
    runStep({.type = BehaviourStep::Type::Subgoal, .subject = _library->root, .repeats = true}, _root, tick);
}

TickResult Interpreter::runStep(const BehaviourStep& step, Task& task, Tick& tick) {
    const Micros now = tick.state.now();
    const Micros age = now - task.began.value_or(now);
    task.began = now - age;
    TickResult status = TickResult::Running;
    if (step.length && age >= *step.length)
        status = TickResult::Succeeded;
    else if (step.deadline && age >= *step.deadline)
        status = TickResult::Failed;
    else if (step.type == BehaviourStep::Type::Act)
        status = tick.body.act(step.subject, age);
    else if (step.type == BehaviourStep::Type::Subgoal)
        status = pursue(step.subject, task, tick);
    if (status == TickResult::Running)
        return status;
    drop(task, now);
    task = {};
    // Only a round that took time is followed at once, so that a tick ends.
    if (step.repeats)
        return age > 0 ? runStep(step, task, tick) : TickResult::Running;
    task.isDone = true;
    return step.isOptional ? TickResult::Succeeded : status;
}

TickResult Interpreter::pursue(std::size_t goal, Task& task, Tick& tick) {
    const std::vector<std::size_t>& ways = _library->goals[goal].ways;
    for (; task.way < ways.size(); ++task.way) {
        if (!task.behaviour) {
            const std::size_t number = ways[task.way];
            const Behaviour& behaviour = _library->behaviours[number];
            if (const auto unmet = findGuard(behaviour.guards, Guard::Role::Precondition, false, tick)) {
                _trace.push_back({tick.state.now(), TraceEntry::Type::Refused, number, *unmet});
                continue;
            }
            task.behaviour = number;
            task.behaviourBegan = tick.state.now();
            task.steps.resize(behaviour.steps.size());
            _trace.push_back({tick.state.now(), TraceEntry::Type::Started, number});
            annotate(task, Annotation::Moment::Start, tick);
        }
        const TickResult status = run(task, tick);
        if (status == TickResult::Running) {
            annotate(task, Annotation::Moment::Running, tick);
            return status;
        }
        const bool succeeded = status == TickResult::Succeeded;
        annotate(task, succeeded ? Annotation::Moment::Success : Annotation::Moment::Failure, tick);
        if (succeeded)
            _trace.push_back({tick.state.now(), TraceEntry::Type::Succeeded, ways[task.way]});
        task.behaviour.reset();
        drop(task, tick.state.now());
        if (succeeded)
            return status;
    }
    return TickResult::Failed;
}

TickResult Interpreter::run(Task& task, Tick& tick) {
    const std::size_t number = task.behaviour.value();
    const std::vector<Guard>& guards = _library->behaviours[number].guards;
    if (findGuard(guards, Guard::Role::Until, true, tick))
        return TickResult::Succeeded;
    if (const auto broken = findGuard(guards, Guard::Role::While, false, tick)) {
        _trace.push_back({tick.state.now(), TraceEntry::Type::Broken, number, *broken});
        return TickResult::Failed;
    }
    return runSteps(task, tick);
}

TickResult Interpreter::runSteps(Task& task, Tick& tick) {
    const std::size_t number = task.behaviour.value();
    const Behaviour& behaviour = _library->behaviours[number];
    TickResult whole = TickResult::Succeeded;
    for (std::size_t i = 0; i < task.steps.size(); ++i) {
        if (task.steps[i].isDone)
            continue;
        const TickResult status = runStep(behaviour.steps[i], task.steps[i], tick);
        if (status == TickResult::Failed) {
            _trace.push_back({tick.state.now(), TraceEntry::Type::StepFailed, number, i});
            return status;
        }
        if (status == TickResult::Running) {
            whole = status;
            if (!behaviour.isParallel)
                break;
        }
    }
    return whole;
}

void Interpreter::annotate(const Task& task, Annotation::Moment moment, Tick& tick) {
    const std::size_t number = task.behaviour.value();
    const std::vector<Annotation>& annotations = _library->behaviours[number].annotations;
    const Micros now = tick.state.now();
    for (std::size_t i = 0; i < annotations.size(); ++i) {
        const Annotation& annotation = annotations[i];
        if (annotation.on != moment || now < _due[number][i] ||
            findGuard(annotation.guards, Guard::Role::While, false, tick))
            continue;
        _due[number][i] = now + annotation.every;
        tick.felt.push_back({.at = now,
                             .name = annotation.impulse,
                             .value = annotation.intensity,
                             .cause = std::string(innermost(task))});
    }
}

void Interpreter::drop(Task& task, Micros now) {
    for (Task& inner : task.steps)
        drop(inner, now);
    task.steps.clear();
    if (task.behaviour)
        _trace.push_back({now, TraceEntry::Type::Dropped, *task.behaviour});
    task.behaviour.reset();
}

void Interpreter::forgetBefore(Micros time) {
    std::vector<TraceEntry> kept;
    listStarts(_root, time, kept);
    std::ranges::stable_sort(kept, {}, &TraceEntry::at);
    kept.insert(kept.end(), std::ranges::lower_bound(_trace, time, {}, &TraceEntry::at), _trace.end());
    _trace = std::move(kept);
}

void Interpreter::listStarts(const Task& task, Micros before, std::vector<TraceEntry>& starts) {
    if (task.behaviour && task.behaviourBegan < before)
        starts.push_back({task.behaviourBegan, TraceEntry::Type::Started, *task.behaviour});
    for (const Task& inner : task.steps)
        listStarts(inner, before, starts);
}

std::optional<std::size_t> Interpreter::findGuard(const std::vector<Guard>& guards, Guard::Role role, bool holding,
                                                  const Tick& tick) {
    for (std::size_t i = 0; i < guards.size(); ++i) {
        const Guard& guard = guards[i];
        if (guard.role == role &&
            guard.admits(guard.isLevel ? tick.state.level(guard.subject) : tick.body.sense(guard.subject)) == holding)
            return i;
    }
    return std::nullopt;
}

void Interpreter::reload(std::shared_ptr<const BehaviourLibrary> library) {
    const Interpreter earlier = std::exchange(*this, Interpreter(std::move(library)));
    const BehaviourLibrary& before = *earlier._library;
    for (std::size_t i = 0; i < _due.size(); ++i) {
        const auto same = std::ranges::find(before.behaviours, _library->behaviours[i].source, &Behaviour::source);
        if (same != before.behaviours.end())
            _due[i] = earlier._due[same - before.behaviours.begin()];
    }
    if (before.goals[before.root].name == _library->goals[_library->root].name) {
        _root = earlier._root;
        carryOver(_root, before);
        forgetBefore(never);
    }
}

void Interpreter::carryOver(Task& task, const BehaviourLibrary& earlier) const {
    if (!task.behaviour)
        return;
    const BehaviourGoal& before = earlier.goals[earlier.behaviours[*task.behaviour].goal];
    const BehaviourGoal* goal = findNamed(_library->goals, before.name);
    bool isSame = goal && task.way < goal->ways.size();
    for (std::size_t way = 0; isSame && way <= task.way; ++way)
        isSame = _library->behaviours[goal->ways[way]].source == earlier.behaviours[before.ways[way]].source;
    if (!isSame) {
        task = {.began = task.began};
        return;
    }
    task.behaviour = goal->ways[task.way];
    for (Task& inner : task.steps)
        carryOver(inner, earlier);
}

const Interpreter::Task* Interpreter::innerOf(const Task& task) {
    const auto inner = std::ranges::find_if(task.steps, [](const Task& step) { return step.behaviour.has_value(); });
    return inner == task.steps.end() ? nullptr : &*inner;
}

std::string_view Interpreter::innermost(const Task& task) const {
    if (const Task* inner = innerOf(task))
        return innermost(*inner);
    return task.behaviour ? std::string_view(_library->behaviours[*task.behaviour].name) : std::string_view();
}

std::string_view Interpreter::atWork() const {
    return innermost(_root);
}

std::string_view Interpreter::doing() const {
    std::string_view words;
    for (const Task* task = &_root; task && task->behaviour; task = innerOf(*task))
        if (const std::string& own = _library->behaviours[*task->behaviour].doing; !own.empty())
            words = own;
    return words;
}

} // namespace durative
