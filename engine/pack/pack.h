/* Turns a project into a game that plays on a Windows machine without Skene. */
#pragma once

#include "core/report.h"

#include <stdint.h>

/* Beside the game's program: a project that holds only what the game uses. */
#define SK_PACK_DATA_FOLDER "data"

typedef struct SkPackDef {
    const char *project; /* Its folder, or its project.json. */
    /* A name that ends in .zip, or a folder: a new one, an empty one or an earlier pack. */
    const char *output;
    const char *player;        /* NULL is the skene-player.exe of this installation. */
    const char *const *mounts; /* Besides the project's own. */
    size_t mount_count;
    /* Called for each file of a game that has been written. May be NULL. */
    void (*on_file)(const char *path, size_t bytes, void *user);
    void *user;
} SkPackDef;

typedef struct SkPackSize {
    size_t files;
    uint64_t bytes; /* Before zipping. */
} SkPackSize;

/* False if `report` got an error. It lists all that is missing or damaged, and then writes nothing.
 */
bool sk_pack(const SkPackDef *def, SkPackSize *size, SkReport *report);
