#include "app/studio/unsaved_takes.h"

#include "app/studio/message_bar.h"
#include "core/base/files.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/outline.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

XmlNode takeElement(const Playback& playback, const std::string& script) {
    return {.text = "script", .children = elementsOf(playback.takes().stored(script, playback.character()))};
}

/// All of it, with the names that it goes by: a draft's character may hold a new name that is still being typed.
XmlNode draftOfTake(const Playback& playback, const std::string& script) {
    XmlNode draft = takeElement(playback, script);
    for (const Event& event : playback.takes().idle(script, playback.character()))
        if (event.kind != EventKind::Hear || playback.takes().keepsWords())
            draft.children.push_back(toXml(event));
    for (const auto& [list, names] : nameListsOf(playback.character()))
        for (const std::string& name : names)
            draft.children.push_back({.text = "known", .attributes = {{"list", list}, {"name", name}}});
    return draft;
}

/// Takes them out of the draft.
NameLists takeNameLists(XmlNode& draft) {
    NameLists lists;
    for (const XmlNode& child : draft.children)
        if (child.isElement("known"))
            lists[textOf(child, "list")].push_back(textOf(child, "name"));
    std::erase_if(draft.children, [](const XmlNode& child) { return child.isElement("known"); });
    return lists;
}

Take takeFrom(Script taken, const Renames& renames) {
    Take take;
    for (Event& event : std::exchange(taken.events, {})) {
        event.origin = {};
        renames(event);
        take.add(std::move(event));
    }
    for (const Mark& mark : std::exchange(taken.marks, {}))
        take.mark(mark.at);
    Character cues; // lines and poses come only with a cue
    cues.scripts.edit().push_back(taken);
    take.obey(CueOrder{.name = taken.name}, cues, nullptr, 0);
    return take;
}

/// With the script that it was played over. Throws `FileError`.
QString recordTake(const Document& document, const Playback& playback, const std::string& script) {
    const auto played =
        playback.scriptPath().of(document.character(), findNamed(document.character()->scripts, script));
    const XmlNode onPath =
        played ? flattenedOn(*findNode(document.root(), played->origin.node), played->path) : XmlNode();
    const Micros playedDuration = played ? played->duration() : 0;
    XmlNode whole = scriptFromTake(&onPath, playedDuration, takeElement(playback, script).children,
                                   std::max(playedDuration, playback.takes().of(script).end() + afterLastPress),
                                   document.character()->day);
    whole.setAttribute("format", std::to_string(limits::formatVersion));
    QString path = TakeRecording::pathFor(document.fileName());
    writeFile(nativePath(path), writeXml(whole));
    return path;
}

} // namespace

QString wordsOnIdleEvents(const Playback& playback, const std::string& script) {
    constexpr int mostNames = 4;
    const std::vector<Event> events = playback.takes().idle(script, playback.character());
    QStringList names;
    for (const Event& event : events)
        if (const QString name = toQt(event.name).left(40); names.size() < mostNames && !names.contains(name))
            names << name;
    return events.empty()
               ? QString()
               : QObject::tr("It leaves out %1 that the character has no use for any more: %2.")
                     .arg(events.size() == 1 ? QObject::tr("1 event") : QObject::tr("%L1 events").arg(events.size()),
                          names.join(", "));
}

void keepTakes(UnsavedWork& work, Document& document, Playback& playback, TakeRecording& takeRecording,
               MessageBar& messages) {
    const auto save = [&](const std::string& script) {
        try {
            emit document.notice(QObject::tr("Saved the take as %1").arg(recordTake(document, playback, script)));
            return true;
        } catch (const FileError& error) {
            messages.tell(
                Severity::Error, QObject::tr("The take was not saved"),
                QObject::tr("%1\nKeep… adds it to the character, which you can save elsewhere.").arg(error.what()));
            return false;
        }
    };
    const auto list = [&, save] {
        std::vector<Unsaved> all;
        for (const std::string& script : playback.takes().scripts()) {
            if (script.empty() && takeRecording.isRecording())
                continue;
            all.push_back({script.empty() ? QObject::tr("the live take")
                                          : QObject::tr("the take played with “%1”").arg(toQt(script)),
                           QObject::tr("It becomes a script that Play > Stage > Open a Recorded Take finds."),
                           [save, script] { return save(script); }, script,
                           [&playback, script] { return draftOfTake(playback, script); },
                           [&playback, script] { return wordsOnIdleEvents(playback, script); }});
        }
        return all;
    };
    const auto recover = [&](const std::string& played, XmlNode content) {
        const Renames renames(takeNameLists(rootElement(content)), *document.character());
        rootElement(content).setAttribute("format", std::to_string(limits::formatVersion));
        const std::string script = renames.script(played);
        Diagnostics unsuited; // a take plays as much of itself as suits the character
        playback.takes().rewrite(script, [&](Take& take) {
            take = takeFrom(readScript(content, *document.character(), unsuited), renames);
        });
        if (!playback.isOfArena() && !playback.isOfGame() &&
            (script.empty() || findNamed(playback.character().scripts, script)))
            playback.chooseScript(script);
    };
    work.keep(WorkKind::Take, {list, recover});
    QObject::connect(&playback.takes(), &Takes::changed, &work, &UnsavedWork::changed);
    QObject::connect(&takeRecording, &TakeRecording::changed, &work, &UnsavedWork::changed);
    QObject::connect(&work, &UnsavedWork::settling, &takeRecording, &TakeRecording::flush);
}

} // namespace durative
