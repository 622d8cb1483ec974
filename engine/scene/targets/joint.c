#include "scene/targets/joint.h"

static const char *const types[] = {"hinge", "ball", "slider", "fixed", NULL};

bool sk_joint_has_axis(const void *joint)
{
    int32_t type = ((const SkJoint *)joint)->type;
    return type == SK_JOINT_KIND_HINGE || type == SK_JOINT_KIND_SLIDER;
}

static bool gives(const void *data)
{
    const SkJoint *joint = data;
    return joint->type != SK_JOINT_KIND_FIXED;
}

static bool is_limited_hinge(const void *data)
{
    const SkJoint *joint = data;
    return joint->has_limits && joint->type == SK_JOINT_KIND_HINGE;
}

static bool is_limited_ball(const void *data)
{
    const SkJoint *joint = data;
    return joint->has_limits && joint->type == SK_JOINT_KIND_BALL;
}

static bool is_limited_slider(const void *data)
{
    const SkJoint *joint = data;
    return joint->has_limits && joint->type == SK_JOINT_KIND_SLIDER;
}

static const SkProperty properties[] = {
    {.name = "type",
     .label = "Type",
     .group = "Joint",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkJoint, type),
     .choices = types,
     .help =
         "A hinge turns about local Z, a ball turns every way, and a slider moves along local Z."},
    {.name = "actor",
     .label = "Actor",
     .group = "Joint",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkJoint, actor),
     .refers_to = "actor",
     .help = "The actor that it holds. None is the nearest actor above the joint."},
    {.name = "other_actor",
     .label = "Tied to",
     .group = "Joint",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkJoint, other_actor),
     .refers_to = "actor",
     .help = "The actor to which that one is tied. None is the world."},
    {.name = "lets_collide",
     .label = "Actors collide",
     .group = "Joint",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkJoint, lets_collide),
     .help = "Whether the two actors still collide with each other."},
    {.name = "break_force",
     .label = "Break force",
     .group = "Joint",
     .unit = "N",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkJoint, break_force),
     .max = 1e12F,
     .help = "A greater force breaks it. Zero never does."},
    {.name = "has_limits",
     .label = "Limited",
     .group = "Limits",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkJoint, has_limits),
     .applies = gives,
     .help = "Whether it stops at its limits, which count from the pose in which it starts."},
    {.name = "angle_limits",
     .label = "Angles",
     .group = "Limits",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .components = 2,
     .offset = offsetof(SkJoint, angle_limits),
     .initial.numbers = {-45, 45},
     .min = -180,
     .max = 180,
     .applies = is_limited_hinge,
     .help = "The least and the most that a hinge turns its actor, anticlockwise about Z."},
    {.name = "travel_limits",
     .label = "Travel",
     .group = "Limits",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .components = 2,
     .offset = offsetof(SkJoint, travel_limits),
     .initial.numbers = {-1, 1},
     .min = -1e4F,
     .max = 1e4F,
     .applies = is_limited_slider,
     .help = "The least and the most that a slider moves its actor along Z."},
    {.name = "swing_limit",
     .label = "Swing",
     .group = "Limits",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkJoint, swing_limit),
     .initial.numbers = {45},
     .max = 180,
     .applies = is_limited_ball,
     .help = "The half angle of the cone in which a ball keeps Z."},
    {.name = "twist_limit",
     .label = "Twist",
     .group = "Limits",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkJoint, twist_limit),
     .initial.numbers = {45},
     .max = 180,
     .applies = is_limited_ball,
     .help = "How far a ball turns each way about Z."},
    {.name = "motor_speed",
     .label = "Speed",
     .group = "Motor",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkJoint, motor_speed),
     .min = -1e4F,
     .max = 1e4F,
     .applies = sk_joint_has_axis,
     .help = "What the motor tries for: degrees a second in a hinge, metres a second in a slider."},
    {.name = "motor_strength",
     .label = "Strength",
     .group = "Motor",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkJoint, motor_strength),
     .max = 1e12F,
     .applies = sk_joint_has_axis,
     .help = "The motor's greatest torque in N m, or force in N. Zero is no motor. With no speed "
             "it is a brake."},
};

const SkTarget sk_joint_target = {
    .name = "joint",
    .label = "Joint",
    .help =
        "Ties an actor to another, or to the world, at the place and along the axes of this node.",
    .size = sizeof(SkJoint),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
