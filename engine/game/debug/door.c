/* Who is let in. Until a caller has shown the token it gets one short message read, and no more. */
#include "game/debug/server_state.h"

#include "core/platform.h"

enum {
    MOST_CALLERS = 4,
    GREETING_SECONDS = 5,
    MOST_REFUSALS_LOGGED = 10,
};

bool sk_debug_server_listen(SkDebugServer *server, const char *settings_folder, SkError *err)
{
    server->port = sk_stream_port_open(err);
    if (!server->port)
        return false;
    server->ticket.port = sk_stream_port_number(server->port);
    server->ticket_file = sk_debug_ticket_post(&server->ticket, settings_folder, err);
    if (server->ticket_file)
        sk_log(sk_world_log(server->def.world), SK_NOTE, SK_LOG_DEBUGGER,
               "the debugger listens on 127.0.0.1:%d, and its ticket is %s", server->ticket.port,
               server->ticket.path);
    return server->ticket_file != NULL;
}

void sk_debug_close_door(SkDebugServer *server)
{
    for (size_t i = 0; i < server->callers.count; i++)
        sk_message_stream_close(server->callers.items[i].stream);
    SK_RELEASE(&server->callers);
    sk_stream_port_close(server->port);
    sk_file_close(server->ticket_file);
    if (server->ticket_file)
        sk_file_remove(server->ticket.path, NULL);
}

/* The oldest gives way, so silent callers cannot keep an editor out. */
void sk_debug_server_admit(SkDebugServer *server, SkMessageStream *stream)
{
    if (server->callers.count == MOST_CALLERS) {
        sk_message_stream_close(server->callers.items[0].stream);
        SK_REMOVE(&server->callers, 0);
    }
    SK_PUSH(&server->callers, (SkDebugCaller){stream, sk_clock_seconds() + GREETING_SECONDS});
}

const char *sk_debug_server_token(const SkDebugServer *server)
{
    return server->ticket.token;
}

/* Its time tells nothing of where the two differ. */
static bool is_token(const SkDebugServer *server, const char *shown)
{
    if (strlen(shown) != SK_DEBUG_TOKEN_LENGTH)
        return false;
    volatile unsigned char difference = 0;
    for (int i = 0; i < SK_DEBUG_TOKEN_LENGTH; i++)
        difference |= (unsigned char)(shown[i] ^ server->ticket.token[i]);
    return difference == 0;
}

static bool check_greeting(SkDebugServer *server, const void *bytes, size_t length, SkError *err)
{
    SkDebugMessage *hello = &server->message;
    if (!sk_debug_decode(bytes, length, SK_DEBUG_EDITOR, hello, NULL) ||
        hello->kind != SK_DEBUG_HELLO)
        return sk_fail(err, "the caller is not Skene's editor");
    if (!is_token(server, hello->rows.items[0].text))
        return sk_fail(err, "the token is wrong");
    if (hello->subject != SK_DEBUG_PROTOCOL)
        return sk_fail(err, "the game has version %d of the debugger's protocol, and the editor %u",
                       SK_DEBUG_PROTOCOL, (unsigned)hello->subject);
    return !server->editor || sk_fail(err, "another editor is attached");
}

static void refuse(SkDebugServer *server, SkMessageStream *stream, const char *cause)
{
    sk_debug_send(stream, SK_DEBUG_REFUSED, 0, &(SkDebugRow){.text = cause});
    sk_message_stream_close(stream);
    if (server->refusals == MOST_REFUSALS_LOGGED)
        return;
    server->refusals++;
    sk_log(sk_world_log(server->def.world), SK_WARNING, SK_LOG_DEBUGGER,
           "the debugger refused a connection: %s%s", cause,
           server->refusals == MOST_REFUSALS_LOGGED ? " (no more of these are logged)" : "");
}

/* Whether it is done with, one way or the other. */
static bool hear_caller(SkDebugServer *server, const SkDebugCaller *caller)
{
    size_t length;
    const void *bytes = sk_message_stream_receive(caller->stream, SK_DEBUG_MAX_GREETING, &length);
    SkError err;
    if (bytes && check_greeting(server, bytes, length, &err))
        sk_debug_attach(server, caller->stream);
    else if (bytes)
        refuse(server, caller->stream, err.message);
    else if (sk_message_stream_failure(caller->stream))
        refuse(server, caller->stream, sk_message_stream_failure(caller->stream));
    else if (sk_clock_seconds() > caller->deadline)
        refuse(server, caller->stream, "the caller said nothing");
    else
        return false;
    return true;
}

void sk_debug_answer_door(SkDebugServer *server)
{
    SkMessageStream *stream = server->port ? sk_stream_port_accept(server->port) : NULL;
    if (stream)
        sk_debug_server_admit(server, stream);
    for (size_t i = server->callers.count; i-- > 0;) {
        if (hear_caller(server, &server->callers.items[i]))
            SK_REMOVE(&server->callers, i);
    }
}
