// Durative's programs run this one to make sound and to listen to it. It is a program of its own because its libraries
// are large, have global state, and in espeak-ng's case are under the GPL.
//   durative-voice speak LANGUAGE LOOK PACE PITCH RANGE   speaks the plain text on its standard input
//   durative-voice read FILE                              decodes a recording
//   durative-voice align FILE                             finds that English text in it too, if it can
// report.h has what it writes, which core/face/speech/synthesis.cpp reads.

#include "app/voice/engines.h"
#include "app/voice/report.h"
#include "app/voice/sound_file.h"
#include "core/base/platform.h"

#include <iterator>

namespace durative::voice {
namespace {

void speak(const Request& request) {
    const std::optional<std::string> plain = plainEnglish(request.text);
    const bool isAmerican = request.language == "en" || request.language == "en-us";
    reportSamples(isAmerican && plain ? speakWithFlite(*plain, request) : speakWithEspeak(request));
}

void serve(const std::vector<std::string>& words) {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    if (words.size() == 6 && words[0] == "speak")
        return speak({text, words[1], words[2], std::stod(words[3]), std::stoi(words[4]), std::stoi(words[5])});
    const Recording recording = readSoundFile(words[1]);
    if (const std::optional<std::string> plain = plainEnglish(text); plain && words[0] == "align")
        reportAlignment(*plain, recording);
    reportSamples(recording);
}

} // namespace
} // namespace durative::voice

int main(int count, char** arguments) {
    durative::useBinaryStreams();
    try {
        if (count != 3 && count != 7)
            throw std::runtime_error("durative-voice is run by Durative's other programs");
        durative::voice::serve({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::cout << "error " << error.what() << '\n';
        return 2;
    }
    return std::cout.flush() ? 0 : 2;
}
