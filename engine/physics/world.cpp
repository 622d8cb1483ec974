/* The step. */
#include "physics/bullet.hpp"

#include <BulletCollision/CollisionDispatch/btManifoldResult.h>

namespace
{

/* Bullet waits for two seconds of stillness, on a setting that all worlds share. */
constexpr float SLEEP_HASTE = 5;

btScalar greater_bounce(const btCollisionObject *a, const btCollisionObject *b)
{
    return std::max(a->getRestitution(), b->getRestitution());
}

bool ignores(const SkRigid &rigid, const SkRigid &other)
{
    const auto &owners = rigid.ignored_owners;
    return (rigid.def.ignored_layers & other.def.layers) ||
           std::find(owners.begin(), owners.end(), other.def.owner) != owners.end();
}

uint32_t kinds_met_by(uint32_t kind)
{
    if (kind == SK_BODY_DYNAMIC)
        return SK_BODIES_SOLID;
    if (kind == SK_BODY_TRIGGER)
        return SK_BODY_DYNAMIC | SK_BODY_KINEMATIC | SK_BODY_CHARACTER;
    return kind == SOFT_BODY ? SK_BODIES_SOLID | SK_BODY_HITBOX : 0;
}

/* A kinematic body stays where it was while contacts are solved, with the velocity that will take
 * it to its goal. What it carries then moves by just as much. */
void start_travels(SkPhysics &physics, float seconds)
{
    for (SkRigid *rigid : physics.travelling) {
        btVector3 linear(0, 0, 0);
        btVector3 angular(0, 0, 0);
        if (rigid->has_goal) {
            const btTransform &now = rigid->body.getWorldTransform();
            linear = (rigid->goal.getOrigin() - now.getOrigin()) / seconds;
            btQuaternion turn = rigid->goal.getRotation() * now.getRotation().inverse();
            btVector3 axis(turn.x(), turn.y(), turn.z());
            float sine = axis.length();
            if (sine > 1e-7F)
                angular = axis * (2 * std::atan(sine / turn.w()) / (sine * seconds));
            for (SkConstraint *constraint : rigid->constraints)
                wake_constraint(*constraint);
        }
        rigid->body.setLinearVelocity(linear);
        rigid->body.setAngularVelocity(angular);
        bool is_active = rigid->has_goal || rigid->kind == SK_BODY_TRIGGER;
        rigid->body.forceActivationState(is_active ? ACTIVE_TAG : ISLAND_SLEEPING);
    }
}

void end_travels(SkPhysics &physics)
{
    size_t kept = 0;
    for (SkRigid *rigid : physics.travelling) {
        rigid->is_travelling = rigid->has_goal;
        if (!rigid->has_goal)
            continue;
        rigid->body.setWorldTransform(rigid->goal);
        rigid->has_goal = false;
        update_bounds(*rigid);
        physics.travelling[kept++] = rigid;
    }
    physics.travelling.resize(kept);
}

/* A body's box in the broadphase covers where it was heading before contacts turned it aside. */
void cover_for_queries(SkRigid &rigid)
{
    btVector3 low, high;
    rigid.body.getAabb(low, high);
    const btBroadphaseProxy &proxy = *rigid.body.getBroadphaseHandle();
    if (!btDbvtVolume::FromMM(proxy.m_aabbMin, proxy.m_aabbMax)
             .Contain(btDbvtVolume::FromMM(low, high)))
        update_bounds(rigid);
}

void advance(btRigidBody &body, float seconds)
{
    btTransform next;
    body.predictIntegratedTransform(seconds, next);
    body.proceedToTransform(next);
}

} // namespace

bool rigids_meet(const SkRigid &a, const SkRigid &b)
{
    if (!(kinds_met_by(a.kind) & b.kind) && !(kinds_met_by(b.kind) & a.kind))
        return false;
    uint32_t kinds = a.kind | b.kind;
    bool drapes = (kinds & SOFT_BODY) && !(kinds & SK_BODY_CHARACTER);
    if (a.def.group && a.def.group == b.def.group && !drapes)
        return false;
    return !ignores(a, b) && !ignores(b, a);
}

/* Bullet takes the gap of a near contact out of its bounce, so an impact closes the gap. */
void Dynamics::solveConstraints(btContactSolverInfo &solver)
{
    for (int i = 0; has_bounce && i < m_dispatcher1->getNumManifolds(); i++) {
        btPersistentManifold &manifold = *m_dispatcher1->getManifoldByIndexInternal(i);
        btVector3 closing = rigid_of(manifold.getBody1())->body.getLinearVelocity() -
                            rigid_of(manifold.getBody0())->body.getLinearVelocity();
        for (int at = 0; at < manifold.getNumContacts(); at++) {
            btManifoldPoint &point = manifold.getContactPoint(at);
            float speed = closing.dot(point.m_normalWorldOnB);
            if (point.m_combinedRestitution > 0 && speed > solver.m_restitutionVelocityThreshold)
                point.m_distance1 = std::min(point.m_distance1, 0.0F);
        }
    }
    btSoftRigidDynamicsWorld::solveConstraints(solver);
}

/* Bullet's own sweep passes over compounds and loses the bounce. Here a fast body stops just inside
 * what it meets and keeps its velocity, so the next step sees an ordinary contact. */
void Dynamics::integrateTransforms(btScalar seconds)
{
    moved.clear();
    fast.clear();
    for (int i = 0; i < m_nonStaticRigidBodies.size(); i++) {
        btRigidBody &body = *m_nonStaticRigidBodies[i];
        if (!body.isActive())
            continue;
        SkRigid *rigid = rigid_of(&body);
        moved.push_back(rigid);
        float safe_speed = 0.8F * rigid->inner_radius / seconds;
        if (body.getLinearVelocity().length2() > safe_speed * safe_speed)
            fast.push_back(rigid);
        else
            advance(body, seconds);
    }
    for (SkRigid *rigid : fast)
        advance(rigid->body, seconds * free_fraction(*rigid, seconds));
}

void Dynamics::updateActivationState(btScalar seconds)
{
    btSoftRigidDynamicsWorld::updateActivationState(seconds * SLEEP_HASTE);
}

SkPhysics *sk_physics_create(void)
{
    /* Bullet would multiply the two, so that nothing bounced off an ordinary floor. */
    [[maybe_unused]] static const auto once = gCalculateCombinedRestitutionCallback =
        greater_bounce;

    auto *physics = new SkPhysics;
    Dynamics &dynamics = physics->dynamics;
    dynamics.setGravity({0, 0, -GRAVITY});
    dynamics.setForceUpdateAllAabbs(false);
    dynamics.getPairCache()->setOverlapFilterCallback(&physics->filter);
    dynamics.getWorldInfo().m_gravity = dynamics.getGravity();
    dynamics.getWorldInfo().m_sparsesdf.setDefaultVoxelsz(0.08F);
    dynamics.getWorldInfo().m_sparsesdf.Reset();

    btContactSolverInfo &solver = dynamics.getSolverInfo();
    solver.m_restitutionVelocityThreshold = 0.5F;
    solver.m_leastSquaresResidualThreshold = 1e-7F;
    solver.m_minimumSolverBatchSize = 1;
    return physics;
}

void sk_physics_destroy(SkPhysics *physics)
{
    if (!physics)
        return;
    physics->is_ending = true;
    /* Otherwise each body would search all the pairs for its own. */
    btOverlappingPairCache &cache = *physics->dynamics.getPairCache();
    while (int count = cache.getNumOverlappingPairs()) {
        btBroadphasePair pair = cache.getOverlappingPairArray()[count - 1];
        cache.removeOverlappingPair(pair.m_pProxy0, pair.m_pProxy1, &physics->dispatcher);
    }
    while (!physics->softs.empty())
        sk_soft_destroy(physics->softs.back());
    while (!physics->vehicles.empty())
        sk_chassis_destroy(physics->vehicles.back());
    while (!physics->constraints.empty())
        sk_constraint_destroy(physics->constraints.back());
    physics->dynamics.moved.clear();
    while (!physics->rigids.empty())
        sk_rigid_destroy(physics->rigids.back());
    delete physics;
}

void sk_physics_step(SkPhysics *physics, float seconds)
{
    start_travels(*physics, seconds);
    for (SkChassis *chassis : physics->vehicles)
        step_chassis(*chassis, seconds);
    physics->dynamics.stepSimulation(seconds, 0);
    end_travels(*physics);
    for (SkRigid *rigid : physics->dynamics.moved)
        cover_for_queries(*rigid);
    physics->dispatcher.find_touches();
    for (SkConstraint *constraint : physics->constraints)
        tend_constraint(*constraint);
    if (!physics->softs.empty())
        physics->dynamics.getWorldInfo().m_sparsesdf.GarbageCollect();
}

SkRigid *const *sk_physics_moved(const SkPhysics *physics, size_t *count)
{
    *count = physics->dynamics.moved.size();
    return physics->dynamics.moved.data();
}

const SkRigidTouch *sk_physics_touches(const SkPhysics *physics, size_t *count)
{
    *count = physics->dispatcher.touches.size();
    return physics->dispatcher.touches.data();
}
