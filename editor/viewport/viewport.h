/* The viewport without its window: cameras, options, tools, the timeline and play mode. A window
 * gives it a size, input and time, and asks it for a picture whenever it says that one is due. */
#pragma once

#include "editor/model/editor.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/gizmo.h"
#include "editor/viewport/options.h"
#include "editor/viewport/play.h"
#include "editor/viewport/timeline.h"
#include "game/input/input.h"

typedef struct EdViewport EdViewport;

/* Adds the actions of the View, Arrange and Play menus. Destroy it before its editor. */
EdViewport *ed_viewport_create(EdEditor *editor);
void ed_viewport_destroy(EdViewport *viewport);

/* The editor's viewport, or NULL. */
EdViewport *ed_viewport_of(const EdEditor *editor);
EdEditor *ed_viewport_editor(const EdViewport *viewport);
EdTimeline *ed_viewport_timeline(EdViewport *viewport);
EdPlay *ed_viewport_play(EdViewport *viewport);
/* What play mode reads and records. */
SkInputFeed *ed_viewport_input(EdViewport *viewport);
/* Starts play mode on a recording, which it takes over, and goes on live from its end. */
void ed_viewport_play_recording(EdViewport *viewport, SkRecording *recording);
/* Starts play mode with the player on the ground under a pixel. */
void ed_viewport_play_from(EdViewport *viewport, vec2s pixel);

/* Called when the picture is out of date, which covers every change of option, time or play. */
typedef void EdViewportFn(void *user);
void ed_viewport_listen(EdViewport *viewport, EdViewportFn *listener, void *user);
void ed_viewport_unlisten(EdViewport *viewport, EdViewportFn *listener, void *user);
void ed_viewport_invalidate(EdViewport *viewport);

/* Whether it wants ed_viewport_advance for each refresh of the display. If not, it may rest. */
bool ed_viewport_is_animating(EdViewport *viewport);
void ed_viewport_advance(EdViewport *viewport, double seconds);

int ed_viewport_option(const EdViewport *viewport, EdOption option);
void ed_viewport_set_option(EdViewport *viewport, EdOption option, int value);

/* Panes. */

enum {
    ED_MAX_PANES = 4
};

/* One of the views that share the picture. The first is the only one unless ED_OPTION_FOUR_VIEWS.
 */
typedef struct EdPane {
    EdCamera camera;
    SkId through;    /* A camera node that it looks through instead, or none. */
    SkViewport area; /* Pixels. */
} EdPane;

/* `scale` is pixels per point. The size may be zero. */
void ed_viewport_resize(EdViewport *viewport, int width, int height, float scale);
int ed_viewport_pane_count(const EdViewport *viewport);
EdPane *ed_viewport_pane(EdViewport *viewport, int index);
/* The pane last pointed at, which the keys and menus act on. */
EdPane *ed_viewport_active_pane(EdViewport *viewport);
EdLens ed_viewport_lens(const EdViewport *viewport, const EdPane *pane);
/* The pane's camera, to be moved. It stops looking through a node, and goes on from there. */
EdCamera *ed_viewport_steer(EdViewport *viewport, EdPane *pane);

/* Shows the selected nodes, or the whole scene if there are none, in every pane. */
void ed_viewport_frame_selection(EdViewport *viewport);
void ed_viewport_frame_scene(EdViewport *viewport);

/* The selected nodes that a gizmo would move: not locked, and under no other selected node. */
const SkIdList *ed_viewport_movable(EdViewport *viewport);
/* The gizmo on them. Its mode is ED_GIZMO_NONE if there is none. */
EdGizmo ed_viewport_gizmo(EdViewport *viewport);
/* False while the game is running, when the picture is the player's and a click selects nothing. */
bool ed_viewport_is_editable(const EdViewport *viewport);
