/* What is selected, hidden and locked. None of it is in the scene or in its history. */
#pragma once

#include "editor/model/editor.h"

typedef enum EdSelectMode {
    ED_SELECT_ONLY,
    ED_SELECT_ADD, /* What is already selected moves to the end, and so becomes the primary. */
    ED_SELECT_REMOVE,
    ED_SELECT_TOGGLE,
} EdSelectMode;

/* Any object can be selected, node or not. Each call sends one event, if it changes anything.
 * Selected nodes are outlined in the world, and deleted ones leave the selection. */
void ed_select(EdEditor *editor, SkId id, EdSelectMode mode);
void ed_select_many(EdEditor *editor, const SkId *ids, size_t count, EdSelectMode mode);
void ed_select_none(EdEditor *editor);
/* Selects it alone, and sends ED_EVENT_REVEAL. */
void ed_reveal(EdEditor *editor, SkId id);

bool ed_is_selected(const EdEditor *editor, SkId id);
/* In the order of selecting. Borrowed until the selection or the scene changes. */
const SkIdList *ed_selection(EdEditor *editor);
/* The last one selected, or none. */
SkId ed_primary(EdEditor *editor);
/* Appends the selected nodes that have no selected ancestor, in the order of the tree. */
void ed_selected_roots(EdEditor *editor, SkIdList *roots);

typedef enum EdFlag {
    ED_HIDDEN = 1 << 0, /* Not drawn while editing. */
    ED_LOCKED = 1 << 1, /* Not picked or moved in the viewport. */
} EdFlag;

/* Flags are kept with the scene's editor state, and survive a delete and its undo. */
void ed_set_flag(EdEditor *editor, SkId id, EdFlag flag, bool on);
void ed_clear_flags(EdEditor *editor, EdFlag flag);
bool ed_has_flag(const EdEditor *editor, SkId id, EdFlag flag);
/* On the node or on one above it. */
bool ed_inherits_flag(const EdEditor *editor, SkId id, EdFlag flag);
