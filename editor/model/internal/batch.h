/* Saves and moves several files as one change. The new contents are written beside their files,
 * and the list of renames is journalled before the first is made, so that the next editor to start
 * finishes what a kill interrupts. Unlike core/file_set.h it may move the folders that it saves
 * into, so it keeps the old contents in memory and not beside their files. */
#pragma once

#include "core/array.h"
#include "core/text.h"

typedef struct EdRename {
    char *from, *to;
    bool is_temporary; /* `from` holds new contents, and goes if the batch is not committed. */
} EdRename;

/* Zeroed is empty. */
typedef struct EdBatch {
    SK_ARRAY(EdRename) renames;
} EdBatch;

/* The files that the batch saves are saved before any is moved. */
bool ed_batch_save(EdBatch *batch, const char *path, const SkText *contents, SkError *err);
void ed_batch_move(EdBatch *batch, const char *from, const char *to);
/* If a rename fails, those before it are taken back. */
bool ed_batch_commit(EdBatch *batch, const char *recovery_folder, SkError *err);
void ed_batch_release(EdBatch *batch);

void ed_batch_finish_interrupted(const char *recovery_folder);
