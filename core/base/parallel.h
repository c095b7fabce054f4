#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace durative {

/// Calls `task(i, pulse)` for each i below `count`, on all cores. Long tasks call `pulse` now and then, which throws
/// once the work is cancelled or another task has thrown. `progress` is called on this thread only.
void inParallel(std::size_t count, const std::function<void(std::size_t, const Progress& pulse)>& task,
                const Progress& progress = {});

} // namespace durative
