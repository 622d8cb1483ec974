/* What the editor sends to the game. */
#include "editor/model/debug/parts.h"

#include "editor/model/files.h"
#include "editor/model/internal/state.h"
#include "scene/step_codec.h"

static void order(EdDebugger *debugger, SkDebugKind kind, size_t subject, const SkDebugRow *row)
{
    if (ed_debugger_has_game(debugger))
        sk_debug_send(debugger->stream, kind, (uint32_t)subject, row);
}

void ed_debugger_step(EdDebugger *debugger, SkStepping stepping)
{
    order(debugger, SK_DEBUG_STEP, stepping, NULL);
}

void ed_debugger_run(EdDebugger *debugger, const char *entry)
{
    if (strlen(entry) > SK_DEBUG_MAX_ENTRY)
        sk_log(debugger->editor->log, SK_ERROR, SK_LOG_DEBUGGER,
               "an entry for the game may have at most %d bytes", SK_DEBUG_MAX_ENTRY);
    else
        order(debugger, SK_DEBUG_RUN, debugger->frame, &(SkDebugRow){.text = entry});
}

void ed_debugger_open_variable(EdDebugger *debugger, uint64_t item)
{
    EdOutlineRow *row = ed_outline_find(&debugger->variables, item);
    if (!row || !row->reference || row->is_asked)
        return;
    row->is_asked = true;
    order(debugger, SK_DEBUG_ASK_VARIABLES, row->reference, NULL);
}

void ed_debugger_choose_frame(EdDebugger *debugger, size_t frame)
{
    static const char *const names[] = {[SK_SCOPE_LOCALS] = "Locals",
                                        [SK_SCOPE_UPVALUES] = "Upvalues",
                                        [SK_SCOPE_GLOBALS] = "Globals"};
    EdOutline *variables = &debugger->variables;
    debugger->frame = frame < debugger->frames.count ? frame : 0;
    ed_outline_clear(variables);
    for (int scope = 0; debugger->frames.count > 0 && scope < SK_SCOPE_COUNT; scope++) {
        size_t index = ed_outline_add(variables, 0, names[scope], "", NULL);
        EdOutlineRow *row = &variables->rows.items[index];
        row->reference = sk_scope_reference((uint32_t)debugger->frame, scope);
        row->is_asked = true;
        order(debugger, SK_DEBUG_ASK_VARIABLES, row->reference, NULL);
    }
    ed_outline_finish(variables);
    ed_emit(debugger->editor, ED_EVENT_DEBUG_STATE);
}

void ed_debugger_ask_objects(EdDebugger *debugger, const char *key)
{
    order(debugger, SK_DEBUG_ASK_OBJECTS, 0, NULL);
    order(debugger, SK_DEBUG_ASK_PROPERTIES, 0, &(SkDebugRow){.text = key});
}

void ed_debugger_ask_profile(EdDebugger *debugger)
{
    order(debugger, SK_DEBUG_ASK_PROFILE, 0, NULL);
}

bool ed_debugger_has_open_scene(const EdDebugger *debugger)
{
    const char *open = ed_scene_path(debugger->editor);
    return ed_debugger_has_game(debugger) && !debugger->local && open &&
           sk_equal_nocase(open, debugger->scene);
}

void ed_debugger_push_step(EdDebugger *debugger, const SkStep *step, SkStepEvent event)
{
    if (!debugger->pushes_edits || !ed_debugger_has_open_scene(debugger))
        return;
    SkText bytes = {0};
    sk_step_encode(ed_scene(debugger->editor), step, event, &bytes);
    SkDebugWriter writer = sk_debug_begin(SK_DEBUG_EDIT, 0);
    if (!sk_debug_add(&writer, &(SkDebugRow){.edit = {bytes.data, bytes.length}}))
        sk_log(debugger->editor->log, SK_WARNING, SK_LOG_DEBUGGER,
               "this edit is too large to be pushed to the game");
    sk_debug_finish(&writer, debugger->stream);
    sk_text_release(&bytes);
}
