/* Packs the file's small lightmaps into atlases, so that many surfaces draw in one call. */
#include "asset/quake/level_builder.h"

/* 1024 texels a side, which the oldest cards take. */
enum {
    MAX_PAGES_A_SIDE = 8,
    PAGES_AN_ATLAS = MAX_PAGES_A_SIDE * MAX_PAGES_A_SIDE
};

typedef struct Page {
    bool is_in_atlas;
    int32_t atlas; /* Its image. */
    int column, row;
    int32_t alone; /* An image of this page by itself, or SK_LEVEL_NONE. */
} Page;

void sk_brighten_stored_light(const uint8_t stored[3], uint8_t light[3])
{
    int brightest = UINT8_MAX;
    for (int channel = 0; channel < 3; channel++) {
        if (stored[channel] * 2 > brightest)
            brightest = stored[channel] * 2;
    }
    for (int channel = 0; channel < 3; channel++) {
        int doubled = stored[channel] * 2;
        light[channel] =
            (uint8_t)(brightest > UINT8_MAX ? doubled * UINT8_MAX / brightest : doubled);
    }
}

bool sk_face_is_lightmapped(const SkBsp *bsp, const SkBspFace *face)
{
    return face->lightmap >= 0 && bsp->counts[SK_LUMP_LIGHTMAPS] > 0;
}

static void copy_page(const SkBspLightmap *page, SkImage *image, int column, int row)
{
    for (int y = 0; y < SK_BSP_LIGHTMAP_SIDE; y++) {
        size_t line = (size_t)row * SK_BSP_LIGHTMAP_SIDE + (size_t)y;
        uint8_t *pixel = image->pixels +
                         4 * (line * (size_t)image->width + (size_t)column * SK_BSP_LIGHTMAP_SIDE);
        for (int x = 0; x < SK_BSP_LIGHTMAP_SIDE; x++, pixel += 4) {
            sk_brighten_stored_light(page->texels[y][x], pixel);
            pixel[3] = UINT8_MAX;
        }
    }
}

/* The smallest image with sides that are powers of two that holds this many pages. */
static SkImage *add_image(SkLevel *level, size_t page_count)
{
    int columns = 1;
    int rows = 1;
    while ((size_t)columns * (size_t)rows < page_count && rows < MAX_PAGES_A_SIDE) {
        if (columns == rows)
            columns *= 2;
        else
            rows *= 2;
    }
    SkImage *image = sk_image_create(columns * SK_BSP_LIGHTMAP_SIDE, rows * SK_BSP_LIGHTMAP_SIDE);
    SK_PUSH(&level->images, image);
    return image;
}

static void pack(const SkBsp *bsp, SkLevel *level, Page *pages, size_t wanted)
{
    SkImage *atlas = NULL;
    size_t packed = 0;
    for (size_t i = 0; i < bsp->counts[SK_LUMP_LIGHTMAPS]; i++) {
        if (!pages[i].is_in_atlas)
            continue;
        int slot = (int)(packed % PAGES_AN_ATLAS);
        if (slot == 0)
            atlas = add_image(level, wanted - packed);
        int columns = atlas->width / SK_BSP_LIGHTMAP_SIDE;
        pages[i].atlas = (int32_t)level->images.count - 1;
        pages[i].column = slot % columns;
        pages[i].row = slot / columns;
        copy_page(&bsp->lightmaps[i], atlas, pages[i].column, pages[i].row);
        packed++;
    }
}

/* A script that moves the lightmap, or lays another image as the lightmap lies, counts on
 * coordinates from 0 to 1 across one page. */
static bool needs_own_page(const SkLevelMaterial *material)
{
    for (uint32_t i = 0; i < material->stage_count; i++) {
        const SkLevelStage *stage = &material->stages[i];
        bool is_lightmap = stage->frames[0] == SK_IMAGE_LIGHTMAP;
        if (is_lightmap != (stage->uv_source == SK_UV_LIGHTMAP) ||
            (is_lightmap && stage->uv_change_count > 0))
            return true;
    }
    return false;
}

static void move_into_atlas(SkLevel *level, SkLevelSurface *surface, const Page *page)
{
    const SkImage *atlas = level->images.items[page->atlas];
    vec2s corner = {{(float)page->column, (float)page->row}};
    vec2s scale = {
        {SK_BSP_LIGHTMAP_SIDE / (float)atlas->width, SK_BSP_LIGHTMAP_SIDE / (float)atlas->height}};
    SkLevelVertex *vertices = level->vertices.items + surface->vertices.first;
    for (uint32_t i = 0; i < surface->vertices.count; i++)
        vertices[i].lightmap_uv =
            glms_vec2_mul(glms_vec2_add(vertices[i].lightmap_uv, corner), scale);
    surface->lightmap = page->atlas;
}

/* Gives surfaces their own pages, or marks them with SK_IMAGE_LIGHTMAP as bound for an atlas.
 * Returns how many pages the atlases must hold. */
static size_t choose_pages(const SkBsp *bsp, SkLevel *level, Page *pages)
{
    size_t wanted = 0;
    for (size_t i = 0; i < level->surfaces.count; i++) {
        SkLevelSurface *surface = &level->surfaces.items[i];
        if (!surface->is_drawn || !sk_face_is_lightmapped(bsp, &bsp->faces[i]))
            continue;
        int32_t number = bsp->faces[i].lightmap;
        Page *page = &pages[number];
        if (!needs_own_page(&level->materials.items[surface->material])) {
            wanted += !page->is_in_atlas;
            page->is_in_atlas = true;
            surface->lightmap = SK_IMAGE_LIGHTMAP;
            continue;
        }
        if (page->alone == SK_LEVEL_NONE) {
            page->alone = (int32_t)level->images.count;
            copy_page(&bsp->lightmaps[number], add_image(level, 1), 0, 0);
        }
        surface->lightmap = page->alone;
    }
    return wanted;
}

void sk_build_lightmaps(SkLevelBuilder *builder)
{
    const SkBsp *bsp = builder->bsp;
    SkLevel *level = builder->level;
    Page *pages = SK_NEW(Page, bsp->counts[SK_LUMP_LIGHTMAPS]);
    for (size_t i = 0; i < bsp->counts[SK_LUMP_LIGHTMAPS]; i++)
        pages[i].alone = SK_LEVEL_NONE;
    pack(bsp, level, pages, choose_pages(bsp, level, pages));
    for (size_t i = 0; i < level->surfaces.count; i++) {
        if (level->surfaces.items[i].lightmap == SK_IMAGE_LIGHTMAP)
            move_into_atlas(level, &level->surfaces.items[i], &pages[bsp->faces[i].lightmap]);
    }
    free(pages);
}
