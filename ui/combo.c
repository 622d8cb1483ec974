/* A button that shows one of several items and drops down a menu of them all. */
#include "ui/internal/widgets.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ARROW_ROOM = 20,
    ARROW_SIZE = 12
};

typedef struct Combo {
    UiControl base;
    char **items;
    int count, selected;
    bool is_lit;
    UiIndexFn *on_select;
    void *user;
} Combo;

static UiSize measure(UiControl *control)
{
    const Combo *combo = (Combo *)control;
    int width = 0;
    for (int i = 0; i < combo->count; i++)
        width = ui_max(width, ui_text_width(control, UI_FONT_NORMAL, combo->items[i]));
    return (UiSize){width + ui_px(control, UI_TEXT_MARGIN + ARROW_ROOM + 2),
                    ui_px(control, UI_CONTROL_HEIGHT)};
}

static void paint(UiControl *control, UiPainter *painter)
{
    const UiTheme *theme = ui_theme(control);
    UiRect area = ui_control_area(control);
    UiColor color = control->is_disabled ? theme->text_disabled : theme->text;
    ui_paint_button_face(control, painter, area,
                         ((Combo *)control)->is_lit || ui_control_has_focus(control));
    ui_paint_icon(painter, ui_rect_cut_right(&area, ui_px(control, ARROW_ROOM)), "chevron-down",
                  ui_px(control, ARROW_SIZE), color);
    ui_rect_cut_left(&area, ui_px(control, UI_TEXT_MARGIN));
    ui_paint_text(painter, area, control->text, (UiTextStyle){.color = color});
}

static void choose(Combo *combo, int index)
{
    if (index < 0 || index >= combo->count)
        return;
    ui_combo_select(&combo->base, index);
    if (combo->on_select)
        combo->on_select(&combo->base, index, combo->user);
}

static void on_menu_item(const char *command, void *combo)
{
    choose(combo, (int)strtol(command, NULL, 10));
}

static void drop_down(Combo *combo)
{
    UiMenu *menu = ui_menu_create();
    for (int i = 0; i < combo->count; i++) {
        char index[16];
        snprintf(index, sizeof index, "%d", i);
        ui_menu_add(menu, &(UiMenuItem){.label = combo->items[i],
                                        .command = index,
                                        .is_checked = i == combo->selected,
                                        .is_literal = true,
                                        .run = on_menu_item,
                                        .user = combo});
    }
    ui_menu_drop_down(menu, &combo->base);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    Combo *combo = (Combo *)control;
    bool is_lit = event->action != UI_MOUSE_LEAVE;
    if (is_lit != combo->is_lit)
        ui_control_redraw(control);
    combo->is_lit = is_lit;
    if (event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT)
        drop_down(combo);
    return event->action != UI_MOUSE_WHEEL;
}

static bool on_key(UiControl *control, const UiKeyEvent *event)
{
    Combo *combo = (Combo *)control;
    if (event->key == UI_KEY_UP || event->key == UI_KEY_DOWN)
        choose(combo, combo->selected + (event->key == UI_KEY_UP ? -1 : 1));
    else if (event->key == UI_KEY_SPACE)
        drop_down(combo);
    else
        return false;
    return true;
}

static void release(UiControl *control)
{
    Combo *combo = (Combo *)control;
    for (int i = 0; i < combo->count; i++)
        free(combo->items[i]);
    free(combo->items);
}

static const UiClass combo_class = {
    .size = sizeof(Combo),
    .is_tab_stop = true,
    .measure = measure,
    .paint = paint,
    .mouse = on_mouse,
    .key = on_key,
    .release = release,
};

UiControl *ui_combo_create(UiControl *parent, const UiComboDesc *desc)
{
    Combo *combo = ui_control_create(parent->app, parent, &combo_class, &desc->base);
    combo->on_select = desc->on_select;
    combo->user = desc->user;
    combo->selected = desc->selected;
    ui_combo_set_items(&combo->base, desc->items, desc->item_count);
    return &combo->base;
}

void ui_combo_set_items(UiControl *control, const char *const *items, int count)
{
    Combo *combo = ui_control_as(control, &combo_class);
    release(control);
    combo->items = ui_allocate((size_t)count * sizeof *combo->items);
    combo->count = count;
    for (int i = 0; i < count; i++)
        combo->items[i] = ui_string_copy(items[i]);
    ui_combo_select(control, combo->selected);
    ui_control_request_layout(control);
}

void ui_combo_select(UiControl *control, int index)
{
    Combo *combo = ui_control_as(control, &combo_class);
    combo->selected = index >= 0 && index < combo->count ? index : -1;
    ui_control_set_text(control, combo->selected < 0 ? "" : combo->items[index]);
}

int ui_combo_selected(const UiControl *control)
{
    const Combo *combo = ui_control_as(control, &combo_class);
    return combo->selected;
}
