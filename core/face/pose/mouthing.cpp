#include "core/face/pose/mouthing.h"

#include "core/face/pose/phonemes.h"

namespace durative {

VisemeWeights mouthAt(std::span<const Turn> turns, const LipsSource& source, Micros time) {
    VisemeWeights mouth{};
    for (auto turn = std::ranges::lower_bound(turns, time - lipsReach, {}, &Turn::until);
         turn != turns.end() && turn->line->at < time + lipsReach; ++turn) {
        const Line& line = *turn->line;
        if (turn->until == line.at)
            continue;
        const VisemeWeights own = !line.lips.empty() ? visemesAt(line.lips, time - line.at)
                                  : source           ? visemesAt(*source(line), time - line.at)
                                                     : visemesAt(spelledLips(line), time - line.at);
        const double cutOff =
            turn->until < line.end() ? eased(toSeconds(time - turn->until) / toSeconds(lipsReach) + 0.5) : 0;
        for (std::size_t i = 0; i < mouth.size(); ++i)
            mouth[i] += (1 - cutOff) * own[i];
    }
    limitToOne(mouth);
    return mouth;
}

} // namespace durative
