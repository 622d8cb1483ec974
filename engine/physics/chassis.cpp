/* Bullet's raycast vehicle. */
#include "physics/bullet.hpp"

namespace
{

struct WheelRays : btVehicleRaycaster {
    SkRigid *rigid = nullptr;

    static bool accept(void *user, const SkRigid *other)
    {
        return other != user && rigids_meet(*static_cast<SkRigid *>(user), *other);
    }

    void *castRay(const btVector3 &from, const btVector3 &to,
                  btVehicleRaycasterResult &result) override
    {
        SkRigidFilter filter = {SK_BODY_STATIC | SK_BODY_KINEMATIC | SK_BODY_DYNAMIC, 0, accept,
                                rigid};
        SkRigidHit hit;
        if (!sk_physics_cast(rigid->physics, nullptr, from_bullet(from), from_bullet(to), &filter,
                             &hit))
            return nullptr;
        result.m_hitPointInWorld = to_bullet(hit.position);
        result.m_hitNormalInWorld = to_bullet(hit.normal);
        result.m_distFraction = hit.fraction;
        return &hit.rigid->body;
    }
};

} // namespace

struct SkChassis {
    SkPhysics *physics;
    WheelRays rays; /* Its body is NULL once that has gone. */
    std::unique_ptr<btRaycastVehicle> vehicle;
    std::vector<SkWheelDef> wheels;
    std::vector<SkWheelInput> inputs;
};

/* Before the step, where Bullet would do it after: a parked body then ends each step still. */
void step_chassis(SkChassis &chassis, float seconds)
{
    SkRigid *rigid = chassis.rays.rigid;
    if (!rigid || !rigid->is_dynamic() || !rigid->is_on)
        return;
    for (size_t i = 0; i < chassis.wheels.size(); i++) {
        const SkWheelInput &input = chassis.inputs[i];
        btWheelInfo &wheel = chassis.vehicle->getWheelInfo((int)i);
        wheel.m_chassisConnectionPointCS =
            rigid->centre.invXform(to_bullet(chassis.wheels[i].mount));
        wheel.m_engineForce = input.force;
        wheel.m_brake = input.brake * seconds;
        wheel.m_steering = btRadians(input.steering);
        wheel.m_rotation = std::fmod(wheel.m_rotation, SIMD_2_PI);
        if (input.force != 0)
            rigid->body.activate();
    }
    if (rigid->body.isActive())
        chassis.vehicle->updateVehicle(seconds);
}

void orphan_chassis(SkChassis &chassis)
{
    if (chassis.rays.rigid) {
        chassis.rays.rigid->body.activate();
        chassis.rays.rigid->chassis = nullptr;
    }
    chassis.rays.rigid = nullptr;
}

SkChassis *sk_chassis_create(SkRigid *rigid, const SkWheelDef *wheels, size_t count)
{
    if (rigid->chassis)
        orphan_chassis(*rigid->chassis);
    auto *chassis = new SkChassis{rigid->physics, {}, {}, {wheels, wheels + count}, {}};
    chassis->inputs.resize(count);
    chassis->rays.rigid = rigid;
    rigid->chassis = chassis;
    rigid->physics->vehicles.push_back(chassis);
    SkRigidDef def = rigid->def;
    def.placement = sk_rigid_placement(rigid);
    sk_rigid_redefine(rigid, &def);

    btRaycastVehicle::btVehicleTuning tuning;
    chassis->vehicle = std::make_unique<btRaycastVehicle>(tuning, &rigid->body, &chassis->rays);
    chassis->vehicle->setCoordinateSystem(0, 2, 1);
    for (const SkWheelDef &wheel : chassis->wheels) {
        tuning.m_suspensionStiffness = wheel.stiffness;
        tuning.m_suspensionCompression = wheel.damping * std::sqrt(wheel.stiffness);
        tuning.m_suspensionDamping = tuning.m_suspensionCompression;
        tuning.m_maxSuspensionTravelCm = 100 * wheel.travel;
        tuning.m_frictionSlip = wheel.grip;
        tuning.m_maxSuspensionForce = BT_LARGE_FLOAT;
        btWheelInfo &added =
            chassis->vehicle->addWheel(to_bullet(wheel.mount), {0, 0, -1}, {1, 0, 0},
                                       wheel.rest_length, wheel.radius, tuning, false);
        added.m_rollInfluence = wheel.roll;
        added.m_skidInfo = 1;
        added.m_raycastInfo.m_suspensionLength = wheel.rest_length;
    }
    return chassis;
}

void sk_chassis_destroy(SkChassis *chassis)
{
    if (!chassis)
        return;
    orphan_chassis(*chassis);
    erase_item(chassis->physics->vehicles, chassis);
    delete chassis;
}

void sk_chassis_set_input(SkChassis *chassis, size_t wheel, SkWheelInput input)
{
    if (wheel >= chassis->inputs.size() ||
        !std::isfinite(input.force + input.brake + input.steering))
        return;
    if (chassis->rays.rigid && input.brake < chassis->inputs[wheel].brake)
        chassis->rays.rigid->body.activate();
    chassis->inputs[wheel] = input;
}

SkWheelState sk_chassis_wheel(const SkChassis *chassis, size_t wheel)
{
    SkWheelState state{};
    if (wheel >= chassis->wheels.size())
        return state;
    const btWheelInfo &info = chassis->vehicle->getWheelInfo((int)wheel);
    state.centre = chassis->wheels[wheel].mount;
    state.centre.z -= info.m_raycastInfo.m_suspensionLength;
    state.spin = btDegrees(std::fmod(info.m_rotation, SIMD_2_PI));
    state.skid = 1 - info.m_skidInfo;
    state.is_on_ground = info.m_raycastInfo.m_isInContact;
    if (state.is_on_ground) {
        state.contact = from_bullet(info.m_raycastInfo.m_contactPointWS);
        state.normal = from_bullet(info.m_raycastInfo.m_contactNormalWS);
    }
    return state;
}
