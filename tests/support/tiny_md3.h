/* A whole MD3 file, small enough to change by hand. */
#pragma once

#include <stdint.h>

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

Md3 md3_with_tag(const char *tag);
