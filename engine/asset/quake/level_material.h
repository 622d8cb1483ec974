/* How a level's surface looks: what a shader script says, or the default for a plain image.
 *
 * Colours here are Quake III's: gamma-encoded, and stored at half their displayed brightness, so
 * that light can make a surface up to twice as bright as its texture. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

enum {
    SK_MAX_STAGES = 8,
    SK_MAX_STAGE_FRAMES = 8,
    SK_MAX_UV_CHANGES = 4,
    SK_MAX_DEFORMS = 3,
};

/* A stage's image is an index into SkLevel.images, or one of these. */
enum {
    SK_IMAGE_WHITE = -1,
    SK_IMAGE_LIGHTMAP = -2, /* That of the surface being drawn. */
};

typedef enum SkWaveShape {
    SK_WAVE_SINE,
    SK_WAVE_TRIANGLE,
    SK_WAVE_SQUARE,
    SK_WAVE_SAWTOOTH,
    SK_WAVE_INVERSE_SAWTOOTH,
    SK_WAVE_NOISE,
} SkWaveShape;

typedef struct SkWave {
    SkWaveShape shape;
    float base;
    float amplitude;
    float phase;     /* In cycles. */
    float frequency; /* In cycles a second. */
} SkWave;

typedef enum SkBlendFactor {
    SK_FACTOR_ZERO,
    SK_FACTOR_ONE,
    SK_FACTOR_SOURCE_COLOR,
    SK_FACTOR_ONE_MINUS_SOURCE_COLOR,
    SK_FACTOR_TARGET_COLOR,
    SK_FACTOR_ONE_MINUS_TARGET_COLOR,
    SK_FACTOR_SOURCE_ALPHA,
    SK_FACTOR_ONE_MINUS_SOURCE_ALPHA,
} SkBlendFactor;

typedef enum SkAlphaTest {
    SK_KEEP_ALL,
    SK_KEEP_ABOVE_ZERO,
    SK_KEEP_BELOW_HALF,
    SK_KEEP_FROM_HALF,
} SkAlphaTest;

typedef enum SkUvSource {
    SK_UV_TEXTURE,
    SK_UV_LIGHTMAP,
    SK_UV_ENVIRONMENT,
    SK_UV_VECTORS,
    SK_UV_CLOUDS,  /* From the direction of view, onto a dome. */
    SK_UV_SKY_BOX, /* From the direction of view, into the image of sky_box.h. */
} SkUvSource;

typedef enum SkUvChangeKind {
    SK_UV_TRANSFORM,  /* values: u' = [0] u + [2] v + [4], v' = [1] u + [3] v + [5] */
    SK_UV_SCROLL,     /* values: repeats a second in u and v */
    SK_UV_ROTATE,     /* values: degrees a second */
    SK_UV_STRETCH,    /* wave */
    SK_UV_TURBULENCE, /* wave */
} SkUvChangeKind;

typedef struct SkUvChange {
    SkUvChangeKind kind;
    float values[6];
    SkWave wave;
} SkUvChange;

/* Where a stage's tint, or its alpha, comes from. */
typedef enum SkTintSource {
    SK_TINT_CONSTANT,
    SK_TINT_VERTEX,
    SK_TINT_ONE_MINUS_VERTEX,
    SK_TINT_WAVE,
    SK_TINT_SPECULAR, /* Alpha only: a highlight. */
    SK_TINT_DISTANCE, /* Alpha only: rises to 1 at SkLevelStage.fade_distance. */
} SkTintSource;

/* One layer of a material: image times tint, blended over the layers before it. */
typedef struct SkLevelStage {
    int32_t frames[SK_MAX_STAGE_FRAMES];
    uint32_t frame_count;
    float frames_per_second;
    bool is_clamped;

    SkBlendFactor source_factor;
    SkBlendFactor target_factor;
    SkAlphaTest alpha_test;
    bool writes_depth;
    bool needs_equal_depth;

    SkUvSource uv_source;
    vec3s uv_vectors[2]; /* Repeats a metre. */
    SkUvChange uv_changes[SK_MAX_UV_CHANGES];
    uint32_t uv_change_count;

    vec4s tint; /* Multiplies whatever the two sources give. */
    SkTintSource color_source;
    SkTintSource alpha_source;
    SkWave color_wave;
    SkWave alpha_wave;
    float fade_distance;
} SkLevelStage;

typedef enum SkDeformKind {
    SK_DEFORM_WAVE,        /* Along the normal; the phase gains `spread` for each metre. */
    SK_DEFORM_BULGE,       /* Along the normal; the phase gains `spread` for each repeat of u. */
    SK_DEFORM_MOVE,        /* Along `direction`. */
    SK_DEFORM_NORMALS,     /* Shakes the normals and moves nothing. */
    SK_DEFORM_SPRITE,      /* Each quad faces the eye. */
    SK_DEFORM_AXIS_SPRITE, /* Each quad turns about its long axis to face the eye. */
} SkDeformKind;

typedef struct SkDeform {
    SkDeformKind kind;
    SkWave wave; /* In metres, where it moves a vertex. */
    float spread;
    vec3s direction;
} SkDeform;

typedef enum SkLevelSides {
    SK_SIDES_FRONT,
    SK_SIDES_BACK,
    SK_SIDES_BOTH,
} SkLevelSides;

/* Values of SkLevelMaterial.sort; a script may give any number between. Lower is drawn first. */
enum {
    SK_SORT_PORTAL = 1,
    SK_SORT_SKY = 2,
    SK_SORT_OPAQUE = 3,
    SK_SORT_DECAL = 4,
    SK_SORT_SEE_THROUGH = 5,
    SK_SORT_BANNER = 6,
    SK_SORT_FOG = 7,
    SK_SORT_UNDERWATER = 8,
    SK_SORT_BLENDED = 9,
    SK_SORT_ADDITIVE = 10,
    SK_SORT_NEAREST = 16,
};

typedef struct SkLevelMaterial {
    char *name;
    SkLevelStage stages[SK_MAX_STAGES];
    uint32_t stage_count;
    SkDeform deforms[SK_MAX_DEFORMS];
    uint32_t deform_count;
    SkLevelSides sides;
    float sort;
    bool is_decal; /* Pulled towards the eye, so that it wins against the wall it lies on. */
    bool is_hidden;
    bool is_sky;
    bool is_fog;
    bool has_no_mipmaps;
    float cloud_height; /* Metres. */
    vec3s fog_color;    /* At displayed brightness. */
    float fog_distance; /* Metres of fog that hide everything. */
} SkLevelMaterial;

float sk_wave_value(SkWave wave, double seconds);
/* Whether the stage replaces what is behind it. */
bool sk_level_stage_is_opaque(const SkLevelStage *stage);
/* Whether its colour multiplies what is behind it, rather than being light of its own. */
bool sk_level_stage_is_filter(const SkLevelStage *stage);
/* Whether the material's first stage replaces what is behind it, wherever it is drawn. */
bool sk_level_material_is_opaque(const SkLevelMaterial *material);
/* Whether it looks different as time passes. */
bool sk_level_material_is_animated(const SkLevelMaterial *material);
/* The farthest that its deforms take a vertex along a wave, in metres. */
float sk_level_material_reach(const SkLevelMaterial *material);
