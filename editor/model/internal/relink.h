/* What the paths in a file must become when another file or folder moves, or the file itself does.
 * All of it looks at the disk as it is before the move. */
#pragma once

#include "editor/model/internal/batch.h"
#include "script/host.h"

/* Absolute paths. */
typedef struct EdMove {
    const char *from, *to;
    const char *root; /* Of the assets. */
    SkScriptHost host;
} EdMove;

/* Where an absolute path will be after the move. The caller frees it. */
char *ed_move_apply(const EdMove *move, const char *path);

typedef struct EdRelinked {
    char *path;
    char *new_path; /* NULL if it stays. */
} EdRelinked;

/* For the paths of one file. It remembers its answers, so it can repeat them after the move. */
typedef struct EdRelinker {
    const EdMove *move;
    char *folder, *new_folder; /* NULL for an untitled scene. */
    SK_ARRAY(EdRelinked) answers;
    bool has_changes;
} EdRelinker;

EdRelinker ed_relinker_for(const EdMove *move, const char *file);
void ed_relinker_release(EdRelinker *relinker);
/* Both are SkPathMapFn, whose user is the relinker. The first only prepares the answer. */
char *ed_relinker_study(const char *path, void *relinker);
char *ed_relinker_map(const char *path, void *relinker);

/* Adds to the batch each exported script and glTF file under the root that must change, and to
 * `report` a warning for each other file that seems to name what moves. */
bool ed_relink_files(const EdMove *move, EdBatch *batch, SkReport *report, SkError *err);
