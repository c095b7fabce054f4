#include "core/face/head/sculpt/paint.h"
#include "core/face/head/sculpt/parts.h"

#include <glm/vec4.hpp>

namespace durative::sculpt {
namespace {

/// A stack of ovals from inside the head to the hips. Each is y, half the width, half the depth and z.
/// Level 3 is the base of the neck, 5 the tip of the shoulder, 7 the chest, and 10 the bottom.
using Figure = std::vector<glm::dvec4>;

/// A level for each angle round the figure, from 0 at the front.
using Seam = std::function<double(double angle)>;

constexpr int aroundBody = 72;
constexpr double hemLevel = 10;
constexpr double clothThickness = 0.18;

Figure figureOf(Look look) {
    // clang-format off
    if (look == Look::Man)
        return {{0, 4.8, 4.2, -1.2}, {-5, 4.3, 4.0, -0.8}, {-8.6, 4.0, 3.9, -0.8}, {-11, 4.6, 4.2, -1.1},
                {-12.8, 7.8, 5.0, -1.2}, {-14.5, 11.7, 5.5, -1.0}, {-18, 11.5, 6.2, -0.7}, {-24, 10.7, 6.6, -0.3},
                {-32, 9.8, 6.1, -0.3}, {-40, 9.4, 5.9, -0.4}, {-48, 9.8, 6.0, -0.6}};
    if (look == Look::Woman)
        return {{-1, 4.0, 3.8, -1.4}, {-6, 2.85, 2.95, -0.8}, {-9.2, 2.65, 2.7, -0.7}, {-11.4, 3.2, 3.0, -1.0},
                {-12.9, 6.0, 3.8, -1.2}, {-14.6, 9.7, 4.3, -1.0}, {-18, 9.6, 5.1, -0.5}, {-24, 8.9, 6.2, 0.5},
                {-32, 7.6, 5.0, -0.2}, {-40, 8.0, 5.1, -0.5}, {-48, 9.6, 5.8, -0.7}};
    if (isAnimal(look))
        return {{-1, 5.6, 4.6, -1.7}, {-6, 4.7, 3.9, -1}, {-9.2, 4.5, 3.7, -0.7}, {-11.2, 5.2, 3.9, -0.8},
                {-12.8, 7.2, 4.3, -0.9}, {-14.5, 9.4, 4.7, -0.9}, {-18, 9.3, 5.2, -0.6}, {-24, 8.8, 5.7, -0.2},
                {-32, 9, 6.2, 0.1}, {-41, 9.2, 6.1, 0}, {-52, 7.2, 3.2, -0.6}};
    return {{-1, 4.4, 4.0, -1.7}, {-6, 3.25, 3.2, -0.95}, {-9.2, 2.95, 2.9, -0.6}, {-11.4, 3.3, 3.1, -0.8},
            {-12.8, 6.0, 3.8, -0.9}, {-14.5, 9.4, 4.3, -0.9}, {-18, 9.3, 4.9, -0.7}, {-24, 8.8, 5.3, -0.5},
            {-32, 8.5, 5.3, -0.4}, {-40, 8.6, 5.4, -0.5}, {-48, 8.7, 5.4, -0.6}};
    // clang-format on
}

Vec onFigure(const Figure& figure, double angle, double level) {
    const glm::dvec4 oval = spline(figure, level / static_cast<double>(figure.size() - 1));
    const double lean = 0.6 * std::cos(angle) * bell(level - 3.3, 1.5); // the neck's base is lower at the front
    return {oval.y * std::sin(angle), oval.x - lean, oval.w + oval.z * std::cos(angle)};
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
    return gridPart(Material::Skin, Rig::Neck, grid, [&](int row, int column) {
        const double angle = around(column, grid.columns);
        return Node{onFigure(figure, angle, (neckline(angle) + 0.15) * along(row, grid.rows)), bareSkin};
    });
}

/// From the neckline down to a level. Its last rows turn under.
Part garment(const Figure& figure, const Seam& neckline, double hem, double lift, const Color& color) {
    constexpr int rows = 22;
    return gridPart(Material::Matte, Rig::Body, {rows + 1, aroundBody}, [&](int row, int column) {
        const double angle = around(column, aroundBody);
        const double level = mix(neckline(angle), hem, std::min(std::pow(along(row, rows), 1.4), 1.0));
        return Node{overFigure(figure, angle, level, row == rows ? -0.6 : lift), color * (level > 9.8 ? 0.75 : 1.0)};
    });
}

/// They leave the picture at any framing.
void addThighs(Parts& parts, const Figure& figure, const Color& color, Dye dye) {
    const glm::dvec4 hips = dye == Dye::Hair ? figure[figure.size() - 2] : figure.back(); // a coat tapers into them
    std::vector<Rib> ribs;
    for (const auto& [y, size] :
         {std::pair{-44.0, 0.7}, {-48.0, 0.9}, {-50.0, 1.0}, {-54.0, 1.0}, {-62.0, 0.88}, {-72.0, 0.76}, {-72.1, 0.01}})
        ribs.push_back({{{0.47 * hips.y, y, hips.w}, color}, forward, 0.51 * hips.y * size, 0.86 * hips.z * size});
    addPair(parts, dyedAs(dye, color, tube(Material::Matte, Rig::Body, ribs, 14)));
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
void addHoodedTop(Parts& parts, const Figure& figure, const Color& cloth) {
    const Seam neckline = [](double) { return 3.1; };
    parts.push_back(neck(figure, neckline));
    parts.push_back(dyedAs(Dye::Clothes, cloth, garment(figure, neckline, hemLevel, clothThickness, cloth)));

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
    parts.push_back(dyedAs(Dye::Clothes, cloth, tube(Material::Matte, Rig::Body, hood, 12)));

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
void addShirtAndPullover(Parts& parts, const Figure& figure, const Color& wool) {
    const Color shirt = rgb(0xA9BFD6);
    const Seam opening = [](double angle) { return 2.9 + 1.15 * std::max(1 - fromFront(angle) / 0.8, 0.0); };
    const Seam neckline = [](double angle) {
        return 3.1 + 2.7 * std::pow(std::max(1 - fromFront(angle) / 1.1, 0.0), 1.3);
    };
    parts.push_back(neck(figure, opening));
    parts.push_back(garment(figure, opening, 6.2, 0.08, shirt));
    parts.push_back(dyedAs(Dye::Clothes, wool, garment(figure, neckline, hemLevel, 0.3, wool)));
    parts.push_back(
        dyedAs(Dye::Clothes, wool, piping(figure, neckline, 0.28, {0.35, 0.14}, Material::Matte, wool * 0.7)));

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
void addBlouse(Parts& parts, const Figure& figure, const Color& cloth) {
    const Color gold = rgb(0xE6B85C);
    const Seam neckline = [](double angle) { return 4.0 + 1.55 * bell(fromFront(angle), 0.62); };
    const Seam chain = [](double angle) { return 3.15 + 1.2 * bell(fromFront(angle), 0.6); };
    parts.push_back(neck(figure, neckline));
    parts.push_back(dyedAs(Dye::Clothes, cloth, garment(figure, neckline, hemLevel, clothThickness, cloth)));
    parts.push_back(
        dyedAs(Dye::Clothes, cloth, piping(figure, neckline, 0.12, {0.28, 0.17}, Material::Matte, cloth * 0.7)));
    parts.push_back(piping(figure, chain, 0.07, {0.06, 0.06}, Material::Jewel, gold));
    parts.push_back(
        ball(Material::Jewel, Rig::Body, overFigure(figure, 0, chain(0) + 0.17, 0.25), 0.33, rgb(0xFFF4E6)));
}

/// With a pale chest.
void addCoat(Parts& parts, const Figure& figure, const Design& design) {
    Part coat = garment(
        figure, [](double) { return 0.3; }, hemLevel, clothThickness, design.clothes);
    for (Node& node : coat.nodes) {
        const Vec p = node.position;
        const double pale = ramp(1.25, 0.6, std::hypot(p.x / 5.6, (p.y + 29) / 14)) * ramp(0, 2, p.z);
        node.color = painted(design.clothes, design.look == Look::Cat ? paleFur : bareSkin * 0.8, pale);
        node.dyed = 1 - pale;
    }
    parts.push_back(dyedAs(Dye::Hair, design.clothes, std::move(coat)));
}

} // namespace

void addBody(Parts& parts, const Design& design) {
    const Figure figure = figureOf(design.look);
    if (isAnimal(design.look)) {
        addCoat(parts, figure, design);
        return addThighs(parts, figure, design.clothes, Dye::Hair);
    }
    const auto dress = design.look == Look::Man     ? addShirtAndPullover
                       : design.look == Look::Woman ? addBlouse
                                                    : addHoodedTop;
    dress(parts, figure, design.clothes);
    addThighs(parts, figure, rgb(0x33363F), Dye::None);
}

} // namespace durative::sculpt
