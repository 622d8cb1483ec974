/* Behaviour scripts: one Lua state for a running scene, in which each actor's script has its own
 * globals, random numbers and budget. It knows nothing of the world, whose calls come as a table.
 */
#pragma once

#include "scene/scene.h"
#include "script/host.h"

enum {
    /* Instructions for one script in one step, and in a step in which it loads. */
    SK_SCRIPT_BUDGET = 1000000,
    SK_SCRIPT_LOADING_BUDGET = 20000000,
};

typedef struct SkScripts SkScripts;
typedef struct SkScript SkScript;
typedef struct SkScriptDebugger SkScriptDebugger;

typedef struct SkNative SkNative;

typedef struct SkNativeCall {
    const SkNative *native;
    void *user;
    SkId self;
    const char *file;         /* The found path of the file that makes the call. */
    SkTuple arguments;        /* Checked against the parameters. Those left out are nil. */
    SK_ARRAY(SkCell) results; /* Their text is copied as soon as the call returns. */
    int64_t cost;             /* In instructions, beyond that of any call. */
    SkError err;
} SkNativeCall;

/* A function that scripts can call, or a handler that they can define. */
struct SkNative {
    const char *name;
    /* "actor:actor yaw?:number ...:any". A type is number, string, boolean, any, node or a target's
     * name. Calls that Lua itself makes may have other types. */
    const char *parameters;
    const char *results; /* Likewise. A single one whose type ends in [] comes as a table. */
    const char *help;
    bool (*run)(SkNativeCall *call);
    int argument; /* For rows that share a function. */
};

/* Whether arguments that come from elsewhere than Lua suit its parameters. */
bool sk_native_accepts(const SkNative *native, const SkScene *scene, const SkTuple *arguments);

/* A file's found path and its UTF-8 text, both borrowed. */
typedef struct SkScriptFile {
    const char *path;
    const char *text;
} SkScriptFile;

typedef struct SkScriptsDef {
    SkScene *scene;
    SkScriptHost host; /* Its `user` is given to all the callbacks and natives. */
    int steps_per_second;
    const SkNative *const *natives; /* Ends with NULL, and each table with a NULL name. */
    SkReport *report;
    /* For `require`: finds a relative path that does not climb, as the file `from` names it. */
    bool (*read)(void *user, const char *from, const char *path, SkScriptFile *file, SkError *err);
    SkScript *(*script_of)(void *user, SkId actor);
    /* These may be NULL. The first is called each time that an actor's script is about to run. */
    void (*before_turn)(void *user, SkId actor);
    void (*after_call)(const SkNativeCall *call);
} SkScriptsDef;

SkScripts *sk_scripts_create(const SkScriptsDef *def);
/* With all its scripts. Accepts NULL. */
void sk_scripts_destroy(SkScripts *scripts);
/* Moves the clock on by one step, and renews the budgets. */
void sk_scripts_begin_step(SkScripts *scripts);
/* Hands over the messages that were sent before this step. */
void sk_scripts_deliver(SkScripts *scripts);
/* As skSend does, with one argument. */
void sk_scripts_send(SkScripts *scripts, SkId actor, const char *message, SkId argument);
/* The next `require` of each module runs its file again. */
void sk_scripts_forget_modules(SkScripts *scripts);
/* Runs typed Lua in a script that has no actor, and that no error stops. Its globals last from one
 * entry to the next, and an expression prints its values. No script may be running. */
void sk_scripts_run_entry(SkScripts *scripts, const char *entry);
/* Runs the timers and waits that entries have left. */
void sk_scripts_step_entries(SkScripts *scripts);

SkScript *sk_script_create(SkScripts *scripts, SkId actor);
/* It may be running, and is then freed in the next step. Accepts NULL. */
void sk_script_destroy(SkScript *script);
/* Runs the file. A second time, its globals stay, its handlers and the timers of its top level are
 * replaced, and text that does not compile changes nothing. False if that or the run fails. */
bool sk_script_run_file(SkScript *script, SkScriptFile file);
/* It has failed, and does nothing more. */
bool sk_script_is_stopped(const SkScript *script);
bool sk_script_handles(const SkScript *script, const char *handler);
/* Calls a global function in a coroutine, if there is one. `arguments` may be NULL. */
void sk_script_call(SkScript *script, const char *handler, const SkTuple *arguments);
/* The same for what a script once gave: whole numbers are integers, and none is narrowed. */
void sk_script_call_exactly(SkScript *script, const char *handler, const SkTuple *arguments);
/* Runs the timers and coroutines that are due, and then onStep unless the last one still waits. */
void sk_script_step(SkScript *script);

/* "lib.steering" gives "lib/steering.lua", which the caller frees. NULL for a name that could reach
 * outside the project. */
char *sk_module_path(const char *name);

/* What a script declares, as rows (scene/variables.h) that own their text. */
typedef SK_ARRAY(SkProperty) SkVariableList;

/* Runs the top level of a file, up to its first use of a scene, for its variables. Only text that
 * does not compile, or a malformed declaration, is reported. */
void sk_script_describe(SkScriptFile file, SkVariableList *variables, SkReport *report);
void sk_variable_list_release(SkVariableList *variables);

/* Appends a LuaLS definitions file for the language, the property tables, these natives and these
 * handlers. */
void sk_script_write_definitions(const SkNative *const *natives, const SkNative *handlers,
                                 SkText *out);
