/* The scene as a tree: its nodes, the skeletons of its meshes, and then a folder for each target
 * that is no node. While a filter is typed it is a flat list of the objects that match. */
#pragma once

#include "core/text.h"
#include "editor/panels/panel.h"

typedef struct EdHierarchy {
    const EdWorkbench *bench;
    EdEditor *editor;
    UiControl *tree, *filter;
    SkText label;      /* For a row whose text is composed. */
    bool is_selecting; /* The tree itself is changing the selection. */
    uint64_t assets_revision;
} EdHierarchy;

enum {
    ED_TOGGLE_HIDDEN,
    ED_TOGGLE_LOCKED
};

/* items.c */

UiItem ed_item_of_object(SkId id);
UiItem ed_item_of_folder(const SkTarget *target);
SkId ed_item_object(UiItem item); /* None for a bone or a folder. */
/* The name of the bone that the item is, and its mesh; NULL for any other item. */
const char *ed_item_bone(const EdHierarchy *hierarchy, UiItem item, SkId *mesh);
bool ed_hierarchy_is_filtered(const EdHierarchy *hierarchy);

UiItem ed_hierarchy_first_child(UiItem item, void *user);
UiItem ed_hierarchy_next_sibling(UiItem item, void *user);
bool ed_hierarchy_find_parent(UiItem item, UiItem *parent, void *user);
void ed_hierarchy_describe(UiItem item, UiRow *row, void *user);

/* drop.c */

void ed_hierarchy_start_drag(UiItem item, void *user);
bool ed_hierarchy_drag(const UiDragEvent *event, UiItem target, UiDropPlace place, void *user);
