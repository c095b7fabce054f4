#pragma once

#include "core/engine/text/train/score.h"
#include "core/engine/text/train/seeds.h"

namespace durative {

/// Softmax regression by AdaGrad, as packed weights. The same lines in the same order give the same bytes.
std::string trainWeights(std::span<const LabelledLine> corpus, const Seeds& seeds);

/// Scores each fifth of the corpus with weights that were trained on the rest.
TextScore crossValidate(std::span<const LabelledLine> corpus, const Seeds& seeds);

} // namespace durative
