/* Paths as UTF-8 text; nothing here touches the disk. Either slash is a separator. A result that
 * is not const is a new string with forward slashes, which the caller frees. */
#pragma once

#include <stdbool.h>

/* Starts with a slash or a drive letter. */
bool sk_path_is_absolute(const char *path);
/* What follows the last separator. */
const char *sk_path_name(const char *path);
/* The name's last dot and what follows it, or "". */
const char *sk_path_extension(const char *path);
/* The name without its extension. */
char *sk_path_stem(const char *path);
/* "a/b" gives "a", "b" gives ".", and a root gives itself. */
char *sk_path_folder(const char *path);
/* Normalised. An absolute `path` ignores the folder. */
char *sk_path_join(const char *folder, const char *path);
/* Drops "." and doubled or trailing slashes, and resolves ".." where it can. */
char *sk_path_normalise(const char *path);
/* The way from one absolute folder to an absolute path, or NULL if their drives differ. */
char *sk_path_relative(const char *folder, const char *path);
/* Whether a path is the folder or lies under it. Both are absolute. */
bool sk_path_is_inside(const char *folder, const char *path);
/* Turns backslashes into forward slashes, in place. */
void sk_path_use_forward_slashes(char *path);
