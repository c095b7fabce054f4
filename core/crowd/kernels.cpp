#include "core/crowd/kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crowd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace durative::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void show(Terms terms, float* HWY_RESTRICT levels) {
    const hn::CappedTag<float, Lines::width> tag;
    const auto rest = hn::Set(tag, terms.rest);
    const auto kept = hn::Set(tag, terms.kept);
    const auto seconds = hn::Set(tag, terms.seconds);
    const auto min = hn::Set(tag, terms.min);
    const auto max = hn::Set(tag, terms.max);
    const float* const decaying = terms.decaying;
    const Lines* const lines = terms.lines;
    const auto showAt = [=](std::size_t slot, hn::Vec<decltype(tag)> line) HWY_ATTR {
        const auto sum = hn::MulAdd(hn::Load(tag, decaying + slot), kept, line);
        hn::Store(hn::Min(hn::Max(sum, min), max), tag, levels + slot);
    };
    const auto showLines = [=](std::size_t i) HWY_ATTR {
        for (std::size_t lane = 0; lane < Lines::width; lane += hn::Lanes(tag))
            showAt(i * Lines::width + lane,
                   hn::MulAdd(hn::Load(tag, &lines[i].slope[lane]), seconds, hn::Load(tag, &lines[i].base[lane])));
    };

    // Memory sets the pace, so where few lines are stirred it pays to show all as resting, and those few again.
    constexpr std::size_t wordBits = 64;
    for (std::size_t first = 0; first < terms.count; first += wordBits) {
        const std::size_t end = std::min(first + wordBits, terms.count);
        const std::uint64_t stirred = terms.stirred[first / wordBits];
        if (hwy::PopCount(stirred) > wordBits * 3 / 8) {
            for (std::size_t i = first; i < end; ++i)
                showLines(i);
            continue;
        }
        for (std::size_t slot = first * Lines::width; slot < end * Lines::width; slot += hn::Lanes(tag))
            showAt(slot, rest);
        for (std::uint64_t left = stirred; left != 0; left &= left - 1)
            showLines(first + hwy::Num0BitsBelowLS1Bit_Nonzero64(left));
    }
}

void multiply(float* values, std::size_t count, float factor) {
    const hn::ScalableTag<float> tag;
    const auto factors = hn::Set(tag, factor);
    const std::size_t lanes = hn::Lanes(tag);
    std::size_t i = 0;
    for (; i + 4 * lanes <= count; i += 4 * lanes) {
        float* const at = values + i;
        hn::Store(hn::Mul(hn::Load(tag, at), factors), tag, at);
        hn::Store(hn::Mul(hn::Load(tag, at + lanes), factors), tag, at + lanes);
        hn::Store(hn::Mul(hn::Load(tag, at + 2 * lanes), factors), tag, at + 2 * lanes);
        hn::Store(hn::Mul(hn::Load(tag, at + 3 * lanes), factors), tag, at + 3 * lanes);
    }
    for (; i < count; ++i)
        values[i] *= factor;
}

Kernels targetKernels() {
    return {hwy::TargetName(HWY_TARGET), &show, &multiply};
}

} // namespace durative::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace durative {

HWY_EXPORT(targetKernels);

Kernels chooseKernels() {
    return HWY_DYNAMIC_DISPATCH(targetKernels)();
}

} // namespace durative
#endif
