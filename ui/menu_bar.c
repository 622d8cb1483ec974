#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

#include <stdlib.h>

enum {
    BAR_HEIGHT = 26,
    END_MARGIN = 5,
    TITLE_MARGIN = 9
};

typedef struct MenuBar {
    UiControl base;
    char **titles;
    size_t count, capacity;
    int hovered, opened; /* -1 for none. */
    UiMenuFillFn *fill;
    void *user;
} MenuBar;

static UiRect title_area(const MenuBar *bar, size_t index)
{
    const UiControl *control = &bar->base;
    UiRect area = {ui_px(control, END_MARGIN), 0, 0, control->bounds.height};
    for (size_t i = 0; i <= index; i++) {
        area.x += area.width;
        area.width = ui_label_width(control, bar->titles[i]) + ui_px(control, 2 * TITLE_MARGIN);
    }
    return area;
}

static UiSize measure(UiControl *control)
{
    const MenuBar *bar = (MenuBar *)control;
    UiRect last = bar->count > 0 ? title_area(bar, bar->count - 1) : (UiRect){0};
    return (UiSize){last.x + last.width, ui_px(control, BAR_HEIGHT)};
}

static void paint(UiControl *control, UiPainter *painter)
{
    const MenuBar *bar = (MenuBar *)control;
    const UiTheme *theme = ui_theme(control);
    for (size_t i = 0; i < bar->count; i++) {
        UiRect area = ui_rect_inset(title_area(bar, i), 0, ui_px(control, 2));
        if ((int)i == bar->opened || (int)i == bar->hovered)
            ui_paint_rounded(painter, area, ui_px(control, UI_CORNER_RADIUS),
                             (int)i == bar->opened ? theme->selection : theme->hover);
        ui_paint_text(painter, area, bar->titles[i],
                      (UiTextStyle){.align = UI_ALIGN_CENTER, .has_mnemonic = true});
    }
}

static void on_menu_closed(UiControl *popup, void *user)
{
    (void)popup;
    MenuBar *bar = user;
    bar->opened = -1;
    ui_control_redraw(&bar->base);
}

static void open_neighbour(UiControl *control, int step);

static void open_menu(MenuBar *bar, size_t index)
{
    ui_popups_close(bar->base.app, 0);
    UiMenu *menu = ui_menu_create();
    char *title = ui_label_plain(bar->titles[index]);
    bar->fill(menu, title, bar->user);
    free(title);
    UiControl *popup = ui_menu_open(menu, &bar->base, title_area(bar, index), open_neighbour);
    if (!popup)
        return;
    ui_control_listen(popup, &(UiEvents){.on_destroy = on_menu_closed}, bar);
    bar->opened = (int)index;
    ui_control_redraw(&bar->base);
}

static void open_neighbour(UiControl *control, int step)
{
    MenuBar *bar = (MenuBar *)control;
    open_menu(bar, (size_t)(bar->opened + step + (int)bar->count) % bar->count);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    MenuBar *bar = (MenuBar *)control;
    int index = -1;
    for (size_t i = 0; event->action != UI_MOUSE_LEAVE && i < bar->count; i++) {
        if (ui_rect_contains(title_area(bar, i), event->x, event->y))
            index = (int)i;
    }
    bool has_moved_on = index != bar->hovered;
    if (has_moved_on)
        ui_control_redraw(control);
    bar->hovered = index;
    bool is_press = event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT;
    if (index >= 0 && (is_press || (has_moved_on && bar->opened >= 0 && bar->opened != index)))
        open_menu(bar, (size_t)index);
    return true;
}

bool ui_menu_bar_key(UiControl *control, const UiKeyEvent *event)
{
    MenuBar *bar = (MenuBar *)control;
    bool is_f10 = event->key == UI_KEY_F1 + 9 && !event->modifiers;
    for (size_t i = 0; i < bar->count; i++) {
        if (is_f10 ||
            (event->modifiers == UI_ALT && ui_label_mnemonic(bar->titles[i]) == event->key)) {
            open_menu(bar, i);
            return true;
        }
    }
    return false;
}

static void probe_titles(UiControl *control, UiProbe *probe)
{
    const MenuBar *bar = (MenuBar *)control;
    for (size_t i = 0; i < bar->count; i++) {
        char *title = ui_label_plain(bar->titles[i]);
        ui_probe_item(probe, title, title_area(bar, i), title, 0);
        free(title);
    }
}

static void release(UiControl *control)
{
    MenuBar *bar = (MenuBar *)control;
    for (size_t i = 0; i < bar->count; i++)
        free(bar->titles[i]);
    free(bar->titles);
}

static const UiClass menu_bar_class = {
    .size = sizeof(MenuBar),
    .measure = measure,
    .paint = paint,
    .mouse = on_mouse,
    .probe = probe_titles,
    .release = release,
};

UiControl *ui_menu_bar_create(UiControl *parent, UiMenuFillFn *fill, void *user)
{
    MenuBar *bar =
        ui_control_create(parent->app, parent, &menu_bar_class, &(UiOptions){.name = "menubar"});
    bar->hovered = bar->opened = -1;
    bar->fill = fill;
    bar->user = user;
    ui_window_of(parent)->menu_bar = &bar->base;
    return &bar->base;
}

void ui_menu_bar_add(UiControl *control, const char *title)
{
    MenuBar *bar = ui_control_as(control, &menu_bar_class);
    bar->titles = ui_reserve(bar->titles, &bar->capacity, bar->count + 1, sizeof *bar->titles);
    bar->titles[bar->count++] = ui_string_copy(title);
    ui_control_request_layout(control);
}
