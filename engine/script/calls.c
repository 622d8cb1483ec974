/* The sk calls. A raise skips C clean-up, so none of them owns memory at that moment. */
#include "script/session.h"

#include "scene/prefab.h"
#include "scene/targets/actor.h"
#include "scene/targets/import.h"
#include "scene/targets/instance.h"
#include "script/prefab_library.h"

/* What the history keeps, roughly, for the script's memory limit. */
enum {
    BYTES_PER_CHANGE = 64,
    BYTES_PER_DELETED_OBJECT = 400,
};

/* What a behaviour script's budget pays. */
enum {
    INSTRUCTIONS_PER_CHANGE = 20,
    INSTRUCTIONS_PER_OBJECT = 100,
};

static SkBinding *binding_of(lua_State *lua, const SkTarget *target)
{
    return &sk_session_of(lua)->bindings[sk_target_index(target)];
}

/* None only for a lost binding, on which a call does nothing. */
static SkId current(lua_State *lua, const SkTarget *target)
{
    const SkBinding *binding = binding_of(lua, target);
    if (binding->is_lost)
        return SK_NO_ID;
    if (sk_id_is_none(binding->id))
        luaL_error(lua, "there is no current %s: call skBind(\"%s\", handle) first", target->name,
                   target->name);
    if (!sk_scene_has(sk_session_of(lua)->scene, binding->id))
        luaL_error(lua, "the current %s has been deleted", target->name);
    return binding->id;
}

static bool is_loading(const SkSession *session)
{
    return !session->history && !session->scripts;
}

/* The first argument of a call on one object: its target or, in a behaviour script, its handle. */
static const SkTarget *subject_target(lua_State *lua)
{
    const SkSession *session = sk_session_of(lua);
    if (!session->scripts || lua_type(lua, 1) == LUA_TSTRING)
        return sk_argument_target(lua, 1);
    if (lua_isnil(lua, 1))
        luaL_error(lua, "argument 1 must be a handle, not nil: is the name right?");
    return sk_scene_target(session->scene, sk_argument_handle(lua, 1));
}

static SkId subject(lua_State *lua, const SkTarget *target)
{
    return lua_islightuserdata(lua, 1) ? sk_to_handle(lua, 1) : current(lua, target);
}

/* The lines of a console or a behaviour script mean nothing in the scene's file. */
static void note_line(lua_State *lua)
{
    SkSession *session = sk_session_of(lua);
    if (is_loading(session))
        sk_scene_set_line(session->scene, sk_sandbox_line(lua));
}

static int finish_change(lua_State *lua, bool ok, const SkError *err)
{
    if (!ok)
        sk_raise(lua, err);
    if (sk_session_of(lua)->history)
        sk_sandbox_charge(lua, BYTES_PER_CHANGE);
    sk_sandbox_spend(lua, INSTRUCTIONS_PER_CHANGE);
    return 0;
}

static SkId generate(lua_State *lua, const SkTarget *target)
{
    SkSession *session = sk_session_of(lua);
    char number_key[SK_MAX_KEY_LENGTH];
    const char *key = session->history ? NULL : sk_session_number_key(session, target, number_key);
    SkError err;
    note_line(lua);
    SkId id = sk_scene_add(session->scene, target, key, SK_NO_ID, &err);
    finish_change(lua, !sk_id_is_none(id), &err);
    if (!session->scripts)
        SK_PUSH(&session->created, id);
    sk_sandbox_spend(lua, INSTRUCTIONS_PER_OBJECT);
    return id;
}

static int call_gen(lua_State *lua)
{
    sk_push_handle(lua, generate(lua, sk_argument_target(lua, 1)));
    return 1;
}

static int call_bind(lua_State *lua)
{
    SkSession *session = sk_session_of(lua);
    const SkTarget *target = sk_argument_target(lua, 1);
    SkId id = sk_argument_handle(lua, 2);
    const SkTarget *found = sk_scene_target(session->scene, id);
    if (found && found != target)
        return luaL_error(lua, "the %s '%s' cannot be the current %s", found->name,
                          sk_scene_name(session->scene, id), target->name);
    if (!found && !is_loading(session))
        return luaL_error(lua, "the %s to bind is nil: is the name right?", target->name);
    if (!found)
        sk_session_warn(lua, id,
                        lua_pushfstring(lua, "the %s to bind is nil, so its parameters are ignored",
                                        target->name));
    *binding_of(lua, target) = (SkBinding){id, !found};
    return 0;
}

/* Whether a file names an object that is gone, as after a merge. */
static bool has_lost_handle(const SkProperty *property, const SkTuple *tuple)
{
    bool has_nil = false;
    for (int i = 0; i < tuple->count; i++)
        has_nil = has_nil || tuple->cells[i].kind == SK_CELL_NIL;
    if (property->type == SK_TYPE_LIST)
        return has_nil && !property->check_entry(tuple, NULL);
    return has_nil && property->type == SK_TYPE_OBJECT && tuple->count == 1;
}

static size_t stored_size(const SkProperty *property, const SkTuple *tuple)
{
    size_t size = property->type == SK_TYPE_LIST ? sizeof *tuple : 0;
    for (int i = 0; i < tuple->count; i++)
        size += tuple->cells[i].kind == SK_CELL_TEXT ? strlen(tuple->cells[i].text) : 0;
    return size;
}

static const SkProperty *argument_property(lua_State *lua, int index, const SkTarget *target)
{
    SkError err;
    const SkProperty *property =
        sk_target_find_property(target, sk_argument_text(lua, index, "a parameter's name"), &err);
    if (!property)
        sk_raise(lua, &err);
    return property;
}

static int call_parameter(lua_State *lua)
{
    SkSession *session = sk_session_of(lua);
    const SkTarget *target = subject_target(lua);
    const SkProperty *property = argument_property(lua, 2, target);
    SkId id = subject(lua, target);
    SkTuple tuple;
    sk_argument_tuple(lua, 3, property->name, &tuple);
    if (sk_id_is_none(id))
        return 0;
    if (is_loading(session) && has_lost_handle(property, &tuple)) {
        sk_session_warn(lua, id,
                        lua_pushfstring(lua, "'%s' is given a nil handle: the object is missing",
                                        property->name));
        if (property->type == SK_TYPE_LIST)
            return 0;
    }
    if (!sk_property_holds_floats(property))
        note_line(lua);
    sk_sandbox_charge(lua, stored_size(property, &tuple));

    SkError err;
    double loading = sk_prefabs_seconds_loading(session->scene);
    sk_prefabs_set_memory_taken(session->scene, sk_sandbox_memory(session->sandbox));
    bool ok = sk_scene_set_tuple(session->scene, id, property, &tuple, &err);
    sk_prefabs_set_memory_taken(session->scene, session->host.memory_taken);
    sk_sandbox_excuse(session->sandbox, sk_prefabs_seconds_loading(session->scene) - loading);
    return finish_change(lua, ok, &err);
}

static int push_world_pose(lua_State *lua, SkId id, bool wants_rotation)
{
    SkSession *session = sk_session_of(lua);
    SkPoses poses = sk_session_poses(session);
    SkTransform pose = sk_scene_world_transform(session->scene, &poses, id);
    const float *numbers = wants_rotation ? pose.rotation.raw : pose.position.raw;
    int count = wants_rotation ? 4 : 3;
    for (int i = 0; i < count; i++)
        sk_push_cell(lua, &(SkCell){.kind = SK_CELL_NUMBER, .number = numbers[i]}, false);
    return count;
}

/* A table for each entry. */
static int push_list(lua_State *lua, const SkList *list)
{
    int count = (int)sk_list_count(list);
    luaL_checkstack(lua, count + 1, "too many entries");
    for (int i = 0; i < count; i++) {
        lua_createtable(lua, list->items[i].count, 0);
        for (int cell = 0; cell < list->items[i].count; cell++) {
            sk_push_cell(lua, &list->items[i].cells[cell], false);
            lua_rawseti(lua, -2, cell + 1);
        }
    }
    return count;
}

static int call_get(lua_State *lua)
{
    const SkTarget *target = subject_target(lua);
    const char *name = sk_argument_text(lua, 2, "a parameter's name");
    SkId id = subject(lua, target);
    bool wants_rotation = sk_equal_nocase(name, "world_rotation");
    if (target->is_node && (wants_rotation || sk_equal_nocase(name, "world_position")))
        return push_world_pose(lua, id, wants_rotation);

    const SkProperty *property = argument_property(lua, 2, target);
    SkValue value = sk_scene_get(sk_session_of(lua)->scene, id, property);
    if (property->type == SK_TYPE_LIST && !(property->is_single && value.list))
        return push_list(lua, value.list);
    SkTuple tuple;
    if (property->is_single)
        tuple = value.list->items[0];
    else
        sk_value_to_tuple(property, value, &tuple);
    luaL_checkstack(lua, tuple.count + 1, "too many values");
    for (int i = 0; i < tuple.count; i++)
        sk_push_cell(lua, &tuple.cells[i], !sk_property_holds_floats(property));
    return tuple.count;
}

static int call_find(lua_State *lua)
{
    SkScene *scene = sk_session_of(lua)->scene;
    SkId id = sk_scene_find_name(scene, sk_argument_text(lua, 1, "a name"));
    if (sk_id_is_none(id)) {
        /* A new node without a name will be named after its global, once the script ends. */
        lua_pushglobaltable(lua);
        lua_pushvalue(lua, 1);
        lua_rawget(lua, -2);
        const SkIdList *created = &sk_session_of(lua)->created;
        const SkNode *node = created->count ? sk_scene_node(scene, sk_to_handle(lua, -1)) : NULL;
        if (node && !node->object.name)
            return 1;
    }
    sk_push_handle(lua, id);
    return 1;
}

static int call_delete(lua_State *lua)
{
    SkSession *session = sk_session_of(lua);
    SkId id = subject(lua, subject_target(lua));
    size_t before = sk_scene_object_count(session->scene);
    SkError err;
    finish_change(lua, sk_id_is_none(id) || sk_scene_delete(session->scene, id, &err), &err);
    if (session->history)
        sk_sandbox_charge(lua, BYTES_PER_DELETED_OBJECT *
                                   (before - sk_scene_object_count(session->scene)));
    return 0;
}

static int call_reparent(lua_State *lua)
{
    SkSession *session = sk_session_of(lua);
    SkId id = subject(lua, subject_target(lua));
    SkId parent = lua_isnone(lua, 2) ? SK_NO_ID : sk_argument_handle(lua, 2);
    const char *bone = lua_isnoneornil(lua, 3) ? NULL : sk_argument_text(lua, 3, "a bone's name");
    SkPoses poses = sk_session_poses(session);
    SkReparent move = {sk_scene_end_of(session->scene, parent), bone, &poses, session->report};
    SkError err;
    note_line(lua);
    return finish_change(
        lua, sk_id_is_none(id) || sk_scene_reparent(session->scene, id, &move, &err), &err);
}

static int call_order(lua_State *lua)
{
    SkScene *scene = sk_session_of(lua)->scene;
    SkId id = subject(lua, subject_target(lua));
    SkPlace place = {sk_scene_parent(scene, id), sk_argument_handle(lua, 2)};
    SkError err;
    return finish_change(lua, sk_id_is_none(id) || sk_scene_move(scene, id, place, &err), &err);
}

static int call_part(lua_State *lua)
{
    SkId instance = sk_argument_handle(lua, 1);
    const char *inner_key = sk_argument_text(lua, 2, "a part's key");
    SkId part = SK_NO_ID;
    if (!sk_id_is_none(instance)) {
        SkError err;
        part = sk_instance_part(sk_session_of(lua)->scene, instance, inner_key, &err);
        if (sk_id_is_none(part))
            sk_raise(lua, &err);
    }
    sk_push_handle(lua, part);
    return 1;
}

static int call_import(lua_State *lua)
{
    static const char *const parameters[] = {"kind", "file"};
    sk_argument_text(lua, 1, "a level's kind");
    sk_argument_text(lua, 2, "a path");
    SkId id = generate(lua, &sk_import_target);
    for (int i = 0; i < 2; i++) {
        SkScene *scene = sk_session_of(lua)->scene;
        const SkProperty *row = sk_target_find_property(&sk_import_target, parameters[i], NULL);
        SkTuple text = {{{.kind = SK_CELL_TEXT, .text = lua_tostring(lua, i + 1)}}, 1};
        SkError err;
        if (!sk_scene_set_tuple(scene, id, row, &text, &err)) {
            sk_scene_delete(scene, id, NULL); /* In case the script catches the error. */
            sk_raise(lua, &err);
        }
        sk_sandbox_charge(lua, stored_size(row, &text));
    }
    sk_push_handle(lua, id);
    return 1;
}

static int call_compile(lua_State *lua)
{
    (void)lua;
    return 0;
}

/* skActorShape and its like. The second upvalue is the part's target. */
static int call_actor_part(lua_State *lua)
{
    const SkTarget *target = sk_argument_target(lua, lua_upvalueindex(2));
    SkId actor = current(lua, &sk_actor_target);
    SkId part = current(lua, target);
    if (sk_id_is_none(actor) || sk_id_is_none(part))
        return 0;
    SkError err;
    bool ok =
        sk_scene_set(sk_session_of(lua)->scene, part, sk_target_property(target, SK_ROW_PARENT),
                     (SkValue){.object = actor}, &err);
    return finish_change(lua, ok, &err);
}

static int call_outside_console(lua_State *lua)
{
    return luaL_error(lua, "skUndo and skRedo work only in the console and in `skene exec`");
}

void sk_open_calls(SkSession *session)
{
    static const luaL_Reg calls[] = {
        {"skGen", call_gen},
        {"skBind", call_bind},
        {"skParameter", call_parameter},
        {"skGet", call_get},
        {"skFind", call_find},
        {"skDelete", call_delete},
        {"skReparent", call_reparent},
        {"skOrder", call_order},
        {"skPart", call_part},
        {"skImport", call_import},
        {"skCompile", call_compile},
        {"skUndo", call_outside_console},
        {"skRedo", call_outside_console},
    };
    static const char *const parts[] = {"Shape", "Emitter", "Mesh", "Light", "Camera", "Sound"};

    for (size_t i = 0; i < SK_COUNT(calls); i++)
        sk_session_define(session, calls[i].name, calls[i].func);
    lua_State *lua = sk_sandbox_lua(session->sandbox);
    for (size_t i = 0; i < SK_COUNT(parts); i++) {
        char *name = sk_format("skActor%s", parts[i]);
        lua_pushlightuserdata(lua, session);
        lua_pushstring(lua, parts[i]);
        lua_pushcclosure(lua, call_actor_part, 2);
        lua_setglobal(lua, name);
        free(name);
    }
}
