#include "runtime/cli/dump.h"

#include "core/json.h"
#include "game/levels.h"
#include "runtime/cli/command.h"
#include "scene/targets/emitter.h"
#include "scene/targets/import.h"
#include "scene/targets/mesh.h"

/* JSON has no infinity, which a chain of huge scales can come to. */
static cJSON *json_float(float value)
{
    return isfinite(value) ? sk_json_float(value + 0.0F) : cJSON_CreateNull();
}

static cJSON *json_floats(const float *values, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(list, json_float(values[i]));
    return list;
}

static cJSON *json_point(vec3s point)
{
    return json_floats(point.raw, 3);
}

static cJSON *json_cell(const SkScene *scene, const SkCell *cell)
{
    if (cell->kind == SK_CELL_NUMBER)
        return (float)cell->number == cell->number ? json_float((float)cell->number)
                                                   : cJSON_CreateNumber(cell->number);
    if (cell->kind == SK_CELL_BOOL)
        return cJSON_CreateBool(cell->flag);
    if (cell->kind == SK_CELL_TEXT)
        return cJSON_CreateString(cell->text ? cell->text : "");
    if (cell->kind == SK_CELL_OBJECT && sk_scene_has(scene, cell->object))
        return cJSON_CreateString(sk_scene_key(scene, cell->object));
    return cJSON_CreateNull();
}

static cJSON *json_tuple(const SkScene *scene, const SkTuple *tuple)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < tuple->count; i++)
        cJSON_AddItemToArray(list, json_cell(scene, &tuple->cells[i]));
    return list;
}

static cJSON *json_value(const SkScene *scene, SkId id, const SkProperty *property)
{
    SkValue value = sk_scene_get(scene, id, property);
    if (property->is_single && value.list)
        return json_tuple(scene, &value.list->items[0]);
    if (property->type == SK_TYPE_LIST) {
        cJSON *list = cJSON_CreateArray();
        for (size_t i = 0; i < sk_list_count(value.list); i++)
            cJSON_AddItemToArray(list, json_tuple(scene, &value.list->items[i]));
        return list;
    }
    SkTuple tuple;
    sk_value_to_tuple(property, value, &tuple);
    return tuple.count == 1 ? json_cell(scene, &tuple.cells[0]) : json_tuple(scene, &tuple);
}

static void describe_mesh(SkWorld *world, SkId id, cJSON *json)
{
    const SkModel *model = sk_world_model(world, id);
    cJSON_AddNumberToObject(json, "triangles", model ? (double)model->triangle_count : 0);
    SkBounds bounds = sk_world_exact_bounds(world, id);
    if (sk_bounds_is_empty(bounds))
        bounds.min = bounds.max = sk_world_transform(world, id).position;
    cJSON *corners = cJSON_AddArrayToObject(json, "bounds");
    cJSON_AddItemToArray(corners, json_point(bounds.min));
    cJSON_AddItemToArray(corners, json_point(bounds.max));
    cJSON *bones = cJSON_AddObjectToObject(json, "bones");
    for (uint32_t i = 0; model && i < model->node_count; i++)
        cJSON_AddItemToObject(bones, model->nodes[i].name,
                              json_point(glms_vec3(sk_world_bone_matrix(world, id, i).col[3])));
}

static void describe_emitter(SkWorld *world, SkId id, cJSON *json)
{
    cJSON_AddNumberToObject(json, "particles", (double)sk_world_particle_count(world, id));
    cJSON_AddItemToObject(json, "particle_centre", json_point(sk_world_particle_centre(world, id)));
}

static void describe_import(SkWorld *world, SkId id, cJSON *json)
{
    const cJSON *params = cJSON_GetObjectItem(json, "params");
    cJSON_AddItemToObject(json, "kind", cJSON_Duplicate(cJSON_GetObjectItem(params, "kind"), true));
    cJSON_AddItemToObject(json, "file", cJSON_Duplicate(cJSON_GetObjectItem(params, "file"), true));
    const SkLevel *level = sk_world_level(world, id);
    cJSON_AddNumberToObject(json, "triangles", level ? (double)level->triangle_count : 0);
    cJSON *missing = cJSON_AddArrayToObject(json, "missing_textures");
    for (size_t i = 0; level && i < level->missing_textures.count; i++)
        cJSON_AddItemToArray(missing, cJSON_CreateString(level->missing_textures.items[i]));
    cJSON *spawns = cJSON_AddArrayToObject(json, "spawns");
    for (size_t i = 0; level && i < level->spawns.count; i++)
        cJSON_AddItemToArray(spawns, json_point(level->spawns.items[i].position));
}

/* What a target shows besides its parameters. */
static const struct {
    const SkTarget *target;
    void (*describe)(SkWorld *world, SkId id, cJSON *json);
} details[] = {
    {&sk_mesh_target, describe_mesh},
    {&sk_emitter_target, describe_emitter},
    {&sk_import_target, describe_import},
};

static cJSON *json_object(SkWorld *world, SkId id)
{
    const SkScene *scene = sk_world_scene(world);
    const SkTarget *target = sk_scene_target(scene, id);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "target", target->name);
    cJSON_AddStringToObject(json, "name", sk_scene_name(scene, id));
    cJSON_AddStringToObject(json, "key", sk_scene_key(scene, id));
    if (target->is_node) {
        SkTransform transform = sk_world_transform(world, id);
        cJSON_AddItemToObject(json, "world_position", json_point(transform.position));
        cJSON_AddItemToObject(json, "world_rotation", json_floats(transform.rotation.raw, 4));
    }
    cJSON *params = cJSON_AddObjectToObject(json, "params");
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *property = sk_target_property(target, i);
        cJSON_AddItemToObjectCS(params, property->name, json_value(scene, id, property));
    }
    for (size_t i = 0; i < SK_COUNT(details); i++) {
        if (details[i].target == target)
            details[i].describe(world, id, json);
    }
    return json;
}

static const char *section_of(const SkTarget *target)
{
    if (target->is_node)
        return "nodes";
    return target == &sk_import_target ? "imports" : "objects";
}

/* Printed object by object, so that a large scene never stands in memory as a tree. */
static void add_section(SkWorld *world, const char *section, SkText *out)
{
    const SkScene *scene = sk_world_scene(world);
    const char *separator = "\n  ";
    sk_text_printf(out, "\"%s\": [", section);
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        if (!sk_equal(section_of(sk_scene_target(scene, id)), section))
            continue;
        cJSON *json = json_object(world, id);
        char *line = cJSON_PrintUnformatted(json);
        sk_text_add(out, separator);
        sk_text_add(out, line);
        separator = ",\n  ";
        cJSON_free(line);
        cJSON_Delete(json);
    }
    sk_text_add_char(out, ']');
}

void sk_dump_world(SkWorld *world, SkText *out)
{
    sk_world_settle(world);
    sk_text_add_char(out, '{');
    add_section(world, "nodes", out);
    sk_text_add(out, ",\n ");
    add_section(world, "imports", out);
    sk_text_add(out, ",\n ");
    add_section(world, "objects", out);
    sk_text_add(out, "}\n");
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    SkText text = {0};
    bool ok = sk_command_start(&stage, arguments, report);
    if (ok) {
        sk_command_run_time(&stage, arguments);
        sk_dump_world(stage.world, &text);
        ok = sk_command_print(&text, report);
    }
    sk_text_release(&text);
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_dump_command = {
    .name = "dump",
    .usage = "SCENE [--time T]",
    .summary = "prints the world as JSON",
    .operand_count = 1,
    .options = SK_OPTIONS_RUN,
    .run = run,
};
