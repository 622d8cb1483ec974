/* The debugger's messages, both ways, and its tickets. The first byte says who gets the parts that
 * follow: 'g' a game that has let its editor in, 'd' a game's door as raw bytes, 'e' an editor, and
 * 't' the readers of tickets and of source text. */
#include "tests/fuzz/frame/scenes.h"

#include "editor/model/debug/debugger.h"
#include "editor/model/debug/source.h"
#include "scene/step_codec.h"

enum {
    MOST_PARTS = 24,
    MOST_RUNS = 2, /* An entry may spend a million instructions. */
};

static const char scene_text[] = "A = skGen('actor') skBind('actor', A)\n"
                                 "skParameter('actor', 'script', 'a.lua')\n"
                                 "L = skGen('light')";

static void add_part(SkText *seed, SkDebugKind kind, uint32_t subject, const SkDebugRow *rows,
                     size_t count)
{
    SkDebugWriter writer = sk_debug_begin(kind, subject);
    for (size_t i = 0; i < count; i++)
        sk_debug_add(&writer, &rows[i]);
    sk_text_add_bytes(seed, writer.bytes.data, writer.bytes.length);
    sk_text_add(seed, FUZZ_SEPARATOR);
    sk_debug_finish(&writer, NULL);
}

static void add_edit(const SkHistory *history, SkStepEvent event, const SkStep *step, void *seed)
{
    SkText bytes = {0};
    sk_step_encode(sk_history_scene(history), step, event, &bytes);
    add_part(seed, SK_DEBUG_EDIT, 0, &(SkDebugRow){.edit = {bytes.data, bytes.length}}, 1);
    sk_text_release(&bytes);
}

static void seed_orders(void)
{
    SkText seed = {0};
    sk_text_add_char(&seed, 'g');
    add_part(&seed, SK_DEBUG_BREAKPOINTS, 0, &(SkDebugRow){.frame = {"/a.lua", .line = 3}}, 1);
    add_part(&seed, SK_DEBUG_ASK_VARIABLES, sk_scope_reference(0, SK_SCOPE_UPVALUES), NULL, 0);
    add_part(&seed, SK_DEBUG_ASK_VARIABLES, sk_scope_reference(SK_MAX_DEBUG_FRAMES, 0), NULL, 0);
    add_part(&seed, SK_DEBUG_RUN, 1, &(SkDebugRow){.text = "dt, t = t.t, skDelete(L)"}, 1);
    add_part(&seed, SK_DEBUG_ASK_PROFILE, 0, NULL, 0);
    add_part(&seed, SK_DEBUG_STEP, SK_STEPPING_OUT, NULL, 0);
    add_part(&seed, SK_DEBUG_ASK_PROPERTIES, 0, &(SkDebugRow){.text = "A"}, 1);
    SkScene *scene = fuzz_load_scene(scene_text, strlen(scene_text));
    SkHistory *history = sk_history_create(scene);
    sk_history_listen(history, add_edit, &seed);
    sk_history_begin(history, "Edit");
    SkId box = sk_scene_add(scene, sk_target_find("shape", NULL), "B", SK_NO_ID, NULL);
    sk_scene_set_named(scene, box, "position", (SkValue){.numbers = {1, 2, 3}}, NULL);
    sk_scene_delete(scene, sk_scene_find_key(scene, "A"), NULL);
    sk_history_commit(history);
    sk_history_undo(history);
    sk_history_destroy(history);
    sk_scene_destroy(scene);
    add_part(&seed, SK_DEBUG_STEP, SK_STEPPING_NONE, NULL, 0);
    add_part(&seed, SK_DEBUG_ASK_OBJECTS, 0, NULL, 0);
    fuzz_seed(seed.data, seed.length);
    sk_text_release(&seed);
}

static void seed_answers(void)
{
    SkText seed = {0};
    sk_text_add_char(&seed, 'e');
    const SkDebugRow values[] = {{.value = {"t", "{1}", 700}}, {.value = {"t", "2", 0}}};
    const SkDebugRow objects[] = {{.object = {"A", "A", "actor", 0}},
                                  {.object = {"L", "L", "light", 1}}};
    add_part(&seed, SK_DEBUG_WELCOME, 0, &(SkDebugRow){.welcome = {"game", "/scene.lua"}}, 1);
    add_part(&seed, SK_DEBUG_LOG, 0, &(SkDebugRow){.log = {"a\nb", "/a.lua", "A", 1, 3, 2}}, 1);
    add_part(&seed, SK_DEBUG_STOPPED, 0, &(SkDebugRow){.frame = {"/a.lua", "f", "A", 3}}, 1);
    add_part(&seed, SK_DEBUG_VARIABLES, 1, values, SK_COUNT(values));
    add_part(&seed, SK_DEBUG_VARIABLES, 700, values, SK_COUNT(values));
    add_part(&seed, SK_DEBUG_OBJECTS, 2, objects, SK_COUNT(objects));
    add_part(&seed, SK_DEBUG_PROPERTIES, 0, values, SK_COUNT(values));
    add_part(&seed, SK_DEBUG_TIMINGS, 0, &(SkDebugRow){.timing = {"Scripts", 5, 9}}, 1);
    add_part(&seed, SK_DEBUG_RESUMED, 0, NULL, 0);
    fuzz_seed(seed.data, seed.length);
    sk_text_release(&seed);
}

static void prepare(void)
{
    fuzz_write_text("/a.lua", "local t = {1, 'a', self} t.t = t\n"
                              "local function f(...)\n"
                              "  return t end\n"
                              "function onStep(dt) f(dt)\n"
                              "  n = 1 end");
    seed_orders();
    seed_answers();
    static const char hello[] = "d\13\0\0\0\0\1\0\0\0\1\0\0\0a";
    fuzz_seed(hello, sizeof hello);
    SkText ticket = {0};
    fuzz_read_sample("tests/samples/ticket-1.json", &ticket);
    char *seed = sk_format("t%s", ticket.data);
    fuzz_seed_text(seed);
    free(seed);
    sk_text_release(&ticket);
    fuzz_seed_text("tif x then --[=[ a\r\n]=] f('\\'', 0x1p-2, [[\n]])\tend");
}

/* The game. */

typedef struct Caller {
    SkMessageStream *stream;
    SkReader input;
    int parts, runs;
    bool is_let_in;
} Caller;

/* Checks all that the game has said, and sends it one more part. */
static bool talk(void *user)
{
    Caller *caller = user;
    size_t length;
    const void *bytes;
    SkDebugMessage message = {0};
    while ((bytes = sk_message_stream_receive(caller->stream, SK_DEBUG_MAX_MESSAGE, &length))) {
        FUZZ_CHECK(sk_debug_decode(bytes, length, SK_DEBUG_GAME, &message, NULL));
        FUZZ_CHECK(caller->is_let_in || message.kind == SK_DEBUG_REFUSED);
    }
    SK_RELEASE(&message.rows);
    SkReader part;
    if (++caller->parts > MOST_PARTS || !fuzz_next_part(&caller->input, &part))
        return false;
    if (!caller->is_let_in)
        sk_message_stream_send_raw(caller->stream, part.next, part.left);
    else if (!part.left || *part.next != SK_DEBUG_RUN || ++caller->runs <= MOST_RUNS)
        sk_message_stream_send(caller->stream, part.next, part.left);
    return true;
}

static void run_game(SkReader input, bool is_let_in)
{
    SkLog *log = sk_log_create();
    SkAssets *assets = sk_assets_create(sk_mounts_create(NULL));
    SkScene *source = fuzz_load_scene(scene_text, strlen(scene_text));
    SkWorld *world = sk_world_create(source, &(SkWorldDef){.assets = assets, .log = log});
    sk_scene_listen(source, sk_world_mirror, world);
    SkMessageStream *ends[2];
    sk_message_stream_pair(ends);
    Caller caller = {ends[1], input, .is_let_in = is_let_in};
    SkDebugServer *server = sk_debug_server_create(
        &(SkDebugServerDef){world, source, "game", {.wait = talk, .user = &caller}}, NULL);
    sk_debug_server_admit(server, ends[0]);
    if (is_let_in)
        sk_debug_send(caller.stream, SK_DEBUG_HELLO, SK_DEBUG_PROTOCOL,
                      &(SkDebugRow){.text = sk_debug_server_token(server)});
    do {
        sk_debug_server_poll(server);
        sk_world_step(world);
    } while (talk(&caller));
    sk_debug_server_destroy(server);
    sk_message_stream_close(caller.stream);
    sk_world_destroy(world);
    sk_scene_destroy(source);
    sk_assets_destroy(assets);
    sk_log_destroy(log);
}

/* The editor. */

/* As a tree does, which must come to an end. */
static size_t walk(const EdOutline *outline, uint64_t parent)
{
    size_t count = 0;
    for (uint64_t item = ed_outline_first_child(outline, parent); item;
         item = ed_outline_next(outline, item)) {
        count += 1 + walk(outline, item);
        FUZZ_CHECK(count < outline->rows.count);
    }
    return count;
}

static void run_editor(SkReader input)
{
    EdEditor *editor = ed_editor_create(&(EdEditorDef){.settings_folder = "/home"});
    EdDebugger *debugger = ed_debugger(editor);
    SkMessageStream *ends[2];
    sk_message_stream_pair(ends);
    ed_debugger_attach_stream(debugger, ends[0], "token");
    for (SkReader part; fuzz_next_part(&input, &part);) {
        sk_message_stream_send(ends[1], part.next, part.left);
        ed_debugger_update(debugger);
        walk(&debugger->objects, 0);
        walk(&debugger->variables, 0);
        for (size_t i = 0; i < debugger->variables.rows.count; i++)
            ed_debugger_open_variable(debugger, debugger->variables.rows.items[i].item);
    }
    sk_message_stream_close(ends[1]);
    ed_editor_destroy(editor);
}

static void run_text(SkReader input)
{
    SkText text = {0};
    sk_text_add_bytes(&text, input.next, input.left);
    SkDebugTicket ticket;
    if (sk_debug_ticket_parse(&ticket, "ticket.json", &text, NULL))
        FUZZ_CHECK(ticket.port && strlen(ticket.token) == SK_DEBUG_TOKEN_LENGTH);
    sk_debug_ticket_release(&ticket);
    EdSource source = {0};
    ed_source_parse(&source, sk_text_string(&text));
    ed_source_release(&source);
    sk_text_release(&text);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkReader input = sk_reader(bytes, length);
    uint8_t who = sk_take_u8(&input);
    if (who == 'g' || who == 'd')
        run_game(input, who == 'g');
    else if (who == 'e')
        run_editor(input);
    else if (who == 't')
        run_text(input);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 600};
