#include "asset/quake/level.h"

static void release_entity(SkLevelEntity *entity)
{
    for (size_t i = 0; i < entity->fields.count; i++) {
        free(entity->fields.items[i].key);
        free(entity->fields.items[i].value);
    }
    SK_RELEASE(&entity->fields);
}

void sk_level_destroy(SkLevel *level)
{
    if (!level)
        return;
    for (size_t i = 0; i < level->materials.count; i++)
        free(level->materials.items[i].name);
    for (size_t i = 0; i < level->images.count; i++)
        sk_image_destroy(level->images.items[i]);
    for (size_t i = 0; i < level->missing_textures.count; i++)
        free(level->missing_textures.items[i]);
    for (size_t i = 0; i < level->entities.count; i++)
        release_entity(&level->entities.items[i]);
    SK_RELEASE(&level->vertices);
    SK_RELEASE(&level->indices);
    SK_RELEASE(&level->surfaces);
    SK_RELEASE(&level->materials);
    SK_RELEASE(&level->images);
    SK_RELEASE(&level->fogs);
    SK_RELEASE(&level->models);
    SK_RELEASE(&level->missing_textures);
    SK_RELEASE(&level->nodes);
    SK_RELEASE(&level->leaves);
    SK_RELEASE(&level->leaf_surfaces);
    SK_RELEASE(&level->brushes);
    SK_RELEASE(&level->brush_planes);
    SK_RELEASE(&level->entities);
    SK_RELEASE(&level->spawns);
    SK_RELEASE(&level->lamps);
    free(level->visibility);
    free(level->light_grid.cells);
    free(level);
}

int32_t sk_level_cluster_at(const SkLevel *level, vec3s point)
{
    if (level->nodes.count == 0)
        return SK_LEVEL_NONE;
    int32_t child = 0;
    while (child >= 0) {
        const SkLevelNode *node = &level->nodes.items[child];
        child = node->children[glms_vec3_dot(glms_vec3(node->plane), point) <= node->plane.w];
    }
    return level->leaves.items[-1 - child].cluster;
}

bool sk_level_cluster_sees(const SkLevel *level, int32_t from, int32_t to)
{
    if (from == SK_LEVEL_NONE || !level->visibility)
        return true;
    if (to == SK_LEVEL_NONE)
        return false;
    const uint8_t *row = level->visibility + (size_t)from * level->visibility_row_size;
    return row[to / 8] >> (to % 8) & 1;
}

bool sk_level_cluster_sees_bounds(const SkLevel *level, int32_t from, SkBounds bounds)
{
    /* A box that takes more steps than this is too large to be worth the trouble. */
    enum {
        MAX_STEPS = 256
    };
    if (from == SK_LEVEL_NONE || !level->visibility)
        return true;
    vec3s centre = sk_bounds_centre(bounds);
    vec3s half = glms_vec3_sub(bounds.max, centre);
    int32_t pending[MAX_STEPS + 1] = {0};
    int pending_count = 1;
    bool is_in_level = false;
    for (int step = 0; step < MAX_STEPS && pending_count > 0; step++) {
        int32_t child = pending[--pending_count];
        if (child < 0) {
            int32_t cluster = level->leaves.items[-1 - child].cluster;
            if (sk_level_cluster_sees(level, from, cluster))
                return true;
            is_in_level = is_in_level || cluster != SK_LEVEL_NONE;
            continue;
        }
        const SkLevelNode *node = &level->nodes.items[child];
        float ahead = glms_vec3_dot(glms_vec3(node->plane), centre) - node->plane.w;
        float radius = glms_vec3_dot(glms_vec3_abs(glms_vec3(node->plane)), half);
        if (ahead >= -radius)
            pending[pending_count++] = node->children[0];
        if (ahead <= radius)
            pending[pending_count++] = node->children[1];
    }
    return pending_count > 0 || !is_in_level;
}

static bool stops_rays(const SkLevelSurface *surface, const SkLevelMaterial *material)
{
    const uint32_t substance =
        SK_CONTENTS_SOLID | SK_CONTENTS_LAVA | SK_CONTENTS_SLIME | SK_CONTENTS_WATER;
    if (!surface->is_drawn || material->is_sky || material->stage_count == 0)
        return false;
    return (surface->contents & substance) || sk_level_material_is_opaque(material);
}

static void cast_at_surface(const SkLevel *level, uint32_t number, SkRay ray, SkLevelHit *hit)
{
    const SkLevelSurface *surface = &level->surfaces.items[number];
    SkLevelSides sides = level->materials.items[surface->material].sides;
    const uint32_t *indices = level->indices.items + surface->indices.first;
    for (uint32_t i = 0; i < surface->indices.count; i += 3) {
        vec3s a = level->vertices.items[indices[i]].position;
        vec3s b = level->vertices.items[indices[i + 1]].position;
        vec3s c = level->vertices.items[indices[i + 2]].position;
        float distance = 0;
        if (!sk_ray_hits_triangle(ray, a, b, c, &distance) || distance >= hit->distance)
            continue;
        vec3s normal =
            glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
        bool is_front = glms_vec3_dot(normal, ray.direction) < 0;
        if (sides == (is_front ? SK_SIDES_BACK : SK_SIDES_FRONT))
            continue;
        *hit = (SkLevelHit){
            .distance = distance,
            .position = glms_vec3_muladds(ray.direction, distance, ray.origin),
            .normal = is_front ? normal : glms_vec3_negate(normal),
            .surface = number,
        };
    }
}

bool sk_level_ray_cast(const SkLevel *level, SkRay ray, SkLevelHit *hit)
{
    SkLevelHit nearest = {.distance = INFINITY};
    for (uint32_t i = 0; i < level->surfaces.count; i++) {
        const SkLevelSurface *surface = &level->surfaces.items[i];
        float entry = 0;
        if (stops_rays(surface, &level->materials.items[surface->material]) &&
            sk_ray_hits_bounds(ray, surface->bounds, &entry) && entry < nearest.distance)
            cast_at_surface(level, i, ray, &nearest);
    }
    if (isinf(nearest.distance))
        return false;
    *hit = nearest;
    return true;
}
