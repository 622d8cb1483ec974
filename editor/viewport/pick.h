/* What is under a pixel: objects to select, and places to put things. */
#pragma once

#include "editor/viewport/viewport.h"

/* Appends what a click could mean, the likeliest first: icons, then the whole that a surface is
 * part of, then that part. Locked nodes are passed over. */
void ed_pick(EdViewport *viewport, const EdLens *lens, vec2s pixel, SkIdList *found);
/* Selects the first of them; or if one is selected already, the next. Ctrl and Shift toggle. */
void ed_select_at(EdViewport *viewport, const EdLens *lens, vec2s pixel, unsigned modifiers);
/* Appends the nodes that lie wholly in a rectangle, given by opposite corners. */
void ed_pick_box(EdViewport *viewport, const EdLens *lens, vec2s from, vec2s to, SkIdList *found);

/* The nearest surface at a pixel. `accept` may be NULL. */
bool ed_cast_pixel(SkWorld *world, const EdLens *lens, vec2s pixel, SkAcceptFn *accept, void *user,
                   SkHit *hit);
/* An SkAcceptFn for what is neither selected nor under a selected node; its `user` is the editor.
 */
bool ed_is_outside_selection(void *editor, SkId id);

typedef struct EdSpot {
    vec3s point;
    vec3s normal;
    SkId object; /* None where there is no surface. */
} EdSpot;

typedef struct EdSpotQuery {
    bool skips_selection;
    float ground;   /* The height of the plane that stands in for a surface. */
    vec3s fallback; /* Its depth is used where the ground is out of sight. */
} EdSpotQuery;

EdSpot ed_find_spot(EdEditor *editor, const EdLens *lens, vec2s pixel, EdSpotQuery query);
/* On the surface under a point, or else on the ground. */
EdSpot ed_find_spot_below(EdEditor *editor, vec3s point);
/* The point at multiples of `step` along the surface, as far as that keeps it on the surface. */
vec3s ed_spot_rounded(EdSpot spot, float step);
