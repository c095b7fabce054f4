#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "tests/support/samples.h"

namespace durative::test {

/// A document without a window.
struct Workbench {
    explicit Workbench(const std::string& xml, const QString& location = {}) {
        Diagnostics diagnostics;
        tree = parseXml(xml, diagnostics).value();
        inherit(tree, location.toStdString(), diagnostics);
        lastId = highestId(tree);
    }

    TreeEdit edit() { return {tree, lastId}; }
    [[nodiscard]] std::string text() const { return writeXml(ownPart(tree)); }

    /// Valid or not.
    [[nodiscard]] Character character() const {
        Diagnostics ignored;
        return readCharacter(tree, ignored);
    }

    [[nodiscard]] NodeId dimension(const char* name) const {
        return findNamed(character().dimensions, name)->origin.node;
    }

    XmlNode tree;
    NodeId lastId = 0;
};

} // namespace durative::test
