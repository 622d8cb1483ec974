#include "script/session.h"

#include "core/platform.h"

enum {
    MOST_WARNINGS = 1000 /* In one run: a loop could make millions. */
};

SkSession *sk_session_create(SkScene *scene, SkHistory *history, const SkScriptHost *host)
{
    SkSession *session = SK_NEW(SkSession, 1);
    session->scene = scene;
    session->history = history;
    session->host = *host;
    session->bindings = SK_NEW(SkBinding, sk_target_count());
    session->made = SK_NEW(size_t, sk_target_count());
    session->sandbox = sk_sandbox_create(&(SkSandboxDef){.seconds = host->seconds,
                                                         .memory_taken = host->memory_taken,
                                                         .print = host->print,
                                                         .user = host->user});
    sk_open_handles(session);
    sk_open_calls(session);
    sk_open_constants(sk_sandbox_lua(session->sandbox));
    return session;
}

void sk_session_destroy(SkSession *session)
{
    if (!session)
        return;
    sk_sandbox_destroy(session->sandbox);
    SK_RELEASE(&session->created);
    free(session->bindings);
    free(session->made);
    free(session);
}

bool sk_session_run(SkSession *session, const SkChunk *chunk, SkReport *report)
{
    session->file = chunk->file;
    session->report = report;
    session->warnings = 0;
    session->created.count = 0;
    bool ok = sk_sandbox_run(session->sandbox, chunk, report);
    sk_scene_set_line(session->scene, 0);
    if (ok)
        sk_session_settle_keys(session);
    return ok;
}

void sk_session_define(SkSession *session, const char *name, lua_CFunction call)
{
    lua_State *lua = sk_sandbox_lua(session->sandbox);
    lua_pushlightuserdata(lua, session);
    lua_pushcclosure(lua, call, 1);
    lua_setglobal(lua, name);
}

SkSession *sk_session_of(lua_State *lua)
{
    return lua_touserdata(lua, lua_upvalueindex(1));
}

int sk_raise(lua_State *lua, const SkError *err)
{
    return luaL_error(lua, "%s", err->message);
}

void sk_session_warn(lua_State *lua, SkId id, const char *message)
{
    SkSession *session = sk_session_of(lua);
    if (session->warnings >= MOST_WARNINGS)
        return;
    session->warnings++;
    SkWhere where = {session->file, sk_sandbox_line(lua), sk_scene_key(session->scene, id)};
    sk_report_add(session->report, SK_WARNING, where, "%s", message);
}

static bool pose_off_the_clock(void *user, const SkScene *scene, SkId mesh, const char *bone,
                               mat4s *pose)
{
    /* A quicker answer came from a model in memory, and counts, or a loop of them would not end. */
    const double quickest_load = 0.002;
    SkSession *session = user;
    double start = sk_clock_seconds();
    bool found = session->host.poses.bone(session->host.poses.user, scene, mesh, bone, pose);
    double seconds = sk_clock_seconds() - start;
    if (seconds > quickest_load)
        sk_sandbox_excuse(session->sandbox, seconds);
    return found;
}

SkPoses sk_session_poses(SkSession *session)
{
    return session->host.poses.bone ? (SkPoses){pose_off_the_clock, session} : (SkPoses){0};
}
