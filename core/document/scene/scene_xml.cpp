#include "core/document/scene/scene_xml.h"

#include "core/base/embedded.h"
#include "core/base/paths.h"
#include "core/document/scene/scene_fields.h"
#include "core/document/xml/element_reader.h"
#include "core/model/events.h"
#include "core/model/validate.h"

#include <fmt/format.h>

namespace durative {

EmbeddedFiles embeddedStandIn();

namespace {

namespace fs = std::filesystem;

/// The part of an element that a script or a character would hold.
XmlNode borrowedPart(XmlNode element) {
    const std::vector<Field> own = sceneOnlyFields(element.text);
    std::erase_if(element.attributes, [&own](const XmlAttribute& one) { return findNamed(own, one.name) != nullptr; });
    if (element.text != "bound")
        element.setAttribute("at", "0");
    return element;
}

class SceneReader {
public:
    SceneReader(const fs::path& location, Diagnostics& diagnostics, const CharacterSource& characters)
        : _location(location), _diagnostics(diagnostics), _characters(characters) {}

    Scene read(const XmlNode& root) {
        for (const XmlNode* actor : root.childrenTagged("actor"))
            readActor(*actor);
        const ElementReader in = readerOf(root);
        std::vector<std::string_view> tags = beatTags();
        tags.insert(tags.end(), {"actor", "contagion", "bound"});
        in.allowChildren(tags);
        const std::string file = utf8Of(_location.filename());
        _scene.name = in.has("name") ? in.text("name") : file.substr(0, file.find('.'));
        _scene.description = in.text("description");
        _scene.statedDuration = in.time("duration");
        _scene.origin = root.origin;
        _language = in.text("lang");
        if (_scene.actors.empty())
            in.error(R"(a scene needs an actor; add <actor name="..." character="..."/>)");
        for (const XmlNode& child : root.children) {
            if (child.isElement("contagion"))
                readContagion(child);
            else if (child.isElement("bound"))
                readBound(child);
        }
        readBeats(root, 0);
        validate(_scene.choices, _diagnostics);
        return std::move(_scene);
    }

private:
    /// It checks only what the scene adds to a borrowed element.
    [[nodiscard]] ElementReader readerOf(const XmlNode& element) {
        const Dialect dialect{.day = _cast.empty() ? usualDay : _cast.front()->day};
        if (!borrowedType(element.text))
            return {element, sceneOnlyFields(element.text), _diagnostics, dialect};
        // A slip for one of the scene's own attributes is named here, and the rest when the borrowed part is read.
        const std::vector<Field> all = sceneFields(element.text);
        std::vector<Field> own = sceneOnlyFields(element.text);
        _ownPart = {.origin = element.origin, .text = element.text};
        for (const XmlAttribute& attribute : element.attributes)
            if (findNamed(own, attribute.name) ||
                (!findNamed(all, attribute.name) && findNamed(own, nearest(attribute.name, namesOf(all)))))
                _ownPart.attributes.push_back(attribute);
        return {_ownPart, std::move(own), _diagnostics, dialect};
    }

    [[nodiscard]] std::optional<std::size_t> actorIn(const ElementReader& in, std::string_view field) const {
        return in.resolve(field, namesOf(_scene.actors), "actor");
    }

    /// The one that the field names, or without it all but `except`.
    [[nodiscard]] std::vector<std::size_t> actorsIn(const ElementReader& in, std::string_view field,
                                                    std::optional<std::size_t> except = {}) const {
        std::vector<std::size_t> actors;
        const std::optional<std::size_t> named = actorIn(in, field);
        for (std::size_t i = 0; i < _cast.size(); ++i)
            if (i != except && (in.has(field) ? i == named : true))
                actors.push_back(i);
        return actors;
    }

    void readActor(const XmlNode& element) {
        const ElementReader in = readerOf(element);
        in.allowChildren({});
        Actor actor{.name = in.text("name"), .own = standIn(), .origin = element.origin};
        if (findNamed(_scene.actors, actor.name))
            return in.error(fmt::format("another actor is called {}; rename one", inQuotes(actor.name)));
        if (_cast.size() == limits::actors)
            return in.error(fmt::format("a scene has at most {} actors; split it", limits::actors));
        std::shared_ptr<const Character> own = actor.own;
        if (!in.text("character").empty()) {
            actor.file = (_location.parent_path() / pathFromUtf8(in.text("character"))).lexically_normal();
            own = characterIn(actor.file, in);
        }
        _isRead.push_back(own != nullptr);
        actor.own = own ? own : actor.own;
        actor.preset = actor.own->formerNames.present("preset", in.text("preset"));
        if (own && !actor.preset.empty() && !findNamed(own->presets, actor.preset))
            in.error(fmt::format("{} has no preset {}{}", inQuotes(actor.name), inQuotes(actor.preset),
                                 advice(actor.preset, namesOf(own->presets))));
        auto playing = std::make_shared<Character>(*actor.own);
        playing->name = actor.name;
        playing->scripts = {};
        playing->replies.clear();
        if (actor.isStandIn()) { // so that neighbours can be told apart
            constexpr std::array looks{Look::Woman, Look::Man, Look::Youth};
            constexpr std::array skins{0.3, 0.65, 0.1, 0.9};
            playing->appearance.likeness.look = looks.at(_cast.size() % looks.size());
            playing->appearance.likeness.skin = skins.at(_cast.size() % skins.size());
        }
        if (in.hasValid("look")) {
            Appearance& appearance = playing->appearance;
            appearance = {.likeness = {in.choice("look", Look::Youth), appearance.likeness.skin},
                          .showsBody = appearance.showsBody,
                          .posture = appearance.posture,
                          .gestures = appearance.gestures};
        }
        actor.character = _cast.emplace_back(std::move(playing));
        _scene.actors.push_back(std::move(actor));
    }

    std::shared_ptr<const Character> characterIn(const fs::path& file, const ElementReader& in) {
        if (const auto same = std::ranges::find(_scene.actors, file, &Actor::file); same != _scene.actors.end())
            return _isRead[same - _scene.actors.begin()] ? same->own : nullptr;
        try {
            Diagnostics ofCharacter;
            if (auto character = _characters(file, ofCharacter))
                return character;
            _diagnostics.adoptErrors(ofCharacter, utf8Of(file));
            in.error(fmt::format("the character of {} has errors; mend those first", inQuotes(in.text("name"))));
        } catch (const FileError& error) {
            in.error(fmt::format("{}; the path is relative to this file", error.what()));
        }
        return nullptr;
    }

    /// Calls `attempt(actor, diagnostics)` for each. One whom it does not suit is left out, and that is an error only
    /// where it suits nobody.
    template <class Attempt>
    void forWhomItSuits(const std::vector<std::size_t>& actors, Attempt attempt) {
        std::optional<std::pair<std::size_t, Diagnostics>> reported;
        for (const std::size_t actor : actors) {
            Diagnostics found;
            attempt(actor, found);
            if (!_isRead[actor] && found.hasErrors()) // its file's error is the cause
                found = {};
            if (!reported || (reported->second.hasErrors() && !found.hasErrors()))
                reported = {actor, std::move(found)};
        }
        if (!reported)
            return;
        for (const Diagnostic& one : reported->second.inLineOrder()) {
            if (one.severity == Severity::Error)
                _diagnostics.error(
                    one.origin, fmt::format("for {}: {}", inQuotes(_scene.actors[reported->first].name), one.message));
            else
                _diagnostics.warning(one.origin, one.message);
        }
    }

    [[nodiscard]] Script scriptOf(const XmlNode& element, std::size_t actor, Diagnostics& diagnostics) const {
        XmlNode script{.text = "script", .children = {borrowedPart(element)}};
        script.setUnlessEmpty("lang", _language);
        return readScript({.type = XmlNode::Type::Document, .children = {std::move(script)}}, *_cast[actor],
                          diagnostics, _location.parent_path());
    }

    void readBound(const XmlNode& element) {
        const ElementReader in = readerOf(element);
        const XmlNode part = borrowedPart(element);
        forWhomItSuits(actorsIn(in, "actor"), [&](std::size_t actor, Diagnostics& found) {
            Character& character = *_cast[actor];
            Bound bound = durative::readBound(ElementReader(part, ElementType::Bound, found, {.day = character.day}));
            bound.dimension =
                character.formerNames.present("group", character.formerNames.present("dimension", bound.dimension));
            character.bounds.push_back(std::move(bound));
            validate(character, found);
            if (found.hasErrors())
                character.bounds.pop_back();
        });
    }

    void readContagion(const XmlNode& element) {
        const ElementReader in = readerOf(element);
        in.allowChildren({});
        if (in.has("activation") == in.has("state"))
            return in.error(
                R"(<contagion> needs exactly one of activation="..." and state="...", to say what spreads)");
        if (in.flag("held").value_or(false) && !in.has("state"))
            return in.error("only a state can hold an impulse; remove held");
        if (in.has("from") && in.text("from") == in.text("to"))
            return in.error("a contagion goes from one actor to another; change from or to");
        const std::vector<std::size_t> receivers = actorsIn(in, "to");
        std::vector<Contagion> sources;
        forWhomItSuits(actorsIn(in, "from"), [&](std::size_t from, Diagnostics& found) {
            const Character& character = *_cast[from];
            const Contagion source{.from = from,
                                   .activation = character.formerNames.present("dimension", in.text("activation")),
                                   .state = character.formerNames.present("state", in.text("state")),
                                   .intensity = in.number("intensity"),
                                   .delay = toMicros(in.number("delay")),
                                   .held = in.flag("held").value_or(false),
                                   .origin = in.origin()};
            if (const std::string objection = objectionTo(source, character); !objection.empty())
                found.error(in.origin(), objection);
            else
                sources.push_back(source);
        });
        forWhomItSuits(in.hasValid("impulse") ? receivers : std::vector<std::size_t>(), [&](std::size_t to,
                                                                                            Diagnostics& found) {
            const std::string impulse = _cast[to]->formerNames.present("impulse", in.text("impulse"));
            if (const std::string objection = durative::objectionTo({.name = impulse}, *_cast[to]); !objection.empty())
                return found.error(in.origin(), objection);
            for (Contagion contagion : sources) {
                contagion.to = to;
                contagion.impulse = impulse;
                if (contagion.from != to && isKnownRightly(contagion.from, to, in))
                    _scene.contagions.push_back(std::move(contagion));
            }
        });
    }

    static std::string objectionTo(const Contagion& contagion, const Character& source) {
        if (!contagion.state.empty())
            return findNamed(source.states, contagion.state)
                       ? ""
                       : fmt::format("unknown state {}{}", inQuotes(contagion.state),
                                     advice(contagion.state, namesOf(source.states)));
        const Dimension* dimension = findNamed(source.dimensions, contagion.activation);
        if (!dimension)
            return fmt::format("unknown dimension {}{}", inQuotes(contagion.activation),
                               advice(contagion.activation, namesOf(source.dimensions)));
        return dimension->threshold ? "" : inQuotes(dimension->name) + " has no threshold, so it never fires";
    }

    /// False, with an error the first time, where the actor's name is nearly that of someone whom the other declares.
    bool isKnownRightly(std::size_t actor, std::size_t by, const ElementReader& in) {
        const std::string slip = objectionToTarget(_scene.actors[actor].name, *_cast[by]);
        if (!slip.empty() && _slips.emplace(actor, by).second)
            in.error(fmt::format("for {}: {}", inQuotes(_scene.actors[by].name), slip));
        return slip.empty();
    }

    void readBeats(const XmlNode& parent, NodeId option) {
        const std::vector<std::string_view> tags = beatTags();
        for (const XmlNode& child : parent.children) {
            if (child.type != XmlNode::Type::Element || std::ranges::count(tags, child.text) == 0)
                continue;
            if (++_beatCount == limits::beats + 1)
                _diagnostics.error(
                    child.origin,
                    fmt::format("a scene has at most {} lines, events and choices; split it", limits::beats));
            if (_beatCount > limits::beats)
                return;
            if (child.isElement("choice"))
                readChoice(child, option);
            else
                readBeat(child, option);
        }
    }

    void readChoice(const XmlNode& element, NodeId within) {
        const ElementReader in = readerOf(element);
        in.allowChildren({"option"});
        const std::size_t place = _scene.choices.size();
        _scene.choices.push_back({in.text("name"), within, {}, element.origin});
        for (const XmlNode* child : element.childrenTagged("option")) {
            const ElementReader option = readerOf(*child);
            option.allowChildren(beatTags());
            _scene.choices[place].options.push_back({option.text("name"), child->origin});
            readBeats(*child, child->origin.node);
        }
    }

    void readBeat(const XmlNode& element, NodeId option) {
        const ElementReader in = readerOf(element);
        Beat beat{.option = option, .at = in.time("at"), .origin = element.origin};
        if (element.isElement("wait")) {
            in.allowChildren({});
            beat.sort = Beat::Sort::Wait;
            beat.length = in.time("for").value_or(0);
        } else if (element.holdsWords()) {
            const std::optional<std::size_t> speaker = actorIn(in, "speaker");
            if (!speaker)
                return;
            beat.speaker = *speaker;
            beat.addressee = actorIn(in, "to");
            if (beat.addressee == speaker)
                return in.error("a speaker cannot be the one who hears the line; change or remove to");
            if (!(element.isElement("say") ? readLine(element, in, beat) : readReply(in, beat)))
                return;
        } else {
            forWhomItSuits(actorsIn(in, "actor"), [&](std::size_t actor, Diagnostics& found) {
                if (Script script = scriptOf(element, actor, found); !found.hasErrors())
                    beat.shares.push_back({actor, std::move(script)});
            });
        }
        _scene.beats.push_back(std::move(beat));
    }

    [[nodiscard]] std::vector<std::size_t> hearersOf(const Beat& beat, const ElementReader& in) {
        std::vector<std::size_t> hearers;
        for (std::size_t i = 0; i < _cast.size(); ++i)
            if (i != beat.speaker && beat.addressee.value_or(i) == i && isKnownRightly(beat.speaker, i, in))
                hearers.push_back(i);
        return hearers;
    }

    bool readReply(const ElementReader& in, Beat& beat) {
        in.allowChildren({});
        beat.sort = Beat::Sort::Reply;
        if (const Actor& speaker = _scene.actors[beat.speaker]; speaker.own->replies.empty() && _isRead[beat.speaker])
            in.warning(fmt::format("{} has no replies, so says nothing here", inQuotes(speaker.name)));
        return !hearersOf(beat, in).empty() || _cast.size() == 1;
    }

    bool readLine(const XmlNode& element, const ElementReader& in, Beat& beat) {
        beat.sort = Beat::Sort::Say;
        forWhomItSuits({beat.speaker}, [&](std::size_t actor, Diagnostics& found) {
            beat.shares.push_back({actor, scriptOf(element, actor, found)});
        });
        if (beat.shares.front().script.lines.empty())
            return false;
        if (in.has("intensity") && !in.has("impulse"))
            in.warning("the line has an intensity but no impulse, so its words decide how strong it is");
        const std::string text = beat.line().text;
        const std::string& speaker = _scene.actors[beat.speaker].name;
        const std::vector<std::size_t> hearers = hearersOf(beat, in);
        std::vector<std::size_t> lacking;
        for (const std::size_t hearer : hearers) {
            const Character& character = *_cast[hearer];
            const std::string impulse = character.formerNames.present("impulse", in.text("impulse"));
            Event event{.kind = EventKind::Hear, .name = text, .target = speaker, .origin = element.origin};
            if (findNamed(character.impulses, impulse))
                event = {.name = impulse,
                         .value = in.number("intensity"),
                         .label = text,
                         .target = speaker,
                         .origin = element.origin};
            else if (!impulse.empty() && _isRead[hearer])
                lacking.push_back(hearer);
            if (!event.name.empty())
                beat.shares.push_back({hearer, {.events = {std::move(event)}}});
        }
        const bool isSlip = lacking.size() == hearers.size() && std::ranges::none_of(lacking, [this](std::size_t i) {
                                return _scene.actors[i].isStandIn();
                            });
        for (const std::size_t hearer : lacking) {
            const std::string words =
                fmt::format("{} has no impulse {}", inQuotes(_scene.actors[hearer].name), inQuotes(in.text("impulse")));
            if (isSlip)
                in.error(words + advice(in.text("impulse"), namesOf(_cast[hearer]->impulses)));
            else if (_lacked.emplace(hearer, in.text("impulse")).second)
                in.warning(words + ", so reads the words of such lines instead");
        }
        return true;
    }

    const fs::path& _location;
    Diagnostics& _diagnostics;
    const CharacterSource& _characters;
    Scene _scene;
    /// By actor: its `character`, and whether that could be read.
    std::vector<std::shared_ptr<Character>> _cast;
    std::vector<bool> _isRead;
    std::string _language;
    std::size_t _beatCount = 0;
    /// What the latest reader of a borrowed element reads.
    XmlNode _ownPart;
    /// What has been reported once.
    std::set<std::pair<std::size_t, std::size_t>> _slips;
    std::set<std::pair<std::size_t, std::string>> _lacked;
};

} // namespace

CharacterSource charactersFrom(FileReader read) {
    return [read = std::move(read)](const fs::path& file, Diagnostics& diagnostics) {
        LoadedDocument loaded = parseDocument(read(file), diagnostics, file, read);
        return diagnostics.hasErrors() ? nullptr : std::make_shared<const Character>(std::move(loaded.character));
    };
}

const std::shared_ptr<const Character>& standIn() {
    static const auto character = [] {
        Diagnostics none;
        return std::make_shared<const Character>(
            parseDocument(std::string(embeddedStandIn().front().bytes), none, {}).character);
    }();
    return character;
}

Scene readScene(const XmlNode& document, const fs::path& location, Diagnostics& diagnostics,
                const CharacterSource& characters) {
    return checkRoot(document, "scene", diagnostics)
               ? SceneReader(location, diagnostics, characters).read(rootElement(document))
               : Scene();
}

void keepCastInReach(XmlNode& document, const fs::path& from, const fs::path& to) {
    for (XmlNode& child : rootElement(document).children)
        if (const std::string* file = child.isElement("actor") ? child.attribute("character") : nullptr;
            file && !file->empty())
            child.setAttribute("character", utf8Of(inReach(pathFromUtf8(*file), from, to)));
    changeMediaPaths(document, [&](fs::path& file) { file = inReach(file, from, to); });
}

} // namespace durative
