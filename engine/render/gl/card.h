/* OpenGL's functions, and what the card behind the current context can do. */
#pragma once

#include "render/renderer.h"

#include <glad/gl.h>

typedef struct SkCard {
    char description[256];
    int version;     /* 15 for OpenGL 1.5, 33 for 3.3. */
    bool is_modern;  /* It runs the GLSL paths: OpenGL 3.3 or later. */
    bool has_legacy; /* It has the fixed-function calls, which a core profile lacks. */
    bool is_software;
    bool has_buffers;      /* glGenBuffers and its kin may be called, under their plain names. */
    bool has_framebuffers; /* Likewise glGenFramebuffers and glGenRenderbuffers. */
    bool has_any_size_textures; /* Otherwise each side must be a power of two. */
    int max_texture_size;
    int max_buffer_texels;
    int max_draw_buffers;
    float max_anisotropy; /* 1 if it has none. */
} SkCard;

/* Loads the functions that the card has; the rest stay NULL. */
bool sk_card_init(SkCard *card, SkGlLookupFn *lookup, void *user, SkError *err);
