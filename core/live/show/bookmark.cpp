#include "core/live/show/bookmark.h"

#include "core/base/archive.h"
#include "core/engine/sim/level_names.h"
#include "core/engine/sim/state.h"

namespace durative {
namespace {

constexpr ArchiveFormat bookmarkFormat{"DER SHOW", 1};

template <class Archive>
void serializeBookmark(Archive& archive, Bookmark& mark) {
    archive(mark.show, mark.time, mark.takePath, mark.nextCue, mark.isBlackedOut, mark.isLocked);
    mark.memories.serialize(archive);
    archive.list(mark.running, [&archive](CueOrder& cue) { archive(cue.name, cue.played); });
}

} // namespace

std::string Bookmark::save() const {
    ArchiveWriter writer(bookmarkFormat);
    Bookmark copy = *this;
    serializeBookmark(writer, copy);
    return writer.finish();
}

Bookmark Bookmark::open(std::string_view bytes) {
    ArchiveReader reader(bookmarkFormat, bytes);
    Bookmark mark;
    serializeBookmark(reader, mark);
    reader.finish();
    requireIntact(mark.time >= 0 && mark.memories.isConsistent() &&
                  std::ranges::all_of(mark.running, [&](const CueOrder& cue) {
                      return cue.played >= 0 && cue.played <= mark.time + 1;
                  }));
    return mark;
}

std::vector<CueOrder> runningCues(const Take& take, Micros now) {
    std::vector<CueOrder> cues;
    for (const Take::FiredCue& fired : take.firedCues())
        if (fired.from <= now && now < fired.until)
            cues.push_back({fired.script, std::max<Micros>(1, now - fired.from)}); // with 0 its start would come again
    return cues;
}

Take resumedTake(const Script& recorded, const Character& character) {
    Take take;
    for (Event& set : setsOf(State(compile(character)), true))
        take.add(std::move(set));
    take.adopt(recorded);
    return take;
}

} // namespace durative
