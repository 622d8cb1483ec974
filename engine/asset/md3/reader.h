/* What the files of this folder share. */
#pragma once

#include "asset/md3/file.h"
#include "asset/model_build.h"
#include "asset/quake/shader_library.h"

/* A player has all three, in this order. Any other model has only the first. */
enum {
    SK_MD3_LEGS,
    SK_MD3_TORSO,
    SK_MD3_HEAD,
    SK_MD3_MOST_PIECES,
};

/* One file of the model. */
typedef struct SkMd3Piece {
    char *stem; /* "lower" for lower_1.md3. */
    SkText bytes;
    SkText skin;
    SkMd3File file;
    uint32_t node; /* Its tags are the nodes that follow. */
    uint32_t
        rest_frame; /* What its meshes hold; morph target N is the way from there to frame N. */
} SkMd3Piece;

/* A line of animation.cfg. */
typedef struct SkMd3Run {
    uint32_t first, count;
    bool loops;
    float frames_per_second;
} SkMd3Run;

typedef struct SkMd3Reader {
    SkLoad *load;
    SkModel *model;
    SkMd3Piece pieces[SK_MD3_MOST_PIECES];
    uint32_t piece_count;
    SK_ARRAY(SkMd3Run) runs;
    SkLevelFiles *files; /* NULL until the library is needed. */
    SkShaderLibrary library;
    size_t spent; /* For sk_model_charge. */
    SkError *err;
} SkMd3Reader;

/* Replaces `out` with a file beside the model. False if it is not there. */
bool sk_md3_read_beside(SkMd3Reader *reader, const char *name, SkText *out);

/* Reads a player's runs, and sets the pieces' rest frames. */
void sk_md3_read_runs(SkMd3Reader *reader);
bool sk_md3_add_clips(SkMd3Reader *reader);

/* Gives the index of the surface's material, which it adds if need be. */
uint32_t sk_md3_material(SkMd3Reader *reader, const SkMd3Piece *piece, const SkMd3Surface *surface);
