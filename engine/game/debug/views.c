/* What the editor may see of the game. Looking changes nothing that a step would do. */
#include "game/debug/server_state.h"

#include "core/platform.h"
#include "script/call_text.h"

enum {
    MOST_LIST_ENTRIES = 8
};

void sk_debug_send_stack(SkDebugServer *server)
{
    const SkScene *scene = sk_world_scene(server->def.world);
    SkDebugWriter writer = sk_debug_begin(SK_DEBUG_STOPPED, 0);
    SkScriptFrame frame;
    for (uint32_t i = 0; sk_script_debugger_frame(server->watch.scripts, i, &frame); i++)
        sk_debug_add(&writer, &(SkDebugRow){.frame = {frame.file, frame.function,
                                                      sk_scene_name(scene, frame.actor),
                                                      (uint32_t)frame.line}});
    sk_debug_finish(&writer, server->editor);
}

void sk_debug_send_variables(SkDebugServer *server, const SkDebugMessage *question)
{
    SkScriptValueList values = {0};
    sk_script_debugger_list(server->watch.scripts, question->subject, &values);
    SkDebugWriter writer = sk_debug_begin(SK_DEBUG_VARIABLES, question->subject);
    for (size_t i = 0; i < values.count; i++) {
        const SkScriptValue *value = &values.items[i];
        sk_debug_add(&writer, &(SkDebugRow){.value = {value->name, value->text, value->reference}});
    }
    sk_debug_finish(&writer, server->editor);
    sk_script_value_list_release(&values);
}

void sk_debug_send_objects(SkDebugServer *server, const SkDebugMessage *question)
{
    (void)question;
    const SkScene *scene = sk_world_scene(server->def.world);
    SkDebugWriter writer = sk_debug_begin(SK_DEBUG_OBJECTS, (uint32_t)sk_scene_object_count(scene));
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        const SkTarget *target = sk_scene_target(scene, id);
        uint32_t depth = target->is_node ? (uint32_t)sk_scene_depth(scene, id) - 1 : 0;
        SkDebugRow row = {
            .object = {sk_scene_key(scene, id), sk_scene_name(scene, id), target->name, depth}};
        if (!sk_debug_add(&writer, &row))
            break;
    }
    sk_debug_finish(&writer, server->editor);
}

/* Properties. */

/* It empties the text. */
static void add_value(SkDebugWriter *writer, const char *name, SkText *text)
{
    sk_debug_add(writer, &(SkDebugRow){.value = {name, text->data, 0}});
    sk_text_release(text);
}

/* Numbers are rounded, since running ones have all their digits. */
static void describe_tuple(SkText *out, const SkScene *scene, const SkProperty *row,
                           const SkTuple *tuple)
{
    for (int i = 0; i < tuple->count; i++) {
        SkCell cell = tuple->cells[i];
        sk_text_add(out, i > 0 ? ", " : "");
        if (cell.kind == SK_CELL_NUMBER && !isfinite(cell.number)) {
            sk_text_add(out, "not finite");
            continue;
        }
        if (cell.kind == SK_CELL_NUMBER && fabs(cell.number) >= 1e-5)
            cell.number = round(cell.number * 1000) / 1000 + 0.0;
        else if (cell.kind == SK_CELL_NUMBER)
            cell.number = 0;
        if (cell.kind == SK_CELL_OBJECT && sk_scene_has(scene, cell.object))
            sk_text_add(out, sk_scene_name(scene, cell.object));
        else if (cell.kind == SK_CELL_OBJECT)
            sk_text_add(out, "nil");
        else
            sk_write_cell(out, scene, row, &cell);
    }
}

static void describe_value(SkText *out, const SkScene *scene, const SkProperty *row, SkValue value)
{
    if (row->type != SK_TYPE_LIST) {
        SkTuple tuple;
        sk_value_to_tuple(row, value, &tuple);
        describe_tuple(out, scene, row, &tuple);
        return;
    }
    size_t count = sk_list_count(value.list);
    for (size_t i = 0; i < count && i < MOST_LIST_ENTRIES; i++) {
        sk_text_add(out, i > 0 ? "; " : "");
        describe_tuple(out, scene, row, &value.list->items[i]);
    }
    if (count > MOST_LIST_ENTRIES)
        sk_text_printf(out, "; and %zu more", count - MOST_LIST_ENTRIES);
}

static void add_properties(SkDebugWriter *writer, SkWorld *world, SkId id)
{
    const SkScene *scene = sk_world_scene(world);
    const SkTarget *target = sk_scene_target(scene, id);
    SkText text = {0};
    sk_text_add(&text, sk_scene_key(scene, id));
    add_value(writer, "key", &text);
    if (target->is_node) {
        SkValue position = sk_value_vec3(sk_world_transform(world, id).position);
        describe_value(&text, scene, sk_target_property(target, SK_ROW_POSITION), position);
        add_value(writer, "world_position", &text);
    }
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        if (row->applies && !row->applies(sk_scene_data(scene, id, target)))
            continue;
        describe_value(&text, scene, row, sk_scene_get(scene, id, row));
        add_value(writer, row->name, &text);
    }
}

void sk_debug_send_properties(SkDebugServer *server, const SkDebugMessage *question)
{
    SkWorld *world = server->def.world;
    sk_world_settle(world);
    SkId id = sk_scene_find_key(sk_world_scene(world), question->rows.items[0].text);
    SkDebugWriter writer = sk_debug_begin(SK_DEBUG_PROPERTIES, 0);
    if (!sk_id_is_none(id))
        add_properties(&writer, world, id);
    sk_debug_finish(&writer, server->editor);
}

/* The profile. */

static const char *const phase_names[] = {
    [SK_PHASE_DECISIONS] = "Input and AI",
    [SK_PHASE_SCRIPTS] = "Scripts",
    [SK_PHASE_REACTIONS] = "Reactions",
    [SK_PHASE_CURVES] = "Curves",
    [SK_PHASE_CLIPS] = "Animation",
    [SK_PHASE_PHYSICS] = "Physics",
    [SK_PHASE_RAGDOLLS] = "Ragdolls",
    [SK_PHASE_EFFECTS] = "Effects",
    [SK_PHASE_AUDIO] = "Sound",
};
_Static_assert(SK_COUNT(phase_names) == SK_PHASE_COUNT, "every phase has a name");

void sk_debug_server_note_frame(SkDebugServer *server, double seconds, size_t draw_calls,
                                size_t triangles)
{
    if (!server || server->is_held)
        return;
    SkFrameProfile *drawing = &server->drawing;
    *drawing = (SkFrameProfile){drawing->frames + 1, drawing->seconds + seconds,
                                fmax(drawing->longest, seconds), draw_calls, triangles};
}

static uint32_t microseconds(double seconds)
{
    return (uint32_t)fmin(round(seconds * 1e6), UINT32_MAX);
}

static void add_timing(SkDebugWriter *writer, const char *name, double sum, uint64_t count,
                       double longest)
{
    if (count > 0)
        sk_debug_add(writer, &(SkDebugRow){.timing = {name, microseconds(sum / (double)count),
                                                      microseconds(longest)}});
}

static void add_count(SkDebugWriter *writer, const char *name, double count)
{
    SkText text = {0};
    sk_text_printf(&text, "%.0f", count);
    add_value(writer, name, &text);
}

static void send_profile(SkDebugServer *server, double seconds)
{
    const SkStepProfile *steps = &server->watch.profile;
    const SkFrameProfile *drawing = &server->drawing;
    SkDebugWriter timings = sk_debug_begin(SK_DEBUG_TIMINGS, 0);
    for (int i = 0; i < SK_PHASE_COUNT; i++)
        add_timing(&timings, phase_names[i], steps->seconds[i], steps->steps, steps->longest[i]);
    add_timing(&timings, "Drawing", drawing->seconds, drawing->frames, drawing->longest);
    sk_debug_finish(&timings, server->editor);

    SkDebugWriter counts = sk_debug_begin(SK_DEBUG_COUNTS, 0);
    add_count(&counts, "Steps a second", (double)steps->steps / seconds);
    if (drawing->frames > 0) {
        add_count(&counts, "Frames a second", (double)drawing->frames / seconds);
        add_count(&counts, "Draw calls", (double)drawing->draw_calls);
        add_count(&counts, "Triangles", (double)drawing->triangles);
    }
    add_count(&counts, "Objects", (double)sk_scene_object_count(sk_world_scene(server->def.world)));
    add_count(&counts, "Step", (double)sk_world_step_count(server->def.world));
    sk_debug_finish(&counts, server->editor);
}

/* The first question starts the timing, and a game that stands still keeps its last answer. */
void sk_debug_send_profile(SkDebugServer *server, const SkDebugMessage *question)
{
    (void)question;
    double now = sk_clock_seconds();
    if (server->watch.is_profiling && server->watch.profile.steps > 0)
        send_profile(server, fmax(now - server->profile_start, 1e-6));
    server->watch.is_profiling = true;
    server->watch.profile = (SkStepProfile){0};
    server->drawing = (SkFrameProfile){0};
    server->profile_start = now;
}
