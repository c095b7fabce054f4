#include "core/formats/export/line_recordings.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/xml/line_xml.h"
#include "core/face/acting/acted_scene.h"
#include "core/model/line_times.h"
#include "core/model/script_parts.h"

#include <fmt/format.h>

#include <map>

namespace durative {
namespace {

namespace fs = std::filesystem;

/// One that every system takes, and that stays in its folder.
std::string plainFileName(std::string name) {
    std::ranges::replace_if(
        name,
        [](char letter) {
            return static_cast<unsigned char>(letter) < ' ' ||
                   std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
        },
        '_');
    return name;
}

std::string stemOfSound(const fs::path& path) {
    return utf8Of(isSoundFile(path) ? path.stem() : path.filename());
}

void addLine(std::vector<NamedLine>& lines, const Line& line, std::string_view kind, std::size_t number,
             const ActedRun& run, Micros at) {
    const std::string name = !line.id.empty()      ? line.id
                             : !line.audio.empty() ? stemOfSound(pathFromUtf8(line.audio))
                                                   : fmt::format("{}-{}", kind, number);
    lines.push_back(
        {line, plainFileName(name), toneOf(*run.character, run.trace.playerAt(std::min(at, run.duration)).state)});
}

std::map<std::string, fs::path> soundFilesIn(const fs::path& folder) {
    std::error_code error;
    std::map<std::string, fs::path> files;
    for (const auto& entry : fs::directory_iterator(folder, error))
        if (isSoundFile(entry.path()))
            if (const auto [other, isNew] = files.emplace(asciiLower(stemOfSound(entry.path())), entry.path()); !isNew)
                throw std::runtime_error(fmt::format("{} and {} are for the same line; keep one", utf8Of(other->second),
                                                     utf8Of(entry.path())));
    if (error)
        throw FileError(fmt::format("{}: cannot read this folder: {}", utf8Of(folder), error.message()));
    return files;
}

void addRecording(FoundRecordings& found, const Line& line, const std::string& mark, const fs::path& file,
                  const Progress& progress) {
    if (!line.recording.empty() && mark == recordingMark(line, file)) // its words may have been dragged
        return found.recordings.push_back({line.origin.node, file, {line.words, line.lips}, mark});
    try {
        found.recordings.push_back(alignRecording(line, file, progress));
        if (!found.recordings.back().alignment.foundWords && !line.text.empty() && isEnglish(line))
            found.remarks.push_back(fmt::format("{}: it does not seem to say {}, so the lips follow its sound",
                                                utf8Of(file), inQuotes(line.text)));
    } catch (const std::runtime_error& error) {
        found.remarks.emplace_back(error.what());
    }
}

} // namespace

std::vector<NamedLine> namedLinesOf(const Character& character, const Script& script, const Progress& progress) {
    std::vector<const Line*> own;
    for (const Script* part : allParts(script))
        for (const Line& line : part->lines)
            own.push_back(&line);
    std::vector<NamedLine> lines;
    if (own.empty())
        return lines;
    const ActedRun run = act({borrowed(character), borrowed(script)}, partOf(progress, 0, 0));
    for (const Line* line : own)
        addLine(lines, *line, script.name, lines.size() + 1, run, line->at);
    return lines;
}

std::vector<NamedLine> namedLinesOf(const Character& character, const Progress& progress) {
    std::vector<NamedLine> lines;
    for (const Script& script : character.scripts)
        std::ranges::move(namedLinesOf(character, script, progress), std::back_inserter(lines));
    const ActedRun atRest = act({borrowed(character), std::make_shared<const Script>()});
    for (std::size_t number = 0; const Reply& reply : character.replies)
        addLine(lines, reply.line, "reply", ++number, atRest, 0);
    return lines;
}

std::vector<NamedLine> namedLinesOf(const Scene& scene, const Progress& progress) {
    const ActedScene acted = act(Stage(borrowed(scene))({}, partOf(progress, 0, 0)), partOf(progress, 0, 0));
    std::map<NodeId, Micros> said;
    for (const SpokenLine& spoken : acted.lines)
        said[spoken.line.origin.node] = spoken.line.at;
    std::vector<NamedLine> lines;
    for (const Beat& beat : scene.beats)
        if (beat.sort == Beat::Sort::Say)
            addLine(lines, beat.line(), "line", lines.size() + 1, acted.actors[beat.speaker], said[beat.origin.node]);
    return lines;
}

bool isSoundFile(const fs::path& path) {
    return std::ranges::count(std::array<std::string_view, 6>{".mp3", ".wav", ".flac", ".ogg", ".oga", ".opus"},
                              asciiLower(utf8Of(path.extension()))) > 0;
}

std::size_t bakeLines(std::span<const NamedLine> lines, const fs::path& folder, const Progress& progress) {
    const auto fresh = [&folder](const std::string& name) {
        fs::path path = folder / pathFromUtf8(name);
        if (std::error_code absent; fs::exists(path, absent))
            throw FileError(utf8Of(path) +
                            ": this file is there already; name a new folder, so that no recording is lost");
        return path;
    };
    std::map<std::string, const NamedLine*> byName;
    std::vector<std::pair<const NamedLine*, fs::path>> wanted;
    for (const NamedLine& named : lines) {
        if (named.line.words.empty() || named.line.text.empty() || !named.line.recording.empty())
            continue;
        const auto [first, isNew] = byName.emplace(asciiLower(named.name), &named);
        if (isNew)
            wanted.emplace_back(&named, fresh(named.name + ".wav"));
        else if (first->second->line.text != named.line.text)
            throw std::runtime_error(
                fmt::format("two lines with different words are called {}; give one another id", inQuotes(named.name)));
    }
    if (wanted.empty())
        throw std::runtime_error("there is no line that has words and lacks a recording");
    const fs::path list = fresh("lines.csv");
    std::error_code toldOnWriting;
    fs::create_directories(folder, toldOnWriting);
    std::string rows = csvRow("file", "seconds", "text");
    for (double done = 0; const auto& [named, path] : wanted) {
        if (progress)
            progress(done++ / static_cast<double>(wanted.size()));
        const Sound sound = sharedVoice().naturalSoundOf(named->line, named->tone);
        writeFile(path, wavBytes(sound));
        rows += csvRow(utf8Of(path.filename()), csvFixed(toSeconds(lengthOf(std::ssize(sound))), 2), named->line.text);
    }
    writeFile(list, rows);
    return wanted.size();
}

LineRecording alignRecording(const Line& line, const fs::path& file, const Progress& progress) {
    return {line.origin.node, file, sharedVoice().align(line, file, progress), recordingMark(line, file)};
}

FoundRecordings findRecordings(const XmlNode& tree, std::span<const NamedLine> lines, const fs::path& folder,
                               const Progress& progress) {
    const std::map<std::string, fs::path> files = soundFilesIn(folder);
    std::map<std::string, fs::path> unused = files;
    FoundRecordings found;
    const auto count = static_cast<double>(lines.size());
    for (double done = 0; const auto& [line, name, tone] : lines) {
        auto file = files.find(asciiLower(stemOfSound(pathFromUtf8(line.audio))));
        if (file == files.end())
            file = files.find(asciiLower(name));
        if (file != files.end()) {
            unused.erase(file->first);
            addRecording(found, line, textOf(*findNode(tree, line.origin.node), "aligned"), file->second,
                         partOf(progress, done / count, done / count));
        }
        ++done;
    }
    if (unused.size() == files.size())
        throw std::runtime_error(
            fmt::format("{}: no WAV, FLAC or Ogg file here has the name of a line{}", utf8Of(folder),
                        lines.empty() ? ", since there are no lines" : ", such as " + lines.front().name + ".wav"));
    for (const auto& [name, file] : unused)
        found.remarks.push_back(utf8Of(file) + ": no line has this name");
    return found;
}

FoundRecordings recordingFor(NodeId chosen, std::span<const NamedLine> lines, const fs::path& file,
                             const Progress& progress) {
    const auto named = std::ranges::find(lines, chosen, [](const NamedLine& each) { return each.line.origin.node; });
    if (named == lines.end())
        throw std::runtime_error(utf8Of(file) + ": first select the line that it is a recording of");
    FoundRecordings found;
    addRecording(found, named->line, {}, file, progress);
    return found;
}

void setRecording(TreeEdit& edit, const LineRecording& recording, const fs::path& home) {
    const fs::path file = fs::absolute(recording.file).lexically_normal();
    std::error_code absent;
    const bool hasHome = home.empty() || fs::is_directory(home, absent); // a built-in character has none
    edit.set(recording.line, "audio", utf8Of(hasHome ? fs::proximate(file, home.empty() ? "." : home) : file));
    setAlignment(edit, recording.line, recording.alignment);
    edit.set(recording.line, "aligned", recording.mark);
}

void setAlignment(TreeEdit& edit, NodeId line, const Alignment& alignment) {
    edit.set(line, "times", formatWordTimes(alignment.words));
    edit.set(line, "lips", alignment.lips.empty() ? std::nullopt : std::optional(formatLips(alignment.lips)));
}

void removeRecording(TreeEdit& edit, NodeId line) {
    for (const char* name : {"audio", "times", "lips", "aligned"})
        edit.set(line, name, std::nullopt);
}

} // namespace durative
