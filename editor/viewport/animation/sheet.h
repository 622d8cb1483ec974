/* The dope sheet and the graph without their window: where things lie, and what the mouse does.
 * All positions are pixels. */
#pragma once

#include "editor/viewport/animation/animator.h"
#include "editor/viewport/input.h"

/* Points. */
enum {
    ED_SHEET_NAMES_WIDTH = 200,
    ED_SHEET_RULER_HEIGHT = 22,
    ED_SHEET_ROW_HEIGHT = 22,
};

/* From the back to the front. */
typedef enum EdSpotKind {
    ED_SPOT_NONE,
    ED_SPOT_NAME,
    ED_SPOT_TAKE,
    ED_SPOT_TAKE_END,
    ED_SPOT_FADE,
    ED_SPOT_TIME_GRIP, /* Scales the selected keys. */
    ED_SPOT_VALUE_GRIP,
    ED_SPOT_KEY,
    ED_SPOT_HANDLE,
} EdSpotKind;

/* Something that can be seen and pressed. */
typedef struct EdSpot {
    EdSpotKind kind;
    vec2s at, reach; /* Its middle, and half its size. */
    vec2s anchor;    /* A handle's key; for a fade, the end of its take. */
    size_t track, entry;
    int channel; /* -1 for all of them. */
    SkKeySide side;
    bool is_selected;
} EdSpot;

typedef enum EdSheetDrag {
    ED_SHEET_IDLE,
    ED_SHEET_SCRUB,
    ED_SHEET_PAN,
    ED_SHEET_BOX,
    ED_SHEET_SPOT,
} EdSheetDrag;

/* Read the fields freely. */
typedef struct EdSheet {
    EdViewport *viewport;
    EdAnimator *animator;
    bool is_graph;
    vec2s size;
    float scale; /* Pixels per point. */

    double first_second, pixels_per_second; /* At the names' edge. */
    double middle_value, pixels_per_value;
    float scroll, rows_height;
    bool is_steered; /* The user has panned or zoomed, so it no longer frames the keys by itself. */
    uint64_t framed_serial;
    SK_ARRAY(EdSpot) spots;

    EdSheetDrag drag;
    bool is_dragging; /* It has left `start` by more than a jitter. */
    vec2s start, pointer;
    EdSpot pressed;
    EdKeyBounds pressed_bounds;
    SkCurveKey pressed_key; /* With `pressed_span`, for a handle. */
    float pressed_span;
} EdSheet;

void ed_sheet_init(EdSheet *sheet, EdViewport *viewport);
void ed_sheet_release(EdSheet *sheet);
void ed_sheet_resize(EdSheet *sheet, vec2s size, float scale);
void ed_sheet_show_graph(EdSheet *sheet, bool is_graph);
/* Shows all the keys. */
void ed_sheet_frame(EdSheet *sheet);
/* Brings `spots` up to date. They and the animator's tracks last until the next edit. */
void ed_sheet_lay_out(EdSheet *sheet);
EdSpot ed_sheet_spot_at(const EdSheet *sheet, vec2s pixel);

float ed_sheet_x(const EdSheet *sheet, double seconds);
float ed_sheet_y(const EdSheet *sheet, double value);
double ed_sheet_seconds(const EdSheet *sheet, float x);
double ed_sheet_value(const EdSheet *sheet, float y);
/* 1, 2 or 5 times a power of ten: the least that is not below `least`. */
double ed_round_step(double least);

/* `modifiers` are those of editor/viewport/input.h. */
void ed_sheet_press(EdSheet *sheet, vec2s pixel, EdButton button, unsigned modifiers,
                    bool is_double_click);
void ed_sheet_move(EdSheet *sheet, vec2s pixel, unsigned modifiers);
void ed_sheet_let_go(EdSheet *sheet, unsigned modifiers);
void ed_sheet_cancel(EdSheet *sheet);
void ed_sheet_wheel(EdSheet *sheet, vec2s pixel, float notches, unsigned modifiers);
