#pragma once

#include "core/document/xml/xml.h"
#include "core/formats/exchange/script_mapping.h"
#include "core/formats/tables/table.h"

#include <filesystem>
#include <functional>

namespace durative {

enum class ScriptFormat { Own, EmotionMl, Csv };

struct ImportOptions {
    /// Who will play it. Without one, emotions get the built-in names and nothing is checked against a character.
    const Character* character = nullptr;
    /// For a script whose file gives it no name.
    std::string name = "script";
    /// What its recordings are relative to.
    std::filesystem::path folder;
    /// Without it the result has only the script, and takes a third of the memory. That needs a character.
    bool keepsTree = true;
    /// For EmotionML.
    NameMap names;
    /// For CSV. Without it, a table must have the columns `time` and `impulse`.
    std::function<ScriptMapping(const Table&)> chooseMapping;
};

struct ImportedScript {
    ScriptFormat format = ScriptFormat::Own;
    /// A document of one `<script>`. Its origins are lines of the file that was read.
    XmlNode tree;
    /// Read from the tree. Empty without a character.
    Script script;
    /// What became of a table's rows.
    std::string summary;
};

/// A `<script>`, EmotionML or CSV, told apart by content. Nothing after an error.
std::optional<ImportedScript> importScript(std::string bytes, const ImportOptions& options, Diagnostics& diagnostics,
                                           const Progress& progress = {});

} // namespace durative
