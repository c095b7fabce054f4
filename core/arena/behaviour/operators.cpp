#include "core/arena/behaviour/operators.h"

#include "core/arena/behaviour/behaviour_xml.h"
#include "core/base/numbers.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::vector<XmlNode>::iterator childAt(XmlNode& parent, Origin origin) {
    return std::ranges::find(parent.children, origin.node, [](const XmlNode& child) { return child.origin.node; });
}

class Reviser {
public:
    Reviser(const BehaviourLibrary& library, std::size_t most) : _library(library), _most(most) {}

    [[nodiscard]] const std::vector<Revision>& revisions() const { return _revisions; }

    void answer(const FailurePattern& pattern) {
        const Behaviour& behaviour = _library.behaviours[pattern.behaviour];
        switch (pattern.type) {
        case FailurePattern::Type::FailingStep:
            if (!behaviour.isParallel && behaviour.steps.size() > 1) {
                reorder(behaviour, pattern.part);
                makeParallel(behaviour);
            }
            break;
        case FailurePattern::Type::UnmetGuard:
            widen(behaviour, behaviour.guards[pattern.part]);
            remove(behaviour, behaviour.guards[pattern.part]);
            break;
        case FailurePattern::Type::NoEnd:
            for (const Guard& guard : behaviour.guards)
                if (guard.role == Guard::Role::Until)
                    widen(behaviour, guard);
            break;
        }
        takeAlternatives(behaviour);
    }

private:
    /// Brings each step that the failing one holds up before it.
    void reorder(const Behaviour& behaviour, std::size_t failing) {
        const BehaviourStep& blocker = behaviour.steps[failing];
        for (const BehaviourStep& later : std::span(behaviour.steps).subspan(failing + 1))
            revise(behaviour, fmt::format("do {} before {}", inQuotes(later.name), inQuotes(blocker.name)),
                   [&](XmlNode& element) {
                       const auto moved = childAt(element, later.origin);
                       std::rotate(childAt(element, blocker.origin), moved, moved + 1);
                   });
    }

    void makeParallel(const Behaviour& behaviour) {
        revise(behaviour, "do the steps in parallel",
               [](XmlNode& element) { element.setAttribute("kind", "parallel"); });
    }

    /// Moves each threshold outwards by half its size.
    void widen(const Behaviour& behaviour, const Guard& guard) {
        Guard wider = guard;
        if (guard.above)
            wider.above = *guard.above - std::abs(*guard.above) / 2;
        if (guard.below)
            wider.below = *guard.below + std::abs(*guard.below) / 2;
        if (wider.above == guard.above && wider.below == guard.below)
            return;
        revise(behaviour, "ask only that " + describe(wider, _library.repertoire), [&](XmlNode& element) {
            XmlNode& node = *childAt(element, guard.origin);
            if (wider.above)
                node.setAttribute("above", formatNumber(*wider.above));
            if (wider.below)
                node.setAttribute("below", formatNumber(*wider.below));
        });
    }

    void remove(const Behaviour& behaviour, const Guard& guard) {
        revise(behaviour, "no longer ask that " + describe(guard, _library.repertoire),
               [&](XmlNode& element) { element.children.erase(childAt(element, guard.origin)); });
    }

    /// Puts each behaviour that comes after this one, for the same goal, before them all.
    void takeAlternatives(const Behaviour& behaviour) {
        const BehaviourGoal& goal = _library.goals[behaviour.goal];
        const double highest = _library.behaviours[goal.ways.front()].priority;
        bool isAfter = false;
        for (const std::size_t way : goal.ways) {
            const Behaviour& other = _library.behaviours[way];
            if (isAfter)
                offer(other,
                      fmt::format("for {}, prefer {} to {}", inQuotes(goal.name), inQuotes(other.name),
                                  inQuotes(behaviour.name)),
                      [&](XmlNode& element) { element.setAttribute("priority", formatNumber(highest + 1)); });
            isAfter = isAfter || &other == &behaviour;
        }
    }

    template <class Edit>
    void revise(const Behaviour& behaviour, const std::string& words, const Edit& edit) {
        offer(behaviour, fmt::format("in {}, {}", inQuotes(behaviour.name), words), edit);
    }

    /// Edits the behaviour's element in a copy of the document, and reads that as any file is read.
    template <class Edit>
    void offer(const Behaviour& behaviour, std::string words, const Edit& edit) {
        if (_revisions.size() >= _most)
            return;
        XmlNode document = _library.document;
        XmlNode& element = *childAt(rootElement(document), behaviour.origin);
        edit(element);
        std::string source = writeXml(element);
        if (source == behaviour.source || std::ranges::count(_sources, source) > 0)
            return;
        _sources.push_back(std::move(source));
        Diagnostics diagnostics;
        if (auto revised = readBehaviours(std::move(document), _library.repertoire, diagnostics))
            _revisions.push_back({std::move(words), std::move(revised)});
    }

    const BehaviourLibrary& _library;
    std::size_t _most;
    std::vector<std::string> _sources;
    std::vector<Revision> _revisions;
};

} // namespace

std::vector<Revision> reviseFor(const BehaviourLibrary& library, std::span<const FailurePattern> patterns,
                                std::size_t most) {
    Reviser reviser(library, most);
    for (const FailurePattern& pattern : patterns)
        reviser.answer(pattern);
    return reviser.revisions();
}

} // namespace durative
