#include "asset/quake/sky_box.h"

#include <string.h>

enum {
    MAX_SKY_FACE_SIDE = 1024
};

/* Takes the nearest texels, if the face is not `side` texels square. */
static void copy_face(const SkImage *face, SkImage *box, size_t left, size_t top, size_t side)
{
    for (size_t y = 0; y < side; y++) {
        size_t source_y = y * (size_t)face->height / side;
        const uint8_t *source = face->pixels + 4 * source_y * (size_t)face->width;
        uint8_t *out = box->pixels + 4 * ((top + y) * (size_t)box->width + left);
        if ((size_t)face->width == side) {
            memcpy(out, source, 4 * side);
            continue;
        }
        for (size_t x = 0; x < side; x++)
            memcpy(out + 4 * x, source + 4 * (x * (size_t)face->width / side), 4);
    }
}

SkImage *sk_sky_box_create(const SkImage *const faces[SK_SKY_BOX_FACES])
{
    int side = 1;
    for (int face = 0; face < SK_SKY_BOX_FACES; face++) {
        if (faces[face] && faces[face]->width > side)
            side = faces[face]->width < MAX_SKY_FACE_SIDE ? faces[face]->width : MAX_SKY_FACE_SIDE;
    }
    SkImage *box = sk_image_create(SK_SKY_COLUMNS * side, SK_SKY_ROWS * side);
    for (size_t face = 0; face < SK_SKY_BOX_FACES; face++) {
        if (faces[face])
            copy_face(faces[face], box, face % SK_SKY_COLUMNS * (size_t)side,
                      face / SK_SKY_COLUMNS * (size_t)side, (size_t)side);
    }
    return box;
}
