#include "tests/script/random_edits.h"

#include "scene/copy.h"
#include "scene/pose.h"
#include "scene/prefab.h"

#include <math.h>

const char random_edits_lamp[] =
    "post = skGen('shape') bulb = skGen('light') skBind('light', bulb)\n"
    "skParameter('light', 'parent', post) paint = skGen('material')\n"
    "skBind('shape', post) skParameter('shape', 'material', paint)";

/* Sometimes none. */
static SkId any_object(const SkScene *scene, SkRandom *random)
{
    SkId id = SK_NO_ID;
    for (int tries = 0; tries < 4 && sk_id_is_none(id); tries++)
        id = sk_scene_id_at(scene, sk_random_below(random, (uint32_t)sk_scene_slot_count(scene)));
    return id;
}

static float any_number(const SkProperty *property, SkRandom *random)
{
    float share = sk_random_float(random);
    if (sk_property_has_range(property))
        return property->min + share * fminf(property->max - property->min, 1000);
    if (property->type == SK_TYPE_COLOR)
        return share;
    return (share - 0.5F) * powf(10, (float)sk_random_below(random, 12) - 8);
}

static SkValue any_value(const SkScene *scene, const SkProperty *property, SkRandom *random)
{
    static const char *const texts[] = {"", "lamp.lua", "lamp.lua", "7", "a \"b\"\n\\ 火", "\x02"};
    SkValue value = {0};
    for (int i = 0; i < sk_property_components(property); i++) {
        if (sk_property_holds_floats(property))
            value.numbers[i] = any_number(property, random);
        else if (property->type == SK_TYPE_BOOL)
            value.flags[i] = sk_random_below(random, 2);
    }
    if (sk_property_holds_text(property))
        value.text = texts[sk_random_below(random, SK_COUNT(texts))];
    else if (property->type == SK_TYPE_INT)
        value.integer = (int32_t)any_number(property, random);
    else if (property->type == SK_TYPE_CHOICE)
        value.integer = (int32_t)sk_random_below(random, 4);
    else if (property->type == SK_TYPE_OBJECT)
        value.object = any_object(scene, random);
    return value;
}

static void add(SkScene *scene, SkId id, SkRandom *random)
{
    const SkTarget *target = sk_target_at(sk_random_below(random, (uint32_t)sk_target_count()));
    sk_scene_add(scene, target, NULL, id, NULL);
}

static void place_prefab(SkScene *scene, SkId id, SkRandom *random)
{
    (void)random;
    SkId instance = sk_scene_add(scene, sk_target_find("instance", NULL), NULL, id, NULL);
    sk_scene_set_named(scene, instance, "prefab", (SkValue){.text = "lamp.lua"}, NULL);
}

static void set(SkScene *scene, SkId id, SkRandom *random)
{
    const SkTarget *target = sk_scene_target(scene, id);
    for (int i = 0; target && i < 4; i++) {
        const SkProperty *property = sk_target_property(
            target, sk_random_below(random, (uint32_t)sk_target_property_count(target)));
        sk_scene_set(scene, id, property, any_value(scene, property, random), NULL);
    }
}

/* A part is the object that most often goes from under a reference, so these two aim at that. */
static void refer_to_part(SkScene *scene, SkId id, SkRandom *random)
{
    SkId part = any_object(scene, random);
    for (int tries = 0; tries < 4 && sk_id_is_none(sk_part_instance(scene, part)); tries++)
        part = any_object(scene, random);
    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; target && i < target->property_count; i++) {
        if (target->properties[i].type == SK_TYPE_OBJECT)
            sk_scene_set(scene, id, &target->properties[i], (SkValue){.object = part}, NULL);
    }
}

static void change_prefab(SkScene *scene, SkId id, SkRandom *random)
{
    const char *path = sk_random_below(random, 2) ? "lamp.lua" : "gone.lua";
    SkId instance = sk_part_instance(scene, id);
    if (sk_scene_has(scene, id))
        sk_scene_set_named(scene, sk_id_is_none(instance) ? id : instance, "prefab",
                           (SkValue){.text = path}, NULL);
}

static void reorder(SkScene *scene, SkId id, SkRandom *random)
{
    sk_scene_move(scene, id, sk_scene_place(scene, any_object(scene, random)), NULL);
}

static void reparent(SkScene *scene, SkId id, SkRandom *random)
{
    SkReparent move = {.place = sk_scene_end_of(scene, any_object(scene, random))};
    sk_scene_reparent(scene, id, &move, NULL);
}

static void duplicate(SkScene *scene, SkId id, SkRandom *random)
{
    (void)random;
    SkIdList roots = {.items = &id, .count = 1};
    if (sk_scene_has(scene, id) && sk_scene_object_count(scene) < 100)
        sk_scene_copy(scene, &(SkCopy){.source = scene, .roots = &roots}, NULL, NULL);
}

static void remove_or_unpack(SkScene *scene, SkId id, SkRandom *random)
{
    if (sk_random_below(random, 2))
        sk_scene_delete(scene, id, NULL);
    else
        sk_instance_unpack(scene, id, NULL);
}

bool random_step(SkHistory *history, SkRandom *random)
{
    static void (*const edits[])(SkScene *, SkId, SkRandom *) = {
        add,      add,       place_prefab,     set,           set,           set,           reorder,
        reparent, duplicate, remove_or_unpack, refer_to_part, refer_to_part, change_prefab,
    };
    SkScene *scene = sk_history_scene(history);
    sk_history_begin(history, "Random");
    for (uint32_t left = 1 + sk_random_below(random, 3); left > 0; left--) {
        SkId id = any_object(scene, random);
        edits[sk_random_below(random, SK_COUNT(edits))](scene, id, random);
    }
    return sk_history_commit(history);
}
