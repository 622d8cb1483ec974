#include "render/level/sky_dome.h"

#include "asset/quake/sky_box.h"

/* Of the planet that the clouds lie around, in metres. */
#define PLANET_RADIUS 128.0F

enum {
    CELLS = 12 /* Along one side of a face. */
};

/* The way that each face lies, then its picture's right and its down. */
static const vec3s face_axes[SK_SKY_BOX_FACES][3] = {
    {{{1, 0, 0}}, {{0, -1, 0}}, {{0, 0, -1}}}, {{{-1, 0, 0}}, {{0, 1, 0}}, {{0, 0, -1}}},
    {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, -1}}},  {{{0, -1, 0}}, {{-1, 0, 0}}, {{0, 0, -1}}},
    {{{0, 0, 1}}, {{0, -1, 0}}, {{1, 0, 0}}},  {{{0, 0, -1}}, {{0, -1, 0}}, {{-1, 0, 0}}},
};

static vec2s cloud_uv(vec3s direction, float height)
{
    float radius = PLANET_RADIUS + height;
    float rise = PLANET_RADIUS * direction.z;
    float distance = sqrtf(rise * rise + height * (PLANET_RADIUS + radius)) - rise;
    return (vec2s){{acosf(glm_clamp(direction.x * distance / radius, -1, 1)),
                    acosf(glm_clamp(direction.y * distance / radius, -1, 1))}};
}

/* It stays half a texel inside the face, so that its neighbours in the image do not show. */
static vec2s box_uv(int face, vec2s place, float side)
{
    int column = face % SK_SKY_COLUMNS;
    int row = face / SK_SKY_COLUMNS;
    place = glms_vec2_clamp(place, 0.5F / side, 1 - 0.5F / side);
    return (vec2s){
        {((float)column + place.x) / SK_SKY_COLUMNS, ((float)row + place.y) / SK_SKY_ROWS}};
}

static float box_side(const SkSurfaceBatch *sky)
{
    const SkLevelStage *first = &sky->material->stages[0];
    if (first->uv_source != SK_UV_SKY_BOX)
        return 1;
    return (float)sky->level->images.items[first->frames[0]]->height / SK_SKY_ROWS;
}

static SkLevelVertex dome_vertex(const SkView *view, const SkSurfaceBatch *sky, int face,
                                 vec2s place)
{
    const vec3s *axes = face_axes[face];
    vec3s across = glms_vec3_muladds(axes[1], 2 * place.x - 1, axes[0]);
    vec3s way = glms_vec3_muladds(axes[2], 2 * place.y - 1, across);
    return (SkLevelVertex){
        .position = glms_vec3_muladds(way, sqrtf(view->near_plane * view->far_plane), view->eye),
        .uv = cloud_uv(glms_vec3_normalize(way), sky->material->cloud_height),
        .lightmap_uv = box_uv(face, place, box_side(sky)),
        .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX},
    };
}

static void add_cell(SkSheet *sheet, uint32_t corner)
{
    uint32_t below = corner + CELLS + 1;
    const uint32_t indices[] = {corner, below, below + 1, corner, below + 1, corner + 1};
    for (size_t i = 0; i < SK_COUNT(indices); i++)
        SK_PUSH(&sheet->indices, indices[i]);
}

void sk_sheet_make_sky_dome(SkSheet *sheet, const SkView *view, const SkSurfaceBatch *sky)
{
    sheet->vertices.count = 0;
    sheet->indices.count = 0;
    for (int face = 0; face < SK_SKY_BOX_FACES; face++) {
        for (int y = 0; y <= CELLS; y++) {
            for (int x = 0; x <= CELLS; x++) {
                if (x < CELLS && y < CELLS)
                    add_cell(sheet, (uint32_t)sheet->vertices.count);
                vec2s place = {{(float)x / CELLS, (float)y / CELLS}};
                SK_PUSH(&sheet->vertices, dome_vertex(view, sky, face, place));
            }
        }
    }
}
