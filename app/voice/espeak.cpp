#include "app/voice/engines.h"
#include "app/voice/report.h"

#include <espeak-ng/speak_lib.h>

#include <cmath>
#include <cstring>

namespace durative::voice {
namespace {

int collect(short* samples, int count, espeak_EVENT* event) {
    constexpr int closure = 40; // it times a p from its burst, when the lips have been shut for this long
    auto& all = *static_cast<std::vector<short>*>(event->user_data);
    if (samples)
        all.insert(all.end(), samples, samples + count);
    for (; event->type != espeakEVENT_LIST_TERMINATED; ++event) {
        if (event->type == espeakEVENT_WORD && event->length > 0) {
            reportWord(event->audio_position, event->text_position - 1);
        } else if (event->type == espeakEVENT_PHONEME) {
            const std::string_view ipa(event->id.string, strnlen(event->id.string, sizeof event->id.string));
            reportPhoneme(event->audio_position - (ipa.starts_with('p') ? closure : 0), ipa);
        }
    }
    return 0;
}

/// Its plain Mandarin voice reads its own pinyin as English, and it knows no tags of scripts or regions for Chinese.
std::string espeakLanguage(const std::string& tag) {
    const bool isChinese = tag == "zh" || tag == "cmn" || tag.starts_with("zh-") || tag.starts_with("cmn-");
    if (!isChinese)
        return tag;
    return tag.ends_with("-hk") || tag.ends_with("-mo") || tag.ends_with("-yue") ? "yue" : "cmn-latn-pinyin";
}

bool chooseVoice(const std::string& language, const std::string& variant) {
    espeak_VOICE wanted{.languages = language.c_str()};
    if (espeak_SetVoiceByProperties(&wanted) != EE_OK)
        return false;
    const std::string found = espeak_GetCurrentVoice()->identifier;
    return variant.empty() || espeak_SetVoiceByName((found + '+' + variant).c_str()) == EE_OK;
}

} // namespace

Recording speakWithEspeak(const Request& request) {
    constexpr double wordsAMinute = 155; // the pace that word times are fitted to
    const int rate =
        espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, 0, nullptr,
                          espeakINITIALIZE_PHONEME_EVENTS | espeakINITIALIZE_PHONEME_IPA | espeakINITIALIZE_DONT_EXIT);
    if (rate <= 0)
        throw std::runtime_error("espeak-ng cannot start; install espeak-ng-data");
    if (!chooseVoice(espeakLanguage(request.language), request.look == "woman" ? "f3" : ""))
        throw std::runtime_error("espeak-ng has no voice for the language '" + request.language + "'");
    espeak_SetParameter(espeakRATE, static_cast<int>(std::lround(wordsAMinute * request.pace)), 0);
    espeak_SetParameter(espeakPITCH, request.pitch + (request.look == "woman" || request.look == "man" ? 0 : 14), 0);
    espeak_SetParameter(espeakRANGE, request.range, 0);
    espeak_SetSynthCallback(collect);

    std::vector<short> samples;
    const std::string& text = request.text;
    if (espeak_Synth(text.c_str(), text.size() + 1, 0, POS_CHARACTER, 0, espeakCHARS_UTF8, nullptr, &samples) != EE_OK)
        throw std::runtime_error("espeak-ng could not speak the line");
    return recordingOf(samples.data(), samples.size(), rate);
}

} // namespace durative::voice
