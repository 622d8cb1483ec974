/* The dialog for an edit that must wait for a large file, such as an import. */
#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/panels/panel.h"

enum {
    REFRESH_MILLISECONDS = 50
};

typedef struct Dialog {
    EdEditor *editor;
    const SkAsset *asset;
    UiControl *progress;
} Dialog;

static void cancel(UiControl *sender, void *user)
{
    (void)sender;
    sk_assets_cancel(ed_assets(((Dialog *)user)->editor));
}

static void watch(UiControl *window, void *user)
{
    const Dialog *dialog = user;
    ed_editor_update(dialog->editor);
    ui_progress_set(dialog->progress, sk_assets_progress(ed_assets(dialog->editor)).fraction);
    if (sk_asset_state(dialog->asset) == SK_ASSET_LOADING)
        ui_timer_start(window, REFRESH_MILLISECONDS, watch, user);
    else
        ui_window_end_modal(window, 0);
}

static void wait_for(const SkAsset *asset, void *user)
{
    const EdWorkbench *bench = user;
    Dialog dialog = {.editor = bench->editor, .asset = asset};
    UiWindowDesc desc = {.base = {"waiting", .width = 400},
                         .kind = UI_WINDOW_DIALOG,
                         .title = "Loading",
                         .owner = bench->window,
                         .padding = 12,
                         .gap = 8,
                         .on_close = cancel,
                         .user = &dialog};
    UiControl *window = ui_window_create(bench->app, &desc);
    const char *path = sk_asset_found_path(asset);
    ui_label_create(window, &(UiLabelDesc){.text = path ? sk_path_name(path) : ""});
    UiControl *row = ui_row_create(window, &(UiBoxDesc){.gap = 8});
    dialog.progress = ui_progress_create(row, &(UiOptions){.stretch = 1});
    ui_button_create(row, &(UiButtonDesc){.base = {"waiting.cancel"},
                                          .text = "Cancel",
                                          .on_click = cancel,
                                          .user = &dialog});
    ui_timer_start(window, 0, watch, &dialog);
    ui_window_run_modal(window);
    ui_control_destroy(window);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    ed_set_waiter(bench->editor, wait_for, (void *)bench);
}

const EdPanelDef ed_waiting_panel = {.name = "waiting", .create = create};
