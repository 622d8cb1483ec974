/* A Lua state that cannot reach the machine, and that stops at the language's limits. Only the
 * files of this folder include it. */
#pragma once

#include "core/report.h"

#include <lauxlib.h>
#include <lua.h>
#include <stdint.h>

enum {
    SK_SCRIPT_SECONDS = 5,
    SK_SCRIPT_MEBIBYTES = 512,
};

typedef struct SkSandbox SkSandbox;

typedef struct SkSandboxDef {
    double seconds;      /* For each run; 0 is SK_SCRIPT_SECONDS. */
    size_t memory_taken; /* Bytes of the limit that each run starts without. */
    void (*print)(void *user, const char *line);
    void *user;
} SkSandboxDef;

SkSandbox *sk_sandbox_create(const SkSandboxDef *def);
void sk_sandbox_destroy(SkSandbox *sandbox);
/* The main thread. Between runs no limit applies, so the API raises no memory error. */
lua_State *sk_sandbox_lua(SkSandbox *sandbox);
SkSandbox *sk_sandbox_of(lua_State *lua);

typedef struct SkChunk {
    const char *text; /* UTF-8 */
    size_t length;
    const char *file;   /* For messages. */
    bool prints_values; /* If it is an expression, as in a console. */
} SkChunk;

/* Compiles and runs a chunk. After a failure the report has one error more, with its line. */
bool sk_sandbox_run(SkSandbox *sandbox, const SkChunk *chunk, SkReport *report);
/* lua_resume under the limits, for functions whose chunks are named "@PATH". Instructions come off
 * the budget, and the thread is stopped once that is spent. Results are dropped. After a failure
 * the report has one error more, with its file and line if the stack has one. */
int sk_sandbox_resume(SkSandbox *sandbox, lua_State *thread, int arguments, int64_t *budget,
                      SkReport *report);

/* For a debugger. */

typedef void SkLineFn(void *user, lua_State *lua, lua_Debug *event);

/* Has sk_sandbox_resume call a function, or none, before each line. It costs no budget. */
void sk_sandbox_watch_lines(SkSandbox *sandbox, SkLineFn *on_line, void *user);
/* From an SkLineFn: calls `run` outside the limits of the run that is under way, which then goes on
 * as if no time had passed. `run` may resume other threads. */
void sk_sandbox_stand_aside(SkSandbox *sandbox, void (*run)(void *user), void *user);

/* For C functions that a chunk calls. */

/* The innermost line of a chunk named "@PATH". The file is Lua's string. */
SkWhere sk_sandbox_place(lua_State *lua);
/* Counts work done outside Lua against the budget, if there is one. It may raise. */
void sk_sandbox_spend(lua_State *lua, int64_t instructions);
/* The line of the running chunk that led to this call; 0 if there is none. */
int sk_sandbox_line(lua_State *lua);
/* Counts memory that the script takes outside Lua, until the run ends. It may raise. */
void sk_sandbox_charge(lua_State *lua, size_t bytes);
/* The bytes that count against the limit now. */
size_t sk_sandbox_memory(const SkSandbox *sandbox);
/* Takes time that went on loading files off the script's clock. */
void sk_sandbox_excuse(SkSandbox *sandbox, double seconds);
/* Raises again if a limit has stopped the script. `error` is the stack index of an error that was
 * caught, or 0. */
void sk_sandbox_rethrow(lua_State *lua, int error);
/* Passes `print`'s line on. */
void sk_sandbox_print(lua_State *lua, const char *line);

/* sandbox_library.c */

void sk_sandbox_open_libraries(lua_State *lua);
/* Lua's `print`. */
int sk_sandbox_print_values(lua_State *lua);
