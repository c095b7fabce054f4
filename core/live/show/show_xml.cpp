#include "core/live/show/show_xml.h"

#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/document/xml/element_reader.h"
#include "core/model/field_makers.h"

namespace durative {
namespace {

constexpr std::array<std::string_view, 3> backdropWords{"stage", "green", "transparent"};

std::vector<Field> textFields(std::initializer_list<std::string_view> names, std::vector<Field> others = {}) {
    for (const std::string_view name : names)
        others.push_back(fields::plain(name, FieldType::Text, {}));
    return others;
}

Field flagField(std::string_view name) {
    return fields::plain(name, FieldType::Flag, {});
}

Connections readConnections(const XmlNode& element, Diagnostics& diagnostics) {
    std::vector<Field> known =
        textFields({"subject"}, {fields::choice("vmc-names", {faceNamesWords.begin(), faceNamesWords.end()}, {})});
    for (const char* word : channelWords)
        known = textFields({word}, std::move(known));
    const ElementReader in(element, std::move(known), diagnostics);
    Connections connections{.vmcNames = in.choice("vmc-names", FaceNames::Vrm0),
                            .subject = in.has("subject") ? in.text("subject") : usualLiveLinkSubject};
    for (std::size_t i = 0; i < channelWords.size(); ++i) {
        try {
            if (in.has(channelWords[i]))
                connections.endpoints[i] = parseEndpoint(in.text(channelWords[i]));
        } catch (const LinkError& error) {
            in.error(error.what());
        }
    }
    return connections;
}

KioskSetUp readKiosk(const XmlNode& element, Diagnostics& diagnostics) {
    const KioskSetUp usual;
    const ElementReader in(
        element,
        textFields({"attract", "invitation"}, {fields::within(1, limits::magnitude, fields::seconds("idle", {}, {})),
                                               flagField("text-box"), flagField("keyboard")}),
        diagnostics);
    return {in.has("attract") ? std::optional(in.text("attract")) : std::nullopt,
            in.time("idle").value_or(usual.patience), in.flag("text-box").value_or(usual.hasTextBox),
            in.flag("keyboard").value_or(usual.hasKeyboard), in.text("invitation")};
}

std::vector<ImpulseButton> readButtons(const XmlNode& element, Diagnostics& diagnostics) {
    ElementReader(element, std::vector<Field>(), diagnostics).allowChildren({"button"});
    std::vector<ImpulseButton> buttons;
    for (const XmlNode& child : element.children) {
        if (!child.isElement("button"))
            continue;
        const ElementReader in(
            child, textFields({"caption", "key"}, {fields::required(textFields({"impulse"}).front())}), diagnostics);
        buttons.push_back({in.text("impulse"), in.text("caption"), in.text("key")});
    }
    return buttons;
}

ShowCue readCue(const XmlNode& element, Diagnostics& diagnostics) {
    const auto& words = ShowCue::kindWords;
    const ElementReader in(element, textFields({words[0], words[1], words[2], words[3]}), diagnostics);
    const auto isGiven = [&in](std::string_view word) { return in.has(word); };
    if (std::ranges::count_if(words, isGiven) != 1) {
        in.error("a <cue> needs exactly one of script, say, preset and impulse");
        return {};
    }
    const std::size_t kind = std::ranges::find_if(words, isGiven) - words.begin();
    return {static_cast<ShowCue::Kind>(kind), in.text(words.at(kind))};
}

/// Without the attributes that are empty.
XmlNode showElement(std::string tag, std::vector<XmlAttribute> attributes) {
    std::erase_if(attributes, [](const XmlAttribute& one) { return one.value.empty(); });
    return {.text = std::move(tag), .attributes = std::move(attributes)};
}

const char* truthWord(bool holds) {
    return holds ? "true" : "false";
}

} // namespace

std::optional<Show> readShow(std::string bytes, const std::filesystem::path& path, Diagnostics& diagnostics) {
    const std::optional<XmlNode> document = parseXmlOf("show", std::move(bytes), diagnostics);
    if (!document)
        return std::nullopt;
    const XmlNode& root = rootElement(*document);
    const std::string* format = root.attribute("format");
    if (!root.isElement("show") || (format && *format != "1")) {
        diagnostics.error(root.origin, root.isElement("show") ? "this show is of a newer format; update Durative"
                                                              : "this is not a show, which begins with <show>");
        return std::nullopt;
    }
    const ElementReader in(
        root, textFields({"format", "preset", "care", "memory"}, {fields::required(textFields({"character"}).front())}),
        diagnostics);
    in.allowChildren({"connections", "audience", "kiosk", "buttons", "cue"});
    const auto fileIn = [&](std::string_view name) {
        const std::filesystem::path given = pathFromUtf8(in.text(name));
        return given.empty() ? given : (std::filesystem::absolute(path).parent_path() / given).lexically_normal();
    };
    Show show{.character = fileIn("character"), .preset = in.text("preset"), .memory = fileIn("memory")};
    if (!trimmed(in.text("care")).empty())
        show.care = in.text("care");
    for (const XmlNode& child : root.children) {
        if (child.isElement("connections")) {
            show.connections = readConnections(child, diagnostics);
        } else if (child.isElement("audience")) {
            const ElementReader audience(child,
                                         {flagField("window"), flagField("typed-words"),
                                          fields::choice("backdrop", {backdropWords.begin(), backdropWords.end()}, {})},
                                         diagnostics);
            show.hasAudienceWindow = audience.flag("window").value_or(false);
            show.backdrop = audience.choice("backdrop", Backdrop::Stage);
            show.showsTypedWords = audience.flag("typed-words").value_or(false);
        } else if (child.isElement("kiosk")) {
            show.kiosk = readKiosk(child, diagnostics);
        } else if (child.isElement("buttons")) {
            show.buttons = readButtons(child, diagnostics);
        } else if (child.isElement("cue")) {
            show.cues.push_back(readCue(child, diagnostics));
        }
    }
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(show));
}

std::string showText(const Show& show, const std::filesystem::path& path) {
    const auto relative = [&path](const std::filesystem::path& file) {
        return file.empty()
                   ? ""
                   : utf8Of(file.lexically_proximate(std::filesystem::absolute(path).parent_path().lexically_normal()));
    };
    XmlNode root = showElement("show", {{"format", "1"},
                                        {"character", relative(show.character)},
                                        {"preset", show.preset},
                                        {"memory", relative(show.memory)},
                                        {"care", show.care == Manners().care ? "" : show.care}});
    const Connections& connections = show.connections;
    XmlNode& connected = root.children.emplace_back(showElement(
        "connections", {{"vmc-names", std::string(faceNamesWords.at(static_cast<std::size_t>(connections.vmcNames)))},
                        {"subject", connections.subject}}));
    for (std::size_t i = 0; i < channelWords.size(); ++i)
        if (const std::optional<Endpoint>& endpoint = connections.endpoints[i])
            connected.setAttribute(channelWords[i], endpoint->text());
    root.children.push_back(
        showElement("audience", {{"window", truthWord(show.hasAudienceWindow)},
                                 {"backdrop", std::string(backdropWords.at(static_cast<std::size_t>(show.backdrop)))},
                                 {"typed-words", truthWord(show.showsTypedWords)}}));
    if (const std::optional<KioskSetUp>& kiosk = show.kiosk) {
        XmlNode& own = root.children.emplace_back(showElement("kiosk", {{"idle", formatTime(kiosk->patience)},
                                                                        {"text-box", truthWord(kiosk->hasTextBox)},
                                                                        {"keyboard", truthWord(kiosk->hasKeyboard)},
                                                                        {"invitation", kiosk->invitation}}));
        if (kiosk->attract)
            own.setAttribute("attract", *kiosk->attract);
    }
    if (show.buttons) {
        XmlNode& list = root.children.emplace_back(showElement("buttons", {}));
        for (const ImpulseButton& one : *show.buttons)
            list.children.push_back(
                showElement("button", {{"impulse", one.impulse}, {"caption", one.caption}, {"key", one.key}}));
    }
    for (const ShowCue& cue : show.cues)
        root.children.push_back(
            {.text = "cue",
             .attributes = {{std::string(ShowCue::kindWords.at(static_cast<std::size_t>(cue.kind))), cue.subject}}});
    return writeXml({.type = XmlNode::Type::Document, .children = {std::move(root)}});
}

} // namespace durative
