/* The images that a document has edited, which are saved together with its scene. */
#pragma once

#include "editor/model/internal/document.h"

typedef struct EdImageFile {
    uint32_t buffer;
    char *path; /* Absolute. */
    SkText png;
} EdImageFile;

typedef SK_ARRAY(EdImageFile) EdImageFiles;

/* Encodes each unsaved image that the scene names, for a scene that is about to be at `path`. */
bool ed_images_collect(EdDocument *document, const char *path, EdImageFiles *images, SkError *err);
void ed_images_release(EdImageFiles *images);
/* Writes them and the scene's script, all or none. */
bool ed_images_save_with(EdDocument *document, const EdImageFiles *images, const char *path,
                         const SkText *script, SkError *err);
/* Completes such a save of that scene, if a crash cut it short. */
void ed_finish_save(EdEditor *editor, const char *path);
