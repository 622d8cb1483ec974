/* An OpenGL context with no window: EGL on Linux, and a hidden WGL window on Windows. */
#pragma once

#include "core/error.h"

typedef struct SkHeadless SkHeadless;

/* Makes the best context that the card has, and leaves it current on this thread. It has a
 * framebuffer of its own, of the given size, for cards that have no framebuffer objects. */
SkHeadless *sk_headless_create(int width, int height, SkError *err);
void sk_headless_destroy(SkHeadless *headless);

/* An SkGlLookupFn, whose `user` is the SkHeadless. */
void *sk_headless_lookup(void *headless, const char *name);
