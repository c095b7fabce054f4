#include "editors/timeline/event_menus.h"
#include "core/document/xml/character_xml.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"
#include <QMenu>

namespace durative {

void offerEvent(QMenu& menu, const QString& text, Document& document, const Playback& playback, const Event& event) {
    menu.addAction(plainMenuText(text), &document, [&document, &playback, event] {
        addToScript(document, playback, QObject::tr("Add Event"), event.at, toXml(event));
    });
}

void offerActing(QMenu& menu, Document& document, const Playback& playback, Micros at) {
    menu.addAction(QObject::tr("Say a line"), &document,
                   [&document, &playback, at] { addLineToScript(document, playback, at); });
    menu.addAction(QObject::tr("Hold a pose"), &document,
                   [&document, &playback, at] { addPoseToScript(document, playback, at); });
}

void offerMindEvents(QMenu& menu, Document& document, const Playback& playback, Micros at) {
    const Faculties& mind = document.character()->mind;
    const auto offer = [&](QMenu& into, const QString& text, EventKind kind, const std::string& name,
                           double value = 1) {
        offerEvent(into, text, document, playback, {.kind = kind, .at = at, .name = name, .value = value});
    };
    const auto offerNews = [&](const std::string& name, EventKind chance, EventKind outcome) {
        QMenu& news = *menu.addMenu(plainMenuText(
            (chance == EventKind::GoalLikelihood ? QObject::tr("Goal: %1") : QObject::tr("Step: %1")).arg(toQt(name))));
        offer(news, QObject::tr("Looks likely"), chance, name, 0.8);
        offer(news, QObject::tr("Looks unlikely"), chance, name, 0.2);
        offer(news, QObject::tr("Succeeds"), outcome, name, 1);
        offer(news, QObject::tr("Fails"), outcome, name, 0);
    };
    offer(menu, QObject::tr("Hear a line"), EventKind::Hear, "Well done!");
    if (mind.memory) {
        offer(menu, QObject::tr("Meet someone"), EventKind::Present, "someone");
        offer(menu, QObject::tr("Forget"), EventKind::Forget, {});
    }
    if (!mind.drives.drives.empty())
        offer(menu, QObject::tr("Be interrupted"), EventKind::Interrupt, {});
    menu.addSeparator();
    for (const Goal& goal : mind.goals.goals)
        if (goal.fact.empty())
            offerNews(goal.name, EventKind::GoalLikelihood, EventKind::GoalOutcome);
    for (const Step& step : mind.plan.steps)
        offerNews(step.name, EventKind::StepProbability, EventKind::StepOutcome);
    menu.addSeparator();
    for (const Fact& fact : mind.plan.facts) {
        QMenu& change = *menu.addMenu(plainMenuText(QObject::tr("Fact: %1").arg(toQt(fact.name))));
        offer(change, QObject::tr("Now holds"), EventKind::Fact, fact.name, 1);
        offer(change, QObject::tr("No longer holds"), EventKind::Fact, fact.name, 0);
    }
}

} // namespace durative
