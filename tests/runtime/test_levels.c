#include "tests/runtime/cli.h"

#include "asset/cache.h"
#include "asset/quake/level_load.h"
#include "core/random.h"
#include "tests/runtime/tiny_map.h"

enum {
    SIDE = 64,
    WHOLE_LIGHT = 64, /* A lightmap is stored at a quarter of its brightness. */
};

typedef struct Pixel {
    int red, green, blue;
} Pixel;

static void write_texture(const char *name, const uint8_t rgba[4])
{
    SkImage *image = sk_image_create(1, 1);
    memcpy(image->pixels, rgba, 4);
    sk_image_find_alpha(image);
    ck_assert(sk_image_save_png(image, test_path(name), NULL));
    sk_image_destroy(image);
}

static void write_level(uint8_t light, const char *stages, const char *script)
{
    size_t size;
    const char *bytes = tiny_map_bytes(tiny_map(light), &size);
    tiny_map_write(bytes, size, script);
    write_texture("textures/wall.png", (uint8_t[]){100, 60, 20, 255});
    write_texture("textures/Glow.png", (uint8_t[]){0, 0, 100, 100});
    if (stages)
        test_write("scripts/wall.shader", test_format("textures/wall\n{\n%s\n}\n", stages));
}

/* From 2 m in front, where the wall fills the picture. Counted from the top left. */
static Pixel pixel_at(int column, int row, const char *time)
{
    output_of(SKENE("render", "scene.lua", "-o", "out.png", "--size", "64x64", "--fov", "90",
                    "--eye", "0,-2,0", "--at", "0,0,0", "--time", time));
    SkImage *image = sk_image_load(test_path("out.png"), NULL);
    const uint8_t *at = image->pixels + (size_t)(row * SIDE + column) * 4;
    Pixel pixel = {at[0], at[1], at[2]};
    sk_image_destroy(image);
    return pixel;
}

static void assert_pixel(Pixel got, Pixel wanted)
{
    ck_assert_msg(abs(got.red - wanted.red) <= 3 && abs(got.green - wanted.green) <= 3 &&
                      abs(got.blue - wanted.blue) <= 3,
                  "got %d %d %d, not %d %d %d", got.red, got.green, got.blue, wanted.red,
                  wanted.green, wanted.blue);
}

#define BLACK_SKY                                                                              \
    "skBind('environment', skGen('environment')) skParameter('environment', 'sky', 'color')\n" \
    "skParameter('environment', 'horizon_color', 0, 0, 0)\n"
#define WALL "{\nmap textures/wall.tga\nrgbGen identity\n}\n"
#define LIGHTMAP "{\nmap $lightmap\nblendFunc filter\nrgbGen identity\n}\n"

static const struct {
    uint8_t light;
    const char *stages;
    const char *time;
    Pixel wanted;
} looks[] = {
    {WHOLE_LIGHT, NULL, "0", {100, 60, 20}},
    {WHOLE_LIGHT / 2, NULL, "0", {50, 30, 10}},
    {WHOLE_LIGHT * 2 - 1, NULL, "0", {200, 120, 40}},
    {WHOLE_LIGHT, WALL LIGHTMAP "{\nmap textures/glow\nblendFunc add\n}", "0", {100, 60, 120}},
    {WHOLE_LIGHT, "{\nmap textures/glow\nalphaFunc GE128\n}", "0", {0, 0, 0}},
    {WHOLE_LIGHT, "{\nmap textures/glow\nalphaFunc LT128\n}", "0", {0, 0, 100}},
    {WHOLE_LIGHT, "{\nanimMap 1 textures/wall textures/glow\n}", "1.5", {0, 0, 100}},
    {WHOLE_LIGHT, "{\nmap textures/wall\nrgbGen wave sawtooth 0 1 0 1\n}", "0.5", {50, 30, 10}},
    {WHOLE_LIGHT, "cull back\n" WALL, "0", {0, 0, 0}},
    {WHOLE_LIGHT, "deformVertexes move 0 0 1 square 200 0 0 1\n" WALL, "0", {0, 0, 0}},
};

TEST_EACH(a_wall_looks_as_its_script_says, SK_COUNT(looks))
{
    write_level(looks[_i].light, looks[_i].stages, BLACK_SKY);
    assert_pixel(pixel_at(16, 48, looks[_i].time), looks[_i].wanted);
}

TEST(a_face_is_drawn_from_its_indices_and_not_as_a_fan)
{
    write_level(WHOLE_LIGHT, NULL, BLACK_SKY);
    assert_pixel(pixel_at(36, 28, "0"), (Pixel){0, 0, 0});
}

TEST(a_lamp_adds_to_the_lightmap)
{
    write_level(0, NULL,
                "skBind('light', skGen('light')) skParameter('light', 'type', 'point')\n"
                "skParameter('light', 'position', -1, -1, -1)");
    ck_assert_int_gt(pixel_at(16, 48, "0").red, 30);
}

TEST(the_light_grid_lights_what_stands_in_the_level)
{
    write_level(0, NULL,
                "skBind('shape', skGen('shape')) skParameter('shape', 'position', 0, -1, 0)\n"
                "skParameter('shape', 'scale', 0.2, 0.2, 0.2)");
    Pixel pixel = pixel_at(32, 32, "0");
    ck_assert_int_gt(pixel.green, pixel.red + 80);
}

TEST(dump_lists_spawns_and_missing_textures)
{
    size_t size;
    const char *bytes = tiny_map_bytes(tiny_map(0), &size);
    tiny_map_write(bytes, size, "");
    cJSON *json = json_of(SKENE("dump", "scene.lua"));
    ck_assert_float_eq(number_at(json, "imports/0/triangles"), 4);
    ck_assert_float_eq(number_at(json, "imports/0/spawns/0/1"), -2);
    ck_assert_str_eq(cJSON_GetStringValue(json_at(json, "imports/0/missing_textures/0")),
                     "textures/wall");
    cJSON_Delete(json);
}

static const struct {
    size_t word; /* Of the file's header. */
    int32_t change;
    const char *cause;
} header_faults[] = {
    {1, -8, "version 38"},
    {3 + 2 * SK_LUMP_VERTICES, -1, "lump 10"},
    {2 + 2 * SK_LUMP_FACES, 1 << 20, "lump 13"},
    {3 + 2 * SK_LUMP_INDICES, -12, "lump 13"},
};

TEST_EACH(a_damaged_map_is_refused_with_file_and_lump, SK_COUNT(header_faults))
{
    size_t size;
    char *bytes = tiny_map_bytes(tiny_map(0), &size);
    int32_t word;
    memcpy(&word, bytes + 4 * header_faults[_i].word, sizeof word);
    word += header_faults[_i].change;
    memcpy(bytes + 4 * header_faults[_i].word, &word, sizeof word);
    tiny_map_write(bytes, size, "");
    Outcome outcome = SKENE("check", "scene.lua");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.errors, "tiny.bsp");
    ck_assert_contains(outcome.errors, header_faults[_i].cause);
}

TEST(any_damaged_word_gives_a_sound_level_or_none)
{
    static const int32_t words[] = {-1, -2, 1, 2, 3, 7, 1 << 30, INT32_MIN, INT32_MAX, 0x7F800000};
    SkRandom random = {1};
    size_t loaded = 0, size;
    for (int round = 0; round < 600; round++) {
        char *bytes = tiny_map_bytes(tiny_map(0), &size);
        size_t at = sk_random_below(&random, (144 + offsetof(TinyMap, lightmap)) / 4);
        memcpy(bytes + 4 * at, &words[sk_random_below(&random, SK_COUNT(words))], 4);
        SkAssets *assets = sk_assets_create(NULL);
        const SkLevel *level = sk_asset_data(
            sk_assets_get(assets, &sk_level_kind, NULL, test_write_bytes("a.bsp", bytes, size)));
        for (size_t i = 0; level && i < level->indices.count; i++)
            ck_assert_uint_lt(level->indices.items[i], level->vertices.count);
        if (level)
            sk_level_light_at(level, (vec3s){{0, -1, 0}}, &(SkLevelLight){0});
        loaded += level != NULL;
        sk_assets_destroy(assets);
    }
    ck_assert(loaded > 100 && loaded < 550);
}

TEST(a_ray_meets_the_wall_and_passes_its_gap)
{
    write_level(0, NULL, "");
    SkAssets *assets = sk_assets_create(NULL);
    const SkLevel *level =
        sk_asset_data(sk_assets_get(assets, &sk_level_kind, test_folder(), "maps/tiny.bsp"));
    SkLevelHit hit;
    ck_assert(sk_level_ray_cast(level, (SkRay){{{-1, -3, -1}}, {{0, 1, 0}}}, &hit));
    ck_assert_float_eq_tol(hit.distance, 3, 1e-5F);
    ck_assert(!sk_level_ray_cast(level, (SkRay){{{1, -3, 1}}, {{0, 1, 0}}}, &hit));
    sk_assets_destroy(assets);
}

TEST(a_door_that_starts_open_has_slid_aside)
{
    SkMounts *mounts = sk_mounts_create(NULL);
    ck_assert(sk_mounts_add(mounts, test_require("/usr/share/games/openarena/baseoa"), NULL, NULL));
    SkAssets *assets = sk_assets_create(mounts);
    const SkLevel *level =
        sk_asset_data(sk_assets_get(assets, &sk_level_kind, NULL, "maps/oa_dm1.bsp"));
    ck_assert_float_lt(level->models.items[2].origin.x, -1);
    ck_assert_float_eq(level->models.items[4].origin.z, 0);
    sk_assets_destroy(assets);
}
