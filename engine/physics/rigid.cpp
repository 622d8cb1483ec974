/* Rigid bodies. */
#include "physics/bullet.hpp"

namespace
{

constexpr float RESTING_SPEED = 0.06F; /* m/s, and radians a second at an arm of one metre. */
constexpr float FASTEST = 1e5F;        /* m/s: keeps a wild call from overflowing anything. */

btTransform shape_frame(const SkRigidPiece &piece)
{
    return to_bullet(piece.placement) *
           btTransform(btMatrix3x3::getIdentity(), piece.collider->centre);
}

/* Sets the body's centre, and gives its inertia about that. */
btVector3 find_centre(SkRigid &rigid, float mass)
{
    const SkRigidPiece &first = rigid.pieces[0];
    btVector3 offset = to_bullet(rigid.def.mass_offset);
    if (rigid.pieces.size() == 1 && first.collider->is_symmetric && offset.isZero() &&
        !rigid.chassis) {
        const btMatrix3x3 &inertia = first.collider->inertia;
        rigid.centre = shape_frame(first);
        return btVector3(inertia[0][0], inertia[1][1], inertia[2][2]) * mass;
    }
    btVector3 centre(0, 0, 0);
    for (const SkRigidPiece &piece : rigid.pieces)
        centre += shape_frame(piece).getOrigin() * (piece.mass / mass);
    btMatrix3x3 inertia = btMatrix3x3::getIdentity() * 0;
    for (const SkRigidPiece &piece : rigid.pieces) {
        btTransform frame = shape_frame(piece);
        btVector3 arm = frame.getOrigin() - centre;
        btMatrix3x3 own = frame.getBasis() * piece.collider->inertia * frame.getBasis().transpose();
        btMatrix3x3 shifted = btMatrix3x3::getIdentity() * arm.length2() -
                              btMatrix3x3(arm * arm.x(), arm * arm.y(), arm * arm.z());
        inertia += (own + shifted) * (piece.mass / mass);
    }
    /* Bullet's vehicle takes its body's axes for right, forward and up. */
    btMatrix3x3 axes = btMatrix3x3::getIdentity();
    if (!rigid.chassis)
        inertia.diagonalize(axes, 1e-5F, 20);
    rigid.centre = btTransform(axes, centre + offset);
    return btVector3(inertia[0][0], inertia[1][1], inertia[2][2]) * mass;
}

void make_shape(SkRigid &rigid)
{
    rigid.piece_frames.clear();
    for (const SkRigidPiece &piece : rigid.pieces)
        rigid.piece_frames.push_back(rigid.centre.inverseTimes(shape_frame(piece)));
    if (rigid.pieces.size() == 1 && rigid.centre == shape_frame(rigid.pieces[0])) {
        rigid.piece_frames[0].setIdentity();
        rigid.body.setCollisionShape(rigid.pieces[0].collider->shape.get());
        return;
    }
    auto compound = std::make_unique<btCompoundShape>(rigid.pieces.size() > 4);
    for (size_t i = 0; i < rigid.pieces.size(); i++) {
        compound->addChildShape(rigid.piece_frames[i], rigid.pieces[i].collider->shape.get());
        balance_above(compound->getChildList()[i].m_node);
    }
    rigid.body.setCollisionShape(compound.get());
    rigid.own_shape = std::move(compound);
}

btVector3 free_axes(const bool frozen[3])
{
    return {frozen[0] ? 0.0F : 1.0F, frozen[1] ? 0.0F : 1.0F, frozen[2] ? 0.0F : 1.0F};
}

void make_dynamic(SkRigid &rigid)
{
    const SkRigidDef &def = rigid.def;
    btRigidBody &body = rigid.body;
    float mass = sk_rigid_mass(&rigid);
    btVector3 inertia = find_centre(rigid, mass);
    /* The solver cannot hold a needle, or a chain of thin limbs, steady. */
    float greatest = inertia[inertia.maxAxis()];
    float least = greatest * (def.is_limb ? 2.0F : 0.01F);
    inertia.setMax({least, least, least});
    body.setMassProps(mass, inertia);
    bool is_even = inertia[inertia.minAxis()] >= 0.999F * greatest;
    body.setFlags(BT_DISABLE_WORLD_GRAVITY |
                  (is_even ? 0 : BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY));
    body.setGravity({0, 0, -GRAVITY * def.gravity_scale});
    body.setDamping(1 - std::exp(-def.drag), 1 - std::exp(-def.angular_drag));
    body.setLinearFactor(free_axes(def.is_position_frozen));
    body.setAngularFactor(free_axes(def.is_rotation_frozen));

    /* What floats, or falls gently, may really be moving this slowly. */
    float resting = RESTING_SPEED * std::clamp(std::abs(def.gravity_scale), 1e-3F, 1.0F);
    resting *= def.is_limb ? 3 : 1;
    float arm = std::clamp(std::sqrt(greatest / mass), 0.1F, 1.0F);
    body.setSleepingThresholds(resting, resting / arm);

    rigid.inner_radius = 0;
    for (const SkRigidPiece &piece : rigid.pieces)
        rigid.inner_radius += piece.collider->inner_radius * piece.mass / mass;
    rigid.inner_radius = std::max(rigid.inner_radius, 0.005F);
}

void define(SkRigid &rigid)
{
    btRigidBody &body = rigid.body;
    rigid.kind = rigid.def.kind;
    if (rigid.is_dynamic()) {
        body.setCollisionFlags(0);
        make_dynamic(rigid);
    } else {
        body.setMassProps(0, {0, 0, 0});
        body.setCollisionFlags(
            (rigid.kind == SK_BODY_STATIC ? btCollisionObject::CF_STATIC_OBJECT
                                          : btCollisionObject::CF_KINEMATIC_OBJECT) |
            (rigid.kind == SK_BODY_TRIGGER ? btCollisionObject::CF_NO_CONTACT_RESPONSE : 0));
        rigid.centre =
            rigid.pieces.size() == 1 ? shape_frame(rigid.pieces[0]) : btTransform::getIdentity();
    }
    make_shape(rigid);
    /* Bullet multiplies the two of a contact. */
    body.setFriction(std::sqrt(rigid.def.friction));
    body.setRestitution(rigid.def.bounce);
    if (rigid.def.bounce > 0)
        rigid.physics->dynamics.has_bounce = true;
    body.setCenterOfMassTransform(to_bullet(rigid.def.placement) * rigid.centre);
}

void start_travel(SkRigid &rigid)
{
    if (!rigid.is_travelling)
        rigid.physics->travelling.push_back(&rigid);
    rigid.is_travelling = true;
}

void enter(SkRigid &rigid)
{
    SkPhysics &physics = *rigid.physics;
    btRigidBody &body = rigid.body;
    if (!rigid.is_on || rigid.pieces.empty())
        return;
    bool is_active = rigid.is_dynamic() || rigid.kind == SK_BODY_TRIGGER;
    body.forceActivationState(is_active ? ACTIVE_TAG : ISLAND_SLEEPING);
    body.setDeactivationTime(0);
    if (rigid.is_dynamic()) {
        physics.dynamics.addRigidBody(&body, -1, -1);
        balance_above(static_cast<btDbvtProxy *>(body.getBroadphaseHandle())->leaf);
        return;
    }
    btVector3 low, high;
    body.getAabb(low, high);
    btVector3 slack(gContactBreakingThreshold, gContactBreakingThreshold,
                    gContactBreakingThreshold);
    body.setBroadphaseHandle(physics.broadphase.createProxy(
        low - slack, high + slack, body.getCollisionShape()->getShapeType(),
        static_cast<btCollisionObject *>(&body), -1, -1, &physics.dispatcher));
    file_as_resting(physics.broadphase, *static_cast<btDbvtProxy *>(body.getBroadphaseHandle()));
}

void leave(SkRigid &rigid)
{
    SkPhysics &physics = *rigid.physics;
    btRigidBody &body = rigid.body;
    if (!body.getBroadphaseHandle())
        return;
    if (rigid.is_dynamic()) {
        physics.dynamics.removeRigidBody(&body);
    } else {
        physics.broadphase.destroyProxy(body.getBroadphaseHandle(), &physics.dispatcher);
        body.setBroadphaseHandle(nullptr);
    }
    body.setIslandTag(-1);
    body.setCompanionId(-1);
}

void wake_neighbours(SkRigid &rigid)
{
    struct Waker : btBroadphaseAabbCallback {
        bool process(const btBroadphaseProxy *proxy) override
        {
            rigid_of(proxy)->body.activate();
            return true;
        }
    } waker;
    const btBroadphaseProxy *proxy = rigid.body.getBroadphaseHandle();
    if (proxy && (rigid.kind & SK_BODIES_SOLID) && !rigid.physics->is_ending)
        rigid.physics->broadphase.aabbTest(proxy->m_aabbMin, proxy->m_aabbMax, waker);
}

void take_pieces(SkRigid &rigid, const SkRigidPiece *pieces, size_t count)
{
    std::vector<SkRigidPiece> taken(pieces, pieces + count);
    for (const SkRigidPiece &piece : taken)
        piece.collider->holders++;
    rigid.own_shape.reset();
    for (const SkRigidPiece &piece : rigid.pieces) {
        /* Soft bodies remember distances to a shape by its address. */
        if (!rigid.physics->softs.empty())
            rigid.physics->dynamics.getWorldInfo().m_sparsesdf.RemoveReferences(
                piece.collider->shape.get());
        sk_collider_release(piece.collider);
    }
    rigid.pieces = std::move(taken);
    rigid.def.pieces = rigid.pieces.data();
}

void stop_travel(SkRigid &rigid)
{
    if (rigid.is_travelling)
        erase_item(rigid.physics->travelling, &rigid);
    rigid.is_travelling = rigid.has_goal = false;
    if (!rigid.is_dynamic()) {
        rigid.body.setLinearVelocity({0, 0, 0});
        rigid.body.setAngularVelocity({0, 0, 0});
    }
}

/* Whether a push of this size is worth waking it for, which this then does. */
bool wake_for(SkRigid &rigid, vec3s push)
{
    float size = glms_vec3_norm2(push);
    if (!rigid.is_dynamic() || !std::isfinite(size))
        return false;
    if (size > 0)
        rigid.body.activate();
    return true;
}

void limit_speeds(btRigidBody &body)
{
    auto limited = [](const btVector3 &speed) {
        float size = speed.length();
        if (!std::isfinite(size))
            return btVector3(0, 0, 0);
        return size > FASTEST ? speed * (FASTEST / size) : speed;
    };
    body.setLinearVelocity(limited(body.getLinearVelocity()) * body.getLinearFactor());
    body.setAngularVelocity(limited(body.getAngularVelocity()) * body.getAngularFactor());
}

} // namespace

void update_bounds(SkRigid &rigid)
{
    rigid.body.setInterpolationWorldTransform(rigid.body.getWorldTransform());
    if (rigid.body.getBroadphaseHandle())
        rigid.physics->dynamics.updateSingleAabb(&rigid.body);
}

void refilter(SkRigid &rigid)
{
    if (rigid.physics->is_ending)
        return;
    leave(rigid);
    enter(rigid);
}

SkRigid *sk_rigid_create(SkPhysics *physics, const SkRigidDef *def)
{
    auto *rigid = new SkRigid;
    rigid->physics = physics;
    rigid->position = physics->rigids.size();
    rigid->body.setUserPointer(rigid);
    physics->rigids.push_back(rigid);
    sk_rigid_redefine(rigid, def);
    return rigid;
}

void sk_rigid_destroy(SkRigid *rigid)
{
    if (!rigid)
        return;
    SkPhysics &physics = *rigid->physics;
    while (!rigid->constraints.empty())
        orphan_constraint(*rigid->constraints.back());
    if (rigid->chassis)
        orphan_chassis(*rigid->chassis);
    wake_neighbours(*rigid);
    leave(*rigid);
    stop_travel(*rigid);
    if (rigid->is_dynamic())
        erase_item(physics.dynamics.moved, rigid);
    take_pieces(*rigid, nullptr, 0);
    physics.rigids.back()->position = rigid->position;
    physics.rigids[rigid->position] = physics.rigids.back();
    physics.rigids.pop_back();
    delete rigid;
}

void sk_rigid_redefine(SkRigid *rigid, const SkRigidDef *def)
{
    for (SkConstraint *constraint : rigid->constraints)
        detach_constraint(*constraint);
    wake_neighbours(*rigid);
    leave(*rigid);
    if (rigid->is_travelling)
        erase_item(rigid->physics->travelling, rigid);
    rigid->is_travelling = rigid->has_goal = false;
    rigid->def = *def;
    take_pieces(*rigid, def->pieces, def->piece_count);
    define(*rigid);
    if (rigid->is_dynamic())
        limit_speeds(rigid->body);
    else
        stop_travel(*rigid);
    enter(*rigid);
    if (!rigid->is_dynamic())
        wake_neighbours(*rigid);
    for (SkConstraint *constraint : rigid->constraints)
        attach_constraint(*constraint);
}

const SkRigidDef *sk_rigid_def(const SkRigid *rigid)
{
    return &rigid->def;
}

float sk_rigid_mass(const SkRigid *rigid)
{
    float mass = 0;
    for (const SkRigidPiece &piece : rigid->pieces)
        mass += piece.mass;
    return rigid->is_dynamic() ? mass : 0;
}

vec3s sk_rigid_centre(const SkRigid *rigid)
{
    return from_bullet(rigid->body.getCenterOfMassPosition());
}

SkBounds sk_rigid_bounds(const SkRigid *rigid)
{
    if (rigid->pieces.empty())
        return sk_bounds_empty();
    btVector3 low, high;
    rigid->body.getAabb(low, high);
    return {from_bullet(low), from_bullet(high)};
}

SkPlacement sk_rigid_placement(const SkRigid *rigid)
{
    btTransform frame = rigid->frame();
    btQuaternion turn = frame.getRotation();
    return {{{turn.x(), turn.y(), turn.z(), turn.w()}}, from_bullet(frame.getOrigin())};
}

void sk_rigid_teleport(SkRigid *rigid, SkPlacement placement)
{
    wake_neighbours(*rigid);
    stop_travel(*rigid);
    rigid->body.setCenterOfMassTransform(to_bullet(placement) * rigid->centre);
    update_bounds(*rigid);
    wake_neighbours(*rigid);
    for (SkConstraint *constraint : rigid->constraints)
        wake_constraint(*constraint);
}

void sk_rigid_move(SkRigid *rigid, SkPlacement placement)
{
    if (rigid->kind == SK_BODY_STATIC) {
        leave(*rigid);
        rigid->kind = rigid->def.kind = SK_BODY_KINEMATIC;
        rigid->body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        enter(*rigid);
    }
    rigid->goal = to_bullet(placement) * rigid->centre;
    rigid->has_goal = true;
    start_travel(*rigid);
}

void sk_rigid_switch(SkRigid *rigid, bool on)
{
    if (rigid->is_on == on)
        return;
    for (SkConstraint *constraint : rigid->constraints)
        detach_constraint(*constraint);
    leave(*rigid);
    rigid->is_on = on;
    rigid->body.clearForces();
    enter(*rigid);
    for (SkConstraint *constraint : rigid->constraints)
        attach_constraint(*constraint);
}

bool sk_rigid_is_at_rest(const SkRigid *rigid)
{
    return rigid->is_dynamic() ? !rigid->is_on || !rigid->body.isActive() : !rigid->is_travelling;
}

vec3s sk_rigid_velocity_at(const SkRigid *rigid, vec3s point)
{
    const btRigidBody &body = rigid->body;
    return from_bullet(
        body.getVelocityInLocalPoint(to_bullet(point) - body.getCenterOfMassPosition()));
}

vec3s sk_rigid_angular_velocity(const SkRigid *rigid)
{
    return from_bullet(rigid->body.getAngularVelocity() * SIMD_DEGS_PER_RAD);
}

void sk_rigid_set_velocity(SkRigid *rigid, vec3s velocity)
{
    if (!wake_for(*rigid, velocity))
        return;
    rigid->body.setLinearVelocity(to_bullet(velocity));
    limit_speeds(rigid->body);
}

void sk_rigid_set_angular_velocity(SkRigid *rigid, vec3s degrees_per_second)
{
    if (!wake_for(*rigid, degrees_per_second))
        return;
    rigid->body.setAngularVelocity(to_bullet(degrees_per_second) * SIMD_RADS_PER_DEG);
    limit_speeds(rigid->body);
}

void sk_rigid_add_impulse(SkRigid *rigid, vec3s impulse, vec3s point)
{
    if (!wake_for(*rigid, impulse))
        return;
    btRigidBody &body = rigid->body;
    body.applyImpulse(to_bullet(impulse), to_bullet(point) - body.getCenterOfMassPosition());
    limit_speeds(body);
}

void sk_rigid_add_force(SkRigid *rigid, vec3s force, vec3s point)
{
    btRigidBody &body = rigid->body;
    btVector3 arm = to_bullet(point) - body.getCenterOfMassPosition();
    if (rigid->is_on && std::isfinite(arm.length2()) && wake_for(*rigid, force))
        body.applyForce(to_bullet(force), arm);
}
