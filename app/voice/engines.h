#pragma once

#include "app/voice/sound_file.h"

#include <optional>

// Each reports the words and phonemes as it goes, and throws `std::runtime_error` where it cannot start.

namespace durative::voice {

struct Request {
    std::string text;
    std::string language;
    /// The name of a look.
    std::string look;
    /// A factor on the usual one.
    double pace = 1;
    /// On espeak-ng's scales, from 0 to 99.
    int pitch = 50;
    int range = 50;
};

Recording speakWithEspeak(const Request& request);

/// With one ASCII sign for each code point, as flite needs it. Nothing where some have none, as £ and Greek do not.
std::optional<std::string> plainEnglish(const std::string& text);
Recording speakWithFlite(const std::string& plain, const Request& request);

/// As flite would pronounce it.
struct Pronounced {
    /// Of the token in the text.
    std::size_t place = 0;
    /// In ARPAbet, in lower case.
    std::vector<std::string> phones;
};

/// A number or an abbreviation may give several words of one place.
std::vector<Pronounced> pronounce(const std::string& plain);
std::string_view ipaOfPhone(const std::string& phone);

/// Reports nothing where the words cannot be found in the recording.
void reportAlignment(const std::string& plain, const Recording& recording);

} // namespace durative::voice
