#include "core/engine/crowd/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/crowd/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace durative::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Products are rounded before they are added, so that every target, and plain code, gives the same bits.
void sweep(const SweepTerms& terms, float* HWY_RESTRICT levels) {
    const std::size_t count = terms.count;
    const float* const HWY_RESTRICT decaying = terms.decaying;
    const auto sweepWith = [&](auto tag, auto lineAt) HWY_ATTR {
        const auto kept = hn::Set(tag, terms.kept);
        const auto min = hn::Set(tag, terms.min);
        const auto max = hn::Set(tag, terms.max);
        for (std::size_t group = 0; group < count; group += SweepTerms::groupSize) {
            HWY_UNROLL(4)
            for (std::size_t lane = 0; lane < SweepTerms::groupSize; lane += hn::Lanes(tag)) {
                const auto sum = hn::Add(hn::Mul(hn::Load(tag, decaying + group + lane), kept), lineAt(group, lane));
                hn::Store(hn::Min(hn::Max(sum, min), max), tag, levels + group + lane);
            }
        }
    };
    if (const Lines* const all = terms.lines) {
        const hn::CappedTag<float, Lines::width> tag;
        const auto seconds = hn::Set(tag, terms.seconds);
        sweepWith(tag, [&](std::size_t group, std::size_t lane) HWY_ATTR {
            const Lines& lines = all[group / Lines::width + lane / Lines::width];
            return hn::Add(hn::Mul(hn::Load(tag, &lines.slope[lane % Lines::width]), seconds),
                           hn::Load(tag, &lines.base[lane % Lines::width]));
        });
    } else {
        const hn::CappedTag<float, SweepTerms::groupSize> tag;
        const auto rest = hn::Set(tag, terms.rest);
        sweepWith(tag, [&](std::size_t, std::size_t) HWY_ATTR { return rest; });
    }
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
    return {hwy::TargetName(HWY_TARGET), &sweep, &latch, &multiply};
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
