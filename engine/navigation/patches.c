/* Covers the floors of a tile with few rectangles. */
#include "navigation/mesh.h"

typedef struct Growth {
    SkNavFloor *floors;
    int size[2];
    /* The floors along its north side, and along its east side: those that growing continues. */
    uint32_t fronts[2][SK_NAV_TILE_CELLS];
    float z;       /* Of its first cell. */
    float rise[2]; /* Per cell. */
} Growth;

/* The rise of an even slope from this floor on, or 0 for level ground and for a step. */
static float rise_from(const SkNavFloor *floors, const SkNavFloor *floor, SkNavSide side)
{
    const SkNavFloor *second = &floors[floor->neighbours[side]];
    if (!floor->neighbours[side] || !second->neighbours[side])
        return 0;
    float first_rise = second->z - floor->z;
    float second_rise = floors[second->neighbours[side]].z - second->z;
    return fabsf(first_rise - second_rise) < SK_NAV_FLATNESS / 4 ? first_rise : 0;
}

/* Adds a line of cells on the east or the north side, if all of them fit. */
static bool grow(Growth *growth, int axis)
{
    int across = !axis, length = growth->size[across];
    uint32_t *front = growth->fronts[across], line[SK_NAV_TILE_CELLS] = {0};
    float z = growth->z + growth->rise[axis] * (float)growth->size[axis];
    for (int i = 0; i < length; i++) {
        line[i] = growth->floors[front[i]].neighbours[axis];
        const SkNavFloor *floor = &growth->floors[line[i]];
        if (!floor->is_free ||
            fabsf(floor->z - z - growth->rise[across] * (float)i) > SK_NAV_FLATNESS)
            return false;
    }
    for (int i = 0; i < length; i++) {
        growth->floors[line[i]].is_free = false;
        front[i] = line[i];
    }
    growth->fronts[axis][growth->size[axis]++] = line[length - 1];
    return true;
}

static SkNavPatch patch_from(SkNavField *field, const SkNavTile *tile, const int corner[2],
                             uint32_t first)
{
    SkNavFloor *floors = field->floors.items;
    Growth growth = {.floors = floors,
                     .size = {1, 1},
                     .fronts = {{first}, {first}},
                     .z = floors[first].z,
                     .rise = {rise_from(floors, &floors[first], SK_NAV_EAST),
                              rise_from(floors, &floors[first], SK_NAV_NORTH)}};
    floors[first].is_free = false;
    for (bool grows[2] = {true, true}; grows[0] || grows[1];) {
        for (int axis = 0; axis < 2; axis++)
            grows[axis] = grows[axis] && corner[axis] + growth.size[axis] < SK_NAV_TILE_CELLS &&
                          grow(&growth, axis);
    }
    /* A floor has the height of its cell's highest corner. */
    SkNavPatch patch = {.z = growth.z};
    for (int axis = 0; axis < 2; axis++) {
        int32_t start = (axis ? tile->y : tile->x) * SK_NAV_TILE_CELLS + corner[axis];
        patch.min.raw[axis] = (float)start * field->cell;
        patch.max.raw[axis] = (float)(start + growth.size[axis]) * field->cell;
        patch.rise.raw[axis] = growth.rise[axis] / field->cell;
        patch.z -= glm_max(growth.rise[axis], 0);
    }
    return patch;
}

void sk_nav_tile_cover(SkNavTile *tile, SkNavField *field)
{
    for (int y = 0; y < SK_NAV_TILE_CELLS; y++) {
        for (int x = 0; x < SK_NAV_TILE_CELLS; x++) {
            int column = (y + SK_NAV_MARGIN_CELLS) * SK_NAV_FIELD_CELLS + x + SK_NAV_MARGIN_CELLS;
            for (uint32_t i = field->first_floor[column]; i < field->first_floor[column + 1]; i++) {
                if (!field->floors.items[i].is_free)
                    continue;
                SkNavPatch patch = patch_from(field, tile, (int[]){x, y}, i);
                SK_PUSH(&tile->patches, patch);
            }
        }
    }
}
