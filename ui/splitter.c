#include "ui/internal/widgets.h"

#include <math.h>

enum {
    HANDLE_SIZE = 4,
    MIN_PANE_SIZE = 60
};

typedef struct Splitter {
    UiControl base;
    bool is_stacked;
    float ratio, ratio_at_press;
    int grip;      /* Where in the handle it was taken. */
    UiRect handle; /* In its own pixels; empty while only one child shows. */
} Splitter;

/* What the two children share, in pixels. */
static int shared_length(const Splitter *splitter)
{
    UiRect bounds = splitter->base.bounds;
    int length = splitter->is_stacked ? bounds.height : bounds.width;
    return ui_max(1, length - ui_px(&splitter->base, HANDLE_SIZE));
}

/* A stacked pane keeps the height that its contents ask for, up to half of the room. */
static int least_length(const Splitter *splitter, UiControl *pane)
{
    int wanted = splitter->is_stacked ? ui_control_measure(pane).height : 0;
    return ui_min(ui_max(wanted, ui_px(pane, MIN_PANE_SIZE)), shared_length(splitter) / 2);
}

static int limit_first_length(const Splitter *splitter, int length)
{
    UiControl *first = splitter->base.first_child;
    return ui_clamp(length, least_length(splitter, first),
                    shared_length(splitter) - least_length(splitter, first->next_sibling));
}

static UiSize measure(UiControl *control)
{
    int height = 0;
    for (UiControl *child = control->first_child; child; child = child->next_sibling) {
        int own = child->is_hidden ? 0 : ui_control_measure(child).height;
        height = ((Splitter *)control)->is_stacked ? height + own : ui_max(height, own);
    }
    return (UiSize){0, height};
}

static void layout(UiControl *control)
{
    Splitter *splitter = (Splitter *)control;
    UiControl *first = control->first_child, *second = first ? first->next_sibling : NULL;
    UiRect rest = control->bounds;
    splitter->handle = (UiRect){0};
    if (!second || first->is_hidden || second->is_hidden) {
        UiControl *only = second && first->is_hidden ? second : first;
        if (only)
            ui_control_place(only, rest);
        return;
    }
    UiRect (*cut)(UiRect *, int) = splitter->is_stacked ? ui_rect_cut_top : ui_rect_cut_left;
    int length = (int)lroundf(splitter->ratio * (float)shared_length(splitter));
    ui_control_place(first, cut(&rest, limit_first_length(splitter, length)));
    splitter->handle = cut(&rest, ui_px(control, HANDLE_SIZE));
    splitter->handle.x -= control->bounds.x;
    splitter->handle.y -= control->bounds.y;
    ui_control_place(second, rest);
}

static void paint(UiControl *control, UiPainter *painter)
{
    const UiTheme *theme = ui_theme(control);
    ui_paint_rect(painter, ((Splitter *)control)->handle,
                  ui_control_is_pressed(control) ? theme->accent : theme->window);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    Splitter *splitter = (Splitter *)control;
    int position = splitter->is_stacked ? event->y : event->x;
    if (event->action == UI_MOUSE_DOWN) {
        splitter->ratio_at_press = splitter->ratio;
        splitter->grip =
            position - (splitter->is_stacked ? splitter->handle.y : splitter->handle.x);
    } else if (event->action == UI_MOUSE_MOVE && (event->held & UI_BUTTON_LEFT)) {
        splitter->ratio = (float)limit_first_length(splitter, position - splitter->grip) /
                          (float)shared_length(splitter);
    } else if (event->action == UI_MOUSE_CANCEL) {
        splitter->ratio = splitter->ratio_at_press;
    } else if (event->action != UI_MOUSE_UP) {
        return false;
    }
    ui_control_request_layout(control);
    ui_control_redraw(control);
    return true;
}

static void probe_handle(UiControl *control, UiProbe *probe)
{
    ui_probe_item_named(probe, "splitter", ((Splitter *)control)->handle, "", 0);
}

static const UiClass splitter_class = {
    .size = sizeof(Splitter),
    .is_view = true,
    .measure = measure,
    .layout = layout,
    .paint = paint,
    .mouse = on_mouse,
    .probe = probe_handle,
};

UiControl *ui_splitter_create(UiControl *parent, const UiSplitterDesc *desc)
{
    Splitter *splitter = ui_control_create(parent->app, parent, &splitter_class, &desc->base);
    splitter->is_stacked = desc->is_stacked;
    splitter->ratio = desc->ratio > 0.0f ? ui_saturate(desc->ratio) : 0.5f;
    splitter->base.cursor = desc->is_stacked ? UI_CURSOR_RESIZE_Y : UI_CURSOR_RESIZE_X;
    return &splitter->base;
}

bool ui_is_splitter(const UiControl *control)
{
    return control->kind == &splitter_class;
}

float ui_splitter_ratio(const UiControl *control)
{
    const Splitter *splitter = ui_control_as(control, &splitter_class);
    return splitter->ratio;
}

bool ui_splitter_is_stacked(const UiControl *control)
{
    const Splitter *splitter = ui_control_as(control, &splitter_class);
    return splitter->is_stacked;
}
