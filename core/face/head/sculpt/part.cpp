#include "core/face/head/sculpt/part.h"

namespace durative::sculpt {

std::vector<Triangle> gridTriangles(Grid grid, int first) {
    std::vector<Triangle> triangles;
    for (int row = 0; row + 1 < grid.rows; ++row)
        for (int column = 0; column < grid.columns - (grid.closed ? 0 : 1); ++column) {
            const int a = first + row * grid.columns + column;
            const int d = first + row * grid.columns + (column + 1) % grid.columns;
            const int b = a + grid.columns;
            const int c = d + grid.columns;
            // The diagonals change by quarters, so that a ring is cut alike at both corners, above and below.
            if (4 * column / grid.columns % 2 == 1)
                triangles.insert(triangles.end(), {{a, b, d}, {b, c, d}});
            else
                triangles.insert(triangles.end(), {{a, b, c}, {a, c, d}});
        }
    return triangles;
}

Part gridPart(Material material, Rig rig, Grid grid, const std::function<Node(int row, int column)>& nodeAt) {
    Part part{.material = material, .rig = rig, .triangles = gridTriangles(grid)};
    for (int row = 0; row < grid.rows; ++row)
        for (int column = 0; column < grid.columns; ++column)
            part.nodes.push_back(nodeAt(row, column));
    const std::vector<Vec> normals = normalsOf(positionsOf(part), part.triangles);
    for (std::size_t i = 0; i < normals.size(); ++i)
        part.nodes[i].normal = normals[i];
    return part;
}

Part tube(Material material, Rig rig, const std::vector<Rib>& ribs, const std::vector<double>& angles) {
    const int count = static_cast<int>(ribs.size());
    return gridPart(material, rig, {count, static_cast<int>(angles.size())}, [&](int row, int column) {
        const Rib& rib = ribs[row];
        const Vec ahead =
            unit(ribs[std::min(row + 1, count - 1)].middle.position - ribs[std::max(row - 1, 0)].middle.position);
        const Vec across = unit(glm::cross(ahead, rib.up));
        const double angle = angles[column];
        Node node = rib.middle;
        node.position += across * (rib.halfWidth * std::cos(angle)) +
                         glm::cross(across, ahead) * (rib.halfThickness * std::sin(angle));
        return node;
    });
}

Part tube(Material material, Rig rig, const std::vector<Rib>& ribs, int sides) {
    std::vector<double> angles(sides);
    for (int i = 0; i < sides; ++i)
        angles[i] = around(i, sides);
    return tube(material, rig, ribs, angles);
}

Part ball(Material material, Rig rig, Vec centre, double radius, const Color& color) {
    constexpr Grid grid{8, 12};
    return gridPart(material, rig, grid, [&](int row, int column) {
        const double tilt = mix(0.01, pi - 0.01, along(row, grid.rows));
        const double angle = around(column, grid.columns);
        const Vec direction(std::sin(tilt) * std::cos(angle), std::sin(tilt) * std::sin(angle), std::cos(tilt));
        return Node{centre + radius * direction, color};
    });
}

void addPair(Parts& parts, const Part& left) {
    Part right = left;
    for (Node& node : right.nodes) {
        node.position = mirrored(node.position);
        node.normal = mirrored(node.normal);
        for (std::uint8_t& bone : node.attachment.bones)
            bone = static_cast<std::uint8_t>(rightBone(bone));
        if (node.anchor)
            node.anchor = mirrored(*node.anchor);
    }
    for (Triangle& triangle : right.triangles)
        std::swap(triangle[1], triangle[2]);
    parts.push_back(left);
    parts.push_back(std::move(right));
}

std::vector<Vec> positionsOf(const Part& part) {
    std::vector<Vec> positions(part.nodes.size());
    std::ranges::transform(part.nodes, positions.begin(), &Node::position);
    return positions;
}

std::vector<Vec> normalsOf(const std::vector<Vec>& positions, const std::vector<Triangle>& triangles) {
    std::vector<Vec> normals(positions.size(), Vec(0));
    for (const auto& [a, b, c] : triangles) {
        const Vec normal = glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
        for (const int corner : {a, b, c})
            normals[corner] += normal;
    }
    std::ranges::transform(normals, normals.begin(), unit);
    return normals;
}

} // namespace durative::sculpt
