#pragma once

#include "core/document/xml/xml.h"

namespace durative {

/// `parseXml` for a file that is neither a character nor a script: its errors ask for a main element with this tag.
/// Whether the file has that one is left to `checkRoot`.
std::optional<XmlNode> parseXmlOf(std::string_view tag, std::string bytes, Diagnostics& diagnostics);

} // namespace durative
