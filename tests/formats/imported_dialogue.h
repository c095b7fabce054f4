#pragma once

#include "core/formats/dialogue/dialogue_import.h"
#include "tests/support/samples.h"

namespace durative::test {

/// A file's dialogue, and what became of it.
struct DialogueSample {
    DialogueSample(const QString& name, const std::string& bytes, DialogueOptions options = {}) {
        options.location = folder.filePath("new.scene.xml").toStdString();
        imported = importDialogue(bytes, folder.write(name, bytes).toStdString(), options);
    }

    [[nodiscard]] QString report() const { return QString::fromStdString(imported.value().diagnostics.report("f")); }
    [[nodiscard]] const XmlNode& root() const { return rootElement(imported.value().tree.value()); }

    /// As "Mara: Hello. | {Stay > Bo: Yes. / Go > }", with the values of these attributes after each speaker.
    [[nodiscard]] QString outline(const QStringList& attributes = {}) const {
        return imported.value().tree ? outlineOf(root(), attributes) : report();
    }

    static QString outlineOf(const XmlNode& parent, const QStringList& attributes) {
        QStringList steps;
        for (const XmlNode& child : parent.children) {
            QStringList parts;
            if (child.isElement("choice")) {
                for (const XmlNode& option : child.children)
                    parts << QString::fromStdString(*option.attribute("name")) + " > " + outlineOf(option, attributes);
                steps << '{' + parts.join(" / ") + '}';
            } else if (child.isElement("say")) {
                for (const QString& name : QStringList{"speaker"} + attributes)
                    if (const std::string* value = child.attribute(name.toStdString()))
                        parts << QString::fromStdString(*value);
                steps << parts.join(' ') + ": " +
                             QString::fromStdString(child.children.empty() ? "" : child.children.front().text);
            }
        }
        return steps.join(" | ");
    }

    Scratch folder;
    std::optional<ImportedDialogue> imported;
};

inline std::string campSample(const QString& name) {
    return contentsOf(sourcePath("tests/fixtures/faults/dialogue/" + name));
}

} // namespace durative::test
