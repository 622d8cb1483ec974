/* The kinds of object. Each has a file in targets/ with its struct and property table, and a line
 * in target.c. */
#pragma once

#include "scene/property.h"

/* The first member of every target's struct. */
typedef struct SkObject {
    const char *name; /* NULL stands for the key: read it with sk_scene_name. */
} SkObject;

/* The first member of every node's struct. The scene keeps the parent. */
typedef struct SkNode {
    SkObject object;
    const char *bone;
    vec3s position;
    vec3s rotation; /* Degrees, as typed. */
    vec3s scale;
    bool inherit_scale;
    bool visible;
} SkNode;

/* The indices of the rows that every node has, ahead of its own. Other objects have the first. */
typedef enum SkCommonRow {
    SK_ROW_NAME,
    SK_ROW_PARENT,
    SK_ROW_BONE,
    SK_ROW_POSITION,
    SK_ROW_ROTATION,
    SK_ROW_SCALE,
    SK_ROW_INHERIT_SCALE,
    SK_ROW_VISIBLE,
    SK_NODE_ROW_COUNT,
} SkCommonRow;

typedef struct SkScene SkScene;

typedef struct SkTarget {
    const char *name;
    const char *label;
    const char *help;
    size_t size; /* Of its struct. */
    bool is_node;
    bool is_gui;   /* A node that lies in the picture, and not in the world: see targets/gui.h. */
    bool is_stack; /* No node, and the order of its objects matters. */
    bool is_scene_wide; /* It speaks for a whole scene, so a prefab does not bring it along. */
    /* For a node whose `scale` is its own size, which children do not inherit: the row that stands
     * in for the common one. */
    const SkProperty *size_row;
    const SkProperty *properties; /* Its own rows; sk_target_property has them all. */
    size_t property_count;
    /* May be NULL. Refuses a value that is sound by itself, and does not suit the scene. It is not
     * asked about an entry that a loading file adds to a list that has some. */
    bool (*check_change)(const SkScene *scene, SkId id, const SkProperty *row, SkValue value,
                         SkError *err);
    /* May be NULL. For an object that is no node: the one with which it is copied, or none. */
    SkId (*owner)(const void *data);
} SkTarget;

size_t sk_target_count(void);
const SkTarget *sk_target_at(size_t index);
size_t sk_target_index(const SkTarget *target);
/* In any letter case. The error offers the nearest name. */
const SkTarget *sk_target_find(const char *name, SkError *err);

size_t sk_target_property_count(const SkTarget *target);
/* The common rows (SkCommonRow), then the target's own. */
const SkProperty *sk_target_property(const SkTarget *target, size_t index);
const SkProperty *sk_target_find_property(const SkTarget *target, const char *name, SkError *err);
/* Whether the row is that common one, for any target. */
bool sk_property_is(const SkProperty *property, SkCommonRow row);
