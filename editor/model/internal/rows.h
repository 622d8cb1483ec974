/* One row of the property panel, as each selected object has it. */
#pragma once

#include "editor/model/editor.h"

/* The target's row that takes the same values under the same name, or NULL. */
const SkProperty *ed_matching_row(const SkTarget *target, const SkProperty *row);

/* `row` is the object's own. */
typedef bool EdRowFn(EdEditor *editor, SkId id, const SkProperty *row, const void *how,
                     SkError *err);
/* Calls `edit` for each selected object that has the row, as one undo step. */
bool ed_edit_rows(EdEditor *editor, const SkProperty *row, EdRowFn *edit, const void *how,
                  SkError *err);
