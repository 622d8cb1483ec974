#include "asset/cache.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#include <stdio.h>

TEST(every_spelling_of_a_file_shares_one_copy)
{
    SkAssets *assets = sk_assets_create(NULL);
    const char *path = test_write_rig("Models/Rig.gltf", (Rig){0});
    SkAsset *first = sk_assets_get(assets, &sk_model_kind, NULL, path);
    SkAsset *second = sk_assets_get(assets, &sk_model_kind, test_folder(), "models\\RIG.gltf");
    ck_assert_int_eq(sk_asset_state(second), SK_ASSET_READY);
    ck_assert_ptr_eq(sk_asset_model(first), sk_asset_model(second));
    sk_assets_destroy(assets);
}

TEST(a_background_load_shows_only_once_it_is_taken_in)
{
    SkAssets *assets = sk_assets_create(NULL);
    SkAsset *asset =
        sk_assets_request(assets, &sk_model_kind, NULL, test_write_rig("a.gltf", (Rig){0}));
    ck_assert_int_eq(sk_asset_state(asset), SK_ASSET_LOADING);
    ck_assert_uint_eq(sk_assets_progress(assets).pending, 1);
    ck_assert(sk_assets_finish(assets));
    ck_assert_int_eq(sk_asset_state(asset), SK_ASSET_READY);
    ck_assert_uint_eq(sk_assets_progress(assets).pending, 0);
    sk_assets_destroy(assets);
}

TEST(a_cancelled_load_fails_until_it_is_asked_for_again)
{
    SkAssets *assets = sk_assets_create(NULL);
    const char *path = test_write_rig("a.gltf", (Rig){0});
    SkAsset *asset = sk_assets_request(assets, &sk_model_kind, NULL, path);
    sk_assets_cancel(assets);
    sk_assets_finish(assets);
    ck_assert_int_eq(sk_asset_state(asset), SK_ASSET_FAILED);
    ck_assert_int_eq(sk_asset_state(sk_assets_get(assets, &sk_model_kind, NULL, path)),
                     SK_ASSET_READY);
    sk_assets_destroy(assets);
}

static SkAssetState state_after_poll(SkAssets *assets, const SkAsset *asset)
{
    sk_assets_poll(assets);
    sk_assets_finish(assets);
    return sk_asset_state(asset);
}

TEST(polling_follows_a_file_that_comes_and_goes)
{
    SkAssets *assets = sk_assets_create(NULL);
    SkAsset *asset = sk_assets_get(assets, &sk_model_kind, test_folder(), "late.gltf");
    ck_assert_contains(sk_asset_error(asset), "cannot find model 'late.gltf'");
    test_write_rig("late.gltf", (Rig){0});
    ck_assert_int_eq(state_after_poll(assets, asset), SK_ASSET_READY);
    ck_assert_int_eq(remove(test_path("late.gltf.bin")), 0);
    ck_assert_int_eq(state_after_poll(assets, asset), SK_ASSET_FAILED);
    ck_assert_contains(sk_asset_error(asset), "late.gltf.bin");
    sk_assets_destroy(assets);
}

TEST(an_image_survives_png)
{
    SkImage *image = sk_image_create(3, 2);
    for (size_t i = 0; i < sk_image_byte_count(image); i++)
        image->pixels[i] = (uint8_t)(i * 10);
    sk_image_find_alpha(image);
    ck_assert(sk_image_save_png(image, test_path("壁.png"), NULL));
    SkImage *loaded = sk_image_load(test_path("壁.png"), NULL);
    ck_assert_ptr_nonnull(loaded);
    ck_assert_mem_eq(loaded->pixels, image->pixels, sk_image_byte_count(image));
    sk_image_destroy(loaded);
    sk_image_destroy(image);
}

TEST(a_huge_image_is_refused_from_its_header)
{
    /* A TGA header: true colour, 30,000 pixels a side. */
    static const uint8_t header[64] = {[2] = 2, [12] = 0x30, 0x75, 0x30, 0x75, 24};
    SkError err;
    ck_assert_ptr_null(sk_image_decode(header, sizeof header, &err));
    ck_assert_contains(err.message, "limit");
}
