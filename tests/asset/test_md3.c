#include "asset/cache.h"
#include "core/random.h"
#include "tests/support/test.h"
#include "tests/support/tiny_md3.h"

static const char *write_md3(const char *name, const char *tag)
{
    Md3 file = md3_with_tag(tag);
    return test_write_bytes(name, &file, sizeof file);
}

static const SkModel *load(SkAssets *assets, const char *path)
{
    SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL, path);
    ck_assert_msg(sk_asset_state(asset) == SK_ASSET_READY, "%s", sk_asset_error(asset));
    return sk_asset_model(asset);
}

TEST(frames_become_a_clip_and_tags_become_bones)
{
    SkAssets *assets = sk_assets_create(NULL);
    const SkModel *model = load(assets, write_md3("gun.md3", "tag_flash"));
    ck_assert_float_eq(model->bounds.max.x, 1);
    ck_assert_float_eq(model->bounds.max.z, 0);
    const SkModelMesh *mesh = &model->meshes[0];
    ck_assert_float_eq(mesh->morphs[1].positions[0].z, 32);
    vec3s corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] =
            glms_vec3_sub(mesh->positions[mesh->indices[i]], mesh->positions[mesh->indices[0]]);
    ck_assert_float_gt(glms_vec3_cross(corners[1], corners[2]).z, 0);
    ck_assert_uint_ne(sk_model_find_node(model, "tag_flash"), SK_NO_INDEX);
    ck_assert_str_eq(model->clips[0].name, "frames");
    ck_assert_float_eq_tol(model->clips[0].duration, 2.0F / 15, 1e-6F);
    sk_assets_destroy(assets);
}

TEST(a_player_is_put_together_with_its_skin_and_clips)
{
    write_md3("lower.md3", "tag_torso");
    write_md3("head.md3", "tag_head");
    test_write("upper_default.skin", "tag_head,\r\nBody,models/Coat.tga\r\n");
    SkText lines = {0};
    sk_text_add(&lines, "sex f // A comment.\nheadoffset 1 2 3\n");
    for (int i = 0; i < 25; i++)
        sk_text_add(&lines, "0 2 0 10 // A run.\n");
    test_write("animation.cfg", lines.data);
    sk_text_release(&lines);

    SkAssets *assets = sk_assets_create(NULL);
    const SkModel *model = load(assets, write_md3("upper.md3", "tag_head"));
    ck_assert_uint_eq(model->triangle_count, 3);
    ck_assert_float_eq(model->bounds.max.z, 2);
    ck_assert_str_eq(model->materials[model->meshes[1].material].name, "models/coat");
    ck_assert_uint_eq(model->clip_count, 25);
    ck_assert_float_eq(model->clips[sk_model_find_clip(model, "legs_run")].duration, 0.1F);
    sk_assets_destroy(assets);
}

TEST(any_damaged_word_gives_a_sound_model_or_a_cause)
{
    static const uint32_t words[] = {0, 1, 3, 200, 1U << 31, 0x7F800000, UINT32_MAX};
    SkRandom random = {7};
    for (int round = 0; round < 500; round++) {
        Md3 file = md3_with_tag("tag");
        memcpy((char *)&file + 4 * (size_t)sk_random_below(&random, sizeof file / 4),
               &words[sk_random_below(&random, SK_COUNT(words))], 4);
        SkAssets *assets = sk_assets_create(NULL);
        SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL,
                                       test_write_bytes("a.md3", &file, sizeof file));
        if (sk_asset_state(asset) == SK_ASSET_FAILED)
            ck_assert_contains(sk_asset_error(asset), "a.md3': ");
        else
            ck_assert_uint_le(sk_asset_model(asset)->triangle_count, 3);
        sk_assets_destroy(assets);
    }
}
