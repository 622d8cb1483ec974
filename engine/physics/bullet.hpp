/* What the C++ files behind physics.h share. Nothing outside this folder includes it. */
#pragma once

#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <vector>

/* cglm gives C++ no x, y and z unless it is asked. */
#define CGLM_USE_ANONYMOUS_STRUCT 1
#include <cglm/struct.h>

extern "C" {
#include "physics/soft.h"
}

constexpr float GRAVITY = 9.81F;
/* A further SkBodyKind, which no query asks for. */
constexpr uint32_t SOFT_BODY = 1U << 16;

inline btVector3 to_bullet(vec3s vector)
{
    return {vector.x, vector.y, vector.z};
}

inline btQuaternion to_bullet(versors rotation)
{
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

inline btTransform to_bullet(const SkPlacement &placement)
{
    return btTransform(to_bullet(placement.rotation), to_bullet(placement.position));
}

inline vec3s from_bullet(const btVector3 &vector)
{
    return {{vector.x(), vector.y(), vector.z()}};
}

template <typename Item> void erase_item(std::vector<Item> &items, const Item &item)
{
    auto found = std::find(items.begin(), items.end(), item);
    if (found != items.end())
        items.erase(found);
}

struct Plane {
    btVector3 normal;
    float distance;
};

struct SkCollider {
    std::unique_ptr<btCollisionShape> shape;
    btVector3 centre{0, 0, 0}; /* Of its volume. The shape's own origin is there. */
    float volume = 0;
    btMatrix3x3 inertia = btMatrix3x3::getIdentity(); /* Of one kilogram, about the centre. */
    bool is_symmetric = true;                         /* So that the inertia is diagonal. */
    float inner_radius = 0;
    std::vector<Plane> planes; /* A box's or a hull's, for exact rays. */
    int holders = 1;

    /* What the shape refers to. */
    std::vector<float> numbers;
    std::vector<int> indices;
    std::unique_ptr<btTriangleIndexVertexArray> mesh;
    SkCollider *base = nullptr;
};

struct SkRigid {
    SkPhysics *physics = nullptr;
    size_t position = 0; /* In its list of bodies. */
    btRigidBody body{0, nullptr, nullptr};
    SkRigidDef def{};
    uint32_t kind = 0;
    std::vector<SkRigidPiece> pieces;
    std::vector<btTransform> piece_frames; /* In Bullet's body. */
    std::unique_ptr<btCollisionShape> own_shape;
    /* Bullet's body, which lies on the centre of mass and the principal axes, in ours. */
    btTransform centre = btTransform::getIdentity();
    float inner_radius = 0;
    bool is_on = true;

    /* Of one that is not dynamic. */
    btTransform goal;
    bool has_goal = false;
    bool is_travelling = false;

    std::vector<SkConstraint *> constraints;
    std::vector<uint64_t> ignored_owners;
    SkChassis *chassis = nullptr;

    bool is_dynamic() const
    {
        return kind == SK_BODY_DYNAMIC;
    }

    btTransform frame() const
    {
        return body.getWorldTransform() * centre.inverse();
    }

    uint64_t tag(int piece) const
    {
        return pieces[piece >= 0 && (size_t)piece < pieces.size() ? piece : 0].tag;
    }
};

inline SkRigid *rigid_of(const btCollisionObject *object)
{
    return static_cast<SkRigid *>(object->getUserPointer());
}

inline SkRigid *rigid_of(const btBroadphaseProxy *proxy)
{
    return rigid_of(static_cast<const btCollisionObject *>(proxy->m_clientObject));
}

/* Whether the two are kept apart, or in a trigger's case, noticed. */
bool rigids_meet(const SkRigid &a, const SkRigid &b);

/* Turns the contacts that come and go into touches between owners. */
class TouchDispatcher : public btCollisionDispatcher
{
  public:
    using btCollisionDispatcher::btCollisionDispatcher;
    btPersistentManifold *getNewManifold(const btCollisionObject *a,
                                         const btCollisionObject *b) override;
    void releaseManifold(btPersistentManifold *manifold) override;
    /* Call it after each step. */
    void find_touches();

    std::vector<SkRigidTouch> touches;

  private:
    struct Pair {
        SkRigidTouch touch;
        int manifolds;
    };
    using Key = std::tuple<uint64_t, uint64_t, bool>;

    static Key key_of(const btPersistentManifold &manifold);
    void begin(const btPersistentManifold &manifold);

    std::map<Key, Pair> pairs;
    std::vector<Key> ended;
};

/* Bullet's world holds only the dynamic and soft bodies, since it walks all that it holds several
 * times in a step. The others are in the broadphase alone. */
class Dynamics : public btSoftRigidDynamicsWorld
{
  public:
    using btSoftRigidDynamicsWorld::btSoftRigidDynamicsWorld;

    std::vector<SkRigid *> moved;
    bool has_bounce = false;

  protected:
    void solveConstraints(btContactSolverInfo &solver) override;
    void integrateTransforms(btScalar seconds) override;
    void updateActivationState(btScalar seconds) override;
    /* We move kinematic bodies, sweep fast ones and read transforms ourselves. */
    void saveKinematicState(btScalar) override
    {
    }
    void createPredictiveContacts(btScalar) override
    {
    }
    void synchronizeMotionStates() override
    {
    }

  private:
    std::vector<SkRigid *> fast;
};

struct PairFilter : btOverlapFilterCallback {
    bool needBroadphaseCollision(btBroadphaseProxy *a, btBroadphaseProxy *b) const override
    {
        return rigids_meet(*rigid_of(a), *rigid_of(b));
    }
};

struct SkPhysics {
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    TouchDispatcher dispatcher{&configuration};
    PairFilter filter;
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    Dynamics dynamics{&dispatcher, &broadphase, &solver, &configuration};
    btRigidBody ground{0, nullptr, nullptr}; /* The other end of a joint to the world. */

    std::vector<SkRigid *> rigids, travelling;
    std::vector<SkConstraint *> constraints;
    std::vector<SkChassis *> vehicles;
    std::vector<SkSoft *> softs;
    bool is_ending = false;
};

/* rigid.cpp */
void update_bounds(SkRigid &rigid);
/* Call it after adding a leaf, which may be null, to one of Bullet's trees. */
void balance_above(const btDbvtNode *leaf);
/* Puts the newest proxy in the tree of those at rest now, as Bullet would after two steps. */
void file_as_resting(btDbvtBroadphase &broadphase, btDbvtProxy &proxy);
/* Has the broadphase judge its pairs afresh. */
void refilter(SkRigid &rigid);

/* constraints.cpp: around a change to one of its bodies. */
void detach_constraint(SkConstraint &constraint);
void attach_constraint(SkConstraint &constraint);
void orphan_constraint(SkConstraint &constraint);
void wake_constraint(SkConstraint &constraint);
/* After a step: lets go if it has broken, and keeps a running motor awake. */
void tend_constraint(SkConstraint &constraint);

/* chassis.cpp */
void step_chassis(SkChassis &chassis, float seconds);
void orphan_chassis(SkChassis &chassis);

/* queries.cpp: the part of its way that a dynamic body can go before it is just inside another. */
float free_fraction(SkRigid &rigid, float seconds);
