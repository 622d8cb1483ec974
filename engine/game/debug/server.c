/* What the attached editor may do: stop the game, run Lua in it and edit it. */
#include "game/debug/server_state.h"

#include "core/platform.h"
#include "game/behaviour/behaviour.h"
#include "scene/step_codec.h"

#include <stdio.h>

/* After which a pause that no script has run into stops the game between steps. */
#define PAUSE_SECONDS 0.25
#define WAIT_SECONDS 0.01

enum {
    MOST_MESSAGES_AT_ONCE = 64,
    MOST_LOG_BACKLOG = 1 << 20,     /* Bytes. */
    MOST_WAITING_EDITS = 256 << 20, /* Bytes. */
};

static SkLog *log_of(const SkDebugServer *server)
{
    return sk_world_log(server->def.world);
}

/* The log. */

static void send_line(SkDebugServer *server, const SkProblem *line)
{
    char *file = line->where.file ? sk_path_absolute(line->where.file) : NULL;
    SkDebugRow row = {.log = {line->message, file, line->where.key,
                              line->where.line > 0 ? (uint32_t)line->where.line : 0, line->severity,
                              line->subsystem}};
    sk_debug_send(server->editor, SK_DEBUG_LOG, 0, &row);
    free(file);
}

static void forward_line(void *user, const SkProblem *line)
{
    SkDebugServer *server = user;
    if (!server->editor)
        return;
    if (sk_message_stream_backlog(server->editor) > MOST_LOG_BACKLOG)
        server->lost_lines++;
    else
        send_line(server, line);
}

static void tell_of_lost_lines(SkDebugServer *server)
{
    if (!server->lost_lines || sk_message_stream_backlog(server->editor) > 0)
        return;
    char *text = sk_format("%zu lines came too fast to be shown", server->lost_lines);
    send_line(server,
              &(SkProblem){.severity = SK_WARNING, .message = text, .subsystem = SK_LOG_DEBUGGER});
    free(text);
    server->lost_lines = 0;
}

/* Coming and going. */

void sk_debug_attach(SkDebugServer *server, SkMessageStream *editor)
{
    server->editor = editor;
    sk_debug_send(editor, SK_DEBUG_WELCOME, 0,
                  &(SkDebugRow){.welcome = {server->def.program, server->ticket.scene}});
    SkProblem line;
    for (size_t i = 0; server->def.source && sk_log_recent(log_of(server), i, &line); i++)
        send_line(server, &line);
}

/* `cause` is NULL if nothing is amiss. */
static void detach(SkDebugServer *server, const char *cause)
{
    sk_message_stream_close(server->editor);
    server->editor = NULL;
    server->lost_lines = 0;
    server->is_pausing = server->has_breakpoints = server->watch.is_profiling = false;
    sk_script_debugger_clear_breakpoints(server->watch.scripts);
    sk_script_debugger_step(server->watch.scripts, SK_STEPPING_NONE);
    if (cause && server->def.source)
        sk_log(log_of(server), SK_NOTE, SK_LOG_DEBUGGER, "the editor has gone: %s", cause);
}

/* Orders. */

static bool is_in_script(const SkDebugServer *server)
{
    return sk_script_debugger_stopped(server->watch.scripts) != NULL;
}

static void set_breakpoints(SkDebugServer *server, const SkDebugMessage *order)
{
    sk_script_debugger_clear_breakpoints(server->watch.scripts);
    for (const SkDebugRow *row = order->rows.items; row < order->rows.items + order->rows.count;
         row++)
        sk_script_debugger_add_breakpoint(server->watch.scripts, row->frame.file,
                                          (int)row->frame.line);
    server->may_go_on = !server->has_breakpoints;
    server->has_breakpoints = true;
}

/* Between steps, each way of stepping goes to the next line that any script runs. */
static void step(SkDebugServer *server, const SkDebugMessage *order)
{
    SkStepping stepping = order->subject;
    if (server->is_held && stepping == SK_STEPPING_PAUSE)
        return;
    sk_script_debugger_step(server->watch.scripts, stepping);
    server->may_go_on = true;
    server->is_pausing = stepping != SK_STEPPING_NONE && !is_in_script(server);
    server->pause_step = sk_world_step_count(server->def.world);
    server->pause_time = sk_clock_seconds();
}

static void run_entry(SkDebugServer *server, const SkDebugMessage *order)
{
    const char *entry = order->rows.items[0].text;
    if (is_in_script(server))
        sk_script_debugger_run_entry(server->watch.scripts, order->subject, entry);
    else
        sk_behaviour_run_entry(server->def.world, entry);
    sk_world_flush_messages(server->def.world, SK_LOG_SCRIPT);
    if (is_in_script(server)) /* Its variables may be others now. */
        sk_debug_send_stack(server);
}

static void make_edits(SkDebugServer *server)
{
    for (size_t i = 0; i < server->edits.count; i++) {
        SkText *edit = &server->edits.items[i];
        SkHistory *history = sk_history_create(server->def.source);
        SkError err;
        if (!sk_step_replay(history, sk_text_string(edit), edit->length, &err))
            sk_log(log_of(server), SK_WARNING, SK_LOG_DEBUGGER, "the game did not take an edit: %s",
                   err.message);
        sk_history_destroy(history);
        sk_text_release(edit);
    }
    server->edits.count = server->edit_bytes = 0;
}

static void take_edit(SkDebugServer *server, const SkDebugMessage *order)
{
    SkDebugBytes bytes = order->rows.items[0].edit;
    server->edit_bytes += sizeof(SkText) + bytes.length;
    if (!server->def.source || server->edit_bytes > MOST_WAITING_EDITS) {
        detach(server, "it sent edits that the game cannot take");
        return;
    }
    SK_PUSH(&server->edits, (SkText){0});
    sk_text_add_bytes(&SK_LAST(&server->edits), bytes.data, bytes.length);
    if (!is_in_script(server))
        make_edits(server);
}

static void refuse_greeting(SkDebugServer *server, const SkDebugMessage *order)
{
    (void)order;
    detach(server, "it said hello twice");
}

static void (*const handlers[SK_DEBUG_KIND_COUNT])(SkDebugServer *, const SkDebugMessage *) = {
    [SK_DEBUG_HELLO] = refuse_greeting,
    [SK_DEBUG_BREAKPOINTS] = set_breakpoints,
    [SK_DEBUG_STEP] = step,
    [SK_DEBUG_RUN] = run_entry,
    [SK_DEBUG_EDIT] = take_edit,
    [SK_DEBUG_ASK_OBJECTS] = sk_debug_send_objects,
    [SK_DEBUG_ASK_PROPERTIES] = sk_debug_send_properties,
    [SK_DEBUG_ASK_PROFILE] = sk_debug_send_profile,
    [SK_DEBUG_ASK_VARIABLES] = sk_debug_send_variables,
};

/* What follows an order to go on is left for later, when the game has done so. */
static void serve(SkDebugServer *server)
{
    server->may_go_on = false;
    for (int i = 0; server->editor && !server->may_go_on && i < MOST_MESSAGES_AT_ONCE; i++) {
        size_t length;
        const void *bytes =
            sk_message_stream_receive(server->editor, SK_DEBUG_MAX_MESSAGE, &length);
        SkError err;
        if (bytes && sk_debug_decode(bytes, length, SK_DEBUG_EDITOR, &server->message, &err))
            handlers[server->message.kind](server, &server->message);
        else if (bytes)
            detach(server, err.message);
        else if (sk_message_stream_failure(server->editor))
            detach(server, sk_message_stream_failure(server->editor));
        else
            break;
    }
    if (server->editor)
        tell_of_lost_lines(server);
}

/* Holding the game. */

static void set_held(SkDebugServer *server, bool is_held)
{
    server->is_held = is_held;
    if (server->def.host.hold)
        server->def.host.hold(server->def.host.user, is_held);
}

/* False if the host has had enough. */
static bool wait_and_serve(SkDebugServer *server)
{
    const SkDebugHost *host = &server->def.host;
    if (!host->wait)
        sk_sleep(WAIT_SECONDS);
    else if (!host->wait(host->user))
        return false;
    sk_debug_answer_door(server);
    serve(server);
    return true;
}

static void hold(void *user)
{
    SkDebugServer *server = user;
    double start = sk_clock_seconds();
    server->is_pausing = server->may_go_on = false;
    sk_script_debugger_step(server->watch.scripts, SK_STEPPING_NONE);
    if (server->def.host.may_hold && !server->def.host.may_hold(server->def.host.user))
        return;
    sk_world_flush_messages(server->def.world, SK_LOG_SCRIPT);
    sk_debug_send_stack(server);
    set_held(server, true);
    while (server->editor && !server->may_go_on) {
        if (!wait_and_serve(server))
            detach(server, NULL);
    }
    sk_debug_send(server->editor, SK_DEBUG_RESUMED, 0, NULL);
    set_held(server, false);
    if (is_in_script(server) && server->watch.is_profiling)
        server->watch.step_seconds[SK_PHASE_SCRIPTS] -= sk_clock_seconds() - start;
}

void sk_debug_server_await_editor(SkDebugServer *server)
{
    set_held(server, true);
    while (!server->has_breakpoints && wait_and_serve(server))
        continue;
    set_held(server, false);
}

void sk_debug_server_poll(SkDebugServer *server)
{
    if (!server || server->is_held)
        return;
    make_edits(server);
    if (server->is_pausing && (sk_world_step_count(server->def.world) != server->pause_step ||
                               sk_clock_seconds() > server->pause_time + PAUSE_SECONDS))
        hold(server);
    else
        serve(server);
    sk_debug_answer_door(server);
}

/* Its life. */

SkDebugServer *sk_debug_server_create(const SkDebugServerDef *def, SkError *err)
{
    uint8_t secret[SK_DEBUG_TOKEN_LENGTH / 2];
    if (!sk_random_bytes(secret, sizeof secret)) {
        sk_fail(err, "the system gives no random bytes for the debugger's token");
        return NULL;
    }
    SkDebugServer *server = SK_NEW(SkDebugServer, 1);
    server->def = *def;
    const char *scene = sk_scene_file(sk_world_scene(def->world));
    server->ticket = (SkDebugTicket){.program = sk_strdup(def->program),
                                     .scene = sk_path_absolute(scene ? scene : "Untitled"),
                                     .process = sk_process_id()};
    for (size_t i = 0; i < sizeof secret; i++)
        (void)snprintf(server->ticket.token + 2 * i, 3, "%02x", secret[i]);
    server->watch.scripts = sk_script_debugger_create(hold, server);
    sk_world_set_watch(def->world, &server->watch);
    if (def->source)
        sk_log_listen(log_of(server), forward_line, server);
    return server;
}

void sk_debug_server_destroy(SkDebugServer *server)
{
    if (!server)
        return;
    detach(server, NULL);
    sk_debug_close_door(server);
    sk_log_unlisten(log_of(server), forward_line, server);
    sk_world_set_watch(server->def.world, NULL);
    sk_script_debugger_destroy(server->watch.scripts);
    sk_debug_ticket_release(&server->ticket);
    for (size_t i = 0; i < server->edits.count; i++)
        sk_text_release(&server->edits.items[i]);
    SK_RELEASE(&server->edits);
    SK_RELEASE(&server->message.rows);
    free(server);
}
