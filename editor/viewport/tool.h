/* A tool is one way of using the mouse in the viewport: a table of callbacks in a file of tools/,
 * and a line in tools.c. tools/corners.c is a short example.
 *
 * Hovering, presses, the wheel and keys are offered to each tool in turn until one returns true.
 * The tool that takes a press gets the drag and its end. Any callback may be NULL. */
#pragma once

#include "editor/viewport/input.h"

typedef struct EdPointer {
    EdPane *pane; /* A drag stays with the pane where it began. */
    EdLens lens;
    vec2s pixel; /* In the pane, like `start`. */
    vec2s start; /* Of the drag. */
    vec2s travel;
    EdButton button; /* That began the drag. */
    unsigned modifiers;
    bool is_dragging; /* It has left the start by more than a jitter. */
} EdPointer;

/* One pane's part of the picture. */
typedef struct EdCanvas {
    const EdPane *pane;
    EdLens lens;
    SkOverlay *overlay;
    const EdPointer
        *pointer; /* NULL unless it is in this pane, and over the tool or dragging it. */
} EdCanvas;

typedef struct EdLandmarks {
    const EdPane *pane;
    EdLens lens;
    EdLandmarkFn *visit;
    void *user;
} EdLandmarks;

/* `state` is `state_size` bytes of the tool's own, zeroed at first. */
typedef struct EdTool {
    size_t state_size;
    bool works_in_game; /* Otherwise it is left out unless ed_viewport_is_editable. */

    bool (*hover)(EdViewport *viewport, void *state, const EdPointer *pointer);
    bool (*press)(EdViewport *viewport, void *state, const EdPointer *pointer);
    /* Once the pointer is dragging, and again when a modifier changes. */
    void (*drag)(EdViewport *viewport, void *state, const EdPointer *pointer);
    void (*release)(EdViewport *viewport, void *state, const EdPointer *pointer);
    /* Instead of `release`; it must put back whatever the drag has changed. */
    void (*cancel)(EdViewport *viewport, void *state);
    /* False once the drag cannot go on, as when an undo has ended its gesture. It is cancelled. */
    bool (*is_live)(EdViewport *viewport, void *state);
    /* Called for each refresh of the display while the tool has the drag. */
    void (*advance)(EdViewport *viewport, void *state, const EdPointer *pointer, double seconds);
    bool (*wheel)(EdViewport *viewport, void *state, const EdPointer *pointer, float notches);
    bool (*key)(EdViewport *viewport, void *state, const EdKey *key);

    void (*draw)(EdViewport *viewport, void *state, const EdCanvas *canvas);
    /* Names its handles with ed_landmark, so that tests can find them. */
    void (*list)(EdViewport *viewport, const EdLandmarks *landmarks);
} EdTool;

/* In the order in which they are asked, which is from the front to the back. Ends with NULL. */
extern const EdTool *const ed_tools[];

/* `pixel` is in the pane. */
void ed_landmark(const EdLandmarks *landmarks, const char *kind, const char *name, vec2s pixel);
void ed_viewport_request(EdViewport *viewport, EdRequest request);
/* The option, or its opposite while Ctrl is held. */
bool ed_viewport_snaps(const EdViewport *viewport, unsigned modifiers);
/* Metres: the grid's size if it snaps, and otherwise a centimetre. */
float ed_viewport_step(const EdViewport *viewport, unsigned modifiers);
