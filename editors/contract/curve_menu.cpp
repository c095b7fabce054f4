#include "editors/contract/curve_menu.h"

#include "core/analysis/contract/wording.h"
#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/typed_values.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {
namespace {

/// The time of the script's nearest impulse that could fire the subject.
std::optional<Micros> nearestImpulse(const Subject& subject) {
    const Trace& trace = subject.runSet->runs[subject.run].trace;
    std::optional<Micros> nearest;
    const Network& network = trace.network();
    if (!network.nodeOf(subject.node).threshold)
        return nearest;
    const auto isTowardsPerson = [&](const Trigger& trigger) {
        return subject.person.empty() || trigger.targetKey() == nameKey(subject.person) ||
               std::ranges::any_of(network.wires, [&](const Network::Wire& wire) {
                   return wire.dimension == subject.node && wire.reachesAll &&
                          network.carries(&wire - network.wires.data(), trigger);
               });
    };
    for (const Trigger& trigger : between(trace.triggers(), subject.at - subject.slack, subject.at + subject.slack))
        if (network.reaches(subject.node, trigger) && isTowardsPerson(trigger) &&
            !subject.runSet->isOfTake(trigger, subject.run) &&
            (!nearest || std::abs(trigger.at - subject.at) < std::abs(*nearest - subject.at)))
            nearest = trigger.at;
    return nearest;
}

/// Near an impulse, that is an activation which it reaches, though its curve may be too low to point at.
std::optional<Subject> subjectAt(const CurveLane& lane, QPointF pixel) {
    constexpr double slackPixels = 22;
    const std::shared_ptr<const RunSet> runSet = lane.samples()->runSet;
    const std::optional<CurveLane::Spot> spot = lane.spotAt(pixel);
    if (!spot)
        return std::nullopt;
    const Samples& samples = *lane.samples();
    const auto subjectOf = [&](LevelId level) {
        return Subject{runSet,
                       spot->run,
                       samples.network().numberOf(level),
                       std::string(samples.names.targetOf(level)),
                       spot->at,
                       toMicros(slackPixels * lane.view().span() / lane.axisRect()->width())};
    };
    const auto isActivation = [&dimensions = runSet->character->dimensions](const Subject& any) {
        return any.node < dimensions.size() && dimensions[any.node].kind == Kind::Activation;
    };
    Subject subject = subjectOf(spot->subject);
    if (!isActivation(subject))
        subject.slack /= 4;
    if (!isActivation(subject) || nearestImpulse(subject))
        return subject;
    for (const LevelId level : lane.plan().levels(samples))
        if (Subject other = subjectOf(level); isActivation(other) && nearestImpulse(other))
            return other;
    return subject;
}

QString menuWords(const std::string& words, const Document& document, const Playback& playback) {
    return plainMenuText(TimeWords(document.character()->day, toSeconds(playback.duration())).reworded(toQt(words)));
}

void offerRemoval(QMenu& menu, Document& document, const Playback& playback, const std::string& words, NodeId id) {
    menu.addAction(QObject::tr("Remove: %1").arg(menuWords(words, document, playback)), [&document, id] {
        document.edit(QObject::tr("Delete"), [id](TreeEdit& edit) { removeWithReferences(edit, {id}); });
    });
    menu.addSeparator();
}

/// It takes the place of one that limits the same side of the same level, as `addExpectation` does.
NodeId addGroupExpectation(TreeEdit& edit, const Script& script, const Expectation& wanted) {
    NodeIds replaced;
    for (const MindExpectation& old : script.mindExpectations)
        if (old.kind == MindExpectationKind::Group && old.name == wanted.dimension && old.target == wanted.target &&
            old.at == wanted.at && (wanted.preset.empty() || old.preset == wanted.preset) &&
            ((old.min && wanted.min) || (old.max && wanted.max)))
            replaced.insert(old.origin.node);
    edit.remove(replaced);
    XmlNode element = toXml(wanted);
    element.gap = XmlNode::Gap::Line;
    std::ranges::find(element.attributes, "dimension", &XmlAttribute::name)->name = "group";
    return edit.append(script.origin.node, std::move(element));
}

void offerExpectations(QMenu& menu, Document& document, const Playback& playback, std::vector<Expectation> choices,
                       const std::string& preset) {
    for (Expectation& expectation : choices) {
        expectation.preset = preset;
        const QString words = menuWords(describe(expectation), document, playback);
        menu.addAction(
            preset.empty() ? QObject::tr("Expect: %1").arg(words)
                           : QObject::tr("Expect in %1: %2").arg(plainMenuText(toQt(preset)), words),
            [&document, &playback, expectation] {
                const std::shared_ptr<const Character> character = document.character(); // keeps the script alive
                const Script* script = playingScript(document, playback);
                NodeId added = 0;
                if (script)
                    document.edit(QObject::tr("Add Expectation"), [&](TreeEdit& edit) {
                        added = findNamed(character->mind.groups, expectation.dimension)
                                    ? addGroupExpectation(edit, *script, expectation)
                                    : addExpectation(edit, *script, expectation);
                        if (script->branches)
                            added = *moveIntoHolder(edit, {added}, playback.scriptPath().holderIn(*script)).begin();
                    });
                document.select({added});
            });
    }
}

/// Under the preset, and where there is one, also under every preset.
void offerExpecting(QMenu& menu, Document& document, const Playback& playback, const std::vector<Expectation>& choices,
                    const std::string& preset) {
    if (!playback.script()) {
        menu.addAction(QObject::tr("Expectations belong to a script; keep the take first"))->setEnabled(false);
        return;
    }
    offerExpectations(menu, document, playback, choices, preset);
    if (!preset.empty())
        offerExpectations(*menu.addMenu(QObject::tr("Expect in every preset")), document, playback, choices, {});
}

void offerBound(QMenu& menu, Document& document, const Bound& bound) {
    menu.addAction(QObject::tr("Bound: %1").arg(plainMenuText(toQt(describe(bound)))), [&document, bound] {
        document.editAndSelect(QObject::tr("Set Bound"), [&](TreeEdit& edit) {
            return setBound(edit, bound.dimension, bound.max ? "max" : "min",
                            formatNumber(bound.max ? *bound.max : *bound.min), bound.target);
        });
    });
}

} // namespace

void fillSubjectMenu(QMenu& menu, Document& document, Playback& playback, const Subject& subject) {
    const ShownRun& run = subject.runSet->runs[subject.run];
    const Network::Node& node = run.trace.network().nodeOf(subject.node);
    const LevelNames names = run.trace.names();
    const LevelId asked = levelIn(names, node.name, subject.person).value_or(subject.node);
    const std::string preset = !playback.lineup().companions.empty() ? playback.lineup().preset : run.name;
    const std::optional<Micros> impulse = nearestImpulse(subject);
    const Micros at = impulse.value_or(subject.at);
    const bool fires = std::ranges::any_of(between(run.trace.activations(), at, at), [&](const Activation& fired) {
        return names.network->levelOf(fired.dimension, fired.target) == asked;
    });
    const QString name = plainMenuText(toQt(levelName(node.name, subject.person)));
    menu.addAction(!impulse ? QObject::tr("Why is %1 here?").arg(name)
                   : fires  ? QObject::tr("Why did %1 fire?").arg(name)
                            : QObject::tr("Why did %1 not fire?").arg(name),
                   [&playback, preset, probe = Probe{levelName(node.name, subject.person), at}] {
                       playback.goTo(playback.scriptName(), preset, probe.at);
                       playback.setProbe(probe);
                   });

    const double level = run.trace.playerAt(subject.at).state.level(asked);
    const double step = levelStep({.min = node.min, .max = node.max});
    const auto tidy = [step](double value) { return parseNumber(steppedNumber(value, step)).value(); };
    const double above = tidy(level + step / 2);
    const double below = tidy(level - step / 2);
    std::vector<Expectation> choices;
    const Expectation here{.at = at, .dimension = node.name, .target = subject.person};
    if (impulse) {
        for (const bool wanted : {fires, !fires})
            choices.emplace_back(here).fires = wanted;
    } else {
        choices.assign(3, here);
        choices[0].min = tidy(std::max(level - 5 * step, node.min));
        choices[0].max = tidy(std::min(level + 5 * step, node.max));
        choices[1].max = above;
        choices[2].min = below;
    }
    menu.addSeparator();
    offerExpecting(menu, document, playback, choices, preset);
    menu.addSeparator();
    const auto offerBounds = [&](QMenu& into, const std::string& person) {
        offerBound(into, document, {.dimension = node.name, .max = above, .target = person});
        offerBound(into, document, {.dimension = node.name, .min = below, .target = person});
    };
    offerBounds(menu, subject.person);
    if (!subject.person.empty())
        offerBounds(*menu.addMenu(QObject::tr("Bound towards everyone")), {});
}

void fillCurveMenu(QMenu& menu, Document& document, Playback& playback, const CurveLane& lane, QPointF pixel) {
    const ContractMarks marks = lane.contractMarks();
    const std::shared_ptr<const RunSet> runSet = lane.samples()->runSet;
    if (const ContractMarks::Pin* pin = marks.pinAt(pixel)) {
        offerRemoval(menu, document, playback, pin->words(), pin->element());
        const std::size_t run = lane.plan().mainRun(*runSet);
        const bool needsPerson = pin->person.empty() && lane.samples()->network().nodeOf(pin->node).isDirected;
        return fillSubjectMenu(menu, document, playback,
                               {runSet, run, pin->node,
                                needsPerson ? personInMind(runSet->runs[run].trace, pin->time) : pin->person,
                                pin->time});
    }
    if (const ContractMarks::Line* line = marks.lineAt(pixel))
        offerRemoval(menu, document, playback, describe(*line->bound), line->bound->origin.node);
    if (const std::optional<Subject> subject = subjectAt(lane, pixel);
        subject && (subject->run == runSet->chosen || playback.lineup().companions.empty()))
        fillSubjectMenu(menu, document, playback, *subject);
}

void fillStateMenu(QMenu& menu, Document& document, const Playback& playback, const StateLane& lane, QPointF pixel) {
    const std::vector<NamedState>& states = document.character()->states;
    const Expectation* pinned = lane.expectationAt(pixel);
    if (pinned)
        offerRemoval(menu, document, playback, describe(*pinned), pinned->origin.node);
    if (const std::string* person = lane.personAt(pixel)) {
        const Micros at = pinned ? pinned->at : std::min(lane.tidyTimeOf(pixel.x(), 3), playback.duration());
        const NamedState* present = lane.stateAt(*person, at);
        const auto about = [&](const NamedState& state, bool holds) {
            return Expectation{.at = at, .target = *person, .state = state.name, .holds = holds};
        };
        std::vector<Expectation> others;
        for (const NamedState& state : states)
            if (!present || state.name != present->name)
                others.push_back(about(state, true));
        const std::string& preset = playback.lineup().preset;
        if (present)
            offerExpecting(menu, document, playback, {about(*present, true), about(*present, false)}, preset);
        if (!others.empty())
            offerExpecting(present ? *menu.addMenu(QObject::tr("Expect another state")) : menu, document, playback,
                           others, preset);
        menu.addSeparator();
    }
    QMenu* thresholds = menu.addMenu(QObject::tr("Show the thresholds of"));
    for (const NamedState& state : states)
        if (!state.whens.empty())
            thresholds->addAction(plainMenuText(toQt(state.name)),
                                  [&document, id = state.origin.node] { document.select({id}); });
    thresholds->setEnabled(!thresholds->isEmpty());
}

} // namespace durative
