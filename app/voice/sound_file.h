#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace durative::voice {

/// Mono, from -1 to 1.
struct Recording {
    std::vector<float> samples;
    int rate = 0;
};

Recording recordingOf(const short* samples, std::size_t count, int rate);

/// Whatever libsndfile reads. Throws `std::runtime_error`, naming the cause.
Recording readSoundFile(const std::string& path);

std::vector<std::int16_t> resampled(const Recording& recording, int rate);

} // namespace durative::voice
