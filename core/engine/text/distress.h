#pragma once

#include <string_view>

namespace durative {

/// Whether a line of English may be about suicide or self-harm. It errs towards yes, so a denial counts too.
bool speaksOfSelfHarm(std::string_view line);

} // namespace durative
