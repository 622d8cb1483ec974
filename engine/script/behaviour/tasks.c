/* Handlers, timers and messages. Each runs in a coroutine, so each may wait. */
#include "script/behaviour/state.h"

#include <math.h>

enum {
    MOST_TASKS = 10000, /* Of one script. */
    MOST_LETTERS = 100000,
    INSTRUCTIONS_PER_TASK = 50,
};

static void end_task(SkScript *script, SkTask *task)
{
    luaL_unref(script->scripts->lua, LUA_REGISTRYINDEX, task->reference);
    task->reference = LUA_NOREF;
}

void sk_tasks_end(SkScript *script, const SkTaskKind *only)
{
    for (size_t i = 0; i < script->tasks.count; i++) {
        if (!only || script->tasks.items[i].kind == *only)
            end_task(script, &script->tasks.items[i]);
    }
}

static void stop(SkScript *script, const SkReport *failure)
{
    SkScripts *scripts = script->scripts;
    if (script == scripts->console) {
        sk_report_append(scripts->def.report, failure);
        sk_tasks_end(script, NULL); /* Or a timer would fail again and again. */
        return;
    }
    const SkProblem *problem = &failure->problems.items[0];
    const char *name = sk_scene_name(scripts->def.scene, script->actor);
    SkWhere where = problem->where.file ? problem->where : (SkWhere){script->file, 1, NULL};
    where.key = sk_scene_key(scripts->def.scene, script->actor);
    if (name)
        sk_report_add(scripts->def.report, SK_ERROR, where, "%s (the script of '%s' has stopped)",
                      problem->message, name);
    else
        sk_report_add(scripts->def.report, SK_ERROR, where, "%s", problem->message);
    script->is_stopped = true;
    sk_tasks_end(script, NULL);
    /* It may hold most of the memory that all scripts share. */
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, script->globals);
    script->globals = LUA_NOREF;
}

/* The task's reference is to the thread. */
static void resume(SkScript *script, SkTask task, lua_State *thread, int arguments)
{
    SkScripts *scripts = script->scripts;
    if (script->budget_step != scripts->step)
        script->budget = SK_SCRIPT_BUDGET;
    script->budget_step = scripts->step;
    script->budget -= INSTRUCTIONS_PER_TASK;
    if (scripts->def.before_turn)
        scripts->def.before_turn(scripts->def.host.user, script->actor);
    scripts->script = script;
    scripts->thread = thread;
    scripts->task = task;
    scripts->wait = 1;

    SkBinding *shared = scripts->session->bindings;
    scripts->session->bindings = script->bindings;
    SkReport failure = {0};
    sk_debugger_before_task(script);
    int status =
        sk_sandbox_resume(scripts->session->sandbox, thread, arguments, &script->budget, &failure);
    scripts->session->bindings = shared;
    scripts->script = NULL;

    if (status != LUA_YIELD)
        sk_debugger_end_task(scripts, thread);
    if (task.kind == SK_TASK_STEP)
        script->is_in_step = status == LUA_YIELD;
    if (status == LUA_YIELD) {
        task.due = scripts->step + scripts->wait;
        task.period = 0;
        task.number = scripts->task.number;
        if (task.number >= 0) /* Otherwise it has cancelled itself. */
            SK_PUSH(&script->tasks, task);
        else
            end_task(script, &task);
    } else if (status == LUA_OK && scripts->spare_thread == LUA_NOREF) {
        scripts->spare_thread = task.reference;
    } else {
        end_task(script, &task);
    }
    if (failure.problems.count) {
        stop(script, &failure);
        if (status == LUA_ERRMEM || script->budget < 0)
            lua_gc(scripts->lua, LUA_GCCOLLECT);
    }
    sk_report_release(&failure);
}

void sk_task_start(SkScript *script, SkTask task, int arguments)
{
    SkScripts *scripts = script->scripts;
    lua_State *lua = scripts->lua;
    if (scripts->spare_thread == LUA_NOREF) {
        lua_newthread(lua);
        scripts->spare_thread = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    task.reference = scripts->spare_thread;
    scripts->spare_thread = LUA_NOREF;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, task.reference);
    lua_State *thread = lua_tothread(lua, -1);
    lua_pop(lua, 1);
    lua_checkstack(thread, arguments + 1);
    lua_xmove(lua, thread, arguments + 1);
    resume(script, task, thread, arguments);
}

static bool push_handler(const SkScript *script, const char *handler)
{
    if (!script || script->is_stopped)
        return false;
    lua_State *lua = script->scripts->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->globals);
    lua_pushstring(lua, handler);
    bool is_there = lua_rawget(lua, -2) == LUA_TFUNCTION;
    lua_replace(lua, -2);
    if (!is_there)
        lua_pop(lua, 1);
    return is_there;
}

bool sk_script_handles(const SkScript *script, const char *handler)
{
    if (!push_handler(script, handler))
        return false;
    lua_pop(script->scripts->lua, 1);
    return true;
}

static void call(SkScript *script, const char *handler, const SkTuple *arguments, bool is_exact)
{
    if (!push_handler(script, handler))
        return;
    lua_State *lua = script->scripts->lua;
    int count = arguments ? arguments->count : 0;
    for (int i = 0; i < count; i++) {
        const SkCell *cell = &arguments->cells[i];
        if (cell->kind != SK_CELL_OBJECT)
            sk_push_result(lua, cell, is_exact);
        else if (sk_scene_has(script->scripts->def.scene, cell->object))
            sk_push_handle(lua, cell->object);
        else
            lua_pushnil(lua);
    }
    sk_task_start(script, (SkTask){.kind = SK_TASK_HANDLER}, count);
}

void sk_script_call(SkScript *script, const char *handler, const SkTuple *arguments)
{
    call(script, handler, arguments, false);
}

void sk_script_call_exactly(SkScript *script, const char *handler, const SkTuple *arguments)
{
    call(script, handler, arguments, true);
}

/* Running it may add to the list. */
static void run_task(SkScript *script, size_t index)
{
    lua_State *lua = script->scripts->lua;
    SkTask *kept = &script->tasks.items[index];
    SkTask task = *kept;
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, task.reference) == LUA_TTHREAD) {
        lua_State *thread = lua_tothread(lua, -1);
        lua_pop(lua, 1);
        kept->reference = LUA_NOREF;
        resume(script, task, thread, 0);
        return;
    }
    if (task.period)
        kept->due = script->scripts->step + task.period;
    else
        end_task(script, kept);
    sk_task_start(script, task, 0);
}

void sk_tasks_run_due(SkScript *script)
{
    const SkScripts *scripts = script->scripts;
    for (size_t i = 0; i < script->tasks.count && !script->is_stopped; i++) {
        const SkTask *task = &script->tasks.items[i];
        if (task->reference != LUA_NOREF && task->due <= scripts->step)
            run_task(script, i);
    }
    size_t kept = 0;
    for (size_t i = 0; i < script->tasks.count; i++) {
        if (script->tasks.items[i].reference != LUA_NOREF)
            script->tasks.items[kept++] = script->tasks.items[i];
    }
    script->tasks.count = kept;
}

void sk_script_step(SkScript *script)
{
    SkScripts *scripts = script->scripts;
    sk_tasks_run_due(script);
    if (!script->is_in_step && push_handler(script, "onStep")) {
        lua_pushnumber(scripts->lua, 1.0 / scripts->def.steps_per_second);
        sk_task_start(script, (SkTask){.kind = SK_TASK_STEP}, 1);
    }
}

/* Messages. */

/* Posts the `count` values on top of the stack, and pops them. */
static void post(SkScripts *scripts, lua_State *lua, SkId actor, int count)
{
    lua_createtable(lua, count, 0);
    lua_insert(lua, -count - 1);
    for (int i = count; i > 0; i--)
        lua_rawseti(lua, -i - 1, i);
    SkLetter letter = {actor, luaL_ref(lua, LUA_REGISTRYINDEX), count, scripts->step};
    SK_PUSH(&scripts->letters, letter);
}

void sk_scripts_send(SkScripts *scripts, SkId actor, const char *message, SkId argument)
{
    lua_pushstring(scripts->lua, message ? message : "");
    sk_push_handle(scripts->lua, argument);
    post(scripts, scripts->lua, actor, 2);
}

void sk_scripts_deliver(SkScripts *scripts)
{
    lua_State *lua = scripts->lua;
    size_t done = 0;
    for (; done < scripts->letters.count && scripts->letters.items[done].step < scripts->step;
         done++) {
        SkLetter letter = scripts->letters.items[done];
        SkScript *script = scripts->def.script_of(scripts->def.host.user, letter.actor);
        if (push_handler(script, "onMessage")) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, letter.reference);
            for (int i = 1; i <= letter.count; i++)
                lua_rawgeti(lua, -i, i);
            lua_remove(lua, -letter.count - 1);
            sk_task_start(script, (SkTask){.kind = SK_TASK_HANDLER}, letter.count);
        }
        luaL_unref(lua, LUA_REGISTRYINDEX, letter.reference);
    }
    scripts->letters.count -= done;
    if (done)
        memmove(scripts->letters.items, scripts->letters.items + done,
                scripts->letters.count * sizeof(SkLetter));
}

/* The calls. */

/* At least one. */
static uint64_t argument_steps(lua_State *lua, int index)
{
    lua_Number seconds = luaL_optnumber(lua, index, 0);
    luaL_argcheck(lua, seconds >= 0, index, "a time cannot be below zero");
    double steps = round(seconds * sk_scripts_of(lua)->def.steps_per_second);
    return (uint64_t)fmin(fmax(steps, 1), 1e18);
}

static void check_room(lua_State *lua)
{
    if (sk_scripts_of(lua)->script->tasks.count >= MOST_TASKS)
        luaL_error(lua, "a script can have at most %d timers and waits at once", MOST_TASKS);
    sk_sandbox_spend(lua, INSTRUCTIONS_PER_TASK);
}

static int call_wait(lua_State *lua)
{
    SkScripts *scripts = sk_scripts_of(lua);
    if (lua != scripts->thread)
        return luaL_error(lua,
                          "skWait works in handlers and timers, not in a coroutine of your own");
    check_room(lua);
    scripts->wait = argument_steps(lua, 1);
    return lua_yield(lua, 0);
}

static int add_timer(lua_State *lua, bool repeats)
{
    SkScripts *scripts = sk_scripts_of(lua);
    luaL_checktype(lua, 1, LUA_TNUMBER);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    check_room(lua);
    uint64_t steps = argument_steps(lua, 1);
    lua_settop(lua, 2);
    SkTask task = {
        .reference = luaL_ref(lua, LUA_REGISTRYINDEX),
        .kind = scripts->task.kind == SK_TASK_TOP_LEVEL ? SK_TASK_TOP_LEVEL : SK_TASK_HANDLER,
        .due = scripts->step + steps,
        .period = repeats ? steps : 0,
        .number = ++scripts->last_task_number,
    };
    SK_PUSH(&scripts->script->tasks, task);
    lua_pushinteger(lua, task.number);
    return 1;
}

static int call_after(lua_State *lua)
{
    return add_timer(lua, false);
}

static int call_every(lua_State *lua)
{
    return add_timer(lua, true);
}

static int call_cancel(lua_State *lua)
{
    SkScripts *scripts = sk_scripts_of(lua);
    SkScript *script = scripts->script;
    lua_Integer number = luaL_optinteger(lua, 1, 0);
    if (number <= 0)
        return 0;
    for (size_t i = 0; i < script->tasks.count; i++) {
        if (script->tasks.items[i].number == number)
            end_task(script, &script->tasks.items[i]);
    }
    if (scripts->task.number == number)
        scripts->task.number = -1;
    sk_sandbox_spend(lua, (int64_t)script->tasks.count);
    return 0;
}

static int call_send(lua_State *lua)
{
    SkScripts *scripts = sk_scripts_of(lua);
    luaL_argexpected(lua, lua_islightuserdata(lua, 1), 1, "an actor");
    sk_argument_text(lua, 2, "a message's name");
    if (lua_gettop(lua) > SK_MAX_CELLS)
        return luaL_error(lua, "a message takes at most %d values", SK_MAX_CELLS - 2);
    if (scripts->letters.count >= MOST_LETTERS)
        return luaL_error(lua, "%d messages are waiting already", MOST_LETTERS);
    sk_sandbox_spend(lua, INSTRUCTIONS_PER_TASK);
    post(scripts, lua, sk_to_handle(lua, 1), lua_gettop(lua) - 1);
    return 0;
}

const SkLuaCall sk_task_calls[] = {
    {{"skWait", "seconds?:number", .help = "Pauses this handler or timer, for one step at least."},
     call_wait},
    {{"skAfter", "seconds:number run:function", "timer:integer",
      .help = "Runs a function once, after a time."},
     call_after},
    {{"skEvery", "seconds:number run:function", "timer:integer",
      .help = "Runs a function again and again."},
     call_every},
    {{"skCancel", "timer?:integer", .help = "Ends one of this script's timers, even as it waits."},
     call_cancel},
    {{"skSend", "actor:actor message:string ...:any",
      .help = "Calls onMessage in an actor's script, in the next step."},
     call_send},
    {{0}, NULL},
};
