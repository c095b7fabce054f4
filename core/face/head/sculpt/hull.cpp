#include "core/face/head/sculpt/hull.h"

// Qhull's C++ headers are not valid C++20.
#include <libqhull_r/libqhull_r.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace durative::sculpt {

std::vector<Triangle> convexHull(const std::vector<Vec>& points) {
    std::vector<double> coordinates;
    for (const Vec& p : points)
        coordinates.insert(coordinates.end(), {p.x, p.y, p.z});
    const auto release = [](qhT* state) {
        int blocksLeft = 0;
        int bytesLeft = 0;
        qh_freeqhull(state, 0);
        qh_memfreeshort(state, &blocksLeft, &bytesLeft);
    };
    qhT storage;
    qh_zero(&storage, stderr);
    const std::unique_ptr<qhT, decltype(release)> hull(&storage);
    std::string options = "qhull Qt"; // triangles only
    const int count = static_cast<int>(points.size());
    if (qh_new_qhull(hull.get(), 3, count, coordinates.data(), 0, options.data(), nullptr, stderr) != 0)
        throw std::runtime_error("cannot triangulate the skin");

    std::vector<Triangle> triangles;
    for (const facetT* facet = hull->facet_list; facet->next; facet = facet->next) {
        Triangle& triangle = triangles.emplace_back();
        const setelemT* corner = facet->vertices->e;
        for (int& index : triangle)
            index = qh_pointid(hull.get(), static_cast<vertexT*>(corner++->p)->point);
        if (glm::dot(glm::cross(points[triangle[0]], points[triangle[1]]), points[triangle[2]]) < 0)
            std::swap(triangle[1], triangle[2]);
    }
    return triangles;
}

} // namespace durative::sculpt
