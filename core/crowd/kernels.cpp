#include "core/crowd/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crowd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace durative::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void show(const Terms* HWY_RESTRICT terms, std::size_t count, SharedTerms shared, float* HWY_RESTRICT levels) {
    const hn::CappedTag<float, Terms::slots> tag;
    const auto kept = hn::Set(tag, shared.kept);
    const auto seconds = hn::Set(tag, shared.seconds);
    const auto min = hn::Set(tag, shared.min);
    const auto max = hn::Set(tag, shared.max);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t lane = 0; lane < Terms::slots; lane += hn::Lanes(tag)) {
            const auto line =
                hn::MulAdd(hn::Load(tag, &terms[i].slope[lane]), seconds, hn::Load(tag, &terms[i].base[lane]));
            const auto sum = hn::MulAdd(hn::Load(tag, &terms[i].decaying[lane]), kept, line);
            hn::Store(hn::Min(hn::Max(sum, min), max), tag, levels + i * Terms::slots + lane);
        }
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
