#include "scene/targets/actor.h"

static const char *const roles[] = {"object", "player", "humanoid", "animal", "vehicle", NULL};
static const char *const kinds[] = {"auto", "object", "humanoid", "animal", "vehicle", NULL};
static const char *const controllers[] = {"auto", "none", "player", "ai", "remote", NULL};

static const struct {
    SkActorKind kind;
    SkController controller;
} meanings[] = {
    [SK_ROLE_OBJECT] = {SK_KIND_OBJECT, SK_CONTROLLER_NONE},
    [SK_ROLE_PLAYER] = {SK_KIND_HUMANOID, SK_CONTROLLER_PLAYER},
    [SK_ROLE_HUMANOID] = {SK_KIND_HUMANOID, SK_CONTROLLER_AI},
    [SK_ROLE_ANIMAL] = {SK_KIND_ANIMAL, SK_CONTROLLER_AI},
    [SK_ROLE_VEHICLE] = {SK_KIND_VEHICLE, SK_CONTROLLER_NONE},
};

SkActorKind sk_actor_kind(const SkActor *actor)
{
    return actor->kind == SK_KIND_AUTO ? meanings[actor->role].kind : (SkActorKind)actor->kind;
}

SkController sk_actor_own_controller(const SkActor *actor)
{
    return actor->controller == SK_CONTROLLER_AUTO ? meanings[actor->role].controller
                                                   : (SkController)actor->controller;
}

bool sk_actor_walks(const void *actor)
{
    SkActorKind kind = sk_actor_kind(actor);
    return kind == SK_KIND_HUMANOID || kind == SK_KIND_ANIMAL;
}

static bool is_loose(const void *data)
{
    return !((const SkActor *)data)->is_static;
}

static const SkProperty properties[] = {
    {.name = "AI_index",
     .label = "Role",
     .group = "Behaviour",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkActor, role),
     .choices = roles,
     .help = "Shorthand for a kind and a controller. A player is a humanoid that the player "
             "controls; a humanoid or an animal has AI; an object or a vehicle has no controller."},
    {.name = "kind",
     .label = "Kind",
     .group = "Behaviour",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkActor, kind),
     .choices = kinds,
     .help = "How it moves. Auto follows its role."},
    {.name = "controller",
     .label = "Controller",
     .group = "Behaviour",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkActor, controller),
     .choices = controllers,
     .help = "Who decides what it does. Auto follows its role."},
    {.name = "script",
     .label = "Script",
     .group = "Behaviour",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkActor, script),
     .file_kind = SK_FILE_KIND_SCRIPT,
     .help = "The actor's behaviour script."},
    {.name = "half_extent",
     .label = "Half extent",
     .group = "Behaviour",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .components = 3,
     .offset = offsetof(SkActor, half_extent),
     .max = 1e6F,
     .help = "Its box for activation and nearby queries. Zero takes the box from its parts."},
    {.name = "is_static",
     .label = "Static",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkActor, is_static),
     .help = "Nothing pushes it, and it does not fall."},
    {.name = "velocity",
     .label = "Velocity",
     .group = "Physics",
     .unit = "m/s",
     .type = SK_TYPE_FLOAT,
     .components = 3,
     .offset = offsetof(SkActor, velocity),
     .help = "Its velocity when the game starts."},
    {.name = "angular_velocity",
     .label = "Spin",
     .group = "Physics",
     .unit = "°/s",
     .type = SK_TYPE_FLOAT,
     .components = 3,
     .offset = offsetof(SkActor, angular_velocity),
     .applies = is_loose,
     .help = "How fast it turns about each of the world's axes when the game starts."},
    {.name = "is_rotation_frozen",
     .label = "Freeze rotation",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .components = 3,
     .offset = offsetof(SkActor, is_rotation_frozen),
     .help = "The axes about which physics does not turn it."},
    {.name = "is_position_frozen",
     .label = "Freeze position",
     .group = "Physics",
     .type = SK_TYPE_BOOL,
     .components = 3,
     .offset = offsetof(SkActor, is_position_frozen),
     .applies = is_loose,
     .help = "The axes along which physics does not move it."},
    {.name = "mass",
     .label = "Mass",
     .group = "Physics",
     .unit = "kg",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkActor, mass),
     .max = 1e12F,
     .applies = is_loose,
     .help = "Zero takes it from its parts' densities."},
    {.name = "mass_offset",
     .label = "Mass offset",
     .group = "Physics",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .components = 3,
     .offset = offsetof(SkActor, mass_offset),
     .min = -1e3F,
     .max = 1e3F,
     .applies = is_loose,
     .help = "Moves its centre of mass along its own axes. Lowering it steadies a vehicle."},
    {.name = "gravity_scale",
     .label = "Gravity",
     .group = "Physics",
     .unit = "×",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkActor, gravity_scale),
     .initial.numbers = {1},
     .min = -100,
     .max = 100,
     .applies = is_loose,
     .help = "How strongly it falls."},
    {.name = "drag",
     .label = "Drag",
     .group = "Physics",
     .unit = "1/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkActor, drag),
     .max = 15,
     .applies = is_loose,
     .help = "How fast it loses speed. At 1, a second leaves 37%."},
    {.name = "angular_drag",
     .label = "Angular drag",
     .group = "Physics",
     .unit = "1/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkActor, angular_drag),
     .max = 12,
     .applies = is_loose,
     .help = "How fast it loses spin."},
    {.name = "layer",
     .label = "Layer",
     .group = "Physics",
     .type = SK_TYPE_TEXT,
     .offset = offsetof(SkActor, layer),
     .help = "A name of your own for its kind of body, such as `debris`. None is `default`."},
    {.name = "ignored_layers",
     .label = "Passes through",
     .group = "Physics",
     .type = SK_TYPE_TEXT,
     .offset = offsetof(SkActor, ignored_layers),
     .help = "The layers with which it does not collide, with commas between them."},
};

const SkTarget sk_actor_target = {
    .name = "actor",
    .label = "Actor",
    .help = "One thing in the game, made of the nodes under it. Its forward is local +Y.",
    .size = sizeof(SkActor),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
