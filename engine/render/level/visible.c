#include "render/level/visible.h"

/* A flat face is dropped once the eye is this many metres behind it. */
#define BEHIND_MARGIN 0.25F
#define NEAREST_BAND 2.0F /* Metres. */

void sk_visible_surfaces_release(SkVisibleSurfaces *visible)
{
    SK_RELEASE(&visible->batches);
    SK_RELEASE(&visible->links);
    SK_RELEASE(&visible->is_candidate);
    SK_RELEASE(&visible->last_batch);
    SK_RELEASE(&visible->spare);
    sk_sorter_release(&visible->sorter);
}

void sk_visible_surfaces_clear(SkVisibleSurfaces *visible)
{
    visible->batches.count = 0;
    visible->links.count = 0;
}

int32_t sk_level_view_cluster(const SkLevel *level, const SkView *view, float aspect)
{
    if (view->is_orthographic)
        return SK_LEVEL_NONE;
    /* Where the near plane cuts into a wall, the picture shows what is beyond it. */
    for (int corner = 0; corner < 4; corner++) {
        vec2s pixel = {{corner & 1 ? aspect : 0, corner & 2 ? 1 : 0}};
        vec3s point = sk_view_unproject(view, (vec2s){{aspect, 1}}, pixel, view->near_plane);
        if (sk_level_cluster_at(level, point) == SK_LEVEL_NONE)
            return SK_LEVEL_NONE;
    }
    return sk_level_cluster_at(level, view->eye);
}

/* The leaves list only the world's own surfaces, and not those of inline models. */
static void mark_candidates(bool *is_candidate, const SkLevel *level, int32_t cluster)
{
    bool sees_all = cluster == SK_LEVEL_NONE || !level->visibility;
    memset(is_candidate, sees_all, level->surfaces.count);
    if (sees_all)
        return;
    for (size_t i = 0; i < level->leaves.count; i++) {
        const SkLevelLeaf *leaf = &level->leaves.items[i];
        if (leaf->surfaces.count == 0 || !sk_level_cluster_sees(level, cluster, leaf->cluster))
            continue;
        for (uint32_t j = 0; j < leaf->surfaces.count; j++)
            is_candidate[level->leaf_surfaces.items[leaf->surfaces.first + j]] = true;
    }
    for (size_t i = 1; i < level->models.count; i++) {
        SkLevelRange range = level->models.items[i].surfaces;
        for (uint32_t j = range.first; j < range.first + range.count; j++) {
            const SkLevelSurface *surface = &level->surfaces.items[j];
            is_candidate[j] =
                surface->is_drawn && sk_level_cluster_sees_bounds(level, cluster, surface->bounds);
        }
    }
}

static bool turns_away(const SkLevelSurface *surface, SkLevelSides sides, const SkView *view)
{
    if (sides == SK_SIDES_BOTH || view->is_orthographic)
        return false;
    float ahead = glms_vec3_dot(glms_vec3(surface->plane), view->eye) - surface->plane.w;
    return (sides == SK_SIDES_FRONT ? ahead : -ahead) < -BEHIND_MARGIN;
}

static bool is_solid(const SkLevelMaterial *material)
{
    return material->sort <= SK_SORT_OPAQUE && sk_level_material_is_opaque(material);
}

static uint32_t depth_key(const SkLevelSurface *surface, const SkLevelMaterial *material,
                          const SkView *view)
{
    vec3s centre = glms_vec3_center(surface->bounds.min, surface->bounds.max);
    float distance = glms_vec3_distance2(centre, view->eye);
    return sk_sort_key(is_solid(material) ? distance : -distance);
}

/* Leaves the surfaces in the sorter, by their materials' sort and then by depth. */
static void order_surfaces(SkVisibleSurfaces *visible, const SkLevel *level, const SkView *view,
                           const SkFrustum *frustum)
{
    SkSorter *sorter = &visible->sorter;
    sorter->order.count = 0;
    for (uint32_t i = 0; i < level->surfaces.count; i++) {
        const SkLevelSurface *surface = &level->surfaces.items[i];
        if (!visible->is_candidate.items[i] || !surface->is_drawn)
            continue;
        const SkLevelMaterial *material = &level->materials.items[surface->material];
        if (frustum && (turns_away(surface, material->sides, view) ||
                        !sk_frustum_meets_bounds(frustum, surface->bounds)))
            continue;
        SK_PUSH(&sorter->order, (SkSortItem){depth_key(surface, material, view), i});
    }
    sk_sorter_sort(sorter);
    for (size_t i = 0; i < sorter->order.count; i++) {
        SkSortItem *item = &sorter->order.items[i];
        uint32_t material = level->surfaces.items[item->index].material;
        item->key = sk_sort_key(level->materials.items[material].sort);
    }
    sk_sorter_sort(sorter);
}

/* One batch for all of a material would draw its far walls before other materials' near ones. */
static int band_of(const SkLevelSurface *surface, const SkLevelMaterial *material,
                   const SkView *view)
{
    if (!is_solid(material) || material->is_sky)
        return 0;
    float distance = glms_vec3_distance(sk_bounds_centre(surface->bounds), view->eye);
    return ilogbf(fmaxf(distance, NEAREST_BAND));
}

/* A surface that blends may join only the newest batch, or it would lose its place. */
static SkSurfaceBatch *find_batch(SkVisibleSurfaces *visible, const SkLevelSurface *surface,
                                  int band)
{
    for (uint32_t number = visible->last_batch.items[surface->material]; number != SK_NO_LINK;) {
        SkSurfaceBatch *batch = &visible->batches.items[number];
        if (batch->band != band ||
            (!is_solid(batch->material) && number + 1 < visible->batches.count))
            return NULL;
        if (batch->lightmap == surface->lightmap && batch->fog == surface->fog)
            return batch;
        number = batch->sibling;
    }
    return NULL;
}

static void add_to_batch(SkVisibleSurfaces *visible, const SkLevel *level,
                         const SkLevelSurface *surface, const SkView *view)
{
    int band = band_of(surface, &level->materials.items[surface->material], view);
    uint32_t link = (uint32_t)visible->links.count;
    SK_PUSH(&visible->links, (SkSurfaceLink){surface, SK_NO_LINK});
    SkSurfaceBatch *batch = find_batch(visible, surface, band);
    if (batch) {
        visible->links.items[batch->last].next = link;
        batch->last = link;
        return;
    }
    uint32_t *last_batch = &visible->last_batch.items[surface->material];
    SK_PUSH(&visible->batches, (SkSurfaceBatch){
                                   .level = level,
                                   .material = &level->materials.items[surface->material],
                                   .lightmap = surface->lightmap,
                                   .fog = surface->fog,
                                   .band = band,
                                   .first = link,
                                   .last = link,
                                   .sibling = *last_batch,
                               });
    *last_batch = (uint32_t)visible->batches.count - 1;
}

void sk_visible_surfaces_add(SkVisibleSurfaces *visible, const SkLevel *level, const SkView *view,
                             const SkFrustum *frustum, int32_t cluster)
{
    mark_candidates(SK_RESERVE(&visible->is_candidate, level->surfaces.count), level, cluster);
    order_surfaces(visible, level, view, frustum);
    SK_RESERVE(&visible->last_batch, level->materials.count);
    for (size_t i = 0; i < level->materials.count; i++)
        visible->last_batch.items[i] = SK_NO_LINK;
    for (size_t i = 0; i < visible->sorter.order.count; i++)
        add_to_batch(visible, level, &level->surfaces.items[visible->sorter.order.items[i].index],
                     view);
}

void sk_visible_surfaces_sort(SkVisibleSurfaces *visible)
{
    size_t count = visible->batches.count;
    SK_RESERVE(&visible->spare, count);
    SK_RESIZE(&visible->sorter.order, count);
    for (uint32_t i = 0; i < count; i++) {
        const SkSurfaceBatch *batch = &visible->batches.items[i];
        visible->spare.items[i] = *batch;
        visible->sorter.order.items[i] = (SkSortItem){sk_sort_key(batch->material->sort), i};
    }
    sk_sorter_sort(&visible->sorter);
    for (size_t i = 0; i < count; i++)
        visible->batches.items[i] = visible->spare.items[visible->sorter.order.items[i].index];
}
