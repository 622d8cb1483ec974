/* The flat list of a tree's visible rows, patched where items move. */
#include "ui/internal/tree.h"

#include <stdlib.h>
#include <string.h>

/* Where the item is among the exceptions, or would be. */
static size_t exception_index(const UiTree *tree, UiItem item)
{
    size_t low = 0, high = tree->exception_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (tree->exceptions[middle] < item)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool ui_tree_is_expanded(const UiTree *tree, UiItem item)
{
    size_t index = exception_index(tree, item);
    bool is_exception = index < tree->exception_count && tree->exceptions[index] == item;
    return tree->expands_by_default != is_exception;
}

static void flip_expansion(UiTree *tree, UiItem item)
{
    size_t index = exception_index(tree, item), after = tree->exception_count - index;
    tree->exceptions = ui_reserve(tree->exceptions, &tree->exception_capacity,
                                  tree->exception_count + 1, sizeof item);
    UiItem *place = &tree->exceptions[index];
    if (after > 0 && *place == item) {
        memmove(place, place + 1, (after - 1) * sizeof item);
        tree->exception_count--;
    } else {
        memmove(place + 1, place, after * sizeof item);
        *place = item;
        tree->exception_count++;
    }
}

bool ui_tree_has_children(const UiTree *tree, UiItem item)
{
    return tree->desc.first_child(item, tree->desc.user) != 0;
}

int ui_tree_find_row(const UiTree *tree, UiItem item)
{
    for (size_t i = 0; item && i < tree->rows.count; i++) {
        if (tree->rows.items[i].item == item)
            return (int)i;
    }
    return -1;
}

int ui_tree_row_height(const UiTree *tree)
{
    return ui_px(&tree->base, UI_ROW_HEIGHT);
}

int ui_tree_row_at(const UiTree *tree, int y)
{
    int index = (y + tree->base.scroll) / ui_tree_row_height(tree);
    return y >= 0 && (size_t)index < tree->rows.count ? index : -1;
}

static void append_item(const UiTree *tree, UiTreeRows *rows, UiItem item, int depth);

static void append_children(const UiTree *tree, UiTreeRows *rows, UiItem parent, int depth)
{
    const UiTreeDesc *desc = &tree->desc;
    for (UiItem child = desc->first_child(parent, desc->user); child;
         child = desc->next_sibling(child, desc->user))
        append_item(tree, rows, child, depth);
}

static void append_item(const UiTree *tree, UiTreeRows *rows, UiItem item, int depth)
{
    rows->items = ui_reserve(rows->items, &rows->capacity, rows->count + 1, sizeof *rows->items);
    rows->items[rows->count++] = (UiTreeRow){item, depth};
    if (ui_tree_is_expanded(tree, item))
        append_children(tree, rows, item, depth + 1);
}

static size_t end_of_branch(const UiTreeRows *rows, size_t index)
{
    size_t end = index + 1;
    while (end < rows->count && rows->items[end].depth > rows->items[index].depth)
        end++;
    return end;
}

/* Replaces the rows from `start` up to `end` with those of `item`, which may be none. */
static void splice(UiTree *tree, size_t start, size_t end, UiItem item, int depth)
{
    UiTreeRows *rows = &tree->rows, branch = {0};
    if (item)
        append_item(tree, &branch, item, depth);
    size_t count = rows->count - (end - start) + branch.count, row_size = sizeof *rows->items;
    rows->items = ui_reserve(rows->items, &rows->capacity, count, row_size);
    memmove(rows->items + start + branch.count, rows->items + end, (rows->count - end) * row_size);
    if (branch.items)
        memcpy(rows->items + start, branch.items, branch.count * row_size);
    rows->count = count;
    free(branch.items);
}

static void insert_moved_item(UiTree *tree, UiItem item)
{
    const UiTreeDesc *desc = &tree->desc;
    UiItem parent;
    if (!desc->find_parent || !desc->find_parent(item, &parent, desc->user) ||
        ui_tree_find_row(tree, item) >= 0)
        return;
    int parent_row = ui_tree_find_row(tree, parent);
    if (parent && (parent_row < 0 || !ui_tree_is_expanded(tree, parent)))
        return;
    /* It goes before the first later sibling that has a row; those that moved too have none yet. */
    int next_row = -1;
    for (UiItem next = desc->next_sibling(item, desc->user); next && next_row < 0;
         next = desc->next_sibling(next, desc->user))
        next_row = ui_tree_find_row(tree, next);
    size_t index = parent ? end_of_branch(&tree->rows, (size_t)parent_row) : tree->rows.count;
    if (next_row >= 0)
        index = (size_t)next_row;
    splice(tree, index, index, item, parent ? tree->rows.items[parent_row].depth + 1 : 0);
}

void ui_tree_sync(UiTree *tree)
{
    if (tree->needs_reload) {
        tree->rows.count = 0;
        append_children(tree, &tree->rows, 0, 0);
    } else {
        for (int i = 0; i < tree->moved_count; i++) {
            int row = ui_tree_find_row(tree, tree->moved[i]);
            if (row >= 0)
                splice(tree, (size_t)row, end_of_branch(&tree->rows, (size_t)row), 0, 0);
        }
        for (int i = 0; i < tree->moved_count; i++)
            insert_moved_item(tree, tree->moved[i]);
    }
    tree->needs_reload = false;
    tree->moved_count = 0;
    /* The spare row at the end of a tree is somewhere to drop things at the top level. */
    int spare_rows = tree->desc.on_drag ? 1 : 0;
    ui_control_set_content_height(&tree->base,
                                  ((int)tree->rows.count + spare_rows) * ui_tree_row_height(tree));
}

void ui_tree_reload(UiControl *control)
{
    UiTree *tree = ui_control_as(control, &ui_tree_class);
    tree->needs_reload = true;
    ui_control_redraw(control);
}

void ui_tree_item_moved(UiControl *control, UiItem item)
{
    UiTree *tree = ui_control_as(control, &ui_tree_class);
    if (tree->needs_reload)
        return;
    if (tree->moved_count == UI_TREE_MAX_MOVES || !tree->desc.find_parent)
        tree->needs_reload = true;
    else
        tree->moved[tree->moved_count++] = item;
    ui_control_redraw(control);
}

void ui_tree_set_expanded(UiControl *control, UiItem item, bool is_expanded)
{
    UiTree *tree = ui_control_as(control, &ui_tree_class);
    if (ui_tree_is_expanded(tree, item) == is_expanded)
        return;
    ui_tree_sync(tree);
    flip_expansion(tree, item);
    int row = ui_tree_find_row(tree, item);
    if (row >= 0)
        splice(tree, (size_t)row, end_of_branch(&tree->rows, (size_t)row), item,
               tree->rows.items[row].depth);
    ui_control_redraw(control);
}

void ui_tree_set_all_expanded(UiControl *control, bool is_expanded)
{
    UiTree *tree = ui_control_as(control, &ui_tree_class);
    tree->expands_by_default = is_expanded;
    tree->exception_count = 0;
    ui_tree_reload(control);
}

void ui_tree_reveal(UiControl *control, UiItem item)
{
    UiTree *tree = ui_control_as(control, &ui_tree_class);
    const UiTreeDesc *desc = &tree->desc;
    UiItem above = item;
    while (desc->find_parent && desc->find_parent(above, &above, desc->user) && above)
        ui_tree_set_expanded(control, above, true);
    ui_tree_sync(tree);
    int row = ui_tree_find_row(tree, item), height = ui_tree_row_height(tree);
    if (row < 0)
        return;
    if (tree->cursor != item)
        tree->cursor = tree->anchor = item;
    if (ui_control_area(control).height > 0)
        ui_control_scroll_into_view(control, row * height, height);
}
