#include "tests/fuzz/frame/assets.h"

#include "asset/cache.h"
#include "asset/quake/bsp_file.h"
#include "asset/quake/level_load.h"

static const char entities[] =
    "{ \"classname\" \"worldspawn\" \"gridsize\" \"128 128 128\" }\n"
    "{ \"classname\" \"info_player_start\" \"origin\" \"32 -64 16\" \"angles\" \"0 90 0\" }\n"
    "{ \"classname\" \"light\" \"light\" \"200\" \"_color\" \"1 0 0\" } // A comment.\n"
    "{ \"classname\" \"func_door\" \"model\" \"*1\" \"spawnflags\" \"1\" \"angle\" \"-1\" }\n";

static const char script[] =
    "textures/a\n{\nqer_editorimage x\ncull none\nsort additive\npolygonoffset\ntesssize 8\n"
    "deformvertexes wave 100 sin 0 1 0 1\ndeformvertexes move 1 2 3 square 0 1 0 1\n"
    "{\nmap $lightmap\ntcgen lightmap\nrgbgen identity\ndepthfunc equal\n}\n"
    "{\nanimmap 2 i.tga j.tga\nblendfunc gl_dst_color gl_zero\nalphafunc ge128\ndepthwrite\n"
    "tcmod scroll 1 2\ntcmod rotate 9\ntcmod turb 0 1 0 1\ntcmod transform 1 0 0 1 0 0\n}\n}\n"
    "textures/b /* A sky. */ {\nskyparms i 512 -\nsurfaceparm sky\n"
    "{\nclampmap i\nblendfunc add\nrgbgen const ( 1 0 0 )\nalphagen wave noise 0 1 0 1\n"
    "tcgen vector ( 1 0 0 ) ( 0 1 0 )\ntcmod stretch triangle 1 1 0 1\ntcmod scale 2 2\n}\n}\n"
    "\"textures/c\" {\nfogparms ( 1 1 1 ) 64\ndeformvertexes autosprite\n"
    "deformvertexes bulge 1 2 3\ndeformvertexes normal 1 2\n{\nmap $whiteimage\n}\n}\n";

static void add_lump(SkText *parts, const void *records, size_t size)
{
    sk_text_add_bytes(parts, records, size);
    sk_text_add(parts, FUZZ_SEPARATOR);
}

#define ADD_LUMP(parts, type, ...) \
    add_lump(parts, (type[]){__VA_ARGS__}, sizeof(type[]){__VA_ARGS__})

static void add_structure(SkText *parts)
{
    add_lump(parts, entities, sizeof entities);
    ADD_LUMP(parts, SkBspShader, {"textures/a", 0, 1}, {"textures/b", 0, 1}, {"textures/c", 0, 64},
             {"i", 0, 1});
    ADD_LUMP(parts, SkBspPlane, {{-1, 0, 0}, 64}, {{1, 0, 0}, 64}, {{0, -1, 0}, 64},
             {{0, 1, 0}, 64}, {{0, 0, -1}, 64}, {{0, 0, 1}, 64});
    ADD_LUMP(parts, SkBspNode, {.children = {1, -1}}, {.plane = 3, .children = {-2, -3}});
    ADD_LUMP(parts, SkBspLeaf, {.faces = {0, 2}, .brushes = {0, 1}},
             {.cluster = 1, .faces = {1, 2}}, {.cluster = -1});
    ADD_LUMP(parts, int32_t, 0, 1, 2);
    ADD_LUMP(parts, int32_t, 0);
    ADD_LUMP(parts, SkBspModel, {{0, 0, 0}, {128, 128, 128}, {0, 3}, {0, 1}},
             {{0, 0, 0}, {64, 64, 64}, {3, 2}, {1, 1}});
    ADD_LUMP(parts, SkBspBrush, {{0, 6}, 2}, {{0, 6}, 0});
    ADD_LUMP(parts, SkBspBrushSide, {0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0});
}

void fuzz_level_lumps(SkText *parts)
{
    add_structure(parts);
    SkBspVertex hill[3][3];
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++)
            hill[y][x] = (SkBspVertex){.position = {32.0F * x, 32.0F * y, x == 1 ? 4 : 0},
                                       .uv = {x, y},
                                       .lightmap_uv = {0.5F, 0.5F},
                                       .normal = {0, 0, 1}};
    }
    add_lump(parts, hill, sizeof hill);
    ADD_LUMP(parts, int32_t, 0, 3, 1, 1, 3, 2);
    ADD_LUMP(parts, SkBspFog, {"textures/c", 0, 5});
    ADD_LUMP(parts, SkBspFace, {0, 0, SK_FACE_POLYGON, {0, 4}, {0, 6}, .lightmap = 0},
             {1, -1, SK_FACE_PATCH, {0, 9}, .patch_size = {3, 3}},
             {2, -1, SK_FACE_MESH, {1, 4}, {0, 6}, .lightmap = -1},
             {3, -1, SK_FACE_POLYGON, {0, 4}, {0, 3}, .lightmap = 1}, {.type = SK_FACE_FLARE});
    ADD_LUMP(parts, uint8_t, 60, 200);
    uint8_t light_grid[2 * 2 * 2][8];
    add_lump(parts, memset(light_grid, 40, sizeof light_grid), sizeof light_grid);
    ADD_LUMP(parts, int32_t, 2, 1, 0x0301);
}

void fuzz_assemble_level(SkReader parts, SkText *file)
{
    enum {
        HEADER_SIZE = 8 + 8 * SK_LUMP_COUNT,
        MOST_LIGHTMAPS = 5
    };
    SkText lumps = {0};
    sk_text_add(file, "IBSP");
    sk_put_u32(file, SK_BSP_VERSION);
    for (SkBspLumpId lump = 0; lump < SK_LUMP_COUNT; lump++) {
        SkReader part;
        fuzz_next_part(&parts, &part);
        size_t start = lumps.length, size = sk_bsp_record_size(lump);
        for (size_t i = 0; lump == SK_LUMP_LIGHTMAPS && i < part.left && i < MOST_LIGHTMAPS; i++)
            memset(sk_text_extend(&lumps, size), part.next[i], size);
        if (lump != SK_LUMP_LIGHTMAPS)
            sk_text_add_bytes(&lumps, part.next, part.left - part.left % size);
        sk_put_u32(file, (uint32_t)(HEADER_SIZE + start));
        sk_put_u32(file, (uint32_t)(lumps.length - start));
    }
    sk_text_add_bytes(file, sk_text_string(&lumps), lumps.length);
    sk_text_release(&lumps);
}

void fuzz_write_image(const char *path)
{
    static const uint8_t tga[21] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24};
    fuzz_write(path, tga, sizeof tga);
}

const char *fuzz_write_level_files(void)
{
    fuzz_write_image("/i.tga");
    fuzz_write_image("/j.tga");
    fuzz_write_image("/i_up.tga");
    fuzz_write_text("/scripts/level.shader", script);
    return script;
}

static void check_surfaces(const SkLevel *level)
{
    for (size_t i = 0; i < level->indices.count; i++)
        FUZZ_CHECK(level->indices.items[i] < level->vertices.count);
    for (size_t i = 0; i < level->leaf_surfaces.count; i++)
        FUZZ_CHECK(level->leaf_surfaces.items[i] < level->surfaces.count);
    for (size_t i = 0; i < level->surfaces.count; i++) {
        const SkLevelSurface *surface = &level->surfaces.items[i];
        FUZZ_CHECK(surface->indices.first + surface->indices.count <= level->indices.count);
        FUZZ_CHECK(!surface->is_drawn || (size_t)surface->material < level->materials.count);
    }
}

static void look_from(const SkLevel *level, vec3s point)
{
    int32_t cluster = sk_level_cluster_at(level, point);
    for (size_t i = 0; i < level->leaves.count; i++)
        sk_level_cluster_sees(level, cluster, level->leaves.items[i].cluster);
    sk_level_cluster_sees_bounds(level, cluster, level->bounds);
    sk_level_light_at(level, point, &(SkLevelLight){0});
    sk_level_ray_cast(level, (SkRay){point, {{0, 0, -1}}}, &(SkLevelHit){0});
}

bool fuzz_use_level(void)
{
    SkAssets *assets = sk_assets_create(NULL);
    const SkLevel *level =
        sk_asset_data(sk_assets_get(assets, &sk_level_kind, "/", "maps/level.bsp"));
    if (level) {
        check_surfaces(level);
        look_from(level, (vec3s){{0.5F, 0.5F, 1}});
        look_from(level, (vec3s){{-3, 3, 1}});
        if (level->spawns.count)
            look_from(level, level->spawns.items[0].position);
    }
    sk_assets_destroy(assets);
    return level != NULL;
}
