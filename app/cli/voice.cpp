#include "app/cli/run_flags.h"
#include "app/cli/terminal.h"
#include "core/base/paths.h"
#include "core/document/edit/version_edits.h"
#include "core/document/scene/scene_xml.h"
#include "core/formats/export/line_recordings.h"
#include "core/formats/tables/text_decoding.h"

#include <fmt/format.h>

#include <iostream>

namespace durative {
namespace {

struct VoiceOptions {
    std::string file;
    std::optional<std::string> script;
    std::optional<std::string> bake;
    std::optional<std::string> recordings;
    std::optional<std::string> output;
};

/// Lines, and the document that holds them.
struct HeldLines {
    std::string path;
    XmlNode tree;
    std::vector<NamedLine> lines;
};

HeldLines loadLines(const VoiceOptions& options, const Progress& progress) {
    if (isSceneFile(options.file)) {
        refuseIf(options.script.has_value(), "a scene has no scripts; leave out --script", options.file);
        const std::shared_ptr<const Scene> scene = loadScene(options.file);
        Diagnostics toldOnLoading;
        return {options.file, parseXml(readXmlFile(pathFromUtf8(options.file)), toldOnLoading).value(),
                namedLinesOf(*scene, progress)};
    }
    LoadedDocument loaded = loadDocument(options.file);
    const Character& character = loaded.character;
    if (!options.script)
        return {options.file, std::move(loaded.tree), namedLinesOf(character, progress)};
    LoadedScript script = loadScript(loaded, options.file, options.script);
    const bool isOwn = findNamed(character.scripts, *options.script) != nullptr;
    return {isOwn ? options.file : *options.script, std::move(isOwn ? loaded.tree : script.tree),
            namedLinesOf(character, script.script, progress)};
}

void useRecordings(HeldLines& held, const FoundRecordings& found, const std::string& output) {
    const std::filesystem::path input = pathFromUtf8(held.path);
    NodeId lastId = highestId(held.tree);
    TreeEdit edit(held.tree, lastId);
    changeKeepingVersions(edit, {}, [&](TreeEdit& own) {
        for (const LineRecording& recording : found.recordings)
            setRecording(own, recording, input.parent_path());
    });
    XmlNode own = ownPart(held.tree);
    (isScene(own) ? keepCastInReach : keepBaseInReach)(own, input, pathFromUtf8(output));
    writeFile(pathFromUtf8(output), writeXml(own), purposeOf(output, held.path));
}

int giveVoice(const VoiceOptions& options) {
    refuseIf(options.bake.has_value() == options.recordings.has_value(), "give one of --bake and --recordings");
    refuseIf(options.bake && options.output, "--bake writes to its folder; leave out -o");
    refuseIf(options.recordings && !options.output,
             "name the file to write with -o; it may be the one that has the lines");
    HeldLines held = awaited(loadLines, options);
    if (options.bake) {
        const std::size_t baked = awaited(bakeLines, held.lines, pathFromUtf8(*options.bake));
        print(fmt::format("Baked {} of {} lines into {}.\n", baked, held.lines.size(), *options.bake));
        return 0;
    }
    const FoundRecordings found = awaited(findRecordings, held.tree, held.lines, pathFromUtf8(*options.recordings));
    for (const std::string& remark : found.remarks)
        std::cerr << "durative: warning: " << remark << '\n';
    useRecordings(held, found, *options.output);
    print(fmt::format("Aligned {} of {} lines, and wrote {}.\n", found.recordings.size(), held.lines.size(),
                      *options.output));
    return 0;
}

} // namespace

Subcommand voiceSubcommand() {
    const auto options = std::make_shared<VoiceOptions>();
    return {
        "voice",
        "Give lines their recordings, or bake lines to sound files",
        {{"CHARACTER", &options->file, "", "A character file, or a scene", isRequired},
         {"--script", &options->script, "NAME|FILE", "Only this script's lines (default: all, and the replies)"},
         {"--recordings", &options->recordings, "FOLDER", "Align the WAV, FLAC or Ogg files that are named by line id"},
         {"--bake", &options->bake, "FOLDER", "Write a WAV file for each line, at its natural pace"},
         {"-o,--output", &options->output, "FILE", "With --recordings: where the lines go, with their times"}},
        [options] { return giveVoice(*options); }};
}

} // namespace durative
