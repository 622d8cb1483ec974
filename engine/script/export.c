#include "script/export.h"

#include "core/file.h"
#include "core/path.h"
#include "scene/list.h"
#include "scene/path_map.h"
#include "scene/prefab.h"
#include "script/call_text.h"
#include "script/paths.h"

typedef struct Exporter {
    const SkScene *scene;
    SkRebase *rebase; /* NULL keeps the paths. */
    SkText *out;
    SkText closing; /* The references to later objects. */
    SkId bound_in_closing;
    bool *is_written; /* By slot. */
} Exporter;

static bool is_later(const Exporter *exporter, SkId id)
{
    SkId instance = sk_part_instance(exporter->scene, id);
    return sk_scene_can_name(exporter->scene, id) &&
           !exporter->is_written[(sk_id_is_none(instance) ? id : instance).index];
}

static bool refers_to_later(const Exporter *exporter, const SkProperty *property, SkValue value)
{
    if (property->type != SK_TYPE_LIST)
        return property->type == SK_TYPE_OBJECT && is_later(exporter, value.object);
    for (size_t i = 0; i < sk_list_count(value.list); i++) {
        const SkTuple *entry = &value.list->items[i];
        for (const SkCell *cell = entry->cells; cell < entry->cells + entry->count; cell++) {
            if (cell->kind == SK_CELL_OBJECT && is_later(exporter, cell->object))
                return true;
        }
    }
    return false;
}

static void write_call(Exporter *exporter, bool in_closing, SkId id, const SkProperty *property,
                       const SkTuple *values)
{
    SkText *out = in_closing ? &exporter->closing : exporter->out;
    if (in_closing && !sk_id_equal(exporter->bound_in_closing, id)) {
        exporter->bound_in_closing = id;
        sk_text_add_char(out, '\n');
        sk_write_bind(out, exporter->scene, id);
        sk_text_add_char(out, '\n');
    }
    sk_write_parameter(out, exporter->scene, sk_scene_target(exporter->scene, id), property,
                       values);
    sk_text_add_char(out, '\n');
}

static void write_value(Exporter *exporter, SkId id, const SkProperty *property, SkValue value)
{
    bool in_closing = refers_to_later(exporter, property, value);
    SkTuple values;
    if (property->type != SK_TYPE_LIST) {
        sk_value_to_tuple(property, value, &values);
        write_call(exporter, in_closing, id, property, &values);
        return;
    }
    for (size_t i = 0; i < sk_list_count(value.list); i++) {
        values = value.list->items[i];
        if (sk_entry_clear_deleted(exporter->scene, property, &values))
            write_call(exporter, in_closing, id, property, &values);
    }
}

static void write_object(Exporter *exporter, SkId id)
{
    const SkScene *scene = exporter->scene;
    if (!sk_id_is_none(sk_part_instance(scene, id)))
        return;
    exporter->is_written[id.index] = true;
    sk_text_add_char(exporter->out, '\n');
    sk_write_gen(exporter->out, scene, id);
    sk_text_add_char(exporter->out, '\n');
    sk_write_bind(exporter->out, scene, id);
    sk_text_add_char(exporter->out, '\n');

    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *property = sk_target_property(target, i);
        if (sk_scene_is_default(scene, id, property))
            continue;
        SkValue value = sk_scene_get_written(scene, id, property);
        bool is_mapped = exporter->rebase && sk_property_may_hold_paths(property);
        if (is_mapped)
            value = sk_value_map_paths(property, value, sk_rebase_path, exporter->rebase);
        write_value(exporter, id, property, value);
        if (is_mapped)
            sk_value_release(property, value);
    }
}

/* An object that is no node. */
typedef struct Other {
    SkId id;
    const SkTarget *target;
    const char *key;
    size_t place; /* Among the objects of its target. */
} Other;

static int compare_others(const void *left, const void *right)
{
    const Other *a = left;
    const Other *b = right;
    if (a->target != b->target)
        return strcmp(a->target->name, b->target->name);
    if (a->target->is_stack)
        return (a->place > b->place) - (a->place < b->place);
    return strcmp(a->key, b->key);
}

static void write_objects(Exporter *exporter)
{
    const SkScene *scene = exporter->scene;
    SK_ARRAY(Other) others = {0};
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        Other other = {id, sk_scene_target(scene, id), sk_scene_key(scene, id), others.count};
        if (other.target->is_node)
            write_object(exporter, id);
        else
            SK_PUSH(&others, other);
    }
    if (others.count)
        qsort(others.items, others.count, sizeof(Other), compare_others);
    for (size_t i = 0; i < others.count; i++)
        write_object(exporter, others.items[i].id);
    SK_RELEASE(&others);
}

static void export_scene(const SkScene *scene, SkRebase *rebase, SkText *out)
{
    Exporter exporter = {
        .scene = scene,
        .rebase = rebase,
        .out = out,
        .is_written = SK_NEW(bool, sk_scene_slot_count(scene)),
    };
    sk_text_printf(out, SK_FORMAT_LINE_START "%d\n", SK_SCENE_FORMAT);
    write_objects(&exporter);
    sk_text_add_bytes(out, sk_text_string(&exporter.closing), exporter.closing.length);
    sk_text_add(out, "\nskCompile()\n");
    sk_text_release(&exporter.closing);
    free(exporter.is_written);
}

void sk_script_export(const SkScene *scene, SkText *out)
{
    export_scene(scene, NULL, out);
}

void sk_script_export_for(const SkScene *scene, const char *path, SkText *out)
{
    char *from = sk_scene_folder(scene);
    char *file = path ? sk_path_absolute(path) : NULL;
    char *to = file ? sk_path_folder(file) : NULL;
    export_scene(scene, &(SkRebase){from, to}, out);
    free(from);
    free(file);
    free(to);
}

bool sk_script_save(const SkScene *scene, const char *path, SkError *err)
{
    SkText script = {0};
    sk_script_export_for(scene, path, &script);
    bool ok = sk_file_save(path, script.data, script.length, err);
    sk_text_release(&script);
    return ok;
}
