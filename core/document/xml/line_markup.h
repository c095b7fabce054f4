#pragma once

#include "core/document/xml/xml.h"

// A line's content as people type it: `Thank you <emphasis>so</emphasis> much`. It is XML, except that an & or a <
// which starts no entity or tag is plain text.

namespace durative {

/// The content of a `<say>` on one line. `parseLineMarkup` gives the same words and tags back.
std::string lineMarkup(const XmlNode& say);

/// A `<say>` without attributes, or nothing and an error. What the tags hold is not checked.
std::optional<XmlNode> parseLineMarkup(std::string_view markup, Diagnostics& diagnostics);

} // namespace durative
