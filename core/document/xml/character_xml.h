#pragma once

#include "core/document/xml/family.h"
#include "core/document/xml/xml.h"
#include "core/model/character.h"

#include <filesystem>
#include <optional>

namespace durative {

/// Reads and validates all that it can of a document whose base, if any, has been merged in.
/// The result may be run only where `diagnostics` gains no error. Its recordings are relative to `folder`.
Character readCharacter(const XmlNode& document, Diagnostics& diagnostics, const std::filesystem::path& folder = {});

/// The scripts of a document, and what is wrong with them.
struct ReadScripts {
    ScriptList scripts;
    Diagnostics diagnostics;
};

/// The same, but it takes the scripts from `kept`, or leaves them there where that is empty. They stay good while the
/// document is only tuned: see `onlyTunes`.
Character readCharacter(const XmlNode& document, Diagnostics& diagnostics, const std::filesystem::path& folder,
                        std::optional<ReadScripts>& kept);

/// The same for a document that is one `<script>`, to be played by `character`. `first` are events that were taken out
/// of it, from before all that are left.
Script readScript(const XmlNode& document, const Character& character, Diagnostics& diagnostics,
                  const std::filesystem::path& folder = {}, std::vector<Event> first = {});

/// Reads a script's events into `first` while its file is parsed, so that they are never in a tree. The arguments must
/// outlive it.
ChildTaker eventTaker(const Character& character, std::vector<Event>& first, Diagnostics& diagnostics);

class ElementReader;
Bound readBound(const ElementReader& in);

/// False, with an error, unless the document is a `tag` in a format that this version reads.
bool checkRoot(const XmlNode& document, std::string_view tag, Diagnostics& diagnostics);

struct LoadedDocument {
    /// With its base merged in.
    XmlNode tree;
    Character character;
    std::vector<std::string> bases;
};

/// `location` is the file's path, from which its base is found. The result is whole only where there is no error.
LoadedDocument parseDocument(std::string bytes, Diagnostics& diagnostics, const std::filesystem::path& location,
                             const FileReader& readBase = readFile);

/// Its character if that is valid, or else nothing and errors.
std::optional<Character> parseCharacter(std::string bytes, Diagnostics& diagnostics,
                                        const std::filesystem::path& location = {});

/// For a script.
XmlNode toXml(const Event& event);
XmlNode toXml(const Expectation& expectation);
/// For a `<pose>` or a `<signal>`, so without its resting weight.
XmlNode toXml(const ExpressionUnit& unit);
XmlNode toXml(const HeldPose& pose);
XmlNode toXml(const SignalRow& row);
/// What it does to the state: its events, those of its lines as plain ones, and its expectations.
XmlNode toXml(const Script& script);

} // namespace durative
