/* Packs the open project on a thread of its own, so that the window lives on meanwhile. */
#pragma once

#include "core/thread.h"
#include "editor/model/editor.h"
#include "pack/pack.h"

#include <stdatomic.h>

typedef struct EdBuiltFile {
    char *path; /* From the game's folder. */
    size_t bytes;
} EdBuiltFile;

typedef struct EdGameBuild {
    /* The outcome, to be read once it has finished: */
    bool has_succeeded;
    SkReport report;
    SkPackSize size;
    SK_ARRAY(EdBuiltFile) files;
    char *folder;  /* The game's, or the one that its zip file is in. */
    char *program; /* NULL unless there is one to run. */

    char *root, *output;
    SkPathList mounts;
    SkThread *thread;
    atomic_bool has_ended;
} EdGameBuild;

/* Where this project was last built, or else a folder beside it. The caller frees it. */
char *ed_game_build_output(const EdEditor *editor);
/* `output` is a folder or a .zip file; a relative one lies beside the project. */
EdGameBuild *ed_game_build_start(EdEditor *editor, const char *output);
/* False while it runs. Once true, the outcome is in the log too; do not call it again. */
bool ed_game_build_finish(EdGameBuild *build, EdEditor *editor);
/* Waits for it to end. Accepts NULL. */
void ed_game_build_destroy(EdGameBuild *build);
