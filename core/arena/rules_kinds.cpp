#include "core/arena/rules_kinds.h"

#include "core/arena/built_in_files.h"
#include "core/base/paths.h"

#include <fmt/format.h>

namespace durative {

std::filesystem::path DesignReading::pathOf(const XmlNode& element) const {
    const std::string* file = element.attribute("file");
    if (!file)
        return {};
    const std::filesystem::path given = pathFromUtf8(*file);
    return isBuiltIn(given) ? given : design.file.parent_path() / given;
}

void DesignReading::refuseInConditions(std::string_view tag) const {
    for (const XmlNode* condition : root.childrenTagged("condition"))
        for (const XmlNode* child : condition->childrenTagged(tag))
            diagnostics.error(child->origin,
                              fmt::format("<{}> cannot be inside <condition>; move it into <arena>", tag));
}

const std::vector<RulesKind>& rulesKinds() {
    static const std::vector<RulesKind> kinds{latchingRules(), petRules(), forageRules(), tagRules()};
    return kinds;
}

} // namespace durative
