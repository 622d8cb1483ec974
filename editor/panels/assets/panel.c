/* The project's files: a search box over the folders, beside the thumbnails. */
#include "editor/panels/assets/browser.h"
#include "editor/viewport/hearing.h"

static void on_search(UiControl *edit, void *user)
{
    (void)edit;
    EdBrowser *browser = user;
    ui_control_set_scroll(browser->grid, 0);
    ed_browser_filter(browser);
}

static void list_if_showing(UiControl *control, void *user)
{
    (void)control;
    EdBrowser *browser = user;
    if (ui_control_is_showing(browser->grid))
        ed_browser_list(browser);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdBrowser *browser = user;
    if (event->kind == ED_EVENT_DOCUMENT || event->kind == ED_EVENT_PROJECT ||
        event->kind == ED_EVENT_ASSET_FILES)
        ui_timer_start(browser->grid, 0, list_if_showing, browser);
}

static void follow_preview(void *user)
{
    EdBrowser *browser = user;
    uint64_t key = ed_preview_key(ed_viewport_of(browser->bench->editor));
    if (key != browser->shown_preview)
        ui_control_redraw(browser->grid);
    browser->shown_preview = key;
}

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    EdBrowser *browser = user;
    ed_unlisten(browser->bench->editor, on_editor_event, browser);
    ed_viewport_unlisten(ed_viewport_of(browser->bench->editor), follow_preview, browser);
    ed_thumbnails_destroy(browser->thumbnails);
    sk_path_list_release(&browser->files);
    sk_path_list_release(&browser->folders);
    SK_RELEASE(&browser->shown);
    free(browser->folder);
    free(browser->selected);
    free(browser->menu_path);
    free(browser);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    EdBrowser *browser = SK_NEW(EdBrowser, 1);
    *browser = (EdBrowser){.bench = bench,
                           .thumbnails = ed_thumbnails_create(bench->editor),
                           .folder = sk_strdup(""),
                           .hovered = -1,
                           .pressed = -1};
    UiControl *splitter =
        ui_splitter_create(panel, &(UiSplitterDesc){.base = {.stretch = 1}, .ratio = 0.2F});
    UiControl *side = ui_column_create(splitter, NULL);
    UiControl *row = ui_row_create(side, &(UiBoxDesc){.padding = 3, .gap = 3});
    browser->search =
        ui_edit_create(row, &(UiEditDesc){.base = {"assets.search", .width = 60, .stretch = 1},
                                          .placeholder = "Search",
                                          .is_search = true,
                                          .on_change = on_search,
                                          .user = browser});
    ui_button_create(row, &(UiButtonDesc){.base = {"assets.import", "Copy a file into the project"},
                                          .icon = "add",
                                          .is_flat = true,
                                          .on_click = ed_browser_ask_to_import,
                                          .user = browser});
    browser->tree = ed_browser_folders_create(side, browser);
    browser->grid = ed_browser_grid_create(splitter, browser);
    ed_listen(bench->editor, on_editor_event, browser);
    ed_viewport_listen(ed_viewport_of(bench->editor), follow_preview, browser);
    ui_control_listen(panel, &(UiEvents){.on_show = list_if_showing, .on_destroy = on_destroy},
                      browser);
}

static void focus(UiControl *panel)
{
    ui_control_focus(((EdBrowser *)ui_control_user(panel))->search);
}

const EdPanelDef ed_assets_panel = {
    .name = "assets", .title = "Assets", .icon = "folder", .create = create, .focus = focus};
