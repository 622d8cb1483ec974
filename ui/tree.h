/* Trees and lists that hold no data: they ask their owner about the rows on screen, so their cost
 * does not grow with the number of items. The owner keeps the selection too. */
#pragma once

#include "ui/control.h"
#include "ui/painter.h"

/* Any number that the owner likes, but 0: that is "none", and the unseen root. */
typedef uint64_t UiItem;

enum {
    UI_ROW_MAX_TOGGLES = 3
};

typedef struct UiRowToggle {
    const char *name; /* Its tooltip. Tests see "TREE/ROW/name". */
    const char *icon; /* NULL leaves the place empty. */
    bool is_on;       /* Always shown when on; otherwise only on the hovered row. */
} UiRowToggle;

/* Strings need only last until the next callback. */
typedef struct UiRow {
    const char *text;
    const char *detail; /* Dim, after the text; on the right in a list. */
    const char *icon;
    const char *tooltip;
    UiColor color, icon_color;
    UiFont font;
    int indent; /* Extra levels. */
    bool is_selected, is_dim, is_bold;
    bool can_rename;
    UiRowToggle toggles[UI_ROW_MAX_TOGGLES]; /* From the right edge inwards. */
} UiRow;

typedef enum UiSelectMode {
    UI_SELECT_ONLY,
    UI_SELECT_TOGGLE,
    UI_SELECT_ADD
} UiSelectMode;
typedef enum UiDropPlace {
    UI_DROP_INTO,
    UI_DROP_BEFORE,
    UI_DROP_AFTER
} UiDropPlace;

typedef struct UiTreeDesc {
    UiOptions base;
    const char *empty_text;
    bool starts_expanded;
    bool is_flat; /* No room is left for expanders. */

    UiItem (*first_child)(UiItem item, void *user);
    UiItem (*next_sibling)(UiItem item, void *user);
    /* False if the item is no longer in the tree. Needed by ui_tree_item_moved and _reveal. */
    bool (*find_parent)(UiItem item, UiItem *parent, void *user);
    void (*describe)(UiItem item, UiRow *row, void *user);

    void (*on_select)(const UiItem *items, size_t count, UiSelectMode mode, void *user);
    void (*on_click)(UiItem item, void *user);    /* A plain press and release. */
    void (*on_activate)(UiItem item, void *user); /* Double click or Enter. */
    void (*on_toggle)(UiItem item, int toggle, void *user);
    void (*on_rename)(UiItem item, const char *text, void *user);
    void (*on_context_menu)(UiItem item, int x, int y, void *user);
    void (*on_drag_start)(UiItem item, void *user); /* Calls ui_drag_begin, or does nothing. */
    /* For OVER and DROP; true accepts. `target` is 0 below the last row. */
    bool (*on_drag)(const UiDragEvent *event, UiItem target, UiDropPlace place, void *user);
    void *user;
} UiTreeDesc;

UiControl *ui_tree_create(UiControl *parent, const UiTreeDesc *desc);

/* Says that an item was added, removed or moved; only its own rows are rebuilt, before the next
 * paint. For a change of text or selection, ui_control_redraw is enough. */
void ui_tree_item_moved(UiControl *control, UiItem item);
void ui_tree_reload(UiControl *control);
void ui_tree_set_expanded(UiControl *control, UiItem item, bool is_expanded);
void ui_tree_set_all_expanded(UiControl *control, bool is_expanded);
void ui_tree_reveal(UiControl *control, UiItem item); /* Expands its parents and scrolls to it. */
void ui_tree_begin_rename(UiControl *control, UiItem item);

/* A flat list with one selected row, which it keeps itself. Rows count from 0. */
typedef struct UiListDesc {
    UiOptions base;
    const char *empty_text;
    void (*describe)(int index, UiRow *row, void *user);
    UiIndexFn *on_select; /* By mouse or keys. */
    UiIndexFn *on_click;
    UiIndexFn *on_activate;
    void *user;
} UiListDesc;

UiControl *ui_list_create(UiControl *parent, const UiListDesc *desc);
void ui_list_set_count(UiControl *control, int count); /* Also redraws. */
void ui_list_select(UiControl *control, int index);    /* Scrolls to it; -1 for none. */
int ui_list_selected(const UiControl *control);
