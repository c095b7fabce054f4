#include "app/voice/sound_file.h"

#include "core/base/paths.h"
#include "core/model/line_times.h"

#include <fmt/format.h>
#include <samplerate.h>
#include <sndfile.hh>

#include <cmath>

namespace durative::voice {

Recording recordingOf(const short* samples, std::size_t count, int rate) {
    Recording recording{std::vector<float>(count), rate};
    src_short_to_float_array(samples, recording.samples.data(), static_cast<int>(count));
    return recording;
}

Recording readSoundFile(const std::string& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(pathFromUtf8(path), ignored))
        throw std::runtime_error(path + ": this recording is missing");
    SndfileHandle file(path);
    if (file.error() != 0)
        throw std::runtime_error(fmt::format("{}: cannot read it as WAV, FLAC or Ogg: {}", path, file.strError()));
    constexpr int fastest = 384'000;
    if (file.samplerate() < 1000 || file.samplerate() > fastest)
        throw std::runtime_error(fmt::format("{}: its rate of {} Hz is not that of a voice", path, file.samplerate()));
    const double longest = toSeconds(longestRecording);
    if (static_cast<double>(file.frames()) > longest * file.samplerate())
        throw std::runtime_error(
            fmt::format("{}: it is longer than the limit of {} s; cut it into lines", path, longest));

    Recording recording{.rate = file.samplerate()};
    const int channels = file.channels();
    constexpr sf_count_t framesAtOnce = 1024;
    std::vector<float> block(framesAtOnce * channels);
    while (const sf_count_t frames = file.readf(block.data(), framesAtOnce))
        for (sf_count_t i = 0; i < frames * channels; ++i) {
            if (i % channels == 0)
                recording.samples.push_back(0);
            recording.samples.back() += std::isfinite(block[i]) ? block[i] / static_cast<float>(channels) : 0;
        }
    if (recording.samples.empty())
        throw std::runtime_error(path + ": it holds no sound");
    return recording;
}

std::vector<std::int16_t> resampled(const Recording& recording, int rate) {
    std::vector<float> samples = recording.samples;
    if (rate != recording.rate && !samples.empty()) {
        const double ratio = static_cast<double>(rate) / recording.rate;
        samples.resize(static_cast<std::size_t>(ratio * static_cast<double>(samples.size())) + 1);
        SRC_DATA data{.data_in = recording.samples.data(),
                      .data_out = samples.data(),
                      .input_frames = std::ssize(recording.samples),
                      .output_frames = std::ssize(samples),
                      .src_ratio = ratio};
        if (const int error = src_simple(&data, SRC_SINC_FASTEST, 1))
            throw std::runtime_error(src_strerror(error));
        samples.resize(data.output_frames_gen);
    }
    std::vector<std::int16_t> whole(samples.size());
    src_float_to_short_array(samples.data(), whole.data(), static_cast<int>(samples.size()));
    return whole;
}

} // namespace durative::voice
