/* What a world is made of. Only the world's own files, and the mesh system, include it. */
#pragma once

#include "game/carry.h"
#include "game/sharing.h"
#include "game/watch.h"

/* An authored value, kept while a running one stands in its place. */
typedef struct SkAuthored {
    struct SkAuthored *next;
    const SkProperty *property;
    SkValue value;
} SkAuthored;

/* What the world knows of one object, by the index of its id. */
typedef struct SkEntry {
    SkId id; /* None while there is no object. */
    const SkTarget *target;
    void *data; /* Its struct in the scene. */
    SkAuthored *authored;
    uint64_t systems; /* A bit for each of the world's systems that has an item for it. */
    uint32_t move;    /* 1 + its index in the world's `moves`. */
    uint8_t editor_flags;
    uint8_t draw_flags; /* With those of the nodes above it. */
    bool needs_refresh;
    bool needs_binding; /* Of its children, to their bones. The nodes above it need that too. */
    bool has_had_riders;
    bool is_puppet;
    bool is_news; /* To the items that use it. */
} SkEntry;

/* A system as one world runs it. */
typedef struct SkRunner {
    const SkSystem *system;
    void *state;
    char *items;
    size_t item_size, count, capacity;
    SkIndexList item_of; /* By the index of an id, where the entry has this system's bit. */
} SkRunner;

/* A node's local transform before and after the last step. */
typedef struct SkMove {
    SkTransform from, to;
    uint32_t index; /* 0 once an edit has overruled it. */
} SkMove;

struct SkWorld {
    SkWorldDef def;
    SkPreview preview;
    SkWorldWatch *watch;
    SkScene *scene;
    /* NULL until the game changes the scene; from then on, what a reset goes back to. */
    SkScene *authored_scene;
    bool has_changed_scene;
    SkReport messages;
    char *folder; /* Of the scene's file; may be NULL. */
    SkPoses start_poses;

    SK_ARRAY(SkEntry) entries;
    SK_ARRAY(SkRunner) runners; /* In the order of a step. */
    SkCarryTree carry;
    SkDrawList list;

    uint64_t step_count;
    float blend;
    SK_ARRAY(SkMove) moves;
    bool is_exact;
    bool is_stepping;
    bool has_readers; /* What is animated depends on other values, and not on the time alone. */

    SkWorldRole role;
    SkWorldFollower follower;
    double time_shift; /* Steps. */
    bool acts_locally;

    /* Work put off. */
    SkIndexList to_refresh, to_bind, news;
    uint64_t asset_revision; /* That the items have seen. */
    size_t animated;         /* The runners that have shown the present moment. */
    bool is_settling;
    bool is_list_current;
};

/* NULL unless the id names a live object. Adding an object may move it. */
static inline SkEntry *sk_world_entry(const SkWorld *world, SkId id)
{
    if (id.index >= world->entries.count || sk_id_is_none(id))
        return NULL;
    SkEntry *entry = &world->entries.items[id.index];
    return entry->id.generation == id.generation ? entry : NULL;
}

static inline void *sk_runner_item(const SkRunner *runner, size_t position)
{
    return runner->items + position * runner->item_size;
}

/* items.c */

/* For going through an object's items:
 *     for (SkItemWalk walk = sk_items_of(world, index); sk_items_next(&walk);) */
typedef struct SkItemWalk {
    SkWorld *world;
    uint32_t index;
    uint64_t left;
    const SkSystem *system;
    void *item;
} SkItemWalk;

static inline SkItemWalk sk_items_of(SkWorld *world, uint32_t index)
{
    return (SkItemWalk){world, index, world->entries.items[index].systems, NULL, NULL};
}

static inline bool sk_items_next(SkItemWalk *walk)
{
    if (!walk->left)
        return false;
    const SkRunner *runner = &walk->world->runners.items[__builtin_ctzll(walk->left)];
    walk->left &= walk->left - 1;
    walk->system = runner->system;
    walk->item = sk_runner_item(runner, runner->item_of.items[walk->index]);
    return true;
}

void sk_runners_start(SkWorld *world, const SkSystem *const *systems);
void sk_runners_stop(SkWorld *world);
void sk_items_add(SkWorld *world, SkEntry *entry);
void sk_items_remove(SkWorld *world, SkEntry *entry);

/* world.c */

/* sk_world_adopt with other systems than sk_systems, for tests. */
SkWorld *sk_world_adopt_with(SkScene *scene, const SkWorldDef *def, const SkSystem *const *systems);
/* A run from step 0 would no longer come to this, unless the cause is part of the run. */
void sk_world_note_edit(SkWorld *world);

typedef struct SkKeptFlags {
    SkId id;
    uint8_t flags;
} SkKeptFlags;

typedef SK_ARRAY(SkKeptFlags) SkKeptFlagList;

/* For carrying the editor's flags over to a new copy. Restoring releases the list. */
SkKeptFlagList sk_world_keep_flags(const SkWorld *world);
void sk_world_restore_flags(SkWorld *world, SkKeptFlagList *kept);

/* changes.c */

void sk_world_undo_changes(SkWorld *world);

/* follow.c */

/* Takes in an object that the scene has; a node's parent must have been taken in. */
void sk_world_take_in(SkWorld *world, SkId id);
/* An SkChangeFn for the world's own scene. */
void sk_world_follow(const SkScene *scene, const SkChange *change, void *user);
/* Follows a new value of one row. */
void sk_world_follow_row(SkWorld *world, SkEntry *entry, const SkProperty *property);
/* Works out the draw flags of a node and of those under it. */
void sk_world_spread_flags(SkWorld *world, SkId root);

/* settle.c */

void sk_world_queue_refresh(SkWorld *world, SkEntry *entry);
/* Has the items that use the object placed again. */
void sk_world_queue_news(SkWorld *world, uint32_t index);
/* Refreshes the items, and lets the first `count` runners show the present moment. */
void sk_world_animate(SkWorld *world, size_t count);

/* running.c */

void sk_world_restore_authored(SkWorld *world, SkEntry *entry);
/* The value that the scene now has is the authored one. */
void sk_entry_forget_authored(SkEntry *entry, const SkProperty *property);
/* Call it after a step has changed a node's local transform, which was `before`. */
void sk_world_record_move(SkWorld *world, SkEntry *entry, const SkTransform *before);
/* Leaves the node where the last step put it, at every blend. */
void sk_world_forget_move(SkWorld *world, SkEntry *entry);
void sk_world_show_moves(SkWorld *world, float blend);

/* riders.c */

/* Something at or under this node has changed that may decide which bones are ridden. */
void sk_world_queue_binding(SkWorld *world, SkId id);
void sk_world_bind_riders(SkWorld *world);
void sk_world_check_rider(SkWorld *world, SkId id, SkReport *report);
