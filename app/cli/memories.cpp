#include "app/cli/option_values.h"
#include "app/cli/remembering.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/csv.h"
#include "core/base/paths.h"

#include <fmt/format.h>

namespace durative {
namespace {

struct MemoriesOptions {
    std::string file;
    std::optional<std::string> character;
    std::optional<std::string> forget;
    bool forgetAll = false;
};

std::string lessonRows(const std::string& character, std::string_view kind, const std::vector<Lesson>& lessons) {
    std::string rows;
    for (const Lesson& lesson : lessons)
        for (const Remembered& feeling : lesson.feelings)
            appendCsvRow(rows, character, kind, fmt::format("{}", fmt::join(lesson.objects, ", ")), feeling.name,
                         feeling.rise, lesson.experiences, lesson.cause);
    return rows;
}

int showOrForget(const MemoriesOptions& options) {
    refuseIf(options.forget && (options.forgetAll || options.forget->empty()),
             "give either --forget with an object's name, or --forget-all");
    MemoryStore store = openMemoryStore(options.file);
    std::vector<std::string> names = store.characters();
    if (options.character) {
        if (std::ranges::count(names, *options.character) == 0)
            throw std::runtime_error(fmt::format("{}: it has no memories of a character called {}{}", options.file,
                                                 inQuotes(*options.character),
                                                 advice(*options.character, {names.begin(), names.end()})));
        names = {*options.character};
    }
    if (options.forget || options.forgetAll) {
        std::size_t count = 0;
        for (const std::string& name : names) {
            store.change(name, [&](Memories& memories) { count += memories.forget(options.forget.value_or("")); });
            store.changeFeelings(name, [&](std::vector<KeptFeeling>& all) {
                count += std::erase_if(
                    all, [&](const KeptFeeling& one) { return one.person == options.forget.value_or(one.person); });
            });
        }
        print(fmt::format("Forgot {} {}.\n", count, count == 1 ? "memory" : "memories"));
        return 0;
    }
    std::string text = "character,kind,objects,dimension,rise,experiences,cause\n";
    for (const std::string& name : names) {
        const Memories memories = store.load(name);
        text += lessonRows(name, "preference", memories.preferences) + lessonRows(name, "case", memories.cases);
        for (const KeptFeeling& one : store.feelings(name))
            appendCsvRow(text, name, "feeling", one.person, one.dimension, one.level, "", "");
    }
    print(text);
    return 0;
}

} // namespace

std::string memoryKeyOf(const Character& character, const std::string& characterPath) {
    refuseIf(!character.mind.memory, "it has no <memory>, so --memory has nothing to do; add one", characterPath);
    return character.name.empty() ? utf8Of(pathFromUtf8(characterPath).filename()) : character.name;
}

MemoryStore openMemoryStore(const std::string& path) {
    if (std::error_code ignored; !std::filesystem::exists(pathFromUtf8(path), ignored))
        throw std::runtime_error(fmt::format("{}: there is no such file; durative run --memory makes one", path));
    return MemoryStore(pathFromUtf8(path));
}

Memories loadMemories(const std::optional<std::string>& path, const Character& character,
                      const std::string& characterPath) {
    if (!path)
        return {};
    const std::string key = memoryKeyOf(character, characterPath);
    return openMemoryStore(*path).load(key);
}

Subcommand memoriesSubcommand() {
    const auto options = std::make_shared<MemoriesOptions>();
    return {"memories",
            "List what characters remember as CSV, or make them forget",
            {{"FILE", &options->file, "", "A file that --memory made", isRequired},
             {"--character", &options->character, "NAME", "One character (default: all in the file)"},
             {"--forget", &options->forget, "OBJECT", "Forget this person or thing, and the cases that it is in"},
             {"--forget-all", &options->forgetAll, "", "Forget everything"}},
            [options] { return showOrForget(*options); }};
}

} // namespace durative
