#include "scene/targets/vehicle.h"

static const char *const types[] = {"car", "trailer", "tank", "helicopter", NULL};

static bool has_engine(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type != SK_VEHICLE_TRAILER;
}

static bool drives(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type == SK_VEHICLE_CAR || node->type == SK_VEHICLE_TANK;
}

static bool rolls(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type != SK_VEHICLE_HELICOPTER;
}

static bool is_car(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type == SK_VEHICLE_CAR;
}

static bool turns_on_the_spot(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type == SK_VEHICLE_TANK || node->type == SK_VEHICLE_HELICOPTER;
}

static bool flies(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type == SK_VEHICLE_HELICOPTER;
}

static bool is_trailer(const void *data)
{
    const SkVehicleNode *node = data;
    return node->type == SK_VEHICLE_TRAILER;
}

static const SkProperty properties[] = {
    {.name = "type",
     .label = "Type",
     .group = "Handling",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkVehicleNode, type),
     .choices = types,
     .help = "A car steers its wheels, and so does a truck. A tank steers by its tracks."},
    {.name = "towed_by",
     .label = "Towed by",
     .group = "Handling",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkVehicleNode, towed_by),
     .refers_to = "actor",
     .applies = is_trailer,
     .help = "The actor that it is hitched to, by a ball joint at this node. None lets go."},
    {.name = "top_speed",
     .label = "Top speed",
     .group = "Handling",
     .unit = "m/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, top_speed),
     .initial.numbers = {30},
     .min = 0.1F,
     .max = 200,
     .applies = has_engine,
     .help = "Forwards, on the level."},
    {.name = "reverse_speed",
     .label = "Reverse speed",
     .group = "Handling",
     .unit = "m/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, reverse_speed),
     .initial.numbers = {8},
     .min = 0.1F,
     .max = 200,
     .applies = drives,
     .help = "Its top speed backwards."},
    {.name = "acceleration",
     .label = "Acceleration",
     .group = "Handling",
     .unit = "m/s²",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, acceleration),
     .initial.numbers = {6},
     .max = 50,
     .applies = drives,
     .help = "From rest, with nothing in tow. It fades towards the top speed."},
    {.name = "braking",
     .label = "Braking",
     .group = "Handling",
     .unit = "m/s²",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, braking),
     .initial.numbers = {10},
     .max = 50,
     .applies = rolls,
     .help = "The most that its brakes can do, if the tyres grip."},
    {.name = "steering_time",
     .label = "Steering time",
     .group = "Handling",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, steering_time),
     .initial.numbers = {0.3F},
     .min = 0.01F,
     .max = 5,
     .applies = is_car,
     .help = "From straight ahead to full lock."},
    {.name = "turn_rate",
     .label = "Turn rate",
     .group = "Handling",
     .unit = "°/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, turn_rate),
     .initial.numbers = {60},
     .max = 360,
     .applies = turns_on_the_spot,
     .help = "How fast it turns about its own axis."},
    {.name = "climb_speed",
     .label = "Climb speed",
     .group = "Handling",
     .unit = "m/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, climb_speed),
     .initial.numbers = {6},
     .max = 50,
     .applies = flies,
     .help = "Upwards and downwards. It slows as it nears the ground."},
    {.name = "tilt",
     .label = "Tilt",
     .group = "Handling",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, tilt),
     .initial.numbers = {22},
     .min = 1,
     .max = 60,
     .applies = flies,
     .help = "How far it leans to gather speed. More is quicker."},
    {.name = "spin_up_time",
     .label = "Spin-up time",
     .group = "Handling",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, spin_up_time),
     .initial.numbers = {2},
     .min = 0.01F,
     .max = 60,
     .applies = flies,
     .help = "From a pilot getting in to the rotor's full speed."},
    {.name = "sag",
     .label = "Sag",
     .group = "Suspension",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, sag),
     .initial.numbers = {0.1F},
     .min = 0.03F,
     .max = 1,
     .applies = rolls,
     .help = "How far the springs give under its own weight. More is softer."},
    {.name = "travel",
     .label = "Travel",
     .group = "Suspension",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, travel),
     .initial.numbers = {0.2F},
     .min = 0.01F,
     .max = 2,
     .applies = rolls,
     .help = "How far a wheel can rise from where it rests."},
    {.name = "damping",
     .label = "Damping",
     .group = "Suspension",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, damping),
     .initial.numbers = {0.5F},
     .max = 1,
     .applies = rolls,
     .help = "At 0 it bounces for ever; at 1 it settles with no bounce."},
    {.name = "grip",
     .label = "Grip",
     .group = "Suspension",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, grip),
     .initial.numbers = {1.2F},
     .min = 0.01F,
     .max = 10,
     .applies = rolls,
     .help = "The tyres' coefficient of friction."},
    {.name = "lean",
     .label = "Lean",
     .group = "Suspension",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkVehicleNode, lean),
     .initial.numbers = {0.4F},
     .max = 1,
     .applies = rolls,
     .help = "How much cornering rolls the body. At 1 it can tip over as a real one would."},
};

const SkTarget sk_vehicle_target = {
    .name = "vehicle",
    .label = "Vehicle",
    .help = "Makes the actor above it drive or fly, and says how it handles.",
    .size = sizeof(SkVehicleNode),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
