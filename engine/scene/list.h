/* The entries of a list property: their order, and their columns. */
#pragma once

#include "scene/scene.h"

/* Puts a sorted row's entries in order. Equal ones keep theirs. */
void sk_list_sort(const SkProperty *row, SkList *list);
/* Where an entry would go: the end, unless the row is sorted. */
size_t sk_list_place(const SkProperty *row, const SkList *list, const SkTuple *entry);
/* Moves the last entry to that place. */
void sk_list_move_last(SkList *list, size_t place);
/* Turns references to deleted objects into nil. False if the entry means nothing without them. */
bool sk_entry_clear_deleted(const SkScene *scene, const SkProperty *row, SkTuple *entry);

/* Columns. An entry may stop short: the columns that it leaves out have their `initial`. */

/* A `check_entry` for a row with columns calls this. The first `required` must be there. */
bool sk_entry_check(const SkProperty *row, const SkTuple *entry, size_t required, SkError *err);
/* Of a checked entry. Text is borrowed from it. */
SkValue sk_entry_get(const SkProperty *row, const SkTuple *entry, size_t column);
/* Text is borrowed from the value. Columns before this one are filled in if need be. */
void sk_entry_set(const SkProperty *row, SkTuple *entry, size_t column, SkValue value);
