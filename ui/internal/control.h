/* The base of every control. Only top-level windows and GL views have a window handle: the rest
 * are rectangles that their window lays out, paints and sends input to. */
#pragma once

#include "ui/app.h"
#include "ui/control.h"
#include "ui/internal/support.h"
#include "ui/painter.h"
#include "ui/theme.h"

/* Shared measurements, in points. */
enum {
    UI_CONTROL_HEIGHT = 24,
    UI_ROW_HEIGHT = 22,
    UI_ICON_SIZE = 16,
    UI_CORNER_RADIUS = 4,
    UI_TEXT_MARGIN = 7,
};

/* One kind of control. Every function is optional. */
typedef struct UiClass {
    size_t size; /* Of its struct, which starts with a UiControl. */
    bool focuses_on_click;
    bool is_tab_stop;
    bool is_view; /* Stretches by default. */
    UiSize (*measure)(UiControl *control);
    void (*layout)(UiControl *control);
    void (*prepare)(UiControl *control); /* Before its window paints, if it is showing. */
    void (*paint)(UiControl *control, UiPainter *painter);
    void (*paint_over_children)(UiControl *control, UiPainter *painter);
    bool (*mouse)(UiControl *control, const UiMouseEvent *event);
    bool (*key)(UiControl *control, const UiKeyEvent *event);
    void (*type)(UiControl *control, const char *text);
    bool (*drag)(UiControl *control, const UiDragEvent *event);
    void (*focus)(UiControl *control, bool has_focus);
    void (*commit)(UiControl *control); /* A shortcut is about to run: finish what was typed. */
    void (*text_set)(UiControl *control);
    void (*redraw)(UiControl *control);
    void (*hide)(UiControl *control); /* It has left the screen, or is changing windows. */
    void (*probe)(UiControl *control, UiProbe *probe);
    void (*release)(UiControl *control);
} UiClass;

struct UiControl {
    const UiClass *kind;
    UiApp *app;
    UiControl *parent, *first_child, *next_sibling;
    char *name, *text, *icon, *tooltip;
    int width, height, stretch; /* As in UiOptions. */
    UiRect bounds;              /* In its window. */
    float laid_out_scale;
    int content_height, scroll;
    UiCursor cursor;
    bool is_hidden, is_disabled, is_frozen, is_checked;
    bool was_showing;  /* At the last layout. */
    bool is_destroyed; /* Its memory lasts until the event being handled is over. */
    UiEvents events;
    void *user;
};

/* Returns the zeroed struct of that kind. `parent` is NULL only for a window. */
void *ui_control_create(UiApp *app, UiControl *parent, const UiClass *kind,
                        const UiOptions *options);
/* The control's struct, asserting its kind. */
void *ui_control_as(const UiControl *control, const UiClass *kind);
void ui_control_free(UiControl *control);

/* Moves it before `sibling`, or to the end if that is NULL. */
void ui_control_reparent(UiControl *control, UiControl *parent, UiControl *sibling);
bool ui_control_takes_input(const UiControl *control);
bool ui_control_is_inside(const UiControl *control, const UiControl *ancestor); /* Or is it. */
/* The one after `control` in a depth-first walk of `root`, or NULL. */
UiControl *ui_control_walk(const UiControl *control, const UiControl *root);
UiControl *ui_control_at(UiControl *root, int x, int y); /* Window pixels. */
bool ui_control_is_hovered(const UiControl *control);
bool ui_control_is_pressed(const UiControl *control);
UiRect ui_control_to_screen(const UiControl *control, UiRect area);
int ui_hairline(const UiControl *control); /* One point, rounded down to whole pixels. */

void ui_control_request_layout(UiControl *control);
UiSize ui_control_measure(UiControl *control);
void ui_control_place(UiControl *control, UiRect bounds); /* For a layout function. */

/* Rows and columns; windows and bars are boxes too. */
typedef struct UiBox {
    UiControl base;
    bool is_row;
    int padding, gap;
} UiBox;

UiSize ui_box_measure(UiControl *control);
void ui_box_layout(UiControl *control);

bool ui_scroll_bar_contains(const UiControl *control, int x, int y);
void ui_scroll_bar_paint(const UiControl *control, UiPainter *painter);
/* `grip` keeps, between the events of a drag, where the thumb was taken. */
void ui_scroll_bar_mouse(UiControl *control, const UiMouseEvent *event, int *grip);
bool ui_scroll_by_wheel(UiControl *control, float notches);

/* The sunken face of edits and fields, and the raised one of buttons. */
void ui_paint_field(const UiControl *control, UiPainter *painter, UiRect area, bool is_hovered,
                    bool has_focus);
void ui_paint_button_face(const UiControl *control, UiPainter *painter, UiRect area,
                          bool is_hovered);
void ui_paint_check(const UiControl *control, UiPainter *painter, UiRect area, const char *mark,
                    bool is_hovered);
void ui_paint_empty_text(const UiControl *control, UiPainter *painter, const char *text);

/* Writes everything on screen in a window, for tests/gui/probe.c. */
void ui_probe_describe(UiControl *window, UiBuffer *out);
void ui_probe_item_named(UiProbe *probe, const char *full_name, UiRect area, const char *text,
                         unsigned state);
