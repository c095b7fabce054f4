#include "core/face/head/built_in_head.h"

#include "core/face/head/packed_head.h"

// The assembler copies each file in as it is, which takes no time. As an array it would take the compiler minutes.
#define EMBED_HEAD(look)                                                                                               \
    asm(".pushsection .rodata\n" #look "HeadBegin: .incbin \"" PACKED_HEADS_DIR "/" #look ".head\"\n" #look            \
        "HeadEnd:\n.popsection");                                                                                      \
    extern "C" [[gnu::visibility("hidden")]] const char look##HeadBegin[], look##HeadEnd[]

EMBED_HEAD(youth);
EMBED_HEAD(man);
EMBED_HEAD(woman);

namespace durative {
namespace {

std::string_view packedHeadOf(Look look) {
    if (look == Look::Man)
        return {manHeadBegin, manHeadEnd};
    if (look == Look::Woman)
        return {womanHeadBegin, womanHeadEnd};
    return {youthHeadBegin, youthHeadEnd};
}

} // namespace

Mesh builtInHead(Look look, std::optional<double> skin) {
    return unpackHead(packedHeadOf(look), skin.value_or(ownSkinTone(look)));
}

double ownSkinTone(Look look) {
    return look == Look::Man ? 0.45 : look == Look::Woman ? 0.25 : 0.3;
}

} // namespace durative
