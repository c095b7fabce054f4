#pragma once

#include "core/formats/exchange/emotionml_document.h"

namespace durative::emotionml {

/// When each emotion starts in a script, in seconds from 0. Remarks on every time that the file does not settle.
std::vector<double> startTimes(const std::vector<Emotion>& emotions, Remarks& remarks);

} // namespace durative::emotionml
