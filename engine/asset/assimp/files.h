/* The files that assimp reads, each fetched from the host once. It never sees the disk. */
#pragma once

#include "asset/assimp/link.h"

#include <assimp/cfileio.h>

typedef struct SkFetchedFile {
    char *path;
    SkText bytes;
    bool is_found;
} SkFetchedFile;

typedef struct SkAssimpFiles {
    SkLink host;
    SK_ARRAY(SkFetchedFile) fetched;
} SkAssimpFiles;

/* The bytes last until the files are released. */
SkFetchedFile sk_assimp_files_fetch(SkAssimpFiles *files, const char *path);
struct aiFileIO sk_assimp_files_io(SkAssimpFiles *files);
void sk_assimp_files_release(SkAssimpFiles *files);
