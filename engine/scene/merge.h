/* Merges two versions of a scene by object and parameter. Objects are matched by key. */
#pragma once

#include "scene/scene.h"

typedef enum SkSide {
    SK_OURS,
    SK_THEIRS,
    SK_SIDE_COUNT,
} SkSide;

/* Two changes that cannot both be kept. The key and the subject identify it. */
typedef struct SkConflict {
    char *key;                     /* Empty for the order of a list that has no parent. */
    char *name;                    /* Of the object, for people. */
    char *subject;                 /* A parameter's name, or words such as "order of children". */
    char *outcomes[SK_SIDE_COUNT]; /* What taking each side gives: "3, 3, 3" or "deleted". */
    SkSide choice;
} SkConflict;

typedef SK_ARRAY(SkConflict) SkConflictList;

/* The conflict's own choice is a suggestion: the side that keeps an object, or else ours. */
typedef SkSide SkChooseFn(const SkConflict *conflict, void *user);

typedef struct SkMergeDef {
    /* What both sides started from. With NULL, every difference is a conflict. */
    const SkScene *base;
    const SkScene *sides[SK_SIDE_COUNT];
    SkChooseFn *choose; /* NULL takes the suggestions. */
    void *user;
} SkMergeDef;

/* A new, sound scene, whatever is chosen; NULL only if it would pass a limit. It looks at no file
 * and keeps every path as it is. Some choices raise further conflicts, such as a parent cycle. */
SkScene *sk_scene_merge(const SkMergeDef *def, SkConflictList *conflicts, SkError *err);

/* Makes the scene like the model by ordinary changes, and leaves alone what is the same in both.
 * After a failure, cancel the transaction. */
bool sk_scene_conform(SkScene *scene, const SkScene *model, SkError *err);

void sk_conflict_list_release(SkConflictList *conflicts);
/* Appends one line, with no line end. */
void sk_conflict_format(const SkConflict *conflict, SkText *out);
