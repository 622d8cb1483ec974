/* Pages behind a strip of tabs. The selected page is the one that is not hidden. */
#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

enum {
    STRIP_HEIGHT = 27,
    TAB_MARGIN = 10,
    ICON_SIZE = 14,
    ICON_GAP = 6,
    CLOSE_ROOM = 22
};

typedef struct Tabs {
    UiControl base;
    UiTabsDesc desc;
    UiPoint pointer; /* Outside the strip while it is not over it. */
    UiControl *pressed;
    bool is_on_close, is_dragging;
} Tabs;

int ui_tabs_strip_height(const UiControl *tabs)
{
    return ui_px(tabs, STRIP_HEIGHT);
}

static int natural_width(const Tabs *tabs, const UiControl *page)
{
    int points = TAB_MARGIN + (page->icon ? ICON_SIZE + ICON_GAP : 0) +
                 (tabs->desc.on_close ? CLOSE_ROOM + 2 : TAB_MARGIN);
    return ui_px(page, (float)points) + ui_text_width(page, UI_FONT_NORMAL, page->text);
}

static bool is_crowded(const Tabs *tabs)
{
    int total = 0;
    for (const UiControl *page = tabs->base.first_child; page; page = page->next_sibling)
        total += natural_width(tabs, page);
    return total > tabs->base.bounds.width;
}

/* When the strip is too short for every title, the tabs that are not selected show only icons. */
static bool shows_only_icon(const UiControl *page, bool is_strip_crowded)
{
    return is_strip_crowded && page->is_hidden && page->icon;
}

/* When it is too short even for that, the tabs shrink in proportion. */
static UiRect tab_area(const Tabs *tabs, const UiControl *page)
{
    bool is_strip_crowded = is_crowded(tabs);
    int total = 0, left = 0, right = 0;
    for (const UiControl *other = tabs->base.first_child; other; other = other->next_sibling) {
        left = other == page ? total : left;
        total += shows_only_icon(other, is_strip_crowded) ? ui_px(other, 2 * TAB_MARGIN + ICON_SIZE)
                                                          : natural_width(tabs, other);
        right = other == page ? total : right;
    }
    int room = ui_min(tabs->base.bounds.width, total);
    total = ui_max(total, 1);
    return (UiRect){left * room / total, 0, right * room / total - left * room / total,
                    ui_tabs_strip_height(page)};
}

static UiRect close_area(const Tabs *tabs, const UiControl *page)
{
    UiRect area = tab_area(tabs, page);
    bool has_room = tabs->desc.on_close && area.width >= natural_width(tabs, page) * 3 / 4;
    return ui_rect_cut_right(&area, has_room ? ui_px(page, CLOSE_ROOM) : 0);
}

static UiControl *page_at(const Tabs *tabs, int x, int y)
{
    UiControl *page = tabs->base.first_child;
    while (page && !ui_rect_contains(tab_area(tabs, page), x, y))
        page = page->next_sibling;
    return page;
}

UiControl *ui_tabs_page_after(UiControl *control, int x)
{
    UiControl *page = control->first_child;
    for (; page; page = page->next_sibling) {
        UiRect area = tab_area((Tabs *)control, page);
        if (x < area.x + area.width / 2)
            break;
    }
    return page;
}

static UiSize measure(UiControl *control)
{
    UiControl *selected = ui_tabs_selected(control);
    UiSize size = selected ? ui_control_measure(selected) : (UiSize){0};
    size.height += ui_tabs_strip_height(control);
    return size;
}

static void layout(UiControl *control)
{
    UiControl *selected = ui_tabs_selected(control);
    if (!selected)
        return;
    ui_tabs_select(control, selected);
    UiRect area = control->bounds;
    ui_rect_cut_top(&area, ui_tabs_strip_height(control));
    ui_control_place(selected, area);
}

static void paint_tab(const Tabs *tabs, UiPainter *painter, const UiControl *page)
{
    const UiTheme *theme = ui_theme(page);
    UiRect area = tab_area(tabs, page), close = close_area(tabs, page);
    bool is_hovered = ui_rect_contains(area, tabs->pointer.x, tabs->pointer.y);
    int radius = ui_px(page, UI_CORNER_RADIUS), icon_size = ui_px(page, ICON_SIZE);
    UiRect clip = ui_paint_narrow_clip(painter, area);
    if (!page->is_hidden || is_hovered)
        ui_paint_rounded(painter, (UiRect){area.x, 0, area.width, area.height + radius}, radius,
                         page->is_hidden ? theme->hover : theme->panel);
    ui_paint_restore_clip(painter, clip);

    UiColor color = page->is_hidden ? theme->text_dim : theme->text;
    ui_rect_cut_left(&area, ui_px(page, TAB_MARGIN));
    ui_rect_cut_right(&area, close.width);
    if (page->icon) {
        ui_paint_icon(painter, ui_rect_cut_left(&area, icon_size), page->icon, icon_size,
                      page->is_hidden ? color : theme->accent);
        ui_rect_cut_left(&area, ui_px(page, ICON_GAP));
    }
    if (!shows_only_icon(page, is_crowded(tabs)))
        ui_paint_text(painter, area, page->text, (UiTextStyle){.color = color});
    if (close.width > 0 && is_hovered) {
        bool is_on_close = ui_rect_contains(close, tabs->pointer.x, tabs->pointer.y);
        ui_paint_icon(painter, close, "close", ui_px(page, 12),
                      is_on_close ? theme->text : theme->text_disabled);
    }
}

static void paint(UiControl *control, UiPainter *painter)
{
    UiRect area = ui_control_area(control);
    UiRect strip = ui_rect_cut_top(&area, ui_tabs_strip_height(control));
    ui_paint_rect(painter, area, ui_theme(control)->panel);
    if (ui_rect_is_empty(ui_rect_intersect(strip, ui_paint_clip(painter))))
        return;
    ui_paint_rect(painter, strip, ui_theme(control)->window);
    for (const UiControl *page = control->first_child; page; page = page->next_sibling)
        paint_tab((Tabs *)control, painter, page);
}

static void on_release(Tabs *tabs, UiControl *page, const UiMouseEvent *event)
{
    bool is_close_click =
        tabs->is_on_close && ui_rect_contains(close_area(tabs, page), event->x, event->y);
    if (event->button == UI_BUTTON_RIGHT && tabs->desc.on_context_menu)
        tabs->desc.on_context_menu(page, event->x, event->y, tabs->desc.user);
    else if (tabs->desc.on_close && (is_close_click || event->button == UI_BUTTON_MIDDLE))
        tabs->desc.on_close(page, tabs->desc.user);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    Tabs *tabs = (Tabs *)control;
    if (event->action == UI_MOUSE_WHEEL)
        return false;
    bool is_away = event->action == UI_MOUSE_LEAVE || event->is_dragging;
    tabs->pointer = is_away ? (UiPoint){-1, -1} : (UiPoint){event->x, event->y};
    ui_control_redraw_area(control,
                           (UiRect){0, 0, control->bounds.width, ui_tabs_strip_height(control)});
    if (event->action == UI_MOUSE_DOWN && !tabs->is_dragging) {
        tabs->pressed = page_at(tabs, event->x, event->y);
        tabs->is_on_close =
            tabs->pressed && ui_rect_contains(close_area(tabs, tabs->pressed), event->x, event->y);
        if (tabs->pressed && !tabs->is_on_close && event->button == UI_BUTTON_LEFT)
            ui_tabs_select(control, tabs->pressed);
    }
    UiControl *page = tabs->pressed;
    if (!page || event->action == UI_MOUSE_DOWN || event->action == UI_MOUSE_LEAVE)
        return true;
    bool is_drag = tabs->is_dragging || (event->is_dragging && (event->held & UI_BUTTON_LEFT) &&
                                         !tabs->is_on_close && tabs->desc.on_drag);
    tabs->is_dragging = is_drag && event->action == UI_MOUSE_MOVE;
    if (event->action != UI_MOUSE_MOVE)
        tabs->pressed = NULL;
    if (is_drag)
        tabs->desc.on_drag(page, event, tabs->desc.user);
    else if (event->action == UI_MOUSE_UP)
        on_release(tabs, page, event);
    return true;
}

static void probe_tabs(UiControl *control, UiProbe *probe)
{
    for (const UiControl *page = control->first_child; page; page = page->next_sibling) {
        UiBuffer name = {0};
        ui_buffer_printf(&name, "tab/%s", page->name ? page->name : "");
        ui_probe_item_named(probe, name.text, tab_area((Tabs *)control, page), page->text,
                            page->is_hidden ? 0u : UI_STATE_SELECTED);
        ui_buffer_append(&name, "/close");
        ui_probe_item_named(probe, name.text, close_area((Tabs *)control, page), "", 0);
        ui_buffer_release(&name);
    }
}

static const UiClass tabs_class = {
    .size = sizeof(Tabs),
    .is_view = true,
    .measure = measure,
    .layout = layout,
    .paint = paint,
    .mouse = on_mouse,
    .probe = probe_tabs,
};

bool ui_is_tabs(const UiControl *control)
{
    return control->kind == &tabs_class;
}

UiControl *ui_tabs_create(UiControl *parent, const UiTabsDesc *desc)
{
    Tabs *tabs = ui_control_create(parent->app, parent, &tabs_class, &desc->base);
    tabs->desc = *desc;
    tabs->pointer = (UiPoint){-1, -1};
    return &tabs->base;
}

UiControl *ui_tabs_add_page(UiControl *tabs, const char *name, const char *title)
{
    UiControl *page = ui_column_create(tabs, &(UiBoxDesc){.base.name = name});
    page->is_hidden = page != tabs->first_child;
    ui_control_set_text(page, title);
    return page;
}

void ui_tabs_select(UiControl *tabs, UiControl *page)
{
    if (page->is_hidden)
        ui_control_redraw(tabs);
    for (UiControl *other = tabs->first_child; other; other = other->next_sibling)
        ui_control_set_visible(other, other == page);
}

UiControl *ui_tabs_selected(const UiControl *tabs)
{
    for (UiControl *page = tabs->first_child; page; page = page->next_sibling) {
        if (!page->is_hidden)
            return page;
    }
    return tabs->first_child;
}
