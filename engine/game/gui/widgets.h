/* The widgets that are shown at one moment, as plain data: a world gathers its own from its scene,
 * and the player's menus are put together by hand. Both are laid out, painted and worked alike. */
#pragma once

#include "game/input/gui_input.h"
#include "render/gui/sheet.h"
#include "scene/targets/gui.h"

#define SK_NO_WIDGET SIZE_MAX

typedef struct SkWidget {
    SkId id; /* It must stay the same from frame to frame, for a widget that takes input. */
    SkWidgetKind kind;
    SkWidgetNode node;
    size_t parent, root;  /* Indices. */
    const SkFont *font;   /* NULL is its root's, or else the built-in one. */
    const SkImage *image; /* May be NULL. */
    bool is_following;
    vec2s followed; /* The place in the picture on which its anchor then sits. */

    /* From sk_widgets_lay_out. Lengths are pixels. */
    SkRect area, clip;
    float scale;   /* Of one GUI unit. */
    float opacity; /* With that of the widgets above it. */
    bool is_inert; /* It follows something, or lies in a widget that does. */
    /* Of a column or a row: its widgets' own lengths with the gaps, in units; how many of them
     * share what is left; and where the next begins. */
    float filled;
    int stretched_count;
    float pen;
} SkWidget;

/* Zeroed is empty. */
typedef struct SkWidgets {
    SK_ARRAY(SkWidget) all; /* Each after its parent, and before any later root. */
    SkFont *built_in[2];    /* Regular and bold, from the first root on. */
} SkWidgets;

void sk_widgets_release(SkWidgets *widgets);
/* Gives its index. A root has SK_NO_WIDGET for a parent. The node's text stays borrowed. */
size_t sk_widgets_add(SkWidgets *widgets, size_t parent, SkWidgetKind kind, SkId id,
                      const SkWidgetNode *node);
/* An id that no object of a scene has. */
SkId sk_widget_own_id(uint32_t number);
uint32_t sk_widget_own_number(SkId id);
/* NULL if it is not among them. */
const SkWidget *sk_widgets_find(const SkWidgets *widgets, SkId id);
SkTypeface sk_widget_typeface(const SkWidgets *widgets, const SkWidget *widget);

/* layout.c */

void sk_widgets_lay_out(SkWidgets *widgets, vec2s picture);
/* What its widgets are anchored to: its area less its padding. */
SkRect sk_widget_inside(const SkWidget *widget);
/* The anchor's place in a rectangle. */
vec2s sk_anchor_point(SkAnchor anchor, SkRect rect);
/* How far its value is from its minimum to its maximum, from 0 to 1. */
float sk_widget_fraction(const SkWidget *widget);
/* Where the middle of a slider's knob can go; the knob is as high as this. */
SkRect sk_slider_travel(const SkWidget *slider);

/* focus.c */

/* What lasts from one input to the next. Zeroed is ready. */
typedef struct SkGuiFocus {
    SkId focused, hovered, pressed;
    SkId menu;          /* The top one, when the focus was last settled. */
    size_t after_caret; /* Bytes of the focused field's text. */
    SkText edited;      /* The text of the last change. */
} SkGuiFocus;

typedef enum SkGuiEventKind {
    SK_GUI_NO_EVENT,
    SK_GUI_PRESSED,
    SK_GUI_CHANGED,
    SK_GUI_SUBMITTED,
    SK_GUI_CLOSED,
} SkGuiEventKind;

/* The widgets' owner makes the change, or hides the menu. */
typedef struct SkGuiEvent {
    SkGuiEventKind kind;
    SkId widget;
    float value;      /* A slider's, or a check box's 0 or 1. */
    const char *text; /* A field's, until the next input. */
} SkGuiEvent;

/* The last root that is a menu, or NULL. Nothing before it takes input. */
const SkWidget *sk_widgets_menu(const SkWidgets *widgets);
/* The topmost widget that takes or blocks a click there, or NULL. */
const SkWidget *sk_widgets_hit(const SkWidgets *widgets, vec2s pixel);
bool sk_widgets_is_typing(const SkWidgets *widgets, const SkGuiFocus *focus);
/* Takes the focus from a widget that cannot have it, and gives it to a menu's first. */
void sk_widgets_settle_focus(const SkWidgets *widgets, SkGuiFocus *focus);
/* They must be laid out. The input's cursor is in pixels. */
SkGuiEvent sk_widgets_take(const SkWidgets *widgets, SkGuiFocus *focus, SkGuiInput input);

/* paint.c */

/* Appends to the sheet, which borrows the widgets' text. `seconds` blinks the caret. */
void sk_widgets_paint(const SkWidgets *widgets, const SkGuiFocus *focus, double seconds,
                      SkGuiSheet *sheet);
