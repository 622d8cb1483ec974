/* An editor with a viewport of 800 by 600 pixels, and a user who answers from a script. Objects are
 * named by their names, and strings last until the test ends. */
#pragma once

#include "editor/model/actions.h"
#include "editor/model/edit.h"
#include "editor/model/files.h"
#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "editor/viewport/input.h"
#include "tests/support/test.h"

typedef struct Desk {
    EdEditor *editor;
    EdViewport *viewport;
    const char *answer;   /* The label of the button to press next; NULL cancels. */
    const char *question; /* The name of the last question, or "". */
    const char *error;    /* The text of the last error shown, or "". */
    const char *file;     /* What the next file dialog gives. */
    const char *clipboard;
    vec2s pointer;
} Desk;

/* Starts as the program does, on a path or with NULL on none. Desks of one test share settings. */
Desk *desk_start(const char *path);
/* Writes an exported scene, from a script in which add(TARGET, NAME, {PARAMETER = VALUE}) makes an
 * object. Gives its path. */
const char *desk_write_scene(const char *name, const char *script);
/* The scene "game/scenes/main.lua", in a project that has models/cylinder.glb. */
Desk *desk_open(const char *script);
/* Asks nothing and saves nothing, so what is left on disk is what a kill leaves. */
void desk_close(Desk *desk);
/* Copies a file of the checkout into the test's folder, and gives the copy's path. */
const char *desk_copy(const char *source, const char *name);

SkId desk_find(const Desk *desk, const char *name);
bool desk_has(const Desk *desk, const char *name);
/* Names are parted by spaces. */
void desk_select(const Desk *desk, const char *names);
const char *desk_selection(const Desk *desk);
void desk_run(const Desk *desk, const char *action);
/* Types into a property of the selection. */
void desk_type(const Desk *desk, const char *property, const char *text);
const SkProperty *desk_row(const Desk *desk, const char *property);
/* As the property panel shows it. */
const char *desk_value(const Desk *desk, const char *name, const char *property);
vec3s desk_world_position(const Desk *desk, const char *name);
const char *desk_export(const Desk *desk);
const char *desk_log(const Desk *desk);
size_t desk_steps(const Desk *desk);

/* The mouse. */

bool desk_has_landmark(const Desk *desk, const char *name);
vec2s desk_landmark(const Desk *desk, const char *name);
vec2s desk_pixel_of(const Desk *desk, vec3s point);
EdRequest desk_mouse(Desk *desk, EdMouseAction action, EdButton button, vec2s pixel,
                     unsigned modifiers);
void desk_click(Desk *desk, vec2s pixel, unsigned modifiers);
/* Presses the left button and moves in a few steps, without letting go. */
void desk_begin_drag(Desk *desk, vec2s from, vec2s to, unsigned modifiers);
void desk_drag(Desk *desk, vec2s from, vec2s to, unsigned modifiers);
/* Where to drag a move handle for it to travel by `offset`, along the axis through `origin`. */
vec2s desk_handle_after(const Desk *desk, const char *handle, vec3s origin, vec3s offset);

#define VEC2(x, y) ((vec2s){{(x), (y)}})
#define VEC3(x, y, z) ((vec3s){{(x), (y), (z)}})

#define ck_assert_near(actual, wanted, tolerance)                                              \
    do {                                                                                       \
        vec3s a_ = (actual), w_ = (wanted);                                                    \
        ck_assert_msg(glms_vec3_distance(a_, w_) <= (tolerance),                               \
                      "(%g, %g, %g) is not (%g, %g, %g)", a_.x, a_.y, a_.z, w_.x, w_.y, w_.z); \
    } while (0)
