/* The surfaces of a level that a view can see, in drawing order. No GL. */
#pragma once

#include "asset/quake/level.h"
#include "render/camera.h"
#include "render/sort.h"

/* Surfaces with one material, lightmap and fog, at about one distance. */
typedef struct SkSurfaceBatch {
    const SkLevel *level;
    const SkLevelMaterial *material;
    int32_t lightmap;
    int32_t fog;
    int band;             /* The power of two of its distance. */
    uint32_t first, last; /* The ends of its chain in `links`. */
    uint32_t sibling;     /* An earlier batch of the same material, or SK_NO_LINK. */
} SkSurfaceBatch;

#define SK_NO_LINK UINT32_MAX

typedef struct SkSurfaceLink {
    const SkLevelSurface *surface;
    uint32_t next; /* Or SK_NO_LINK. */
} SkSurfaceLink;

/* Zeroed is empty. */
typedef struct SkVisibleSurfaces {
    /* By their materials' sort. Solid ones go from front to back, and the rest from back to front.
     */
    SK_ARRAY(SkSurfaceBatch) batches;
    SK_ARRAY(SkSurfaceLink) links;

    SK_ARRAY(bool) is_candidate;   /* By surface. */
    SK_ARRAY(uint32_t) last_batch; /* By material. */
    SK_ARRAY(SkSurfaceBatch) spare;
    SkSorter sorter;
} SkVisibleSurfaces;

void sk_visible_surfaces_release(SkVisibleSurfaces *visible);
void sk_visible_surfaces_clear(SkVisibleSurfaces *visible);
/* With no frustum, every drawn surface is added. `cluster` may be SK_LEVEL_NONE. */
void sk_visible_surfaces_add(SkVisibleSurfaces *visible, const SkLevel *level, const SkView *view,
                             const SkFrustum *frustum, int32_t cluster);
/* Call it after the last level has been added. */
void sk_visible_surfaces_sort(SkVisibleSurfaces *visible);

/* The cluster whose visibility data holds for a view. SK_LEVEL_NONE if the view is orthographic,
 * or if it looks from inside a wall or from outside the level. */
int32_t sk_level_view_cluster(const SkLevel *level, const SkView *view, float aspect);
