#include "core/engine/crowd/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/crowd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace durative::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <bool hasPlaces>
void showFrom(const TickTerms terms, float* HWY_RESTRICT levels) {
    const hn::CappedTag<float, Lines::width> tag;
    const auto kept = hn::Set(tag, terms.kept);
    const auto seconds = hn::Set(tag, terms.seconds);
    const auto min = hn::Set(tag, terms.min);
    const auto max = hn::Set(tag, terms.max);
    for (std::size_t i = 0; i < terms.count; ++i) {
        if (hasPlaces)
            hwy::Prefetch(&terms.lines[terms.places[i + TickTerms::placesAhead]]);
        const Lines& lines = terms.lines[hasPlaces ? terms.places[i] : i];
        for (std::size_t lane = 0; lane < Lines::width; lane += hn::Lanes(tag)) {
            const std::size_t slot = i * Lines::width + lane;
            const auto line = hn::MulAdd(hn::Load(tag, &lines.slope[lane]), seconds, hn::Load(tag, &lines.base[lane]));
            const auto sum = hn::MulAdd(hn::Load(tag, terms.decaying + slot), kept, line);
            hn::Store(hn::Min(hn::Max(sum, min), max), tag, levels + slot);
        }
    }
}

void show(TickTerms terms, float* levels) {
    if (terms.places)
        showFrom<true>(terms, levels);
    else
        showFrom<false>(terms, levels);
}

void latch(LatchTerms terms, const float* HWY_RESTRICT levels, std::size_t count, std::uint8_t* HWY_RESTRICT closed) {
    const hn::CappedTag<float, Lines::width> tag;
    const auto sign = hn::Set(tag, terms.sign);
    const auto closes = hn::Set(tag, terms.closes);
    const auto opens = hn::Set(tag, terms.opens);
    const auto bitsOf = [tag](auto mask) HWY_ATTR {
        std::array<std::uint8_t, 8> bytes{}; // the least that Highway writes into
        hn::StoreMaskBits(tag, mask, bytes.data());
        return unsigned{bytes[0]};
    };
    for (std::size_t i = 0; i < count; ++i) {
        unsigned reaches = 0;
        unsigned stays = 0;
        for (std::size_t lane = 0; lane < Lines::width; lane += hn::Lanes(tag)) {
            const auto level = hn::Mul(hn::Load(tag, levels + i * Lines::width + lane), sign);
            reaches |= bitsOf(hn::Ge(level, closes)) << lane;
            stays |= bitsOf(hn::Ge(level, opens)) << lane;
        }
        closed[i] = static_cast<std::uint8_t>(reaches | (closed[i] & stays));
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
    return {hwy::TargetName(HWY_TARGET), &show, &latch, &multiply};
}

} // namespace durative::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace durative {

/// Highway's own dispatch would need its shared library.
std::vector<Kernels> supportedKernels() {
    std::vector<Kernels> all;
#if (HWY_TARGETS & HWY_AVX3) && HWY_STATIC_TARGET != HWY_AVX3
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw"))
        all.push_back(N_AVX3::targetKernels());
#endif
#if (HWY_TARGETS & HWY_AVX2) && HWY_STATIC_TARGET != HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2"))
        all.push_back(N_AVX2::targetKernels());
#endif
#if (HWY_TARGETS & HWY_SSE4) && HWY_STATIC_TARGET != HWY_SSE4
    if (__builtin_cpu_supports("sse4.2"))
        all.push_back(N_SSE4::targetKernels());
#endif
    all.push_back(HWY_STATIC_DISPATCH(targetKernels)());
    return all;
}

} // namespace durative
#endif
