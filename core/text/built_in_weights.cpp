#include "core/text/weights.h"

// The assembler copies the file in as it is, which takes no time.
asm(".pushsection .rodata\ntextWeightsBegin: .incbin \"" TEXT_WEIGHTS_FILE "\"\ntextWeightsEnd:\n.popsection");
extern "C" [[gnu::visibility("hidden")]] const char textWeightsBegin[], textWeightsEnd[];

namespace durative {

TextWeights builtInTextWeights() {
    return TextWeights({textWeightsBegin, textWeightsEnd});
}

} // namespace durative
