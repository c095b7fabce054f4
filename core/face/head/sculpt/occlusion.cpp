#include "core/face/head/sculpt/occlusion.h"

namespace durative::sculpt {
namespace {

/// Arms move, and a part that is not worn is not there.
bool takesPart(const Part& part, Hair hair) {
    return part.rig != Rig::Arm && (part.onlyWith == Hair::None || part.onlyWith == hair);
}

/// Lower than this there is nothing to cast a shadow.
constexpr double lowestShadow = -26;

/// The bust as seen from one direction of the sky: how near it comes, in each cell.
class ShadowMap {
public:
    ShadowMap(const Parts& parts, Hair hair, Vec towardsSky)
        : _ray(towardsSky), _across(unit(glm::cross(_ray, upward))), _up(glm::cross(_ray, _across)) {
        std::vector<Vec> seen;
        for (const Part& part : parts) {
            if (!takesPart(part, hair))
                continue;
            seen.clear();
            for (const Node& node : part.nodes)
                seen.push_back(inCells(node.position));
            for (const auto& [a, b, c] : part.triangles)
                if (std::min({part.nodes[a].position.y, part.nodes[b].position.y, part.nodes[c].position.y}) >
                    lowestShadow)
                    draw(seen[a], seen[b], seen[c]);
        }
    }

    [[nodiscard]] bool lights(Vec p) const {
        const Vec q = inCells(p);
        return p.y < lowestShadow || _nearest[std::lround(q.y) * cells + std::lround(q.x)] < q.z + 0.15;
    }

private:
    /// Enough for anything within 32 cm of the origin.
    static constexpr int cells = 256;
    static constexpr double cellsPerCentimetre = 4;

    [[nodiscard]] Vec inCells(Vec p) const {
        return {glm::dot(p, _across) * cellsPerCentimetre + cells / 2.0,
                glm::dot(p, _up) * cellsPerCentimetre + cells / 2.0, glm::dot(p, _ray)};
    }

    void draw(Vec a, Vec b, Vec c) {
        const Vec e = b - a;
        const Vec f = c - a;
        const double area = e.x * f.y - e.y * f.x;
        if (area < 1e-9)
            return;
        const glm::ivec2 first = glm::ivec2(glm::min(a, glm::min(b, c))) + 1;
        const glm::ivec2 last = glm::max(a, glm::max(b, c));
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x) {
                const double u = ((x - a.x) * f.y - (y - a.y) * f.x) / area;
                const double v = ((y - a.y) * e.x - (x - a.x) * e.y) / area;
                if (u >= 0 && v >= 0 && u + v <= 1)
                    _nearest[y * cells + x] = std::max(_nearest[y * cells + x], a.z + u * e.z + v * f.z);
            }
    }

    Vec _ray;
    Vec _across;
    Vec _up;
    std::vector<double> _nearest = std::vector<double>(cells * cells, -99);
};

} // namespace

std::vector<std::vector<double>> shadowsOf(const Parts& parts, Hair hair) {
    // For each node, the light that reaches it and the light that would.
    std::vector<std::vector<glm::dvec2>> light;
    for (const Part& part : parts)
        light.emplace_back(part.nodes.size(), glm::dvec2(1e-6));

    constexpr int directions = 120;
    for (int i = 0; i < directions * 4 / 5; ++i) { // none from straight below
        const Vec spiral = spiralDirection(i, directions);
        const Vec ray(spiral.x, spiral.z, spiral.y);
        const ShadowMap map(parts, hair, ray);
        const double brightness = 1.3 + ray.y + 0.6 * ray.z;
        for (std::size_t part = 0; part < parts.size(); ++part)
            for (std::size_t n = 0; n < light[part].size() && takesPart(parts[part], hair); ++n) {
                const Node& node = parts[part].nodes[n];
                if (const double weight = glm::dot(node.normal, ray) * brightness; weight > 0)
                    light[part][n] += weight * glm::dvec2(map.lights(node.position + 0.2 * node.normal) ? 1 : 0, 1);
            }
    }

    std::vector<std::vector<double>> shadows(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (const glm::dvec2& sum : light[i])
            shadows[i].push_back(1 - sum.x / sum.y);
        shadows[i] = blurred(blurred(shadows[i], parts[i].triangles), parts[i].triangles);
        for (std::size_t n = 0; n < shadows[i].size(); ++n)
            shadows[i][n] *= parts[i].nodes[n].shadowing;
    }
    return shadows;
}

} // namespace durative::sculpt
