/* Breakpoints and stepping for behaviour scripts. A script stops inside its step, in a callback
 * from which its stack can be read. Stopping costs it neither instructions nor time. */
#pragma once

#include "script/behaviour/scripts.h"

enum {
    SK_MAX_DEBUG_FRAMES = 200,
    SK_MAX_DEBUG_VARIABLES = 1000, /* Of one table or scope. */
};

typedef enum SkStepping {
    SK_STEPPING_NONE,  /* To a breakpoint. */
    SK_STEPPING_PAUSE, /* To the next line of any script. */
    /* The rest stay with the actor that is stopped, across a wait too. Past the end of a handler
     * they go to the next line that its script runs. */
    SK_STEPPING_INTO,
    SK_STEPPING_OVER,
    SK_STEPPING_OUT,
} SkStepping;

/* The script runs on when it returns. */
typedef void SkStopFn(void *user);

SkScriptDebugger *sk_script_debugger_create(SkStopFn *on_stop, void *user);
void sk_script_debugger_destroy(SkScriptDebugger *debugger);
/* NULL for none. */
void sk_scripts_set_debugger(SkScripts *scripts, SkScriptDebugger *debugger);

void sk_script_debugger_clear_breakpoints(SkScriptDebugger *debugger);
/* `file` is a found path. */
void sk_script_debugger_add_breakpoint(SkScriptDebugger *debugger, const char *file, int line);
/* While no script is stopped, any step is a pause. */
void sk_script_debugger_step(SkScriptDebugger *debugger, SkStepping stepping);

/* The rest is for a script that is stopped, and otherwise gives nothing. */

/* NULL while none is. */
SkScript *sk_script_debugger_stopped(const SkScriptDebugger *debugger);

typedef enum SkScope {
    SK_SCOPE_LOCALS,
    SK_SCOPE_UPVALUES,
    SK_SCOPE_GLOBALS,
    SK_SCOPE_COUNT,
} SkScope;

/* A reference names a scope or a table until the script runs on. 0 names nothing. */
static inline uint32_t sk_scope_reference(uint32_t frame, SkScope scope)
{
    return 1 + frame * SK_SCOPE_COUNT + scope;
}

/* The strings are borrowed until the script runs on. */
typedef struct SkScriptFrame {
    const char *function;
    const char *file;
    int line;
    SkId actor;
} SkScriptFrame;

/* From the innermost at 0. False past the last. */
bool sk_script_debugger_frame(SkScriptDebugger *debugger, uint32_t index, SkScriptFrame *frame);

/* It owns its strings. */
typedef struct SkScriptValue {
    char *name;
    char *text;
    uint32_t reference; /* For a table that holds something. */
} SkScriptValue;

typedef SK_ARRAY(SkScriptValue) SkScriptValueList;

/* Fills an empty list. No code of the script's runs. */
void sk_script_debugger_list(SkScriptDebugger *debugger, uint32_t reference,
                             SkScriptValueList *values);
void sk_script_value_list_release(SkScriptValueList *values);

/* As sk_scripts_run_entry, with the variables of that frame to read and to set. */
void sk_script_debugger_run_entry(SkScriptDebugger *debugger, uint32_t frame, const char *entry);
