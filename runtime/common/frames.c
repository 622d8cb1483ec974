/* What the programs do alike with a renderer. */
#include "runtime/common/stage.h"

bool sk_renderer_configure(SkRenderer *renderer, const SkArguments *arguments, SkError *err)
{
    sk_renderer_set_settings(renderer, sk_render_settings(arguments->quality));
    return sk_renderer_set_path(renderer, arguments->renderer, err);
}

bool sk_renderer_save_frame(SkRenderer *renderer, int width, int height, const char *path,
                            SkError *err)
{
    SkImage *image = sk_image_create(width, height);
    sk_renderer_read_pixels(renderer, SK_PIXELS_RGBA_TOP_DOWN, image->pixels);
    bool is_saved = sk_image_save_png(image, path, err);
    sk_image_destroy(image);
    return is_saved;
}
