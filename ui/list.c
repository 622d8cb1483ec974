/* A list is a flat tree whose items are its row numbers, counted from 1. */
#include "ui/internal/tree.h"

typedef struct List {
    UiListDesc desc;
    UiControl *control;
    int count, selected;
} List;

static List *list_of(const UiControl *control)
{
    const UiTree *tree = ui_control_as(control, &ui_tree_class);
    return tree->list;
}

static UiItem first_child(UiItem item, void *user)
{
    return item == 0 && ((List *)user)->count > 0 ? 1 : 0;
}

static UiItem next_sibling(UiItem item, void *user)
{
    return item < (UiItem)((List *)user)->count ? item + 1 : 0;
}

static void describe(UiItem item, UiRow *row, void *user)
{
    const List *list = user;
    list->desc.describe((int)item - 1, row, list->desc.user);
    row->is_selected |= (int)item - 1 == list->selected;
}

static void notify(const List *list, UiIndexFn *handler, UiItem item)
{
    if (handler)
        handler(list->control, (int)item - 1, list->desc.user);
}

static void on_select(const UiItem *items, size_t count, UiSelectMode mode, void *user)
{
    (void)mode;
    List *list = user;
    list->selected = (int)items[count - 1] - 1;
    notify(list, list->desc.on_select, items[count - 1]);
}

static void on_click(UiItem item, void *user)
{
    notify(user, ((List *)user)->desc.on_click, item);
}

static void on_activate(UiItem item, void *user)
{
    notify(user, ((List *)user)->desc.on_activate, item);
}

UiControl *ui_list_create(UiControl *parent, const UiListDesc *desc)
{
    List *list = ui_allocate(sizeof *list);
    list->desc = *desc;
    list->selected = -1;
    list->control =
        ui_tree_create(parent, &(UiTreeDesc){
                                   .base = desc->base,
                                   .empty_text = desc->empty_text,
                                   .is_flat = true,
                                   .first_child = first_child,
                                   .next_sibling = next_sibling,
                                   .describe = describe,
                                   .on_select = on_select,
                                   .on_click = on_click,
                                   .on_activate = desc->on_activate ? on_activate : NULL,
                                   .user = list,
                               });
    ((UiTree *)list->control)->list = list;
    return list->control;
}

void ui_list_set_count(UiControl *control, int count)
{
    List *list = list_of(control);
    if (count != list->count)
        ui_tree_reload(control);
    list->count = count;
    if (list->selected >= count)
        list->selected = -1;
    ui_control_set_content_height(control, count * ui_tree_row_height((UiTree *)control));
    ui_control_redraw(control);
}

void ui_list_select(UiControl *control, int index)
{
    List *list = list_of(control);
    list->selected = index >= 0 && index < list->count ? index : -1;
    if (list->selected >= 0)
        ui_tree_reveal(control, (UiItem)index + 1);
    ui_control_redraw(control);
}

int ui_list_selected(const UiControl *control)
{
    return list_of(control)->selected;
}
