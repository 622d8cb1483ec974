#include "game/physics/ground_solids.h"

enum {
    MOST_CELLS_A_SIDE = 512
};

SkCollider *sk_ground_collider(const SkGround *ground, vec3s scale)
{
    int columns = ground->heights.width;
    int rows = ground->heights.height;
    vec3s size = glms_vec3_mul(ground->size, scale);
    float *heights = SK_NEW(float, (size_t)columns *(size_t)rows);
    float *next = heights;
    for (int row = 0; row < rows; row++) {
        int y = size.y < 0 ? row : rows - 1 - row;
        for (int column = 0; column < columns; column++) {
            int x = size.x < 0 ? columns - 1 - column : column;
            *next++ = (float)sk_height_at(&ground->heights, x, y) / UINT16_MAX * size.z;
        }
    }
    vec2s spacing = {{fabsf(size.x) / (float)(columns - 1), fabsf(size.y) / (float)(rows - 1)}};
    SkCollider *collider = sk_collider_heightfield(heights, columns, rows, spacing);
    free(heights);
    return collider;
}

void sk_ground_triangles(const SkGround *ground, mat4s matrix, SkTriangles *triangles)
{
    int last_x = ground->heights.width - 1;
    int last_y = ground->heights.height - 1;
    int across = sk_int_clamp(last_x, 1, MOST_CELLS_A_SIDE);
    int down = sk_int_clamp(last_y, 1, MOST_CELLS_A_SIDE);
    SkTriangles surface = {0};
    for (int y = 0; y <= down; y++) {
        for (int x = 0; x <= across; x++) {
            uint32_t first = (uint32_t)surface.points.count;
            uint32_t below = first + (uint32_t)across + 1;
            const uint32_t corners[] = {first, below, below + 1, first, below + 1, first + 1};
            SK_PUSH(&surface.points,
                    sk_ground_point(ground, x * last_x / across, y * last_y / down));
            for (size_t i = 0; x < across && y < down && i < SK_COUNT(corners); i++)
                SK_PUSH(&surface.indices, corners[i]);
        }
    }
    sk_triangles_add(triangles, surface.points.items, surface.points.count, surface.indices.items,
                     surface.indices.count, matrix);
    sk_triangles_release(&surface);
}
