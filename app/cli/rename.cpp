#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/paths.h"
#include "core/document/cast/named_parts.h"
#include "core/document/cast/renaming.h"
#include "core/document/xml/typed_values.h"
#include "core/formats/tables/text_decoding.h"

#include <fmt/format.h>

#include <set>

namespace durative {
namespace {

namespace fs = std::filesystem;

struct RenameOptions {
    std::string from;
    std::string to;
    std::vector<std::string> files;
    std::optional<std::string> kind;
    bool dryRun = false;
};

std::optional<ElementType> kindToRename(const std::optional<std::string>& typed) {
    if (!typed)
        return std::nullopt;
    std::vector<std::string_view> tags;
    for (const ElementType type : namedTypes())
        tags.push_back(specOf(type).tag);
    return namedTypes()[typedChoice("--kind", *typed, tags)];
}

std::string renameReport(const RenamePlan& plan, bool isDone) {
    std::string report = fmt::format("{} the {} {} to {} in {}:\n", isDone ? "Renamed" : "This would rename",
                                     specOf(plan.renaming.type).tag, inQuotes(plan.renaming.from),
                                     inQuotes(plan.renaming.to), countOf(plan.changes.size(), "file"));
    for (std::size_t i = 0; i < plan.changes.size(); ++i)
        report += fmt::format("  {}: {}\n", shortPath(plan.changes[i].path), countOf(plan.places[i], "place"));
    if (!plan.kept.empty())
        report += "These keep the old name, which still works:\n";
    for (const auto& [path, reason] : plan.kept)
        report += fmt::format("  {}: {}\n", shortPath(path), reason);
    return report;
}

int renameAcrossFiles(const RenameOptions& options) {
    const std::optional<ElementType> kind = kindToRename(options.kind);
    std::vector<fs::path> named;
    std::vector<fs::path> inFolders;
    std::set<fs::path> neighbourhoods;
    for (const std::string& file : options.files) {
        const fs::path path = pathFromUtf8(file);
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            std::ranges::copy(castFilesIn(path, castDepth), std::back_inserter(inFolders));
        } else {
            named.push_back(path);
            neighbourhoods.insert(fs::absolute(path).parent_path());
        }
    }
    std::vector<fs::path> paths = named;
    paths.insert(paths.end(), inFolders.begin(), inFolders.end());
    for (const fs::path& path : named)
        readXmlFile(path); // says what is wrong with a missing file, before its folder is listed
    for (const fs::path& folder : neighbourhoods)
        std::ranges::copy(castFilesIn(folder), std::back_inserter(paths));

    const RenamePlan plan = awaited([&](const Progress& progress) {
        const Cast cast = readCast(paths, readFile, {}, progress);
        std::vector<std::size_t> insisted;
        for (const fs::path& path : named)
            if (const CastFile& file = *cast.files[insisted.emplace_back(cast.placeOf(path).value())]; !file.isValid())
                reportOrThrow(file.diagnostics, utf8Of(path));
        std::vector<std::size_t> given = insisted;
        for (const fs::path& path : inFolders)
            given.push_back(cast.placeOf(path).value());
        return planRenameOf(cast, given, kind, options.from, options.to, insisted);
    });
    catchStopSignals(); // once the first file is written, the others must follow
    if (!options.dryRun)
        saveTogether(plan.changes);
    print(renameReport(plan, !options.dryRun));
    return 0;
}

} // namespace

Subcommand renameSubcommand() {
    const auto options = std::make_shared<RenameOptions>();
    return {"rename",
            "Rename a part of a character in all its relatives, scripts and scenes",
            {{"OLD", &options->from, "", "What it is called now", isRequired},
             {"NEW", &options->to, "", "Its new name", isRequired},
             {"FILE", &options->files, "", "Characters, script files, scenes or folders", isRequired},
             {"--kind", &options->kind, "KIND", "Such as impulse or dimension, where both have that name"},
             {"--dry-run", &options->dryRun, "", "Say what would change, and change nothing"}},
            [options] { return renameAcrossFiles(*options); },
            "Relatives, scripts and scenes beside a given file follow too. All the files change, or none."};
}

} // namespace durative
