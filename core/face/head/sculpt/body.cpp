#include "core/face/head/sculpt/paint.h"
#include "core/face/head/sculpt/parts.h"

#include <glm/vec4.hpp>

namespace durative::sculpt {
namespace {

/// A stack of ovals from inside the head to the foot of the bust. Each is y, half the width, half the depth and z.
/// Level 3 is the base of the neck, 5 the tip of the shoulder, and 7 the bottom.
using Figure = std::vector<glm::dvec4>;

/// A level for each angle round the figure, from 0 at the front.
using Seam = std::function<double(double angle)>;

constexpr int aroundBody = 72;
constexpr double clothThickness = 0.18;

Figure figureOf(Look look) {
    // clang-format off
    if (look == Look::Man)
        return {{0, 4.8, 4.2, -1.2}, {-5, 4.3, 4.0, -0.8}, {-8.6, 4.0, 3.9, -0.8}, {-11, 4.6, 4.2, -1.1},
                {-12.8, 8.6, 5.1, -1.2}, {-14.6, 12.4, 5.8, -1.0}, {-17.6, 13.6, 6.3, -0.7}, {-20, 13.6, 6.3, -0.6}};
    if (look == Look::Woman)
        return {{-1, 4.0, 3.8, -1.4}, {-6, 2.85, 2.95, -0.8}, {-9.2, 2.65, 2.7, -0.7}, {-11.4, 3.2, 3.0, -1.0},
                {-12.9, 6.4, 3.8, -1.2}, {-14.4, 10.0, 4.4, -1.0}, {-17.4, 11.2, 5.2, -0.4}, {-20, 11.2, 5.9, 0.2}};
    return {{-1, 4.4, 4.0, -1.7}, {-6, 3.25, 3.2, -0.95}, {-9.2, 2.95, 2.9, -0.6}, {-11.4, 3.3, 3.1, -0.8},
            {-12.8, 6.3, 3.8, -0.9}, {-14.4, 9.3, 4.4, -0.9}, {-17.3, 10.5, 4.8, -0.7}, {-20, 10.6, 4.9, -0.7}};
    // clang-format on
}

Vec onFigure(const Figure& figure, double angle, double level) {
    const glm::dvec4 oval = spline(figure, level / static_cast<double>(figure.size() - 1));
    const double across = std::sin(angle);
    const double armpit = 0.2 * bell(std::abs(across) - 0.72, 0.09) * ramp(5.2, 6.8, level);
    const double lean = 0.6 * std::cos(angle) * bell(level - 3.3, 1.5); // the neck's base is lower at the front
    return {oval.y * across, oval.x - lean, oval.w + oval.z * std::cos(angle) * (1 - armpit)};
}

Vec figureNormal(const Figure& figure, double angle, double level) {
    return unit(glm::cross(onFigure(figure, angle, level + 0.3) - onFigure(figure, angle, level - 0.3),
                           onFigure(figure, angle + 0.02, level) - onFigure(figure, angle - 0.02, level)));
}

Vec overFigure(const Figure& figure, double angle, double level, double lift) {
    return onFigure(figure, angle, level) + lift * figureNormal(figure, angle, level);
}

/// Radians, from 0 to pi.
double fromFront(double angle) {
    return std::abs(std::remainder(angle, 2 * pi));
}

Part neck(const Figure& figure, const Seam& neckline) {
    constexpr Grid grid{18, 48};
    return gridPart(Material::Skin, Rig::Body, grid, [&](int row, int column) {
        const double angle = around(column, grid.columns);
        return Node{onFigure(figure, angle, (neckline(angle) + 0.15) * along(row, grid.rows)), bareSkin};
    });
}

/// From the neckline down, and closed underneath.
Part garment(const Figure& figure, const Seam& neckline, double lift, const Color& color) {
    constexpr int rows = 26;
    return gridPart(Material::Matte, Rig::Body, {rows + 2, aroundBody}, [&](int row, int column) {
        const double angle = around(column, aroundBody);
        Vec p = overFigure(figure, angle, mix(neckline(angle), 7.0, std::min(along(row, rows), 1.0)), lift);
        if (row >= rows)
            p = mix(Vec(0, figure.back().x - 0.3, figure.back().w), p - 0.3 * upward, row == rows ? 0.97 : 0.001);
        return Node{p, color};
    });
}

/// A cord all the way round.
Part piping(const Figure& figure, const Seam& seam, double lift, glm::dvec2 radii, Material material,
            const Color& color) {
    std::vector<Rib> ribs;
    for (int i = 0; i <= aroundBody + 1; ++i) {
        const double angle = pi + around(i, aroundBody);
        ribs.push_back({{overFigure(figure, angle, seam(angle), lift), color},
                        figureNormal(figure, angle, seam(angle)),
                        radii.x,
                        radii.y});
    }
    return tube(material, Rig::Body, ribs, 6);
}

/// A hood that lies round the neck and down the back, with two strings.
void addHoodedTop(Parts& parts, const Figure& figure) {
    const Color cloth = rgb(0x2F8C8C);
    const Seam neckline = [](double) { return 3.1; };
    parts.push_back(neck(figure, neckline));
    parts.push_back(garment(figure, neckline, clothThickness, cloth));

    constexpr int count = 41;
    std::vector<Rib> hood;
    for (int i = 0; i < count; ++i) {
        const double angle = mix(-0.12, 2 * pi + 0.12, along(i, count));
        const double back = ramp(0, pi, fromFront(angle));
        const double size = (0.5 + 0.6 * ramp(0, 1.5, fromFront(angle))) * std::min({i + 0.02, count - i - 0.98, 1.0});
        const double level = 3.3 + 0.7 * bell(fromFront(angle), 0.45) + 1.0 * back * back * back;
        hood.push_back({{overFigure(figure, angle, level, 0.6 * size), cloth * 0.78},
                        figureNormal(figure, angle, level),
                        size * (1 + 1.3 * back * back),
                        0.85 * size});
    }
    parts.push_back(tube(Material::Matte, Rig::Body, hood, 12));

    std::vector<Rib> string;
    for (int i = 0; i < 10; ++i) {
        const double u = along(i, 10);
        const double radius = i == 9 ? 0.01 : 0.13;
        string.push_back(
            {{overFigure(figure, mix(0.27, 0.13, std::sqrt(u)), mix(3.9, 6.2, std::min(u, 0.9)), 0.35), rgb(0xCFE0DA)},
             forward,
             radius,
             radius});
    }
    addPair(parts, tube(Material::Matte, Rig::Body, string, 6));
}

/// A shirt with an open collar, under a pullover.
void addShirtAndPullover(Parts& parts, const Figure& figure) {
    const Color shirt = rgb(0xA9BFD6);
    const Color wool = rgb(0x34486B);
    const Seam opening = [](double angle) { return 2.9 + 1.15 * std::max(1 - fromFront(angle) / 0.8, 0.0); };
    const Seam neckline = [](double angle) {
        return 3.1 + 2.7 * std::pow(std::max(1 - fromFront(angle) / 1.1, 0.0), 1.3);
    };
    parts.push_back(neck(figure, opening));
    parts.push_back(garment(figure, opening, 0.08, shirt));
    parts.push_back(garment(figure, neckline, 0.3, wool));
    parts.push_back(piping(figure, neckline, 0.28, {0.35, 0.14}, Material::Matte, wool * 0.7));

    // From the neck, over the fold and down to the edge: how far down, and a lift.
    constexpr std::array<glm::dvec2, 6> fold{{{0.2, -0.1}, {0, 0.15}, {0.02, 0.4}, {0.5, 0.85}, {1, 0.8}, {1, 0.3}}};
    constexpr Grid grid{fold.size(), 49, false};
    parts.push_back(gridPart(Material::Matte, Rig::Body, grid, [&](int row, int column) {
        const double down = fold[row].x;
        const double gap = mix(0.03, 0.36, down);
        const double angle = mix(gap, 2 * pi - gap, along(column, grid.columns));
        const double front = square(std::max(1 - (fromFront(angle) - gap) / 1.3, 0.0));
        const double level = mix(2.35 + 1.6 * front, 3.3 + 1.7 * front, down);
        return Node{overFigure(figure, angle, level, fold[row].y), shirt};
    }));
}

/// A wide neckline, and a pendant.
void addBlouse(Parts& parts, const Figure& figure) {
    const Color cloth = rgb(0x7C3F66);
    const Color gold = rgb(0xE6B85C);
    const Seam neckline = [](double angle) { return 4.0 + 1.55 * bell(fromFront(angle), 0.62); };
    const Seam chain = [](double angle) { return 3.15 + 1.2 * bell(fromFront(angle), 0.6); };
    parts.push_back(neck(figure, neckline));
    parts.push_back(garment(figure, neckline, clothThickness, cloth));
    parts.push_back(piping(figure, neckline, 0.12, {0.28, 0.17}, Material::Matte, cloth * 0.7));
    parts.push_back(piping(figure, chain, 0.07, {0.06, 0.06}, Material::Jewel, gold));
    parts.push_back(
        ball(Material::Jewel, Rig::Body, overFigure(figure, 0, chain(0) + 0.17, 0.25), 0.33, rgb(0xFFF4E6)));
}

} // namespace

void addBody(Parts& parts, const Design& design) {
    const auto dress = design.look == Look::Man     ? addShirtAndPullover
                       : design.look == Look::Woman ? addBlouse
                                                    : addHoodedTop;
    dress(parts, figureOf(design.look));
}

} // namespace durative::sculpt
