#include "ui/internal/window.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

static void link_child(UiControl *control, UiControl *parent, UiControl *sibling)
{
    UiControl **link = &parent->first_child;
    while (*link && *link != sibling)
        link = &(*link)->next_sibling;
    control->next_sibling = *link;
    control->parent = parent;
    *link = control;
    ui_control_request_layout(parent);
}

/* Leaves `parent` set, so that a destroyed control still finds its window. */
static void unlink_child(UiControl *control)
{
    if (!control->parent)
        return;
    UiControl **link = &control->parent->first_child;
    while (*link != control)
        link = &(*link)->next_sibling;
    *link = control->next_sibling;
    ui_control_redraw(control->parent);
    ui_control_request_layout(control->parent);
}

void *ui_control_create(UiApp *app, UiControl *parent, const UiClass *kind,
                        const UiOptions *options)
{
    UiControl *control = ui_allocate(kind->size);
    control->kind = kind;
    control->app = app;
    if (options) {
        control->name = ui_string_copy(options->name);
        control->tooltip = ui_string_copy(options->tooltip);
        control->width = options->width;
        control->height = options->height;
        control->stretch = options->stretch;
    }
    if (kind->is_view && !control->stretch && !control->width && !control->height)
        control->stretch = 1;
    if (parent)
        link_child(control, parent, NULL);
    return control;
}

void *ui_control_as(const UiControl *control, const UiClass *kind)
{
    assert(control->kind == kind);
    (void)kind;
    return (void *)control;
}

/* Drops every reference that the application and its windows hold to the control. */
static void forget(UiControl *control)
{
    ui_timers_forget(control);
    ui_pointer_forget(control);
    for (UiWindow *window = control->app->windows; window; window = window->next) {
        UiControl **references[] = {&window->focus, &window->primary_button, &window->menu_bar};
        for (size_t i = 0; i < UI_COUNT(references); i++) {
            if (*references[i] == control)
                *references[i] = NULL;
        }
    }
}

static void destroy_owned_windows(UiControl *owner)
{
    for (UiWindow *window = owner->app->windows; window;) {
        if (window->desc.owner == owner && !window->box.base.is_destroyed) {
            ui_control_destroy(&window->box.base);
            window = owner->app->windows; /* That may have taken other windows with it. */
        } else {
            window = window->next;
        }
    }
}

void ui_control_destroy(UiControl *control)
{
    if (!control || control->is_destroyed)
        return;
    control->is_destroyed = true;
    destroy_owned_windows(control);
    if (control->events.on_destroy)
        control->events.on_destroy(control, control->user);
    control->events = (UiEvents){0};
    while (control->first_child)
        ui_control_destroy(control->first_child);
    forget(control);
    if (control->kind->hide)
        control->kind->hide(control);
    unlink_child(control);
    control->next_sibling = control->app->destroyed;
    control->app->destroyed = control;
}

void ui_control_free(UiControl *control)
{
    if (control->kind->release)
        control->kind->release(control);
    free(control->name);
    free(control->text);
    free(control->icon);
    free(control->tooltip);
    free(control);
}

static void take_off_screen(UiControl *control)
{
    control->was_showing = false;
    if (control->kind->hide)
        control->kind->hide(control);
    for (UiControl *child = control->first_child; child; child = child->next_sibling)
        take_off_screen(child);
}

void ui_control_reparent(UiControl *control, UiControl *parent, UiControl *sibling)
{
    UiWindow *old_window = ui_window_of(control);
    if (old_window != ui_window_of(parent)) {
        if (old_window->focus && ui_control_is_inside(old_window->focus, control))
            ui_control_focus(&old_window->box.base);
        take_off_screen(control);
    }
    unlink_child(control);
    link_child(control, parent, sibling);
    ui_control_redraw(parent);
}

void ui_control_listen(UiControl *control, const UiEvents *events, void *user)
{
    control->events = *events;
    control->user = user;
}

void *ui_control_user(const UiControl *control)
{
    return control->user;
}

UiApp *ui_control_app(const UiControl *control)
{
    return control->app;
}

UiControl *ui_control_parent(const UiControl *control)
{
    return control->parent;
}

UiControl *ui_control_window(const UiControl *control)
{
    while (control->parent)
        control = control->parent;
    return (UiControl *)control;
}

bool ui_control_is_inside(const UiControl *control, const UiControl *ancestor)
{
    while (control && control != ancestor)
        control = control->parent;
    return control != NULL;
}

UiControl *ui_control_walk(const UiControl *control, const UiControl *root)
{
    if (control->first_child)
        return control->first_child;
    while (control != root && !control->next_sibling)
        control = control->parent;
    return control == root ? NULL : control->next_sibling;
}

UiControl *ui_control_find(UiControl *root, const char *name)
{
    UiControl *control = root;
    while (control && !ui_string_equal(control->name, name))
        control = ui_control_walk(control, root);
    return control;
}

UiControl *ui_control_at(UiControl *root, int x, int y)
{
    if (root->is_hidden || !ui_rect_contains(root->bounds, x, y))
        return NULL;
    UiControl *found = root;
    for (UiControl *child = root->first_child; child; child = child->next_sibling) {
        UiControl *inner = ui_control_at(child, x, y);
        found = inner ? inner : found;
    }
    return found;
}

void ui_control_set_text(UiControl *control, const char *text)
{
    bool has_changed = ui_string_replace(&control->text, text);
    if (control->kind->text_set)
        control->kind->text_set(control);
    else if (has_changed)
        ui_control_request_layout(control);
    if (has_changed && control->parent)
        ui_control_redraw(control->kind->paint ? control : control->parent);
}

const char *ui_control_text(const UiControl *control)
{
    return control->text ? control->text : "";
}

void ui_control_set_icon(UiControl *control, const char *icon)
{
    if (!ui_string_replace(&control->icon, icon))
        return;
    ui_control_request_layout(control);
    ui_control_redraw(control);
}

void ui_control_set_tooltip(UiControl *control, const char *tooltip)
{
    if (ui_string_replace(&control->tooltip, tooltip) && ui_control_is_hovered(control))
        ui_tooltip_restart(control);
}

void ui_control_set_checked(UiControl *control, bool is_checked)
{
    if (control->is_checked != is_checked)
        ui_control_redraw(control);
    control->is_checked = is_checked;
}

bool ui_control_is_checked(const UiControl *control)
{
    return control->is_checked;
}

void ui_control_set_enabled(UiControl *control, bool is_enabled)
{
    if (control->is_disabled == is_enabled)
        ui_control_redraw(control);
    control->is_disabled = !is_enabled;
}

void ui_control_set_frozen(UiControl *control, bool is_frozen)
{
    if (control->is_frozen != is_frozen)
        ui_control_redraw(control);
    control->is_frozen = is_frozen;
}

bool ui_control_takes_input(const UiControl *control)
{
    bool is_frozen = control->is_frozen;
    for (const UiControl *above = control->parent; above; above = above->parent)
        is_frozen |= above->is_frozen;
    return !is_frozen && !control->is_disabled && !control->is_destroyed;
}

void ui_control_set_visible(UiControl *control, bool is_visible)
{
    if (control->is_hidden != is_visible)
        return;
    UiWindow *window = ui_window_of(control);
    if (!is_visible && window->focus && ui_control_is_inside(window->focus, control))
        ui_control_focus(&window->box.base);
    control->is_hidden = !is_visible;
    ui_window_invalidate(window, control->bounds);
    ui_control_request_layout(control);
}

bool ui_control_is_showing(const UiControl *control)
{
    while (control && !control->is_hidden && !control->is_destroyed)
        control = control->parent;
    return control == NULL;
}

bool ui_control_is_hovered(const UiControl *control)
{
    return control->app->pointer.hovered == control;
}

bool ui_control_is_pressed(const UiControl *control)
{
    return control->app->pointer.captured == control;
}

UiRect ui_control_area(const UiControl *control)
{
    ui_window_layout(ui_window_of(control));
    return (UiRect){0, 0, control->bounds.width, control->bounds.height};
}

UiRect ui_control_to_screen(const UiControl *control, UiRect area)
{
    POINT corner = {control->bounds.x + area.x, control->bounds.y + area.y};
    ClientToScreen(ui_window_of(control)->handle, &corner);
    return (UiRect){corner.x, corner.y, area.width, area.height};
}

float ui_control_scale(const UiControl *control)
{
    return (float)ui_window_of(control)->dpi / UI_POINT_DPI;
}

int ui_px(const UiControl *control, float points)
{
    return (int)lroundf(points * ui_control_scale(control));
}

int ui_hairline(const UiControl *control)
{
    return ui_max(1, ui_window_of(control)->dpi / UI_POINT_DPI);
}

void ui_control_redraw(UiControl *control)
{
    ui_control_redraw_area(control, (UiRect){0, 0, control->bounds.width, control->bounds.height});
}

void ui_control_redraw_area(UiControl *control, UiRect area)
{
    if (control->kind->redraw)
        control->kind->redraw(control);
    if (!ui_control_is_showing(control))
        return;
    area.x += control->bounds.x;
    area.y += control->bounds.y;
    ui_window_invalidate(ui_window_of(control), ui_rect_intersect(area, control->bounds));
}
