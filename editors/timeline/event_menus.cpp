#include "editors/timeline/event_menus.h"
#include "core/document/xml/character_xml.h"
#include "core/model/events.h"
#include "editors/document/editing.h"
#include "viewers/theme/text.h"
#include <QMenu>
#include <map>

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
    const Character& character = *document.character();
    const auto offer = [&](QMenu& into, const EventSpec& spec, std::string_view name) {
        for (const EventOffer& entry : spec.offers)
            offerEvent(into, toQt(entry.text), document, playback,
                       {.kind = spec.kind,
                        .at = at,
                        .name = std::string(name.empty() ? entry.name : name),
                        .value = entry.value});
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
