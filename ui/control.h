/* What every control can do, and the rows and columns that arrange them. */
#pragma once

#include "ui/input.h"
#include "ui/types.h"

/* The first member of every control's description. Zero means the default throughout. */
typedef struct UiOptions {
    const char *name; /* How tests find the control on screen. */
    const char *tooltip;
    int width, height; /* Points. */
    int stretch;       /* Share of the spare room in its row or column. Views default to 1. */
} UiOptions;

/* Events of any control, offered here before the control acts on them. A handler returns true to
 * keep the event; otherwise keys, the wheel and drags go on to the parents, and keys then to the
 * window's shortcuts. */
typedef struct UiEvents {
    bool (*on_mouse)(UiControl *control, const UiMouseEvent *event, void *user);
    bool (*on_key)(UiControl *control, const UiKeyEvent *event, void *user);
    bool (*on_drag)(UiControl *control, const UiDragEvent *event, void *user); /* True accepts. */
    void (*on_focus)(UiControl *control, bool has_focus, void *user);
    UiNotifyFn *on_resize;  /* Also after a change of DPI. */
    UiNotifyFn *on_show;    /* It has come on screen, as when its tab is chosen. */
    UiNotifyFn *on_destroy; /* Before its children go: the place to free `user`. */
    /* Lists the items that a canvas draws, with ui_probe_item, so that tests can find them. */
    void (*on_probe)(UiControl *control, UiProbe *probe, void *user);
    /* A letter was typed while it has the keyboard, whatever became of the key. UTF-8. */
    void (*on_text)(UiControl *control, const char *text, void *user);
} UiEvents;

/* Replaces the control's handlers. `events` is copied. */
void ui_control_listen(UiControl *control, const UiEvents *events, void *user);
void *ui_control_user(const UiControl *control); /* As given to ui_control_listen. */

/* Destroys its children too. Safe inside its own callbacks. Accepts NULL. */
void ui_control_destroy(UiControl *control);

UiApp *ui_control_app(const UiControl *control);
UiControl *ui_control_parent(const UiControl *control);
UiControl *ui_control_window(const UiControl *control);
UiControl *ui_control_find(UiControl *root, const char *name); /* A descendant, or NULL. */

/* The caption of a label, button, check box, tab page or window; the contents of an edit. */
void ui_control_set_text(UiControl *control, const char *text);
const char *ui_control_text(const UiControl *control);
void ui_control_set_icon(UiControl *control, const char *icon);
void ui_control_set_tooltip(UiControl *control, const char *tooltip); /* May change on hover. */
void ui_control_set_checked(UiControl *control, bool is_checked);
bool ui_control_is_checked(const UiControl *control);
void ui_control_set_enabled(UiControl *control, bool is_enabled);
/* Veils the control, and keeps all input from it and from everything in it. */
void ui_control_set_frozen(UiControl *control, bool is_frozen);
void ui_control_set_visible(UiControl *control, bool is_visible);
bool ui_control_is_showing(const UiControl *control); /* It and all its parents are visible. */
void ui_control_focus(UiControl *control);
bool ui_control_has_focus(const UiControl *control);

UiRect ui_control_area(const UiControl *control); /* {0, 0, width, height} in pixels. */
float ui_control_scale(const UiControl *control); /* Pixels per point. */
int ui_px(const UiControl *control, float points);

void ui_control_redraw(UiControl *control);
void ui_control_redraw_area(UiControl *control, UiRect area);

/* A control with contents taller than itself gets a scroll bar and the wheel. Painting and mouse
 * positions are not shifted: subtract or add ui_control_scroll. All in pixels. */
void ui_control_set_content_height(UiControl *control, int height);
int ui_control_scroll(const UiControl *control);
void ui_control_set_scroll(UiControl *control, int scroll); /* Clamped, so INT_MAX is the end. */
void ui_control_scroll_into_view(UiControl *control, int top, int height);
UiRect ui_control_content_area(const UiControl *control); /* Its area less the scroll bar. */

typedef struct UiBoxDesc {
    UiOptions base;
    int padding, gap; /* Points. */
} UiBoxDesc;

/* `desc` may be NULL. */
UiControl *ui_row_create(UiControl *parent, const UiBoxDesc *desc);
UiControl *ui_column_create(UiControl *parent, const UiBoxDesc *desc);
UiControl *ui_spacer_create(UiControl *parent);    /* Takes the spare room. */
UiControl *ui_separator_create(UiControl *parent); /* A thin line across its row or column. */

/* A control that its owner draws. It takes the keyboard when clicked. */
typedef struct UiCanvasDesc {
    UiOptions base;
    void (*on_paint)(UiControl *canvas, UiPainter *painter, void *user);
    UiEvents events;
    void *user;
} UiCanvasDesc;

UiControl *ui_canvas_create(UiControl *parent, const UiCanvasDesc *desc);

enum {
    UI_STATE_CHECKED = 1,
    UI_STATE_DISABLED = 2,
    UI_STATE_FOCUSED = 4,
    UI_STATE_SELECTED = 8
};

/* `area` is in the control's pixels. Tests see the item as "CONTROL_NAME/name". */
void ui_probe_item(UiProbe *probe, const char *name, UiRect area, const char *text, unsigned state);
