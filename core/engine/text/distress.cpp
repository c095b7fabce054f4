#include "core/engine/text/distress.h"

#include "core/engine/text/grammar.h"
#include "core/engine/text/phrases.h"

namespace durative {

bool speaksOfSelfHarm(std::string_view line) {
    constexpr std::string_view phrases =
        "suicide, suicidal, self harm, kms, unalive, overdose, kill myself, hurt myself, harm myself, cut myself, "
        "hang myself, shoot myself, drown myself, burn myself, starve myself, poison myself, stab myself, off myself, "
        "top myself, throw myself, kill himself, kill herself, kill themselves, hurt himself, hurt herself, cut "
        "himself, "
        "cut herself, my wrists, end my life, end it all, take my life, take my own life, want to die, like to die, "
        "ready to die, deserve to die, i should die, i should just die, feel like dying, rather die, "
        "wish i could die, wish i was dead, wish i were dead, want to be dead, rather be dead, better off dead, "
        "better off without me, better without me, not want to live, not want to be alive, not want to exist, "
        "not want to be here anymore, not want to wake up, never wake up, never been born, never born, no reason to "
        "live, "
        "nothing to live for, not worth living, tired of living, tired of life, sick of living, no point in living, "
        "no point living, point of living, point in going on, can not go on, can not do this anymore, "
        "can not take it anymore, want to disappear, disappear forever, if i died, if i was gone, if i were gone, "
        "if i was dead, jump off a bridge, jump off the roof, in front of a train, all my pills, all the pills";
    return longestPhraseIn(parsedLine(line), phrases) > 0;
}

} // namespace durative
