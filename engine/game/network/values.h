/* The values that a server's scripts share with every client, each under an owner and a name. An
 * owner is nil, a peer's number or an object. */
#pragma once

#include "core/name_map.h"
#include "scene/scene.h"

typedef struct SkSharedValue {
    char *key;        /* The owner, and then the name. */
    const char *name; /* Within the key. */
    SkCell owner;
    SkCell value; /* It owns its text. */
} SkSharedValue;

/* Zeroed is empty. */
typedef struct SkSharedValues {
    SK_ARRAY(SkSharedValue) list;
    SkNameMap positions;
} SkSharedValues;

typedef enum SkShareResult {
    SK_SHARE_REFUSED,
    SK_SHARE_SAME,
    SK_SHARE_CHANGED,
} SkShareResult;

/* The tuple is an owner, a name and a value, where nil forgets it. */
SkShareResult sk_values_set(SkSharedValues *values, const SkTuple *entry, SkError *err);
/* Nil if there is none. */
SkCell sk_values_get(const SkSharedValues *values, SkCell owner, const char *name);
void sk_values_drop_peer(SkSharedValues *values, uint32_t peer);
/* Forgets those whose object is gone. */
void sk_values_prune(SkSharedValues *values, const SkScene *scene);
void sk_values_release(SkSharedValues *values);
