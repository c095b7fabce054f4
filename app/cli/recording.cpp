#include "app/cli/recording.h"

#include "core/io/files.h"

#include <fmt/format.h>

namespace durative {

bool RecordOptions::isWanted() const {
    if (!library && (name || notes))
        throw std::runtime_error("durative: --name and --notes label what is recorded; add --record DB");
    return library.has_value();
}

std::vector<Flag> withRecordFlags(RecordOptions& options, std::vector<Flag> flags) {
    flags.push_back({"--record", &options.library, "DB", "Keep it in this library, which is made if need be"});
    flags.push_back({"--name", &options.name, "NAME", "Its name in the library (default: the script's)"});
    flags.push_back({"--notes", &options.notes, "TEXT", "Its notes in the library"});
    return flags;
}

RunSource sourceFromFlags(const XmlNode& document, const std::optional<std::string>& script,
                          const std::optional<std::string>& preset, Micros duration) {
    if (const XmlNode* own = scriptElementOf(document, script); own || !script)
        return sourceOf(document, own, preset.value_or(""), duration);
    if (std::error_code ignored; !std::filesystem::is_regular_file(*script, ignored))
        throw std::runtime_error(fmt::format("{}: cannot record a script from a pipe; save it as a file", *script));
    Diagnostics diagnostics;
    const std::optional<XmlNode> file = parseXml(readFile(*script), diagnostics);
    if (!file)
        throw std::runtime_error(diagnostics.report(*script) + "nothing was recorded");
    return sourceOf(document, &rootElement(*file), preset.value_or(""), duration);
}

std::string recordRun(const RecordOptions& options, const RunSource& source, double rateHz, const Progress& progress) {
    const std::string& path = options.library.value();
    const EntryId run = RunLibrary(path).record(source, options.label(), rateHz, progress);
    return fmt::format("Recorded as run {} in {}.\n", run, path);
}

} // namespace durative
