#include "asset/quake/level_builder.h"

static SkLevelRange range_of(SkBspRange range)
{
    return (SkLevelRange){(uint32_t)range.first, (uint32_t)range.count};
}

static vec4s plane_of(const SkBsp *bsp, int32_t number)
{
    const SkBspPlane *plane = &bsp->planes[number];
    return (vec4s){{plane->normal[0], plane->normal[1], plane->normal[2],
                    plane->distance / SK_QUAKE_UNITS_PER_METRE}};
}

/* The file rounds a leaf's box to whole units, so it gets one more on each side. */
static SkBounds bounds_of(const SkBspLeaf *leaf)
{
    SkBounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        bounds.min.raw[axis] = ((float)leaf->min[axis] - 1) / SK_QUAKE_UNITS_PER_METRE;
        bounds.max.raw[axis] = ((float)leaf->max[axis] + 1) / SK_QUAKE_UNITS_PER_METRE;
    }
    return bounds;
}

static void build_tree(const SkBsp *bsp, SkLevel *level)
{
    SK_RESIZE(&level->nodes, bsp->counts[SK_LUMP_NODES]);
    for (size_t i = 0; i < level->nodes.count; i++) {
        const SkBspNode *node = &bsp->nodes[i];
        level->nodes.items[i] =
            (SkLevelNode){plane_of(bsp, node->plane), {node->children[0], node->children[1]}};
    }
    SK_RESIZE(&level->leaves, bsp->counts[SK_LUMP_LEAVES]);
    for (size_t i = 0; i < level->leaves.count; i++) {
        const SkBspLeaf *leaf = &bsp->leaves[i];
        level->leaves.items[i] = (SkLevelLeaf){
            .bounds = bounds_of(leaf),
            .cluster = leaf->cluster < 0 ? SK_LEVEL_NONE : leaf->cluster,
            .surfaces = range_of(leaf->faces),
        };
    }
    SK_RESIZE(&level->leaf_surfaces, bsp->counts[SK_LUMP_LEAF_FACES]);
    for (size_t i = 0; i < level->leaf_surfaces.count; i++)
        level->leaf_surfaces.items[i] = (uint32_t)bsp->leaf_faces[i];
}

static void build_visibility(const SkBsp *bsp, SkLevel *level)
{
    if (bsp->counts[SK_LUMP_VISIBILITY] == 0 || bsp->visibility->cluster_count == 0)
        return;
    level->visibility_row_size = (size_t)bsp->visibility->row_size;
    level->visibility = sk_memdup(bsp->visibility + 1, level->visibility_row_size *
                                                           (size_t)bsp->visibility->cluster_count);
}

static void build_brushes(const SkBsp *bsp, SkLevel *level)
{
    SK_RESIZE(&level->brush_planes, bsp->counts[SK_LUMP_BRUSH_SIDES]);
    for (size_t i = 0; i < level->brush_planes.count; i++)
        level->brush_planes.items[i] = plane_of(bsp, bsp->brush_sides[i].plane);
    SK_RESIZE(&level->brushes, bsp->counts[SK_LUMP_BRUSHES]);
    for (size_t i = 0; i < level->brushes.count; i++) {
        const SkBspBrush *brush = &bsp->brushes[i];
        level->brushes.items[i] =
            (SkLevelBrush){range_of(brush->sides), bsp->shaders[brush->shader].contents};
    }
}

static void build_models(const SkBsp *bsp, SkLevel *level)
{
    SK_RESIZE(&level->models, bsp->counts[SK_LUMP_MODELS]);
    for (size_t i = 0; i < level->models.count; i++) {
        level->models.items[i] = (SkLevelModel){
            .surfaces = range_of(bsp->models[i].faces),
            .brushes = range_of(bsp->models[i].brushes),
            .entity = SK_LEVEL_NONE,
        };
    }
}

void sk_build_structure(SkLevelBuilder *builder)
{
    build_tree(builder->bsp, builder->level);
    build_visibility(builder->bsp, builder->level);
    build_brushes(builder->bsp, builder->level);
    build_models(builder->bsp, builder->level);
}
