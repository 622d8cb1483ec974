/* Lua entries that the user types, with their history and completion. */
#pragma once

#include "editor/model/editor.h"

/* Runs an entry as one undo step, and logs it with its output and errors. A newly selected object
 * is first made the current one of its target. */
bool ed_console_run(EdEditor *editor, const char *entry);
/* Logs and remembers the entry likewise, and runs it in the debugger's game. */
void ed_console_run_in_game(EdEditor *editor, const char *entry);

/* Earlier entries, of earlier runs too, the oldest first. */
size_t ed_console_entry_count(const EdEditor *editor);
const char *ed_console_entry(const EdEditor *editor, size_t index);

typedef struct EdCompletion {
    size_t start;     /* The words replace the line from this byte up to the caret. */
    SkPathList words; /* Sorted. Release them with sk_path_list_release. */
} EdCompletion;

/* Globals and keys; inside a string, the targets, parameters, choices or names that the call takes.
 */
EdCompletion ed_console_complete(EdEditor *editor, const char *line, size_t caret);
