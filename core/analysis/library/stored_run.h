#pragma once

#include "core/document/xml/xml.h"
#include "core/engine/run.h"

namespace durative {

/// A run as text that needs no other file, with all that its author wrote.
struct StoredRun {
    std::string characterXml;
    std::string scriptXml;
    /// Empty for none.
    std::string preset;
    Micros duration = 0;

    bool operator==(const StoredRun&) const = default;
};

/// From a character's document, with any base merged in, and a `<script>` element of it or of a file of its own.
/// Null stands for a script in which nothing happens. The memories that the run starts with go into the script, as
/// elements of a namespace of their own.
StoredRun storedRun(const XmlNode& document, const XmlNode* script, std::string preset, Micros duration,
                    const Memories& memories = {});

/// Throws `std::runtime_error`, with the errors, where the source cannot be run.
RunSpec specOf(const StoredRun& source);

} // namespace durative
