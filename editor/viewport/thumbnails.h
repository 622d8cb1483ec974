/* Small pictures of models, prefabs and images. They are made one at a time, and only when asked
 * for, so a large project costs no more than the part of it that is on screen. */
#pragma once

#include "editor/model/editor.h"
#include "render/renderer.h"

typedef struct EdThumbnails EdThumbnails;

/* Destroy it before its editor. */
EdThumbnails *ed_thumbnails_create(EdEditor *editor);
void ed_thumbnails_destroy(EdThumbnails *thumbnails);

/* The picture of an asset, at most `size` pixels each way; borrowed until the next call below. NULL
 * if it has none, or none yet: it is then first in the queue. */
const SkImage *ed_thumbnail(EdThumbnails *thumbnails, const char *path, int size);
/* Makes each picture again when it is next asked for, if its file has changed. */
void ed_thumbnails_recheck(EdThumbnails *thumbnails);

bool ed_thumbnails_are_busy(const EdThumbnails *thumbnails);
/* Does a little of the work, with the renderer's context current. Without a renderer only images
 * get a picture. True if one was finished. */
bool ed_thumbnails_work(EdThumbnails *thumbnails, SkRenderer *renderer);
