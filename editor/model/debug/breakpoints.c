#include "editor/model/debug/parts.h"

#include "editor/model/internal/state.h"

#define SETTING "debug.breakpoints" /* A line for each: "LINE FILE". */

void ed_load_breakpoints(EdDebugger *debugger)
{
    SkPathList lines = {0};
    ed_setting_lines(debugger->editor, SETTING, &lines);
    for (size_t i = 0; i < lines.count && i < SK_DEBUG_MAX_BREAKPOINTS; i++) {
        char *rest;
        long line = strtol(lines.items[i], &rest, 10);
        if (line > 0 && line < INT32_MAX && *rest == ' ')
            SK_PUSH(&debugger->breakpoints, (EdBreakpoint){sk_strdup(rest + 1), (int)line});
    }
    sk_path_list_release(&lines);
}

void ed_release_breakpoints(EdDebugger *debugger)
{
    for (size_t i = 0; i < debugger->breakpoints.count; i++)
        free(debugger->breakpoints.items[i].file);
    SK_RELEASE(&debugger->breakpoints);
}

void ed_send_breakpoints(EdDebugger *debugger)
{
    if (!ed_debugger_has_game(debugger))
        return;
    SkDebugWriter writer = sk_debug_begin(SK_DEBUG_BREAKPOINTS, 0);
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const char *file = debugger->breakpoints.items[i].file;
        if (debugger->is_on_linux && file[0] && file[1] == ':')
            file += 2;
        sk_debug_add(
            &writer,
            &(SkDebugRow){
                .frame = {.file = file, .line = (uint32_t)debugger->breakpoints.items[i].line}});
    }
    sk_debug_finish(&writer, debugger->stream);
}

static void follow_change(EdDebugger *debugger)
{
    SkPathList lines = {0};
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const EdBreakpoint *breakpoint = &debugger->breakpoints.items[i];
        SK_PUSH(&lines, sk_format("%d %s", breakpoint->line, breakpoint->file));
    }
    ed_set_setting_lines(debugger->editor, SETTING, &lines);
    sk_path_list_release(&lines);
    ed_send_breakpoints(debugger);
    ed_emit(debugger->editor, ED_EVENT_DEBUG_STATE);
}

/* The count if there is none. */
static size_t find(const EdDebugger *debugger, const char *file, int line)
{
    size_t at = 0;
    while (at < debugger->breakpoints.count &&
           (debugger->breakpoints.items[at].line != line ||
            !sk_equal_nocase(debugger->breakpoints.items[at].file, file)))
        at++;
    return at;
}

bool ed_has_breakpoint(const EdDebugger *debugger, const char *file, int line)
{
    return find(debugger, file, line) < debugger->breakpoints.count;
}

static void remove_at(EdDebugger *debugger, size_t index)
{
    free(debugger->breakpoints.items[index].file);
    SK_REMOVE(&debugger->breakpoints, index);
}

void ed_toggle_breakpoint(EdDebugger *debugger, const char *file, int line)
{
    size_t at = find(debugger, file, line);
    if (at < debugger->breakpoints.count)
        remove_at(debugger, at);
    else
        SK_PUSH(&debugger->breakpoints, (EdBreakpoint){sk_strdup(file), line});
    if (debugger->breakpoints.count > SK_DEBUG_MAX_BREAKPOINTS)
        remove_at(debugger, 0);
    follow_change(debugger);
}

void ed_clear_breakpoints(EdDebugger *debugger)
{
    ed_release_breakpoints(debugger);
    follow_change(debugger);
}
