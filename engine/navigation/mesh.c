/* The tiles of a mesh, and finding a point on them. */
#include "navigation/mesh.h"

/* A gap of two and a half radii then always has a free cell in it, wherever it lies. */
#define CELLS_PER_RADIUS 3.2F
#define SMALLEST_CELL 0.04F

SkNavMesh *sk_nav_mesh_create(const SkNavSolids *solids, SkNavAgent agent)
{
    SkNavMesh *mesh = SK_NEW(SkNavMesh, 1);
    agent.step = glm_min(agent.step, agent.height / 2);
    mesh->solids = solids;
    mesh->agent = agent;
    mesh->cell = glm_max(agent.radius / CELLS_PER_RADIUS, SMALLEST_CELL);
    mesh->field = SK_NEW(SkNavField, 1);
    mesh->field->agent = agent;
    mesh->field->cell = mesh->cell;
    return mesh;
}

static void destroy_tile(SkNavTile *tile)
{
    for (size_t i = 0; i < tile->patches.count; i++) {
        SK_RELEASE(&tile->patches.items[i].portals);
        SK_RELEASE(&tile->patches.items[i].leaps);
    }
    SK_RELEASE(&tile->patches);
    free(tile);
}

void sk_nav_mesh_destroy(SkNavMesh *mesh)
{
    if (!mesh)
        return;
    for (size_t i = 0; i < SK_NAV_BUCKETS; i++) {
        for (SkNavTile *tile = mesh->buckets[i], *next; tile; tile = next) {
            next = tile->next;
            destroy_tile(tile);
        }
    }
    SK_RELEASE(&mesh->field->spans);
    SK_RELEASE(&mesh->field->crossings);
    SK_RELEASE(&mesh->field->floors);
    SK_RELEASE(&mesh->found);
    free(mesh->field);
    free(mesh);
}

static size_t bucket_of(int32_t x, int32_t y)
{
    return ((uint32_t)x + (uint32_t)y * 67) % SK_NAV_BUCKETS;
}

int32_t sk_nav_tile_index(const SkNavMesh *mesh, float coordinate)
{
    return (int32_t)floorf(glm_clamp(coordinate / (mesh->cell * SK_NAV_TILE_CELLS), -1e6F, 1e6F));
}

SkNavTile *sk_nav_built_tile(const SkNavMesh *mesh, int32_t x, int32_t y)
{
    SkNavTile *tile = mesh->buckets[bucket_of(x, y)];
    while (tile && (tile->x != x || tile->y != y))
        tile = tile->next;
    return tile;
}

SkNavTile *sk_nav_tile(SkNavMesh *mesh, int32_t x, int32_t y)
{
    SkNavTile *tile = sk_nav_built_tile(mesh, x, y);
    if (tile)
        return tile;
    tile = SK_NEW(SkNavTile, 1);
    *tile = (SkNavTile){.x = x, .y = y, .next = mesh->buckets[bucket_of(x, y)]};
    mesh->buckets[bucket_of(x, y)] = tile;
    mesh->field->origin =
        (vec2s){{(float)(x * SK_NAV_TILE_CELLS - SK_NAV_MARGIN_CELLS) * mesh->cell,
                 (float)(y * SK_NAV_TILE_CELLS - SK_NAV_MARGIN_CELLS) * mesh->cell}};
    if (sk_nav_field_fill(mesh->field, mesh->solids)) {
        sk_nav_field_find_floors(mesh->field);
        sk_nav_tile_cover(tile, mesh->field);
    }
    return tile;
}

const SkNavPatchList *sk_nav_patches_in(SkNavMesh *mesh, vec2s min, vec2s max)
{
    mesh->found.count = 0;
    float slack = mesh->cell / 2;
    int32_t west = sk_nav_tile_index(mesh, min.x - slack);
    int32_t east = sk_nav_tile_index(mesh, max.x + slack);
    int32_t north = sk_nav_tile_index(mesh, max.y + slack);
    for (int32_t y = sk_nav_tile_index(mesh, min.y - slack); y <= north; y++) {
        for (int32_t x = west; x <= east; x++) {
            SkNavTile *tile = sk_nav_tile(mesh, x, y);
            for (size_t i = 0; i < tile->patches.count; i++) {
                SkNavPatch *patch = &tile->patches.items[i];
                if (patch->min.x <= max.x && patch->max.x >= min.x && patch->min.y <= max.y &&
                    patch->max.y >= min.y)
                    SK_PUSH(&mesh->found, patch);
            }
        }
    }
    return &mesh->found;
}

/* Whether a wall or a floor parts a point from the ground that it would be put on. */
static bool is_parted(const SkNavMesh *mesh, vec3s point, vec3s ground)
{
    ground.z += mesh->agent.step + SK_NAV_FLATNESS;
    point.z += 2 * SK_NAV_FLATNESS;
    return sk_nav_solids_block(mesh->solids, point, ground);
}

SkNavPlace sk_nav_place(SkNavMesh *mesh, vec3s point, float reach, float depth)
{
    SkNavPlace best = {NULL, point};
    if (!glms_vec3_isvalid(point))
        return best;
    const SkNavPatchList *patches =
        sk_nav_patches_in(mesh, (vec2s){{point.x - reach, point.y - reach}},
                          (vec2s){{point.x + reach, point.y + reach}});
    float least = INFINITY;
    for (size_t i = 0; i < patches->count; i++) {
        vec3s ground = sk_nav_patch_point(patches->items[i], point);
        vec3s way = glms_vec3_sub(ground, point);
        float aside = sqrtf(way.x * way.x + way.y * way.y);
        float distance = aside + (way.z > 0 ? way.z : -way.z / 2);
        if (aside > reach || way.z > reach || -way.z > depth || distance >= least)
            continue;
        if (distance > 2 * SK_NAV_FLATNESS && is_parted(mesh, point, ground))
            distance += reach + depth;
        if (distance < least) {
            least = distance;
            best = (SkNavPlace){patches->items[i], ground};
        }
    }
    return best;
}

bool sk_nav_nearest(SkNavMesh *mesh, vec3s point, float reach, float depth, vec3s *nearest)
{
    SkNavPlace place = sk_nav_place(mesh, point, reach, depth);
    *nearest = place.position;
    return place.patch;
}
