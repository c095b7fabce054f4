#include "app/studio/unsaved_takes.h"

#include "app/studio/message_bar.h"
#include "core/base/files.h"
#include "core/document/edit/outline.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

XmlNode takeElement(const Playback& playback, const std::string& script) {
    return {.text = "script", .children = elementsOf(playback.takes().stored(script, playback.character()))};
}

Take takeFrom(Script taken) {
    Take take;
    for (Event& event : std::exchange(taken.events, {})) {
        event.origin = {};
        take.add(std::move(event));
    }
    for (const Mark& mark : std::exchange(taken.marks, {}))
        take.mark(mark.at);
    Character cues; // lines and poses come only with a cue
    cues.scripts.push_back(taken);
    take.obey(CueOrder{.name = taken.name}, cues, nullptr, 0);
    return take;
}

/// With the script that it was played over. Throws `FileError`.
QString recordTake(const Document& document, const Playback& playback, const std::string& script) {
    const Script* played = findNamed(document.character()->scripts, script);
    const Micros playedDuration = played ? played->duration() : 0;
    XmlNode whole = scriptFromTake(played ? findNode(document.root(), played->origin.node) : nullptr, playedDuration,
                                   takeElement(playback, script).children,
                                   std::max(playedDuration, playback.takes().of(script).end() + afterLastPress),
                                   document.character()->day);
    whole.setAttribute("format", std::to_string(limits::formatVersion));
    QString path = TakeRecording::pathFor(document.fileName());
    writeFile(nativePath(path), writeXml(whole));
    return path;
}

} // namespace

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
                           QObject::tr("It becomes a script that Stage > Open a Recorded Take finds."),
                           [save, script] { return save(script); }, script,
                           [&playback, script] { return takeElement(playback, script); }});
        }
        return all;
    };
    const auto recover = [&](const std::string& script, const XmlNode& content) {
        Diagnostics unsuited; // a take plays as much of itself as suits the character
        playback.takes().rewrite(
            script, [&](Take& take) { take = takeFrom(readScript(content, *document.character(), unsuited)); });
        if (!playback.isOfArena() && (script.empty() || findNamed(playback.character().scripts, script)))
            playback.chooseScript(script);
    };
    work.keep(WorkKind::Take, {list, recover});
    QObject::connect(&playback.takes(), &Takes::changed, &work, &UnsavedWork::changed);
    QObject::connect(&takeRecording, &TakeRecording::changed, &work, &UnsavedWork::changed);
    QObject::connect(&work, &UnsavedWork::settling, &takeRecording, &TakeRecording::flush);
}

} // namespace durative
