/* .skm models. An input is a whole file, or its chunks as parts: each a tag and a body. */
#include "tests/fuzz/frame/assets.h"

#include "asset/cache.h"
#include "asset/skm.h"
#include "asset/skm_format.h"

#include <zlib.h>

static void seed_with(const SkModel *model, bool packs_textures)
{
    SkText whole = {0}, parts = {0};
    sk_skm_write(model, packs_textures, &whole);
    fuzz_seed(whole.data, whole.length);
    SkReader file = sk_reader(whole.data, whole.length);
    sk_take_bytes(&file, SK_SKM_MAGIC_SIZE + sizeof(uint32_t));
    while (file.left) {
        sk_text_add_bytes(&parts, sk_take_bytes(&file, SK_SKM_TAG_SIZE), SK_SKM_TAG_SIZE);
        uint32_t length = sk_take_u32(&file);
        sk_take_u32(&file);
        sk_text_add_bytes(&parts, sk_take_bytes(&file, length), length);
        sk_text_add(&parts, FUZZ_SEPARATOR);
    }
    fuzz_seed(parts.data, parts.length);
    sk_text_release(&whole);
    sk_text_release(&parts);
}

static void prepare(void)
{
    fuzz_write_model();
    SkAssets *assets = sk_assets_create(NULL);
    SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL, "/model.gltf");
    FUZZ_CHECK(sk_asset_state(asset) == SK_ASSET_READY);
    seed_with(sk_asset_model(asset), false);
    seed_with(sk_asset_model(asset), true);
    sk_assets_destroy(assets);
}

static void assemble(SkReader input, SkText *file)
{
    sk_text_add(file, SK_SKM_MAGIC);
    sk_put_u32(file, SK_SKM_VERSION);
    for (SkReader part; fuzz_next_part(&input, &part) && part.left >= SK_SKM_TAG_SIZE;) {
        sk_text_add_bytes(file, sk_take_bytes(&part, SK_SKM_TAG_SIZE), SK_SKM_TAG_SIZE);
        sk_put_u32(file, (uint32_t)part.left);
        sk_put_u32(file, (uint32_t)crc32(0, part.next, (uInt)part.left));
        sk_text_add_bytes(file, part.next, part.left);
    }
}

static void run(const uint8_t *bytes, size_t length)
{
    SkText file = {0};
    SkError err;
    assemble(sk_reader(bytes, length), &file);
    SkModel *model = fuzz_starts_with(bytes, length, "\x89SKM")
                         ? sk_skm_read(bytes, length, &err)
                         : sk_skm_read(file.data, file.length, &err);
    if (model)
        fuzz_use_model(model);
    sk_model_destroy(model);
    sk_text_release(&file);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 50000};
