/* Finds the first node of a name. Built on first use and kept up change by change; each name's
 * nodes are sorted only when the first of them is no longer known. */
#include "scene/store.h"

typedef enum Knowledge {
    KNOWS_NOTHING,
    KNOWS_FIRST, /* The chain's head comes first in the scene. */
    KNOWS_ORDER, /* The whole chain is in the scene's order. */
} Knowledge;

/* The nodes of one name, as a chain of slots. */
typedef struct Group {
    char *name;
    uint32_t head, tail;
    Knowledge knowledge;
} Group;

typedef struct Member {
    uint32_t group; /* 1 + its index; 0 for a slot in none. */
    uint32_t previous, next;
} Member;

struct SkNameIndex {
    SkNameMap groups_by_name;
    SK_ARRAY(Group) groups;
    SK_ARRAY(uint32_t) free_groups;
    SK_ARRAY(Member) members; /* By slot. */
};

void sk_name_index_destroy(SkNameIndex *names)
{
    if (!names)
        return;
    for (size_t i = 0; i < names->groups.count; i++)
        free(names->groups.items[i].name);
    sk_name_map_release(&names->groups_by_name);
    SK_RELEASE(&names->groups);
    SK_RELEASE(&names->free_groups);
    SK_RELEASE(&names->members);
    free(names);
}

static uint32_t group_named(SkNameIndex *names, const char *name)
{
    uint32_t index = (uint32_t)names->groups.count;
    if (sk_name_map_get(&names->groups_by_name, name, &index))
        return index;
    if (names->free_groups.count)
        index = names->free_groups.items[--names->free_groups.count];
    else
        SK_RESIZE(&names->groups, index + 1);
    names->groups.items[index] = (Group){.name = sk_strdup(name), .knowledge = KNOWS_ORDER};
    sk_name_map_put(&names->groups_by_name, names->groups.items[index].name, index);
    return index;
}

static void chain(SkNameIndex *names, uint32_t group_index, uint32_t slot, bool at_head)
{
    Group *group = &names->groups.items[group_index];
    Member *members = names->members.items;
    Member member = {group_index + 1, at_head ? 0 : group->tail, at_head ? group->head : 0};
    members[slot] = member;
    *(member.previous ? &members[member.previous].next : &group->head) = slot;
    *(member.next ? &members[member.next].previous : &group->tail) = slot;
}

static void join(SkScene *scene, SkId id)
{
    SkNameIndex *names = scene->names;
    SK_RESIZE(&names->members, scene->slots.count);
    uint32_t index = group_named(names, sk_scene_name(scene, id));
    Group *group = &names->groups.items[index];
    bool is_first = group->head && sk_scene_precedes(scene, id, sk_slot_id(scene, group->head));
    if (group->head && !is_first && group->knowledge == KNOWS_ORDER &&
        sk_scene_precedes(scene, id, sk_slot_id(scene, group->tail)))
        group->knowledge = KNOWS_FIRST;
    chain(names, index, id.index, is_first);
}

static void leave(SkScene *scene, SkId id)
{
    SkNameIndex *names = scene->names;
    Member *members = names->members.items;
    Member member = members[id.index];
    Group *group = &names->groups.items[member.group - 1];
    *(member.previous ? &members[member.previous].next : &group->head) = member.next;
    *(member.next ? &members[member.next].previous : &group->tail) = member.previous;
    members[id.index] = (Member){0};
    if (!member.previous && group->knowledge == KNOWS_FIRST)
        group->knowledge = KNOWS_NOTHING;
    if (group->head)
        return;
    sk_name_map_remove(&names->groups_by_name, group->name);
    free(group->name);
    group->name = NULL;
    SK_PUSH(&names->free_groups, member.group - 1);
}

static void for_subtree(SkScene *scene, SkId root, void (*visit)(SkScene *, SkId))
{
    for (SkId id = root; !sk_id_is_none(id); id = sk_scene_walk(scene, id, root))
        visit(scene, id);
}

void sk_name_index_follow(SkScene *scene, const SkChange *change)
{
    SkId id = change->object;
    if (change->kind == SK_CHANGE_PATCH || !sk_scene_target(scene, id)->is_node)
        return;
    if (change->kind == SK_CHANGE_CREATE) {
        join(scene, id);
    } else if (change->kind == SK_CHANGE_DELETE) {
        leave(scene, id);
    } else if (change->kind == SK_CHANGE_MOVE) {
        for_subtree(scene, id, leave);
        for_subtree(scene, id, join);
    } else if (change->kind == SK_CHANGE_KEY || sk_property_is(change->property, SK_ROW_NAME)) {
        leave(scene, id);
        join(scene, id);
    }
}

static void sort_group(SkScene *scene, uint32_t index)
{
    SkNameIndex *names = scene->names;
    Group *group = &names->groups.items[index];
    SkIdList nodes = {0};
    for (uint32_t slot = group->head; slot; slot = names->members.items[slot].next)
        SK_PUSH(&nodes, sk_slot_id(scene, slot));
    sk_scene_sort(scene, nodes.items, nodes.count);
    *group = (Group){.name = group->name, .knowledge = KNOWS_ORDER};
    for (size_t i = 0; i < nodes.count; i++)
        chain(names, index, nodes.items[i].index, false);
    SK_RELEASE(&nodes);
}

SkId sk_scene_find_name(SkScene *scene, const char *name)
{
    if (!scene->names) {
        scene->names = SK_NEW(SkNameIndex, 1);
        for (SkId top = sk_scene_first_child(scene, SK_NO_ID); !sk_id_is_none(top);
             top = sk_scene_next_sibling(scene, top))
            for_subtree(scene, top, join);
    }
    uint32_t index = 0;
    if (!sk_name_map_get(&scene->names->groups_by_name, name, &index))
        return SK_NO_ID;
    if (scene->names->groups.items[index].knowledge == KNOWS_NOTHING)
        sort_group(scene, index);
    return sk_slot_id(scene, scene->names->groups.items[index].head);
}
