/* A scene whose file has merge conflicts. It opens with a suggestion for each, and choosing a side
 * is an undo step. Saving writes those that are still open back between markers. */
#pragma once

#include "editor/model/gesture.h"
#include "scene/merge.h"

/* All of them, the settled ones too; `choice` is the side that the scene shows. It is empty once
 * all are settled and saved. Borrowed until ED_EVENT_HISTORY or ED_EVENT_DOCUMENT. */
const SkConflictList *ed_conflicts(const EdEditor *editor);
bool ed_conflict_is_settled(const EdEditor *editor, size_t index);
size_t ed_open_conflict_count(const EdEditor *editor);

/* Stands for the open conflicts, or for all if none is open. */
#define ED_THE_REST SIZE_MAX

/* The user's other edits stay. The list may change, since a choice can raise or end conflicts. */
bool ed_settle_conflict(EdEditor *editor, size_t index, SkSide side, SkError *err);
/* Shows what that would do, until the gesture is cancelled. */
EdGesture ed_preview_conflict(EdEditor *editor, size_t index, SkSide side);
