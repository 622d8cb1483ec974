/* What the menu's own files share. */
#pragma once

#include "runtime/menus/menu.h"

#define SK_MENU_ROW_HEIGHT 40.0F
#define SK_MENU_FONT_SIZE 21.0F
#define SK_MENU_DIM_TEXT ((vec3s){{0.62F, 0.66F, 0.73F}})

/* What can be worked. Each has a number too, where there are several of a kind. */
typedef enum SkMenuItem {
    SK_ITEM_BACK,
    SK_ITEM_PAGE,
    SK_ITEM_ORDER,
    SK_ITEM_FULLSCREEN,
    SK_ITEM_RESOLUTION,
    SK_ITEM_RENDERER,
    SK_ITEM_QUALITY,
    SK_ITEM_VOLUME,
    SK_ITEM_SENSITIVITY,
    SK_ITEM_INVERT,
    SK_ITEM_SLOT,
    SK_ITEM_SHEET,
    SK_ITEM_DEFAULTS,
    SK_ITEM_COUNT,
} SkMenuItem;

static inline SkId sk_menu_id(SkMenuItem item, int number)
{
    return sk_widget_own_id((uint32_t)number * SK_ITEM_COUNT + item);
}

/* None gives an item that is no choice, and needs no explaining. */
static inline SkMenuItem sk_menu_item(SkId id)
{
    return sk_id_is_none(id) ? SK_ITEM_BACK
                             : (SkMenuItem)(sk_widget_own_number(id) % SK_ITEM_COUNT);
}

/* pages.c */

void sk_menu_build(SkMenu *menu);
/* A row of a page's column, with its label; what is added to it lines up on the right. */
size_t sk_menu_add_row(SkBoard *board, size_t column, const char *label);
SkWidgetNode *sk_menu_add_button(SkBoard *board, size_t parent, SkId id, const char *text,
                                 float width);
/* Gives the slider, whose range is 0 to 1. */
SkWidgetNode *sk_menu_add_slider(SkBoard *board, size_t row, SkId id, const char *reading);
void sk_menu_add_check(SkBoard *board, size_t row, SkId id, bool is_checked);

/* keys.c */

void sk_menu_add_controls(SkMenu *menu, size_t column);
int sk_menu_sheet_count(const SkMenu *menu);
/* What to tell under the list of controls; may be NULL. */
const char *sk_menu_controls_hint(SkMenu *menu);
void sk_menu_listen(SkMenu *menu, int slot);
/* Ends the listening if a key or a button has gone down. */
void sk_menu_hear(SkMenu *menu);
/* The mouse's sensitivity at a slider's value. */
float sk_menu_sensitivity(const SkMenu *menu, float value);
