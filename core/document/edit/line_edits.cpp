#include "core/document/edit/line_edits.h"

#include "core/base/numbers.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/line_markup.h"
#include "core/document/xml/line_xml.h"
#include "core/model/validate.h"

namespace durative {
namespace {

/// How far each impulse of a line moves when it is rewritten. The nth of a name is taken to be the same impulse.
EventShifts shiftsBetween(const Script& script, const XmlNode& rewritten) {
    Diagnostics ignored;
    std::vector<Event> after = scriptOfLine(rewritten, ignored).events;
    EventShifts shifts;
    for (const Event& before : script.events) {
        if (before.line != rewritten.origin.node)
            continue;
        if (const auto same = std::ranges::find(after, before.name, &Event::name); same != after.end()) {
            shifts.emplace(before.origin.node, same->at - before.at);
            after.erase(same);
        }
    }
    return shifts;
}

} // namespace

std::string objectionToLine(const Character& character, std::string_view markup) {
    if (trimmed(markup).empty())
        return "a line needs words, or a signal such as <agreement/>";
    Diagnostics diagnostics;
    if (std::optional<XmlNode> say = parseLineMarkup(markup, diagnostics)) {
        say->setAttribute("at", "0");
        validate(scriptOfLine(*say, diagnostics), character, diagnostics);
    }
    const std::vector<Diagnostic> problems = diagnostics.inLineOrder();
    return problems.empty() ? "" : problems.front().message;
}

void setLineMarkup(TreeEdit& edit, const Script& script, NodeId line, std::string_view markup) {
    Diagnostics ignored;
    const XmlNode* say = findByNode(script.lines, line) ? findNode(edit.root(), line) : nullptr;
    std::optional<XmlNode> typed = parseLineMarkup(markup, ignored);
    if (!say || !typed || lineMarkup(*typed) == lineMarkup(*say))
        return;
    edit.replaceChildren(*say, std::move(typed->children));
    moveExpectationsAlong(edit, script, shiftsBetween(script, *say));
}

} // namespace durative
