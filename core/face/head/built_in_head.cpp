#include "core/face/head/built_in_head.h"

#include "core/base/embedded.h"
#include "core/face/head/packed_head.h"

namespace durative {

/// The youth, the man and the woman.
EmbeddedFiles embeddedHeads();

Mesh builtInHead(Look look, std::optional<double> skin) {
    const std::size_t place = look == Look::Man ? 1 : look == Look::Woman ? 2 : 0;
    return unpackHead(embeddedHeads()[place].bytes, skin.value_or(ownSkinTone(look)));
}

double ownSkinTone(Look look) {
    return look == Look::Man ? 0.45 : look == Look::Woman ? 0.25 : 0.3;
}

} // namespace durative
