/* Menus, and the popups that show them. */
#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

#include <stdlib.h>

enum {
    PADDING = 4,
    ITEM_HEIGHT = 24,
    SEPARATOR_HEIGHT = 9,
    ICON_ROOM = 30,
    ARROW_ROOM = 22,
    CHORD_GAP = 28,
    MIN_WIDTH = 140,
    MAX_LABEL_WIDTH = 520,
    SUBMENU_DELAY_MS = 180,
};

typedef struct Entry {
    char *label, *command, *chord, *icon; /* A separator has no label. */
    bool is_checked, is_disabled;
    UiCommandFn *run;
    void *user;
    UiMenu *submenu;
} Entry;

struct UiMenu {
    Entry *entries;
    size_t count, capacity;
    bool is_separator_due;
};

typedef struct MenuView {
    UiControl base;
    UiMenu *menu;
    struct MenuView *above; /* NULL for the first, which owns the menu. */
    UiMenuStepFn *on_step;
    int current; /* -1 for none. */
    int opened;  /* The entry whose submenu was opened last. */
} MenuView;

static MenuView *create_view(UiMenu *menu, UiControl *owner);

UiMenu *ui_menu_create(void)
{
    return ui_allocate(sizeof(UiMenu));
}

static void destroy_menu(UiMenu *menu)
{
    for (size_t i = 0; i < menu->count; i++) {
        Entry *entry = &menu->entries[i];
        free(entry->label);
        free(entry->command);
        free(entry->chord);
        free(entry->icon);
        if (entry->submenu)
            destroy_menu(entry->submenu);
    }
    free(menu->entries);
    free(menu);
}

static char *escape_ampersands(const char *label)
{
    UiBuffer escaped = {0};
    ui_buffer_append(&escaped, "");
    for (const char *at = label; *at; at++)
        ui_buffer_append(&escaped, *at == '&' ? "&&" : (char[]){*at, '\0'});
    return escaped.text;
}

void ui_menu_add(UiMenu *menu, const UiMenuItem *item)
{
    const char *label = item->label ? item->label : "";
    menu->entries = ui_reserve(menu->entries, &menu->capacity, menu->count + 2, sizeof(Entry));
    if (menu->is_separator_due)
        menu->entries[menu->count++] = (Entry){.is_disabled = true};
    menu->is_separator_due = false;
    menu->entries[menu->count++] = (Entry){
        .label = item->is_literal ? escape_ampersands(label) : ui_string_copy(label),
        .command = ui_string_copy(item->command),
        .chord = ui_string_copy(item->chord),
        .icon = ui_string_copy(item->icon),
        .is_checked = item->is_checked,
        .is_disabled = item->is_disabled,
        .run = item->run,
        .user = item->user,
    };
}

void ui_menu_add_separator(UiMenu *menu)
{
    menu->is_separator_due = menu->count > 0;
}

UiMenu *ui_menu_add_submenu(UiMenu *menu, const char *label, const char *icon)
{
    ui_menu_add(menu, &(UiMenuItem){.label = label, .icon = icon});
    return menu->entries[menu->count - 1].submenu = ui_menu_create();
}

static bool is_available(const Entry *entry)
{
    return !entry->is_disabled && (!entry->submenu || entry->submenu->count > 0);
}

static int entry_height(const MenuView *view, size_t index)
{
    return ui_px(&view->base, view->menu->entries[index].label ? ITEM_HEIGHT : SEPARATOR_HEIGHT);
}

static UiRect entry_area(const MenuView *view, size_t index)
{
    int top = -view->base.scroll;
    for (size_t i = 0; i < index; i++)
        top += entry_height(view, i);
    return (UiRect){0, top, ui_control_content_area(&view->base).width, entry_height(view, index)};
}

static UiSize measure(UiControl *control)
{
    const MenuView *view = (MenuView *)control;
    int widest = 0, height = 0;
    for (size_t i = 0; i < view->menu->count; i++) {
        const Entry *entry = &view->menu->entries[i];
        int width = ui_min(ui_label_width(control, entry->label), ui_px(control, MAX_LABEL_WIDTH));
        if (!ui_string_is_empty(entry->chord))
            width +=
                ui_px(control, CHORD_GAP) + ui_text_width(control, UI_FONT_NORMAL, entry->chord);
        widest = ui_max(widest, width);
        height += entry_height(view, i);
    }
    control->content_height = height;
    widest += ui_px(control, ICON_ROOM + ARROW_ROOM + 2);
    return (UiSize){ui_max(widest, ui_px(control, MIN_WIDTH)), height};
}

static void paint_entry(const MenuView *view, UiPainter *painter, size_t index)
{
    const UiControl *control = &view->base;
    const UiTheme *theme = ui_theme(control);
    const Entry *entry = &view->menu->entries[index];
    UiRect area = entry_area(view, index);
    if (!entry->label) {
        UiRect line = {0, area.y + area.height / 2, area.width, ui_hairline(control)};
        ui_paint_rect(painter, ui_rect_inset(line, ui_px(control, 6), 0), theme->border);
        return;
    }
    int radius = ui_px(control, UI_CORNER_RADIUS), icon_size = ui_px(control, UI_ICON_SIZE);
    UiColor color = is_available(entry) ? theme->text : theme->text_disabled;
    UiColor dim = is_available(entry) ? theme->text_dim : theme->text_disabled;
    if ((int)index == view->current)
        ui_paint_rounded(painter, area, radius, theme->selection);
    UiRect icon = ui_rect_cut_left(&area, ui_px(control, ICON_ROOM));
    if (entry->is_checked)
        ui_paint_icon(painter, icon, "check", icon_size, theme->accent);
    else
        ui_paint_icon(painter, icon, entry->icon, icon_size, dim);
    UiRect arrow = ui_rect_cut_right(&area, ui_px(control, ARROW_ROOM));
    if (entry->submenu)
        ui_paint_icon(painter, arrow, "chevron-right", ui_px(control, 12), color);
    ui_paint_text(painter, area, entry->label, (UiTextStyle){.color = color, .has_mnemonic = true});
    area.width += arrow.width / 2;
    ui_paint_text(painter, area, entry->chord,
                  (UiTextStyle){.color = dim, .align = UI_ALIGN_RIGHT});
}

static void paint(UiControl *control, UiPainter *painter)
{
    const MenuView *view = (MenuView *)control;
    for (size_t i = 0; i < view->menu->count; i++)
        paint_entry(view, painter, i);
}

static void set_current(MenuView *view, int index)
{
    if (index != view->current)
        ui_control_redraw(&view->base);
    view->current = index;
}

static void step_current(MenuView *view, int step)
{
    int count = (int)view->menu->count;
    int index = view->current < 0 && step < 0 ? 0 : view->current;
    for (int tries = 0; tries < count; tries++) {
        index = (index + step + count) % count;
        if (is_available(&view->menu->entries[index])) {
            set_current(view, index);
            UiRect area = entry_area(view, (size_t)index);
            ui_control_scroll_into_view(&view->base, area.y + view->base.scroll, area.height);
            return;
        }
    }
}

/* Leaves open the submenu of the current entry, and no other. Returns it if it is new. */
static MenuView *show_current_submenu(MenuView *view)
{
    UiControl *control = &view->base;
    int depth = ui_popup_depth(control);
    if (view->current == view->opened && control->app->popup_count > depth)
        return NULL;
    ui_popups_close(control->app, depth);
    view->opened = view->current;
    if (view->current < 0 || !view->menu->entries[view->current].submenu)
        return NULL;
    MenuView *submenu = create_view(view->menu->entries[view->current].submenu, control);
    submenu->above = view;
    UiRect anchor = entry_area(view, (size_t)view->current);
    anchor.y -= ui_px(control, PADDING);
    ui_popup_show(submenu->base.parent, ui_control_to_screen(control, anchor), UI_POPUP_BESIDE);
    return submenu;
}

static void on_pointer_rest(UiControl *control, void *user)
{
    (void)user;
    show_current_submenu((MenuView *)control);
}

static MenuView *first_view(MenuView *view)
{
    while (view->above)
        view = view->above;
    return view;
}

static void activate_current(MenuView *view, bool is_by_key)
{
    if (view->current < 0)
        return;
    const Entry *entry = &view->menu->entries[view->current];
    if (entry->submenu) {
        MenuView *submenu = show_current_submenu(view);
        if (submenu && is_by_key)
            step_current(submenu, 1);
        return;
    }
    ui_control_destroy(first_view(view)->base.parent); /* `entry` lasts until the event is over. */
    if (entry->run)
        entry->run(entry->command, entry->user);
}

static int available_entry_at(const MenuView *view, int x, int y)
{
    for (size_t i = 0; i < view->menu->count; i++) {
        if (is_available(&view->menu->entries[i]) && ui_rect_contains(entry_area(view, i), x, y))
            return (int)i;
    }
    return -1;
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    MenuView *view = (MenuView *)control;
    if (event->action == UI_MOUSE_WHEEL || event->action == UI_MOUSE_CANCEL)
        return false;
    if (event->action == UI_MOUSE_LEAVE) {
        bool has_submenu = control->app->popup_count > ui_popup_depth(control);
        ui_timer_stop(control, on_pointer_rest);
        set_current(view, has_submenu ? view->opened : -1);
        return true;
    }
    if (event->action == UI_MOUSE_MOVE && event->dx == 0 && event->dy == 0)
        return true; /* A window that appears under a still pointer gets such a move. */
    int index = available_entry_at(view, event->x, event->y);
    if (index != view->current)
        ui_timer_start(control, SUBMENU_DELAY_MS, on_pointer_rest, NULL);
    set_current(view, index);
    if (event->action == UI_MOUSE_UP)
        activate_current(view, false);
    return true;
}

static void step_sideways(MenuView *view, int step)
{
    const MenuView *first = first_view(view);
    if (step > 0 && view->current >= 0 && view->menu->entries[view->current].submenu)
        activate_current(view, true);
    else if (step < 0 && view->above)
        ui_control_destroy(view->base.parent);
    else if (first->on_step)
        first->on_step(ui_window_of(&first->base)->desc.owner, step);
}

static bool on_key(UiControl *control, const UiKeyEvent *event)
{
    MenuView *view = (MenuView *)control;
    int key = event->key;
    if (key == UI_KEY_UP || key == UI_KEY_DOWN)
        step_current(view, key == UI_KEY_UP ? -1 : 1);
    else if (key == UI_KEY_LEFT || key == UI_KEY_RIGHT)
        step_sideways(view, key == UI_KEY_LEFT ? -1 : 1);
    else if (key == UI_KEY_ENTER || key == UI_KEY_SPACE)
        activate_current(view, true);
    for (size_t i = 0; i < view->menu->count; i++) {
        const Entry *entry = &view->menu->entries[i];
        if (is_available(entry) && ui_label_mnemonic(entry->label) == key) {
            set_current(view, (int)i);
            activate_current(view, true);
            break;
        }
    }
    return key != UI_KEY_ESCAPE;
}

static void probe_entries(UiControl *control, UiProbe *probe)
{
    const MenuView *view = (MenuView *)control;
    for (size_t i = 0; i < view->menu->count; i++) {
        const Entry *entry = &view->menu->entries[i];
        char *label = ui_label_plain(entry->label);
        unsigned state = (entry->is_checked ? UI_STATE_CHECKED : 0u) |
                         (is_available(entry) ? 0u : UI_STATE_DISABLED);
        if (entry->label)
            ui_probe_item(probe, label, entry_area(view, i), entry->chord, state);
        free(label);
    }
}

static void release(UiControl *control)
{
    MenuView *view = (MenuView *)control;
    if (!view->above)
        destroy_menu(view->menu);
}

static const UiClass menu_class = {
    .size = sizeof(MenuView),
    .is_view = true,
    .measure = measure,
    .paint = paint,
    .mouse = on_mouse,
    .key = on_key,
    .probe = probe_entries,
    .release = release,
};

static MenuView *create_view(UiMenu *menu, UiControl *owner)
{
    UiControl *popup = ui_popup_create(owner, PADDING, 0);
    MenuView *view =
        ui_control_create(owner->app, popup, &menu_class, &(UiOptions){.name = "menu"});
    view->menu = menu;
    view->current = view->opened = -1;
    ui_control_focus(&view->base);
    return view;
}

UiControl *ui_menu_open(UiMenu *menu, UiControl *owner, UiRect anchor, UiMenuStepFn *on_step)
{
    if (menu->count == 0) {
        destroy_menu(menu);
        return NULL;
    }
    MenuView *view = create_view(menu, owner);
    view->on_step = on_step;
    ui_popup_show(view->base.parent, ui_control_to_screen(owner, anchor), UI_POPUP_BELOW);
    return view->base.parent;
}

void ui_menu_popup(UiMenu *menu, UiControl *owner, int x, int y)
{
    ui_menu_open(menu, owner, (UiRect){x + 1, y, 1, 1}, NULL);
}

void ui_menu_drop_down(UiMenu *menu, UiControl *owner)
{
    ui_menu_open(menu, owner, ui_control_area(owner), NULL);
}
