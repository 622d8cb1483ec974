#include "script/sandbox.h"

#include "core/number.h"
#include "core/path.h"
#include "core/platform.h"

#include <stdio.h>

#define MEMORY_LIMIT ((size_t)SK_SCRIPT_MEBIBYTES << 20)

enum {
    INSTRUCTIONS_PER_CHECK = 64,
    POLLS_PER_CHECK = 16,
    ALLOCATED_PER_CHECK = 1 << 20, /* Bytes. */
    MOST_SECONDS_EXCUSED = 120,
    /* Under LUA_IDSIZE, so that Lua's messages start with the whole name. */
    CHUNK_NAME_SIZE = 56,
    MOST_LEVELS = 64,            /* Of the stack, to look at. Reaching a level costs its depth. */
    BYTES_PER_INSTRUCTION = 128, /* What allocating takes from a budget. */
};

typedef enum Stop {
    STOP_NONE,
    STOP_TIME,
    STOP_MEMORY,
    STOP_BUDGET,
} Stop;

struct SkSandbox {
    lua_State *lua;
    SkSandboxDef def;
    size_t used;    /* Bytes that Lua holds. */
    size_t charged; /* Bytes taken outside Lua in this run. */
    size_t allocated_since_check;
    unsigned polls;
    bool limits_memory;
    bool limits_time;
    bool refused_memory;
    double deadline;
    double excused;
    Stop stop;     /* Once set, every instruction and call raises until the run is over. */
    int stop_line; /* Where the script was when it first noticed. */
    char *stop_file;
    int64_t *budget;                  /* NULL outside sk_sandbox_resume. */
    char chunk_name[CHUNK_NAME_SIZE]; /* "=", then the file's name. */
    SkLineFn *on_line;
    void *line_user;
};

static void check_clock(SkSandbox *sandbox)
{
    if (sandbox->limits_time && !sandbox->stop &&
        sk_clock_seconds() > sandbox->deadline + sandbox->excused)
        sandbox->stop = STOP_TIME;
}

static void spend(SkSandbox *sandbox, int64_t instructions)
{
    if (sandbox->budget && (*sandbox->budget -= instructions) < 0 && !sandbox->stop)
        sandbox->stop = STOP_BUDGET;
}

/* One instruction or call can allocate for seconds on end, so growth also checks the clock. */
static bool may_grow(SkSandbox *sandbox, size_t bytes)
{
    if (bytes > MEMORY_LIMIT || sandbox->used + sandbox->charged + bytes > MEMORY_LIMIT) {
        sandbox->refused_memory = true;
        return false;
    }
    spend(sandbox, (int64_t)(bytes / BYTES_PER_INSTRUCTION));
    sandbox->allocated_since_check += bytes;
    if (sandbox->allocated_since_check < ALLOCATED_PER_CHECK)
        return true;
    sandbox->allocated_since_check = 0;
    check_clock(sandbox);
    return !sandbox->stop;
}

static void *allocate(void *user, void *block, size_t old_size, size_t size)
{
    SkSandbox *sandbox = user;
    old_size = block ? old_size : 0; /* For a new block it holds a type tag. */
    if (size == 0) {
        free(block);
        sandbox->used -= old_size;
        return NULL;
    }
    if (size > old_size && sandbox->limits_memory && !may_grow(sandbox, size - old_size))
        return NULL;
    void *moved = sandbox->limits_memory ? realloc(block, size) : sk_realloc(block, size, 1);
    if (moved)
        sandbox->used += size - old_size;
    else
        sandbox->refused_memory = true;
    return moved;
}

SkSandbox *sk_sandbox_of(lua_State *lua)
{
    return *(SkSandbox **)lua_getextraspace(lua);
}

SkWhere sk_sandbox_place(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; level < MOST_LEVELS && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && frame.source[0] == '@')
            return (SkWhere){.file = frame.source + 1, .line = frame.currentline};
    }
    return SK_NOWHERE;
}

int sk_sandbox_line(lua_State *lua)
{
    if (sk_sandbox_of(lua)->budget)
        return sk_sandbox_place(lua).line;
    const char *chunk_name = sk_sandbox_of(lua)->chunk_name;
    lua_Debug frame;
    for (int level = 0; level < MOST_LEVELS && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && strcmp(frame.source, chunk_name) == 0)
            return frame.currentline;
    }
    return 0;
}

static bool is_memory_error(lua_State *lua, int index)
{
    return sk_sandbox_of(lua)->refused_memory && lua_type(lua, index) == LUA_TSTRING &&
           strcmp(lua_tostring(lua, index), "not enough memory") == 0;
}

void sk_sandbox_rethrow(lua_State *lua, int error)
{
    SkSandbox *sandbox = sk_sandbox_of(lua);
    if (!sandbox->stop && error && is_memory_error(lua, error))
        sandbox->stop = STOP_MEMORY;
    if (!sandbox->stop)
        return;
    if (!sandbox->stop_line) {
        sandbox->stop_line = sk_sandbox_line(lua);
        free(sandbox->stop_file);
        sandbox->stop_file = sk_strdup(sk_sandbox_place(lua).file);
    }
    lua_pushboolean(lua, false); /* The cause is `stop`; a message would need memory. */
    lua_error(lua);
}

static void watch(lua_State *lua, lua_Debug *event);

static void set_hook(const SkSandbox *sandbox, lua_State *thread)
{
    lua_sethook(thread, watch, LUA_MASKCOUNT | LUA_MASKCALL | (sandbox->on_line ? LUA_MASKLINE : 0),
                INSTRUCTIONS_PER_CHECK);
}

/* With no event it is a poll from a loop in Lua's library: see cmake/Lua.cmake. */
static void watch(lua_State *lua, lua_Debug *event)
{
    SkSandbox *sandbox = sk_sandbox_of(lua);
    if (event && event->event == LUA_HOOKLINE) {
        if (sandbox->on_line && !sandbox->stop)
            sandbox->on_line(sandbox->line_user, lua, event);
        return;
    }
    /* A script's own coroutine has the hook that there was when it was made. */
    if (sandbox->on_line && !(lua_gethookmask(lua) & LUA_MASKLINE))
        set_hook(sandbox, lua);
    spend(sandbox, event && event->event == LUA_HOOKCOUNT ? INSTRUCTIONS_PER_CHECK : 1);
    if ((event && !sandbox->budget) || ++sandbox->polls % POLLS_PER_CHECK == 0)
        check_clock(sandbox);
    if (sandbox->stop)
        sk_sandbox_rethrow(lua, 0);
}

void sk_sandbox_charge(lua_State *lua, size_t bytes)
{
    SkSandbox *sandbox = sk_sandbox_of(lua);
    sandbox->charged += bytes;
    if (sandbox->charged > MEMORY_LIMIT) {
        sandbox->stop = STOP_MEMORY;
        sk_sandbox_rethrow(lua, 0);
    }
}

size_t sk_sandbox_memory(const SkSandbox *sandbox)
{
    return sandbox->used + sandbox->charged;
}

void sk_sandbox_spend(lua_State *lua, int64_t instructions)
{
    spend(sk_sandbox_of(lua), instructions);
    sk_sandbox_rethrow(lua, 0);
}

void sk_sandbox_excuse(SkSandbox *sandbox, double seconds)
{
    if (sandbox->excused < MOST_SECONDS_EXCUSED)
        sandbox->excused += seconds;
}

void sk_sandbox_watch_lines(SkSandbox *sandbox, SkLineFn *on_line, void *user)
{
    sandbox->on_line = on_line;
    sandbox->line_user = user;
}

void sk_sandbox_stand_aside(SkSandbox *sandbox, void (*run)(void *user), void *user)
{
    SkSandbox kept = *sandbox;
    double start = sk_clock_seconds();
    sandbox->budget = NULL;
    sandbox->limits_time = sandbox->limits_memory = false;
    run(user);
    kept.deadline += sk_clock_seconds() - start;
    kept.used = sandbox->used;
    kept.stop_file = sandbox->stop_file;
    *sandbox = kept;
}

void sk_sandbox_print(lua_State *lua, const char *line)
{
    const SkSandbox *sandbox = sk_sandbox_of(lua);
    if (sandbox->def.print)
        sandbox->def.print(sandbox->def.user, line);
}

SkSandbox *sk_sandbox_create(const SkSandboxDef *def)
{
    SkSandbox *sandbox = SK_NEW(SkSandbox, 1);
    sandbox->def = *def;
    if (def->seconds <= 0)
        sandbox->def.seconds = SK_SCRIPT_SECONDS;
    sandbox->lua = lua_newstate(allocate, sandbox);
    *(SkSandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    sk_sandbox_open_libraries(sandbox->lua);
    return sandbox;
}

void sk_sandbox_destroy(SkSandbox *sandbox)
{
    if (!sandbox)
        return;
    lua_close(sandbox->lua);
    free(sandbox->stop_file);
    free(sandbox);
}

lua_State *sk_sandbox_lua(SkSandbox *sandbox)
{
    return sandbox->lua;
}

/* Splits "NAME:LINE: cause". Any other message is all cause, and leaves the line alone. */
static const char *split_message(const char *name, const char *message, int *line)
{
    size_t length = strlen(name);
    if (strncmp(message, name, length) != 0 || message[length] != ':')
        return message;
    char *end = NULL;
    long number = strtol(message + length + 1, &end, 10);
    if (number <= 0 || number > INT32_MAX || !sk_starts_with(end, ": "))
        return message;
    *line = (int)number;
    /* An error that passed through coroutine.wrap has a place before its own. */
    return strlen(end) < sizeof(SkError) ? split_message(name, end + 2, line) : end + 2;
}

static void describe_failure(SkSandbox *sandbox, lua_State *thread, int *line, SkText *cause)
{
    if (sandbox->stop == STOP_TIME) {
        sk_text_add(cause, "the script passed the time limit of ");
        sk_text_add_float(cause, (float)sandbox->def.seconds);
        sk_text_add(cause, " seconds of running Lua");
    } else if (sandbox->stop == STOP_BUDGET) {
        sk_text_add(cause, "the script ran past its budget of instructions for one step: a long "
                           "loop needs skWait()");
    } else if (sandbox->stop == STOP_MEMORY || is_memory_error(thread, -1)) {
        sk_text_printf(cause, "the script passed the limit of %d MiB of script memory",
                       SK_SCRIPT_MEBIBYTES);
    } else if (lua_isstring(thread, -1)) {
        sk_text_printf(cause, "%.1000s",
                       split_message(sandbox->chunk_name + 1, lua_tostring(thread, -1), line));
    } else {
        sk_text_printf(cause, "the script raised a %s value as its error",
                       luaL_typename(thread, -1));
    }
}

static void report_failure(SkSandbox *sandbox, lua_State *thread, const char *file,
                           SkReport *report)
{
    int line = sandbox->stop_line ? sandbox->stop_line : sk_sandbox_line(thread);
    SkText cause = {0};
    describe_failure(sandbox, thread, &line, &cause);
    sk_report_add(report, SK_ERROR, (SkWhere){.file = file, .line = line ? line : 1}, "%s",
                  sk_text_string(&cause));
    sk_text_release(&cause);
}

static int compile(const SkSandbox *sandbox, lua_State *thread, const SkChunk *chunk)
{
    if (chunk->prints_values) {
        char *expression = sk_format("return %s", chunk->text);
        int status =
            luaL_loadbufferx(thread, expression, strlen(expression), sandbox->chunk_name, "t");
        free(expression);
        if (status == LUA_OK)
            return status;
        lua_pop(thread, 1);
    }
    return luaL_loadbufferx(thread, chunk->text, chunk->length, sandbox->chunk_name, "t");
}

/* Takes the chunk's function, and whether to print what it returns. As a C call, it also keeps the
 * chunk from yielding. */
static int run_compiled(lua_State *thread)
{
    bool prints_values = lua_toboolean(thread, 2);
    lua_settop(thread, 1);
    lua_call(thread, 0, LUA_MULTRET);
    return prints_values && lua_gettop(thread) ? sk_sandbox_print_values(thread) : 0;
}

static void begin_run(SkSandbox *sandbox)
{
    sandbox->stop = STOP_NONE;
    sandbox->stop_line = 0;
    sandbox->charged = sandbox->def.memory_taken;
    sandbox->excused = 0;
    sandbox->refused_memory = false;
}

bool sk_sandbox_run(SkSandbox *sandbox, const SkChunk *chunk, SkReport *report)
{
    (void)snprintf(sandbox->chunk_name, sizeof sandbox->chunk_name, "=%s",
                   chunk->file ? sk_path_name(chunk->file) : "script");
    begin_run(sandbox);

    /* A coroutine keeps its stack after an error, so even running out of memory has a line. */
    lua_State *thread = lua_newthread(sandbox->lua);
    set_hook(sandbox, thread);
    lua_pushcfunction(thread, run_compiled);
    sandbox->deadline = sk_clock_seconds() + sandbox->def.seconds;
    sandbox->limits_time = sandbox->limits_memory = true;
    int status = compile(sandbox, thread, chunk);
    if (status == LUA_OK) {
        int results = 0;
        lua_pushboolean(thread, chunk->prints_values);
        sandbox->deadline = sk_clock_seconds() + sandbox->def.seconds;
        status = lua_resume(thread, sandbox->lua, 2, &results);
    }
    sandbox->limits_time = sandbox->limits_memory = false;
    if (status != LUA_OK)
        report_failure(sandbox, thread, chunk->file, report);
    lua_pop(sandbox->lua, 1);
    return status == LUA_OK;
}

/* The innermost frame whose file the message names, which for error(text, 2) is not the first.
 * `name` becomes that file's name as Lua shortens it. */
static SkWhere place_of_error(SkSandbox *sandbox, lua_State *thread, char name[LUA_IDSIZE])
{
    if (sandbox->stop_line)
        return (SkWhere){.file = sandbox->stop_file, .line = sandbox->stop_line};
    const char *message = lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : "";
    lua_Debug frame;
    for (int level = 0; level < MOST_LEVELS && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.source[0] == '@' && sk_starts_with(message, frame.short_src)) {
            memcpy(name, frame.short_src, LUA_IDSIZE);
            return (SkWhere){.file = frame.source + 1, .line = frame.currentline};
        }
    }
    return sk_sandbox_place(thread);
}

int sk_sandbox_resume(SkSandbox *sandbox, lua_State *thread, int arguments, int64_t *budget,
                      SkReport *report)
{
    begin_run(sandbox);
    set_hook(sandbox, thread);
    sandbox->budget = budget;
    sandbox->deadline = sk_clock_seconds() + sandbox->def.seconds;
    sandbox->limits_time = sandbox->limits_memory = true;
    int results = 0;
    int status = lua_resume(thread, sandbox->lua, arguments, &results);
    sandbox->limits_time = sandbox->limits_memory = false;
    sandbox->budget = NULL;
    if (status == LUA_OK || status == LUA_YIELD) {
        lua_pop(thread, results);
        return status;
    }
    char name[LUA_IDSIZE] = "";
    SkWhere where = place_of_error(sandbox, thread, name);
    SkText cause = {0};
    describe_failure(sandbox, thread, &where.line, &cause);
    const char *message = split_message(name, sk_text_string(&cause), &where.line);
    sk_report_add(report, SK_ERROR, where, "%s", message);
    sk_text_release(&cause);
    return status;
}
