#include "core/formats/export/mind_csv.h"

#include "core/engine/mind/mind_log.h"

namespace durative {

void writeLogCsv(const Run& run, const TextSink& sink) {
    const auto write = [&sink](std::string_view kind, const Note& note) {
        sink(csvRow(csvTime(note.at), kind, note.subject, note.object, note.value, note.words));
    };
    sink("time,kind,subject,object,value,words\n");
    if (!run.mind)
        return;
    // Living it again gives each step's notes and events together.
    MindPlayer player{run.mind->first(), run.script.get(), run.mind->order};
    for (Happenings happened; player.stepTowards(run.duration, happened); happened.clear()) {
        const auto isConsequence = [](const Note& note) {
            return note.kind == NoteKind::Focus || note.kind == NoteKind::Pursuit || note.kind == NoteKind::Stance ||
                   note.kind == NoteKind::Stored;
        };
        const auto writeNotes = [&](bool consequences) {
            for (const Note& note : happened.notes)
                if (isConsequence(note) == consequences)
                    write(noteKindNames.at(static_cast<std::size_t>(note.kind)), note);
        };
        writeNotes(false);
        for (const auto& [event, derivation] : happened.events)
            if (derivation.faculty != Faculty::None)
                write(event.kind == EventKind::Set ? "set" : "impulse", {.subject = event.name,
                                                                         .object = event.target,
                                                                         .value = event.value,
                                                                         .words = derivation.reason,
                                                                         .at = event.at});
        writeNotes(true);
        for (const Line& line : happened.said)
            write("reply", {.subject = line.id, .words = line.text, .at = line.at});
    }
}

} // namespace durative
