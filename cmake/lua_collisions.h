/* Lua.cmake includes this in the middle of ltable.c, whose static functions it uses.
 *
 * Keys that share a slot can make a table's resize take time that grows with their square, and a
 * resize cannot stop halfway without losing entries. So it skips the searches that it does not
 * need, and is refused before it starts if the keys collide too often even so. */
#pragma once

enum {
    MOST_KEYS_UNCOUNTED = 40000,      /* Too few to pass the limit, even in one slot. */
    MOST_KEY_COLLISIONS = 1000000000, /* Filling such a table takes most of a script's time. */
};

static bool belongs_in_array(const Node *entry, unsigned array_size)
{
    return keyisinteger(entry) && l_castS2U(keyival(entry)) - 1 < array_size;
}

/* Counts the pairs of keys that will share a slot of `fresh`, which has to be empty: the tallies
 * are kept in its `next` links. */
static int64_t count_collisions(const Table *old, Table *fresh, unsigned array_size)
{
    int64_t collisions = 0;
    for (int i = 0; i < sizenode(old); i++) {
        Node *entry = gnode(old, i);
        if (!isempty(gval(entry)) && !belongs_in_array(entry, array_size))
            collisions += gnext(mainpositionfromnode(fresh, entry))++;
    }
    for (int i = 0; i < sizenode(fresh); i++)
        gnext(gnode(fresh, i)) = 0;
    return collisions;
}

/* `fresh` holds the hash part that `old` is about to get. After an error, `old` is as it was. */
static void refuse_colliding_keys(lua_State *lua, const Table *old, Table *fresh,
                                  unsigned array_size, unsigned key_count)
{
    if (key_count <= MOST_KEYS_UNCOUNTED ||
        count_collisions(old, fresh, array_size) <= MOST_KEY_COLLISIONS)
        return;
    freehash(lua, fresh);
    luaG_runerror(lua, "this table passed the limit of 1,000,000,000 collisions of keys");
}

/* Puts the entry where luaH_set would, without looking for its key among those already moved. */
static void move_entry(lua_State *lua, Table *table, const TValue *key, Node *entry)
{
    if (belongs_in_array(entry, luaH_realasize(table)))
        luaH_set(lua, table, key, gval(entry));
    else
        luaH_newkey(lua, table, key, gval(entry));
}
