#include "tests/fuzz/frame/assets.h"

#include "anim/pose.h"
#include "asset/cache.h"
#include "asset/skm.h"

static void pose(const SkModel *model)
{
    SkPose posed;
    sk_pose_init(&posed, model);
    for (uint32_t i = 0; i < model->clip_count; i++) {
        const SkClip *clip = &model->clips[i];
        sk_pose_rest(&posed);
        sk_pose_sample(&posed, clip, clip->duration * 0.4F);
        sk_pose_blend(&posed, clip, clip->duration, 0.5F, NULL);
        sk_pose_solve(&posed);
    }
    sk_pose_exact_bounds(&posed, glms_mat4_identity());
    sk_pose_cast_ray(&posed, glms_mat4_identity(), (SkRay){{{0.1F, 0.1F, 9}}, {{0, 0, -1}}},
                     &(float){100}, &(vec3s){0});
    sk_pose_release(&posed);
}

void fuzz_use_model(const SkModel *model)
{
    pose(model);
    SkText bytes = {0};
    SkError err;
    sk_skm_write(model, false, &bytes);
    SkModel *again = sk_skm_read(bytes.data, bytes.length, &err);
    if (!again)
        fuzz_fail(__FILE__, __LINE__, err.message);
    FUZZ_CHECK(again->triangle_count == model->triangle_count);
    sk_model_destroy(again);
    sk_text_release(&bytes);
}

void fuzz_use_model_file(const char *path)
{
    SkAssets *assets = sk_assets_create(NULL);
    SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL, path);
    if (sk_asset_state(asset) == SK_ASSET_READY)
        fuzz_use_model(sk_asset_model(asset));
    sk_assets_destroy(assets);
}

void fuzz_write_model(void)
{
    /* Three corners, their joints and weights, two times, and six values for the clips. */
    static const struct {
        float corners[3][3], weights[3][4], times[2], values[6][4];
        uint8_t joints[3][4];
    } buffer = {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                {{1}, {1}, {0.5F, 0.5F}},
                {0, 1},
                {{0, 0, 0, 1}, {0, 0, 1, 0}, {1}, {1}, {1}, {1}},
                {{0}, {1}, {0, 1}}};
    fuzz_write("/model.bin", &buffer, sizeof buffer);
    SkText json = {0};
    fuzz_read_sample("tests/fuzz/frame/model.gltf", &json);
    fuzz_write("/model.gltf", json.data, json.length);
    sk_text_release(&json);
    fuzz_write_image("/i.tga");
}
