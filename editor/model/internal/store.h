/* Named strings in a JSON file that several editors may share. */
#pragma once

#include "core/array.h"
#include "core/error.h"

enum {
    ED_STORE_VERSION = 1
};

typedef struct EdStoreEntry {
    char *name;
    char *value; /* NULL once forgotten. */
    bool is_unsaved;
} EdStoreEntry;

/* Zeroed is empty, and has no file. */
typedef struct EdStore {
    char *path;
    SK_ARRAY(EdStoreEntry) entries;
    bool is_unsaved;
} EdStore;

/* A missing file is an empty store. After a failure the store is empty and still usable: a damaged
 * file has been set aside as NAME.damaged, and a newer one is never written. */
bool ed_store_open(EdStore *store, const char *path, SkError *err);
void ed_store_release(EdStore *store);
/* Gives it another file, to which all of it will be written. */
void ed_store_move(EdStore *store, const char *path);

const char *ed_store_get(const EdStore *store, const char *name);
void ed_store_set(EdStore *store, const char *name, const char *value);

/* Writes what was set here, and takes in what other editors have written meanwhile. */
bool ed_store_sync(EdStore *store, SkError *err);
