#pragma once

#include "scene/target.h"

typedef enum SkJointKind {
    SK_JOINT_KIND_HINGE,
    SK_JOINT_KIND_BALL,
    SK_JOINT_KIND_SLIDER,
    SK_JOINT_KIND_FIXED,
} SkJointKind;

typedef struct SkJoint {
    SkNode node;
    int32_t type; /* SkJointKind */
    SkId actor, other_actor;
    bool lets_collide;
    bool has_limits;
    vec2s angle_limits, travel_limits;
    float swing_limit, twist_limit;
    float motor_speed, motor_strength;
    float break_force;
} SkJoint;

extern const SkTarget sk_joint_target;

/* A hinge or a slider. It takes an SkJoint, so that it can be a row's `applies`. */
bool sk_joint_has_axis(const void *joint);
