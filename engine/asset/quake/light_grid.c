#include "asset/quake/level_builder.h"

/* Quake III dims the grid's ambient light by this, and adds a little so that nothing is black. */
#define AMBIENT_SCALE 0.6F
#define LEAST_AMBIENT 0.125F

/* Lays points at whole multiples of the spacing within the world's box. False if that makes
 * another number of them than the file holds. */
static bool measure(SkLightGrid *grid, const SkBspModel *world, vec3s spacing, size_t cell_count)
{
    double total = 1;
    for (int axis = 0; axis < 3; axis++) {
        float step = spacing.raw[axis];
        float first = ceilf(world->min[axis] / step);
        float count = floorf(world->max[axis] / step) - first + 1;
        if (!(step > 0 && count >= 1 && count <= (float)cell_count))
            return false;
        grid->size[axis] = (int)count;
        grid->origin.raw[axis] = first * step / SK_QUAKE_UNITS_PER_METRE;
        grid->spacing.raw[axis] = step / SK_QUAKE_UNITS_PER_METRE;
        total *= count;
    }
    return total == (double)cell_count;
}

void sk_build_light_grid(SkLevelBuilder *builder)
{
    const SkBsp *bsp = builder->bsp;
    SkLevel *level = builder->level;
    size_t count = bsp->counts[SK_LUMP_LIGHT_GRID];
    if (count == 0)
        return;
    vec3s spacing = {{64, 64, 128}};
    int32_t world = level->models.items[0].entity;
    if (world != SK_LEVEL_NONE)
        spacing = sk_level_entity_vector(&level->entities.items[world], "gridsize", spacing);
    if (measure(&level->light_grid, &bsp->models[0], spacing, count))
        level->light_grid.cells = sk_memdup(bsp->light_grid, count * sizeof(SkLightCell));
    else
        sk_load_report(sk_level_files_load(builder->files), SK_NOTE,
                       "the light grid does not fit the level's size, so it lights no actors");
}

static vec3s displayed_color(const uint8_t stored[3])
{
    uint8_t light[3];
    sk_brighten_stored_light(stored, light);
    return glms_vec3_scale((vec3s){{light[0], light[1], light[2]}}, 2.0F / UINT8_MAX);
}

static vec3s direction_of(const SkLightCell *cell)
{
    float polar = (float)cell->polar_angle * GLM_PIf / 128;
    float azimuth = (float)cell->azimuth * GLM_PIf / 128;
    return (vec3s){{cosf(azimuth) * sinf(polar), sinf(azimuth) * sinf(polar), cosf(polar)}};
}

/* The compiler leaves the points inside walls black. */
static bool is_in_wall(const SkLightCell *cell)
{
    return !(cell->ambient[0] | cell->ambient[1] | cell->ambient[2] | cell->directed[0] |
             cell->directed[1] | cell->directed[2]);
}

/* One of the eight points around a place, which is in units of the spacing. */
static const SkLightCell *corner_cell(const SkLightGrid *grid, vec3s place, int corner,
                                      float *weight)
{
    size_t index = 0;
    *weight = 1;
    for (int axis = 2; axis >= 0; axis--) {
        float last = (float)(grid->size[axis] - 1);
        float within = glm_clamp(place.raw[axis], 0, last);
        float below = floorf(within);
        bool is_above = corner >> axis & 1;
        *weight *= is_above ? within - below : 1 - (within - below);
        index =
            index * (size_t)grid->size[axis] + (size_t)(is_above ? fminf(below + 1, last) : below);
    }
    return &grid->cells[index];
}

static bool is_near_grid(const SkLightGrid *grid, vec3s place)
{
    for (int axis = 0; axis < 3; axis++) {
        if (!(place.raw[axis] >= -1 && place.raw[axis] <= (float)grid->size[axis]))
            return false;
    }
    return true;
}

bool sk_level_light_at(const SkLevel *level, vec3s point, SkLevelLight *light)
{
    const SkLightGrid *grid = &level->light_grid;
    if (!grid->cells)
        return false;
    vec3s place = glms_vec3_div(glms_vec3_sub(point, grid->origin), grid->spacing);
    if (!is_near_grid(grid, place))
        return false;

    SkLevelLight sum = {0};
    float total = 0;
    for (int corner = 0; corner < 8; corner++) {
        float weight = 0;
        const SkLightCell *cell = corner_cell(grid, place, corner, &weight);
        if (is_in_wall(cell))
            continue;
        total += weight;
        sum.ambient = glms_vec3_muladds(displayed_color(cell->ambient), weight, sum.ambient);
        sum.directed = glms_vec3_muladds(displayed_color(cell->directed), weight, sum.directed);
        sum.direction = glms_vec3_muladds(direction_of(cell), weight, sum.direction);
    }
    if (total <= 0)
        return false;

    /* The two lights were meant to be added before decoding, so match that sum at its peak. */
    vec3s shaded =
        glms_vec3_adds(glms_vec3_scale(sum.ambient, AMBIENT_SCALE / total), LEAST_AMBIENT);
    vec3s lit = glms_vec3_muladds(sum.directed, 1 / total, shaded);
    light->ambient = sk_color_to_linear(shaded);
    light->directed = glms_vec3_sub(sk_color_to_linear(glms_vec3_clamp(lit, 0, 2)), light->ambient);
    light->direction = glms_vec3_norm2(sum.direction) > 1e-8F ? glms_vec3_normalize(sum.direction)
                                                              : (vec3s){{0, 0, 1}};
    return true;
}
