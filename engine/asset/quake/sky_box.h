/* The six pictures of a level's sky, joined into one image. */
#pragma once

#include "asset/image.h"

enum {
    SK_SKY_BOX_FACES = 6,
    SK_SKY_COLUMNS = 3,
    SK_SKY_ROWS = 2
};

/* The faces are +X, -X, +Y, -Y, +Z and -Z; one that is NULL comes out black. */
SkImage *sk_sky_box_create(const SkImage *const faces[SK_SKY_BOX_FACES]);
