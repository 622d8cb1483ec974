/* Keeps a scene's paths working when the scene moves to another folder. */
#pragma once

/* Absolute folders. */
typedef struct SkRebase {
    const char *from; /* NULL for a scene that has no file yet. */
    const char *to;   /* NULL makes a path that is found beside the scene absolute. */
} SkRebase;

/* An SkPathMapFn whose user is an SkRebase. An absolute path becomes relative where it can, and one
 * found beside the scene is rebased. The rest, such as those in the project or a mount, are kept.
 */
char *sk_rebase_path(const char *path, void *rebase);
