/* GLSL programs, put together from the files of shaders/.
 *
 * A source has no #version line, and may have lines of the form #include "NAME", with NAME a path
 * in shaders/; each file is included once. The `Frame` block (shaders/frame.glsl), the samplers
 * named below and the inputs `vertex_NAME` of sk_attribute_formats are bound when it is linked. */
#pragma once

#include "render/gl/card.h"

/* The first units are for material maps, in the order of SkMapKind. */
typedef enum SkTextureUnit {
    SK_UNIT_SKY = SK_MAP_COUNT, /* sky_reflection */
    SK_UNIT_SUN_SHADOWS,        /* sun_shadows */
    SK_UNIT_LAMP_SHADOWS,       /* lamp_shadows */
    SK_UNIT_LAMPS,              /* lamp_data */
    SK_UNIT_LAMP_TILES,         /* lamp_tiles */
    SK_UNIT_POSES,              /* pose_data */
    SK_UNIT_MORPHS,             /* morph_data */
    SK_UNIT_SCENE_DEPTH,        /* scene_depth */
} SkTextureUnit;

typedef struct SkShaderSource {
    const char *name; /* Its path in shaders/, or with `text` its name in messages. */
    const char *text; /* NULL for a file of shaders/. */
} SkShaderSource;

typedef struct SkProgramSources {
    SkShaderSource vertex;
    SkShaderSource fragment;
    const char *defines; /* Whole lines that go before both, or NULL. */
} SkProgramSources;

/* The caller deletes the program. On failure it is 0, and the report has errors with the file and
 * the line at fault. */
GLuint sk_program_build(const SkProgramSources *sources, SkReport *report);
