/* An object's key is the global that holds it when the script or entry that made it ends. */
#include "script/session.h"

#include <stdio.h>

/* A global that holds a new object. */
typedef struct Claim {
    SkId id;
    char *name;
} Claim;

typedef SK_ARRAY(Claim) Claims;

const char *sk_session_number_key(SkSession *session, const SkTarget *target,
                                  char key[SK_MAX_KEY_LENGTH])
{
    size_t *made = &session->made[sk_target_index(target)];
    do {
        (void)snprintf(key, SK_MAX_KEY_LENGTH, "%s_%zu", target->name, ++*made);
    } while (!sk_id_is_none(sk_scene_find_key(session->scene, key)));
    return key;
}

static int compare_ids(const void *left, const void *right)
{
    const SkId *a = left;
    const SkId *b = right;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    return (a->generation > b->generation) - (a->generation < b->generation);
}

static int compare_claims(const void *left, const void *right)
{
    const Claim *a = left;
    const Claim *b = right;
    int order = compare_ids(&a->id, &b->id);
    return order ? order : strcmp(a->name, b->name);
}

/* The list of created objects must be sorted. */
static bool is_new(const SkSession *session, SkId id)
{
    return sk_scene_has(session->scene, id) &&
           bsearch(&id, session->created.items, session->created.count, sizeof id, compare_ids);
}

static Claims gather_claims(const SkSession *session)
{
    Claims claims = {0};
    lua_State *lua = sk_sandbox_lua(session->sandbox);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        SkId id = sk_to_handle(lua, -1);
        if (lua_type(lua, -2) != LUA_TSTRING || !is_new(session, id))
            continue;
        size_t length = 0;
        const char *name = lua_tolstring(lua, -2, &length);
        if (sk_key_is_valid(name) && strlen(name) == length)
            SK_PUSH(&claims, (Claim){id, sk_strdup(name)});
    }
    lua_pop(lua, 1);
    if (claims.count)
        qsort(claims.items, claims.count, sizeof(Claim), compare_claims);
    return claims;
}

static bool grant(SkSession *session, const Claim *claim)
{
    /* In a file, a global such as `actor_2` wins over the object that was only numbered so. */
    SkId holder = sk_scene_find_key(session->scene, claim->name);
    if (!session->history && !sk_id_is_none(holder) && !sk_id_equal(holder, claim->id)) {
        char key[SK_MAX_KEY_LENGTH];
        const SkTarget *target = sk_scene_target(session->scene, holder);
        sk_scene_rekey(session->scene, holder, sk_session_number_key(session, target, key));
    }
    return sk_scene_rekey(session->scene, claim->id, claim->name);
}

/* A console serves keys from the scene, so that they come and go with undo. */
static void drop_global(const SkSession *session, const char *name)
{
    lua_State *lua = sk_sandbox_lua(session->sandbox);
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    lua_pushnil(lua);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void sk_session_settle_keys(SkSession *session)
{
    if (!session->created.count)
        return;
    qsort(session->created.items, session->created.count, sizeof(SkId), compare_ids);
    Claims claims = gather_claims(session);
    SkId keyed = SK_NO_ID;
    for (size_t i = 0; i < claims.count; i++) {
        const Claim *claim = &claims.items[i];
        if (!sk_id_equal(claim->id, keyed) && grant(session, claim)) {
            keyed = claim->id;
            if (session->history)
                drop_global(session, claim->name);
        }
        free(claim->name);
    }
    SK_RELEASE(&claims);
}
