/* What the parts of the assets panel share. */
#pragma once

#include "editor/model/assets.h"
#include "editor/panels/panel.h"
#include "editor/viewport/thumbnails.h"

typedef struct EdBrowser {
    const EdWorkbench *bench;
    UiControl *search, *tree, *grid;
    EdThumbnails *thumbnails;

    SkPathList files;
    SkPathList folders; /* Sorted, so that each follows the one it lies in. The first is "". */
    SK_ARRAY(const char *) shown; /* Of `files`: those in `folder` that match the search. */
    char *folder;                 /* "" for everything. */
    char *selected;               /* A file, or NULL. */
    char *menu_path;              /* The file or folder that a context menu was opened on. */
    double listed_at;             /* Seconds. */

    int hovered, pressed;   /* In `shown`; -1 for none. */
    uint64_t shown_preview; /* See ed_preview_key. */
} EdBrowser;

/* listing.c */
void ed_browser_list(EdBrowser *browser);
void ed_browser_filter(EdBrowser *browser);
/* Replaces a string that the browser owns by a copy of `text`. */
void ed_browser_keep(char **field, const char *text);

/* grid.c */
UiControl *ed_browser_grid_create(UiControl *parent, EdBrowser *browser);
void ed_browser_grid_refresh(EdBrowser *browser);

/* folders.c */
UiControl *ed_browser_folders_create(UiControl *parent, EdBrowser *browser);

/* commands.c. Each shows its own errors. */
/* Opens a scene or a prefab, places a model or a level, and previews a sound. */
void ed_browser_activate(EdBrowser *browser, const char *path);
void ed_browser_rename(EdBrowser *browser, const char *path);
void ed_browser_delete(EdBrowser *browser, const char *path);
void ed_browser_move_into(EdBrowser *browser, const char *path, const char *folder);
/* Copies files, one a line, into a folder; "" is the usual one for each. */
void ed_browser_import(EdBrowser *browser, const char *files, const char *folder);
/* A UiNotifyFn, whose user is the browser. */
void ed_browser_ask_to_import(UiControl *sender, void *user);
/* `path` is NULL between the files. */
void ed_browser_open_menu(EdBrowser *browser, UiControl *owner, const char *path, int x, int y);
