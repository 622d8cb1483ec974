/* What the author typed: objects with keys and properties, the nodes among them in a tree. */
#pragma once

#include "core/report.h"
#include "scene/target.h"

enum {
    SK_MAX_OBJECTS = 1000000, /* Nodes, and as many other objects. */
    SK_MAX_DEPTH = 1000,
    SK_MAX_KEY_LENGTH = 200,
    SK_MAX_LIST_LENGTH = 100000,
};

/* A place among siblings. Objects that are not nodes have no parent, and one list per target. */
typedef struct SkPlace {
    SkId parent;   /* None: at the top. */
    SkId previous; /* None: first. */
} SkPlace;

SkScene *sk_scene_create(void);
void sk_scene_destroy(SkScene *scene);
/* The same objects under the same ids, without the listeners. */
SkScene *sk_scene_clone(const SkScene *scene);

/* Reading. Pointers are borrowed until that object next changes. An id that names no live object
 * gives NULL or none. */

bool sk_scene_has(const SkScene *scene, SkId id);
size_t sk_scene_object_count(const SkScene *scene);
/* Above every id's index. */
size_t sk_scene_slot_count(const SkScene *scene);
SkId sk_scene_id_at(const SkScene *scene, size_t index);

/* These three also answer for a deleted object that an undo could bring back. */
const SkTarget *sk_scene_target(const SkScene *scene, SkId id);
const char *sk_scene_key(const SkScene *scene, SkId id);
const char *sk_scene_name(const SkScene *scene, SkId id);

/* The object's struct, or NULL unless it has that target. */
const void *sk_scene_data(const SkScene *scene, SkId id, const SkTarget *target);
const SkNode *sk_scene_node(const SkScene *scene, SkId id);
/* The row must be one of the object's target. */
SkValue sk_scene_get(const SkScene *scene, SkId id, const SkProperty *property);
bool sk_scene_is_default(const SkScene *scene, SkId id, const SkProperty *property);

SkId sk_scene_find_key(const SkScene *scene, const char *key);
/* The first node of that name, depth first. It builds an index, hence no const. */
SkId sk_scene_find_name(SkScene *scene, const char *name);

SkId sk_scene_parent(const SkScene *scene, SkId id);
/* Of none: the top-level nodes. */
SkId sk_scene_first_child(const SkScene *scene, SkId parent);
SkId sk_scene_last_child(const SkScene *scene, SkId parent);
SkId sk_scene_next_sibling(const SkScene *scene, SkId id);
SkId sk_scene_previous_sibling(const SkScene *scene, SkId id);
/* The first object of a target that is no node; the rest are its siblings. */
SkId sk_scene_first_of(const SkScene *scene, const SkTarget *target);
/* The node after `id`, depth first, among those under `root`. With none for both it starts the
 * whole tree:  for (SkId id = sk_scene_walk(s, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id); ...) */
SkId sk_scene_walk(const SkScene *scene, SkId id, SkId root);
/* The same, passing over what is under `id`. */
SkId sk_scene_walk_past(const SkScene *scene, SkId id, SkId root);
/* The object after `id` in the order of an export: the nodes depth first, then the others, target
 * by target. None starts it. */
SkId sk_scene_next_object(const SkScene *scene, SkId id);
/* 1 at the top. */
int sk_scene_depth(const SkScene *scene, SkId id);
bool sk_scene_is_ancestor(const SkScene *scene, SkId ancestor, SkId id);
/* Whether node `a` comes before node `b`, depth first. It costs their depth. */
bool sk_scene_precedes(const SkScene *scene, SkId a, SkId b);
/* Puts live nodes into that order. */
void sk_scene_sort(const SkScene *scene, SkId *ids, size_t count);
SkPlace sk_scene_place(const SkScene *scene, SkId id);
/* After the last child. */
SkPlace sk_scene_end_of(const SkScene *scene, SkId parent);

/* The file that the scene was loaded from, as it was given; may be NULL. */
const char *sk_scene_file(const SkScene *scene);
void sk_scene_set_file(SkScene *scene, const char *file);
/* That file's folder as an absolute path, which the caller frees; NULL with no file. */
char *sk_scene_folder(const SkScene *scene);
/* For messages: the file, the key, and the line that set the property (a path, bone, clip or
 * reference) or else made the object. `property` may be NULL. */
SkWhere sk_scene_where(const SkScene *scene, SkId id, const SkProperty *property);
/* The line that sk_scene_where will give for what is added or set next; 0 for none. */
void sk_scene_set_line(SkScene *scene, int line);

/* Changing. A refusal changes nothing. */

/* Adds an object with default values, last under `parent`. A NULL key is TARGET_ and 12 random hex
 * digits. Gives none on failure. */
SkId sk_scene_add(SkScene *scene, const SkTarget *target, const char *key, SkId parent,
                  SkError *err);
/* With everything under it. */
bool sk_scene_delete(SkScene *scene, SkId id, SkError *err);
/* Copies the value. Setting `parent` moves the node to the end of that parent's children. */
bool sk_scene_set(SkScene *scene, SkId id, const SkProperty *property, SkValue value, SkError *err);
/* The same, by the property's name. */
bool sk_scene_set_named(SkScene *scene, SkId id, const char *name, SkValue value, SkError *err);
/* What skParameter does: sets the property from arguments, or adds an entry to a list. No
 * arguments empty a list. */
bool sk_scene_set_tuple(SkScene *scene, SkId id, const SkProperty *property, const SkTuple *tuple,
                        SkError *err);
/* Keeps the node's own values; sk_scene_reparent keeps its world pose. */
bool sk_scene_move(SkScene *scene, SkId id, SkPlace place, SkError *err);
/* Gives a new object its lasting key, before the transaction that added it ends. False if the key
 * is malformed or has been in use since the object was added. */
bool sk_scene_rekey(SkScene *scene, SkId id, const char *key);
/* A Lua name that neither Lua nor sk defines. */
bool sk_key_is_valid(const char *key);
/* The length of the Lua name that the text starts with, or 0. */
size_t sk_lua_name_length(const char *text);
