/* The last message, what is loading, and how much is selected. */
#include "editor/app/shell.h"

#include "core/path.h"
#include "editor/model/log.h"
#include "editor/model/selection.h"

#include <stdio.h>

static bool on_message_mouse(UiControl *label, const UiMouseEvent *event, void *user)
{
    if (event->action == UI_MOUSE_UP && *ui_control_text(label))
        ui_dock_show_panel(((EdShell *)user)->bench.dock, "console");
    return true;
}

static void on_cancel(UiControl *button, void *user)
{
    (void)button;
    sk_assets_cancel(ed_assets(((EdShell *)user)->bench.editor));
}

void ed_shell_add_status_bar(EdShell *shell)
{
    EdStatusBar *status = &shell->status;
    UiControl *bar = ui_status_bar_create(shell->bench.window, NULL);
    status->message = ui_label_create(
        bar, &(UiLabelDesc){.base = {"status.message", .stretch = 1}, .is_dim = true});
    ui_control_listen(status->message, &(UiEvents){.on_mouse = on_message_mouse}, shell);
    status->loading =
        ui_label_create(bar, &(UiLabelDesc){.base.name = "status.loading", .is_dim = true});
    status->progress = ui_progress_create(bar, NULL);
    status->cancel =
        ui_button_create(bar, &(UiButtonDesc){.base = {"status.cancel", "Stop loading"},
                                              .icon = "close",
                                              .on_click = on_cancel,
                                              .user = shell});
    status->counts =
        ui_label_create(bar, &(UiLabelDesc){.base.name = "status.counts", .is_dim = true});
}

void ed_shell_show_last_message(EdShell *shell)
{
    UiControl *label = shell->status.message;
    size_t count = ed_message_count(shell->bench.editor);
    const EdMessage *message =
        count > 0 ? ed_message_at(shell->bench.editor, count - 1) : &(EdMessage){0};
    const char *icon = NULL;
    UiColor color = 0;
    if (message->kind == ED_MESSAGE_ERROR) {
        icon = "error";
        color = ui_theme(label)->error;
    } else if (message->kind == ED_MESSAGE_WARNING) {
        icon = "warning";
        color = ui_theme(label)->warning;
    }
    ui_control_set_text(label, icon || message->kind == ED_MESSAGE_NOTE ? message->text : "");
    ui_control_set_icon(label, icon);
    ui_label_set_color(label, color);
}

void ed_shell_refresh_status(EdShell *shell)
{
    EdEditor *editor = shell->bench.editor;
    const EdStatusBar *status = &shell->status;
    char text[256];
    SkAssetProgress progress = sk_assets_progress(ed_assets(editor));
    ui_control_set_visible(status->loading, progress.pending > 0);
    ui_control_set_visible(status->progress, progress.pending > 0);
    ui_control_set_visible(status->cancel, progress.pending > 0);
    if (progress.pending > 0) {
        snprintf(text, sizeof text, "Loading %s", progress.file ? sk_path_name(progress.file) : "");
        ui_control_set_text(status->loading, text);
        ui_progress_set(status->progress, progress.fraction);
    }
    size_t objects = sk_scene_object_count(ed_scene(editor)),
           selected = ed_selection(editor)->count;
    if (selected > 0)
        snprintf(text, sizeof text, "%zu of %zu selected", selected, objects);
    else
        snprintf(text, sizeof text, "%zu object%s", objects, objects == 1 ? "" : "s");
    ui_control_set_text(status->counts, text);
}
