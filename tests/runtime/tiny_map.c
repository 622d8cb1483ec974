#include "tests/runtime/tiny_map.h"

#include "tests/support/test.h"

static void add_wall(TinyMap *map)
{
    static const float corners[6][2] = {{64, 0}, {0, 0}, {0, 64}, {-64, 64}, {-64, -64}, {64, -64}};
    static const int32_t clockwise[12] = {1, 3, 2, 1, 4, 3, 1, 5, 4, 1, 0, 5};
    for (int i = 0; i < 6; i++)
        map->vertices[i] = (SkBspVertex){.position = {corners[i][0], 0, corners[i][1]},
                                         .uv = {0.5F + corners[i][0] / 128, 0.5F},
                                         .lightmap_uv = {0.5F, 0.5F},
                                         .normal = {0, -1, 0},
                                         .color = {255, 255, 255, 255}};
    memcpy(map->indices, clockwise, sizeof clockwise);
    map->face = (SkBspFace){.fog = -1,
                            .type = SK_FACE_POLYGON,
                            .vertices = {0, 6},
                            .indices = {0, 12},
                            .normal = {0, -1, 0}};
}

TinyMap *tiny_map(uint8_t light)
{
    static TinyMap map;
    map = (TinyMap){
        .entities = "{\n\"classname\" \"worldspawn\"\n}\n"
                    "{\n\"classname\" \"info_player_start\"\n\"origin\" \"32 -64 16\"\n}\n",
        .shader = {.name = "textures/wall", .contents = 1},
        .plane = {.normal = {0, -1, 0}},
        .node = {.children = {-1, -2}},
        .leaves = {{.min = {-128, -128, -128}, .max = {128, 0, 128}, .faces = {0, 1}},
                   {.cluster = -1}},
        .model = {.min = {-128, -128, -128}, .max = {128, 128, 128}, .faces = {0, 1}},
    };
    add_wall(&map);
    memset(&map.lightmap, light, sizeof map.lightmap);
    for (size_t i = 0; i < sizeof map.light_grid / sizeof map.light_grid[0]; i++)
        map.light_grid[i][1] = 60; /* Green, from all sides. */
    return &map;
}

char *tiny_map_bytes(const TinyMap *map, size_t *size)
{
#define LUMP(field)                                                             \
    {                                                                           \
        (int32_t)(sizeof(Header) + offsetof(TinyMap, field)), sizeof map->field \
    }
    typedef struct Header {
        char magic[4];
        int32_t version;
        SkBspRange lumps[SK_LUMP_COUNT];
    } Header;
    const Header header = {{'I', 'B', 'S', 'P'},
                           SK_BSP_VERSION,
                           {[SK_LUMP_ENTITIES] = LUMP(entities),
                            [SK_LUMP_SHADERS] = LUMP(shader),
                            [SK_LUMP_PLANES] = LUMP(plane),
                            [SK_LUMP_NODES] = LUMP(node),
                            [SK_LUMP_LEAVES] = LUMP(leaves),
                            [SK_LUMP_LEAF_FACES] = LUMP(leaf_face),
                            [SK_LUMP_MODELS] = LUMP(model),
                            [SK_LUMP_VERTICES] = LUMP(vertices),
                            [SK_LUMP_INDICES] = LUMP(indices),
                            [SK_LUMP_FACES] = LUMP(face),
                            [SK_LUMP_LIGHTMAPS] = LUMP(lightmap),
                            [SK_LUMP_LIGHT_GRID] = LUMP(light_grid)}};
#undef LUMP
    *size = sizeof header + sizeof *map;
    char *bytes = test_buffer(*size);
    memcpy(bytes, &header, sizeof header);
    memcpy(bytes + sizeof header, map, sizeof *map);
    return bytes;
}

void tiny_map_write(const char *bytes, size_t size, const char *script)
{
    test_write_bytes("maps/tiny.bsp", bytes, size);
    test_write("scene.lua", test_format("skImport('q3bsp', 'maps/tiny.bsp')\n%s", script));
}
