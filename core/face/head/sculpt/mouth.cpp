#include "core/face/head/sculpt/field.h"
#include "core/face/head/sculpt/parts.h"
#include "core/face/head/sculpt/rings.h"

namespace durative::sculpt {
namespace {

struct Arch {
    Rig rig;
    /// 1 where the roots are above the biting edge, and -1 where they are below.
    double rootwards;
    /// Of the biting edge: above the parting of the lips, and behind the face.
    double level;
    double setback;
    double halfWidth;
};

Part teeth(const Arch& arch, double faceFront) {
    // From the inner gum over the biting edge to the outer: towards the root, and forwards.
    constexpr std::array<glm::dvec2, 7> profile{
        {{0.9, -0.6}, {0.1, -0.35}, {0, -0.05}, {0.08, 0}, {0.5, -0.03}, {0.85, -0.12}, {1.3, -0.4}}};
    // Shares of a tooth's width. The first is the gap.
    constexpr std::array steps{0.0, 0.1, 0.5, 0.9};
    constexpr Grid grid{profile.size(), 10 * steps.size() + 1, false};
    return gridPart(Material::Mouth, arch.rig, grid, [&](int row, int column) {
        const int tooth = column / static_cast<int>(steps.size());
        const double angle = -arch.rootwards * (tooth - 5 + steps[column % steps.size()]) / 3.6;
        const double gap = column % steps.size() == 0 ? 1 : 0;
        const double x = arch.halfWidth * std::sin(angle);
        const double rootwards = profile[row].x + (profile[row].x < 0.2 ? 0.06 * gap : 0);
        const Vec p(x + 0.6 * profile[row].y * std::sin(angle),
                    mouthLevel + arch.level + 0.04 * x * x + arch.rootwards * rootwards,
                    faceFront - arch.setback - 2.9 * (1 - std::cos(angle)) + profile[row].y -
                        (column % steps.size() == 2 ? 0 : 0.025) - 0.03 * gap);
        const double shade = 0.3 * gap + 0.8 * ramp(0.8, 2.9, std::abs(x)) + 0.3 * ramp(0.2, 0.9, rootwards) +
                             (arch.rootwards < 0 ? 0.2 : 0) + (row < 2 ? 0.45 : 0);
        const Color enamel = painted(rgb(0xFFFBF2), rgb(0x7A5A55), shade);
        return Node{p, painted(enamel, rgb(0xA8504F), ramp(0.85, 1.1, rootwards))};
    });
}

Part tongue(double faceFront) {
    constexpr Grid grid{10, 20};
    return gridPart(Material::Mouth, Rig::Jaw, grid, [&](int row, int column) {
        const double tilt = mix(0.01, pi - 0.01, along(row, grid.rows));
        const double angle = around(column, grid.columns);
        Vec p(1.6 * std::sin(tilt) * std::cos(angle), 0.55 * std::sin(tilt) * std::sin(angle), 1.9 * std::cos(tilt));
        p.y -= 0.14 * bell(p.x, 0.35);
        return Node{p + Vec(0, mouthLevel - 0.5, faceFront - 3.1),
                    painted(rgb(0x4A161C), rgb(0xCF6066), ramp(-0.8, 1.6, p.z))};
    });
}

} // namespace

void addMouth(Parts& parts, const Design& design) {
    const double faceFront = Field(design.forms).front({0, mouthLevel}).z;
    parts.push_back(teeth({Rig::UpperTeeth, 1, -0.24, 0.45, 2.9}, faceFront));
    parts.push_back(teeth({Rig::Jaw, -1, -0.22, 0.68, 2.55}, faceFront));
    parts.push_back(tongue(faceFront));
}

} // namespace durative::sculpt
