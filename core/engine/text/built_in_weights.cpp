#include "core/engine/text/weights.h"

#ifdef TEXT_WEIGHTS_LIST
static const unsigned char textWeights[] = {
#include TEXT_WEIGHTS_LIST
};
static const char* const textWeightsBegin = reinterpret_cast<const char*>(textWeights);
static const char* const textWeightsEnd = textWeightsBegin + sizeof textWeights;
#else
// The assembler copies the file in as it is, which takes no time.
asm(".pushsection .rodata\ntextWeightsBegin: .incbin \"" TEXT_WEIGHTS_FILE "\"\ntextWeightsEnd:\n.popsection");
extern "C" [[gnu::visibility("hidden")]] const char textWeightsBegin[], textWeightsEnd[];
#endif

namespace durative {

TextWeights builtInTextWeights() {
    return TextWeights({textWeightsBegin, textWeightsEnd});
}

} // namespace durative
