#include "scene/targets/emitter.h"

#include "scene/list.h"

static const char *const types[] = {"billboard", "line", "ribbon", NULL};
static const char *const places[] = {"sphere", "box", "point", "mesh", NULL};
static const char *const collisions[] = {"none", "bounce", "die", NULL};
static const char *const blends[] = {"additive", "alpha", NULL};

static bool casts_light(const void *data)
{
    return ((const SkEmitterNode *)data)->light_intensity > 0;
}

static bool has_bursts(const void *data)
{
    const SkEmitterNode *node = data;
    return sk_list_count(node->bursts) > 0;
}

static bool is_born_in_sphere(const void *data)
{
    const SkEmitterNode *node = data;
    return node->born_in == SK_BORN_IN_SPHERE;
}

static bool is_born_in_box(const void *data)
{
    const SkEmitterNode *node = data;
    return node->born_in == SK_BORN_IN_BOX;
}

static bool is_born_on_mesh(const void *data)
{
    const SkEmitterNode *node = data;
    return node->born_in == SK_BORN_ON_MESH;
}

static bool is_turbulent(const void *data)
{
    const SkEmitterNode *node = data;
    return node->turbulence > 0;
}

static bool is_in_world(const void *data)
{
    const SkEmitterNode *node = data;
    return !node->is_local;
}

static bool collides(const void *data)
{
    const SkEmitterNode *node = data;
    return !node->is_local && node->collision != SK_EMITTER_PASSES;
}

static bool bounces(const void *data)
{
    const SkEmitterNode *node = data;
    return !node->is_local && node->collision == SK_EMITTER_BOUNCES;
}

static bool has_sub_emitter(const void *data)
{
    const SkEmitterNode *node = data;
    return !sk_id_is_none(node->death_emitter) || !sk_id_is_none(node->hit_emitter);
}

static bool is_ribbon(const void *data)
{
    const SkEmitterNode *node = data;
    return node->type == SK_EMITTER_RIBBON;
}

static bool is_no_ribbon(const void *data)
{
    const SkEmitterNode *node = data;
    return node->type != SK_EMITTER_RIBBON;
}

static bool is_billboard(const void *data)
{
    const SkEmitterNode *node = data;
    return node->type == SK_EMITTER_BILLBOARD;
}

static bool takes_frames(const void *data)
{
    const SkEmitterNode *node = data;
    return node->texture && node->type != SK_EMITTER_RIBBON;
}

static bool has_frames(const void *data)
{
    const SkEmitterNode *node = data;
    return takes_frames(node) && node->frame_columns * node->frame_rows > 1;
}

static const SkProperty burst_columns[] = {
    {.name = "time", .label = "Time", .unit = "s", .type = SK_TYPE_FLOAT, .max = 1e5F},
    {.name = "count", .label = "Count", .type = SK_TYPE_INT, .max = 1e6F},
};

static const SkProperty size_columns[] = {
    {.name = "life", .label = "Life", .type = SK_TYPE_FLOAT, .max = 1},
    {.name = "size", .label = "Size", .unit = "×", .type = SK_TYPE_FLOAT, .max = 1000},
};

static const SkProperty color_columns[] = {
    {.name = "life", .label = "Life", .type = SK_TYPE_FLOAT, .max = 1},
    {.name = "color", .label = "Colour", .type = SK_TYPE_COLOR},
};

static const SkProperty opacity_columns[] = {
    {.name = "life", .label = "Life", .type = SK_TYPE_FLOAT, .max = 1},
    {.name = "opacity", .label = "Opacity", .type = SK_TYPE_FLOAT, .max = 1},
};

static bool check_both_columns(const char *name, const SkTuple *entry, SkError *err)
{
    return sk_entry_check(sk_target_find_property(&sk_emitter_target, name, NULL), entry, 2, err);
}

static bool check_burst(const SkTuple *entry, SkError *err)
{
    return check_both_columns("burst", entry, err);
}

static bool check_size_key(const SkTuple *entry, SkError *err)
{
    return check_both_columns("size_over_life", entry, err);
}

static bool check_color_key(const SkTuple *entry, SkError *err)
{
    return check_both_columns("color_over_life", entry, err);
}

static bool check_opacity_key(const SkTuple *entry, SkError *err)
{
    return check_both_columns("opacity_over_life", entry, err);
}

static const SkProperty size_row = {
    .name = "scale",
    .label = "Particle size",
    .group = "Transform",
    .unit = "m",
    .type = SK_TYPE_FLOAT,
    .components = 3,
    .offset = offsetof(SkNode, scale),
    .initial.numbers = {0.2F, 0.2F, 0.2F},
    .help = "A particle's width and height, and a line's length. Children do not inherit it."};

static const SkProperty properties[] = {
    {.name = "is_emitting",
     .label = "Emitting",
     .group = "Emission",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkEmitterNode, is_emitting),
     .initial.flags = {true},
     .help = "Off, no more are born and the rest live on. Turning it on starts the bursts again."},
    {.name = "emitting_rate",
     .label = "Rate",
     .group = "Emission",
     .unit = "/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, emitting_rate),
     .initial.numbers = {20},
     .max = 1e7F,
     .help = "Particles born each second."},
    {.name = "lifetime",
     .label = "Lifetime",
     .group = "Emission",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, lifetime),
     .initial.numbers = {1},
     .max = 3600,
     .help = "How long a particle lives."},
    {.name = "max_particles",
     .label = "Most particles",
     .group = "Emission",
     .type = SK_TYPE_INT,
     .offset = offsetof(SkEmitterNode, max_particles),
     .initial.integer = 1000,
     .max = 1e6F,
     .help = "None is born while this many are alive."},
    {.name = "burst",
     .label = "Bursts",
     .group = "Emission",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkEmitterNode, bursts),
     .check_entry = check_burst,
     .columns = burst_columns,
     .column_count = SK_COUNT(burst_columns),
     .example = "0, 30",
     .is_sorted = true,
     .help = "A time since the emitter started, and how many are born at once then."},
    {.name = "burst_period",
     .label = "Repeat every",
     .group = "Emission",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, burst_period),
     .max = 3600,
     .applies = has_bursts,
     .help = "Each burst comes again after this long. At 0 it comes once."},
    {.name = "born_in",
     .label = "Born in",
     .group = "Emission",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkEmitterNode, born_in),
     .choices = places,
     .help = "Where particles start: in a ball, in a box, at the emitter, or on the surface of "
             "`source`."},
    {.name = "radius",
     .label = "Radius",
     .group = "Emission",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, radius),
     .max = 1e5F,
     .applies = is_born_in_sphere,
     .help = "Particles are born anywhere in a ball of this radius."},
    {.name = "box_size",
     .label = "Box size",
     .group = "Emission",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, box_size),
     .components = 3,
     .initial.numbers = {1, 1, 1},
     .max = 1e5F,
     .applies = is_born_in_box,
     .help = "The box's whole length along each of the emitter's axes."},
    {.name = "source",
     .label = "Source",
     .group = "Emission",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkEmitterNode, source),
     .applies = is_born_on_mesh,
     .help = "A mesh or a shape. Particles leave its surface, as it is posed, along the normal."},
    {.name = "emitting_velocity",
     .label = "Speed",
     .group = "Motion",
     .unit = "m/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, emitting_velocity),
     .initial.numbers = {1},
     .min = -1e5F,
     .max = 1e5F,
     .help = "A particle's speed at birth, along local +Z."},
    {.name = "random_speed",
     .label = "Speed variation",
     .group = "Motion",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, random_speed),
     .max = 1,
     .help = "At 0.25, speeds run from 75% to 125%."},
    {.name = "random_angle",
     .label = "Spread",
     .group = "Motion",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, random_angle),
     .max = 180,
     .help = "The half angle of the cone in which particles leave."},
    {.name = "gravity",
     .label = "Gravity",
     .group = "Motion",
     .unit = "m/s²",
     .type = SK_TYPE_FLOAT,
     .components = 3,
     .offset = offsetof(SkEmitterNode, gravity),
     .min = -1e5F,
     .max = 1e5F,
     .help = "The particles' acceleration, along the world's axes."},
    {.name = "drag",
     .label = "Drag",
     .group = "Motion",
     .unit = "/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, drag),
     .max = 100,
     .help = "Slows particles. At 1, they lose 63% of their speed in a second."},
    {.name = "turbulence",
     .label = "Turbulence",
     .group = "Motion",
     .unit = "m/s²",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, turbulence),
     .max = 1000,
     .help = "The greatest push, along each axis, of eddies that drift through the particles."},
    {.name = "turbulence_size",
     .label = "Eddy size",
     .group = "Motion",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, turbulence_size),
     .initial.numbers = {1},
     .min = 0.01F,
     .max = 1000,
     .applies = is_turbulent,
     .help = "The distance from one eddy to the next."},
    {.name = "inherit_velocity",
     .label = "Inherit velocity",
     .group = "Motion",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, inherit_velocity),
     .min = -10,
     .max = 10,
     .applies = is_in_world,
     .help = "The share that a newborn gets of the emitter's velocity, or of the particle's that "
             "set it off."},
    {.name = "is_local",
     .label = "Move with emitter",
     .group = "Motion",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkEmitterNode, is_local),
     .help = "Particles follow the emitter instead of staying in world space."},
    {.name = "collision",
     .label = "Collision",
     .group = "Collision",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkEmitterNode, collision),
     .choices = collisions,
     .applies = is_in_world,
     .help = "What a particle does when it meets something solid."},
    {.name = "bounce",
     .label = "Bounce",
     .group = "Collision",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, bounce),
     .initial.numbers = {0.4F},
     .max = 1,
     .applies = bounces,
     .help = "The share of its speed into a surface with which a particle comes back."},
    {.name = "friction",
     .label = "Friction",
     .group = "Collision",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, friction),
     .initial.numbers = {0.2F},
     .max = 1,
     .applies = bounces,
     .help = "The share of its speed along a surface that a particle loses at each touch."},
    {.name = "death_emitter",
     .label = "On death",
     .group = "Sub-emitters",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkEmitterNode, death_emitter),
     .refers_to = "emitter",
     .help = "An emitter whose particles burst out where each of these dies of age."},
    {.name = "hit_emitter",
     .label = "On hit",
     .group = "Sub-emitters",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkEmitterNode, hit_emitter),
     .refers_to = "emitter",
     .applies = collides,
     .help = "An emitter whose particles burst out of a surface where each of these hits it."},
    {.name = "sub_particles",
     .label = "Particles",
     .group = "Sub-emitters",
     .type = SK_TYPE_INT,
     .offset = offsetof(SkEmitterNode, sub_particles),
     .initial.integer = 8,
     .max = 1e4F,
     .applies = has_sub_emitter,
     .help = "How many particles each such burst has."},
    {.name = "type",
     .label = "Drawn as",
     .group = "Look",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkEmitterNode, type),
     .choices = types,
     .help = "A soft disc that faces the camera, a streak along the particle's path, or one band "
             "through all the particles."},
    {.name = "is_blade",
     .label = "Blade",
     .group = "Look",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkEmitterNode, is_blade),
     .applies = is_ribbon,
     .help =
         "The ribbon's width lies along the emitter's Z, as for a sword, and not across the view."},
    {.name = "blend",
     .label = "Blend",
     .group = "Look",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkEmitterNode, blend),
     .choices = blends,
     .help = "Additive particles glow; alpha ones cover what is behind them."},
    {.name = "color",
     .label = "Colour",
     .group = "Look",
     .type = SK_TYPE_COLOR,
     .offset = offsetof(SkEmitterNode, color),
     .initial.numbers = {1, 1, 1},
     .help = "A particle's colour."},
    {.name = "opacity",
     .label = "Opacity",
     .group = "Look",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, opacity),
     .initial.numbers = {1},
     .max = 1,
     .help = "How strongly a young particle shows. With no `opacity_over_life`, it fades away over "
             "the second half of its life."},
    {.name = "growth",
     .label = "Growth",
     .group = "Look",
     .unit = "×",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, growth),
     .initial.numbers = {1},
     .max = 1000,
     .help = "A particle's size when it dies, against its size at birth."},
    {.name = "random_size",
     .label = "Size variation",
     .group = "Look",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, random_size),
     .max = 1,
     .applies = is_no_ribbon,
     .help = "At 0.25, sizes run from 75% to 125%."},
    {.name = "random_rotation",
     .label = "Turn variation",
     .group = "Look",
     .unit = "°",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, random_rotation),
     .max = 180,
     .applies = is_billboard,
     .help = "A particle starts turned by up to this much, either way."},
    {.name = "spin",
     .label = "Spin",
     .group = "Look",
     .unit = "°/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, spin),
     .min = -1e4F,
     .max = 1e4F,
     .applies = is_billboard,
     .help = "How fast particles turn, anticlockwise."},
    {.name = "random_spin",
     .label = "Spin variation",
     .group = "Look",
     .unit = "°/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, random_spin),
     .max = 1e4F,
     .applies = is_billboard,
     .help = "Each spins by up to this much more or less."},
    {.name = "texture",
     .label = "Texture",
     .group = "Look",
     .type = SK_TYPE_PATH,
     .offset = offsetof(SkEmitterNode, texture),
     .file_kind = SK_FILE_KIND_IMAGE,
     .help = "An image in place of the soft disc."},
    {.name = "frame_columns",
     .label = "Frames across",
     .group = "Look",
     .type = SK_TYPE_INT,
     .offset = offsetof(SkEmitterNode, frame_columns),
     .initial.integer = 1,
     .min = 1,
     .max = 64,
     .applies = takes_frames,
     .help = "The texture is a flip-book with this many frames in a row."},
    {.name = "frame_rows",
     .label = "Frames down",
     .group = "Look",
     .type = SK_TYPE_INT,
     .offset = offsetof(SkEmitterNode, frame_rows),
     .initial.integer = 1,
     .min = 1,
     .max = 64,
     .applies = takes_frames,
     .help = "The flip-book's rows, which play from the top."},
    {.name = "frame_rate",
     .label = "Frame rate",
     .group = "Look",
     .unit = "/s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, frame_rate),
     .max = 1000,
     .applies = has_frames,
     .help = "The flip-book loops at this rate. At 0 it plays once in a life."},
    {.name = "random_frame",
     .label = "Random start",
     .group = "Look",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkEmitterNode, random_frame),
     .applies = has_frames,
     .help = "Each particle starts at a frame of its own."},
    {.name = "softness",
     .label = "Softness",
     .group = "Look",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, softness),
     .max = 100,
     .help = "A particle fades over this distance as it nears a surface."},
    {.name = "size_over_life",
     .label = "Size",
     .group = "Over life",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkEmitterNode, size_over_life),
     .check_entry = check_size_key,
     .columns = size_columns,
     .column_count = SK_COUNT(size_columns),
     .example = "0, 1",
     .is_sorted = true,
     .help = "A part of the life, from 0 to 1, and a factor on the size then."},
    {.name = "color_over_life",
     .label = "Colour",
     .group = "Over life",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkEmitterNode, color_over_life),
     .check_entry = check_color_key,
     .columns = color_columns,
     .column_count = SK_COUNT(color_columns),
     .example = "0, 1, 1, 1",
     .is_sorted = true,
     .help = "A part of the life, from 0 to 1, and a colour that multiplies `color` then."},
    {.name = "opacity_over_life",
     .label = "Opacity",
     .group = "Over life",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkEmitterNode, opacity_over_life),
     .check_entry = check_opacity_key,
     .columns = opacity_columns,
     .column_count = SK_COUNT(opacity_columns),
     .example = "0, 1",
     .is_sorted = true,
     .help = "A part of the life, from 0 to 1, and a factor on `opacity` then."},
    {.name = "light_intensity",
     .label = "Intensity",
     .group = "Light",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, light_intensity),
     .max = 1000,
     .help = "Above zero, the particles light their surroundings in their own colour."},
    {.name = "light_range",
     .label = "Range",
     .group = "Light",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkEmitterNode, light_range),
     .initial.numbers = {2},
     .max = 1000,
     .applies = casts_light,
     .help = "How far the light of a particle reaches."},
};

const SkTarget sk_emitter_target = {
    .name = "emitter",
    .label = "Emitter",
    .help = "A source of particles.",
    .size = sizeof(SkEmitterNode),
    .is_node = true,
    .size_row = &size_row,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};

static vec3s value_of(const SkTuple *key)
{
    vec3s value;
    for (int i = 0; i < 3; i++)
        value.raw[i] = (float)key->cells[key->count > 3 ? i + 1 : 1].number;
    return value;
}

vec3s sk_life_keys_at(const SkList *keys, float life)
{
    size_t count = sk_list_count(keys);
    if (count == 0)
        return glms_vec3_one();
    size_t next = 0;
    while (next < count && keys->items[next].cells[0].number <= life)
        next++;
    if (next == 0 || next == count)
        return value_of(&keys->items[next == 0 ? 0 : count - 1]);
    const SkTuple *from = &keys->items[next - 1];
    const SkTuple *to = &keys->items[next];
    double share = (life - from->cells[0].number) / (to->cells[0].number - from->cells[0].number);
    return glms_vec3_lerp(value_of(from), value_of(to), (float)share);
}

float sk_opacity_keys_at(const SkList *keys, float life)
{
    return sk_list_count(keys) > 0 ? sk_life_keys_at(keys, life).x
                                   : 1 - glm_smoothstep(0.5F, 1, life);
}
