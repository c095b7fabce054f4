#pragma once

#include "core/document/xml/element_reader.h"

#include <filesystem>

// The events and lines of a script.

namespace durative {

/// Adds a `<say>` to the script's lines, and the impulses inside it to its events. `language` is the script's.
void readLine(const ElementReader& in, const std::string& language, Script& script);

/// An event of any kind, wherever it is. One inside a line is left at time 0.
Event readEvent(const ElementReader& in);

/// A script that holds this `<say>` or `<reply>` alone.
Script scriptOfLine(const XmlNode& say, Diagnostics& diagnostics);

/// The value of `aligned`: a digest of a line's words and of its file's size, which changes when either does.
std::string recordingMark(const Line& line, const std::filesystem::path& file);

} // namespace durative
