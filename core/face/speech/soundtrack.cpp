#include "core/face/speech/soundtrack.h"

#include "core/base/little_endian.h"
#include "core/model/turns.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// Gains move over this many seconds, so that nothing clicks.
constexpr double gainRamp = 0.015;
/// The share of a full emphasis's loudness that other words have.
constexpr double unstressed = 0.75;

/// `seconds` is from the start of the line. A recording is left as it was acted.
double gainAt(const Turn& turn, const Tone& tone, double seconds) {
    const double fading = eased((toSeconds(turn.until - turn.line->at) - seconds) / gainRamp);
    if (!turn.line->recording.empty())
        return fading;
    double stress = 0;
    for (const SignalSpan& span : turn.line->spans)
        if (span.function == SignalFunction::Emphasis)
            stress = std::max(stress, span.intensity * eased((seconds - toSeconds(span.start)) / gainRamp) *
                                          eased((toSeconds(span.stop) - seconds) / gainRamp));
    return tone.loudness * std::lerp(unstressed, 1, stress) * fading;
}

} // namespace

Sound soundtrack(Voice& voice, const Character& character, const Script& script, const Trace& trace, Micros from,
                 Micros to, const Progress& progress) {
    if (to - from > longestSoundtrack)
        throw std::runtime_error(fmt::format("{} s of sound passes the limit of {} s; give a shorter duration",
                                             toSeconds(to - from), toSeconds(longestSoundtrack)));
    const std::int64_t first = samplesIn(from);
    Sound mixed(std::max<std::int64_t>(0, samplesIn(to) - first));
    for (const Turn& turn : turnsOf(script)) {
        const Line& line = *turn.line;
        if (turn.until <= from || line.at >= to)
            continue;
        if (progress)
            progress(toSeconds(std::max(line.at, from) - from) / toSeconds(std::max<Micros>(1, to - from)));
        const Tone tone = toneOf(character, trace.playerAt(line.at).state);
        const std::shared_ptr<const Sound> sound = voice.soundOf(line, tone);
        const std::int64_t start = samplesIn(line.at) - first;
        const std::int64_t stop =
            std::min({start + std::ssize(*sound), samplesIn(turn.until) - first, std::ssize(mixed)});
        for (std::int64_t i = std::max<std::int64_t>(0, start); i < stop; ++i)
            mixed[i] = static_cast<std::int16_t>((*sound)[i - start] *
                                                 gainAt(turn, tone, static_cast<double>(i - start) / sampleRate));
    }
    return mixed;
}

std::string wavBytes(std::span<const std::int16_t> samples) {
    constexpr std::size_t restOfHeader = 36;
    std::string bytes = "RIFF";
    bytes.reserve(samples.size_bytes() + restOfHeader + 8);
    appendLittleEndian(bytes, restOfHeader + samples.size_bytes(), 4);
    bytes += "WAVEfmt ";
    // The size of this part; PCM; channels; samples and bytes a second; bytes and bits a sample.
    for (const auto& [value, width] :
         {std::pair{16, 4}, {1, 2}, {1, 2}, {sampleRate, 4}, {2 * sampleRate, 4}, {2, 2}, {16, 2}})
        appendLittleEndian(bytes, value, width);
    bytes += "data";
    appendLittleEndian(bytes, samples.size_bytes(), 4);
    for (const std::int16_t sample : samples)
        appendLittleEndian(bytes, static_cast<std::uint16_t>(sample), 2);
    return bytes;
}

} // namespace durative
