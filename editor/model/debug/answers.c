/* What the game sends, which is trusted no more than a file is. */
#include "editor/model/debug/parts.h"

#include "core/path.h"
#include "core/random.h"
#include "editor/model/internal/state.h"

/* Of the variables that are open at once. */
enum {
    MOST_VARIABLES = 200000
};

static void forget_stack(EdDebugger *debugger)
{
    for (size_t i = 0; i < debugger->frames.count; i++) {
        free(debugger->frames.items[i].function);
        free(debugger->frames.items[i].actor);
        free(debugger->frames.items[i].file);
    }
    SK_RELEASE(&debugger->frames);
    ed_outline_clear(&debugger->variables);
}

static void forget_timings(EdDebugger *debugger)
{
    for (size_t i = 0; i < debugger->timings.count; i++)
        free(debugger->timings.items[i].name);
    SK_RELEASE(&debugger->timings);
}

void ed_debugger_forget_game(EdDebugger *debugger)
{
    forget_stack(debugger);
    forget_timings(debugger);
    ed_outline_clear(&debugger->objects);
    ed_outline_clear(&debugger->properties);
    ed_outline_clear(&debugger->counts);
    free(debugger->program);
    free(debugger->scene);
    debugger->program = debugger->scene = NULL;
    debugger->frame = debugger->object_count = debugger->objects_hash = 0;
}

/* Under Wine, a Linux server's paths lack only the drive. The caller frees it. */
static char *own_path(const char *path)
{
    return *path ? sk_path_absolute(path) : NULL;
}

static void take_welcome(EdDebugger *debugger, const SkDebugMessage *message)
{
    const SkDebugRow *row = &message->rows.items[0];
    debugger->program = sk_strdup(row->welcome.program);
    debugger->scene = sk_path_absolute(row->welcome.scene);
    debugger->is_on_linux = row->welcome.scene[0] == '/';
    ed_debugger_set_state(debugger, ED_DEBUG_RUNNING);
    ed_send_breakpoints(debugger);
    if (debugger->local)
        return;
    sk_log(debugger->editor->log, SK_NOTE, SK_LOG_DEBUGGER, "Attached to %s, which plays %s%s.",
           debugger->program, sk_path_name(debugger->scene),
           ed_debugger_has_open_scene(debugger) ? "" : ": open that scene to push edits to it");
}

static void take_line(EdDebugger *debugger, const SkDebugMessage *message)
{
    const SkDebugRow *row = &message->rows.items[0];
    char *file = own_path(row->log.file);
    SkProblem line = {row->log.severity,
                      {file, (int)row->log.line, *row->log.key ? row->log.key : NULL},
                      (char *)row->log.text,
                      row->log.subsystem};
    ed_show_game_line(debugger->editor, &line);
    free(file);
}

static void take_stop(EdDebugger *debugger, const SkDebugMessage *message)
{
    forget_stack(debugger);
    for (size_t i = 0; i < message->rows.count; i++) {
        const SkDebugRow *row = &message->rows.items[i];
        SK_PUSH(&debugger->frames,
                (EdStackFrame){sk_strdup(row->frame.function), sk_strdup(row->frame.actor),
                               sk_path_absolute(row->frame.file), (int)row->frame.line});
    }
    debugger->state = ED_DEBUG_STOPPED;
    ed_debugger_choose_frame(debugger, debugger->frame);
}

static void take_resumption(EdDebugger *debugger, const SkDebugMessage *message)
{
    (void)message;
    forget_stack(debugger);
    debugger->frame = 0;
    ed_debugger_set_state(debugger, ED_DEBUG_RUNNING);
}

static void take_objects(EdDebugger *debugger, const SkDebugMessage *message)
{
    SK_ARRAY(size_t) parents = {0}; /* By depth. */
    SK_PUSH(&parents, 0);
    ed_outline_clear(&debugger->objects);
    for (size_t i = 0; i < message->rows.count; i++) {
        const SkDebugRow *row = &message->rows.items[i];
        if (row->object.depth < parents.count)
            parents.count = row->object.depth + 1;
        size_t index = ed_outline_add(&debugger->objects, SK_LAST(&parents), row->object.name,
                                      row->object.target, row->object.key);
        SK_PUSH(&parents, index);
    }
    ed_outline_finish(&debugger->objects);
    debugger->object_count = message->subject;
    SK_RELEASE(&parents);
}

static void add_values(EdOutline *outline, size_t parent, const SkDebugMessage *message)
{
    for (size_t i = 0; i < message->rows.count; i++) {
        const SkDebugRow *row = &message->rows.items[i];
        size_t index = ed_outline_add(outline, parent, row->value.name, row->value.text, NULL);
        outline->rows.items[index].reference = row->value.reference;
    }
    ed_outline_finish(outline);
}

static void take_properties(EdDebugger *debugger, const SkDebugMessage *message)
{
    ed_outline_clear(&debugger->properties);
    add_values(&debugger->properties, 0, message);
}

static void take_counts(EdDebugger *debugger, const SkDebugMessage *message)
{
    ed_outline_clear(&debugger->counts);
    add_values(&debugger->counts, 0, message);
}

static void take_timings(EdDebugger *debugger, const SkDebugMessage *message)
{
    forget_timings(debugger);
    for (size_t i = 0; i < message->rows.count; i++) {
        const SkDebugRow *row = &message->rows.items[i];
        SK_PUSH(&debugger->timings,
                (EdTiming){sk_strdup(row->timing.name), (float)row->timing.mean / 1000,
                           (float)row->timing.longest / 1000});
    }
}

/* One that nothing is waiting for is from an earlier stop. */
static void take_variables(EdDebugger *debugger, const SkDebugMessage *message)
{
    EdOutline *variables = &debugger->variables;
    for (size_t i = 0; i < variables->rows.count && variables->rows.count < MOST_VARIABLES; i++) {
        EdOutlineRow *row = &variables->rows.items[i];
        if (row->is_asked && row->reference && row->reference == message->subject) {
            row->reference = 0;
            add_values(variables, i, message);
            return;
        }
    }
}

static void (*const takers[SK_DEBUG_KIND_COUNT])(EdDebugger *, const SkDebugMessage *) = {
    [SK_DEBUG_WELCOME] = take_welcome,     [SK_DEBUG_LOG] = take_line,
    [SK_DEBUG_STOPPED] = take_stop,        [SK_DEBUG_RESUMED] = take_resumption,
    [SK_DEBUG_OBJECTS] = take_objects,     [SK_DEBUG_PROPERTIES] = take_properties,
    [SK_DEBUG_TIMINGS] = take_timings,     [SK_DEBUG_COUNTS] = take_counts,
    [SK_DEBUG_VARIABLES] = take_variables,
};

bool ed_debugger_take(EdDebugger *debugger, const void *bytes, size_t length, SkError *err)
{
    SkDebugMessage *message = &debugger->message;
    if (!sk_debug_decode(bytes, length, SK_DEBUG_GAME, message, err))
        return false;
    if (message->kind == SK_DEBUG_REFUSED)
        return sk_fail(err, "%.200s", message->rows.items[0].text);
    if ((message->kind == SK_DEBUG_WELCOME) != (debugger->state == ED_DEBUG_ATTACHING))
        return sk_fail(err, "a message of kind %d came out of turn", message->kind);
    if (message->kind == SK_DEBUG_OBJECTS) { /* Mostly they are as they were. */
        uint64_t hash = sk_hash(bytes, length);
        if (hash == debugger->objects_hash)
            return true;
        debugger->objects_hash = hash;
    }
    takers[message->kind](debugger, message);
    ed_emit(debugger->editor, ED_EVENT_DEBUG_ANSWER);
    return true;
}
