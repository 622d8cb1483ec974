/* Runs the actors' scripts, and loads them again when their files change. */
#include "game/actors/actors.h"
#include "game/behaviour/parts.h"
#include "game/curves/clips.h"
#include "game/gui/gui.h"
#include "game/network/scripting.h"
#include "game/watch.h"
#include "scene/variables.h"

enum {
    MOST_MESSAGES = 1000 /* Waiting to be told: a loop could print millions. */
};

typedef struct ScriptItem {
    SkItem item;
    SkAssetLink file;
    SkScript *script;
    size_t position; /* In `running`, while it has a script. */
    uint64_t variables_hash;
    uint64_t greeted; /* The arrival of the last peer that it has been told of. */
    int32_t side;     /* SkScriptSide */
    bool is_waiting;
} ScriptItem;

typedef struct Module {
    char *name; /* The file that requires it, a line end and its path. */
    SkAssetLink file;
} Module;

typedef struct Scripting {
    SkScripts *scripts; /* NULL until the first script runs. */
    SkIdList waiting;   /* To be loaded, or loaded again. */
    SkIdList running;   /* In order of starting. None where a script has ended. */
    SK_ARRAY(Module) modules;
    SkHappenings happenings;
} Scripting;

static Scripting *state_of(SkWorld *world)
{
    return sk_world_state(world, &sk_script_system);
}

/* A script may add and delete actors, so an item must be looked up again after any has run. */
static ScriptItem *item_of(SkWorld *world, SkId actor)
{
    return sk_world_item(world, &sk_script_system, actor);
}

static SkScript *script_of(void *world, SkId actor)
{
    const ScriptItem *item = item_of(world, actor);
    return item ? item->script : NULL;
}

static void queue(SkWorld *world, ScriptItem *item)
{
    if (item->is_waiting || !item->file.asset)
        return;
    item->is_waiting = true;
    SK_PUSH(&state_of(world)->waiting, item->item.id);
}

static void end_script(SkWorld *world, ScriptItem *item)
{
    if (item->script)
        state_of(world)->running.items[item->position] = SK_NO_ID;
    sk_script_destroy(item->script);
    item->script = NULL;
    item->greeted = 0;
}

static bool refresh(SkWorld *world, void *data)
{
    ScriptItem *item = data;
    const SkActor *actor = sk_scene_data(sk_world_scene(world), item->item.id, &sk_actor_target);
    bool changes_side = item->side != actor->script_side;
    item->side = actor->script_side;
    if (changes_side || !sk_equal(actor->script, item->file.path))
        end_script(world, item);
    if (sk_asset_link_update(&item->file, world, &sk_text_kind, actor->script) || changes_side)
        queue(world, item);
    return false;
}

static void release(SkWorld *world, void *data)
{
    ScriptItem *item = data;
    end_script(world, item);
    sk_asset_link_release(&item->file);
}

static SkScriptFile file_of(const SkAssetLink *link)
{
    const char *text = sk_asset_link_data(link);
    return (SkScriptFile){text ? sk_asset_found_path(link->asset) : NULL, text};
}

static bool is_reported(const SkReport *report, const char *file)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        if (sk_equal(report->problems.items[i].where.file, file))
            return true;
    }
    return false;
}

/* As warnings, since the scene still loads and plays. */
static void check_text(SkScriptFile file, const char *key, SkReport *report)
{
    SkReport problems = {0};
    SkVariableList variables = {0};
    sk_script_describe(file, &variables, &problems);
    for (size_t i = 0; i < problems.problems.count; i++) {
        SkProblem problem = problems.problems.items[i];
        problem.where.key = key;
        sk_report_add(report, SK_WARNING, problem.where, "%s", problem.message);
    }
    sk_variable_list_release(&variables);
    sk_report_release(&problems);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const ScriptItem *item = data;
    sk_asset_link_report(&item->file, world, item->item.id, "script", report);
    SkScriptFile file = file_of(&item->file);
    if (!file.text || !report || is_reported(report, file.path))
        return;
    /* Once for each file, by its first user. */
    size_t count;
    const ScriptItem *first = sk_world_items(world, &sk_script_system, &count);
    while (sk_asset_link_data(&first->file) != file.text)
        first++;
    if (first == item)
        check_text(file, sk_scene_key(sk_world_scene(world), item->item.id), report);
}

/* What the scripts ask of the world. */

void sk_behaviour_print(void *world, const char *line)
{
    SkReport *messages = sk_world_messages(world);
    if (messages->problems.count < MOST_MESSAGES)
        sk_report_add(messages, SK_NOTE, SK_NOWHERE, "%.10000s", line);
}

static bool read_module(void *world, const char *from, const char *path, SkScriptFile *file,
                        SkError *err)
{
    Scripting *state = state_of(world);
    char *name = sk_format("%s\n%s", from, path);
    size_t at = 0;
    while (at < state->modules.count && !sk_equal(state->modules.items[at].name, name))
        at++;
    char *found = at == state->modules.count ? sk_game_find(world, from, path, err) : NULL;
    if (found) {
        SK_PUSH(&state->modules, (Module){.name = sk_strdup(name)});
        sk_asset_link_update(&SK_LAST(&state->modules).file, world, &sk_text_kind, found);
    }
    free(found);
    free(name);
    if (at == state->modules.count)
        return false;
    *file = file_of(&state->modules.items[at].file);
    return file->text || sk_fail(err, "cannot read '%s'", path);
}

static void follow_watch(SkWorld *world, SkScripts *scripts)
{
    const SkWorldWatch *watch = sk_world_watch(world);
    sk_scripts_set_debugger(scripts, watch ? watch->scripts : NULL);
}

static void note_turn(void *world, SkId actor)
{
    const ScriptItem *item = item_of(world, actor);
    sk_world_act_locally(world, item && item->side == SK_SIDE_CLIENT);
}

static void repeat_for_clients(const SkNativeCall *call)
{
    sk_network_repeat(call->user, call->native->name, &call->arguments, call->file);
}

static SkScripts *scripts_of(SkWorld *world)
{
    Scripting *state = state_of(world);
    if (state->scripts)
        return state->scripts;
    sk_world_begin_changes(world);
    state->scripts = sk_scripts_create(&(SkScriptsDef){
        .scene = sk_world_scene(world),
        .host = {.poses = sk_world_poses(world), .print = sk_behaviour_print, .user = world},
        .steps_per_second = SK_STEPS_PER_SECOND,
        .natives = sk_natives,
        .report = sk_world_messages(world),
        .read = read_module,
        .script_of = script_of,
        .before_turn = note_turn,
        .after_call = repeat_for_clients,
    });
    follow_watch(world, state->scripts);
    return state->scripts;
}

void sk_behaviour_run_entry(SkWorld *world, const char *entry)
{
    sk_world_set_blend(world, 1);
    SkScripts *scripts = scripts_of(world);
    follow_watch(world, scripts);
    sk_scripts_run_entry(scripts, entry);
    sk_world_flush_messages(world, SK_LOG_SCRIPT);
}

void sk_behaviour_send(SkWorld *world, SkId actor, const char *message, SkId argument)
{
    sk_scripts_send(scripts_of(world), actor, message, argument);
}

/* Loading. */

/* A module or a variable may have changed under a script that is running. */
static void follow_edits(SkWorld *world, Scripting *state)
{
    bool has_new_module = false;
    for (size_t i = 0; i < state->modules.count; i++) {
        SkAssetLink *file = &state->modules.items[i].file;
        has_new_module |= sk_asset_link_update(file, world, &sk_text_kind, file->path);
    }
    if (has_new_module)
        sk_scripts_forget_modules(state->scripts);
    for (size_t i = 0; (has_new_module || !sk_world_is_exact(world)) && i < state->running.count;
         i++) {
        ScriptItem *item = item_of(world, state->running.items[i]);
        if (item && (has_new_module || item->variables_hash !=
                                           sk_variables_hash(sk_world_scene(world), item->item.id)))
            queue(world, item);
    }
}

/* In the order of the tree, whatever the order of editing was. */
static SkIdList take_waiting(SkWorld *world, Scripting *state)
{
    SkIdList sorted = {0};
    for (size_t i = 0; i < state->waiting.count; i++) {
        SkId id = state->waiting.items[i];
        ScriptItem *item = item_of(world, id);
        if (!item || !item->is_waiting)
            continue;
        item->is_waiting = false;
        SK_PUSH(&sorted, id);
    }
    sk_scene_sort(sk_world_scene(world), sorted.items, sorted.count);
    state->waiting.count = 0;
    return sorted;
}

/* Gives the handler to call next, or NULL. */
static const char *load(SkWorld *world, Scripting *state, SkId id)
{
    ScriptItem *item = item_of(world, id);
    if (!item || !sk_asset_link_data(&item->file) ||
        sk_world_role(world) == (item->side == SK_SIDE_CLIENT ? SK_WORLD_SERVER : SK_WORLD_CLIENT))
        return NULL;
    if (item->script && sk_script_is_stopped(item->script))
        end_script(world, item);
    bool is_new = !item->script;
    if (is_new) {
        item->script = sk_script_create(scripts_of(world), id);
        item->position = state->running.count;
        SK_PUSH(&state->running, id);
    }
    item->variables_hash = sk_variables_hash(sk_world_scene(world), id);
    SkScript *script = item->script;
    if (!sk_script_run_file(script, file_of(&item->file)))
        return NULL;
    if (sk_script_handles(script, sk_handlers[SK_ON_USE].name))
        sk_actor_set_usable(world, id, true);
    return sk_handlers[is_new ? SK_ON_START : SK_ON_RELOAD].name;
}

/* Every top level runs before any onStart. */
static void load_waiting(SkWorld *world, Scripting *state)
{
    SkIdList ids = take_waiting(world, state);
    SK_ARRAY(const char *) handlers = {0};
    for (size_t i = 0; i < ids.count; i++) {
        const char *handler = load(world, state, ids.items[i]);
        SK_PUSH(&handlers, handler);
    }
    for (size_t i = 0; i < handlers.count; i++) {
        if (handlers.items[i])
            sk_script_call(script_of(world, ids.items[i]), handlers.items[i], NULL);
    }
    SK_RELEASE(&handlers);
    SK_RELEASE(&ids);
}

/* The network. */

bool sk_behaviour_server_handles(SkWorld *world, SkHandler handler)
{
    const SkIdList *running = &state_of(world)->running;
    for (size_t i = 0; i < running->count; i++) {
        const ScriptItem *item = item_of(world, running->items[i]);
        if (item && item->side == SK_SIDE_SERVER &&
            sk_script_handles(item->script, sk_handlers[handler].name))
            return true;
    }
    return false;
}

static void greet_peers(SkWorld *world, SkId id)
{
    for (ScriptItem *item = item_of(world, id); item; item = item_of(world, id)) {
        const SkPeer *peer = sk_network_newcomer(world, item->greeted);
        if (!peer)
            return;
        item->greeted = peer->arrival;
        sk_script_call_exactly(item->script, sk_handlers[SK_ON_PEER_JOIN].name,
                               &(SkTuple){{{SK_CELL_NUMBER, .number = peer->number}}, 1});
    }
}

static bool is_for(SkHandler handler, const ScriptItem *item)
{
    return handler != (item->side == SK_SIDE_CLIENT ? SK_ON_PEER_MESSAGE : SK_ON_SERVER_MESSAGE);
}

static void deliver_network_mail(SkWorld *world, const Scripting *state)
{
    for (size_t i = 0; sk_network_newcomer(world, 0) && i < state->running.count; i++)
        greet_peers(world, state->running.items[i]);
    SkReader mail = sk_network_mail(world);
    for (SkNetLetter letter; sk_network_next_letter(&mail, &letter);) {
        for (size_t i = 0; i < state->running.count; i++) {
            const ScriptItem *item = item_of(world, state->running.items[i]);
            if (item && is_for(letter.handler, item))
                sk_script_call_exactly(item->script, sk_handlers[letter.handler].name,
                                       &letter.arguments);
        }
    }
}

/* Stepping. */

static void step_scripts(SkWorld *world, Scripting *state)
{
    size_t kept = 0;
    for (size_t i = 0; i < state->running.count; i++) {
        SkId id = state->running.items[i];
        if (sk_id_is_none(id))
            continue;
        if (kept != i) {
            item_of(world, id)->position = kept;
            state->running.items[kept] = id;
        }
        kept++;
        if (!sk_actor_is_asleep(world, id))
            sk_script_step(script_of(world, id));
    }
    state->running.count = kept;
}

/* With no actor, the call goes to every script. */
static void call_script(SkWorld *world, SkId actor, const char *function, const SkTuple *arguments)
{
    const SkIdList *running = &state_of(world)->running;
    if (!sk_id_is_none(actor))
        sk_script_call(script_of(world, actor), function, arguments);
    for (size_t i = 0; sk_id_is_none(actor) && i < running->count; i++)
        sk_script_call(script_of(world, running->items[i]), function, arguments);
}

static void make_clip_calls(SkWorld *world)
{
    size_t count;
    const SkClipCall *calls = sk_clip_calls(world, &count);
    for (size_t i = 0; i < count; i++)
        call_script(world, calls[i].actor, calls[i].function, NULL);
}

/* To the nearest script above the widget. */
static void tell_gui_event(SkWorld *world, SkGuiEvent event)
{
    const SkScene *scene = sk_world_scene(world);
    const SkWidgetNode *node = sk_widget_node(scene, event.widget);
    if (!node)
        return;
    SkTuple arguments = {.cells = {{.kind = SK_CELL_OBJECT, .object = event.widget}}, .count = 1};
    SkWidgetKind kind = sk_widget_kind(sk_scene_target(scene, event.widget));
    /* A handler may change the text before the next one is called. */
    char *text = kind == SK_WIDGET_FIELD ? sk_strdup(node->text ? node->text : "") : NULL;
    if (text)
        arguments.cells[arguments.count++] = (SkCell){.kind = SK_CELL_TEXT, .text = text};
    else if (kind == SK_WIDGET_CHECK)
        arguments.cells[arguments.count++] =
            (SkCell){.kind = SK_CELL_BOOL, .flag = event.value != 0};
    else if (kind == SK_WIDGET_SLIDER)
        arguments.cells[arguments.count++] =
            (SkCell){.kind = SK_CELL_NUMBER, .number = event.value};
    SkId actor = event.widget;
    while (!sk_id_is_none(actor) && !script_of(world, actor))
        actor = sk_scene_parent(scene, actor);
    call_script(world, actor, sk_handlers[SK_ON_PRESS + event.kind - SK_GUI_PRESSED].name,
                &arguments);
    free(text);
}

static void tell_gui_events(SkWorld *world)
{
    size_t count;
    const SkGuiEvent *events = sk_gui_events(world, &count);
    for (size_t i = 0; i < count; i++)
        tell_gui_event(world, events[i]);
}

static void step(SkWorld *world)
{
    Scripting *state = state_of(world);
    if (!state->scripts && !state->waiting.count)
        return;
    if (state->scripts) {
        follow_watch(world, state->scripts);
        sk_scripts_begin_step(state->scripts);
    }
    follow_edits(world, state);
    load_waiting(world, state);
    if (!state->scripts)
        return;
    deliver_network_mail(world, state);
    sk_scripts_deliver(state->scripts);
    sk_happenings_gather(world, &state->happenings);
    for (size_t i = 0; i < state->happenings.count; i++) {
        const SkHappening *happening = &state->happenings.items[i];
        SkScript *script = script_of(world, happening->actor);
        if (!script)
            continue;
        SkTuple arguments = sk_happening_arguments(happening);
        sk_script_call(script, sk_handlers[happening->handler].name, &arguments);
    }
    tell_gui_events(world);
    make_clip_calls(world);
    step_scripts(world, state);
    sk_scripts_step_entries(state->scripts);
}

static void release_state(void *data)
{
    Scripting *state = data;
    sk_scripts_destroy(state->scripts);
    for (size_t i = 0; i < state->modules.count; i++) {
        free(state->modules.items[i].name);
        sk_asset_link_release(&state->modules.items[i].file);
    }
    SK_RELEASE(&state->modules);
    SK_RELEASE(&state->waiting);
    SK_RELEASE(&state->running);
    SK_RELEASE(&state->happenings);
    state->scripts = NULL;
}

static void restart(SkWorld *world)
{
    size_t count;
    ScriptItem *items = sk_world_items(world, &sk_script_system, &count);
    for (size_t i = 0; i < count; i++) {
        end_script(world, &items[i]);
        items[i].is_waiting = false;
    }
    release_state(state_of(world));
}

static void reset(SkWorld *world, void *item)
{
    queue(world, item);
}

static bool is_moving(SkWorld *world, void *item)
{
    (void)world;
    return sk_asset_link_data(&((ScriptItem *)item)->file) != NULL;
}

const SkSystem sk_script_system = {
    .target = &sk_actor_target,
    .item_size = sizeof(ScriptItem),
    .state_size = sizeof(Scripting),
    .uses_assets = true,
    .phase = SK_PHASE_SCRIPTS,
    .is_simulation = true,
    .subsystem = SK_LOG_SCRIPT,
    .refresh = refresh,
    .release = release,
    .release_state = release_state,
    .check = check,
    .step = step,
    .restart = restart,
    .reset = reset,
    .is_moving = is_moving,
};
