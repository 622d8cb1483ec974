/* For the files of editor/model alone. */
#pragma once

#include "editor/model/debug/debugger.h"

/* connection.c */

EdDebugger *ed_debugger_create(EdEditor *editor);
void ed_debugger_destroy(EdDebugger *debugger);
void ed_debugger_set_state(EdDebugger *debugger, EdDebugState state);
/* Lets play mode finish its step with no more stops, and then runs the action. */
void ed_debugger_defer(EdDebugger *debugger, const char *action);

/* breakpoints.c */

void ed_load_breakpoints(EdDebugger *debugger);
void ed_release_breakpoints(EdDebugger *debugger);
void ed_send_breakpoints(EdDebugger *debugger);

/* orders.c */

/* From the history's listener. */
void ed_debugger_push_step(EdDebugger *debugger, const SkStep *step, SkStepEvent event);

/* answers.c */

/* False, with the cause, if the connection must end. */
bool ed_debugger_take(EdDebugger *debugger, const void *bytes, size_t length, SkError *err);
void ed_debugger_forget_game(EdDebugger *debugger);
