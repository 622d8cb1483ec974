/* The list of folders. An item is an index in `folders`, plus 1. */
#include "core/path.h"
#include "editor/panels/assets/browser.h"

static const char *folder_of(const EdBrowser *browser, UiItem item)
{
    return item > 0 && item <= browser->folders.count ? browser->folders.items[item - 1] : "";
}

static UiItem first_child(UiItem item, void *user)
{
    return item == 0 && ((EdBrowser *)user)->folders.count > 0;
}

static UiItem next_sibling(UiItem item, void *user)
{
    return item < ((EdBrowser *)user)->folders.count ? item + 1 : 0;
}

static void describe(UiItem item, UiRow *row, void *user)
{
    const EdBrowser *browser = user;
    const char *folder = folder_of(browser, item);
    row->text = *folder ? sk_path_name(folder) : "All";
    row->icon = *folder ? "folder" : "menu";
    row->is_selected = sk_equal(folder, browser->folder);
    for (const char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/'))
        row->indent++;
}

static void on_select(const UiItem *items, size_t count, UiSelectMode mode, void *user)
{
    (void)mode;
    EdBrowser *browser = user;
    ed_browser_keep(&browser->folder, folder_of(browser, count > 0 ? items[count - 1] : 0));
    ui_control_set_text(browser->search, "");
    ui_control_set_scroll(browser->grid, 0);
    ui_control_redraw(browser->tree);
    ed_browser_filter(browser);
}

static void on_context_menu(UiItem item, int x, int y, void *user)
{
    EdBrowser *browser = user;
    const char *folder = folder_of(browser, item);
    ed_browser_open_menu(browser, browser->tree, *folder ? folder : NULL, x, y);
}

static bool on_drag(const UiDragEvent *event, UiItem target, UiDropPlace place, void *user)
{
    (void)place;
    EdBrowser *browser = user;
    char *folder = sk_strdup(folder_of(browser, target));
    bool imports = sk_equal(event->kind, UI_DRAG_FILES);
    bool moves = sk_equal(event->kind, ED_DRAG_ASSET) && *folder &&
                 ed_owns_asset(browser->bench->editor, event->text);
    if (imports && event->action == UI_DRAG_DROP)
        ed_browser_import(browser, event->text, folder);
    if (moves && event->action == UI_DRAG_DROP)
        ed_browser_move_into(browser, event->text, folder);
    free(folder);
    return imports || moves;
}

UiControl *ed_browser_folders_create(UiControl *parent, EdBrowser *browser)
{
    UiTreeDesc desc = {
        .base = {.name = "assets.folders"},
        .is_flat = true,
        .first_child = first_child,
        .next_sibling = next_sibling,
        .describe = describe,
        .on_select = on_select,
        .on_context_menu = on_context_menu,
        .on_drag = on_drag,
        .user = browser,
    };
    return ui_tree_create(parent, &desc);
}
