/* A step, written as the console lines that would do it. */
#include "script/export.h"

#include "scene/list.h"
#include "scene/prefab.h"
#include "script/call_text.h"

static void write_list(SkText *out, const SkScene *scene, const SkChange *change)
{
    const SkTarget *target = sk_scene_target(scene, change->object);
    const SkList *before = change->before.list;
    const SkList *after = change->after.list;
    size_t kept = 0;
    while (kept < sk_list_count(before) && kept < sk_list_count(after) &&
           sk_tuple_equal(&before->items[kept], &after->items[kept]))
        kept++;
    if (kept < sk_list_count(before)) { /* Calls can only add, so the list starts afresh. */
        kept = 0;
        sk_text_add_char(out, ' ');
        sk_write_parameter(out, scene, target, change->property, &(SkTuple){0});
    }
    for (size_t i = kept; i < sk_list_count(after); i++) {
        SkTuple entry = after->items[i];
        if (!sk_entry_clear_deleted(scene, change->property, &entry))
            continue;
        sk_text_add_char(out, ' ');
        sk_write_parameter(out, scene, target, change->property, &entry);
    }
}

static void write_value(SkText *out, const SkScene *scene, SkId id, const SkProperty *property,
                        SkValue value)
{
    SkTuple values;
    sk_value_to_tuple(property, value, &values);
    sk_text_add_char(out, ' ');
    sk_write_parameter(out, scene, sk_scene_target(scene, id), property, &values);
}

/* For a create or a move. A new node is last at the top, and `parent` puts it last too. The scene
 * shows where a change left its node only if it `is_final`: no later one rearranges the tree. */
static void write_place(SkText *out, const SkScene *scene, const SkChange *change, bool is_final)
{
    const SkTarget *target = sk_scene_target(scene, change->object);
    bool is_move = change->kind == SK_CHANGE_MOVE;
    bool changes_parent = !sk_id_equal(change->to.parent, is_move ? change->from.parent : SK_NO_ID);
    if (changes_parent)
        write_value(out, scene, change->object, sk_target_property(target, SK_ROW_PARENT),
                    (SkValue){.object = change->to.parent});
    bool is_last = is_final && sk_id_is_none(sk_scene_next_sibling(scene, change->object));
    if (is_move && (!changes_parent || !is_last)) {
        sk_text_printf(out, " skOrder(\"%s\", ", target->name);
        sk_write_handle(out, scene, change->to.previous);
        sk_text_add_char(out, ')');
    }
}

static void write_line(SkText *out, const SkScene *scene, const SkChange *change, bool is_final)
{
    if (change->kind == SK_CHANGE_CREATE) {
        sk_write_gen(out, scene, change->object);
        sk_text_add_char(out, ' ');
    }
    sk_write_bind(out, scene, change->object);
    if (change->kind == SK_CHANGE_DELETE)
        sk_text_printf(out, " skDelete(\"%s\")", sk_scene_target(scene, change->object)->name);
    else if (change->kind != SK_CHANGE_SET)
        write_place(out, scene, change, is_final);
    else if (change->property->type == SK_TYPE_LIST)
        write_list(out, scene, change);
    else
        write_value(out, scene, change->object, change->property, change->after);
    sk_text_add_char(out, '\n');
}

/* Deleting a node says it for all that is under it. */
static bool goes_with_its_parent(const SkScene *scene, const SkChange *change)
{
    return change->kind == SK_CHANGE_DELETE && !sk_id_is_none(change->from.parent) &&
           !sk_scene_can_name(scene, change->from.parent);
}

void sk_script_echo(const SkScene *scene, const SkStep *step, size_t max_lines, SkText *out)
{
    size_t lines = 0, settled = step->changes.count;
    while (settled > 0 && step->changes.items[settled - 1].kind == SK_CHANGE_SET)
        settled--;
    for (size_t i = 0; i < step->changes.count; i++) {
        const SkChange *change = &step->changes.items[i];
        if (change->kind != SK_CHANGE_PATCH && !goes_with_its_parent(scene, change) &&
            lines++ < max_lines)
            write_line(out, scene, change, i + 1 >= settled);
    }
    if (lines > max_lines)
        sk_text_printf(out, "-- and %zu more\n", lines - max_lines);
}
