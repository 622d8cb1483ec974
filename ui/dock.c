/* Opening, closing and moving a dock's panels. */
#include "ui/internal/dock.h"

#include <stdlib.h>

enum {
    FLOAT_WIDTH = 360,
    FLOAT_HEIGHT = 420
};

static UiDock *dock_of(const UiControl *control)
{
    return ui_control_as(control, &ui_dock_class);
}

UiDockPanel *ui_dock_find_panel(const UiDock *dock, const char *name)
{
    for (size_t i = 0; i < dock->count; i++) {
        if (ui_string_equal(dock->panels[i].page->name, name))
            return &dock->panels[i];
    }
    return NULL;
}

static bool is_open(const UiDock *dock, const UiControl *page)
{
    return page->parent != dock->closed;
}

static void on_close_tab(UiControl *page, void *dock)
{
    ui_dock_close_panel(dock, page->name);
}

static void run_float(const char *name, void *dock)
{
    ui_dock_float_panel(dock, name);
}

static void run_close(const char *name, void *dock)
{
    ui_dock_close_panel(dock, name);
}

static void on_tab_menu(UiControl *page, int x, int y, void *dock)
{
    UiMenu *menu = ui_menu_create();
    ui_menu_add(menu, &(UiMenuItem){"&Float", page->name, .run = run_float, .user = dock});
    ui_menu_add(
        menu, &(UiMenuItem){"&Close", page->name, .icon = "close", .run = run_close, .user = dock});
    ui_menu_popup(menu, page->parent, x, y);
}

UiControl *ui_dock_create_tabs(UiDock *dock, UiControl *parent)
{
    return ui_tabs_create(parent, &(UiTabsDesc){.on_close = on_close_tab,
                                                .on_drag = ui_dock_on_tab_drag,
                                                .on_context_menu = on_tab_menu,
                                                .user = dock});
}

static void close_floating_window(UiControl *window, void *user)
{
    UiDock *dock = user;
    for (size_t i = 0; i < dock->count; i++) {
        if (ui_control_is_inside(dock->panels[i].page, window))
            ui_dock_close_panel(&dock->box.base, dock->panels[i].page->name);
    }
}

UiControl *ui_dock_create_window(UiDock *dock)
{
    UiControl *control = &dock->box.base;
    return ui_window_create(control->app,
                            &(UiWindowDesc){
                                .base = {"floating", .width = FLOAT_WIDTH, .height = FLOAT_HEIGHT},
                                .kind = UI_WINDOW_TOOL,
                                .owner = control,
                                .on_close = close_floating_window,
                                .user = dock,
                            });
}

bool ui_dock_owns_window(const UiDock *dock, const UiWindow *window)
{
    return window->desc.owner == &dock->box.base && window->desc.kind == UI_WINDOW_TOOL;
}

static UiControl *first_page_in(UiControl *area)
{
    while (area && !ui_is_tabs(area))
        area = area->first_child;
    return area ? ui_tabs_selected(area) : NULL;
}

void ui_dock_show_window(UiControl *window)
{
    ui_control_set_text(window, ui_control_text(first_page_in(window)));
    ui_window_show(window);
}

static void prune_area(UiControl *area)
{
    if (ui_is_splitter(area)) {
        for (UiControl *child = area->first_child, *next; child; child = next) {
            next = child->next_sibling;
            prune_area(child);
        }
        if (area->first_child && !area->first_child->next_sibling)
            ui_control_reparent(area->first_child, area->parent, area);
    }
    if (!area->first_child)
        ui_control_destroy(area);
}

void ui_dock_prune(UiDock *dock)
{
    UiApp *app = dock->box.base.app;
    if (dock->host->first_child)
        prune_area(dock->host->first_child);
    for (UiWindow *window = app->windows; window;) {
        UiControl *root = &window->box.base;
        bool is_ours = ui_dock_owns_window(dock, window);
        if (is_ours && root->first_child)
            prune_area(root->first_child);
        if (is_ours && !root->first_child)
            ui_control_destroy(root);
        window = root->is_destroyed ? app->windows : window->next;
    }
}

static UiControl *split(UiDock *dock, UiControl *area, UiDockSide side, float share)
{
    bool is_first = side == UI_DOCK_LEFT || side == UI_DOCK_TOP;
    UiControl *parent = area->parent;
    UiControl *splitter = ui_splitter_create(
        parent, &(UiSplitterDesc){.is_stacked = side == UI_DOCK_TOP || side == UI_DOCK_BOTTOM,
                                  .ratio = is_first ? share : 1.0f - share});
    ui_control_reparent(splitter, parent, area);
    UiControl *tabs = ui_dock_create_tabs(dock, splitter);
    ui_control_reparent(area, splitter, is_first ? NULL : tabs);
    return tabs;
}

void ui_dock_move(UiDock *dock, UiControl *page, UiControl *area, UiDockSide side, float share)
{
    UiControl *tabs = area;
    if (!area)
        tabs = ui_dock_create_tabs(dock, dock->host);
    else if (side != UI_DOCK_CENTER)
        tabs = split(dock, area, side, share);
    ui_control_reparent(page, tabs, NULL);
    ui_tabs_select(tabs, page);
    ui_dock_prune(dock);
}

void ui_dock_float_at(UiDock *dock, UiControl *page, UiPoint screen)
{
    UiControl *window = ui_dock_create_window(dock);
    UiRect frame = {screen.x, screen.y, ui_px(page, FLOAT_WIDTH), ui_px(page, FLOAT_HEIGHT)};
    frame.width = ui_clamp(page->bounds.width, frame.width, 2 * frame.width);
    ui_dock_move(dock, page, ui_dock_create_tabs(dock, window), UI_DOCK_CENTER, 0.0f);
    ui_window_set_frame(ui_window_of(window), ui_rect_keep_inside(frame, ui_work_area_near(frame)));
    ui_dock_show_window(window);
}

static void remember_place(const UiDock *dock, UiDockPanel *panel)
{
    UiControl *tabs = panel->page->parent, *splitter = tabs->parent;
    *panel = (UiDockPanel){.page = panel->page, .side = UI_DOCK_CENTER};
    panel->neighbour =
        tabs->first_child == panel->page ? panel->page->next_sibling : tabs->first_child;
    if (panel->neighbour || !ui_is_splitter(splitter))
        return;
    bool is_first = splitter->first_child == tabs;
    if (ui_splitter_is_stacked(splitter))
        panel->side = is_first ? UI_DOCK_TOP : UI_DOCK_BOTTOM;
    else
        panel->side = is_first ? UI_DOCK_LEFT : UI_DOCK_RIGHT;
    panel->share = is_first ? ui_splitter_ratio(splitter) : 1.0f - ui_splitter_ratio(splitter);
    if (splitter->parent != dock->host)
        panel->neighbour = first_page_in(is_first ? tabs->next_sibling : splitter->first_child);
}

/* The tabs at the far right, or at the bottom: where a panel with no place of its own goes. */
static UiControl *last_tabs_in(UiControl *area)
{
    while (area && !ui_is_tabs(area))
        area = area->first_child->next_sibling;
    return area;
}

static void reopen(UiDock *dock, const UiDockPanel *panel)
{
    UiControl *root = dock->host->first_child;
    if (panel->neighbour && is_open(dock, panel->neighbour))
        ui_dock_move(dock, panel->page, panel->neighbour->parent, panel->side, panel->share);
    else if (panel->side != UI_DOCK_CENTER)
        ui_dock_move(dock, panel->page, root, panel->side, panel->share);
    else
        ui_dock_move(dock, panel->page, last_tabs_in(root), UI_DOCK_CENTER, 0.0f);
}

void ui_dock_show_panel(UiControl *control, const char *name)
{
    UiDock *dock = dock_of(control);
    const UiDockPanel *panel = ui_dock_find_panel(dock, name);
    if (!panel)
        return;
    if (!is_open(dock, panel->page))
        reopen(dock, panel);
    ui_tabs_select(panel->page->parent, panel->page);
}

void ui_dock_show_panel_beside(UiControl *control, const char *name, const char *neighbour)
{
    UiDockPanel *panel = ui_dock_find_panel(dock_of(control), name);
    const UiDockPanel *other = ui_dock_find_panel(dock_of(control), neighbour);
    if (panel && other && !panel->neighbour && panel->side == UI_DOCK_CENTER)
        panel->neighbour = other->page;
    ui_dock_show_panel(control, name);
}

void ui_dock_close_panel(UiControl *control, const char *name)
{
    UiDock *dock = dock_of(control);
    UiDockPanel *panel = ui_dock_find_panel(dock, name);
    if (!panel || !is_open(dock, panel->page))
        return;
    remember_place(dock, panel);
    ui_control_set_visible(panel->page, false);
    ui_control_reparent(panel->page, dock->closed, NULL);
    ui_dock_prune(dock);
}

void ui_dock_float_panel(UiControl *control, const char *name)
{
    UiDock *dock = dock_of(control);
    const UiDockPanel *panel = ui_dock_find_panel(dock, name);
    UiRect area = ui_control_to_screen(control, ui_control_area(control));
    if (panel)
        ui_dock_float_at(dock, panel->page,
                         (UiPoint){area.x + area.width / 3, area.y + area.height / 5});
}

bool ui_dock_is_panel_open(const UiControl *control, const char *name)
{
    const UiDockPanel *panel = ui_dock_find_panel(dock_of(control), name);
    return panel && is_open(dock_of(control), panel->page);
}

const char *ui_dock_focused_panel(const UiControl *control)
{
    const UiDock *dock = dock_of(control);
    for (size_t i = 0; i < dock->count; i++) {
        const UiWindow *window = ui_window_of(dock->panels[i].page);
        if (window->is_active && ui_control_is_inside(window->focus, dock->panels[i].page))
            return dock->panels[i].page->name;
    }
    return NULL;
}

static void release(UiControl *control)
{
    UiDock *dock = (UiDock *)control;
    free(dock->panels);
    ui_buffer_release(&dock->layout);
}

const UiClass ui_dock_class = {
    .size = sizeof(UiDock),
    .is_view = true,
    .layout = ui_box_layout,
    .release = release,
};

UiControl *ui_dock_create(UiControl *parent, const UiOptions *options)
{
    UiDock *dock = ui_control_create(parent->app, parent, &ui_dock_class, options);
    dock->host = ui_column_create(&dock->box.base, &(UiBoxDesc){.base.stretch = 1});
    dock->closed = ui_column_create(&dock->box.base, NULL);
    dock->closed->is_hidden = true;
    return &dock->box.base;
}

UiControl *ui_dock_add_panel(UiControl *control, const char *name, const char *title,
                             const char *icon)
{
    UiDock *dock = dock_of(control);
    UiControl *page = ui_column_create(dock->closed, &(UiBoxDesc){.base.name = name});
    ui_control_set_text(page, title);
    ui_control_set_icon(page, icon);
    dock->panels = ui_reserve(dock->panels, &dock->capacity, dock->count + 1, sizeof *dock->panels);
    dock->panels[dock->count++] = (UiDockPanel){.page = page};
    return page;
}
