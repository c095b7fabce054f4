#include "core/document/scene/scene_fields.h"

#include "core/model/field_makers.h"
#include "core/model/scene.h"

namespace durative {

std::optional<ElementType> borrowedType(std::string_view tag) {
    if (tag == "bound")
        return ElementType::Bound;
    return tag == "choice" || tag == "mark" ? std::nullopt : specOf(ElementType::Script).childType(tag);
}

std::vector<Field> sceneOnlyFields(std::string_view tag) {
    using namespace fields;
    using E = ElementType;
    const auto actor = [](Text name, Text help) { return plain(name, FieldType::Name, help); };
    const Field description = plain("description", FieldType::Text, "What it is for, in your own words.");
    const Field at = seconds("at", {}, "When it begins. Without one, it follows what comes before it.");
    const Field speaker = required(actor("speaker", "The actor who says it."));
    const Field to = actor("to", "The one actor who hears it. Without one, all the others do.");
    if (tag == "scene")
        return {internal(*specOf(E::Character).field("format")), plain("name", FieldType::Text, "What it is called."),
                seconds("duration", {}, "How long it runs. Without one, until all has been said."),
                *specOf(E::Script).field("lang"), description};
    if (tag == "actor") {
        Field look = *specOf(E::Face).field("look");
        look.mayBeAbsent = true;
        return {declaredName("What the scene and the other actors call it."),
                plain("character", FieldType::Text, "Its file, relative to this one. Without one, a stand-in plays."),
                optionalReference("preset", E::Preset, "The preset that it starts from."), look, description};
    }
    if (tag == "contagion")
        return {actor("from", "The actor whose feeling spreads. Without one, any that can have it."),
                reference("activation", E::Dimension, "It spreads each time that this fires."),
                reference("state", E::State, "It spreads each time that this state begins."),
                actor("to", "The actor whom it reaches. Without one, all the others."),
                required(reference("impulse", E::Impulse, "What it is for them.")),
                fraction("intensity", 1, "Of that impulse. An activation's strength multiplies it."),
                seconds("delay", toSeconds(beatPause), "How long it takes to reach them."),
                plain("held", FieldType::Flag, "Holds the impulse for as long as the state lasts."),
                description};
    if (tag == "say")
        return {speaker, to,
                optionalReference("impulse", E::Impulse,
                                  "What it does to those who hear it. Without one, they read its words."),
                fraction("intensity", 1, "Of that impulse."), at};
    if (tag == "reply")
        return {speaker, to, at};
    if (tag == "wait")
        return {required(seconds("for", {}, "How long nothing happens."))};
    if (tag == "choice" || tag == "option")
        return {*specOf(tag == "choice" ? E::Choice : E::Option).field("name")};
    const Field whose = actor("actor", "Whose it is. Without one, every actor's whom it suits.");
    return tag == "bound" ? std::vector{whose} : borrowedType(tag) ? std::vector{whose, at} : std::vector<Field>();
}

std::vector<Field> sceneFields(std::string_view tag) {
    std::vector<Field> all = sceneOnlyFields(tag);
    if (const std::optional<ElementType> type = borrowedType(tag))
        for (const Field& field : specOf(*type).fields)
            if (!findNamed(all, field.name) && field.name != "removed")
                all.push_back(field);
    return all;
}

bool namesActor(const Field& field) {
    return field.name == "actor" || field.name == "speaker" || field.name == "from" || field.name == "to";
}

std::vector<std::string_view> beatTags() {
    std::vector<std::string_view> tags{"reply", "wait", "choice"};
    for (const ElementType type : specOf(ElementType::Script).children)
        if (borrowedType(specOf(type).tag))
            tags.push_back(specOf(type).tag);
    return tags;
}

} // namespace durative
