#pragma once

#include "core/face/head/packed_head.h"
#include "core/face/head/sculpt/color.h"

#include <array>
#include <functional>
#include <optional>

namespace durative::sculpt {

enum class Material { Skin, Hair, Matte, Eye, Glint, Mouth, Jewel };

/// What moves a part. Those up to `Arm` keep out of the head's proportions.
enum class Rig { Body, Neck, Arm, Head, Face, Brow, UpperTeeth, Jaw, Eyeball, Iris };

struct Node {
    Vec position{};
    Color color = Color(0);
    /// Where it feels the muscles, if not at its position.
    std::optional<Vec> anchor;
    /// How much shadow is baked into it.
    double shadowing = 1;
    Vec normal{};
    /// How much of it takes its part's dye.
    double dyed = 1;
    /// Of an arm. All else is carried according to where it is.
    Attachment attachment;
};

/// Anticlockwise from outside.
using Triangle = std::array<int, 3>;

struct Part {
    Material material = Material::Matte;
    Rig rig = Rig::Head;
    std::vector<Node> nodes;
    std::vector<Triangle> triangles;
    /// And the colour that an author's own takes the place of.
    Dye dye = Dye::None;
    Color undyed = Color(1);
    Hair onlyWith = Hair::None;
};

inline Part dyedAs(Dye dye, const Color& undyed, Part part) {
    part.dye = dye;
    part.undyed = undyed;
    return part;
}

using Parts = std::vector<Part>;

struct Grid {
    int rows = 0;
    int columns = 0;
    /// Whether each row is a loop.
    bool closed = true;
};

/// It faces the side from which rows go outwards and columns go anticlockwise.
std::vector<Triangle> gridTriangles(Grid grid, int first = 0);
Part gridPart(Material material, Rig rig, Grid grid, const std::function<Node(int row, int column)>& nodeAt);

/// One cross-section of a tube: an ellipse, whose half thickness is measured along `up`.
struct Rib {
    Node middle;
    Vec up{};
    double halfWidth = 0;
    double halfThickness = 0;
};

/// Each rib has a node at each of the angles, which run from its side towards `up`.
Part tube(Material material, Rig rig, const std::vector<Rib>& ribs, const std::vector<double>& angles);
Part tube(Material material, Rig rig, const std::vector<Rib>& ribs, int sides);
Part ball(Material material, Rig rig, Vec centre, double radius, const Color& color);

/// Adds a part of the left side, and its mirror image.
void addPair(Parts& parts, const Part& left);

std::vector<Vec> positionsOf(const Part& part);
std::vector<Vec> normalsOf(const std::vector<Vec>& positions, const std::vector<Triangle>& triangles);

/// Each value becomes the mean of the triangles round it.
template <class Value>
std::vector<Value> blurred(const std::vector<Value>& values, const std::vector<Triangle>& triangles) {
    std::vector<Value> sums(values.size(), Value(0));
    std::vector<double> counts(values.size());
    for (const Triangle& triangle : triangles)
        for (const int corner : triangle) {
            sums[corner] += values[triangle[0]] + values[triangle[1]] + values[triangle[2]];
            counts[corner] += 3;
        }
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] /= std::max(counts[i], 1.0);
    return sums;
}

} // namespace durative::sculpt
