/* A project is a folder with a project.json, and its scenes in scenes/. */
#pragma once

#include "core/mounts.h"

#define SK_PROJECT_FILE "project.json"
#define SK_PROJECT_VERSION 1

/* Every string is the project's own, from malloc: to change one, free it and put in another.
 * Paths are as typed, and relative to the root unless they are absolute. */
typedef struct SkProject {
    char *root;         /* Absolute. */
    char *title;        /* Never NULL; the folder's name if the file gives none. */
    char *icon;         /* NULL for none. */
    char *start_scene;  /* NULL for none. */
    SkPathList mounts;  /* Later ones win. */
    SkPathList include; /* Files and folders that a packed game holds, used or not. */
    bool has_console;   /* The player's; true unless the file says otherwise. */
} SkProject;

/* The nearest folder, from this one up, that holds a project.json; or NULL. The caller frees it. */
char *sk_project_find_root(const char *folder);

/* On failure `project` is left zeroed, and the error names the file and the line. */
bool sk_project_read(SkProject *project, const char *root, SkError *err);
/* Saves atomically. Keys of the file on disk that this version does not know are kept. */
bool sk_project_write(const SkProject *project, SkError *err);
/* Makes the folder, project.json, scenes/, a .gitignore and a .gitattributes. The start scene is
 * named scenes/main.lua, and is left for the caller to write. An existing project is refused. */
bool sk_project_make(SkProject *project, const char *root, const char *title, SkError *err);
/* Names `skene merge` as the scenes' driver in the project's .gitattributes, unless that does. */
bool sk_project_add_merge_rules(const char *root, SkError *err);
void sk_project_release(SkProject *project);

/* The absolute path of the scene to play, which the caller frees: the start scene, or failing that
 * scenes/main.lua, or the first in scenes/. */
char *sk_project_start_scene(const SkProject *project, SkError *err);

/* The lookup for a scene in `folder`, which may be NULL: the root and mounts of the project around
 * it, then the `extra` mounts of the command line. Never NULL. Trouble with the project's file or
 * mounts is a warning in `report`; an extra mount that cannot be opened is an error there. */
SkMounts *sk_project_open_mounts(const char *folder, const char *const *extra, size_t extra_count,
                                 SkReport *report);
