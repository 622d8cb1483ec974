/* The kinds of asset that are a single file. Models are in import.c. */
#include "asset/cache.h"

#include "core/unicode.h"

#define MAX_TEXT_BYTES ((size_t)16 << 20)

static void *load_image(SkLoad *load, SkError *err)
{
    return (void *)sk_load_image(load, sk_load_path(load), err);
}

static void destroy_image(void *image)
{
    sk_image_destroy(image);
}

static void *create_placeholder_image(void)
{
    return sk_image_create_placeholder();
}

const SkAssetKind sk_image_kind = {"image", load_image, destroy_image, create_placeholder_image};

static void *load_text(SkLoad *load, SkError *err)
{
    SkText text = {0};
    char *string = NULL;
    if (sk_load_read(load, sk_load_path(load), MAX_TEXT_BYTES, &text, err)) {
        sk_text_decode(&text);
        string = sk_strdup(sk_text_string(&text));
    }
    sk_text_release(&text);
    return string;
}

const SkAssetKind sk_text_kind = {"file", load_text, free, NULL};
