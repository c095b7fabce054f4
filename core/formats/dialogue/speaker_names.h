#pragma once

#include "core/formats/dialogue/dialogue.h"

#include <map>
#include <set>
#include <span>

namespace durative {

/// The same for all spellings of one name: "OLD MAN", "Old man" and "old_man".
std::string speakerKey(std::string_view name);

/// Without a colon, or a direction such as "(whispering)", after it.
std::string bareSpeaker(std::string_view name);

/// "Old Man" for "OLD MAN". One that has small letters stays as it is, and so does a word with a digit.
std::string withoutShouting(std::string_view name);

/// Tells "Mara: go" from "Listen: go", by how the rest of the file is written.
class SpeakerPrefixes {
public:
    /// All of the file's lines.
    explicit SpeakerPrefixes(std::span<DialogueStep* const> lines);

    /// Where its words begin with a name, as "MARA:" or "[Mara]", makes that its speaker.
    void takeFrom(DialogueStep& line) const;

private:
    std::map<std::string, std::size_t> _counts;
    /// Those that are somewhere in capitals or brackets.
    std::set<std::string> _sure;
    /// Whether so many lines begin with another name that this is how the file names its speakers.
    bool _isUsual = false;
};

} // namespace durative
