#pragma once

#include "app/cli/option_values.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/sim/level_names.h"

#include <exception>
#include <optional>
#include <string>

// What subcommands read. Warnings go to standard error; anything worse throws.

namespace durative {

/// The errors are on standard error already.
struct Reported : std::exception {
    explicit Reported(std::string printed) : report(std::move(printed)) {}

    std::string report;
};

void reportOrThrow(const Diagnostics& diagnostics, const std::string& path);
/// The warnings that it has printed since the last call, each with its file.
std::vector<Diagnostic> takeWarnings();

Character loadCharacter(const std::string& path);

LoadedDocument loadDocument(const std::string& path);
/// Adds the warnings that take a run to find, and that loading leaves out. `script` is the value of `--script`.
void warnOfIdle(const Character& character, const std::string& path, const std::optional<std::string>& script);

/// For the value of `--dimension`: a dimension or a group, and of a directed one its target, as in "trust[Bren]".
LevelId chooseLevel(const LevelNames& names, const std::string& characterPath, const std::string& name);

/// Takes the script of that name out of the character, else reads the file of that name: a script, EmotionML or CSV.
/// Without a name it takes the first, or an empty script where there is none.
Script takeScript(Character& character, const std::string& characterPath, const std::optional<std::string>& name);

/// For `format` and `tune`, whose output may be the very file that they were given, but none of its bases.
Purpose purposeOf(const std::string& output, const std::string& input);

struct LoadedScript {
    /// A document of one `<script>`, whatever the format of the file that it came from.
    XmlNode tree;
    Script script;
};

/// The script that `takeScript` would give, with its tree. The document stays whole.
LoadedScript loadScript(const LoadedDocument& document, const std::string& characterPath,
                        const std::optional<std::string>& name);

/// For a script from a file that gives it no name.
std::string scriptNameFor(const std::string& path);

/// Null without a name.
const Preset* choosePreset(const Character& character, const std::string& characterPath,
                           const std::optional<std::string>& name);

} // namespace durative
