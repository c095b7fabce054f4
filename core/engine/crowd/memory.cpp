#include "core/engine/crowd/memory.h"

#include "core/base/platform.h"

#include <new>

namespace durative {
namespace {

constexpr std::size_t largePageBytes = std::size_t{2} << 20;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes >= largePageBytes ? largePageBytes : cacheLineBytes};
}

} // namespace

void* allocateAligned(std::size_t bytes) {
    void* const block = ::operator new(bytes, alignmentFor(bytes));
    if (bytes >= largePageBytes)
        askForLargePages(block, bytes - bytes % largePageBytes);
    return block;
}

void freeAligned(void* block, std::size_t bytes) {
    ::operator delete(block, alignmentFor(bytes));
}

} // namespace durative
