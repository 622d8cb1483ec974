/* What file.c needs from each platform, beyond the public calls that the platform defines. */
#pragma once

#include "core/file.h"

/* Adds the entries in any order. */
bool sk_system_list_folder(const char *path, SkFolderList *list, SkError *err);
/* Makes one folder; one that is already there is fine. */
bool sk_system_make_folder(const char *path, SkError *err);
/* The file that a save should replace: a link's target, so the link stays. The caller frees it. */
char *sk_system_real_path(const char *path);
/* Renames a flushed file over another, lastingly, keeping the old one's permissions. */
bool sk_system_replace(const char *temporary, const char *path, SkError *err);
