#include "core/face/speech/fitting.h"

#include "core/face/pose/phonemes.h"

namespace durative {

Warp warpOnto(const Line& line, const Synthesis& synthesis) {
    Warp warp;
    for (auto start = synthesis.words.begin(); start != synthesis.words.end(); ++start) {
        const bool isLast = start + 1 == synthesis.words.end();
        const std::size_t nextWord = isLast ? line.words.size() : (start + 1)->word;
        const Micros next = isLast ? std::max(start->at, synthesis.phonemes.back().stop) : (start + 1)->at;
        const Micros stop = line.words[nextWord - 1].stop;
        warp.push_back({start->at, line.words[start->word].start});
        if (isLast) {
            warp.push_back({next, stop});
        } else if (stop < line.words[nextWord].start) { // the pause takes what follows the word's last phoneme
            const auto later = std::ranges::lower_bound(synthesis.phonemes, next, {}, &Synthesis::Phoneme::start);
            const Micros ended = later == synthesis.phonemes.begin() ? next : (later - 1)->stop;
            warp.push_back({std::clamp(ended, start->at, next), stop});
        }
    }
    return warp;
}

Lips fittedLips(const Line& line, const Synthesis& synthesis) {
    const Warp warp = warpOnto(line, synthesis);
    Lips lips;
    for (const Synthesis::Phoneme& phoneme : synthesis.phonemes)
        appendVisemes(lips, visemesOfPhoneme(phoneme.ipa), targetTime(warp, phoneme.start),
                      targetTime(warp, phoneme.stop));
    return lips;
}

} // namespace durative
