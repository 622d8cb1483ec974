/* The files, as rows of thumbnails. */
#include "core/path.h"
#include "core/platform.h"
#include "editor/panels/assets/browser.h"
#include "editor/viewport/hearing.h"
#include "editor/viewport/picture.h"

#include <math.h>

/* Points. */
enum {
    CELL_WIDTH = 84,
    PICTURE = 60,
    CAPTION_HEIGHT = 18,
    PADDING = 4,
};

enum {
    WORK_MILLISECONDS = 15,
    /* Other programs' files show when the pointer comes back, if the listing is this old. */
    RELIST_SECONDS = 3,
    KEY_F2 = UI_KEY_F1 + 1,
};

static int column_count(const UiControl *grid)
{
    int count =
        (ui_control_content_area(grid).width - 2 * ui_px(grid, PADDING)) / ui_px(grid, CELL_WIDTH);
    return count > 1 ? count : 1;
}

static int row_height(const UiControl *grid)
{
    return ui_px(grid, PICTURE + CAPTION_HEIGHT + 2 * PADDING);
}

static UiRect cell_area(const UiControl *grid, int index)
{
    int columns = column_count(grid);
    int padding = ui_px(grid, PADDING);
    int width = (ui_control_content_area(grid).width - 2 * padding) / columns;
    return (UiRect){padding + index % columns * width,
                    padding + index / columns * row_height(grid) - ui_control_scroll(grid), width,
                    row_height(grid)};
}

/* The cells that may be on screen are from `first` up to the result. */
static int cells_in_view(const EdBrowser *browser, int *first)
{
    const UiControl *grid = browser->grid;
    int top = ui_control_scroll(grid) - ui_px(grid, PADDING);
    *first = top / row_height(grid) * column_count(grid);
    int end = ((top + ui_control_area(grid).height) / row_height(grid) + 1) * column_count(grid);
    return end < (int)browser->shown.count ? end : (int)browser->shown.count;
}

static int cell_at(const EdBrowser *browser, int x, int y)
{
    int index = 0;
    for (int end = cells_in_view(browser, &index); index < end; index++) {
        if (ui_rect_contains(cell_area(browser->grid, index), x, y))
            return index;
    }
    return -1;
}

void ed_browser_grid_refresh(EdBrowser *browser)
{
    UiControl *grid = browser->grid;
    /* Twice, because the scroll bar may take a column away. */
    for (int pass = 0; pass < 2; pass++) {
        int rows = ((int)browser->shown.count + column_count(grid) - 1) / column_count(grid);
        ui_control_set_content_height(grid, rows * row_height(grid) + 2 * ui_px(grid, PADDING));
    }
    ui_control_redraw(grid);
}

/* Painting. */

static void make_thumbnails(UiControl *grid, void *user)
{
    EdBrowser *browser = user;
    if (!ui_control_is_showing(grid))
        return;
    SkRenderer *renderer = ed_viewport_renderer(ed_viewport_of(browser->bench->editor));
    if (ed_thumbnails_work(browser->thumbnails,
                           ui_gl_make_current(browser->bench->gl) ? renderer : NULL))
        ui_control_redraw(grid);
    if (ed_thumbnails_are_busy(browser->thumbnails))
        ui_timer_start(grid, WORK_MILLISECONDS, make_thumbnails, browser);
}

static bool is_heard(const EdBrowser *browser, const char *path)
{
    return ed_asset_kind(path) == ED_ASSET_SOUND &&
           ed_is_listening_to_file(ed_viewport_of(browser->bench->editor), path);
}

static void paint_picture(EdBrowser *browser, UiPainter *painter, const char *path, UiRect area)
{
    const UiTheme *theme = ui_theme(browser->grid);
    const char *icon = ed_asset_icon(ed_asset_kind(path));
    const SkImage *image = ed_thumbnail(browser->thumbnails, path, area.width);
    if (!image) {
        ui_paint_rounded(painter, area, ui_px(browser->grid, 4), theme->panel);
        ui_paint_icon(painter, area, icon, area.width / 2,
                      is_heard(browser, path) ? theme->accent : theme->text_dim);
        return;
    }
    double factor = area.width / fmax(image->width, image->height);
    UiRect fitted = ui_rect_inset(area, (area.width - (int)(image->width * factor)) / 2,
                                  (area.height - (int)(image->height * factor)) / 2);
    ui_paint_image(painter, fitted, image->pixels, (UiSize){image->width, image->height});
    if (ed_asset_kind(path) == ED_ASSET_PREFAB) {
        int size = area.width / 4;
        ui_paint_icon(painter, (UiRect){area.x + 2, area.y + 2, size, size}, icon, size,
                      theme->accent);
    }
}

static void paint_cell(EdBrowser *browser, UiPainter *painter, int index)
{
    UiControl *grid = browser->grid;
    const char *path = browser->shown.items[index];
    UiRect area = ui_rect_inset(cell_area(grid, index), 1, 1);
    bool is_selected = sk_equal(path, browser->selected);
    if (is_selected || index == browser->hovered)
        ui_paint_rounded(painter, area, ui_px(grid, 4),
                         is_selected ? ui_theme(grid)->selection : ui_theme(grid)->hover);
    int size = ui_px(grid, PICTURE);
    paint_picture(
        browser, painter, path,
        (UiRect){area.x + (area.width - size) / 2, area.y + ui_px(grid, PADDING), size, size});
    char *stem = sk_path_stem(path);
    UiRect caption = ui_rect_cut_bottom(&area, ui_px(grid, CAPTION_HEIGHT + 2));
    ui_paint_text(painter, ui_rect_inset(caption, 2, 0), stem,
                  (UiTextStyle){.font = UI_FONT_SMALL, .align = UI_ALIGN_CENTER});
    free(stem);
}

static const char *why_empty(const EdBrowser *browser)
{
    if (browser->files.count > 0)
        return "No file matches.";
    return ed_assets_folder(browser->bench->editor)
               ? "Drop models, images and sounds here to copy them into the project."
               : "Save the scene, or choose File > New Project, to keep assets.";
}

static void on_paint(UiControl *grid, UiPainter *painter, void *user)
{
    EdBrowser *browser = user;
    ui_paint_rect(painter, ui_control_area(grid), ui_theme(grid)->well);
    int first = 0;
    /* Backwards, since the picture last asked for is made first. */
    for (int index = cells_in_view(browser, &first); index-- > first;)
        paint_cell(browser, painter, index);
    if (browser->shown.count == 0)
        ui_paint_text(painter, ui_control_area(grid), why_empty(browser),
                      (UiTextStyle){.color = ui_theme(grid)->text_dim, .align = UI_ALIGN_CENTER});
    if (ed_thumbnails_are_busy(browser->thumbnails))
        ui_timer_start(grid, WORK_MILLISECONDS, make_thumbnails, browser);
}

/* Input. */

static void hover(EdBrowser *browser, int index)
{
    if (index == browser->hovered)
        return;
    browser->hovered = index;
    ui_control_set_tooltip(browser->grid, index >= 0 ? browser->shown.items[index] : NULL);
    ui_control_redraw(browser->grid);
}

static bool on_mouse(UiControl *grid, const UiMouseEvent *event, void *user)
{
    EdBrowser *browser = user;
    if (event->action == UI_MOUSE_MOVE && !event->held && browser->hovered < 0 &&
        sk_clock_seconds() > browser->listed_at + RELIST_SECONDS)
        ed_browser_list(browser);
    bool has_left = event->action == UI_MOUSE_LEAVE || event->action == UI_MOUSE_CANCEL;
    int index = has_left ? -1 : cell_at(browser, event->x, event->y);
    const char *path = index >= 0 ? browser->shown.items[index] : NULL;
    hover(browser, index);
    if (event->action == UI_MOUSE_DOWN) {
        browser->pressed = index;
        ed_browser_keep(&browser->selected, path);
        ui_control_redraw(grid);
        if (path && event->is_double_click && event->button == UI_BUTTON_LEFT)
            ed_browser_activate(browser, path);
    } else if (event->action == UI_MOUSE_UP && event->button == UI_BUTTON_RIGHT) {
        ed_browser_open_menu(browser, grid, path, event->x, event->y);
    } else if (event->action == UI_MOUSE_MOVE && event->is_dragging &&
               (event->held & UI_BUTTON_LEFT) && browser->pressed >= 0) {
        path = browser->shown.items[browser->pressed];
        browser->pressed = -1;
        ui_drag_begin(grid, ED_DRAG_ASSET, path, sk_path_name(path));
    }
    return event->action != UI_MOUSE_WHEEL;
}

static void move_selection(EdBrowser *browser, int cells)
{
    int index = -1;
    for (size_t i = 0; i < browser->shown.count; i++)
        index = sk_equal(browser->shown.items[i], browser->selected) ? (int)i : index;
    index = index < 0 ? 0 : index + cells;
    if (index < 0 || index >= (int)browser->shown.count)
        return;
    UiRect area = cell_area(browser->grid, index);
    ed_browser_keep(&browser->selected, browser->shown.items[index]);
    ui_control_scroll_into_view(browser->grid, area.y + ui_control_scroll(browser->grid),
                                area.height);
    ui_control_redraw(browser->grid);
}

static bool on_key(UiControl *grid, const UiKeyEvent *event, void *user)
{
    EdBrowser *browser = user;
    int key = event->is_down && event->modifiers == 0 ? event->key : 0;
    if (key == UI_KEY_LEFT || key == UI_KEY_RIGHT)
        move_selection(browser, key == UI_KEY_LEFT ? -1 : 1);
    else if (key == UI_KEY_UP || key == UI_KEY_DOWN)
        move_selection(browser, key == UI_KEY_UP ? -column_count(grid) : column_count(grid));
    else if (key == UI_KEY_ENTER && browser->selected)
        ed_browser_activate(browser, browser->selected);
    else if (key == KEY_F2 && browser->selected)
        ed_browser_rename(browser, browser->selected);
    else if (key == UI_KEY_DELETE && browser->selected)
        ed_browser_delete(browser, browser->selected);
    else
        return false;
    return true;
}

/* Nodes dropped here become a prefab. */
static bool on_drag(UiControl *grid, const UiDragEvent *event, void *user)
{
    (void)grid;
    EdBrowser *browser = user;
    bool imports = sk_equal(event->kind, UI_DRAG_FILES);
    bool saves = sk_equal(event->kind, ED_DRAG_NODES);
    if (imports && event->action == UI_DRAG_DROP)
        ed_browser_import(browser, event->text, browser->folder);
    if (saves && event->action == UI_DRAG_DROP)
        ed_run_action(browser->bench->editor, "prefab.save");
    return imports || saves;
}

static void on_resize(UiControl *grid, void *browser)
{
    (void)grid;
    ed_browser_grid_refresh(browser);
}

static void on_probe(UiControl *grid, UiProbe *probe, void *user)
{
    const EdBrowser *browser = user;
    int index = 0;
    for (int end = cells_in_view(browser, &index); index < end; index++) {
        const char *path = browser->shown.items[index];
        ui_probe_item(probe, path, cell_area(grid, index), path,
                      sk_equal(path, browser->selected) ? UI_STATE_SELECTED : 0);
    }
}

UiControl *ed_browser_grid_create(UiControl *parent, EdBrowser *browser)
{
    UiCanvasDesc desc = {
        .base = {.name = "assets.files", .stretch = 1},
        .on_paint = on_paint,
        .events = {.on_mouse = on_mouse,
                   .on_key = on_key,
                   .on_drag = on_drag,
                   .on_resize = on_resize,
                   .on_probe = on_probe},
        .user = browser,
    };
    return ui_canvas_create(parent, &desc);
}
