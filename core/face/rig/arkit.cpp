#include "core/face/rig/arkit.h"

#include "core/face/rig/shape_names.h"

namespace durative {
namespace {

struct ArkitRow {
    int actionUnit;
    /// As `nameKey` spells it. Without a side, it may be followed by one.
    std::string_view shape;
    double weight = 1;
};

constexpr auto arkitRows = std::to_array<ArkitRow>({
    {1, "browinnerup"},
    {2, "browouterup"},
    {4, "browdown"},
    {5, "eyewide"},
    {6, "cheeksquint"},
    {7, "eyesquint"},
    {9, "nosesneer"},
    {10, "mouthupperup", 0.7},
    {12, "mouthsmile"},
    {14, "mouthdimple"},
    {15, "mouthfrown"},
    {16, "mouthlowerdown", 0.7},
    {17, "mouthshruglower", 0.7},
    {18, "mouthpucker"},
    {20, "mouthstretch", 0.7},
    {22, "mouthfunnel"},
    {23, "mouthpress", 0.4},
    {24, "mouthpress", 0.7},
    {25, "jawopen", 0.1},
    {26, "jawopen", 0.5},
    {43, "eyeblink"},
    {61, "eyelookoutleft"},
    {61, "eyelookinright"},
    {62, "eyelookinleft"},
    {62, "eyelookoutright"},
    {63, "eyelookup"},
    {64, "eyelookdown"},
});

} // namespace

std::vector<UnitPull> arkitPulls(std::string_view name) {
    const std::string key = nameKey(name);
    std::vector<UnitPull> pulls;
    for (const auto& [unit, shape, weight] : arkitRows)
        for (const auto& [suffix, side] : {std::pair{"", Side::Both}, {"left", Side::Left}, {"right", Side::Right}})
            if (key.ends_with(std::string(shape) + suffix))
                pulls.push_back({unit, isGaze(unit) ? Side::Both : side, weight});
    return pulls;
}

} // namespace durative
