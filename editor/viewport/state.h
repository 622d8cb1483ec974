/* What the viewport's own files share. Tools and panels use viewport.h. */
#pragma once

#include "editor/model/brushes.h"
#include "editor/model/sculpt.h"
#include "editor/viewport/animation/animator.h"
#include "editor/viewport/drop.h"
#include "editor/viewport/hearing.h"
#include "editor/viewport/markers.h"
#include "editor/viewport/tool.h"

enum {
    ED_NO_TOOL = -1
};

typedef struct EdViewportListener {
    EdViewportFn *call;
    void *user;
} EdViewportListener;

struct EdViewport {
    EdEditor *editor;
    SK_ARRAY(EdViewportListener) listeners;
    int options[ED_OPTION_COUNT];
    EdTimeline timeline;
    EdPlay play;
    EdAnimator *animator;
    EdListening listening;
    SkInputFeed input; /* Its recording lasts until the next play. */

    int width, height;
    float scale;
    EdPane panes[ED_MAX_PANES];
    EdPane before_play; /* The first pane. */
    int active_pane;
    /* The cameras are still those of a scene just opened, and so go on framing it while its assets
     * load and the window finds its size. */
    bool is_framing;
    SkId followed;
    vec3s followed_at;

    SkIdList movable;
    bool movable_is_stale;
    SkIdList isolated_away;
    SkIdList isolated;
    EdMarked marked;
    EdMarked unseen_shapes;
    EdFaceList faces; /* Picked by the face tool. */

    SK_ARRAY(void *) tool_states;
    int hovered_tool, dragging_tool;
    EdPointer pointer;
    EdRequest request;
    EdDropTarget drop;
    EdSculpt sculpt;

    SkRenderer *renderer; /* Borrowed; NULL until the window has one. */
    SkOverlay overlay;
    SkRenderStats stats; /* Of the last frame. */
    double frame_seconds;
};

void ed_tools_init(EdViewport *viewport);
void ed_tools_release(EdViewport *viewport);
void ed_tools_cancel(EdViewport *viewport);
/* Cancels the drag if it is no longer live. */
void ed_tools_check(EdViewport *viewport);
bool ed_tools_are_animating(const EdViewport *viewport);
void ed_tools_advance(EdViewport *viewport, double seconds);
void ed_tools_draw(EdViewport *viewport, const EdPane *pane, SkOverlay *overlay);
/* The pointer at a pixel of the whole picture. */
EdPointer ed_pointer_at(EdViewport *viewport, vec2s pixel);

void ed_panes_lay_out(EdViewport *viewport);
/* The cameras that the scene was left with, or else new ones that frame it. */
void ed_panes_load(EdViewport *viewport);
void ed_panes_save(EdViewport *viewport);
void ed_panes_frame(EdViewport *viewport, SkBounds bounds);
void ed_panes_follow(EdViewport *viewport);
EdSpawnPointFn ed_panes_spawn_point;

/* Hides all but `isolated`, what is under those nodes and what is above them. */
void ed_isolation_apply(EdViewport *viewport);

void ed_viewport_set_playing(EdViewport *viewport, bool is_playing);
