/* How a scene is stored. Only the files of this folder include it. */
#pragma once

#include "core/name_map.h"
#include "core/random.h"
#include "scene/change.h"
#include "scene/prefab.h"

/* One object, live or deleted. A deleted one keeps its key and values while a history may bring it
 * back, so neither a delete nor its undo copies anything, and references to it mend by themselves.
 *
 * Slot 0 is the parent of the top-level nodes, and each target has such a head after it for its
 * objects that are no nodes. Heads are never live, and in every link 0 means none. */
typedef struct SkSlot {
    const SkTarget *target; /* NULL in a head or a free slot. */
    SkObject *data;
    char *key;
    int64_t order; /* Rises along the siblings. */
    uint32_t generation;
    uint32_t parent, previous, next, first_child, last_child;
    uint32_t instance;  /* For a part: the instance that it belongs to. */
    uint32_t next_part; /* An instance heads the chain of its parts, the newest first. */
    uint32_t stamp;     /* The scene's clock when it last came or went. */
    uint32_t line_note; /* 1 + the index of its newest SkLineNote. */
    int line;
    uint16_t depth;
    bool is_live;
    bool is_stand_in; /* A part that the prefab does not have. */
    bool is_overfull; /* An instance whose parts would pass a limit. */
} SkSlot;

/* The line that set one property of an object. */
typedef struct SkLineNote {
    const SkProperty *property;
    int line;
    uint32_t older; /* Like SkSlot.line_note. */
} SkLineNote;

typedef struct SkListener {
    SkChangeFn *hear;
    void *user;
} SkListener;

typedef struct SkNameIndex SkNameIndex;

struct SkScene {
    SK_ARRAY(SkSlot) slots;
    SK_ARRAY(uint32_t) free_slots;
    SkNameMap keys; /* To the slot that last had each key, deleted or not. */
    SkNameIndex *names;
    size_t node_count, other_count;
    uint32_t clock;
    bool has_history;
    bool is_following_journal;
    uint32_t first_own_slot; /* 0 unless it is loose. Those below are never recycled. */
    SK_ARRAY(SkListener) listeners;
    SK_ARRAY(SkBuffer *) buffers;
    SkPrefabSource prefabs;
    SkRandom key_random;
    char *file;
    int line;
    SK_ARRAY(SkLineNote) line_notes;
};

/* store.c */

/* The slot of a live or deleted object, or NULL. Adding an object may move it. */
static inline SkSlot *sk_slot_any(const SkScene *scene, SkId id)
{
    if (id.index >= scene->slots.count)
        return NULL;
    SkSlot *slot = &scene->slots.items[id.index];
    return slot->target && slot->generation == id.generation ? slot : NULL;
}

static inline SkSlot *sk_slot_live(const SkScene *scene, SkId id)
{
    SkSlot *slot = sk_slot_any(scene, id);
    return slot && slot->is_live ? slot : NULL;
}

/* None for a head. */
static inline SkId sk_slot_id(const SkScene *scene, uint32_t index)
{
    const SkSlot *slot = &scene->slots.items[index];
    return slot->target ? (SkId){index, slot->generation} : SK_NO_ID;
}

/* The slot under which an object of this target lies, when it has that parent. */
uint32_t sk_slot_above(const SkTarget *target, SkId parent);
/* A deleted object with default values, ready for a create. */
SkId sk_slot_make(SkScene *scene, const SkTarget *target, const char *key);
void sk_slot_reset(SkSlot *slot);
/* Makes a slot of a clone hold what the source's does, still deleted. */
void sk_slot_mirror(SkScene *clone, const SkScene *source, SkId id);
/* Frees a deleted object's slot for another. */
void sk_slot_recycle(SkScene *scene, SkId id);
void sk_slot_set_key(SkScene *scene, SkId id, const char *key);
void sk_slot_note_line(SkScene *scene, SkId id, const SkProperty *property);

/* tree.c */

void sk_tree_link(SkScene *scene, SkId id, SkPlace place);
void sk_tree_unlink(SkScene *scene, SkId id);
/* The levels from this node down, itself included. */
int sk_tree_height(const SkScene *scene, SkId id);

/* change.c: these check nothing. Each fills in the change's `before` or `from` itself. */

/* Makes one change, and tells the listeners. */
void sk_scene_perform(SkScene *scene, SkChange change);
/* The same for an author's change, with what follows from it for prefabs. */
void sk_scene_make(SkScene *scene, SkChange change);
void sk_scene_notify(SkScene *scene, const SkChange *change);

/* buffer.c */

void sk_buffers_release(SkScene *scene);
/* Gives a clone copies of the buffers that the source has and it lacks. */
void sk_buffers_mirror(SkScene *clone, const SkScene *source);
void sk_buffer_write(SkBuffer *buffer, uint32_t tile, const uint8_t *bytes);

/* key.c */

/* Lua names with slashes between them. */
bool sk_inner_key_is_valid(const char *inner_key);

/* name_index.c */

void sk_name_index_destroy(SkNameIndex *names);
void sk_name_index_follow(SkScene *scene, const SkChange *change);

/* prefab.c */

bool sk_is_authors_instance(const SkScene *scene, SkId id);
/* The scene that an instance names, or NULL. */
const SkScene *sk_instance_prefab(const SkScene *scene, SkId instance, SkError *err);
/* The live part of that inner key, or none. */
SkId sk_instance_find_part(const SkScene *scene, SkId instance, const char *inner_key);
/* Makes the parts anew, from the prefab and the overrides. */
void sk_instance_fill(SkScene *scene, SkId instance);
/* Removes the parts, which must have none of the author's nodes under them. */
void sk_instance_empty(SkScene *scene, SkId instance);
/* Gives a part's property the value that it has in the prefab. */
void sk_part_restore(SkScene *scene, SkId part, const SkProperty *property);

/* override.c */

/* Sets the part that an entry of the instance's list names. */
bool sk_override_apply(SkScene *scene, SkId instance, const SkTuple *entry, SkError *err);
/* Whether that would work. */
bool sk_override_check(const SkScene *scene, SkId instance, const SkTuple *entry, SkError *err);
/* Brings the parts in line with a list that was `before`. */
void sk_overrides_follow(SkScene *scene, SkId instance, const SkList *before);
bool sk_override_write(SkScene *scene, SkId part, const SkProperty *property, SkValue value,
                       SkError *err);

/* edit.c */

/* Whether the property can take the value: sk_value_check, and that references are sound. */
bool sk_scene_check_value(const SkScene *scene, const SkProperty *property, SkValue value,
                          SkError *err);
