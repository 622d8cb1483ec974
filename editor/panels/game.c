/* Running the scene in the player. */
#include "core/path.h"
#include "core/platform.h"
#include "core/wide_win32.h"
#include "editor/model/debug/debugger.h"
#include "editor/model/files.h"
#include "editor/panels/panel.h"

#include <windows.h>

#define PLAYER "skene-player.exe"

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

/* Gives the id of the process, or 0. */
static uint32_t start_program(const char *program, const char *line, SkError *err)
{
    wchar_t *wide_program = sk_to_wide(program);
    wchar_t *wide_line = sk_to_wide(line);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION made;
    bool ok =
        CreateProcessW(wide_program, wide_line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &made);
    if (ok) {
        CloseHandle(made.hThread);
        CloseHandle(made.hProcess);
    } else {
        sk_fail(err, "cannot start '%s': Windows error %lu", program, GetLastError());
    }
    free(wide_line);
    free(wide_program);
    return ok ? made.dwProcessId : 0;
}

static bool run_in_player(const EdCall *call, SkError *err)
{
    if (!save_first(call->editor))
        return false;
    char *editor_program = sk_program_path();
    char *folder = sk_path_folder(editor_program);
    char *player = sk_path_join(folder, PLAYER);
    const SkPathList *mounts = ed_extra_mounts(call->editor);
    SkText line = {0};
    add_argument(&line, PLAYER);
    add_argument(&line, ed_scene_path(call->editor));
    for (size_t i = 0; i < mounts->count; i++) {
        add_argument(&line, "--mount");
        add_argument(&line, mounts->items[i]);
    }
    bool is_debugged = call->action->argument;
    if (is_debugged)
        add_argument(&line, "--debug-wait");
    uint32_t process = start_program(player, line.data, err);
    if (process && is_debugged)
        ed_debugger_await(ed_debugger(call->editor), process);
    sk_text_release(&line);
    free(player);
    free(folder);
    free(editor_program);
    return process != 0;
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

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), NULL);
}

const EdPanelDef ed_game_panel = {.name = "game", .create = create};
