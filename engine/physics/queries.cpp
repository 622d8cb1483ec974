/* Rays, sweeps and overlaps. */
#include "physics/bullet.hpp"

namespace
{

bool passes(const SkRigidFilter &filter, const SkRigid &rigid)
{
    return (rigid.kind & filter.kinds) && !(rigid.def.layers & filter.ignored_layers) &&
           (!filter.accept || filter.accept(filter.user, &rigid));
}

/* Calls `visit` for each body whose box a moving box may meet. */
template <typename Visit>
void along(SkPhysics &physics, const btVector3 &from, const btVector3 &to, const btVector3 &low,
           const btVector3 &high, Visit visit)
{
    struct Walker : btBroadphaseRayCallback {
        Visit *visit;
        bool process(const btBroadphaseProxy *proxy) override
        {
            (*visit)(*rigid_of(proxy));
            return true;
        }
    } walker;
    walker.visit = &visit;
    btVector3 way = to - from;
    for (int axis = 0; axis < 3; axis++) {
        walker.m_rayDirectionInverse[axis] = way[axis] == 0 ? BT_LARGE_FLOAT : 1 / way[axis];
        walker.m_signs[axis] = way[axis] < 0;
    }
    walker.m_lambda_max = 1;
    physics.broadphase.rayTest(from, to, walker, low, high);
}

/* Exact, where Bullet's iteration is a centimetre out. */
bool ray_meets_planes(const std::vector<Plane> &planes, const btTransform &frame,
                      const btVector3 &from, const btVector3 &to, SkRigidHit &hit)
{
    btVector3 start = frame.invXform(from);
    btVector3 way = (to - from) * frame.getBasis();
    const Plane *entered = nullptr;
    float entry = 0;
    float exit = hit.fraction;
    for (const Plane &plane : planes) {
        float height = plane.normal.dot(start) - plane.distance;
        float descent = -plane.normal.dot(way);
        if (height > 0 && descent <= 0)
            return false;
        if (descent < 0) {
            exit = std::min(exit, height / descent);
        } else if (descent > 0 && height >= entry * descent) {
            entry = height / descent;
            entered = &plane;
        }
    }
    if (!entered || entry > exit)
        return false;
    hit.fraction = entry;
    hit.normal = from_bullet(frame.getBasis() * entered->normal);
    return true;
}

bool ray_meets_piece(SkRigid &rigid, size_t piece, const btVector3 &from, const btVector3 &to,
                     SkRigidHit &hit)
{
    const SkCollider &collider = *rigid.pieces[piece].collider;
    btTransform frame = rigid.body.getWorldTransform() * rigid.piece_frames[piece];
    if (!collider.planes.empty())
        return ray_meets_planes(collider.planes, frame, from, to, hit);
    btCollisionWorld::ClosestRayResultCallback result(from, to);
    result.m_closestHitFraction = hit.fraction;
    const btMatrix3x3 &level = btMatrix3x3::getIdentity();
    btCollisionWorld::rayTestSingle(btTransform(level, from), btTransform(level, to), &rigid.body,
                                    collider.shape.get(), frame, result);
    if (!result.hasHit())
        return false;
    hit.fraction = result.m_closestHitFraction;
    hit.normal = from_bullet(result.m_hitNormalWorld.safeNormalize());
    return true;
}

/* Keeps the nearest surface that the motion goes into by more than `least_approach` metres. */
struct Sweep : btCollisionWorld::ConvexResultCallback {
    btVector3 motion, position, normal;
    float least_approach = 0;

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult &result, bool) override
    {
        if (-result.m_hitNormalLocal.dot(motion) <= least_approach)
            return m_closestHitFraction;
        /* Despite their names, both are in the world. */
        position = result.m_hitPointLocal;
        normal = result.m_hitNormalLocal;
        return m_closestHitFraction = result.m_hitFraction;
    }

    bool meets(const btConvexShape &shape, const btTransform &from, const btVector3 &way,
               SkRigid &rigid, size_t piece, float depth)
    {
        float before = m_closestHitFraction;
        btCollisionWorld::objectQuerySingle(
            &shape, from, btTransform(from.getBasis(), from.getOrigin() + way), &rigid.body,
            rigid.pieces[piece].collider->shape.get(),
            rigid.body.getWorldTransform() * rigid.piece_frames[piece], *this, depth);
        return m_closestHitFraction < before;
    }
};

struct ProbeShape {
    btBoxShape box;
    btCapsuleShapeZ capsule;
    btConvexShape *shape;
    btTransform frame;

    ProbeShape(const SkProbe &probe, vec3s position)
        : box(to_bullet(probe.half_size)),
          capsule(std::max(probe.radius, 1e-4F),
                  2 * std::max(probe.half_height - probe.radius, 0.0F))
    {
        shape = probe.half_size.x > 0 ? static_cast<btConvexShape *>(&box) : &capsule;
        btQuaternion turn = to_bullet(probe.rotation);
        frame = btTransform(turn.length2() > 0 ? turn : btQuaternion::getIdentity(),
                            to_bullet(position));
    }
};

void cast_ray(SkPhysics &physics, const btVector3 &from, const btVector3 &to,
              const SkRigidFilter &filter, SkRigidHit &hit)
{
    along(physics, from, to, {0, 0, 0}, {0, 0, 0}, [&](SkRigid &rigid) {
        size_t count = passes(filter, rigid) ? rigid.pieces.size() : 0;
        for (size_t piece = 0; piece < count; piece++) {
            if (!ray_meets_piece(rigid, piece, from, to, hit))
                continue;
            hit.rigid = &rigid;
            hit.tag = rigid.pieces[piece].tag;
            hit.position = from_bullet(from.lerp(to, hit.fraction));
        }
    });
}

void cast_probe(SkPhysics &physics, const ProbeShape &probe, const btVector3 &to,
                const SkRigidFilter &filter, SkRigidHit &hit)
{
    const btVector3 &from = probe.frame.getOrigin();
    btVector3 low, high;
    probe.shape->getAabb(btTransform(probe.frame.getBasis()), low, high);
    Sweep sweep;
    sweep.motion = to - from;
    sweep.least_approach = 1e-3F * sweep.motion.length();
    along(physics, from, to, low, high, [&](SkRigid &rigid) {
        size_t count = passes(filter, rigid) ? rigid.pieces.size() : 0;
        for (size_t piece = 0; piece < count; piece++) {
            if (sweep.meets(*probe.shape, probe.frame, sweep.motion, rigid, piece, 0))
                hit = {&rigid,
                       rigid.pieces[piece].tag,
                       from_bullet(sweep.position),
                       from_bullet(sweep.normal.safeNormalize()),
                       sweep.m_closestHitFraction,
                       0};
        }
    });
}

struct Overlaps : btCollisionWorld::ContactResultCallback {
    const SkRigidFilter *filter = nullptr;
    const btCollisionObject *probe = nullptr;
    SkRigidHitFn *found = nullptr;
    void *user = nullptr;

    bool needsCollision(btBroadphaseProxy *proxy) const override
    {
        return passes(*filter, *rigid_of(proxy));
    }

    btScalar addSingleResult(btManifoldPoint &point, const btCollisionObjectWrapper *a, int,
                             int piece_a, const btCollisionObjectWrapper *b, int,
                             int piece_b) override
    {
        if (point.getDistance() >= 0)
            return 0;
        bool is_first = a->getCollisionObject() == probe;
        SkRigid *rigid = rigid_of((is_first ? b : a)->getCollisionObject());
        SkRigidHit hit = {
            rigid,
            rigid->tag(is_first ? piece_b : piece_a),
            from_bullet(is_first ? point.m_positionWorldOnB : point.m_positionWorldOnA),
            from_bullet(is_first ? point.m_normalWorldOnB : -point.m_normalWorldOnB),
            0,
            -point.getDistance()};
        found(user, &hit);
        return 0;
    }
};

} // namespace

bool sk_physics_cast(SkPhysics *physics, const SkProbe *probe, vec3s from, vec3s to,
                     const SkRigidFilter *filter, SkRigidHit *hit)
{
    float length = glms_vec3_distance(from, to);
    if (!std::isfinite(length) || length < 1e-7F)
        return false;
    SkRigidHit nearest{};
    nearest.fraction = 1;
    if (probe)
        cast_probe(*physics, ProbeShape(*probe, from), to_bullet(to), *filter, nearest);
    else
        cast_ray(*physics, to_bullet(from), to_bullet(to), *filter, nearest);
    if (nearest.rigid)
        *hit = nearest;
    return nearest.rigid != nullptr;
}

void sk_physics_overlap(SkPhysics *physics, const SkProbe *probe, vec3s position,
                        const SkRigidFilter *filter, SkRigidHitFn *found, void *user)
{
    if (!std::isfinite(glms_vec3_norm2(position)))
        return;
    ProbeShape shape(*probe, position);
    btCollisionObject object;
    object.setCollisionShape(shape.shape);
    object.setWorldTransform(shape.frame);
    Overlaps overlaps;
    overlaps.filter = filter;
    overlaps.probe = &object;
    overlaps.found = found;
    overlaps.user = user;
    physics->dynamics.contactTest(&object, overlaps);
}

float free_fraction(SkRigid &rigid, float seconds)
{
    btVector3 way = rigid.body.getLinearVelocity() * seconds;
    const btTransform &frame = rigid.body.getWorldTransform();
    btVector3 low, high;
    rigid.body.getCollisionShape()->getAabb(btTransform(frame.getBasis()), low, high);
    float depth = std::min(0.01F, rigid.inner_radius / 4);
    Sweep sweep;
    /* A gentler approach cannot take its centre through a surface. */
    sweep.least_approach = 0.8F * rigid.inner_radius;
    along(*rigid.physics, frame.getOrigin(), frame.getOrigin() + way, low, high,
          [&](SkRigid &other) {
              if (&other == &rigid || !(other.kind & SK_BODIES_SOLID) || !rigids_meet(rigid, other))
                  return;
              sweep.motion = way - other.body.getLinearVelocity() * seconds;
              if (sweep.motion.length() <= sweep.least_approach)
                  return;
              for (size_t own = 0; own < rigid.pieces.size(); own++) {
                  const btCollisionShape *shape = rigid.pieces[own].collider->shape.get();
                  for (size_t piece = 0; piece < other.pieces.size(); piece++)
                      sweep.meets(*static_cast<const btConvexShape *>(shape),
                                  frame * rigid.piece_frames[own], way, other, piece, depth);
              }
          });
    return sweep.m_closestHitFraction;
}
