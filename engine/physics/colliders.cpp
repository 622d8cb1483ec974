/* Bullet's shapes, with exact volumes and inertia: its own take capsules and hulls for boxes. */
#include "physics/bullet.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>

namespace
{

/* Bullet's margin lies outside a hull, where the usual 4 cm would show as a gap. */
constexpr float HULL_MARGIN = 0.002F;

SkCollider *symmetric(btCollisionShape *shape, float volume, const btVector3 &inertia,
                      float inner_radius)
{
    auto *collider = new SkCollider;
    collider->shape.reset(shape);
    collider->volume = volume;
    collider->inertia = btMatrix3x3::getIdentity().scaled(inertia);
    collider->inner_radius = inner_radius;
    return collider;
}

btMatrix3x3 outer(const btVector3 &v)
{
    return {v * v.x(), v * v.y(), v * v.z()};
}

/* Sums the tetrahedra between each face and the mean of the points. */
void weigh_hull(SkCollider &collider, const std::vector<btVector3> &points, const SkTriangles &hull)
{
    btVector3 mean(0, 0, 0);
    for (const btVector3 &point : points)
        mean += point / (float)points.size();
    btVector3 moment(0, 0, 0);
    btMatrix3x3 spread = outer(moment);
    for (size_t i = 0; i < hull.indices.count; i += 3) {
        btVector3 a = points[hull.indices.items[i]] - mean;
        btVector3 b = points[hull.indices.items[i + 1]] - mean;
        btVector3 c = points[hull.indices.items[i + 2]] - mean;
        float volume = std::abs(a.triple(b, c)) / 6;
        collider.volume += volume;
        moment += (a + b + c) * (volume / 4);
        spread += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (volume / 20);
    }
    collider.centre = mean;
    if (collider.volume < 1e-12F)
        return;
    btVector3 shift = moment / collider.volume;
    collider.centre += shift;
    spread = spread * (1 / collider.volume) - outer(shift);
    float trace = spread[0][0] + spread[1][1] + spread[2][2];
    collider.inertia = btMatrix3x3::getIdentity() * trace - spread;
}

/* A flat hull gets none, since its faces do not bound it. */
void find_planes(SkCollider &collider, const std::vector<btVector3> &points,
                 const SkTriangles &hull)
{
    float nearest = BT_LARGE_FLOAT;
    for (size_t i = 0; i < hull.indices.count; i += 3) {
        const btVector3 &a = points[hull.indices.items[i]];
        btVector3 normal =
            (points[hull.indices.items[i + 1]] - a).cross(points[hull.indices.items[i + 2]] - a);
        if (normal.length2() < 1e-14F)
            continue;
        normal.normalize();
        if (normal.dot(a) < 0)
            normal = -normal;
        if (!collider.planes.empty() && collider.planes.back().normal.dot(normal) > 0.999999F)
            continue;
        /* A sliver's normal is rough, and its plane must not cut into the hull. */
        float distance = 0;
        for (const btVector3 &point : points)
            distance = std::max(distance, normal.dot(point));
        collider.planes.push_back({normal, distance});
        nearest = std::min(nearest, distance);
    }
    if (collider.planes.size() < 4 || nearest < 1e-4F)
        collider.planes.clear();
    else
        collider.inner_radius = nearest;
}

} // namespace

SkCollider *sk_collider_box(vec3s half_size)
{
    btVector3 half = to_bullet(half_size);
    btVector3 s = half * half / 3;
    SkCollider *collider =
        symmetric(new btBoxShape(half), 8 * half.x() * half.y() * half.z(),
                  {s.y() + s.z(), s.x() + s.z(), s.x() + s.y()}, half[half.minAxis()]);
    collider->planes.reserve(6);
    for (int axis = 0; axis < 3; axis++) {
        const btVector3 &normal = btMatrix3x3::getIdentity()[axis];
        collider->planes.push_back({normal, half[axis]});
        collider->planes.push_back({-normal, half[axis]});
    }
    return collider;
}

SkCollider *sk_collider_sphere(float radius)
{
    float inertia = 0.4F * radius * radius;
    return symmetric(new btSphereShape(radius), SIMD_PI * radius * radius * radius * 4 / 3,
                     {inertia, inertia, inertia}, radius);
}

SkCollider *sk_collider_capsule(float radius, float half_height)
{
    float length = 2 * std::max(half_height - radius, 0.0F);
    float square = radius * radius;
    float tube = SIMD_PI * square * length;
    float caps = SIMD_PI * square * radius * 4 / 3;
    float along = tube * square / 2 + caps * 0.4F * square;
    float across = tube * (square / 4 + length * length / 12) +
                   caps * (0.4F * square + length * length / 4 + length * radius * 3 / 8);
    return symmetric(new btCapsuleShapeZ(radius, length), tube + caps,
                     btVector3(across, across, along) / (tube + caps), radius);
}

SkCollider *sk_collider_cylinder(float radius, float half_height)
{
    float square = radius * radius;
    float across = square / 4 + half_height * half_height / 3;
    return symmetric(new btCylinderShapeZ({radius, radius, half_height}),
                     2 * SIMD_PI * square * half_height, {across, across, square / 2},
                     std::min(radius, half_height));
}

SkCollider *sk_collider_hull(const SkTriangles *hull, vec3s scale)
{
    auto *collider = new SkCollider;
    collider->is_symmetric = false;
    std::vector<btVector3> points(hull->points.count);
    for (size_t i = 0; i < points.size(); i++)
        points[i] = to_bullet(hull->points.items[i]) * to_bullet(scale);
    weigh_hull(*collider, points, *hull);

    auto *shape = new btConvexHullShape;
    shape->setMargin(HULL_MARGIN);
    for (btVector3 &point : points) {
        point -= collider->centre;
        shape->addPoint(point, false);
    }
    shape->recalcLocalAabb();
    collider->shape.reset(shape);
    find_planes(*collider, points, *hull);

    /* A sheet weighs and turns as a plate as thick as its margins. */
    if (collider->planes.empty()) {
        btVector3 inertia;
        shape->calculateLocalInertia(1, inertia);
        collider->inertia = btMatrix3x3::getIdentity().scaled(inertia);
        collider->volume = 0;
        for (size_t i = 0; i < hull->indices.count; i += 3) {
            const uint32_t *corners = &hull->indices.items[i];
            btVector3 a = points[corners[0]];
            float area = (points[corners[1]] - a).cross(points[corners[2]] - a).length() / 2;
            collider->volume += area * HULL_MARGIN;
        }
    }
    return collider;
}

SkCollider *sk_collider_surface(const SkTriangles *triangles)
{
    auto *collider = new SkCollider;
    const float *numbers = triangles->points.items[0].raw;
    collider->numbers.assign(numbers, numbers + 3 * triangles->points.count);
    collider->indices.assign(triangles->indices.items,
                             triangles->indices.items + triangles->indices.count);
    int count = (int)(triangles->indices.count / 3);
    collider->mesh = std::make_unique<btTriangleIndexVertexArray>(
        count, collider->indices.data(), 3 * sizeof(int), (int)triangles->points.count,
        collider->numbers.data(), sizeof(vec3s));
    /* The compact tree has 21 bits for a triangle's number. */
    collider->shape =
        std::make_unique<btBvhTriangleMeshShape>(collider->mesh.get(), count < 1 << 21);
    return collider;
}

SkCollider *sk_collider_scaled_surface(SkCollider *surface, vec3s scale)
{
    auto *collider = new SkCollider;
    collider->base = surface;
    surface->holders++;
    collider->shape = std::make_unique<btScaledBvhTriangleMeshShape>(
        static_cast<btBvhTriangleMeshShape *>(surface->shape.get()), to_bullet(scale));
    return collider;
}

SkCollider *sk_collider_heightfield(const float *heights, int columns, int rows, vec2s spacing)
{
    auto *collider = new SkCollider;
    collider->numbers.assign(heights, heights + (size_t)columns * rows);
    auto [low, high] = std::minmax_element(collider->numbers.begin(), collider->numbers.end());
    auto *shape = new btHeightfieldTerrainShape(columns, rows, collider->numbers.data(), *low,
                                                *high, 2, false);
    shape->setLocalScaling({spacing.x, spacing.y, 1});
    collider->shape.reset(shape);
    collider->centre.setZ((*low + *high) / 2);
    return collider;
}

void sk_collider_release(SkCollider *collider)
{
    if (!collider || --collider->holders > 0)
        return;
    SkCollider *base = collider->base;
    delete collider;
    sk_collider_release(base);
}

float sk_collider_volume(const SkCollider *collider)
{
    return collider->volume;
}
