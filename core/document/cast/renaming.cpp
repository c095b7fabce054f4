#include "core/document/cast/renaming.h"

#include "core/base/paths.h"
#include "core/document/cast/named_parts.h"
#include "core/document/cast/scene_renaming.h"
#include "core/document/edit/references.h"
#include "core/document/xml/versions.h"
#include "core/model/facs.h"

#include <fmt/format.h>

#include <set>

namespace durative {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseRename(const CastFile& file, std::string_view why) {
    throw std::runtime_error(fmt::format("{}: {}", shortPath(file.path), why));
}

std::string firstErrorOf(const CastFile& file) {
    for (const Diagnostic& one : file.diagnostics.inLineOrder())
        if (one.severity == Severity::Error)
            return one.message;
    return {};
}

bool mentionsPerson(const CastFile& file, const std::string& name) {
    XmlNode trial = rootElement(*file.own);
    return usePresentNames(trial, file.isCharacter() ? ElementType::Character : ElementType::Script,
                           Renaming{ElementType::Person, name, name + '?'}.asFormerNames()) > 0;
}

void refuseKnownPerson(const CastFile& file, const Renaming& renaming) {
    if (renaming.type == ElementType::Person && mentionsPerson(file, renaming.to))
        refuseRename(file, fmt::format("it has someone called {} already; choose another name", inQuotes(renaming.to)));
}

void refuseClash(const CastFile& file, const Renaming& renaming) {
    if (const std::optional<ElementType> holder = holderOf(*file.character, renaming.type, renaming.to))
        refuseRename(file, fmt::format("it has the {} {} already; choose another name", specOf(*holder).tag,
                                       inQuotes(renaming.to)));
}

/// For a file that this character reads: the part's older names follow too, and another part that is still called by
/// the new name gives that up.
FormerNames namesAfter(const Renaming& renaming, const Character& reader) {
    FormerNames names = renaming.asFormerNames();
    for (const auto& [former, present] : reader.formerNames.presentNames)
        if (former.first == specOf(renaming.type).tag && (present == renaming.from) != (former.second == renaming.to))
            names.presentNames[former] = present == renaming.from ? renaming.to : present;
    return names;
}

NodeId elementNamed(const XmlNode& root, ElementType type, const std::string& name) {
    NodeId id = 0;
    forEachElement(root, [&](const std::vector<Located>& path) {
        if (id == 0 && path.back().type == type && textOf(*path.back().node, "name") == name)
            id = path.back().node->origin.node;
    });
    return id;
}

class RenamePlanner {
public:
    RenamePlanner(const Cast& cast, const Renaming& renaming)
        : _cast(cast), _renaming(renaming), _plan{renaming}, _hasPart(cast.files.size()) {}

    RenamePlan plan(const std::vector<std::size_t>& declarers, const std::vector<std::size_t>& insisted) {
        for (const Kinship& member : familyTree(_cast)) {
            const std::optional<std::size_t> base = _cast.baseOf(member.place);
            if (std::ranges::count(declarers, member.place) > 0)
                renameDeclaration(member.place);
            else if (base && _hasPart[*base])
                renameInRelative(member.place, *_cast.files[*base]->character);
        }
        for (std::size_t place = 0; place < _cast.askedFor; ++place) {
            const CastFile& file = *_cast.files[place];
            if (!file.own && file.bytes.find(_renaming.from) != std::string::npos)
                _plan.kept.emplace_back(file.path, "it cannot be read");
            else if (file.own && file.kind == CastFile::Kind::Script)
                renameInScript(file, std::ranges::count(insisted, place) > 0);
            else if (file.own && file.kind == CastFile::Kind::Scene)
                renameScene(file);
        }
        refuseNewErrors();
        return std::move(_plan);
    }

private:
    void note(const CastFile& file, const XmlNode& tree, std::size_t places) {
        if (places == 0)
            return;
        _plan.changes.push_back({file.path, writeXml(tree)});
        _plan.places.push_back(places);
    }

    /// As the studio edits it.
    void renameDeclaration(std::size_t place) {
        const CastFile& file = *_cast.files[place];
        _hasPart[place] = true;
        XmlNode tree = file.merged;
        NodeId lastId = highestId(tree);
        TreeEdit edit(tree, lastId);
        std::size_t places = 0;
        changeKeepingVersions(edit, namesIn(edit.root()), [&](TreeEdit&) {
            setField(edit, elementNamed(edit.root(), _renaming.type, _renaming.from), "name", _renaming.to);
            places = edit.takeChanges().size();
        });
        note(file, ownPart(tree), places);
    }

    void renameInRelative(std::size_t place, const Character& base) {
        const CastFile& file = *_cast.files[place];
        _hasPart[place] = file.lacksBase || hasPart(*file.character, _renaming.type, _renaming.from);
        refuseClash(file, _renaming);
        XmlNode tree = *file.own;
        const FormerNames names = namesAfter(_renaming, base);
        if (base.formerNames.present("person", _renaming.to) != _renaming.from)
            refuseKnownPerson(file, _renaming);
        const std::size_t places = usePresentNames(rootElement(tree), ElementType::Character, names);
        // A `was` of its own hides the base's.
        const NodeId id = elementNamed(rootElement(tree), _renaming.type, _renaming.to);
        if (id != 0 && findNode(tree, id)->attribute("was")) {
            NodeId lastId = highestId(tree);
            TreeEdit edit(tree, lastId);
            keepFormerName(edit, id, _renaming.from);
        }
        if (place < _cast.askedFor)
            note(file, tree, places);
    }

    void renameInScript(const CastFile& file, bool isInsisted) {
        if (_renaming.type == ElementType::Script) // a file's script is not one of the character's
            return;
        const auto firstPlayer = [&](bool ofFamily) -> const CastFile* {
            for (std::size_t i = 0; i < _cast.files.size(); ++i) {
                const CastFile& player = *_cast.files[i];
                if (!player.isCharacter() || !player.isValid() || _hasPart[i] != ofFamily)
                    continue;
                Diagnostics diagnostics;
                readScript(*file.own, *player.character, diagnostics);
                if (!diagnostics.hasErrors())
                    return &player;
            }
            return nullptr;
        };
        XmlNode tree = *file.own;
        const auto declarer = std::ranges::find(_hasPart, true) - _hasPart.begin();
        const Character& reader = *_cast.files.at(declarer)->character;
        const std::size_t places =
            usePresentNames(rootElement(tree), ElementType::Script, namesAfter(_renaming, reader));
        if (places == 0 || (!isInsisted && !firstPlayer(true)))
            return;
        if (const CastFile* other = isInsisted ? nullptr : firstPlayer(false)) {
            _plan.kept.emplace_back(file.path, fmt::format("{} can play it too", utf8Of(other->path.filename())));
            return;
        }
        if (reader.formerNames.present("person", _renaming.to) != _renaming.from)
            refuseKnownPerson(file, _renaming);
        note(file, tree, places);
    }

    void renameScene(const CastFile& file) {
        std::vector<bool> isRenamed;
        for (const Actor& actor : file.scene->actors) {
            const std::optional<std::size_t> place = _cast.placeOf(actor.file);
            isRenamed.push_back(place && _hasPart[*place]);
        }
        XmlNode tree = *file.own;
        SceneRenamed renamed;
        try {
            renamed = renameInScene(rootElement(tree), *file.scene, isRenamed, _renaming);
        } catch (const std::runtime_error& error) {
            refuseRename(file, error.what());
        }
        note(file, tree, renamed.places);
        if (renamed.kept > 0)
            _plan.kept.emplace_back(
                file.path,
                fmt::format("{} the actor {} too, who is of another family",
                            renamed.kept == 1 ? "1 place concerns" : fmt::format("{} places concern", renamed.kept),
                            inQuotes(renamed.sharedWith)));
    }

    void refuseNewErrors() const {
        std::vector<fs::path> paths;
        std::map<fs::path, const std::string*> texts;
        for (const auto& file : _cast.files) {
            paths.push_back(file->path);
            texts[fileIdentity(file->path)] = &file->bytes;
        }
        for (const FileChange& change : _plan.changes)
            texts[fileIdentity(change.path)] = &change.text;
        const FileReader read = [&texts](const fs::path& path) {
            const auto found = texts.find(fileIdentity(path));
            return found == texts.end() ? readFile(path) : *found->second;
        };
        const Cast after = readCast(paths, read, _cast);
        std::vector<std::size_t> order; // a base's own error says more than its children's
        for (const Kinship& member : familyTree(_cast))
            order.push_back(member.place);
        for (std::size_t place = 0; place < _cast.files.size(); ++place)
            order.push_back(place);
        for (const std::size_t place : order)
            if (_cast.files[place]->isValid() && !after.files[place]->isValid())
                refuseRename(*after.files[place],
                             "with the new name it would have an error: " + firstErrorOf(*after.files[place]));
    }

    const Cast& _cast;
    const Renaming& _renaming;
    RenamePlan _plan;
    /// By file: whether it is a character that has the part which is renamed.
    std::vector<bool> _hasPart;
};

std::vector<std::size_t> charactersAmong(const Cast& cast, const std::vector<std::size_t>& given) {
    std::vector<std::size_t> characters;
    std::vector<std::size_t> actors;
    for (const std::size_t place : given) {
        const CastFile& file = *cast.files[place];
        if (file.isCharacter())
            characters.push_back(place);
        for (std::size_t i = 0; file.scene && i < file.scene->actors.size(); ++i)
            if (const std::optional<std::size_t> actor = cast.placeOf(file.scene->actors[i].file))
                actors.push_back(*actor);
    }
    if (characters.empty() && actors.empty())
        throw std::runtime_error("there is no character among the files; give the one whose part is to be renamed");
    return characters.empty() ? actors : characters;
}

ElementType typeCalled(const Cast& cast, const std::vector<std::size_t>& characters, std::optional<ElementType> wanted,
                       const std::string& name) {
    std::vector<ElementType> types;
    std::vector<std::string_view> tags;
    std::set<std::string_view> known;
    std::string present = name;
    for (const ElementType type : wanted ? std::vector{*wanted} : namedTypes()) {
        bool isFound = false;
        for (const std::size_t place : characters) {
            const Character& character = *cast.files[place]->character;
            const std::vector<std::string_view> names = partNames(character, type);
            known.insert(names.begin(), names.end());
            isFound = isFound || std::ranges::count(names, name) > 0;
            if (present == name)
                present = character.formerNames.present(specOf(type).tag, name);
        }
        if (isFound) {
            types.push_back(type);
            tags.push_back(specOf(type).tag);
        }
    }
    if (types.empty())
        throw std::runtime_error(fmt::format("{} is called {} in these files{}",
                                             wanted ? fmt::format("no {}", specOf(*wanted).tag) : "nothing",
                                             inQuotes(name),
                                             present == name ? advice(name, {known.begin(), known.end()})
                                                             : "; it has been renamed to " + inQuotes(present)));
    if (types.size() > 1)
        throw std::runtime_error(fmt::format("{} is the name of more than one kind of thing; add --kind {}",
                                             inQuotes(name), fmt::join(tags, " or --kind ")));
    return types.front();
}

/// What the studio would let an author do with a warning, and a command that promises the same results must not.
void refuseOtherResults(const CastFile& file, const Renaming& renaming) {
    const std::string_view tag = specOf(renaming.type).tag;
    const std::string holder = file.character->formerNames.present(tag, renaming.to);
    if (!file.isValid())
        refuseRename(file, "it has errors, so mend those first: " + firstErrorOf(file));
    refuseClash(file, renaming);
    refuseKnownPerson(file, renaming);
    if (holder != renaming.to && holder != renaming.from)
        refuseRename(file,
                     fmt::format("saved games know the {} {} as {}; choose another name, or take that out of its was",
                                 tag, inQuotes(holder), inQuotes(renaming.to)));
    const XmlNode& root = rootElement(*file.own);
    if (dialectOf(root).format == 1 && countOfFormat2(root, ElementType::Character) > 0)
        refuseRename(
            file,
            R"(a former name needs format="2", in which parts that are ignored now would count; see to its warnings first)");
}

} // namespace

std::size_t declarerOf(const Cast& cast, std::size_t place, ElementType type, std::string_view name) {
    for (std::size_t steps = 0; steps < limits::generations; ++steps) {
        const std::optional<std::size_t> base = cast.baseOf(place);
        if (!base || !hasPart(*cast.files[*base]->character, type, name))
            break;
        place = *base;
    }
    return place;
}

RenamePlan planRename(const Cast& cast, const std::vector<std::size_t>& declarers, const Renaming& renaming,
                      const std::vector<std::size_t>& insisted) {
    return RenamePlanner(cast, renaming).plan(declarers, insisted);
}

RenamePlan planRenameOf(const Cast& cast, const std::vector<std::size_t>& given, std::optional<ElementType> type,
                        const std::string& from, const std::string& to, const std::vector<std::size_t>& insisted) {
    const std::vector<std::size_t> characters = charactersAmong(cast, given);
    const Renaming renaming{typeCalled(cast, characters, type, from), from, to};
    if (const std::string problem = fieldProblem(*specOf(renaming.type).field("name"), to); !problem.empty())
        throw std::runtime_error("the new " + problem);
    if (to == from)
        throw std::runtime_error("the new name is the same as the old one");
    for (const std::string& name : {from, to})
        if (renaming.type == ElementType::Expression && findNamed(builtInExpressions(), name))
            throw std::runtime_error(inQuotes(name) + " is a built-in expression, whose name is fixed");

    std::vector<std::size_t> declarers;
    for (const std::size_t place : characters) {
        if (!hasPart(*cast.files[place]->character, renaming.type, from))
            continue;
        const std::size_t declarer = declarerOf(cast, place, renaming.type, from);
        if (declarer >= cast.askedFor)
            refuseRename(*cast.files[declarer],
                         fmt::format("the {} {} comes from this file, in another folder; give it too",
                                     specOf(renaming.type).tag, inQuotes(from)));
        refuseOtherResults(*cast.files[declarer], renaming);
        declarers.push_back(declarer);
    }
    return planRename(cast, declarers, renaming, insisted);
}

std::string shortPath(const fs::path& path) {
    std::error_code ignored;
    const fs::path relative = path.lexically_relative(fs::current_path(ignored));
    return utf8Of(relative.empty() || *relative.begin() == ".." ? path : relative);
}

} // namespace durative
