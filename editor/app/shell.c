#include "editor/app/shell.h"

#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/edit.h"
#include "editor/model/files.h"
#include "editor/panels/action_controls.h"
#include "editor/panels/object_icons.h"

enum {
    WINDOW_WIDTH = 1500,
    WINDOW_HEIGHT = 900,
    POLL_PERIOD_MS = 1000
};

void ed_shell_close(EdShell *shell)
{
    if (ed_confirm_close(shell->bench.editor))
        ui_app_quit(shell->bench.app, SK_EXIT_DONE);
}

static void on_close(UiControl *window, void *shell)
{
    (void)window;
    ed_run_action(((EdShell *)shell)->bench.editor, "file.exit");
}

static void show_title(const EdShell *shell)
{
    char *title = ed_window_title(shell->bench.editor);
    ui_control_set_text(shell->bench.window, title);
    free(title);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdShell *shell = user;
    if (event->kind == ED_EVENT_TITLE || event->kind == ED_EVENT_DOCUMENT)
        show_title(shell);
    else if (event->kind == ED_EVENT_LOG)
        ed_shell_show_last_message(shell);
    else if (event->kind == ED_EVENT_DEBUG_STATE)
        ed_shell_freeze_panels(shell);
    else if (event->kind == ED_EVENT_SHORTCUTS)
        shell->bound_action_count = 0;
}

static void on_idle(void *user)
{
    EdShell *shell = user;
    if (shell->open_dialogs > 0)
        return;
    if (shell->is_update_owed && !ed_is_held(shell->bench.editor)) {
        shell->is_update_owed = false;
        ed_editor_update(shell->bench.editor);
    }
    if (shell->bound_action_count != ed_action_count(shell->bench.editor))
        ed_shell_bind_shortcuts(shell);
    ed_action_buttons_refresh(shell->bench.buttons);
    ed_shell_refresh_status(shell);
}

static void poll(UiControl *window, void *user)
{
    EdShell *shell = user;
    ed_shell_save_layout(shell);
    ed_editor_poll(shell->bench.editor);
    ui_timer_start(window, POLL_PERIOD_MS, poll, shell);
}

static void take_file(EdEditor *editor, const char *path)
{
    EdAssetKind kind = ed_asset_kind(path);
    if (kind == ED_ASSET_SCENE || kind == ED_ASSET_PREFAB ||
        sk_equal_nocase(sk_path_name(path), SK_PROJECT_FILE)) {
        ed_open(editor, path);
        return;
    }
    SkError err;
    if (sk_id_is_none(ed_place_asset(editor, path, NULL, &err)))
        ed_show_error(editor, "The file was not placed", &err);
}

/* Files from outside that no panel has taken. */
static bool on_drag(UiControl *window, const UiDragEvent *event, void *user)
{
    (void)window;
    if (!sk_equal(event->kind, UI_DRAG_FILES) || ed_is_held(((EdShell *)user)->bench.editor))
        return false;
    for (const char *rest = event->text; *rest; rest += strspn(rest, "\n")) {
        char *path = sk_strndup(rest, strcspn(rest, "\n"));
        rest += strlen(path);
        take_file(((EdShell *)user)->bench.editor, path);
        free(path);
    }
    return true;
}

static void build(EdShell *shell, const SkArguments *arguments)
{
    EdWorkbench *bench = &shell->bench;
    bench->app = ui_app_create();
    ed_add_object_icons(bench->app);
    bench->window = ui_window_create(
        bench->app,
        &(UiWindowDesc){.base = {"editor", .width = WINDOW_WIDTH, .height = WINDOW_HEIGHT},
                        .title = "Skene",
                        .on_close = on_close,
                        .on_shortcut = ed_shell_run_chord,
                        .user = shell});
    ui_control_listen(bench->window, &(UiEvents){.on_drag = on_drag}, shell);
    char *samples = ed_shell_find_folder("projects"), *projects = ed_shell_projects_folder();
    bench->editor = ed_editor_create(&(EdEditorDef){.host = ed_shell_host(shell),
                                                    .samples_folder = samples,
                                                    .projects_folder = projects,
                                                    .mounts = arguments->mounts.items,
                                                    .mount_count = arguments->mounts.count,
                                                    .loads_in_background = true,
                                                    .log = arguments->log});
    free(samples);
    free(projects);
    bench->gl = ui_gl_create(bench->app);
    bench->buttons = ed_action_buttons_create(bench->editor);
    ed_shell_add_menu_bar(shell);
    ed_shell_add_toolbar(shell);
    bench->dock = ui_dock_create(bench->window, &(UiOptions){.name = "dock"});
    ed_shell_add_status_bar(shell);
    ed_shell_add_panels(shell);
    ed_shell_add_commands(shell);
    ed_listen(bench->editor, on_editor_event, shell);
}

static void tear_down(EdShell *shell)
{
    EdWorkbench *bench = &shell->bench;
    ui_app_set_idle_task(bench->app, NULL, NULL);
    ed_unlisten(bench->editor, on_editor_event, shell);
    ed_shell_destroy_panels(shell);
    ui_control_destroy(bench->window);
    ed_action_buttons_destroy(bench->buttons);
    ed_editor_destroy(bench->editor);
    ui_gl_destroy(bench->gl);
    ui_app_destroy(bench->app);
}

SkExitStatus ed_shell_run(const SkArguments *arguments)
{
    EdShell shell = {0};
    EdWorkbench *bench = &shell.bench;
    build(&shell, arguments);
    ed_shell_restore_layout(&shell);
    ed_start(bench->editor, arguments->operands.count ? arguments->operands.items[0] : NULL);
    show_title(&shell);
    ui_timer_start(bench->window, POLL_PERIOD_MS, poll, &shell);
    ui_app_set_idle_task(bench->app, on_idle, &shell);
    on_idle(&shell);
    SkExitStatus status = (SkExitStatus)ui_app_run(bench->app);
    ed_shell_save_layout(&shell);
    tear_down(&shell);
    return status;
}
