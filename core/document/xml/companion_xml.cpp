#include "core/document/xml/companion_xml.h"

#include "core/document/xml/line_xml.h"

namespace durative {

Person readPerson(const ElementReader& in) {
    Person person{.name = in.text("name"), .origin = in.origin(), .description = in.text("description")};
    in.forEachChild([&](const ElementReader& rest) {
        person.rests.push_back({rest.text("dimension"), rest.number("level"), rest.origin()});
    });
    return person;
}

NamedState readState(const ElementReader& in) {
    NamedState state{.name = in.text("name"),
                     .priority = in.integer("priority").value_or(0),
                     .origin = in.origin(),
                     .color = in.text("color"),
                     .description = in.text("description")};
    in.forEachChild([&](const ElementReader& when) {
        const bool isBelow = when.has("below");
        if (isBelow == when.has("above"))
            when.error(R"(<when> needs exactly one of above="..." and below="..."; for a band, give the state two)");
        state.whens.push_back({when.text("dimension"), when.number(isBelow ? "below" : "above"), isBelow,
                               when.number("margin"), when.origin()});
    });
    return state;
}

Trait readTrait(const ElementReader& in) {
    Trait trait{
        .name = in.text("name"), .low = in.text("low"), .high = in.text("high"), .description = in.text("description")};
    in.forEachChild([&](const ElementReader& link) {
        trait.links.push_back(
            {link.type() == ElementType::Scales, link.text("parameter"), link.number("by"), link.origin()});
    });
    return trait;
}

Reply readReply(const ElementReader& in) {
    Script script;
    readLine(in, {}, script);
    for (const Event& impulse : script.events)
        in.error("a <reply> cannot hold the impulse " + inQuotes(impulse.name) + "; remove it");
    script.lines.front().isReply = true;
    return {in.text("to"), in.text("words"), in.text("state"), std::move(script.lines.front()), in.origin()};
}

} // namespace durative
