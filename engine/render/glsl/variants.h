/* The programs made from shaders/mesh.vert and mesh.frag: each has only what its batch needs. */
#pragma once

#include "render/queue.h"
#include "render/stage.h"

/* What a mesh is drawn for. */
typedef enum SkMeshUse {
    SK_MESH_LIT,
    SK_MESH_GBUFFER,
    SK_MESH_CASTER, /* Its depth alone. What blends casts a shadow where it is mostly opaque. */
    SK_MESH_UNLIT,
    SK_MESH_SOLID, /* In one colour. */
    SK_MESH_DEBUG, /* As the pass's debug view asks. */
} SkMeshUse;

typedef struct SkVariant {
    GLuint program;  /* 0 if it does not compile. The SkGpu owns it. */
    uint32_t maps;   /* A bit for each SkMapKind that it reads. */
    bool is_encoded; /* It writes sRGB. */
    bool is_layered; /* It reads the material's layers. */
    /* Uniforms. */
    GLint layer_rows, layer_colors;
    GLint view_projection, material, map_rows, pose_layout, ambient, solid_color;
} SkVariant;

SkCache sk_variant_cache(void);
/* `is_faceted` is as in SkMeshBuffers. */
const SkVariant *sk_variant_for(SkCache *cache, const SkStage *stage, SkMeshUse use,
                                const SkBatch *batch, bool is_faceted);
