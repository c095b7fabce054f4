#include "app/cli/recording.h"

#include "app/cli/option_values.h"
#include "core/base/paths.h"

#include <fmt/format.h>

namespace durative {

bool RecordOptions::isWanted() const {
    refuseIf(!library && (name || notes), "--name and --notes label what is recorded; add --record DB");
    return library.has_value();
}

std::vector<Flag> withRecordFlags(RecordOptions& options, std::vector<Flag> flags) {
    flags.push_back({"--record", &options.library, "DB", "Keep it in this library, which is made if need be"});
    flags.push_back({"--name", &options.name, "NAME", "Its name in the library (default: the script's)"});
    flags.push_back({"--notes", &options.notes, "TEXT", "Its notes in the library"});
    return flags;
}

void recordRun(const RecordOptions& options, const StoredRun& source, double rateHz, const Progress& progress) {
    const std::string& path = options.library.value();
    const EntryId run = RunLibrary(pathFromUtf8(path)).record(source, options.label(), rateHz, progress);
    fmt::print(stderr, "Recorded as run {} in {}.\n", run, path);
}

} // namespace durative
