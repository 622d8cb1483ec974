/* A vehicle's handling, and the nodes that move with it. */
#pragma once

#include "scene/target.h"

typedef enum SkVehicleType {
    SK_VEHICLE_CAR,
    SK_VEHICLE_TRAILER,
    SK_VEHICLE_TANK,
    SK_VEHICLE_HELICOPTER,
} SkVehicleType;

typedef struct SkVehicleNode {
    SkNode node;
    int32_t type; /* SkVehicleType */
    float top_speed, reverse_speed, acceleration, braking;
    float steering_time, turn_rate;
    float climb_speed, tilt, spin_up_time;
    float sag, travel, damping, grip, lean;
    SkId towed_by;
} SkVehicleNode;

typedef struct SkWheelNode {
    SkNode node;
    float radius;
    float steering;
    bool is_driven;
    bool has_handbrake;
} SkWheelNode;

typedef struct SkTrackNode {
    SkNode node;
    float length;
    float radius;
} SkTrackNode;

typedef enum SkTurretAxis {
    SK_TURRET_YAW,
    SK_TURRET_PITCH,
} SkTurretAxis;

typedef struct SkTurretNode {
    SkNode node;
    int32_t axis; /* SkTurretAxis */
    float turn_rate;
    float min_angle, max_angle;
} SkTurretNode;

typedef struct SkRotorNode {
    SkNode node;
    float turn_rate;
} SkRotorNode;

extern const SkTarget sk_vehicle_target, sk_wheel_target, sk_track_target, sk_turret_target,
    sk_rotor_target;
