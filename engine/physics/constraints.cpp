/* Joints. Bullet's constraint is made again whenever one of its bodies changes. */
#include "physics/bullet.hpp"

struct SkConstraint {
    SkPhysics *physics;
    SkRigid *rigids[2];    /* The second may be NULL; both are once one has gone. */
    btTransform frames[2]; /* In each body. */
    SkJointSettings settings;
    std::unique_ptr<btTypedConstraint> joint;
    bool is_broken;
    uint64_t ignored_owner; /* What it added to the first body's list; 0 for nothing. */
};

namespace
{

/* Bullet wants impulses for one step where we have forces. */
constexpr float STEP_SECONDS = 1.0F / 60;
constexpr int ITERATIONS = 40;

/* It pulls, and never pushes. */
class Tether : public btPoint2PointConstraint
{
  public:
    using btPoint2PointConstraint::btPoint2PointConstraint;
    float length = 0;

    void getInfo1(btConstraintInfo1 *info) override
    {
        info->m_numConstraintRows = 1;
        info->nub = 5;
    }

    void getInfo2(btConstraintInfo2 *info) override
    {
        btVector3 arm_a = m_rbA.getWorldTransform().getBasis() * getPivotInA();
        btVector3 arm_b = m_rbB.getWorldTransform().getBasis() * getPivotInB();
        btVector3 line =
            m_rbA.getCenterOfMassPosition() + arm_a - m_rbB.getCenterOfMassPosition() - arm_b;
        float slack = length - line.length();
        line.safeNormalize();
        for (int axis = 0; axis < 3; axis++) {
            info->m_J1linearAxis[axis] = line[axis];
            info->m_J1angularAxis[axis] = arm_a.cross(line)[axis];
            info->m_J2linearAxis[axis] = -line[axis];
            info->m_J2angularAxis[axis] = -arm_b.cross(line)[axis];
        }
        info->m_constraintError[0] = slack * info->fps * (slack > 0 ? 1 : info->erp);
        info->m_lowerLimit[0] = -SIMD_INFINITY;
        info->m_upperLimit[0] = 0;
    }
};

struct End {
    btRigidBody &body;
    btTransform frame;
};

btTypedConstraint *make_hinge(const End &first, const End &second, const SkJointSettings &settings)
{
    auto *hinge = new btHingeConstraint(first.body, second.body, first.frame, second.frame);
    if (settings.has_limits && settings.upper - settings.lower < 360)
        hinge->setLimit(btRadians(settings.lower), btRadians(settings.upper));
    hinge->enableAngularMotor(settings.motor_strength > 0, btRadians(settings.motor_speed),
                              settings.motor_strength * STEP_SECONDS);
    return hinge;
}

btTypedConstraint *make_ball(const End &first, const End &second, const SkJointSettings &settings)
{
    if (!settings.has_limits)
        return new btPoint2PointConstraint(first.body, second.body, first.frame.getOrigin(),
                                           second.frame.getOrigin());
    /* Bullet's cone is about X. */
    btTransform x_to_z(btQuaternion({0, 1, 0}, -SIMD_HALF_PI));
    auto *cone = new btConeTwistConstraint(second.body, first.body, second.frame * x_to_z,
                                           first.frame * x_to_z);
    float swing = btRadians(settings.swing);
    cone->setLimit(swing, swing, btRadians(settings.twist));
    return cone;
}

/* A fixed joint is a slider with no travel. */
btTypedConstraint *make_slider(const End &first, const End &second, const SkJointSettings &settings)
{
    auto *slider =
        new btGeneric6DofSpring2Constraint(second.body, first.body, second.frame, first.frame);
    for (int axis = 0; axis < 6; axis++)
        slider->setLimit(axis, 0, 0);
    if (settings.type == SK_JOINT_FIXED)
        return slider;
    const int z = 2;
    if (settings.has_limits)
        slider->setLimit(z, settings.lower, settings.upper);
    else
        slider->setLimit(z, 1, -1);
    slider->enableMotor(z, settings.motor_strength > 0);
    /* Bullet measures the travel one way, and drives it the other. */
    slider->setTargetVelocity(z, -settings.motor_speed);
    slider->setMaxMotorForce(z, settings.motor_strength);
    return slider;
}

btTypedConstraint *make_joint(const End &first, const End &second, const SkJointSettings &settings)
{
    if (settings.type == SK_JOINT_HINGE)
        return make_hinge(first, second, settings);
    if (settings.type == SK_JOINT_BALL)
        return make_ball(first, second, settings);
    if (settings.type != SK_JOINT_TETHER)
        return make_slider(first, second, settings);
    auto *tether =
        new Tether(first.body, second.body, first.frame.getOrigin(), second.frame.getOrigin());
    tether->length = settings.upper;
    return tether;
}

/* A body that is off holds its partner as the world would. */
End end_of(SkConstraint &constraint, int side)
{
    SkRigid *rigid = constraint.rigids[side];
    const btTransform &frame = constraint.frames[side];
    if (rigid && rigid->is_on)
        return {rigid->body, rigid->centre.inverseTimes(frame)};
    return {constraint.physics->ground, rigid ? rigid->frame() * frame : frame};
}

bool is_free(const SkRigid *rigid)
{
    return rigid && rigid->is_on && rigid->is_dynamic();
}

/* The solver cannot swing a speck on a long arm, so the speck is made harder to turn. */
void steady(const End &end)
{
    btRigidBody &body = end.body;
    if (body.getInvMass() == 0)
        return;
    float least = 0.01F * body.getMass() * end.frame.getOrigin().length2();
    btVector3 inverse = body.getInvInertiaDiagLocal();
    if (least > 0)
        inverse.setMin(btVector3(1, 1, 1) / least);
    body.setInvInertiaDiagLocal(inverse);
    body.updateInertiaTensor();
}

void keep_apart(SkConstraint &constraint, bool collides)
{
    SkRigid *first = constraint.rigids[0];
    SkRigid *second = constraint.rigids[1];
    bool ignores = !collides && second && first->def.owner != second->def.owner;
    if (ignores == (constraint.ignored_owner != 0))
        return;
    if (ignores) {
        constraint.ignored_owner = second->def.owner;
        first->ignored_owners.push_back(second->def.owner);
        second->ignored_owners.push_back(first->def.owner);
    } else {
        erase_item(first->ignored_owners, constraint.ignored_owner);
        erase_item(second->ignored_owners, first->def.owner);
        constraint.ignored_owner = 0;
    }
    refilter(*first);
    refilter(*second);
}

} // namespace

void detach_constraint(SkConstraint &constraint)
{
    constraint.is_broken = sk_constraint_is_broken(&constraint);
    if (constraint.joint)
        constraint.physics->dynamics.removeConstraint(constraint.joint.get());
    constraint.joint.reset();
}

void attach_constraint(SkConstraint &constraint)
{
    if (constraint.is_broken || (!is_free(constraint.rigids[0]) && !is_free(constraint.rigids[1])))
        return;
    End first = end_of(constraint, 0);
    End second = end_of(constraint, 1);
    steady(first);
    steady(second);
    constraint.joint.reset(make_joint(first, second, constraint.settings));
    constraint.joint->setOverrideNumSolverIterations(ITERATIONS);
    if (constraint.settings.break_force > 0)
        constraint.joint->setBreakingImpulseThreshold(constraint.settings.break_force *
                                                      STEP_SECONDS);
    constraint.physics->dynamics.addConstraint(constraint.joint.get());
    wake_constraint(constraint);
}

void orphan_constraint(SkConstraint &constraint)
{
    detach_constraint(constraint);
    wake_constraint(constraint);
    keep_apart(constraint, true);
    for (SkRigid *&rigid : constraint.rigids) {
        if (rigid)
            erase_item(rigid->constraints, &constraint);
        rigid = nullptr;
    }
    constraint.is_broken = true;
}

void wake_constraint(SkConstraint &constraint)
{
    for (SkRigid *rigid : constraint.rigids) {
        if (rigid)
            rigid->body.activate();
    }
}

void tend_constraint(SkConstraint &constraint)
{
    if (!constraint.joint)
        return;
    if (!constraint.joint->isEnabled())
        orphan_constraint(constraint);
    else if (constraint.settings.motor_strength > 0 && constraint.settings.motor_speed != 0)
        wake_constraint(constraint);
}

SkConstraint *sk_constraint_create(SkRigid *first, SkRigid *second, const SkPlacement frames[2],
                                   const SkJointSettings *settings)
{
    auto *constraint = new SkConstraint{first->physics, {first, second}, {}, {}, {}, false, 0};
    for (int side = 0; side < 2; side++) {
        SkRigid *rigid = constraint->rigids[side];
        btTransform frame = to_bullet(frames[side]);
        constraint->frames[side] = rigid ? rigid->frame().inverseTimes(frame) : frame;
        if (rigid)
            rigid->constraints.push_back(constraint);
    }
    first->physics->constraints.push_back(constraint);
    sk_constraint_set(constraint, settings);
    return constraint;
}

void sk_constraint_destroy(SkConstraint *constraint)
{
    if (!constraint)
        return;
    orphan_constraint(*constraint);
    erase_item(constraint->physics->constraints, constraint);
    delete constraint;
}

void sk_constraint_set(SkConstraint *constraint, const SkJointSettings *settings)
{
    detach_constraint(*constraint);
    constraint->settings = *settings;
    keep_apart(*constraint, settings->collides);
    attach_constraint(*constraint);
}

bool sk_constraint_is_broken(const SkConstraint *constraint)
{
    return constraint->is_broken || (constraint->joint && !constraint->joint->isEnabled());
}
