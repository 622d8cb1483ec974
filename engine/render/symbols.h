/* Pictures of the overlay's icons and texts: white, with a dark rim. No GL. */
#pragma once

#include "asset/image.h"
#include "render/overlay.h"

/* The pixels that a text's picture has on each side for its rim. */
enum {
    SK_TEXT_MARGIN = 1
};

SkImage *sk_icon_image_create(SkIcon icon, int size);
/* The letters are `height` pixels high. */
SkImage *sk_text_image_create(const char *text, int height);
