/* Running the scene in the player, alone or as the clients of play mode. */
#include "core/path.h"
#include "core/platform.h"
#include "core/wide_win32.h"
#include "editor/model/debug/debugger.h"
#include "editor/model/files.h"
#include "editor/panels/panel.h"
#include "game/network/network.h"

#include <windows.h>

#define PLAYER "skene-player.exe"

enum {
    WATCH_MILLISECONDS = 200
};

/* The players that were started for play mode. */
typedef struct Clients {
    EdEditor *editor;
    UiControl *owner; /* Never shown. It has the timer, and ends them with the window. */
    HANDLE job;       /* Closing it ends them, and so does a crash of the editor. */
    int count;
} Clients;

/* The player works from the files on disk. */
static bool save_first(EdEditor *editor)
{
    return (ed_scene_path(editor) && !ed_is_modified(editor)) || ed_save(editor);
}

/* Quoted as the C runtime reads it: backslashes are doubled where a quote follows them. */
static void add_argument(SkText *line, const char *argument)
{
    sk_text_add(line, line->length > 0 ? " \"" : "\"");
    for (const char *at = argument; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (after_backslashes == '"' || after_backslashes == '\0')))
            sk_text_add_char(line, '\\');
        sk_text_add_char(line, *at);
    }
    sk_text_add_char(line, '"');
}

/* Gives the process, which the caller closes, or NULL. Its window opens at `place`, if given. */
static HANDLE start_program(const char *program, const char *line, const POINT *place, SkError *err)
{
    wchar_t *wide_program = sk_to_wide(program);
    wchar_t *wide_line = sk_to_wide(line);
    STARTUPINFOW start = {.cb = sizeof start};
    if (place) {
        start.dwFlags = STARTF_USEPOSITION;
        start.dwX = place->x;
        start.dwY = place->y;
    }
    PROCESS_INFORMATION made;
    bool ok =
        CreateProcessW(wide_program, wide_line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &made);
    if (ok)
        CloseHandle(made.hThread);
    else
        sk_fail(err, "cannot start '%s': Windows error %lu", program, GetLastError());
    free(wide_line);
    free(wide_program);
    return ok ? made.hProcess : NULL;
}

/* On the editor's scene. The options end with NULL. */
static HANDLE start_player(EdEditor *editor, const char *const *options, const POINT *place,
                           SkError *err)
{
    char *editor_program = sk_program_path();
    char *folder = sk_path_folder(editor_program);
    char *player = sk_path_join(folder, PLAYER);
    const SkPathList *mounts = ed_extra_mounts(editor);
    SkText line = {0};
    add_argument(&line, PLAYER);
    add_argument(&line, ed_scene_path(editor));
    for (size_t i = 0; i < mounts->count; i++) {
        add_argument(&line, "--mount");
        add_argument(&line, mounts->items[i]);
    }
    for (; *options; options++)
        add_argument(&line, *options);
    HANDLE process = start_program(player, line.data, place, err);
    sk_text_release(&line);
    free(player);
    free(folder);
    free(editor_program);
    return process;
}

static bool run_in_player(const EdCall *call, SkError *err)
{
    if (!save_first(call->editor))
        return false;
    bool is_debugged = call->action->argument;
    const char *const options[] = {is_debugged ? "--debug-wait" : NULL, NULL};
    HANDLE process = start_player(call->editor, options, NULL, err);
    if (!process)
        return false;
    if (is_debugged)
        ed_debugger_await(ed_debugger(call->editor), GetProcessId(process));
    CloseHandle(process);
    return true;
}

/* Play mode as a server. */

static void end_clients(Clients *clients)
{
    if (clients->job)
        CloseHandle(clients->job);
    clients->job = NULL;
    clients->count = 0;
}

static HANDLE create_job(void)
{
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* The screen's corners in turn. The lower ones come first, since they leave the menus clear. */
static POINT place_of_next(const Clients *clients)
{
    UiRect screen = ui_window_screen(clients->owner);
    return (POINT){screen.x + (clients->count % 2 == 0 ? 0 : screen.width - 1),
                   screen.y + (clients->count < 2 ? screen.height - 1 : 0)};
}

static bool is_editing(const EdCall *call)
{
    return sk_world_mode(ed_world(call->editor)) == SK_WORLD_EDITING;
}

static void watch_play(UiControl *owner, void *user)
{
    Clients *clients = user;
    if (sk_world_mode(ed_world(clients->editor)) == SK_WORLD_PLAYING)
        ui_timer_start(owner, WATCH_MILLISECONDS, watch_play, clients);
    else
        end_clients(clients);
}

static bool start_client(Clients *clients, SkError *err)
{
    EdEditor *editor = clients->editor;
    SkNetAddressText address =
        sk_net_address_text(sk_transport_address(sk_network_transport(ed_world(editor))));
    char *name = sk_format("Client %d", clients->count + 1);
    const char *const options[] = {"--server", address.text, "--name", name,
                                   "--size",   "640x360",    NULL};
    POINT place = place_of_next(clients);
    HANDLE process = start_player(editor, options, &place, err);
    free(name);
    if (!process)
        return false;
    AssignProcessToJobObject(clients->job, process);
    CloseHandle(process);
    clients->count++;
    return true;
}

/* The server sends the clients its scene, so only one that has no file yet needs saving. */
static bool play_with_clients(const EdCall *call, SkError *err)
{
    Clients *clients = call->user;
    end_clients(clients);
    if ((!ed_scene_path(call->editor) && !ed_save(call->editor)) ||
        !ed_run_action(call->editor, "play.toggle"))
        return false;
    clients->job = create_job();
    sk_network_set_name(ed_world(call->editor), "Editor");
    bool ok = sk_network_host(ed_world(call->editor), &(SkHostDef){.port = 0}, err);
    while (ok && clients->count < call->action->argument)
        ok = start_client(clients, err);
    watch_play(clients->owner, clients);
    return ok;
}

#define WITH_CLIENTS(count, text)                                                \
    {                                                                            \
        .name = "play.clients_" #count, .label = (text),                         \
        .help = "Plays here as the server, and opens a window for each client.", \
        .menu = "Play/Play With Clients", .section = 10, .argument = (count),    \
        .is_enabled = is_editing, .run = play_with_clients                       \
    }

static const EdAction actions[] = {
    {.name = "play.player",
     .label = "Run in Pla&yer",
     .help = "Saves the scene, and opens it in " PLAYER ".",
     .menu = "Play",
     .section = 10,
     .keys = "Ctrl+F5",
     .works_while_typing = true,
     .run = run_in_player},
    WITH_CLIENTS(1, "&1 Client"),
    WITH_CLIENTS(2, "&2 Clients"),
    WITH_CLIENTS(3, "&3 Clients"),
    WITH_CLIENTS(4, "&4 Clients"),
    {.name = "debug.run_player",
     .label = "Debug in &Player",
     .help = "Saves the scene, opens it in " PLAYER " and attaches to that.",
     .icon = "debug",
     .menu = "Debug",
     .section = 10,
     .keys = "Ctrl+Shift+F5",
     .works_while_typing = true,
     .argument = true,
     .run = run_in_player},
};

static void on_destroy(UiControl *owner, void *clients)
{
    (void)owner;
    end_clients(clients);
    free(clients);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    Clients *clients = SK_NEW(Clients, 1);
    *clients = (Clients){.editor = bench->editor,
                         .owner = ui_label_create(bench->window, &(UiLabelDesc){.text = ""})};
    ui_control_set_visible(clients->owner, false);
    ui_control_listen(clients->owner, &(UiEvents){.on_destroy = on_destroy}, clients);
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), clients);
}

const EdPanelDef ed_game_panel = {.name = "game", .create = create};
