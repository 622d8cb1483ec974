#include "asset/cache.h"
#include "asset/skm.h"
#include "core/random.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

static const SkModel *load(SkAssets *assets, const char *path)
{
    SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL, path);
    ck_assert_msg(sk_asset_state(asset) == SK_ASSET_READY, "%s", sk_asset_error(asset));
    return sk_asset_model(asset);
}

static const char *sample_path(void)
{
    return test_source_path("tests/samples/skm-1/cylinder.skm");
}

TEST(a_version_1_skm_opens_whole)
{
    SkAssets *assets = sk_assets_create(NULL);
    const SkModel *model = load(assets, sample_path());
    ck_assert_uint_eq(model->triangle_count, 1000);
    ck_assert_uint_eq(model->skin_count, 1);
    ck_assert_uint_ge(model->clip_count, 1);
    ck_assert_float_gt(model->clips[0].duration, 0);
    sk_assets_destroy(assets);
}

TEST(writing_a_read_skm_gives_the_same_bytes)
{
    SkAssets *assets = sk_assets_create(NULL);
    SkText first = {0}, second = {0};
    sk_skm_write(load(assets, test_source_path("projects/lantern/models/fox.glb")), false, &first);
    SkModel *model = sk_skm_read(first.data, first.length, NULL);
    ck_assert_ptr_nonnull(model);
    ck_assert_uint_gt(model->texture_count, 0);
    sk_skm_write(model, false, &second);
    ck_assert(first.length == second.length && memcmp(first.data, second.data, first.length) == 0);
    sk_model_destroy(model);
    sk_text_release(&first);
    sk_text_release(&second);
    sk_assets_destroy(assets);
}

TEST(a_newer_skm_is_refused_by_version)
{
    size_t size;
    char *bytes = (char *)test_read(sample_path(), &size);
    bytes[8] = SK_SKM_VERSION + 1;
    SkError err;
    ck_assert_ptr_null(sk_skm_read(bytes, size, &err));
    ck_assert_contains(err.message, "version");
}

TEST(a_cut_skm_is_always_refused)
{
    size_t size;
    const char *bytes = test_read(sample_path(), &size);
    for (size_t length = 0; length < size; length += 1 + length / 20) {
        void *part = sk_memdup(bytes, length);
        ck_assert_ptr_null(sk_skm_read(part, length, NULL));
        free(part);
    }
}

static const char *const damaged_kinds[][2] = {
    {"tests/samples/skm-1/cylinder.skm", "damaged.skm"},
    {"projects/lantern/models/log.glb", "damaged.glb"},
    {"projects/lantern/models/cylinder.glb", "damaged.glb"},
};

/* The sanitizers are the judges of memory; this checks that each outcome is a sound one. */
TEST_EACH(a_damaged_model_loads_soundly_or_is_refused, SK_COUNT(damaged_kinds))
{
    size_t size;
    const char *whole = test_read(test_source_path(damaged_kinds[_i][0]), &size);
    SkRandom random = {(uint64_t)_i};
    for (int round = 0; round < 150; round++) {
        char *bytes = sk_memdup(whole, size);
        uint32_t reach = (uint32_t)(round % 2 || size < 3000 ? size : 3000);
        for (int i = 0; i < 3; i++)
            bytes[sk_random_below(&random, reach)] = "0199\xFF\x7F-"[sk_random_below(&random, 8)];
        SkAssets *assets = sk_assets_create(NULL);
        SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL,
                                       test_write_bytes(damaged_kinds[_i][1], bytes, size));
        if (sk_asset_state(asset) == SK_ASSET_FAILED)
            ck_assert_contains(sk_asset_error(asset), damaged_kinds[_i][1]);
        const SkModel *model = sk_asset_model(asset);
        for (uint32_t i = 0; i < model->part_count; i++)
            ck_assert_uint_lt(model->parts[i].mesh, model->mesh_count);
        sk_assets_destroy(assets);
        free(bytes);
    }
}

TEST(a_taken_name_gets_its_index)
{
    SkAssets *assets = sk_assets_create(NULL);
    const SkModel *model = load(assets, test_write_rig("rig.gltf", (Rig){.hand = "Foot"}));
    ck_assert_uint_ne(sk_model_find_node(model, "Foot#2"), SK_NO_INDEX);
    model = load(assets, test_write_rig("bare.gltf", (Rig){.hand = ""}));
    ck_assert_uint_ne(sk_model_find_node(model, "node_2"), SK_NO_INDEX);
    sk_assets_destroy(assets);
}
