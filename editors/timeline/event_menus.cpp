#include "editors/timeline/event_menus.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/model/events.h"
#include "editors/document/editing.h"
#include "viewers/playback/people.h"
#include "viewers/theme/text.h"
#include <QInputDialog>
#include <QMenu>
#include <map>

namespace durative {
namespace {

using AddEvent = std::function<void(const Event&)>;

/// The declared people, and then those whom the playing script names.
std::vector<std::string> peopleToOffer(const Character& character, const Script* script) {
    constexpr std::size_t mostOffered = 40;
    std::vector<std::string> people;
    std::ranges::transform(character.people, std::back_inserter(people), &Person::name);
    for (std::size_t i = 0; script && i < script->events.size() && people.size() < mostOffered; ++i)
        if (const std::string& target = script->events[i].target;
            !target.empty() && std::ranges::count(people, target) == 0)
            people.push_back(target);
    return people;
}

/// Whether an impulse is likely to do something else, depending on who is behind it.
bool dependsOnPerson(const Impulse& impulse, const Character& character) {
    const auto answersByState = [&impulse](const Reply& reply) {
        return reply.impulse == impulse.name && !reply.state.empty();
    };
    return reachesSender(character, impulse) || std::ranges::any_of(character.mind.groups, &LevelGroup::isDirected) ||
           (heedsPeople(character) &&
            (impulse.habituation > 0 || std::ranges::any_of(character.replies, answersByState)));
}

void askForPerson(QWidget* window, Document& document, const Event& event, const AddEvent& add) {
    auto* dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Someone Else"));
    dialog->setLabelText(QObject::tr("Name"));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document, [&document, event, add](const QString& name) {
        Event named = event;
        named.target = name.trimmed().toStdString();
        if (const std::string objection = objectionTo(named, *document.character()); !objection.empty())
            emit document.notice(QObject::tr("Not added: %1").arg(toQt(objection)));
        else
            add(named);
    });
    dialog->open();
}

void addOneEvent(Document& document, const Playback& playback, const Event& event) {
    addToScript(document, playback, QObject::tr("Add Event"), event.at, toXml(event));
}

/// Without a release where that would come after the script's end.
void addHold(Document& document, const Playback& playback, const Event& held, Micros releaseAt) {
    const Script* playing = playingScript(document, playback);
    const bool isReleased = !playing || playing->reaches(releaseAt);
    document.editAndSelect(QObject::tr("Add Hold"), [&](TreeEdit& edit) {
        const NodeId holder = holderOfNewEvents(edit, document, playback);
        const NodeId added = addEvent(edit, holder, held);
        if (isReleased)
            addRelease(edit, holder, held, releaseAt);
        return added;
    });
}

} // namespace

void offerOrdinaryEvents(QMenu& menu, Document& document, const Playback& playback, Micros at, double intensity,
                         Micros releaseAt) {
    const Character& character = *document.character();
    const std::vector<std::string> people = peopleToOffer(character, playingScript(document, playback));
    const AddEvent add = [&document, &playback, releaseAt](const Event& event) {
        if (event.held)
            addHold(document, playback, event, releaseAt);
        else
            addOneEvent(document, playback, event);
    };
    const auto offer = [&](QMenu& into, Event event, bool asksWho) {
        const bool isSet = event.kind == EventKind::Set;
        const QString name = plainMenuText(toQt(event.name));
        const auto entry = [&](QMenu& of, const QString& text) {
            of.addAction(text, &document, [add, event] { add(event); });
        };
        if (!asksWho)
            return entry(into, name);
        QMenu& who = *into.addMenu(name);
        for (const std::string& person : people) {
            event.target = person;
            entry(who, (isSet ? QObject::tr("Towards %1") : QObject::tr("From %1")).arg(plainMenuText(toQt(person))));
        }
        event.target.clear();
        who.addSeparator();
        who.addAction(isSet ? QObject::tr("Towards someone else…") : QObject::tr("From someone else…"), &document,
                      [window = menu.parentWidget()->window(), &document, event, add] {
                          askForPerson(window, document, event, add);
                      });
        entry(who, isSet ? QObject::tr("Towards everyone") : QObject::tr("From nobody"));
    };

    for (const Impulse& impulse : character.impulses)
        offer(menu, {.at = at, .name = impulse.name, .value = intensity}, dependsOnPerson(impulse, character));
    menu.addSeparator();
    QMenu& holds = *menu.addMenu(QObject::tr("Hold an impulse"));
    for (const Impulse& impulse : character.impulses)
        offer(holds, {.held = true, .at = at, .name = impulse.name, .value = intensity},
              dependsOnPerson(impulse, character));
    holds.setEnabled(!holds.isEmpty());
    QMenu& sets = *menu.addMenu(QObject::tr("Set a level"));
    for (const Dimension& dimension : character.dimensions)
        offer(sets,
              {.kind = EventKind::Set,
               .at = at,
               .name = dimension.name,
               .value = std::lerp(dimension.min, dimension.max, intensity)},
              dimension.isDirected);
    sets.setEnabled(!sets.isEmpty());
}

void offerActing(QMenu& menu, Document& document, const Playback& playback, Micros at) {
    menu.addAction(QObject::tr("Say a line"), &document,
                   [&document, &playback, at] { addLineToScript(document, playback, at); });
    menu.addAction(QObject::tr("Hold a pose"), &document,
                   [&document, &playback, at] { addPoseToScript(document, playback, at); });
}

void offerMindEvents(QMenu& menu, Document& document, const Playback& playback, Micros at) {
    const Character& character = *document.character();
    const auto offer = [&](QMenu& into, const EventSpec& spec, std::string_view name) {
        for (const EventOffer& entry : spec.offers) {
            const Event event{.kind = spec.kind,
                              .at = at,
                              .name = std::string(name.empty() ? entry.name : name),
                              .value = entry.value};
            into.addAction(plainMenuText(toQt(entry.text)), &document,
                           [&document, &playback, event] { addOneEvent(document, playback, event); });
        }
    };
    const auto isOffered = [&](const EventSpec& spec) {
        return !spec.offers.empty() && (!spec.matters || spec.matters(character.mind));
    };
    for (const EventSpec& spec : eventSpecs())
        if (isOffered(spec) && !spec.name.refersTo)
            offer(menu, spec, {});
    menu.addSeparator();
    std::map<QString, QMenu*> byTitle;
    for (const EventSpec& spec : eventSpecs())
        for (const std::string_view name : namesFor(spec.kind, character)) {
            if (!isOffered(spec) || !suits({.kind = spec.kind, .name = std::string(name)}, character))
                continue;
            const QString title = plainMenuText(capitalised(toQt(spec.tag)) + ": " + toQt(name));
            if (!byTitle.contains(title))
                byTitle[title] = menu.addMenu(title);
            offer(*byTitle[title], spec, name);
        }
}

} // namespace durative
