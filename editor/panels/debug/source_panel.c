/* A script's text, and beside it the stack and the variables of a script that is stopped. */
#include "editor/panels/debug/source_panel.h"

#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/scripts.h"
#include "editor/panels/debug/parts.h"
#include "editor/panels/scripts.h"

enum {
    REREAD_MILLISECONDS = 1000,
    /* A game that runs on for less than this was only stepping, so nothing changes places. */
    SETTLE_MILLISECONDS = 400,
};

typedef struct Panel {
    const EdWorkbench *bench;
    EdDebugger *debugger;
    UiControl *control, *file_button, *status, *side, *stack;
    EdCodeView code;
    EdOutlineTree variables;
    bool was_stopped;
    size_t shown_frame;
} Panel;

static void show(Panel *panel, const char *file, int line)
{
    ed_code_view_show(&panel->code, file, line);
    ui_control_set_text(panel->file_button, sk_path_name(panel->code.source.file));
    ui_control_set_tooltip(panel->file_button, panel->code.source.file);
}

void ed_show_source(const EdWorkbench *bench, const char *file, int line)
{
    ed_show_panel(bench, "source");
    show(ed_action_user(bench->editor, "debug.breakpoint"), file, line);
}

/* Choosing the file. */

static void on_pick(const char *path, void *user)
{
    Panel *panel = user;
    SkError err;
    char *found = ed_find_asset(panel->bench->editor, path, &err);
    if (found)
        show(panel, found, 0);
    else
        ed_show_error(panel->bench->editor, "The script was not opened", &err);
    free(found);
}

/* Those of scripts/ first, and then the rest, since a module may lie anywhere. */
static void pick_file(UiControl *button, void *user)
{
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = button,
                                                         .anchor = ui_control_area(button),
                                                         .width = 340,
                                                         .placeholder = "Search scripts",
                                                         .on_pick = on_pick,
                                                         .user = user});
    SkPathList paths = {0};
    ed_list_assets(((Panel *)user)->bench->editor, &paths);
    static const EdAssetKind kinds[] = {ED_ASSET_SCRIPT, ED_ASSET_PREFAB};
    for (size_t kind = 0; kind < SK_COUNT(kinds); kind++) {
        for (size_t i = 0; i < paths.count; i++) {
            if (ed_asset_kind(paths.items[i]) != kinds[kind])
                continue;
            char *folder = sk_path_folder(paths.items[i]);
            ui_picker_add(picker, &(UiPickerItem){.text = sk_path_name(paths.items[i]),
                                                  .detail = folder,
                                                  .icon = ed_asset_icon(kinds[kind]),
                                                  .value = paths.items[i]});
            free(folder);
        }
    }
    sk_path_list_release(&paths);
    ui_picker_show(picker);
}

static void follow_selection(Panel *panel)
{
    SkError err;
    char *found =
        panel->debugger->frames.count ? NULL : ed_find_selected_script(panel->bench->editor, &err);
    if (found)
        show(panel, found, 0);
    free(found);
}

static void reread(UiControl *control, void *user)
{
    Panel *panel = user;
    if (!ui_control_is_showing(control))
        return;
    if (panel->code.source.file)
        show(panel, panel->code.source.file, 0);
    ui_timer_start(control, REREAD_MILLISECONDS, reread, panel);
}

static void on_show(UiControl *control, void *user)
{
    Panel *panel = user;
    if (!panel->code.source.file)
        follow_selection(panel);
    reread(control, panel);
}

/* The stack and the variables. */

static void describe_frame(int index, UiRow *row, void *user)
{
    Panel *panel = user;
    const EdStackFrame *frame = &panel->debugger->frames.items[index];
    SkText *place = &panel->variables.text;
    sk_text_truncate(place, 0);
    sk_text_printf(place, "%s:%d", sk_path_name(frame->file), frame->line);
    row->text = frame->function;
    row->detail = place->data;
    row->tooltip = frame->file;
    row->icon = index == 0 ? "here" : "";
    row->icon_color = ui_theme(panel->stack)->warning;
}

static void choose_frame(UiControl *list, int index, void *user)
{
    (void)list;
    Panel *panel = user;
    panel->was_stopped = false; /* So that its line is gone to again. */
    if (index >= 0)
        ed_debugger_choose_frame(panel->debugger, (size_t)index);
}

/* A table is fetched once its row shows, which gives the row its arrow. */
static void describe_variable(EdOutlineTree *tree, const EdOutlineRow *source, UiRow *row)
{
    ed_debugger_open_variable(tree->debugger, source->item);
    bool is_scope = *source->text == '\0';
    sk_text_printf(&tree->text, "%s%s%s", source->name, is_scope ? "" : " = ", source->text);
    row->text = tree->text.data;
    row->font = is_scope ? UI_FONT_BOLD : UI_FONT_MONO;
    row->is_dim = is_scope && !source->first_child && !source->reference;
}

static void open_scopes(Panel *panel)
{
    const EdOutline *outline = panel->variables.outline;
    for (UiItem item = ed_outline_first_child(outline, 0); item;
         item = ed_outline_next(outline, item))
        ui_tree_set_expanded(panel->variables.control, item, true);
}

/* Once the game has run on for a moment. */
static void settle(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    const EdDebugger *debugger = panel->debugger;
    if (debugger->state == ED_DEBUG_STOPPED)
        return;
    ui_control_set_visible(panel->side, false);
    if (debugger->local) {
        ed_show_panel(panel->bench, "viewport");
        ui_control_focus(ui_control_find(panel->bench->window, "view"));
    }
}

static void follow_state(Panel *panel)
{
    const EdDebugger *debugger = panel->debugger;
    bool is_stopped = debugger->frames.count > 0;
    if (is_stopped && (!panel->was_stopped || panel->shown_frame != debugger->frame)) {
        const EdStackFrame *frame = &debugger->frames.items[debugger->frame];
        ed_show_source(panel->bench, frame->file, frame->line);
        ui_control_set_visible(panel->side, true);
        open_scopes(panel);
    }
    if (panel->was_stopped && !is_stopped)
        ui_timer_start(panel->side, SETTLE_MILLISECONDS, settle, panel);
    panel->was_stopped = is_stopped;
    panel->shown_frame = debugger->frame;
    ui_list_set_count(panel->stack, (int)debugger->frames.count);
    ui_list_select(panel->stack, is_stopped ? (int)debugger->frame : -1);

    SkText status = {0};
    ed_describe_debugger(debugger, &status);
    ui_control_set_text(panel->status, status.data);
    sk_text_release(&status);
    ui_control_redraw(panel->code.canvas);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    Panel *panel = user;
    if (event->kind == ED_EVENT_SELECTION && ui_control_is_showing(panel->control))
        follow_selection(panel);
    if (event->kind == ED_EVENT_DEBUG_STATE || event->kind == ED_EVENT_DEBUG_ANSWER)
        ed_outline_tree_refresh(&panel->variables);
    if (event->kind == ED_EVENT_DEBUG_STATE)
        follow_state(panel);
}

/* Commands. */

static bool has_cursor(const EdCall *call)
{
    const Panel *panel = call->user;
    return panel->code.cursor > 0 && ui_control_is_showing(panel->control);
}

static bool toggle_breakpoint(const EdCall *call, SkError *err)
{
    (void)err;
    Panel *panel = call->user;
    ed_code_view_toggle_breakpoint(&panel->code, panel->code.cursor);
    return true;
}

static bool has_file(const EdCall *call)
{
    return ((Panel *)call->user)->code.source.file != NULL;
}

static bool edit_file(const EdCall *call, SkError *err)
{
    return ed_edit_script(call->editor, ((Panel *)call->user)->code.source.file, err);
}

static const EdAction actions[] = {
    {.name = "debug.breakpoint",
     .label = "Toggle &Breakpoint",
     .icon = "breakpoint",
     .menu = "Debug",
     .section = 30,
     .keys = "F9",
     .works_while_typing = true,
     .while_held = ED_HELD_WORKS,
     .is_enabled = has_cursor,
     .run = toggle_breakpoint},
    {.name = "source.edit",
     .label = "Edit This Script",
     .help = "Opens it in your text editor. A running game takes it in when you save.",
     .icon = "edit",
     .while_held = ED_HELD_WORKS,
     .is_enabled = has_file,
     .run = edit_file},
};

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    ed_unlisten(panel->bench->editor, on_editor_event, panel);
    ed_remove_actions(panel->bench->editor, actions, SK_COUNT(actions));
    ed_source_release(&panel->code.source);
    sk_text_release(&panel->variables.text);
    free(panel);
}

static void add_toolbar(Panel *panel)
{
    static const char *const steps[] = {"debug.continue", "debug.pause", "debug.step_over",
                                        "debug.step_into", "debug.step_out"};
    UiControl *bar = ui_toolbar_create(panel->control, NULL);
    panel->file_button = ui_button_create(bar, &(UiButtonDesc){.base = {"source.file"},
                                                               .text = "Choose Script",
                                                               .icon = "script",
                                                               .has_arrow = true,
                                                               .on_click = pick_file,
                                                               .user = panel});
    ed_action_button_create(bar, panel->bench, "source.edit");
    ui_separator_create(bar);
    for (size_t i = 0; i < SK_COUNT(steps); i++)
        ed_action_button_create(bar, panel->bench, steps[i]);
    ui_separator_create(bar);
    panel->status = ui_label_create(
        bar, &(UiLabelDesc){.base = {"source.status", .stretch = 1}, .is_dim = true});
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    Panel *panel = SK_NEW(Panel, 1);
    *panel = (Panel){.bench = bench, .debugger = ed_debugger(bench->editor), .control = control};
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), panel);
    add_toolbar(panel);
    UiControl *halves = ui_splitter_create(control, &(UiSplitterDesc){.ratio = 0.64F});
    ed_code_view_init(&panel->code, halves, panel->debugger);
    panel->side = ui_splitter_create(halves, &(UiSplitterDesc){.is_stacked = true, .ratio = 0.24F});
    panel->stack = ui_list_create(panel->side, &(UiListDesc){.base = {"source.stack"},
                                                             .describe = describe_frame,
                                                             .on_select = choose_frame,
                                                             .user = panel});
    panel->variables = (EdOutlineTree){.debugger = panel->debugger,
                                       .outline = &panel->debugger->variables,
                                       .describe = describe_variable};
    ed_outline_tree_init(&panel->variables, panel->side, "source.variables", "");
    ui_control_set_visible(panel->side, false);
    follow_state(panel);
    ed_listen(bench->editor, on_editor_event, panel);
    ui_control_listen(control, &(UiEvents){.on_show = on_show, .on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_source_panel = {.name = "source",
                                    .title = "Source",
                                    .icon = "script",
                                    .beside = "viewport",
                                    .works_while_held = true,
                                    .create = create};
