/* One row of a target's table. The row drives skParameter, skGet, validation, the exporter, the
 * property panel, undo, `dump` and the reference page. */
#pragma once

#include "core/error.h"
#include "scene/value.h"

#include <stddef.h>

enum {
    SK_MAX_TEXT_LENGTH = 65536
}; /* Bytes. */

/* With the C type of the field in the target's struct. */
typedef enum SkType {
    SK_TYPE_FLOAT,  /* float, or `components` of them (vec2s, vec3s). */
    SK_TYPE_COLOR,  /* vec3s, sRGB from 0 to 1. */
    SK_TYPE_BOOL,   /* bool, or `components` of them. */
    SK_TYPE_INT,    /* int32_t. */
    SK_TYPE_CHOICE, /* int32_t: an index into `choices`. */
    SK_TYPE_TEXT,   /* const char *, NULL when empty; so are the next three. */
    SK_TYPE_PATH,   /* As typed, with forward slashes. */
    SK_TYPE_BONE,
    SK_TYPE_CLIP,   /* A clip's name; failing that, digits count the clips from 1. */
    SK_TYPE_OBJECT, /* SkId. It may name a deleted object, which reads as none until an undo. */
    SK_TYPE_LIST,   /* const SkList *, NULL when empty. */
} SkType;

/* What a path names, for file pickers and dropped files. */
typedef enum SkFileKind {
    SK_FILE_KIND_MODEL,
    SK_FILE_KIND_IMAGE,
    SK_FILE_KIND_LEVEL,
    SK_FILE_KIND_SCRIPT,
    SK_FILE_KIND_SHADER,
    SK_FILE_KIND_PREFAB,
    SK_FILE_KIND_SCENE,
    SK_FILE_KIND_FONT,
    SK_FILE_KIND_SOUND,
} SkFileKind;

typedef struct SkProperty {
    const char *name; /* In scripts; fixed once released, and so is `initial`. */
    const char *label;
    const char *group; /* The panel's heading; rows of one group stand together. */
    const char *unit;  /* May be NULL. */
    const char *help;  /* A sentence or two. */
    SkType type;
    int components; /* 0 stands for 1, or 3 for a colour; see sk_property_components. */
    size_t offset;
    SkValue initial;
    float min, max;             /* Inclusive. With both 0, any finite number will do. */
    const char *const *choices; /* Ends with NULL. */
    const char *refers_to;      /* The target that an object must have; NULL is any node. */
    SkFileKind file_kind;
    /* Whether the row has any effect, given the object's other values; the panel hides it if not.
     * NULL is always. */
    bool (*applies)(const void *data);
    /* For a list: checks the shape of one entry. */
    bool (*check_entry)(const SkTuple *entry, SkError *err);
    /* The rest are for a list too, and optional. */
    /* An entry's values in order, as rows with no offset or group (see scene/list.h). The panel
     * gives each its own field; without them an entry is typed as one line. */
    const struct SkProperty *columns;
    size_t column_count;
    const char *example; /* The first entry that the panel adds, as it would be typed. */
    bool is_single;      /* It holds at most one entry, which a call replaces. */
    bool is_sorted;      /* By each entry's first value, which must be a number. */
    /* Checks two entries that stand side by side. */
    bool (*check_pair)(const SkTuple *earlier, const SkTuple *later, SkError *err);
} SkProperty;

int sk_property_components(const SkProperty *property);
bool sk_property_holds_text(const SkProperty *property);
bool sk_property_holds_floats(const SkProperty *property);
bool sk_property_has_range(const SkProperty *property);

/* Refuses what is not finite, out of range or not UTF-8, naming the property. */
bool sk_value_check(const SkProperty *property, SkValue value, SkError *err);
bool sk_value_equal(const SkProperty *property, SkValue a, SkValue b);
/* A value that owns its text or list, until sk_value_release. It is in the one stored form: no
 * negative zero, no backslash in a path, and NULL for what is empty. */
SkValue sk_value_copy(const SkProperty *property, SkValue value);
void sk_value_release(const SkProperty *property, SkValue value);

/* Between the field in a target's struct and a value. Neither copies text. */
SkValue sk_property_read(const SkProperty *property, const void *data);
void sk_property_write(const SkProperty *property, void *data, SkValue value);

/* Between a call's arguments and a value, for any type but a list. Text stays borrowed. `digits`
 * holds the text of a clip that was given as a number. */
typedef struct SkParsedValue {
    SkValue value;
    char digits[12];
} SkParsedValue;

bool sk_value_from_tuple(const SkProperty *property, const SkTuple *tuple, SkParsedValue *parsed,
                         SkError *err);
void sk_value_to_tuple(const SkProperty *property, SkValue value, SkTuple *tuple);

/* Gives a new string for a path, or NULL to keep it. */
typedef char *SkPathMapFn(const char *path, void *user);
