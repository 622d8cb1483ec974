/* Background loads, disturbed in every way that their owner can. The thread preset runs this
 * folder under ThreadSanitizer. */
#include "asset/cache.h"
#include "asset/quake/level_load.h"
#include "core/archive_writer.h"
#include "core/random.h"
#include "tests/runtime/tiny_map.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

typedef struct File {
    const SkAssetKind *kind;
    const char *path;
} File;

/* The levels share an image with each other and with the third row. */
static const File files[] = {
    {&sk_level_kind, "maps/a.bsp"},
    {&sk_level_kind, "maps/b.bsp"},
    {&sk_image_kind, "textures/wall.png"},
    {&sk_model_kind, "crystal.glb"},
    {&sk_model_kind, "log.glb"},
    {&sk_model_kind, "rig.gltf"},
    {&sk_model_kind, "rig.gltf\nother.gltf"},
    {&sk_text_kind, "scripts/wall.shader"},
};

static void add_entry(SkArchiveWriter *writer, const char *name, const char *bytes, size_t size)
{
    ck_assert(sk_archive_writer_add(writer, name, &(SkText){(char *)bytes, size, size}, NULL));
}

static void add_copy(SkArchiveWriter *writer, const char *name, const char *source)
{
    size_t size = 0;
    const char *bytes = test_read(test_source_path(source), &size);
    add_entry(writer, name, bytes, size);
}

static void write_archive(void)
{
    static const char shader[] = "textures/wall {\n{\nanimmap 1 textures/wall textures/more\n}\n}";
    SkText zip = {0}, png = {0};
    SkArchiveWriter *writer = sk_archive_writer_start(&zip);
    size_t size = 0;
    const char *map = tiny_map_bytes(tiny_map(100), &size);
    add_entry(writer, "maps/a.bsp", map, size);
    add_entry(writer, "maps/b.bsp", map, size);
    add_entry(writer, "scripts/wall.shader", shader, strlen(shader));
    SkImage *image = sk_image_create_placeholder();
    sk_image_encode_png(image, &png);
    add_entry(writer, "textures/wall.png", png.data, png.length);
    add_entry(writer, "textures/more.png", png.data, png.length);
    add_copy(writer, "crystal.glb", "projects/lantern/models/crystal.glb");
    add_copy(writer, "log.glb", "projects/lantern/models/log.glb");
    sk_archive_writer_finish(writer);
    test_write_bytes("data.pk3", zip.data, zip.length);
    sk_image_destroy(image);
    sk_text_release(&png);
    sk_text_release(&zip);
}

static SkMounts *open_mounts(void)
{
    SkMounts *mounts = sk_mounts_create(test_folder());
    ck_assert(sk_mounts_add(mounts, test_path("data.pk3"), NULL, NULL));
    return mounts;
}

static void count_wake(void *wakes)
{
    ++*(atomic_int *)wakes;
}

static void disturb(SkAssets *assets, SkRandom *random)
{
    uint32_t roll = sk_random_below(random, 16);
    if (roll == 0)
        sk_assets_cancel(assets);
    else if (roll == 1)
        sk_assets_set_mounts(assets, open_mounts());
    else if (roll == 2)
        test_write_rig("rig.gltf", (Rig){.height = sk_random_float(random)});
    else if (roll < 6)
        sk_assets_poll(assets);
    else if (roll < 12)
        sk_assets_update(assets);
    sk_assets_progress(assets);
    sk_assets_trim(assets);
}

TEST_EACH(loads_come_through_cancels_remounts_and_changes, test_count(8, 200))
{
    write_archive();
    test_write_rig("rig.gltf", (Rig){0});
    test_write_rig("other.gltf", (Rig){0});
    atomic_int wakes = 0;
    SkAssets *assets = sk_assets_create(open_mounts());
    sk_assets_set_wake(assets, count_wake, &wakes);
    SkAsset *held[SK_COUNT(files)] = {0};
    SkRandom random = {(uint64_t)_i};
    for (int round = 0; round < 400; round++) {
        uint32_t i = sk_random_below(&random, SK_COUNT(files));
        sk_asset_drop(held[i]);
        disturb(assets, &random);
        held[i] = (round % 8 ? sk_assets_request : sk_assets_get)(assets, files[i].kind, NULL,
                                                                  files[i].path);
    }
    sk_assets_finish(assets);
    sk_assets_poll(assets);
    sk_assets_finish(assets);
    for (size_t i = 0; i < SK_COUNT(files); i++) {
        SkAsset *asset = sk_assets_get(assets, files[i].kind, NULL, files[i].path);
        ck_assert_msg(sk_asset_state(asset) == SK_ASSET_READY, "%s", sk_asset_error(asset));
    }
    ck_assert_int_gt(wakes, 0);
    sk_assets_request(assets, &sk_model_kind, NULL, "other.gltf");
    sk_assets_destroy(assets);
}
