// durative-voice LANGUAGE VARIANT WORDS_A_MINUTE PITCH RANGE speaks the plain text on its standard input.
// It is a program of its own because espeak-ng is under the GPL and has global state.
// core/face/speech/synthesis.cpp reads its output: these lines, and then the samples as 16-bit integers.
//   word MILLISECONDS PLACE      PLACE counts code points from 0
//   phoneme MILLISECONDS IPA     IPA is empty for a pause
//   samples RATE
// Or one line: error REASON

#include "core/base/platform.h"

#include <espeak-ng/speak_lib.h>

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

namespace {

int collect(short* samples, int count, espeak_EVENT* event) {
    auto& all = *static_cast<std::vector<short>*>(event->user_data);
    if (samples)
        all.insert(all.end(), samples, samples + count);
    for (; event->type != espeakEVENT_LIST_TERMINATED; ++event) {
        if (event->type == espeakEVENT_WORD && event->length > 0)
            std::cout << "word " << event->audio_position << ' ' << event->text_position - 1 << '\n';
        else if (event->type == espeakEVENT_PHONEME)
            std::cout << "phoneme " << event->audio_position << ' '
                      << std::string(event->id.string, strnlen(event->id.string, sizeof event->id.string)) << '\n';
    }
    return 0;
}

int fail(const std::string& reason) {
    std::cout << "error " << reason << '\n';
    return 2;
}

bool chooseVoice(const std::string& language, const std::string& variant) {
    espeak_VOICE wanted{.languages = language.c_str()};
    if (espeak_SetVoiceByProperties(&wanted) != EE_OK)
        return false;
    const std::string found = espeak_GetCurrentVoice()->identifier;
    return variant.empty() || espeak_SetVoiceByName((found + '+' + variant).c_str()) == EE_OK;
}

} // namespace

int main(int count, char** arguments) {
    durative::useBinaryStreams();
    if (count != 6)
        return fail("durative-voice is run by Durative, with LANGUAGE VARIANT WORDS_A_MINUTE PITCH RANGE");
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const int rate =
        espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, 0, nullptr,
                          espeakINITIALIZE_PHONEME_EVENTS | espeakINITIALIZE_PHONEME_IPA | espeakINITIALIZE_DONT_EXIT);
    if (rate <= 0)
        return fail("espeak-ng cannot start; install espeak-ng-data");
    if (!chooseVoice(arguments[1], arguments[2]))
        return fail(std::string("espeak-ng has no voice for the language '") + arguments[1] + "'");
    espeak_SetParameter(espeakRATE, std::atoi(arguments[3]), 0);
    espeak_SetParameter(espeakPITCH, std::atoi(arguments[4]), 0);
    espeak_SetParameter(espeakRANGE, std::atoi(arguments[5]), 0);
    espeak_SetSynthCallback(collect);

    std::vector<short> samples;
    if (espeak_Synth(text.c_str(), text.size() + 1, 0, POS_CHARACTER, 0, espeakCHARS_UTF8, nullptr, &samples) != EE_OK)
        return fail("espeak-ng could not speak the line");
    std::cout << "samples " << rate << '\n';
    std::cout.write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
    return std::cout.flush() ? 0 : 2;
}
