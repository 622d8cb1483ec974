/* The Debug menu, and what keeps the debugger going: a timer, and the window's events while play
 * mode is stopped. */
#include "core/path.h"
#include "editor/model/settings.h"
#include "editor/panels/debug/parts.h"

#include <windows.h>

#define ANOTHER_TICKET "?" /* No path. */
#define BUG_BODY "M5 7C5 3.6 11 3.6 11 7V10.5C11 14.8 5 14.8 5 10.5Z"

enum {
    ATTACHED_MILLISECONDS = 15,
    PLAY_MILLISECONDS = 50,
    WAIT_MILLISECONDS = 10,
};

static const UiIcon icons[] = {
    {"debug",
     .stroke = BUG_BODY "M6 1.8L7 4M10 1.8L9 4M2 5.5L5 7M14 5.5L11 7M1.5 9.5H5M11 9.5H14.5"
                        "M2.5 13.8L5.3 12M13.5 13.8L10.7 12",
     .tint = BUG_BODY},
    {"breakpoint", .fill = "O8 8 4.5"},
    {"here", .fill = "M1.5 5.5H7.5V2L14.5 8L7.5 14V10.5H1.5Z"},
    {"continue", .stroke = "M3 3V13", .fill = "M6 2.5L14.5 8L6 13.5Z"},
    {"step-over", .stroke = "M2 8.5C3 2.5 11 2 12.8 6.5",
     .fill = "M15.2 4.4L14.2 10L9.6 6.8ZO8 12.5 2"},
    {"step-into", .stroke = "M8 1.5V6", .fill = "M4.5 5H11.5L8 9.5ZO8 13 2"},
    {"step-out", .stroke = "M8 9.5V5", .fill = "M4.5 5.5H11.5L8 1ZO8 13 2"},
    {"attach",
     .stroke = "M6 1.5V5M10 1.5V5M3.5 5H12.5V7.5C12.5 12.5 3.5 12.5 3.5 7.5ZM8 11.3V14.5"},
    {"push", .stroke = "M1.5 8H7M6.5 2.5H14.5V13.5H6.5", .fill = "M6.5 4.8L11.5 8L6.5 11.2Z"},
};

void ed_describe_debugger(const EdDebugger *debugger, SkText *out)
{
    if (debugger->state == ED_DEBUG_NO_GAME)
        sk_text_add(out, "No game");
    else if (debugger->state == ED_DEBUG_ATTACHING)
        sk_text_add(out, "Attaching…");
    else if (debugger->state == ED_DEBUG_RUNNING)
        sk_text_printf(out, "Running in %s", debugger->program);
    else if (debugger->frames.count == 0)
        sk_text_add(out, "Stopped between steps");
    else
        sk_text_printf(out, "Stopped in the script of %s", debugger->frames.items[0].actor);
}

/* Keeping it going. */

static bool is_running(uint32_t id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    bool runs = process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    if (process)
        CloseHandle(process);
    return runs;
}

static void update(UiControl *window, void *user)
{
    EdDebugger *debugger = user;
    if (debugger->awaited_process && !is_running(debugger->awaited_process)) {
        sk_log(ed_editor_log(debugger->editor), SK_ERROR, SK_LOG_DEBUGGER,
               "cannot attach: the player has ended");
        ed_debugger_detach(debugger);
    }
    if (ed_debugger_update(debugger))
        ui_timer_start(window, debugger->local ? PLAY_MILLISECONDS : ATTACHED_MILLISECONDS, update,
                       debugger);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    const EdWorkbench *bench = user;
    if (event->kind == ED_EVENT_DEBUG_STATE && ed_debugger(editor)->state != ED_DEBUG_NO_GAME)
        ui_timer_start(bench->window, 0, update, ed_debugger(editor));
}

static bool is_window_free(void *bench)
{
    return !ui_window_is_under_modal(((const EdWorkbench *)bench)->window);
}

static bool wait_for_events(void *bench)
{
    return ui_app_wait(((const EdWorkbench *)bench)->app, WAIT_MILLISECONDS);
}

/* Attaching. */

static void attach_by_ticket(const char *path, void *user)
{
    EdEditor *editor = ((const EdWorkbench *)user)->editor;
    if (sk_equal(path, ANOTHER_TICKET))
        path = ed_pick_file(editor, &(EdFilePick){.title = "Attach by a Game's Ticket",
                                                  .filter_name = "Tickets",
                                                  .patterns = "*.json"});
    if (!path || ed_is_held(editor))
        return;
    SkDebugTicket ticket;
    SkError err;
    if (!sk_debug_ticket_read(&ticket, path, &err) ||
        !ed_debugger_attach(ed_debugger(editor), &ticket, &err))
        ed_show_error(editor, "The editor did not attach", &err);
    sk_debug_ticket_release(&ticket);
}

static bool choose_game(const EdCall *call, SkError *err)
{
    (void)err;
    const EdWorkbench *bench = call->user;
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = bench->window,
                                                         .width = 440,
                                                         .placeholder = "Attach to a game",
                                                         .on_pick = attach_by_ticket,
                                                         .user = call->user});
    SkDebugTicketList tickets = {0};
    sk_debug_tickets_list(ed_settings_folder(call->editor), &tickets);
    for (size_t i = 0; i < tickets.count; i++) {
        const SkDebugTicket *ticket = &tickets.items[i];
        char *detail = sk_format("%s, process %u", ticket->program, (unsigned)ticket->process);
        ui_picker_add(picker, &(UiPickerItem){.text = sk_path_name(ticket->scene),
                                              .detail = detail,
                                              .icon = "play",
                                              .value = ticket->path});
        free(detail);
    }
    if (tickets.count == 0)
        ui_picker_add(picker, &(UiPickerItem){.text = "No game is running with --debug",
                                              .icon = "info",
                                              .is_disabled = true});
    ui_picker_add(picker, &(UiPickerItem){
                              .text = "Another Ticket…", .icon = "open", .value = ANOTHER_TICKET});
    sk_debug_tickets_release(&tickets);
    ui_picker_show(picker);
    return true;
}

static bool is_attached(const EdCall *call)
{
    const EdDebugger *debugger = ed_debugger(call->editor);
    return debugger->state != ED_DEBUG_NO_GAME && !debugger->local;
}

static bool detach(const EdCall *call, SkError *err)
{
    (void)err;
    ed_debugger_detach(ed_debugger(call->editor));
    return true;
}

static bool pushes_edits(const EdCall *call)
{
    return ed_debugger(call->editor)->pushes_edits;
}

static bool flip_pushing(const EdCall *call, SkError *err)
{
    (void)err;
    ed_debugger(call->editor)->pushes_edits = !pushes_edits(call);
    return true;
}

/* Stepping. */

static bool can_step(const EdCall *call)
{
    bool is_pause = call->action->argument == SK_STEPPING_PAUSE;
    return ed_debugger(call->editor)->state == (is_pause ? ED_DEBUG_RUNNING : ED_DEBUG_STOPPED);
}

static bool step(const EdCall *call, SkError *err)
{
    (void)err;
    ed_debugger_step(ed_debugger(call->editor), call->action->argument);
    return true;
}

static bool has_breakpoints(const EdCall *call)
{
    return ed_debugger(call->editor)->breakpoints.count > 0;
}

static bool clear_breakpoints(const EdCall *call, SkError *err)
{
    (void)err;
    ed_clear_breakpoints(ed_debugger(call->editor));
    return true;
}

#define STEP(stepping)                                                                  \
    .menu = "Debug", .section = 20, .argument = (stepping), .works_while_typing = true, \
    .while_held = ED_HELD_WORKS, .is_enabled = can_step, .run = step

static const EdAction actions[] = {
    {.name = "debug.attach",
     .label = "&Attach to Game…",
     .help = "Lists the players and servers that were started with --debug.",
     .icon = "attach",
     .menu = "Debug",
     .section = 10,
     .run = choose_game},
    {.name = "debug.detach",
     .label = "&Detach",
     .help = "The game runs on.",
     .icon = "close",
     .menu = "Debug",
     .section = 10,
     .is_enabled = is_attached,
     .run = detach},
    {.name = "debug.push_edits",
     .label = "Push &Edits to Game",
     .help = "Makes each edit, undo and redo in the attached game too.",
     .icon = "push",
     .menu = "Debug",
     .section = 10,
     .is_checked = pushes_edits,
     .run = flip_pushing},
    {"debug.continue", "&Continue", .icon = "continue", .keys = "F8", STEP(SK_STEPPING_NONE)},
    {"debug.pause", "Pa&use Scripts", "Stops at the next line that a script runs.", .icon = "pause",
     .keys = "Shift+F8", STEP(SK_STEPPING_PAUSE)},
    {"debug.step_over", "Step &Over", .icon = "step-over", .keys = "F10", STEP(SK_STEPPING_OVER)},
    {"debug.step_into", "Step &Into", .icon = "step-into", .keys = "F11", STEP(SK_STEPPING_INTO)},
    {"debug.step_out", "Step Ou&t", .icon = "step-out", .keys = "Shift+F11", STEP(SK_STEPPING_OUT)},
    {.name = "debug.clear_breakpoints",
     .label = "&Remove All Breakpoints",
     .menu = "Debug",
     .section = 30,
     .while_held = ED_HELD_WORKS,
     .is_enabled = has_breakpoints,
     .run = clear_breakpoints},
};

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    ui_app_add_icons(bench->app, icons, SK_COUNT(icons));
    ed_debugger(bench->editor)->window =
        (EdDebugWindow){is_window_free, wait_for_events, (void *)bench};
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), (void *)bench);
    ed_listen(bench->editor, on_editor_event, (void *)bench);
}

const EdPanelDef ed_debug_commands_panel = {.name = "debug", .create = create};
