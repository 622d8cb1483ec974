/* The values that a scene gives to the variables of an actor's script. They are entries of the
 * actor's `variable` list. For a part of a prefab they are entries of its instance's list, named
 * INNER_KEY.NAME, which come before the prefab's own.
 *
 * A variable is described by a row that is in no table, and has SK_VARIABLE_OFFSET. */
#pragma once

#include "scene/scene.h"

#define SK_VARIABLE_OFFSET SIZE_MAX

static inline bool sk_row_is_variable(const SkProperty *row)
{
    return row->offset == SK_VARIABLE_OFFSET;
}

/* The `check_entry` of both lists. */
bool sk_variable_check_entry(const SkTuple *entry, SkError *err);

/* Gives the row's initial value if the scene has none, and false as well if its value does not
 * suit the row. */
bool sk_variable_get(const SkScene *scene, SkId actor, const SkProperty *row, SkValue *value,
                     SkError *err);
/* Whether the actor itself has an entry or, for a part, the author's instance does. */
bool sk_variable_is_set(const SkScene *scene, SkId actor, const SkProperty *row);
/* NULL drops that entry. */
bool sk_variable_set(SkScene *scene, SkId actor, const SkProperty *row, const SkValue *value,
                     SkError *err);
/* It changes when any of the actor's values may have. */
uint64_t sk_variables_hash(const SkScene *scene, SkId actor);
