#include "tests/support/tiny_md3.h"

#include <stddef.h>
#include <string.h>

Md3 md3_with_tag(const char *tag)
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
