#include "game/network/values.h"

#include "core/text.h"

#include <stdio.h>

enum {
    MOST_VALUES = 10000,
    LONGEST_NAME = 100,
    LONGEST_TEXT = 4000,
};

typedef struct Key {
    char text[LONGEST_NAME + 32];
    int name_at;
} Key;

static bool make_key(SkCell owner, const char *name, Key *key, SkError *err)
{
    bool is_peer = owner.kind == SK_CELL_NUMBER && owner.number >= 1 &&
                   owner.number <= UINT32_MAX && owner.number == floor(owner.number);
    if (!is_peer && owner.kind != SK_CELL_NIL && owner.kind != SK_CELL_OBJECT)
        return sk_fail(err, "the owner must be nil, a peer or a handle");
    if (strlen(name) > LONGEST_NAME)
        return sk_fail(err, "the name is longer than the limit of %d bytes", LONGEST_NAME);
    SkId id = owner.kind == SK_CELL_OBJECT ? owner.object : SK_NO_ID;
    key->name_at = snprintf(key->text, sizeof key->text, "%d %x %x ", (int)owner.kind,
                            is_peer ? (unsigned)owner.number : id.index, (unsigned)id.generation);
    memcpy(key->text + key->name_at, name, strlen(name) + 1);
    return true;
}

static void set_cell(SkCell *cell, SkCell value)
{
    if (value.kind == SK_CELL_TEXT)
        value.text = sk_strdup(value.text);
    if (cell->kind == SK_CELL_TEXT)
        free((void *)cell->text);
    *cell = value;
}

static void forget(SkSharedValues *values, size_t position)
{
    SkSharedValue *entry = &values->list.items[position];
    sk_name_map_remove(&values->positions, entry->key);
    set_cell(&entry->value, (SkCell){0});
    free(entry->key);
    *entry = values->list.items[--values->list.count];
    if (position < values->list.count)
        sk_name_map_put(&values->positions, entry->key, (uint32_t)position);
}

SkShareResult sk_values_set(SkSharedValues *values, const SkTuple *entry, SkError *err)
{
    SkCell owner = entry->cells[0], value = entry->cells[2];
    Key key = {0};
    if (entry->cells[1].kind != SK_CELL_TEXT || !make_key(owner, entry->cells[1].text, &key, err))
        return SK_SHARE_REFUSED;
    uint32_t position = (uint32_t)values->list.count;
    bool is_new = !sk_name_map_get(&values->positions, key.text, &position);
    SkCell before = is_new ? (SkCell){0} : values->list.items[position].value;
    if (sk_tuple_equal(&(SkTuple){{before}, 1}, &(SkTuple){{value}, 1}))
        return SK_SHARE_SAME;
    if ((value.kind == SK_CELL_TEXT && strlen(value.text) > LONGEST_TEXT) ||
        (is_new && values->list.count >= MOST_VALUES)) {
        sk_fail(err, "the limit is %d values, and %d bytes for a text", MOST_VALUES, LONGEST_TEXT);
        return SK_SHARE_REFUSED;
    }
    if (is_new) {
        char *text = sk_strdup(key.text);
        SK_PUSH(&values->list, (SkSharedValue){text, text + key.name_at, .owner = owner});
        sk_name_map_put(&values->positions, text, position);
    }
    if (value.kind == SK_CELL_NIL)
        forget(values, position);
    else
        set_cell(&values->list.items[position].value, value);
    return SK_SHARE_CHANGED;
}

SkCell sk_values_get(const SkSharedValues *values, SkCell owner, const char *name)
{
    Key key;
    uint32_t position;
    bool is_found = make_key(owner, name, &key, NULL) &&
                    sk_name_map_get(&values->positions, key.text, &position);
    return is_found ? values->list.items[position].value : (SkCell){0};
}

void sk_values_drop_peer(SkSharedValues *values, uint32_t peer)
{
    for (size_t i = values->list.count; i-- > 0;) {
        SkCell owner = values->list.items[i].owner;
        if (owner.kind == SK_CELL_NUMBER && owner.number == peer)
            forget(values, i);
    }
}

void sk_values_prune(SkSharedValues *values, const SkScene *scene)
{
    for (size_t i = values->list.count; i-- > 0;) {
        SkCell owner = values->list.items[i].owner;
        if (owner.kind == SK_CELL_OBJECT && !sk_scene_has(scene, owner.object))
            forget(values, i);
    }
}

void sk_values_release(SkSharedValues *values)
{
    while (values->list.count)
        forget(values, values->list.count - 1);
    SK_RELEASE(&values->list);
    sk_name_map_release(&values->positions);
}
