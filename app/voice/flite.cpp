#include "app/voice/engines.h"
#include "app/voice/report.h"
#include "core/model/words.h"

#include <flite/flite.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <utility>

// flite's voices have no header.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" cst_voice* register_cmu_us_awb(const char* folder);
extern "C" cst_voice* register_cmu_us_slt(const char* folder);
// NOLINTEND(readability-identifier-naming)

namespace durative::voice {
namespace {

struct FliteVoice {
    cst_voice* (*load)(const char*);
    /// In hertz, as it is heard.
    double pitch;
    /// How many times too fast it is played, which makes the speaker sound smaller.
    double smallness;
};

FliteVoice fliteVoiceOf(const std::string& look) {
    if (look == "man")
        return {register_cmu_us_awb, 108, 0.97};
    if (look == "woman")
        return {register_cmu_us_slt, 185, 1};
    return look == "cat" ? FliteVoice{register_cmu_us_slt, 225, 1.12} : FliteVoice{register_cmu_us_awb, 150, 1.08};
}

using Utterance = std::unique_ptr<cst_utterance, decltype(&delete_utterance)>;

Utterance owned(cst_utterance* utterance) {
    if (!utterance)
        throw std::runtime_error("flite could not speak the line");
    return {utterance, delete_utterance};
}

/// Calls `visit(word, place)` for each word that is said, with the place of its token in the text.
template <class Visit>
void forEachWord(cst_utterance& utterance, const std::string& plain, Visit visit) {
    std::size_t end = 0;
    for (const cst_item* token = relation_head(utt_relation(&utterance, "Token")); token; token = item_next(token)) {
        const std::string_view name = item_feat_string(token, "name");
        const std::size_t place = std::min(plain.find(name, end), plain.size());
        end = place + name.size();
        for (const cst_item* word = item_daughter(token); word; word = item_next(word))
            if (const cst_item* parts = item_as(word, "SylStructure"); parts && item_daughter(parts))
                visit(parts, place);
    }
}

} // namespace

std::optional<std::string> plainEnglish(const std::string& text) {
    constexpr std::u32string_view ornate = U"‘’“”«»–—…\u00A0";
    constexpr std::string_view simple = "''\"\"\"\",,. ";
    std::string plain;
    for (const Letter& letter : lettersOf(text)) {
        std::array<utf8proc_int32_t, 4> parts{' '}; // an accent on its own leaves none
        int boundary = 0;
        const auto count =
            utf8proc_decompose_char(static_cast<utf8proc_int32_t>(letter.code), parts.data(), parts.size(),
                                    static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK), &boundary);
        const std::size_t place = ornate.find(letter.code);
        if (count < 0 || (place == std::u32string_view::npos && parts[0] > '~'))
            return std::nullopt;
        plain += place == std::u32string_view::npos ? static_cast<char>(parts[0]) : simple[place];
    }
    return plain;
}

std::string_view ipaOfPhone(const std::string& phone) {
    static const std::map<std::string, std::string_view> unlike{
        {"aa", "ɑ"},  {"ae", "æ"}, {"ah", "ʌ"}, {"ao", "ɔ"}, {"aw", "aʊ"}, {"ax", "ə"},  {"axr", "ɚ"},
        {"ay", "aɪ"}, {"ch", "ʃ"}, {"dh", "ð"}, {"eh", "ɛ"}, {"er", "ɝ"},  {"ey", "eɪ"}, {"hh", "h"},
        {"ih", "ɪ"},  {"iy", "i"}, {"jh", "ʒ"}, {"ng", "ŋ"}, {"ow", "oʊ"}, {"oy", "ɔɪ"}, {"pau", ""},
        {"sh", "ʃ"},  {"th", "θ"}, {"uh", "ʊ"}, {"uw", "u"}, {"y", "j"},   {"zh", "ʒ"}};
    const auto found = unlike.find(phone);
    return found == unlike.end() ? std::string_view(phone) : found->second;
}

Recording speakWithFlite(const std::string& plain, const Request& request) {
    constexpr double stepsAnOctave = 70;
    const FliteVoice chosen = fliteVoiceOf(request.look);
    cst_voice* voice = chosen.load(nullptr);
    const double pitch = chosen.pitch / chosen.smallness * std::exp2((request.pitch - 50) / stepsAnOctave);
    feat_set_float(voice->features, "int_f0_target_mean", static_cast<float>(pitch));
    feat_set_float(voice->features, "int_f0_target_stddev",
                   static_cast<float>(pitch * (0.03 + 0.0018 * request.range)));
    feat_set_float(voice->features, "duration_stretch", static_cast<float>(1.05 * chosen.smallness / request.pace));
    const Utterance utterance = owned(flite_synth_text(plain.c_str(), voice));

    const auto heard = [&chosen](float seconds) {
        return static_cast<int>(std::lround(1000 * seconds / chosen.smallness));
    };
    forEachWord(*utterance, plain, [&](const cst_item* word, std::size_t place) {
        reportWord(heard(flite_ffeature_float(word, "daughter1.daughter1.R:Segment.p.end")), place);
    });
    float start = 0;
    for (const cst_item* segment = relation_head(utt_relation(utterance.get(), "Segment")); segment;
         segment = item_next(segment))
        reportPhoneme(heard(std::exchange(start, item_feat_float(segment, "end"))),
                      ipaOfPhone(item_feat_string(segment, "name")));
    const cst_wave* wave = utt_wave(utterance.get());
    return recordingOf(wave->samples, wave->num_samples,
                       static_cast<int>(std::lround(wave->sample_rate * chosen.smallness)));
}

std::vector<Pronounced> pronounce(const std::string& plain) {
    std::vector<Pronounced> words;
    const Utterance utterance = owned(flite_synth_text(plain.c_str(), register_cmu_us_slt(nullptr)));
    forEachWord(*utterance, plain, [&words](const cst_item* word, std::size_t place) {
        words.push_back({place});
        for (const cst_item* syllable = item_daughter(word); syllable; syllable = item_next(syllable))
            for (const cst_item* segment = item_daughter(syllable); segment; segment = item_next(segment))
                words.back().phones.emplace_back(item_feat_string(segment, "name"));
    });
    return words;
}

} // namespace durative::voice
