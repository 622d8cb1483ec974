/* The editor's debugger against a game on another thread, over a real socket, and in play mode. */
#include "core/bytes.h"
#include "core/platform.h"
#include "core/thread.h"
#include "editor/model/console.h"
#include "editor/model/debug/debugger.h"
#include "editor/model/debug/source.h"
#include "editor/model/log.h"
#include "editor/model/settings.h"
#include "script/load.h"
#include "tests/editor/desk.h"

#include <stdatomic.h>
#include <sys/stat.h>

#define SCENE                                                                   \
    "add('actor', 'Door', {script = 'scripts/a.lua', is_always_awake = true}) " \
    "add('light', 'Lamp', {})"

static const char door_script[] = "local hinge = {angle = 0, 'a', deep = {x = self}}\n"
                                  "local function swing(by, ...)\n"
                                  "  hinge.angle = hinge.angle + by\n"
                                  "  return hinge.angle\n"
                                  "end\n"
                                  "function onStep()\n" /* 6 */
                                  "  local raw = '\\255x'\n"
                                  "  local angle = swing(2, true)\n"
                                  "  skWait(.1)\n"
                                  "  steps = (steps or 0) + 1\n" /* 10 */
                                  "end\n";

typedef struct Game {
    Desk *desk;
    EdDebugger *debugger;
    const char *script;
    SkLog *log;
    SkAssets *assets;
    SkScene *source;
    SkWorld *world;
    SkDebugServer *server;
    SkDebugTicket ticket;
    SkThread *thread;
    atomic_bool is_ending;
    atomic_ullong steps;
} Game;

/* Check's own limit on a test's time ends a wait that fails. */
#define UNTIL(game, condition)                                 \
    while (ed_debugger_update((game)->debugger), !(condition)) \
    sk_sleep(0.001)

static void run_game(void *user)
{
    Game *game = user;
    sk_debug_server_await_editor(game->server);
    while (!game->is_ending) {
        sk_debug_server_poll(game->server);
        sk_world_step(game->world);
        game->steps++;
        sk_sleep(0.001);
    }
}

static bool wait_unless_ending(void *user)
{
    sk_sleep(0.001);
    return !((Game *)user)->is_ending;
}

static Game *start_game(const char *script)
{
    Game *game = SK_NEW(Game, 1);
    game->script = test_write("game/scripts/a.lua", script);
    game->desk = desk_open(SCENE);
    EdEditor *editor = game->desk->editor;
    game->debugger = ed_debugger(editor);
    game->log = sk_log_create();
    game->assets = sk_assets_create(sk_mounts_create(test_path("game")));
    game->source = sk_script_load(ed_scene_path(editor), &(SkScriptHost){0}, NULL, NULL);
    game->world =
        sk_world_create(game->source, &(SkWorldDef){.assets = game->assets, .log = game->log});
    sk_scene_listen(game->source, sk_world_mirror, game->world);
    game->server = sk_debug_server_create(
        &(SkDebugServerDef){
            game->world, game->source, "game", {.wait = wait_unless_ending, .user = game}},
        NULL);
    ck_assert(sk_debug_server_listen(game->server, ed_settings_folder(editor), NULL));
    SkDebugTicketList tickets = {0};
    sk_debug_tickets_list(ed_settings_folder(editor), &tickets);
    ck_assert_uint_eq(tickets.count, 1);
    game->ticket = tickets.items[0];
    SK_RELEASE(&tickets);
    game->thread = sk_thread_start(run_game, game);
    return game;
}

static void end_game(Game *game)
{
    game->is_ending = true;
    sk_thread_join(game->thread);
    sk_debug_server_destroy(game->server);
    ck_assert(!sk_file_info(game->ticket.path, NULL));
    UNTIL(game, game->debugger->state == ED_DEBUG_NO_GAME);
    ck_assert_ptr_null(strstr(desk_log(game->desk), game->ticket.token));
    sk_debug_ticket_release(&game->ticket);
    sk_world_destroy(game->world);
    sk_scene_destroy(game->source);
    sk_assets_destroy(game->assets);
    sk_log_destroy(game->log);
    desk_close(game->desk);
    free(game);
}

static void attach(Game *game)
{
    ck_assert(ed_debugger_attach(game->debugger, &game->ticket, NULL));
    UNTIL(game, game->debugger->state != ED_DEBUG_ATTACHING);
    /* The log so far follows the welcome, and must not pass for an answer. */
    UNTIL(game, !ed_debugger_has_game(game->debugger) || strstr(desk_log(game->desk), "listens"));
}

static void wait_for_log(Game *game, const char *text)
{
    UNTIL(game, strstr(desk_log(game->desk), text));
}

static const char *stack_of(const EdDebugger *debugger)
{
    const char *stack = "";
    for (size_t i = 0; i < debugger->frames.count; i++)
        stack = test_format("%s%s%s:%d", stack, i ? " " : "", debugger->frames.items[i].function,
                            debugger->frames.items[i].line);
    return stack;
}

static const char *step(Game *game, SkStepping stepping)
{
    ed_debugger_step(game->debugger, stepping);
    game->debugger->state = ED_DEBUG_RUNNING;
    UNTIL(game, game->debugger->state == ED_DEBUG_STOPPED);
    return stack_of(game->debugger);
}

/* The row at a path of names, such as "Upvalues/hinge/deep", once it has come. */
static const EdOutlineRow *variable(Game *game, const char *path)
{
    const EdOutline *outline = &game->debugger->variables;
    uint64_t item = 0;
    for (const char *name = path; *name; name += *name == '/') {
        size_t length = strcspn(name, "/");
        ed_debugger_open_variable(game->debugger, item);
        UNTIL(game, !ed_outline_find(outline, item)->reference);
        item = ed_outline_first_child(outline, item);
        while (item && !sk_equal(ed_outline_find(outline, item)->name,
                                 test_format("%.*s", (int)length, name)))
            item = ed_outline_next(outline, item);
        ck_assert_msg(item, "there is no %s", path);
        name += length;
    }
    return ed_outline_find(outline, item);
}

/* As the game's Lua gives it. */
static const char *value_of(Game *game, const char *expression)
{
    ed_log_clear(game->desk->editor);
    ed_debugger_run(game->debugger, expression);
    UNTIL(game, ed_message_count(game->desk->editor) > 0);
    return test_format("%s", ed_message_at(game->desk->editor, 0)->text);
}

static void wait_for_steps(Game *game, unsigned count)
{
    uint64_t goal = game->steps + count;
    UNTIL(game, game->steps >= goal);
}

TEST(a_script_stops_steps_and_shows_its_variables)
{
    Game *game = start_game(door_script);
    EdDebugger *debugger = game->debugger;
    ed_toggle_breakpoint(debugger, game->script, 8);
    attach(game);
    UNTIL(game, debugger->state == ED_DEBUG_STOPPED);
    ck_assert_str_eq(stack_of(debugger), "onStep:8");
    ck_assert_uint_eq(game->steps, 0);
    ck_assert_str_eq(variable(game, "Locals/raw")->text, "\"\xEF\xBF\xBDx\"");

    ck_assert_str_eq(step(game, SK_STEPPING_INTO), "swing:3 onStep:8");
    ck_assert_str_eq(variable(game, "Locals/...[1]")->text, "true");
    ck_assert_str_eq(variable(game, "Upvalues/hinge/[1]")->text, "\"a\"");
    ck_assert_str_eq(variable(game, "Upvalues/hinge/deep")->text, "{x = actor Door}");
    ck_assert_str_eq(variable(game, "Globals/onStep")->text, "function");
    ck_assert_str_eq(value_of(game, "by = by * 10 print(by + hinge.angle, raw)"), "20\tnil");
    ck_assert_contains(value_of(game, "while true do end"), "past its budget");
    ck_assert_contains(value_of(game, "skWait(1)"), "skWait works in handlers");
    ck_assert_str_eq(value_of(game, "function peek() return by end print(peek())"), "20");

    ck_assert_str_eq(step(game, SK_STEPPING_OUT), "onStep:9");
    ck_assert_str_eq(value_of(game, "angle, peek()"), "20\tnil");
    ck_assert_str_eq(step(game, SK_STEPPING_OVER), "onStep:10");
    ck_assert_uint_eq(game->steps, 6);
    ck_assert_str_eq(step(game, SK_STEPPING_OUT), "onStep:7");
    ck_assert_str_eq(step(game, SK_STEPPING_NONE), "onStep:8");
    ck_assert_str_eq(step(game, SK_STEPPING_OVER), "onStep:9");
    ck_assert_str_eq(variable(game, "Globals/steps")->text, "1");

    ed_debugger_detach(debugger);
    wait_for_steps(game, 30);
    end_game(game);
}

TEST(a_coroutine_made_before_attaching_stops_too)
{
    Game *game = start_game("local next_one = coroutine.wrap(function() while true do\n"
                            "  coroutine.yield(1)\n"
                            "end end)\n"
                            "function onStep() next_one()\n"
                            "  done = true end");
    attach(game);
    wait_for_steps(game, 3);
    ed_toggle_breakpoint(game->debugger, game->script, 2);
    UNTIL(game, game->debugger->state == ED_DEBUG_STOPPED);
    ck_assert_str_eq(stack_of(game->debugger), "(function):2 onStep:4");
    ck_assert_str_eq(step(game, SK_STEPPING_OVER), "onStep:5");
    end_game(game);
}

/* The count at which the budget runs out tells whether stopping took any of it. */
TEST(stopping_costs_a_script_none_of_its_budget)
{
    const char *counts[2];
    for (int is_stopped = 0; is_stopped < 2; is_stopped++) {
        Game *game = start_game("function onStart() skWait()\n"
                                "  local t = {1, 2, 3}\n"
                                "  for i = 1, 1e9 do\n"
                                "    _G.count = i end end");
        if (is_stopped)
            ed_toggle_breakpoint(game->debugger, game->script, 3);
        attach(game);
        if (is_stopped) {
            UNTIL(game, game->debugger->state == ED_DEBUG_STOPPED);
            variable(game, "Locals/t/[3]");
            value_of(game, "for i = 1, 5e5 do end print(#t)");
            ed_toggle_breakpoint(game->debugger, game->script, 3);
            ed_toggle_breakpoint(game->debugger, game->script, 99);
            step(game, SK_STEPPING_OVER);
            ed_debugger_step(game->debugger, SK_STEPPING_NONE);
        }
        wait_for_log(game, "past its budget");
        counts[is_stopped] = value_of(game, "count");
        end_game(game);
    }
    ck_assert_int_gt(strtol(counts[0], NULL, 10), 100000);
    ck_assert_str_eq(counts[1], counts[0]);
}

TEST(a_game_with_no_script_running_pauses_between_steps)
{
    Game *game = start_game("");
    attach(game);
    wait_for_steps(game, 1);
    ck_assert_str_eq(step(game, SK_STEPPING_PAUSE), "");
    uint64_t steps = game->steps;
    ck_assert_str_eq(value_of(game, "skPosition(Lamp)"), "0.0\t0.0\t0.0");
    ck_assert_str_eq(step(game, SK_STEPPING_OVER), "");
    ck_assert_uint_eq(game->steps, steps + 1);
    end_game(game);
}

TEST(edits_undo_and_redo_reach_the_game)
{
    Game *game = start_game(door_script);
    EdEditor *editor = game->desk->editor;
    attach(game);
    desk_select(game->desk, "Lamp");
    desk_type(game->desk, "intensity", "7");
    ck_assert_str_eq(value_of(game, "skGet(skFind('Lamp'), 'intensity')"), "7.0");
    desk_run(game->desk, "edit.delete");
    ck_assert_str_eq(value_of(game, "skFind('Lamp')"), "nil");
    for (int i = 0; i < 2; i++) {
        ed_undo(editor);
        ck_assert_str_eq(value_of(game, "skGet(skFind('Lamp'), 'intensity')"), "7.0");
        ed_redo(editor);
        ck_assert_str_eq(value_of(game, "skFind('Lamp')"), "nil");
    }
    ed_undo(editor);
    ed_undo(editor);
    ck_assert_str_ne(value_of(game, "skGet(skFind('Lamp'), 'intensity')"), "7.0");

    /* One that is made at a breakpoint waits for the end of the step. */
    ed_toggle_breakpoint(game->debugger, game->script, 8);
    UNTIL(game, game->debugger->state == ED_DEBUG_STOPPED);
    ck_assert(
        ed_console_run(editor, "BOX = skGen('shape') skBind('actor', Door) skDelete('actor')"));
    ck_assert_str_eq(value_of(game, "BOX, Door"), "nil\tDoor");
    ed_debugger_step(game->debugger, SK_STEPPING_NONE);
    wait_for_steps(game, 3);
    ck_assert_str_eq(value_of(game, "BOX, Door"), "BOX\tnil");

    game->debugger->pushes_edits = false;
    ed_undo(editor);
    game->debugger->pushes_edits = true;
    desk_select(game->desk, "Door");
    desk_type(game->desk, "name", "Gate");
    wait_for_log(game, "the game did not take an edit");
    end_game(game);
}

TEST(the_tree_the_properties_and_the_profile_are_live)
{
    Game *game = start_game(door_script);
    EdDebugger *debugger = game->debugger;
    attach(game);
    value_of(game,
             "skParameter(Door, 'position', 1, 2, 3) skParameter(Lamp, 'parent', Door) print(1)");
    ed_debugger_ask_objects(debugger, "Lamp");
    UNTIL(game, debugger->properties.rows.count > 0);
    const EdOutline *objects = &debugger->objects;
    uint64_t door = ed_outline_first_child(objects, 0);
    ck_assert_str_eq(ed_outline_find(objects, door)->name, "Door");
    ck_assert_str_eq(ed_outline_find(objects, ed_outline_first_child(objects, door))->text,
                     "light");
    ck_assert_str_eq(debugger->properties.rows.items[2].name, "world_position");
    ck_assert_str_eq(debugger->properties.rows.items[2].text, "1, 2, 3");

    ed_debugger_ask_profile(debugger);
    value_of(game, "1");
    wait_for_steps(game, 10);
    ed_debugger_ask_profile(debugger);
    UNTIL(game, debugger->counts.rows.count > 0);
    ck_assert_uint_eq(debugger->timings.count, 9);
    ck_assert_str_eq(debugger->timings.items[1].name, "Scripts");
    ck_assert(debugger->timings.items[1].longest > 0);
    end_game(game);
}

/* Callers who are not let in. */

/* Why the game has closed the stream: the text of its refusal, or else "". */
static const char *wait_for_end(SkMessageStream *stream)
{
    const char *cause = "";
    while (!sk_message_stream_failure(stream)) {
        size_t length;
        const void *bytes = sk_message_stream_receive(stream, SK_DEBUG_MAX_MESSAGE, &length);
        SkDebugMessage message = {0};
        if (bytes && sk_debug_decode(bytes, length, SK_DEBUG_GAME, &message, NULL) &&
            message.kind == SK_DEBUG_REFUSED)
            cause = test_format("%s", message.rows.items[0].text);
        SK_RELEASE(&message.rows);
        sk_sleep(0.001);
    }
    sk_message_stream_close(stream);
    return cause;
}

static SkMessageStream *call(const Game *game, uint32_t version, const char *token)
{
    SkMessageStream *stream = sk_message_stream_connect(game->ticket.port, NULL);
    ck_assert_ptr_nonnull(stream);
    if (token)
        sk_debug_send(stream, SK_DEBUG_HELLO, version, &(SkDebugRow){.text = token});
    return stream;
}

TEST(only_the_token_and_the_same_protocol_get_in)
{
    Game *game = start_game(door_script);
    const char *token = game->ticket.token;
    struct stat folder;
    ck_assert(!stat(test_format("%s/debug", ed_settings_folder(game->desk->editor)), &folder));
    ck_assert_int_eq(folder.st_mode & 0777, 0700);
    const char *wrong[] = {"", test_format("%.31s", token), test_format("%.31sx", token),
                           test_format("%s0", token)};
    for (size_t i = 0; i < SK_COUNT(wrong); i++)
        ck_assert_str_eq(wait_for_end(call(game, SK_DEBUG_PROTOCOL, wrong[i])),
                         "the token is wrong");
    ck_assert_contains(wait_for_end(call(game, 99, token)), "protocol, and the editor 99");

    SkMessageStream *stream = call(game, 0, NULL);
    sk_debug_send(stream, SK_DEBUG_RUN, 0, &(SkDebugRow){.text = "_G.intruded = true"});
    ck_assert_contains(wait_for_end(stream), "not Skene's editor");
    stream = call(game, 0, NULL);
    sk_message_stream_send_raw(stream, "GET / HTTP/1.1\r\n\r\n", 18);
    ck_assert_contains(wait_for_end(stream), "too long");
    ck_assert_uint_eq(game->steps, 0);

    game->ticket.token[0] ^= 1;
    attach(game);
    ck_assert_contains(desk_log(game->desk), "cannot attach: the token is wrong");
    game->ticket.token[0] ^= 1;
    SkMessageStream *silent[6];
    for (size_t i = 0; i < SK_COUNT(silent); i++)
        silent[i] = call(game, 0, NULL);
    attach(game);
    wait_for_log(game, "refused a connection: the token is wrong");
    ck_assert_ptr_null(strstr(desk_log(game->desk), wrong[1]));
    ck_assert_str_eq(wait_for_end(call(game, SK_DEBUG_PROTOCOL, token)),
                     "another editor is attached");
    wait_for_log(game, "another editor is attached");
    ck_assert_str_eq(value_of(game, "intruded"), "nil");
    for (size_t i = 0; i < SK_COUNT(silent); i++)
        sk_message_stream_close(silent[i]);
    end_game(game);
}

#define BYTES(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }

static const SkDebugBytes malformed_orders[] = {
    BYTES(""),
    BYTES("\3\0\0"),                     /* Cut short. */
    BYTES("\3\5\0\0\0"),                 /* No way of stepping. */
    BYTES("\3\0\0\0\0x"),                /* Something after its end. */
    BYTES("\4\0\0\0\0"),                 /* No row. */
    BYTES("\4\0\0\0\0\2\0\0\0abc"),      /* Text with no NUL. */
    BYTES("\4\0\0\0\0\2\0\0\0a\0\0"),    /* With two. */
    BYTES("\4\0\0\0\0\1\0\0\0\377\0"),   /* No UTF-8. */
    BYTES("\5\0\0\0\0\377\377\377\377"), /* More bytes than there are. */
    BYTES("\15\0\0\0\0"),                /* The game's own kind. */
    BYTES("\377\0\0\0\0"),               /* No kind. */
    BYTES("\0\1\0\0\0\0\0\0\0\0"),       /* A second hello. */
};

TEST(a_malformed_order_ends_the_connection_and_the_game_runs_on)
{
    Game *game = start_game(door_script);
    ed_toggle_breakpoint(game->debugger, game->script, 8);
    for (size_t i = 0; i < SK_COUNT(malformed_orders); i++) {
        attach(game);
        UNTIL(game, game->debugger->state == ED_DEBUG_STOPPED);
        sk_message_stream_send(game->debugger->stream, malformed_orders[i].data,
                               malformed_orders[i].length);
        UNTIL(game, game->debugger->state == ED_DEBUG_NO_GAME);
        wait_for_steps(game, 10);
    }
    end_game(game);
}

static const SkDebugBytes malformed_answers[] = {
    BYTES("\3\0\0\0\0"),                      /* The editor's own kind. */
    BYTES("\12\0\0\0\0\0\0\0\0\0\0\0\0\0\0"), /* A second welcome. */
    /* A line of no subsystem. */
    BYTES("\13\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\0\0\77\0\0\0"),
};

TEST_EACH(the_editor_leaves_a_game_that_talks_nonsense, SK_COUNT(malformed_answers))
{
    Desk *desk = desk_start(NULL);
    EdDebugger *debugger = ed_debugger(desk->editor);
    SkMessageStream *ends[2];
    sk_message_stream_pair(ends);
    ed_debugger_attach_stream(debugger, ends[0], "token");
    sk_debug_send(ends[1], SK_DEBUG_WELCOME, 0, &(SkDebugRow){.welcome = {"mock", "/a.lua"}});
    ck_assert(ed_debugger_update(debugger));
    sk_message_stream_send(ends[1], malformed_answers[_i].data, malformed_answers[_i].length);
    ck_assert(!ed_debugger_update(debugger));
    ck_assert_contains(desk_log(desk), "Detached from mock: a message");
    sk_message_stream_close(ends[1]);
    desk_close(desk);
}

TEST(tickets_of_dead_games_go_and_the_sample_reads)
{
    const char *left = desk_copy("tests/samples/ticket-1.json", "home/debug/40000-linux.json");
    desk_copy("tests/samples/ticket-1.json", "home/debug/40000-windows.json");
    const char *stray = test_write("home/debug/notes-linux.json", "{\"port\": 70000}");
    SkDebugTicketList tickets = {0};
    sk_debug_tickets_list(test_path("home"), &tickets);
    ck_assert(!sk_file_info(left, NULL) && sk_file_info(stray, NULL));
    ck_assert_uint_eq(tickets.count, 1);
    ck_assert_uint_eq(tickets.items[0].port, 40000);
    ck_assert_str_eq(tickets.items[0].token, "000102030405060708090a0b0c0d0e0f");
    sk_debug_tickets_release(&tickets);
}

/* Play mode. */

static bool is_free(void *desk)
{
    return desk != NULL;
}

static bool press_stop(void *user)
{
    Desk *desk = user;
    if (ed_debugger(desk->editor)->state != ED_DEBUG_STOPPED)
        return true;
    ck_assert(ed_is_held(desk->editor));
    ck_assert_str_eq(stack_of(ed_debugger(desk->editor)), "(top level):1");
    ck_assert(!ed_run_action(desk->editor, "add.box") && !ed_run_action(desk->editor, "file.new"));
    desk_run(desk, "play.toggle");
    ck_assert_int_eq(sk_world_mode(ed_world(desk->editor)), SK_WORLD_PLAYING);
    return true;
}

TEST(play_mode_is_held_at_a_breakpoint_that_an_earlier_run_set)
{
    const char *script = test_write("game/scripts/a.lua", door_script);
    Desk *desk = desk_open(SCENE);
    ed_toggle_breakpoint(ed_debugger(desk->editor), script, 1);
    desk_close(desk);

    desk = desk_open(SCENE);
    EdDebugger *debugger = ed_debugger(desk->editor);
    debugger->window = (EdDebugWindow){is_free, press_stop, desk};
    desk_run(desk, "play.toggle");
    ed_viewport_advance(desk->viewport, 0.1);
    ck_assert(!ed_is_held(desk->editor));
    ck_assert(!ed_debugger_update(debugger));
    ck_assert_int_eq(sk_world_mode(ed_world(desk->editor)), SK_WORLD_EDITING);
    desk_close(desk);
}

TEST(source_is_cut_into_lines_and_colours)
{
    EdSource source = {0};
    ed_source_parse(&source, "\tif x1 then skWait(1e-3)--[=[ a\r\n]] ]=]\n\n'a\\'--'..[[\nb");
    const char *shown = "";
    for (const EdSourceLine *line = source.lines.items;
         line < source.lines.items + source.lines.count; line++) {
        for (size_t i = line->first_token; i < line->first_token + line->token_count; i++)
            shown = test_format("%s%c<%s>", shown, "pknsce"[source.tokens.items[i].kind],
                                source.tokens.items[i].text);
        shown = test_format("%s\n", shown);
    }
    ck_assert_str_eq(shown, "p<    >k<if>p< x1 >k<then>p< >e<skWait>p<(>n<1e-3>p<)>c<--[=[ a>\n"
                            "c<]] ]=]>\n\ns<'a\\'--'>p<..>s<[[>\ns<b>\n");
    ck_assert_int_eq(ed_source_code_line(&source, 2), 4);
    ed_source_release(&source);
}
