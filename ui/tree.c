/* What the mouse and the keys do to a tree. */
#include "ui/internal/tree.h"

#include "ui/internal/widgets.h"

#include <stdlib.h>

enum {
    DRAG_SCROLL_MS = 60,
    DRAG_EXPAND_MS = 700,
    RENAME_OVERHANG = 4
};

static UiItem item_in_row(const UiTree *tree, int index)
{
    return index >= 0 && (size_t)index < tree->rows.count ? tree->rows.items[index].item : 0;
}

static void report_selection(UiTree *tree, const UiItem *items, size_t count, UiSelectMode mode)
{
    ui_control_redraw(&tree->base);
    if (tree->desc.on_select)
        tree->desc.on_select(items, count, mode, tree->desc.user);
}

/* The row at `index` comes last, so that an owner can treat it as the main one. */
static void select_range(UiTree *tree, int from, int index, UiSelectMode mode)
{
    size_t count = (size_t)abs(index - from) + 1;
    UiItem *items = ui_allocate(count * sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[i] = item_in_row(tree, from + (index < from ? -(int)i : (int)i));
    report_selection(tree, items, count, mode);
    free(items);
}

static void select_row(UiTree *tree, int index, unsigned modifiers)
{
    UiItem item = item_in_row(tree, index);
    int anchor = modifiers & UI_SHIFT ? ui_tree_find_row(tree, tree->anchor) : -1;
    tree->cursor = item;
    if (anchor >= 0) {
        select_range(tree, anchor, index, modifiers & UI_CTRL ? UI_SELECT_ADD : UI_SELECT_ONLY);
        return;
    }
    tree->anchor = item;
    report_selection(tree, &item, 1, modifiers & UI_CTRL ? UI_SELECT_TOGGLE : UI_SELECT_ONLY);
}

static int toggle_at(const UiRow *row, const UiRowParts *parts, int x, int y)
{
    for (int i = 0; i < UI_ROW_MAX_TOGGLES; i++) {
        if (row->toggles[i].icon && ui_rect_contains(parts->toggles[i], x, y))
            return i;
    }
    return -1;
}

static void press_row(UiTree *tree, int index, const UiMouseEvent *event)
{
    UiItem item = item_in_row(tree, index);
    UiRow row = ui_tree_describe(tree, index);
    UiRowParts parts = ui_tree_row_parts(tree, index, &row);
    int toggle = toggle_at(&row, &parts, event->x, event->y);
    if (event->button != UI_BUTTON_LEFT) {
        if (!row.is_selected && event->button == UI_BUTTON_RIGHT)
            select_row(tree, index, 0);
    } else if (ui_rect_contains(parts.expander, event->x, event->y) &&
               ui_tree_has_children(tree, item)) {
        ui_tree_set_expanded(&tree->base, item, !ui_tree_is_expanded(tree, item));
    } else if (toggle >= 0 && tree->desc.on_toggle) {
        tree->desc.on_toggle(item, toggle, tree->desc.user);
    } else if (event->is_double_click && tree->desc.on_activate && !event->modifiers &&
               item == tree->cursor) {
        tree->desc.on_activate(item, tree->desc.user);
    } else {
        tree->pressed = item;
        tree->selects_on_release = row.is_selected && !event->modifiers;
        if (!tree->selects_on_release)
            select_row(tree, index, event->modifiers);
    }
}

static void release_row(UiTree *tree, int index, const UiMouseEvent *event)
{
    UiItem item = item_in_row(tree, index), pressed = tree->pressed;
    tree->pressed = 0;
    if (event->button == UI_BUTTON_RIGHT && tree->desc.on_context_menu)
        tree->desc.on_context_menu(item, event->x, event->y, tree->desc.user);
    if (event->button != UI_BUTTON_LEFT || !item || item != pressed)
        return;
    if (tree->selects_on_release)
        select_row(tree, index, 0);
    if (tree->desc.on_click && !tree->base.is_destroyed)
        tree->desc.on_click(item, tree->desc.user);
}

static void redraw_row_at(UiTree *tree, int y)
{
    int index = ui_tree_row_at(tree, y), height = ui_tree_row_height(tree);
    if (index >= 0)
        ui_control_redraw_area(&tree->base, (UiRect){0, index * height - tree->base.scroll,
                                                     tree->base.bounds.width, height});
}

static void hover(UiTree *tree, UiPoint pointer)
{
    redraw_row_at(tree, tree->pointer.y);
    redraw_row_at(tree, pointer.y);
    tree->pointer = pointer;
    int index = ui_tree_row_at(tree, pointer.y);
    if (index < 0) {
        ui_control_set_tooltip(&tree->base, NULL);
        return;
    }
    UiRow row = ui_tree_describe(tree, index);
    UiRowParts parts = ui_tree_row_parts(tree, index, &row);
    int toggle = toggle_at(&row, &parts, pointer.x, pointer.y);
    const char *tooltip = toggle >= 0 ? row.toggles[toggle].name : row.tooltip;
    if (!tooltip && ui_text_width(&tree->base, row.font, row.text) > parts.text.width)
        tooltip = row.text;
    ui_control_set_tooltip(&tree->base, tooltip);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    UiTree *tree = (UiTree *)control;
    ui_tree_sync(tree);
    int index = ui_tree_row_at(tree, event->y);
    if (event->action == UI_MOUSE_DOWN) {
        tree->pressed = 0;
        if (index >= 0)
            press_row(tree, index, event);
        else if (!event->modifiers && !tree->list)
            report_selection(tree, NULL, 0, UI_SELECT_ONLY);
    } else if (event->action == UI_MOUSE_UP) {
        release_row(tree, index, event);
    } else if (event->action == UI_MOUSE_MOVE) {
        hover(tree, (UiPoint){event->x, event->y});
        if (event->is_dragging && tree->pressed && tree->desc.on_drag_start)
            tree->desc.on_drag_start(tree->pressed, tree->desc.user);
    } else if (event->action != UI_MOUSE_WHEEL) {
        tree->pressed = event->action == UI_MOUSE_CANCEL ? 0 : tree->pressed;
        hover(tree, (UiPoint){-1, -1});
    }
    return event->action != UI_MOUSE_WHEEL;
}

static int parent_row(const UiTree *tree, int index)
{
    int above = index;
    while (above >= 0 && tree->rows.items[above].depth >= tree->rows.items[index].depth)
        above--;
    return above < 0 ? index : above;
}

/* Left and Right fold and unfold, or else step out and in. Returns the row to go to. */
static int step_sideways(UiTree *tree, int index, bool is_inwards)
{
    UiItem item = item_in_row(tree, index);
    bool has_children = ui_tree_has_children(tree, item);
    if (has_children && ui_tree_is_expanded(tree, item) != is_inwards) {
        ui_tree_set_expanded(&tree->base, item, is_inwards);
        return index;
    }
    if (is_inwards)
        return has_children ? index + 1 : index;
    return parent_row(tree, index);
}

static bool on_key(UiControl *control, const UiKeyEvent *event)
{
    UiTree *tree = (UiTree *)control;
    ui_tree_sync(tree);
    if (tree->rows.count == 0 || tree->rename_edit || (event->modifiers & (UI_CTRL | UI_ALT)))
        return false;
    int key = event->key, index = ui_tree_find_row(tree, tree->cursor), next;
    int height = ui_tree_row_height(tree), page = ui_max(1, control->bounds.height / height - 1);
    if (key == UI_KEY_ENTER && index >= 0 && tree->desc.on_activate) {
        tree->desc.on_activate(tree->cursor, tree->desc.user);
        return true;
    }
    if (key == UI_KEY_UP || key == UI_KEY_DOWN)
        next = index + (key == UI_KEY_UP ? -1 : 1);
    else if (key == UI_KEY_PAGE_UP || key == UI_KEY_PAGE_DOWN)
        next = index + (key == UI_KEY_PAGE_UP ? -page : page);
    else if (key == UI_KEY_HOME || key == UI_KEY_END)
        next = key == UI_KEY_HOME ? 0 : (int)tree->rows.count;
    else if ((key == UI_KEY_LEFT || key == UI_KEY_RIGHT) && index >= 0)
        next = step_sideways(tree, index, key == UI_KEY_RIGHT);
    else
        return false;
    next = ui_clamp(next, 0, (int)tree->rows.count - 1);
    ui_control_scroll_into_view(control, next * height, height);
    if (next != index)
        select_row(tree, next, event->modifiers);
    return true;
}

static void expand_drop_target(UiControl *control, void *user)
{
    (void)user;
    const UiTree *tree = (UiTree *)control;
    if (tree->shows_drop && tree->drop_target && tree->drop_place == UI_DROP_INTO)
        ui_tree_set_expanded(control, tree->drop_target, true);
}

/* Goes on for as long as a drag rests within a row of the top or the bottom. */
static void scroll_under_drag(UiControl *control, void *user)
{
    const UiTree *tree = (UiTree *)control;
    int height = ui_tree_row_height(tree), y = tree->pointer.y;
    if (!tree->shows_drop || (y >= height && y < control->bounds.height - height))
        return;
    ui_control_set_scroll(control, control->scroll + (y < height ? -height : height));
    ui_timer_start(control, DRAG_SCROLL_MS, scroll_under_drag, user);
}

/* The top and bottom quarters of a row mean beside it. Below an open parent means first inside. */
static UiItem find_drop_place(const UiTree *tree, int y, UiDropPlace *place)
{
    int index = ui_tree_row_at(tree, y), height = ui_tree_row_height(tree);
    int within = (y + tree->base.scroll) % height;
    *place = UI_DROP_INTO;
    if (index < 0 || (within >= height / 4 && within < height - height / 4))
        return item_in_row(tree, index);
    bool is_open_parent = (size_t)index + 1 < tree->rows.count &&
                          tree->rows.items[index + 1].depth > tree->rows.items[index].depth;
    bool is_low = within >= height / 2;
    *place = is_low && !is_open_parent ? UI_DROP_AFTER : UI_DROP_BEFORE;
    return item_in_row(tree, is_low && is_open_parent ? index + 1 : index);
}

static bool on_drag(UiControl *control, const UiDragEvent *event)
{
    UiTree *tree = (UiTree *)control;
    if (!tree->desc.on_drag)
        return false;
    ui_tree_sync(tree);
    ui_control_redraw(control);
    tree->shows_drop = false;
    if (event->action == UI_DRAG_LEAVE)
        return true;
    tree->drop_target = find_drop_place(tree, event->y, &tree->drop_place);
    bool accepts = tree->desc.on_drag(event, tree->drop_target, tree->drop_place, tree->desc.user);
    if (accepts && event->action == UI_DRAG_OVER) {
        tree->shows_drop = true;
        tree->pointer = (UiPoint){-1, event->y};
        ui_timer_start(control, DRAG_EXPAND_MS, expand_drop_target, NULL);
        ui_timer_start(control, 4 * DRAG_SCROLL_MS, scroll_under_drag, NULL);
    }
    return accepts;
}

static void finish_rename(UiControl *control, const char *text)
{
    UiTree *tree = (UiTree *)control;
    UiItem item = tree->renamed;
    tree->renamed = 0;
    tree->rename_edit = NULL;
    if (text)
        tree->desc.on_rename(item, text, tree->desc.user);
}

void ui_tree_begin_rename(UiControl *control, UiItem item)
{
    UiTree *tree = ui_control_as(control, &ui_tree_class);
    ui_inline_edit_finish(tree->rename_edit, true);
    ui_tree_reveal(control, item);
    int index = ui_tree_find_row(tree, item);
    UiRow row = index < 0 ? (UiRow){0} : ui_tree_describe(tree, index);
    if (!row.can_rename || !tree->desc.on_rename)
        return;
    tree->renamed = item;
    tree->rename_edit = ui_inline_edit_create(control, "tree.rename", row.text, finish_rename);
}

static void layout(UiControl *control)
{
    UiTree *tree = (UiTree *)control;
    if (!tree->rename_edit)
        return;
    ui_tree_sync(tree);
    int index = ui_tree_find_row(tree, tree->renamed);
    if (index < 0) {
        ui_inline_edit_finish(tree->rename_edit, false);
        return;
    }
    UiRow row = ui_tree_describe(tree, index);
    UiRowParts parts = ui_tree_row_parts(tree, index, &row);
    UiRect area = parts.whole;
    ui_rect_cut_left(&area, parts.text.x - ui_px(control, RENAME_OVERHANG));
    area.x += control->bounds.x;
    area.y += control->bounds.y;
    ui_control_place(tree->rename_edit, area);
}

static void prepare(UiControl *control)
{
    ui_tree_sync((UiTree *)control);
}

static void release(UiControl *control)
{
    UiTree *tree = (UiTree *)control;
    free(tree->empty_text);
    free(tree->list);
    free(tree->rows.items);
    free(tree->exceptions);
}

const UiClass ui_tree_class = {
    .size = sizeof(UiTree),
    .focuses_on_click = true,
    .is_tab_stop = true,
    .is_view = true,
    .layout = layout,
    .prepare = prepare,
    .paint = ui_tree_paint,
    .mouse = on_mouse,
    .key = on_key,
    .drag = on_drag,
    .probe = ui_tree_probe,
    .release = release,
};

UiControl *ui_tree_create(UiControl *parent, const UiTreeDesc *desc)
{
    UiTree *tree = ui_control_create(parent->app, parent, &ui_tree_class, &desc->base);
    tree->desc = *desc;
    tree->empty_text = ui_string_copy(desc->empty_text);
    tree->expands_by_default = desc->starts_expanded;
    tree->needs_reload = true;
    tree->pointer = (UiPoint){-1, -1};
    return &tree->base;
}
