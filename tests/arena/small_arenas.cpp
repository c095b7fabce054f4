#include "tests/arena/small_arenas.h"

#include "core/arena/design_file.h"
#include "tests/support/samples.h"

#include <fmt/format.h>

namespace durative::test {

std::string smallArenaXml(const std::string& elements) {
    return R"(<arena format="1" rules="forage" width="20" height="20" duration="60" runs="4">)"
           R"(<role name="R" file=":/arenas/forage-reactive.der.xml"/>)"
           R"(<role name="A" file=":/arenas/forage-affective.der.xml"/>)"
           R"(<role name="D" file=":/arenas/forage-deliberative.der.xml"/>)"
           R"(<forager role="A" appetite="hunger"/><forager role="D" plans="true"/>)"
           "\n" +
           elements + "\n<condition name=\"only\"/></arena>";
}

std::shared_ptr<ArenaDesign> smallArena(const std::string& elements) {
    const Scratch scratch;
    return std::make_shared<ArenaDesign>(loadArena(scratch.write("small.xml", smallArenaXml(elements)).toStdString()));
}

QString everythingArenaPath() {
    return sourcePath("tests/fixtures/versions/everything.v1.arena.xml");
}

void stepFor(Arena& arena, double seconds, ArenaLog* log) {
    for (const Micros end = arena.now() + toMicros(seconds); arena.now() < end;)
        arena.step(log);
}

std::string textOf(const Snapshot& snapshot) {
    std::string text = fmt::format("{}\n", snapshot.at);
    for (const ThingView& thing : snapshot.things)
        text += fmt::format("{} {} {} {} {} {} {} {} {} {}\n", thing.id, thing.name, thing.at.x, thing.at.y,
                            thing.heading, thing.amount, thing.doing, thing.seeks, thing.avoids, thing.route.size());
    for (const Tally& tally : snapshot.tallies)
        text += fmt::format("{} {}\n", tally.name, tally.value);
    return text;
}

} // namespace durative::test
