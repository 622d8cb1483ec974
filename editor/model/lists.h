/* Editing the entries of a list row. Each edit is one undo step, and gives every selected object
 * the primary's list with the change made. A refusal changes nothing, and `err` says why. */
#pragma once

#include "editor/model/properties.h"

enum {
    ED_WHOLE_ENTRY = -1
};

typedef struct EdListCell {
    const SkProperty *row;
    size_t entry;
    int column; /* ED_WHOLE_ENTRY for a row that has no columns. */
} EdListCell;

bool ed_list_can_grow(EdEditor *editor, const SkProperty *row);
/* Adds a copy of the last entry, one further on if the row is sorted; or else a first one. If that
 * needs an object, `object` is it. */
bool ed_list_add(EdEditor *editor, const SkProperty *row, SkId object, SkError *err);
/* The column for which a new entry needs an object, or NULL. */
const SkProperty *ed_list_needed_column(EdEditor *editor, const SkProperty *row);
bool ed_list_remove(EdEditor *editor, EdListCell cell, SkError *err);
/* Swaps an entry with the one before (-1) or after (1). */
bool ed_list_move(EdEditor *editor, EdListCell cell, int by, SkError *err);

SkValue ed_list_get(EdEditor *editor, EdListCell cell);
/* Appends an entry as its field shows it: `0, 2.5, linear`. */
void ed_describe_entry(const SkScene *scene, const SkTuple *entry, SkText *out);
/* With a live gesture from ed_property_begin it previews; the entry then keeps its place. */
bool ed_list_set(EdEditor *editor, EdGesture gesture, EdListCell cell, SkValue value, SkError *err);
/* As ed_property_type. In a whole entry, `@Name` is an object and other words are text. */
bool ed_list_type(EdEditor *editor, EdListCell cell, int component, const char *text, SkError *err);
/* As ed_property_choices, with values only. */
void ed_list_choices(EdEditor *editor, EdListCell cell, EdChoiceList *choices);
