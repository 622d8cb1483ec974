#include "asset/import.h"

#include "asset/cache.h"
#include "asset/gltf/gltf.h"
#include "asset/model_build.h"
#include "asset/skm.h"
#include "core/path.h"

static SkModel *import_skm(SkLoad *load, SkText *bytes, SkError *err)
{
    (void)load;
    return sk_skm_read(bytes->data, bytes->length, err);
}

typedef struct Format {
    const char *extension;
    SkModel *(*import)(SkLoad *load, SkText *bytes, SkError *err);
} Format;

static const Format formats[] = {
    {".glb", sk_gltf_import},
    {".gltf", sk_gltf_import},
    {".skm", import_skm},
};

static const Format *format_of(const char *path)
{
    for (size_t i = 0; i < SK_COUNT(formats); i++) {
        if (sk_equal_nocase(sk_path_extension(path), formats[i].extension))
            return &formats[i];
    }
    return NULL;
}

bool sk_path_is_model(const char *path)
{
    return format_of(path) != NULL;
}

void sk_import_worker_enter(int argc, char *const *argv)
{
    (void)argc, (void)argv;
}

static void *load_model(SkLoad *load, SkError *err)
{
    const Format *format = format_of(sk_load_path(load));
    SkText bytes = {0};
    SkModel *model = NULL;
    if (!format)
        sk_fail(err, "its name ends in none of %s", SK_MODEL_PATTERNS);
    else if (sk_load_read(load, sk_load_path(load), SK_MODEL_MAX_FILE_BYTES, &bytes, err))
        model = format->import(load, &bytes, err);
    sk_text_release(&bytes);
    return model;
}

static void destroy_model(void *model)
{
    sk_model_destroy(model);
}

static void *create_placeholder(void)
{
    return sk_model_create_placeholder();
}

const SkAssetKind sk_model_kind = {"model", load_model, destroy_model, create_placeholder};
