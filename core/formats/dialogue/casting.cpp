#include "core/formats/dialogue/casting.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/dialogue/speaker_names.h"
#include "core/formats/exchange/names.h"

#include <fmt/format.h>

namespace durative {
namespace {

namespace fs = std::filesystem;

struct CharacterOnDisk {
    fs::path file;
    std::string stem;
    std::string name;
};

std::vector<CharacterOnDisk> charactersOnDisk(const fs::path& folder) {
    std::vector<CharacterOnDisk> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? pathFromUtf8(".") : folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path file = folder / entry->path().filename();
        const std::string fileName = utf8Of(file.filename());
        if (!asciiLower(fileName).ends_with(".xml") || kindOfFile(file) != characterKind)
            continue;
        Diagnostics ignored;
        const std::optional<XmlNode> tree = parseXml(readFile(file), ignored);
        found.push_back({file, fileName.substr(0, fileName.find('.')), tree ? textOf(rootElement(*tree), "name") : ""});
    }
    std::ranges::sort(found, {}, &CharacterOnDisk::file);
    return found;
}

/// A file of that name counts before a character of that name, since copies keep the name inside.
fs::path fileFor(const CastSpeaker& member, std::span<const std::vector<CharacterOnDisk>> folders,
                 Diagnostics& diagnostics) {
    const std::string key = speakerKey(member.name);
    for (const std::vector<CharacterOnDisk>& folder : folders) {
        for (const auto part : {&CharacterOnDisk::stem, &CharacterOnDisk::name}) {
            std::vector<fs::path> files;
            for (const CharacterOnDisk& one : folder)
                if (speakerKey(one.*part) == key)
                    files.push_back(one.file);
            if (files.size() > 1)
                diagnostics.warning({member.firstLine},
                                    fmt::format("both {} and {} are {}, so the stand-in plays; choose one (--cast)",
                                                utf8Of(files[0].filename()), utf8Of(files[1].filename()),
                                                inQuotes(member.name)));
            if (!files.empty())
                return files.size() == 1 ? files.front() : fs::path();
        }
    }
    return {};
}

/// Those who speak least become one actor.
void mergeExtras(std::span<DialogueStep* const> lines, Diagnostics& diagnostics) {
    std::map<std::string, std::size_t> counts;
    for (const DialogueStep* line : lines) {
        ++counts[speakerKey(line->speaker)];
        if (!line->to.empty())
            counts.try_emplace(speakerKey(line->to), 0);
    }
    if (counts.size() <= limits::actors)
        return;
    std::vector<std::pair<std::string, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, std::size_t>::second);
    for (const auto& extra : std::span(ranked).subspan(limits::actors - 1))
        counts.erase(extra.first);
    for (DialogueStep* line : lines)
        for (std::string* name : {&line->speaker, &line->to})
            if (!name->empty() && !counts.contains(speakerKey(*name)))
                *name = "Others";
    diagnostics.warning({1}, fmt::format("a scene has at most {} actors, so the {} who say least are one, 'Others'",
                                         limits::actors, ranked.size() - counts.size()));
}

bool namesEveryone(const std::string& to) {
    const std::string key = speakerKey(to);
    return key == "all" || key == "everyone" || key == "everybody" || to.find_first_of(",;&") != std::string::npos;
}

std::vector<CastSpeaker> membersIn(std::span<DialogueStep* const> lines) {
    std::vector<CastSpeaker> members;
    std::set<std::string> keys;
    for (const DialogueStep* line : lines)
        for (const std::string& name : {line->speaker, line->to})
            if (!name.empty() && keys.insert(speakerKey(name)).second)
                members.push_back({name, {}, line->fileLine});
    if (members.size() == 1 && !keys.contains("listener")) // so that the lines reach someone
        members.push_back({"Listener", {}, members.front().firstLine});
    return members;
}

void warnOfSlips(std::span<const CastSpeaker> members, Diagnostics& diagnostics) {
    constexpr std::size_t shortest = 4;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::string& name = members[i].name;
        for (const CastSpeaker& earlier : members.first(i))
            if (name.size() >= shortest && name.find_first_of(" _0123456789") == std::string::npos &&
                isOneSlipApart(name, earlier.name))
                diagnostics.warning({members[i].firstLine},
                                    fmt::format("{} becomes another actor than {}; if they are one, spell them alike",
                                                inQuotes(name), inQuotes(earlier.name)));
    }
}

void findFiles(std::vector<CastSpeaker>& members, const Casting& casting, Diagnostics& diagnostics) {
    std::map<std::string, fs::path> given;
    for (const auto& [speaker, file] : casting.given) {
        const std::string key = speakerKey(speaker);
        given[key] = file;
        if (std::ranges::none_of(members, [&key](const CastSpeaker& one) { return speakerKey(one.name) == key; }))
            diagnostics.error(
                {1}, fmt::format("nobody here is called {}{}", inQuotes(speaker), advice(speaker, namesOf(members))));
    }
    std::vector<std::vector<CharacterOnDisk>> folders;
    std::ranges::transform(casting.folders, std::back_inserter(folders), charactersOnDisk);
    for (CastSpeaker& member : members) {
        const auto chosen = given.find(speakerKey(member.name));
        member.file = chosen == given.end() ? fileFor(member, folders, diagnostics) : chosen->second;
    }
}

/// What is wrong with one is told when the scene is read.
std::vector<std::shared_ptr<const Character>> playersOf(std::span<const CastSpeaker> members,
                                                        const CharacterSource& characters) {
    std::vector<std::shared_ptr<const Character>> players;
    for (const CastSpeaker& member : members) {
        Diagnostics later;
        const bool isThere = !member.file.empty() && kindOfFile(member.file) == characterKind;
        const auto player = isThere ? characters(member.file, later) : nullptr;
        players.push_back(player ? player : standIn());
    }
    return players;
}

} // namespace

std::vector<CastSpeaker> castSpeakers(Dialogue& dialogue, const Casting& casting, const CharacterSource& characters,
                                      Diagnostics& diagnostics) {
    const std::vector<DialogueStep*> lines = linesIn(dialogue);
    for (DialogueStep* line : lines)
        if (namesEveryone(line->to))
            line->to.clear();
    mergeExtras(lines, diagnostics);
    std::vector<CastSpeaker> members = membersIn(lines);
    warnOfSlips(members, diagnostics);
    findFiles(members, casting, diagnostics);

    // A target must be spelt as those who know that person spell it.
    const std::vector<std::shared_ptr<const Character>> players = playersOf(members, characters);
    std::map<std::string, std::string> spellings;
    std::vector<std::string_view> impulses;
    for (const auto& player : players) {
        for (const Person& person : player->people)
            spellings.emplace(speakerKey(person.name), person.name);
        std::ranges::copy(namesOf(player->impulses), std::back_inserter(impulses));
    }
    for (const auto& player : players)
        if (player != standIn())
            spellings.emplace(speakerKey(player->name), player->name);
    for (CastSpeaker& member : members)
        member.name = spellings.emplace(speakerKey(member.name), member.name).first->second;
    for (DialogueStep* line : lines) {
        line->speaker = spellings[speakerKey(line->speaker)];
        if (!line->to.empty())
            line->to = spellings[speakerKey(line->to)];
        if (line->to == line->speaker)
            line->to.clear();
        if (const std::string_view impulse = spelledLike(line->impulse, impulses); !impulse.empty())
            line->impulse = impulse;
    }
    return members;
}

} // namespace durative
