/* The disk, through UTF-8 paths. An error reads "cannot VERB 'PATH': CAUSE". */
#pragma once

#include "core/array.h"
#include "core/error.h"
#include "core/text.h"

#include <stdint.h>

typedef struct SkFileInfo {
    bool is_folder;
    bool is_device; /* Or a pipe: neither file nor folder. */
    bool is_read_only;
    uint64_t size;
    int64_t modified; /* Nanoseconds since 1970. */
} SkFileInfo;

/* False if nothing is there. `info` may be NULL. */
bool sk_file_info(const char *path, SkFileInfo *info);

/* Replaces `out` with the whole file. One of more than `limit` bytes is refused unread. */
bool sk_file_read(const char *path, size_t limit, SkText *out, SkError *err);
/* Writes a temporary file, flushes it and renames it over `path`, so the old file stands whole
 * after any failure. A read-only file is refused. */
bool sk_file_save(const char *path, const void *bytes, size_t length, SkError *err);
bool sk_file_copy(const char *from, const char *to, SkError *err);
/* Moves a file or folder; a file at `to` is replaced. */
bool sk_file_rename(const char *from, const char *to, SkError *err);
/* Removes a file or an empty folder. */
bool sk_file_remove(const char *path, SkError *err);

typedef struct SkFolderEntry {
    char *name;
    bool is_folder;
} SkFolderEntry;

typedef SK_ARRAY(SkFolderEntry) SkFolderList;

/* Fills an empty list, in byte order of the names, without "." and "..". */
bool sk_folder_list(const char *path, SkFolderList *list, SkError *err);
void sk_folder_list_release(SkFolderList *list);
/* Makes the folder and any that are missing above it. */
bool sk_folder_make(const char *path, SkError *err);
/* Keeps other users out of a folder. On Windows that is left to the folders above it: the user's
 * profile is private. */
bool sk_folder_make_private(const char *path, SkError *err);

/* A normalised absolute path, from the working folder. The caller frees it. */
char *sk_path_absolute(const char *path);

/* An open file, for archives and journals. */
typedef struct SkFile SkFile;

typedef enum SkFileMode {
    SK_FILE_READ,
    SK_FILE_CREATE, /* Writes a new file; fails if one is there. */
    /* Reads and appends, creating the file if need be, and holds a lock until it is closed or the
     * process dies. Fails while another SkFile, of any process, holds that lock. */
    SK_FILE_APPEND_LOCKED,
} SkFileMode;

SkFile *sk_file_open(const char *path, SkFileMode mode, SkError *err);
void sk_file_close(SkFile *file);
uint64_t sk_file_size(const SkFile *file);
/* Reads exactly `length` bytes. Several threads may call it at once. */
bool sk_file_read_at(SkFile *file, uint64_t offset, void *bytes, size_t length, SkError *err);
/* Appends, unbuffered: once it returns, the bytes outlive the process. */
bool sk_file_write(SkFile *file, const void *bytes, size_t length, SkError *err);
/* Once it returns, what was written outlives a power cut too. */
bool sk_file_flush(SkFile *file, SkError *err);
bool sk_file_truncate(SkFile *file, uint64_t length, SkError *err);
