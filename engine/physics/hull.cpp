/* Convex hulls of points. */
#include "physics/bullet.hpp"

#include <LinearMath/btConvexHullComputer.h>

namespace
{

constexpr size_t MOST_CORNERS = 128;

/* The furthest point in each of many even directions, stretched to the points' own proportions. */
std::vector<vec3s> outermost(const vec3s *points, size_t count)
{
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < count; i++)
        bounds = sk_bounds_with_point(bounds, points[i]);
    vec3s size = glms_vec3_adds(glms_vec3_sub(bounds.max, bounds.min), 1e-6F);

    std::vector<vec3s> directions;
    for (int axis = 0; axis < 3; axis++) {
        directions.push_back(from_bullet(btMatrix3x3::getIdentity()[axis]));
        directions.push_back(glms_vec3_negate(directions.back()));
    }
    const size_t spiral = MOST_CORNERS - directions.size();
    const float golden_angle = 2.3999632F;
    for (size_t i = 0; i < spiral; i++) {
        float z = 1 - (2 * (float)i + 1) / (float)spiral;
        float ring = std::sqrt(1 - z * z);
        float angle = golden_angle * (float)i;
        directions.push_back(
            glms_vec3_div({{ring * std::cos(angle), ring * std::sin(angle), z}}, size));
    }

    std::vector<vec3s> corners;
    corners.reserve(directions.size());
    for (vec3s direction : directions) {
        corners.push_back(*std::max_element(points, points + count, [&](vec3s a, vec3s b) {
            return glms_vec3_dot(a, direction) < glms_vec3_dot(b, direction);
        }));
    }
    return corners;
}

template <typename Array, typename Item> void fill(Array &array, const std::vector<Item> &items)
{
    array.items = SK_NEW(Item, items.size());
    array.count = array.capacity = items.size();
    std::copy(items.begin(), items.end(), array.items);
}

} // namespace

extern "C" SkTriangles sk_hull_of_points(const vec3s *points, size_t count)
{
    SkTriangles hull{};
    if (count < 3)
        return hull;
    std::vector<vec3s> given =
        count > MOST_CORNERS ? outermost(points, count) : std::vector(points, points + count);
    btConvexHullComputer computer;
    computer.compute(given[0].raw, sizeof(vec3s), (int)given.size(), 0, 0);

    /* The computer's own corners are rounded to a grid. */
    std::vector<vec3s> corners(computer.vertices.size());
    for (size_t i = 0; i < corners.size(); i++)
        corners[i] = given[computer.original_vertex_index[(int)i]];
    std::vector<uint32_t> indices;
    for (int face = 0; face < computer.faces.size(); face++) {
        const auto *first = &computer.edges[computer.faces[face]];
        int origin = first->getSourceVertex();
        for (const auto *edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != origin;
             edge = edge->getNextEdgeOfFace()) {
            for (int corner : {origin, edge->getSourceVertex(), edge->getTargetVertex()})
                indices.push_back((uint32_t)corner);
        }
    }
    if (indices.empty())
        return hull;
    fill(hull.points, corners);
    fill(hull.indices, indices);
    return hull;
}
