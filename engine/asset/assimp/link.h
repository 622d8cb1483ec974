/* An import has two sides. The reader runs assimp, which a damaged file can crash or hang, and so
 * lives in a worker process. The host has the mounts and the cache's images. The reader sends the
 * host messages, and only a request for a file is answered. */
#pragma once

#include "asset/load.h"

/* The fields are those of core/bytes.h. */
typedef enum SkMessageKind {
    SK_MESSAGE_FILE,    /* A path. The answer is the file, then a byte of 1; or nothing. */
    SK_MESSAGE_NOTE,    /* A severity and a string. */
    SK_MESSAGE_PICTURE, /* A name, then an image file that was embedded in the model. */
    SK_MESSAGE_MAP,     /* A material, a role, a picture or SK_NO_INDEX, and a path. */
    SK_MESSAGE_MODEL,   /* A .skm file with no textures. It is the last message, as is the next. */
    SK_MESSAGE_FAILURE, /* A string. */
    SK_MESSAGE_COUNT,
} SkMessageKind;

/* What a texture is for. The host makes our maps from these. */
typedef enum SkRole {
    SK_ROLE_COLOR,
    SK_ROLE_OPACITY,
    SK_ROLE_SPECULAR,
    SK_ROLE_NORMAL,
    SK_ROLE_BUMP, /* Heights; or normals, which many exporters file here. */
    SK_ROLE_EMISSIVE,
    SK_ROLE_OCCLUSION,
    SK_ROLE_ROUGHNESS,
    SK_ROLE_METAL,
    SK_ROLE_COUNT,
} SkRole;

typedef struct SkLink {
    /* `answer` is NULL but for SK_MESSAGE_FILE. */
    void (*send)(void *user, SkMessageKind kind, const SkText *body, SkText *answer);
    void *user;
} SkLink;

/* The reader: imports the file of this name, which it asks the host for. */
void sk_assimp_read(SkLink host, const char *name);
/* Runs the reader in a worker. False if it did not reach its last message. */
bool sk_assimp_read_in_worker(SkLoad *load, SkLink host, const char *name, SkError *err);
