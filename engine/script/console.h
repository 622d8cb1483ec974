/* Runs Lua entries against an open scene. Globals and bindings last from one entry to the next, and
 * every key is a global. */
#pragma once

#include "scene/history.h"
#include "script/host.h"

typedef struct SkConsole SkConsole;

/* Keeps a copy of the host. Destroy it before the history. */
SkConsole *sk_console_create(SkHistory *history, const SkScriptHost *host);
void sk_console_destroy(SkConsole *console);

/* Runs one entry as one undo step, or rolls it back whole and returns false. No transaction may be
 * open. An entry that is an expression prints its values. `source` stands for the file in
 * messages. */
bool sk_console_run(SkConsole *console, const char *entry, const char *source, SkReport *report);

/* Makes the object the current one of its target, as skBind does. */
void sk_console_bind(SkConsole *console, SkId id);

typedef void SkNameFn(const char *name, void *user);
/* Every global but the keys: the sk calls, the SK_ constants, Lua's and the user's own. */
void sk_console_each_global(SkConsole *console, SkNameFn *visit, void *user);
