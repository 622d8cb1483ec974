/* Which game the debugger has: one that it attached to, or play mode. */
#include "editor/model/debug/parts.h"

#include "core/platform.h"
#include "editor/model/internal/state.h"

enum {
    WELCOME_SECONDS = 20,
    MOST_MESSAGES_AT_ONCE = 500,
};

EdDebugger *ed_debugger(const EdEditor *editor)
{
    return editor->debugger;
}

bool ed_debugger_has_game(const EdDebugger *debugger)
{
    return debugger->state == ED_DEBUG_RUNNING || debugger->state == ED_DEBUG_STOPPED;
}

void ed_debugger_set_state(EdDebugger *debugger, EdDebugState state)
{
    debugger->state = state;
    ed_emit(debugger->editor, ED_EVENT_DEBUG_STATE);
}

void ed_debugger_detach(EdDebugger *debugger)
{
    sk_message_stream_close(debugger->stream);
    sk_debug_server_destroy(debugger->local);
    debugger->stream = NULL;
    debugger->local = NULL;
    debugger->awaited_process = 0;
    ed_debugger_forget_game(debugger);
    if (debugger->state != ED_DEBUG_NO_GAME)
        ed_debugger_set_state(debugger, ED_DEBUG_NO_GAME);
}

static void greet(EdDebugger *debugger, SkMessageStream *stream, const char *token)
{
    debugger->stream = stream;
    debugger->deadline = sk_clock_seconds() + WELCOME_SECONDS;
    sk_debug_send(stream, SK_DEBUG_HELLO, SK_DEBUG_PROTOCOL, &(SkDebugRow){.text = token});
    ed_debugger_set_state(debugger, ED_DEBUG_ATTACHING);
}

void ed_debugger_attach_stream(EdDebugger *debugger, SkMessageStream *stream, const char *token)
{
    ed_debugger_detach(debugger);
    greet(debugger, stream, token);
}

bool ed_debugger_attach(EdDebugger *debugger, const SkDebugTicket *ticket, SkError *err)
{
    SkMessageStream *stream = sk_message_stream_connect(ticket->port, err);
    if (!stream)
        return sk_fail(err, "%s has ended: %s", ticket->program, err->message);
    ed_debugger_attach_stream(debugger, stream, ticket->token);
    return true;
}

void ed_debugger_await(EdDebugger *debugger, uint32_t process)
{
    ed_debugger_detach(debugger);
    debugger->awaited_process = process;
    ed_debugger_set_state(debugger, ED_DEBUG_ATTACHING);
}

static void look_for_awaited(EdDebugger *debugger)
{
    SkDebugTicketList tickets = {0};
    sk_debug_tickets_list(debugger->editor->settings_folder, &tickets);
    SkError err;
    for (size_t i = 0; debugger->awaited_process && i < tickets.count; i++) {
        if (tickets.items[i].process == debugger->awaited_process)
            ed_debugger_attach(debugger, &tickets.items[i], &err);
    }
    sk_debug_tickets_release(&tickets);
}

static void lose_game(EdDebugger *debugger, const char *cause)
{
    if (debugger->local) { /* Its server has let go, and may be further up the stack. */
        if (!debugger->editor->is_held)
            ed_debugger_detach(debugger);
        return;
    }
    if (ed_debugger_has_game(debugger))
        sk_log(debugger->editor->log, SK_NOTE, SK_LOG_DEBUGGER, "Detached from %s: %s.",
               debugger->program, cause);
    else
        sk_log(debugger->editor->log, SK_ERROR, SK_LOG_DEBUGGER, "cannot attach: %s", cause);
    ed_debugger_detach(debugger);
}

static void receive(EdDebugger *debugger)
{
    for (int i = 0; i < MOST_MESSAGES_AT_ONCE; i++) {
        size_t length;
        const void *bytes =
            sk_message_stream_receive(debugger->stream, SK_DEBUG_MAX_MESSAGE, &length);
        SkError err;
        if (bytes && ed_debugger_take(debugger, bytes, length, &err))
            continue;
        const char *cause = bytes ? err.message : sk_message_stream_failure(debugger->stream);
        if (!cause && debugger->state == ED_DEBUG_ATTACHING &&
            sk_clock_seconds() > debugger->deadline)
            cause = "the game does not answer";
        if (cause)
            lose_game(debugger, cause);
        return;
    }
}

/* Play mode. It stops inside a step, where the window must go on and the scene must be let be. */

static bool may_hold(void *user)
{
    const EdDebugger *debugger = user;
    return debugger->window.wait && debugger->editor->open_questions == 0 &&
           !ed_is_in_gesture(debugger->editor) && debugger->window.is_free(debugger->window.user);
}

static void hold(void *user, bool is_held)
{
    EdDebugger *debugger = user;
    debugger->editor->is_held = is_held;
    ed_emit(debugger->editor, ED_EVENT_DEBUG_STATE);
}

static bool wait_in_step(void *user)
{
    EdDebugger *debugger = user;
    receive(debugger);
    return debugger->window.wait(debugger->window.user) && !debugger->deferred_action;
}

void ed_debugger_defer(EdDebugger *debugger, const char *action)
{
    debugger->deferred_action = action;
}

static void attach_to_play(EdDebugger *debugger)
{
    SkDebugServerDef def = {.world = ed_world(debugger->editor),
                            .program = "play mode",
                            .host = {may_hold, hold, wait_in_step, debugger}};
    debugger->local = sk_debug_server_create(&def, NULL);
    if (!debugger->local)
        return;
    SkMessageStream *ends[2];
    sk_message_stream_pair(ends);
    sk_debug_server_admit(debugger->local, ends[0]);
    greet(debugger, ends[1], sk_debug_server_token(debugger->local));
    /* The breakpoints must be in place before the first step. */
    sk_debug_server_poll(debugger->local);
    receive(debugger);
    sk_debug_server_poll(debugger->local);
}

void ed_debugger_follow_play(EdDebugger *debugger)
{
    bool is_playing = sk_world_mode(ed_world(debugger->editor)) == SK_WORLD_PLAYING;
    if (is_playing && debugger->state == ED_DEBUG_NO_GAME)
        attach_to_play(debugger);
    else if (!is_playing && debugger->local)
        ed_debugger_detach(debugger);
}

bool ed_debugger_update(EdDebugger *debugger)
{
    if (debugger->editor->is_held)
        return true;
    if (debugger->awaited_process)
        look_for_awaited(debugger);
    sk_debug_server_poll(debugger->local);
    if (debugger->stream)
        receive(debugger);
    const char *action = debugger->deferred_action;
    debugger->deferred_action = NULL;
    if (action)
        ed_run_action(debugger->editor, action);
    ed_debugger_follow_play(debugger);
    return debugger->state != ED_DEBUG_NO_GAME;
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdDebugger *debugger = user;
    if (event->kind == ED_EVENT_DOCUMENT_CLOSING && debugger->local)
        ed_debugger_detach(debugger);
}

EdDebugger *ed_debugger_create(EdEditor *editor)
{
    EdDebugger *debugger = SK_NEW(EdDebugger, 1);
    debugger->editor = editor;
    debugger->pushes_edits = true;
    ed_load_breakpoints(debugger);
    ed_listen(editor, on_editor_event, debugger);
    return debugger;
}

void ed_debugger_destroy(EdDebugger *debugger)
{
    ed_debugger_detach(debugger);
    ed_release_breakpoints(debugger);
    SK_RELEASE(&debugger->message.rows);
    free(debugger);
}
