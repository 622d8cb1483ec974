#include "game/brushes/surface.h"

#include "asset/mesh_build.h"

static void add_face(SkModelMesh *mesh, const SkBrush *brush, const SkFace *face,
                     const SkTextureSpaces *spaces)
{
    mat4s space = face->look.is_locked ? glms_scale_make(spaces->scale) : spaces->world;
    vec3s facing = face->look.is_locked ? face->normal : sk_face_transformed(*face, space).normal;
    uint32_t first = mesh->vertex_count;
    for (uint32_t i = 0; i < face->size; i++) {
        vec3s point = sk_brush_corner(brush, face, i);
        mesh->positions[first + i] = point;
        mesh->normals[first + i] = face->normal;
        mesh->uv0[first + i] = sk_face_uv(&face->look, facing, glms_mat4_mulv3(space, point, 1));
        if (i < 2)
            continue;
        mesh->indices[mesh->index_count++] = first;
        mesh->indices[mesh->index_count++] = first + i - 1;
        mesh->indices[mesh->index_count++] = first + i;
    }
    mesh->vertex_count += face->size;
}

void sk_mesh_init_brush(SkModelMesh *mesh, const SkBrush *brush, SkId material,
                        const SkTextureSpaces *spaces)
{
    *mesh = (SkModelMesh){.lod_count = 1};
    mesh->positions = SK_NEW(vec3s, brush->corners.count);
    mesh->normals = SK_NEW(vec3s, brush->corners.count);
    mesh->uv0 = SK_NEW(vec2s, brush->corners.count);
    mesh->indices = SK_NEW(uint32_t, 3 * brush->corners.count);
    for (size_t i = 0; i < brush->faces.count; i++) {
        if (sk_id_equal(brush->faces.items[i].look.material, material))
            add_face(mesh, brush, &brush->faces.items[i], spaces);
    }
    mesh->lods[0].index_count = mesh->index_count;
    sk_mesh_mend_tangents(mesh);
    sk_mesh_measure(mesh);
}

enum {
    GRID_PIXELS = 256
};

/* Whether the pixel is within `width` of a line, with one line in every `period`. */
static bool is_ruled(int x, int y, int period, int width)
{
    return (x + width) % period < 2 * width || (y + width) % period < 2 * width;
}

static uint8_t grid_shade(int x, int y)
{
    if (is_ruled(x, y, GRID_PIXELS, 3))
        return 140;
    if (is_ruled(x, y, GRID_PIXELS / 4, 1))
        return 200;
    return (x < GRID_PIXELS / 2) == (y < GRID_PIXELS / 2) ? 255 : 240;
}

SkModelMaterial sk_material_metre_grid(void)
{
    SkImage *image = sk_image_create(GRID_PIXELS, GRID_PIXELS);
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < GRID_PIXELS; y++) {
        for (int x = 0; x < GRID_PIXELS; x++, pixel += 4) {
            memset(pixel, grid_shade(x, y), 3);
            pixel[3] = 255;
        }
    }
    SkModelMaterial material = sk_material_default();
    material.maps[SK_MAP_BASE_COLOR] = (SkTextureMap){.image = image, .tiling = {{1, 1}}};
    return material;
}
