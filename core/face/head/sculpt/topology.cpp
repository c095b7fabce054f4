#include "core/face/head/sculpt/topology.h"

#include "core/face/head/sculpt/hull.h"
#include "core/face/head/sculpt/rings.h"

#include <numeric>

namespace durative::sculpt {
namespace {

/// Distances from the outline.
constexpr std::array eyeLoops{0.004, 0.08, 0.2, 0.34, 0.46, 0.58, 0.74};
constexpr std::array lipLoops{0.004, 0.06, 0.14, 0.23, 0.32, 0.41, 0.5, 0.6, 0.7, 0.81, 0.92, 1.04};

/// Loops from the innermost outwards.
struct Patch {
    int columns = 0;
    std::vector<SkinPoint> points;
};

/// The gap between scattered points: small where the face creases.
double spacingAt(Vec p) {
    double gap = mix(0.22, 0.45, ramp(5, 8.5, std::hypot(p.x, (p.y + 0.5) * 0.75)));
    gap = mix(gap, 1.0, std::max(ramp(1.5, -3, p.z), ramp(7, 9, p.y)));
    const double creasing = blob(p, {0, 1.4, 7.5}, {1.6, 3, 3}) + blob(p, {2.5, -4.2, 7}, {1.5, 2, 3});
    gap = mix(gap, 0.12, ramp(0.15, 0.6, creasing));
    return mix(gap, 0.09, ramp(0.08, 0.75, blob(p, {0, -2.7, 7.5}, {1.6, 1.4, 3})));
}

bool withinLoops(Vec p) {
    constexpr double margin = 0.13;
    if (p.z < 3)
        return false;
    return p.y > -3 ? p.y < 3 && placeByEye(p).distance < eyeLoops.back() + margin
                    : p.x < 4 && placeByMouth(p).distance < lipLoops.back() + margin;
}

/// The same on both halves, with a row on the midline.
std::vector<SkinPoint> scatteredPoints(const Field& face) {
    struct Claim {
        Vec position;
        double gap;
    };
    std::vector<Claim> claims;
    const auto offer = [&](Vec direction) {
        const Vec p = face.radial(direction);
        const auto covers = [p](const Claim& claim) {
            return glm::dot(p - claim.position, p - claim.position) < square(claim.gap);
        };
        if (std::any_of(claims.rbegin(), claims.rend(), covers))
            return;
        if (const double gap = spacingAt(p); (p.x == 0 || p.x > 0.55 * gap) && !withinLoops(p))
            claims.push_back({p, gap});
    };
    constexpr int onMidline = 3000;
    constexpr int onSphere = 160'000;
    for (int i = 0; i < onMidline; ++i)
        offer({0, std::sin(around(i, onMidline)), std::cos(around(i, onMidline))});
    for (int i = 0; i < onSphere; ++i)
        if (const Vec direction = spiralDirection(i, onSphere); direction.x > 0 && (direction.z > 0 || i % 5 == 0))
            offer(direction);

    std::vector<SkinPoint> points;
    for (const Claim& claim : claims) {
        points.push_back({.position = claim.position});
        if (claim.position.x > 0)
            points.push_back({.position = mirrored(claim.position)});
    }
    return points;
}

void addOuterLoop(Patch& patch, const Field& face, glm::dvec2 (*ring)(RingPlace), double distance) {
    for (int i = 0; i < patch.columns; ++i) {
        const Vec p = face.front(ring({around(i, patch.columns), distance}));
        patch.points.push_back({p, p});
    }
}

Patch eyePatch(const Field& face) {
    Patch patch{.columns = 56};
    for (int i = 0; i < patch.columns; ++i) {
        const double angle = around(i, patch.columns);
        patch.points.push_back(
            {onEyeball(eyeRing({angle, 0})) - 0.5 * forward, face.front(eyeRing({angle, eyeLoops[0]})), 1});
    }
    for (const double distance : eyeLoops)
        addOuterLoop(patch, face, eyeRing, distance);
    return patch;
}

Patch mouthPatch(const Field& face) {
    // From the throat to the lips: a scale of the mouth's width, half the height, and how far back.
    constexpr std::array<Vec, 6> bag{
        {{0.001, 0.001, 3.8}, {0.9, 1.4, 3.2}, {1.2, 1.4, 1.7}, {1.06, 0.6, 0.6}, {1.01, 0.1, 0.42}, {1, -0.04, 0.2}}};
    const auto onLips = [&face](double angle) { return face.front(mouthRing({angle, lipLoops[0]})); };
    const Vec throatAnchor = onLips(0) * Vec(0, 1, 1); // one for the whole loop, so that it stays shut
    Patch patch{.columns = 80};
    int depth = bag.size();
    for (const Vec& loop : bag) {
        for (int i = 0; i < patch.columns; ++i) {
            const double angle = around(i, patch.columns);
            const Vec lip = onLips(angle);
            patch.points.push_back({{lip.x * loop.x, lip.y + std::sin(angle) * loop.y, lip.z - loop.z},
                                    &loop == bag.data() ? throatAnchor : lip,
                                    depth});
        }
        --depth;
    }
    for (const double distance : lipLoops)
        addOuterLoop(patch, face, mouthRing, distance);
    return patch;
}

/// Returns the points of the outermost loop.
std::vector<int> addPatch(SkinMesh& mesh, const Patch& patch, bool mirror) {
    const int first = static_cast<int>(mesh.points.size());
    const int count = static_cast<int>(patch.points.size());
    for (const SkinPoint& point : patch.points)
        mesh.points.push_back(mirror ? SkinPoint{mirrored(point.position), mirrored(point.anchor), point.depth}
                                     : point);
    for (const auto& [a, b, c] : gridTriangles({count / patch.columns, patch.columns}, first))
        mesh.triangles.push_back(mirror ? Triangle{a, c, b} : Triangle{a, b, c});
    std::vector<int> border(patch.columns);
    std::iota(border.begin(), border.end(), first + count - patch.columns);
    return border;
}

/// The convex hull of the points' directions is their Delaunay triangulation on the sphere.
std::vector<Triangle> triangulated(const std::vector<SkinPoint>& points, const std::vector<int>& chosen) {
    std::vector<Vec> directions;
    directions.reserve(chosen.size());
    for (const int index : chosen)
        directions.push_back(unit(points[index].position - skullCentre));
    std::vector<Triangle> triangles = convexHull(directions);
    for (Triangle& triangle : triangles)
        for (int& corner : triangle)
            corner = chosen[corner];
    return triangles;
}

/// The nose hides its own underside from the skull's centre, so it grows while the first `loose` points relax over it.
void growNose(SkinMesh& mesh, const Field& skull, int loose) {
    constexpr int rounds = 30;
    std::vector<Vec> positions(mesh.points.size());
    std::ranges::transform(mesh.points, positions.begin(), &SkinPoint::position);
    for (int round = 0; round < rounds; ++round) {
        const Field face = skull.withNose(std::min(mix(0.2, 1.3, along(round, rounds)), 1.0));
        const std::vector<Vec> relaxed = blurred(positions, mesh.triangles);
        for (int i = 0; i < loose; ++i)
            positions[i] = face.project(relaxed[i], 0, round + 1 < rounds ? 1 : 3);
    }
    for (int i = 0; i < loose; ++i)
        mesh.points[i] = {positions[i], positions[i]};
}

} // namespace

SkinMesh meshSkin(const Field& skull) {
    const Field face = skull.withLids();
    SkinMesh mesh{.points = scatteredPoints(face)};
    const int loose = static_cast<int>(mesh.points.size());
    const Patch eye = eyePatch(face);
    const std::array borders{addPatch(mesh, eye, false), addPatch(mesh, eye, true),
                             addPatch(mesh, mouthPatch(face), false)};

    std::vector<int> outer(loose);
    std::iota(outer.begin(), outer.end(), 0);
    for (const std::vector<int>& border : borders)
        outer.insert(outer.end(), border.begin(), border.end());
    for (const Triangle& triangle : triangulated(mesh.points, outer)) {
        const auto coversOpening = [&triangle](const std::vector<int>& border) {
            return std::ranges::min(triangle) >= border.front() && std::ranges::max(triangle) <= border.back();
        };
        if (std::ranges::none_of(borders, coversOpening))
            mesh.triangles.push_back(triangle);
    }
    growNose(mesh, skull, loose);
    return mesh;
}

} // namespace durative::sculpt
