/* Which owners touch. A manifold's spare m_companionIdA says whether it has been counted. */
#include "physics/bullet.hpp"

namespace
{

bool is_trigger(const btCollisionObject *object)
{
    return rigid_of(object)->kind == SK_BODY_TRIGGER;
}

bool is_touching(const btPersistentManifold &manifold)
{
    int count = manifold.getNumContacts();
    if (count == 0)
        return false;
    /* A point outlasts the contact by a centimetre or so, which keeps a resting touch steady. */
    if (manifold.m_companionIdA)
        return true;
    for (int i = 0; i < count; i++) {
        const btManifoldPoint &point = manifold.getContactPoint(i);
        if (point.getDistance() <= 0 || point.getAppliedImpulse() > 0)
            return true;
    }
    return false;
}

} // namespace

btPersistentManifold *TouchDispatcher::getNewManifold(const btCollisionObject *a,
                                                      const btCollisionObject *b)
{
    btPersistentManifold *manifold = btCollisionDispatcher::getNewManifold(a, b);
    manifold->m_companionIdA = 0;
    return manifold;
}

void TouchDispatcher::releaseManifold(btPersistentManifold *manifold)
{
    if (manifold->m_companionIdA)
        ended.push_back(key_of(*manifold));
    btCollisionDispatcher::releaseManifold(manifold);
}

TouchDispatcher::Key TouchDispatcher::key_of(const btPersistentManifold &manifold)
{
    const SkRigid *a = rigid_of(manifold.getBody0());
    const SkRigid *b = rigid_of(manifold.getBody1());
    if (b->kind == SK_BODY_TRIGGER)
        std::swap(a, b);
    if (a->kind == SK_BODY_TRIGGER)
        return {a->tag(0), b->def.owner, true};
    return {std::min(a->def.owner, b->def.owner), std::max(a->def.owner, b->def.owner), false};
}

void TouchDispatcher::begin(const btPersistentManifold &manifold)
{
    Pair &pair = pairs[key_of(manifold)];
    if (pair.manifolds++ > 0)
        return;
    const SkRigid *a = rigid_of(manifold.getBody0());
    const SkRigid *b = rigid_of(manifold.getBody1());
    const btManifoldPoint &point = manifold.getContactPoint(0);
    SkRigidTouch &touch = pair.touch;
    touch = {{a->def.owner, b->def.owner},
             {a->tag(point.m_index0), b->tag(point.m_index1)},
             is_trigger(manifold.getBody0()) || is_trigger(manifold.getBody1()),
             true,
             from_bullet(point.getPositionWorldOnB()),
             from_bullet(point.m_normalWorldOnB),
             0};
    for (int i = 0; i < manifold.getNumContacts(); i++)
        touch.impulse += manifold.getContactPoint(i).getAppliedImpulse();
    if (is_trigger(manifold.getBody1())) {
        std::swap(touch.owners[0], touch.owners[1]);
        std::swap(touch.tags[0], touch.tags[1]);
        touch.normal = glms_vec3_negate(touch.normal);
    }
    touches.push_back(touch);
}

/* Beginnings are counted first, so that sliding from one part to the next tells nothing. */
void TouchDispatcher::find_touches()
{
    touches.clear();
    for (int i = 0; i < getNumManifolds(); i++) {
        btPersistentManifold &manifold = *getManifoldByIndexInternal(i);
        int touching = is_touching(manifold);
        if (touching == manifold.m_companionIdA)
            continue;
        manifold.m_companionIdA = touching;
        if (touching)
            begin(manifold);
        else
            ended.push_back(key_of(manifold));
    }
    for (const Key &key : ended) {
        auto pair = pairs.find(key);
        if (--pair->second.manifolds > 0)
            continue;
        pair->second.touch.begins = false;
        touches.push_back(pair->second.touch);
        pairs.erase(pair);
    }
    ended.clear();
}
