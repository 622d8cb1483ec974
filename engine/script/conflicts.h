/* Scene files with conflicts in them: git's markers, or the same inside Lua comments as `skene
 * merge` writes them, so that the file still loads, as ours. */
#pragma once

#include "scene/merge.h"

/* The whole script as each side has it. Zeroed is empty. */
typedef struct SkConflictScripts {
    SkText sides[SK_SIDE_COUNT];
    SkText base;
    bool has_base; /* Git shows the base only in its diff3 styles. */
} SkConflictScripts;

/* Takes UTF-8. False if it has no conflict, or one that is cut short. Release `scripts` anyway. */
bool sk_conflicts_split(const char *text, SkConflictScripts *scripts);
void sk_conflict_scripts_release(SkConflictScripts *scripts);

/* Appends our script, with their lines in comments wherever the two differ. Each line of both
 * ends in a line feed. */
void sk_conflicts_join(const char *ours, const char *theirs, SkText *out);

/* Appends the exported merge, which has markers if `conflicts` got any. It makes its own choices.
 */
bool sk_script_merge(const SkMergeDef *def, SkText *out, SkConflictList *conflicts, SkError *err);
