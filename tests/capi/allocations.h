#pragma once

#include <cstddef>

// This program replaces `operator new`, for the library too.

namespace durative::test {

std::size_t allocationsSoFar();
/// Lets this many allocations on this thread succeed, and fails the next. A negative count fails none.
void failAllocationAfter(std::ptrdiff_t count);

} // namespace durative::test
