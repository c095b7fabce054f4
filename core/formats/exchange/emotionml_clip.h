#pragma once

#include <optional>
#include <string_view>

namespace durative::emotionml {

/// A stretch of a recording, in milliseconds from the recording's start.
struct Clip {
    double start = 0;
    std::optional<double> end;
};

/// What a URI's media fragment says about time (W3C Media Fragments URI 1.0).
struct TimeFragment {
    /// Whether it has a `t=`, valid or not.
    bool isStated = false;
    /// The last valid one, such as "t=3,9", "t=npt:1:02.5" or "t=smpte-30:0:02:00:15".
    std::optional<Clip> clip;
};

TimeFragment timeFragmentOf(std::string_view uri);

} // namespace durative::emotionml
