#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/panels/viewport/parts.h"

enum {
    QUIET_MILLISECONDS = 700, /* A quicker load shows nothing, so the viewport keeps its size. */
    REFRESH_MILLISECONDS = 50,
};

typedef struct Meter {
    UiControl *row, *label, *progress;
} Meter;

typedef struct Loading {
    const EdWorkbench *bench;
    Meter bar, dialog;
    bool is_loading;
    const SkAsset *awaited;
} Loading;

static void cancel(UiControl *button, void *user)
{
    (void)button;
    EdEditor *editor = ((Loading *)user)->bench->editor;
    sk_assets_cancel(ed_assets(editor));
    ed_editor_update(editor);
}

static Meter meter_create(UiControl *parent, Loading *loading)
{
    Meter meter = {.row = ui_row_create(parent, &(UiBoxDesc){.padding = 4, .gap = 8})};
    meter.label =
        ui_label_create(meter.row, &(UiLabelDesc){.base = {"loading.file", .width = 200}});
    meter.progress = ui_progress_create(meter.row, &(UiOptions){.stretch = 1});
    ui_button_create(meter.row, &(UiButtonDesc){.base = {"loading.cancel"},
                                                .text = "Cancel",
                                                .on_click = cancel,
                                                .user = loading});
    return meter;
}

static void meter_show(Meter meter, SkAssetProgress progress)
{
    char *text = sk_format("Loading %s", progress.file ? sk_path_name(progress.file) : "");
    ui_control_set_text(meter.label, text);
    ui_progress_set(meter.progress, progress.fraction);
    free(text);
}

static void show_bar(UiControl *row, void *user)
{
    const Loading *loading = user;
    ui_control_set_visible(row, loading->is_loading && !loading->awaited);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    Loading *loading = user;
    if (event->kind != ED_EVENT_ASSETS && event->kind != ED_EVENT_DOCUMENT)
        return;
    SkAssetProgress progress = sk_assets_progress(ed_assets(editor));
    if (progress.pending > 0 && !loading->is_loading)
        ui_timer_start(loading->bar.row, QUIET_MILLISECONDS, show_bar, loading);
    loading->is_loading = progress.pending > 0;
    if (loading->is_loading)
        meter_show(loading->bar, progress);
    else
        show_bar(loading->bar.row, loading);
}

static void watch_awaited(UiControl *window, void *user)
{
    Loading *loading = user;
    ed_editor_update(loading->bench->editor);
    meter_show(loading->dialog, sk_assets_progress(ed_assets(loading->bench->editor)));
    if (sk_asset_state(loading->awaited) == SK_ASSET_LOADING)
        ui_timer_start(window, REFRESH_MILLISECONDS, watch_awaited, loading);
    else
        ui_window_end_modal(window, 0);
}

static void wait_for(const SkAsset *asset, void *user)
{
    Loading *loading = user;
    UiWindowDesc desc = {.base = {"loading", .width = 480},
                         .kind = UI_WINDOW_DIALOG,
                         .title = "Loading",
                         .owner = loading->bench->window,
                         .padding = 12,
                         .on_close = cancel,
                         .user = loading};
    UiControl *window = ui_window_create(loading->bench->app, &desc);
    loading->dialog = meter_create(window, loading);
    loading->awaited = asset;
    ui_timer_start(window, 0, watch_awaited, loading);
    ui_window_run_modal(window);
    ui_control_destroy(window);
    loading->awaited = NULL;
}

static void on_destroy(UiControl *row, void *user)
{
    (void)row;
    EdEditor *editor = ((Loading *)user)->bench->editor;
    ed_set_waiter(editor, NULL, NULL);
    ed_unlisten(editor, on_editor_event, user);
    free(user);
}

void ed_viewport_loading_create(UiControl *parent, const EdWorkbench *bench)
{
    Loading *loading = SK_NEW(Loading, 1);
    loading->bench = bench;
    loading->bar = meter_create(parent, loading);
    ui_control_set_visible(loading->bar.row, false);
    ui_control_listen(loading->bar.row, &(UiEvents){.on_destroy = on_destroy}, loading);
    ed_listen(bench->editor, on_editor_event, loading);
    ed_set_waiter(bench->editor, wait_for, loading);
}
