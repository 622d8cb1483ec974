#include "scene/target.h"

#include "core/nearest.h"
#include "core/text.h"
#include "scene/targets/gui.h"

/* TARGET(name) stands for sk_name_target. This is the order of the editor's menus and of the
 * reference page. */
#define TARGETS(TARGET, WIDGET) \
    TARGET(actor)               \
    TARGET(shape)               \
    TARGET(mesh)                \
    TARGET(emitter)             \
    TARGET(light)               \
    TARGET(camera)              \
    TARGET(sound)               \
    TARGET(spawn)               \
    TARGET(terrain)             \
    TARGET(scatter)             \
    TARGET(brush)               \
    TARGET(reference_figure)    \
    TARGET(room)                \
    TARGET(portal)              \
    TARGET(joint)               \
    TARGET(cloth)               \
    TARGET(rope)                \
    TARGET(wire)                \
    TARGET(vehicle)             \
    TARGET(wheel)               \
    TARGET(track)               \
    TARGET(turret)              \
    TARGET(rotor)               \
    WIDGET(ROOT)                \
    WIDGET(PANEL)               \
    WIDGET(IMAGE)               \
    WIDGET(TEXT)                \
    WIDGET(BUTTON)              \
    WIDGET(CHECK)               \
    WIDGET(SLIDER)              \
    WIDGET(BAR)                 \
    WIDGET(FIELD)               \
    TARGET(instance)            \
    TARGET(material)            \
    TARGET(import)              \
    TARGET(environment)         \
    TARGET(post)                \
    TARGET(clip)                \
    TARGET(curve)               \
    TARGET(route)               \
    TARGET(waypoint)

#define DECLARE(name) extern const SkTarget sk_##name##_target;
#define SKIP(kind)
#define LIST(name) &sk_##name##_target,
#define LIST_WIDGET(kind) &sk_widget_targets[SK_WIDGET_##kind],

TARGETS(DECLARE, SKIP)

static const SkTarget *const targets[] = {TARGETS(LIST, LIST_WIDGET)};

static bool rides_a_bone(const void *data)
{
    return ((const SkNode *)data)->bone != NULL;
}

static const SkProperty common_rows[SK_NODE_ROW_COUNT] = {
    [SK_ROW_NAME] =
        {.name = "name",
         .label = "Name",
         .group = "General",
         .type = SK_TYPE_TEXT,
         .offset = offsetof(SkObject, name),
         .help = "What the hierarchy shows and `skFind` looks for. It defaults to the key."},
    [SK_ROW_PARENT] = {.name = "parent",
                       .label = "Parent",
                       .group = "General",
                       .type = SK_TYPE_OBJECT,
                       .help = "The node that carries this one."},
    [SK_ROW_BONE] =
        {.name = "bone",
         .label = "Bone",
         .group = "General",
         .type = SK_TYPE_BONE,
         .offset = offsetof(SkNode, bone),
         .help = "The bone that it rides. The parent is then the mesh, or an actor that has it."},
    [SK_ROW_POSITION] = {.name = "position",
                         .label = "Position",
                         .group = "Transform",
                         .unit = "m",
                         .type = SK_TYPE_FLOAT,
                         .components = 3,
                         .offset = offsetof(SkNode, position),
                         .help = "Its offset from its parent or bone."},
    [SK_ROW_ROTATION] = {.name = "rotation",
                         .label = "Rotation",
                         .group = "Transform",
                         .unit = "°",
                         .type = SK_TYPE_FLOAT,
                         .components = 3,
                         .offset = offsetof(SkNode, rotation),
                         .help = "Turns about X, then Y, then Z."},
    [SK_ROW_SCALE] = {.name = "scale",
                      .label = "Scale",
                      .group = "Transform",
                      .unit = "×",
                      .type = SK_TYPE_FLOAT,
                      .components = 3,
                      .offset = offsetof(SkNode, scale),
                      .initial.numbers = {1, 1, 1},
                      .help = "Stretches it, and the nodes under it."},
    [SK_ROW_INHERIT_SCALE] =
        {.name = "inherit_scale",
         .label = "Inherit bone scale",
         .group = "Transform",
         .type = SK_TYPE_BOOL,
         .offset = offsetof(SkNode, inherit_scale),
         .applies = rides_a_bone,
         .help = "Takes the bone's scale too. Otherwise its offset is in metres on any model."},
    [SK_ROW_VISIBLE] = {.name = "visible",
                        .label = "Visible",
                        .group = "Transform",
                        .type = SK_TYPE_BOOL,
                        .offset = offsetof(SkNode, visible),
                        .initial.flags = {true},
                        .help = "Whether the game draws it and the nodes under it."},
};

size_t sk_target_count(void)
{
    return SK_COUNT(targets);
}

const SkTarget *sk_target_at(size_t index)
{
    return targets[index];
}

size_t sk_target_index(const SkTarget *target)
{
    size_t index = 0;
    while (index + 1 < SK_COUNT(targets) && targets[index] != target)
        index++;
    return index;
}

/* The tables' names are ASCII, so the first letter that differs rules out most without a call. */
static bool is_named(const char *name, const char *typed)
{
    for (; *name == *typed; name++, typed++) {
        if (!*name)
            return true;
    }
    return (*name | 0x20) == (*typed | 0x20) && sk_equal_nocase(name, typed);
}

const SkTarget *sk_target_find(const char *name, SkError *err)
{
    for (size_t i = 0; i < SK_COUNT(targets); i++) {
        if (is_named(targets[i]->name, name))
            return targets[i];
    }
    SkNearest nearest = {.typed = name};
    for (size_t i = 0; err && i < SK_COUNT(targets); i++)
        sk_nearest_offer(&nearest, targets[i]->name);
    sk_fail(err, "there is no target '%.100s'; did you mean '%s'?", name, nearest.best);
    return NULL;
}

static size_t common_row_count(const SkTarget *target)
{
    return target->is_node ? SK_NODE_ROW_COUNT : 1;
}

size_t sk_target_property_count(const SkTarget *target)
{
    return common_row_count(target) + target->property_count;
}

const SkProperty *sk_target_property(const SkTarget *target, size_t index)
{
    if (index >= common_row_count(target))
        return &target->properties[index - common_row_count(target)];
    return index == SK_ROW_SCALE && target->size_row ? target->size_row : &common_rows[index];
}

const SkProperty *sk_target_find_property(const SkTarget *target, const char *name, SkError *err)
{
    size_t count = sk_target_property_count(target);
    for (size_t i = 0; i < count; i++) {
        if (is_named(sk_target_property(target, i)->name, name))
            return sk_target_property(target, i);
    }
    SkNearest nearest = {.typed = name};
    for (size_t i = 0; err && i < count; i++)
        sk_nearest_offer(&nearest, sk_target_property(target, i)->name);
    sk_fail(err, "'%s' has no parameter '%.100s'; did you mean '%s'?", target->name, name,
            nearest.best);
    return NULL;
}

bool sk_property_is(const SkProperty *property, SkCommonRow row)
{
    if (property == &common_rows[row])
        return true;
    for (size_t i = 0; property && row == SK_ROW_SCALE && i < SK_COUNT(targets); i++) {
        if (targets[i]->size_row == property)
            return true;
    }
    return false;
}
