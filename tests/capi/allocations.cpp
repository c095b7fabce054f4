#include "tests/capi/allocations.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocationCount;
thread_local std::ptrdiff_t allocationsUntilFailure = -1;

void* countedAllocation(std::size_t size, std::align_val_t alignment = std::align_val_t{alignof(std::max_align_t)}) {
    ++allocationCount;
    void* memory = nullptr;
    if (allocationsUntilFailure-- == 0 || posix_memalign(&memory, static_cast<std::size_t>(alignment), size) != 0)
        throw std::bad_alloc();
    return memory;
}

} // namespace

std::size_t durative::test::allocationsSoFar() {
    return allocationCount;
}

void durative::test::failAllocationAfter(std::ptrdiff_t count) {
    allocationsUntilFailure = count;
}

void* operator new(std::size_t size) {
    return countedAllocation(size);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    return countedAllocation(size, alignment);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return std::malloc(size);
}

// Out of line, or GCC sees `free` take what `new` gave.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    operator delete(memory);
}

void operator delete(void* memory, std::align_val_t) noexcept {
    operator delete(memory);
}

void operator delete(void* memory, std::size_t, std::align_val_t) noexcept {
    operator delete(memory);
}
