#include "tests/support/minds.h"

#include <fmt/format.h>

namespace durative::test {

QString examplePath(const QString& name) {
    return sourcePath("resources/examples/" + name + ".der.xml");
}

QString mindFixturePath() {
    return sourcePath("tests/fixtures/versions/mind.v1.der.xml");
}

Run runOf(const Character& character, const std::string& script, const Memories& memories) {
    const Script& played = script.empty() ? character.scripts.front() : *findNamed(character.scripts, script);
    return play({borrowed(character), borrowed(played), "", memories, played.duration()});
}

std::string journalOf(const Happenings& happened) {
    std::string text;
    for (const LivedEvent& lived : happened.events)
        text += fmt::format("{} {} {:.9f} {} {}\n", lived.event.at, lived.event.name, lived.event.value,
                            lived.event.cause, lived.derivation.source);
    for (const Note& note : happened.notes)
        text += fmt::format("{} {}\n", note.at, note.words);
    for (const Activation& activation : happened.fired)
        text += fmt::format("{} {} {:.9f}\n", activation.at, activation.dimension, activation.strength);
    return text;
}

} // namespace durative::test
