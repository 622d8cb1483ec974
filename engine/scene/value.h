/* What a property holds (SkValue), and how it reads as a call's arguments (SkCell). */
#pragma once

#include "core/array.h"
#include "core/maths.h"

#include <stdbool.h>
#include <stdint.h>

/* Names an object for one run; files and journals use its key. An id survives a delete and its
 * undo, and means the same object in a clone. Zeroed is "none". Indices are dense, so they suit
 * side arrays of sk_scene_slot_count elements. */
typedef struct SkId {
    uint32_t index;
    uint32_t generation;
} SkId;

#define SK_NO_ID ((SkId){0, 0})

typedef SK_ARRAY(SkId) SkIdList;

static inline bool sk_id_is_none(SkId id)
{
    return id.generation == 0;
}

static inline bool sk_id_equal(SkId a, SkId b)
{
    return a.index == b.index && a.generation == b.generation;
}

typedef enum SkCellKind {
    SK_CELL_NIL,
    SK_CELL_BOOL,
    SK_CELL_NUMBER,
    SK_CELL_TEXT,
    SK_CELL_OBJECT,
} SkCellKind;

/* One argument of an sk call. */
typedef struct SkCell {
    SkCellKind kind;
    union {
        bool flag;
        double number;
        const char *text;
        SkId object;
    };
} SkCell;

enum {
    SK_MAX_COMPONENTS = 4,
    SK_MAX_CELLS = 16,
};

/* The values of one skParameter call. */
typedef struct SkTuple {
    SkCell cells[SK_MAX_CELLS];
    int count;
} SkTuple;

/* A list property's entries, which undo treats as one value. It owns the text of its cells. */
typedef SK_ARRAY(SkTuple) SkList;

/* A property's type says which member counts. Text and lists are borrowed. */
typedef union SkValue {
    float numbers[SK_MAX_COMPONENTS];
    bool flags[SK_MAX_COMPONENTS];
    int32_t integer;  /* Also the index of a choice. */
    const char *text; /* NULL and "" are the same. */
    SkId object;
    const SkList *list; /* NULL is empty. */
} SkValue;

static inline size_t sk_list_count(const SkList *list)
{
    return list ? list->count : 0;
}

static inline SkValue sk_value_vec3(vec3s vector)
{
    return (SkValue){.numbers = {vector.x, vector.y, vector.z}};
}

static inline vec3s sk_value_to_vec3(SkValue value)
{
    return (vec3s){{value.numbers[0], value.numbers[1], value.numbers[2]}};
}

bool sk_tuple_equal(const SkTuple *a, const SkTuple *b);
/* Copies the tuple's text, and narrows its numbers to floats. */
void sk_list_add(SkList *list, const SkTuple *entry);
void sk_list_release(SkList *list);
