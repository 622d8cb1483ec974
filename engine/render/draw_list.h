/* What there is to draw: plain data, with no GL and no camera.
 *
 * The list lasts from frame to frame, so that an edit costs what it touches. Draws are added,
 * changed and removed by id, and the list notes which, so that the culler can keep its tree. The
 * other arrays are short, and their owner refills them whenever it likes.
 *
 * Every pointer is borrowed, and must stay good for as long as it is in the list. Colours are
 * linear. */
#pragma once

#include "asset/model.h"
#include "core/array.h"
#include "core/maths.h"
#include "render/camera.h"
#include "render/cull/rooms.h"
#include "render/gui/sheet.h"
#include "render/level/placement.h"
#include "render/lighting.h"
#include "render/particle_batch.h"
#include "render/post/layer.h"

#include <stdint.h>

enum {
    SK_DRAW_HIDDEN = 1 << 0,
    SK_DRAW_OUTLINED = 1 << 1, /* Selected in the editor. */
    SK_DRAW_NO_SHADOW = 1 << 2,
};

typedef struct SkDraw {
    mat4s world; /* Affine. It may mirror. */
    vec4s tint;  /* Multiplies the material's colour; an alpha below 1 makes the draw blend. */
    const SkModelMesh *mesh;
    const SkModelMaterial *material; /* NULL is plain, white and rough. */
    /* Skinning: one matrix for each joint that the vertices name, applied before `world`. NULL
     * draws the vertices as they are. Joints and weights are read at each frame, so they may be
     * rewritten in place. */
    const mat4s *joints;
    const float *morph_weights; /* One for each of the mesh's targets, or NULL. */
    SkBounds bounds;            /* In the world, around the posed vertices. */
    uint32_t joint_count;
    uint32_t flags;
    uint32_t owner; /* For whoever fills the list; the renderer ignores it. */
} SkDraw;

/* An index into `draws`. 0 is none. A removed draw's id is used again. */
typedef uint32_t SkDrawId;
typedef SK_ARRAY(SkDrawId) SkDrawIds;

typedef struct SkCuller SkCuller;

/* Brings draws whose detail depends on the view in line with one, before it is drawn. `height` is
 * that of the view, in units of the error that a level of detail may have. */
typedef void SkRefineFn(void *user, const SkView *view, float height);

/* The GUI over a picture of that many pixels, until the next call; or NULL. */
typedef const SkGuiSheet *SkMakeGuiFn(void *user, const SkView *view, vec2s picture);

typedef struct SkDrawList {
    SkRefineFn *refine; /* May be NULL. */
    void *refine_user;
    SkMakeGuiFn *make_gui; /* May be NULL. */
    void *gui_user;
    SkAtmosphere atmosphere;
    SK_ARRAY(SkDrawLight) lights; /* None means none: the default sun is the caller's to add. */
    SK_ARRAY(SkParticleBatch) particles;
    SK_ARRAY(SkLevelPlacement) levels;
    SkRooms rooms;
    SK_ARRAY(SkPostLayer) post_layers; /* Applied in this order. */
    double time;                       /* Seconds of game time, for whatever a shader animates. */

    /* Read these freely, but write them only through the calls below. */
    SK_ARRAY(SkDraw) draws; /* A free slot, and slot 0, have no mesh. */
    SkDrawIds free_ids;
    SkDrawIds changed; /* Added, edited or removed since the culler looked; each once. */
    /* As of sk_draw_list_forget_changes: the shown draws, and those of them that are outlined. */
    size_t shown_count;
    SkDrawIds outlined;
    SK_ARRAY(bool) was_shown;  /* By id. */
    SK_ARRAY(bool) is_changed; /* By id. */
    SkCuller *culler;          /* Made when the list is first drawn. */
} SkDrawList;

/* An empty list under the default sky. */
void sk_draw_list_init(SkDrawList *list);
void sk_draw_list_release(SkDrawList *list);

/* The draw needs a mesh. */
SkDrawId sk_draw_list_add(SkDrawList *list, const SkDraw *draw);
/* The draw, to change in place until the next add. */
SkDraw *sk_draw_list_edit(SkDrawList *list, SkDrawId id);
void sk_draw_list_remove(SkDrawList *list, SkDrawId id);
/* For the culler, once it has gone through `changed`. */
void sk_draw_list_forget_changes(SkDrawList *list);

static inline bool sk_draw_is_shown(const SkDraw *draw)
{
    return draw->mesh && !(draw->flags & SK_DRAW_HIDDEN);
}

/* Whether it shows what is behind it, so that it is drawn back to front and writes no depth. */
bool sk_draw_is_blended(const SkDraw *draw);
/* Whether every one of its triangles hides what is behind it, just where the mesh has it: not
 * blended, alpha-tested, skinned or morphed. */
bool sk_draw_can_occlude(const SkDraw *draw);
