#include "editors/contract/curve_menu.h"

#include "core/analysis/contract/wording.h"
#include "core/analysis/tune/contract_edits.h"
#include "core/base/numbers.h"
#include "core/document/edit/references.h"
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
    if (!trace.network().dimensions[subject.dimension].threshold)
        return nearest;
    for (const Trigger& trigger : between(trace.triggers(), subject.at - subject.slack, subject.at + subject.slack))
        if (trace.network().reaches(subject.dimension, trigger) && !subject.runSet->isOfTake(trigger, subject.run) &&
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
    Subject subject{runSet, spot->run, spot->dimension, spot->at, toMicros(lane.timeOf(slackPixels) - lane.timeOf(0))};
    const auto isActivation = [&](std::size_t i) { return runSet->character->dimensions[i].kind == Kind::Activation; };
    if (!isActivation(spot->dimension))
        subject.slack /= 4;
    if (!isActivation(spot->dimension) || nearestImpulse(subject))
        return subject;
    for (Subject other = subject; const std::size_t dimension : lane.plan().dimensions)
        if (other.dimension = dimension; isActivation(dimension) && nearestImpulse(other))
            return other;
    return subject;
}

void offerExpectations(QMenu& menu, Document& document, const Playback& playback, std::vector<Expectation> choices,
                       const std::string& preset) {
    for (Expectation& expectation : choices) {
        expectation.preset = preset;
        const QString words = plainMenuText(toQt(describe(expectation)));
        menu.addAction(preset.empty() ? QObject::tr("Expect: %1").arg(words)
                                      : QObject::tr("Expect in %1: %2").arg(plainMenuText(toQt(preset)), words),
                       [&document, &playback, expectation] {
                           const std::shared_ptr<const Character> character =
                               document.character(); // keeps the script alive
                           const Script* script = playingScript(document, playback);
                           NodeId added = 0;
                           if (script)
                               document.edit(QObject::tr("Add Expectation"), [&](TreeEdit& edit) {
                                   added = addExpectation(edit, *script, expectation);
                               });
                           document.select({added});
                       });
    }
}

void offerBound(QMenu& menu, Document& document, const Bound& bound) {
    menu.addAction(QObject::tr("Bound: %1").arg(plainMenuText(toQt(describe(bound)))), [&document, bound] {
        NodeId added = 0;
        document.edit(QObject::tr("Set Bound"), [&](TreeEdit& edit) {
            added = setBound(edit, bound.dimension, bound.max ? "max" : "min",
                             formatNumber(bound.max ? *bound.max : *bound.min));
        });
        document.select({added});
    });
}

} // namespace

void fillSubjectMenu(QMenu& menu, Document& document, Playback& playback, const Subject& subject) {
    const ShownRun& run = subject.runSet->runs[subject.run];
    const Dimension& dimension = subject.runSet->character->dimensions[subject.dimension];
    const std::string preset = !playback.lineup().companions.empty() ? playback.lineup().preset : run.name;
    const std::optional<Micros> impulse = nearestImpulse(subject);
    const Micros at = impulse.value_or(subject.at);
    const bool fires =
        std::ranges::count(between(run.trace.activations(), at, at), subject.dimension, &Activation::dimension) > 0;
    const QString name = plainMenuText(toQt(dimension.name));
    menu.addAction(!impulse ? QObject::tr("Why is %1 here?").arg(name)
                   : fires  ? QObject::tr("Why did %1 fire?").arg(name)
                            : QObject::tr("Why did %1 not fire?").arg(name),
                   [&playback, preset, probe = Probe{dimension.name, at}] {
                       playback.goTo(playback.scriptName(), preset, probe.at);
                       playback.setProbe(probe);
                   });

    const double level = run.trace.playerAt(subject.at).state.level(subject.dimension);
    const double step = levelStep(dimension);
    const auto tidy = [step](double value) { return parseNumber(steppedNumber(value, step)).value(); };
    const double above = tidy(level + step / 2);
    const double below = tidy(level - step / 2);
    std::vector<Expectation> choices;
    const Expectation here{.at = at, .dimension = dimension.name};
    if (impulse) {
        for (const bool wanted : {fires, !fires})
            choices.emplace_back(here).fires = wanted;
    } else {
        choices.assign(3, here);
        choices[0].min = tidy(std::max(level - 5 * step, dimension.min));
        choices[0].max = tidy(std::min(level + 5 * step, dimension.max));
        choices[1].max = above;
        choices[2].min = below;
    }
    menu.addSeparator();
    if (!playback.script()) {
        menu.addAction(QObject::tr("Expectations belong to a script; keep the take first"))->setEnabled(false);
    } else {
        offerExpectations(menu, document, playback, choices, preset);
        if (!preset.empty())
            offerExpectations(*menu.addMenu(QObject::tr("Expect in every preset")), document, playback, choices, {});
    }
    menu.addSeparator();
    offerBound(menu, document, {.dimension = dimension.name, .max = above});
    offerBound(menu, document, {.dimension = dimension.name, .min = below});
}

void fillCurveMenu(QMenu& menu, Document& document, Playback& playback, const CurveLane& lane, QPointF pixel) {
    const ContractMarks marks = lane.contractMarks();
    const auto offerRemoval = [&](const std::string& words, NodeId id) {
        menu.addAction(QObject::tr("Remove: %1").arg(plainMenuText(toQt(words))), [&document, id] {
            document.edit(QObject::tr("Delete"), [id](TreeEdit& edit) { removeWithReferences(edit, {id}); });
        });
        menu.addSeparator();
    };
    const std::shared_ptr<const RunSet> runSet = lane.samples()->runSet;
    if (const ContractMarks::Pin* pin = marks.pinAt(pixel)) {
        offerRemoval(describe(*pin->expectation), pin->expectation->origin.node);
        return fillSubjectMenu(
            menu, document, playback,
            {runSet, lane.plan().mainRun(*runSet), pin->finding->demand.subject, pin->expectation->at});
    }
    if (const ContractMarks::Line* line = marks.lineAt(pixel))
        offerRemoval(describe(*line->bound), line->bound->origin.node);
    if (const std::optional<Subject> subject = subjectAt(lane, pixel);
        subject && (subject->run == runSet->chosen || playback.lineup().companions.empty()))
        fillSubjectMenu(menu, document, playback, *subject);
}

} // namespace durative
