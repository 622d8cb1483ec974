#include "asset/cache.h"
#include "core/random.h"
#include "tests/support/test.h"

/* One triangle and one tag, which both rise by a metre in the second of two frames. */
typedef struct Md3 {
    char magic[4];
    uint32_t version;
    char name[64];
    uint32_t counts[5], offsets[4];
    struct {
        char name[64];
        float origin[3], axes[9];
    } tags[2];
    struct Surface {
        char magic[4], name[64];
        uint32_t counts[5], offsets[5], triangle[3];
        float uvs[6];
        int16_t vertices[2][3][4];
    } surface;
} Md3;

static Md3 md3_with_tag(const char *tag)
{
    enum {
        METRE = 32 * 64
    };
    Md3 file = {
        .magic = {'I', 'D', 'P', '3'},
        .version = 15,
        .counts = {0, 2, 1, 1},
        .offsets = {0, offsetof(Md3, tags), offsetof(Md3, surface), sizeof(Md3)},
        .surface = {.name = "body",
                    .counts = {0, 2, 0, 3, 1},
                    .offsets = {offsetof(struct Surface, triangle), 0,
                                offsetof(struct Surface, uvs), offsetof(struct Surface, vertices),
                                sizeof(struct Surface)},
                    .triangle = {0, 2, 1},
                    .vertices = {{{0, 0, 0}, {METRE, 0, 0}, {0, METRE, 0}},
                                 {{0, 0, METRE}, {METRE, 0, METRE}, {0, METRE, METRE}}}},
    };
    for (int frame = 0; frame < 2; frame++) {
        memcpy(file.tags[frame].name, tag, strlen(tag) + 1);
        file.tags[frame].origin[2] = 32.0F * (float)(frame + 1);
        file.tags[frame].axes[0] = file.tags[frame].axes[4] = file.tags[frame].axes[8] = 1;
    }
    return file;
}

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
