#include "core/document/edit/version_edits.h"

#include "core/document/edit/references.h"
#include "core/document/xml/versions.h"

namespace durative {
namespace {

void addNamesBelow(Located parent, NamesById& names) {
    forEachKnownChild(*parent.node, parent.type, [&names](const XmlNode& child, ElementType type) {
        if (const std::string* name = specOf(type).field("was") ? child.attribute("name") : nullptr)
            names.emplace(child.origin.node, *name);
        if (type != ElementType::Script && type != ElementType::Dimension) // nothing in these has a name of its own
            addNamesBelow({&child, type}, names);
    });
}

} // namespace

NamesById namesIn(const XmlNode& root) {
    NamesById names;
    addNamesBelow({&root}, names);
    return names;
}

std::vector<Renaming> renamingsSince(const NamesById& before, const XmlNode& root) {
    std::vector<Renaming> renamings;
    for (const auto& [id, name] : namesIn(root))
        if (const auto last = before.find(id); last != before.end() && last->second != name)
            if (const std::vector<Located> path = pathTo(root, id); // with two of one name, the other keeps it
                !path.empty() && std::ranges::count(declaredNames(root, path.back().type), last->second) == 0)
                renamings.push_back({path.back().type, last->second, name});
    return renamings;
}

void changeKeepingVersions(TreeEdit& edit, const NamesById& saved, const std::function<void(TreeEdit&)>& change) {
    const bool isOfFormat1 = dialectOf(edit.root()).format == 1;
    const NamesById before = namesIn(edit.root());
    change(edit);

    for (const auto& [id, name] : namesIn(edit.root())) {
        const auto former = saved.find(id);
        const auto last = before.find(id);
        // A list with commas between cannot hold a name that has one.
        if (former != saved.end() && last != before.end() && last->second != name)
            keepFormerName(edit, id, former->second.find(',') == std::string::npos ? former->second : "");
    }
    if (!isOfFormat1 || edit.changes().empty())
        return;
    const bool isTuned = onlyTunes(edit.tree(), edit.changes());
    const auto countNewer = [&] {
        if (!isTuned)
            return countOfFormat2(edit.root(), ElementType::Character);
        std::size_t count = 0;
        for (const XmlNode& child : edit.root().children)
            if (const auto type = typeInside(ElementType::Character, child); type && type != ElementType::Script)
                count += countOfFormat2(child, *type);
        return count;
    };
    const std::size_t newer = countNewer();
    std::size_t newerBefore = 0;
    if (newer > 0)
        edit.lookBack([&] { newerBefore = countNewer(); });
    if (newer > newerBefore)
        edit.set(edit.root(), "format", "2");
}

} // namespace durative
