/* The Debugger panel: the running game's objects with their properties, and its profile. It asks
 * only for what shows. */
#include "editor/panels/debug/parts.h"
#include "editor/panels/object_icons.h"

enum {
    ASK_MILLISECONDS = 400
};

typedef struct Panel {
    const EdWorkbench *bench;
    EdDebugger *debugger;
    UiControl *control, *status, *properties, *profile, *cut_notice;
    EdOutlineTree objects;
    bool had_game;
} Panel;

static void ask_objects(EdOutlineTree *tree)
{
    const EdOutlineRow *selected = ed_outline_find(tree->outline, tree->selected);
    ed_debugger_ask_objects(tree->debugger, selected ? selected->key : NULL);
}

static void ask(UiControl *control, void *user)
{
    Panel *panel = user;
    if (!ui_control_is_showing(control) || !ed_debugger_has_game(panel->debugger))
        return;
    if (ui_control_is_showing(panel->objects.control))
        ask_objects(&panel->objects);
    if (ui_control_is_showing(panel->profile))
        ed_debugger_ask_profile(panel->debugger);
    ui_timer_start(control, ASK_MILLISECONDS, ask, panel);
}

static void describe_object(EdOutlineTree *tree, const EdOutlineRow *source, UiRow *row)
{
    const SkTarget *target = sk_target_find(source->text, NULL);
    row->text = source->name;
    row->icon = source->text;
    row->icon_color = target ? ed_target_color(ui_theme(tree->control), target) : 0;
}

static void describe_property(int index, UiRow *row, void *user)
{
    const EdOutlineRow *source = &((Panel *)user)->debugger->properties.rows.items[1 + index];
    row->text = source->name;
    row->detail = row->tooltip = source->text;
}

static void show_answers(Panel *panel)
{
    const EdDebugger *debugger = panel->debugger;
    size_t rows = debugger->properties.rows.count;
    ed_outline_tree_refresh(&panel->objects);
    ui_list_set_count(panel->properties, rows > 0 ? (int)rows - 1 : 0);
    ui_control_set_visible(panel->cut_notice, debugger->object_count > SK_DEBUG_MAX_OBJECTS);
    ed_profile_view_refresh(panel->profile, debugger);
}

static void show_state(Panel *panel)
{
    SkText status = {0};
    ed_describe_debugger(panel->debugger, &status);
    ui_control_set_text(panel->status, status.data);
    sk_text_release(&status);
    show_answers(panel);
    bool has_game = ed_debugger_has_game(panel->debugger);
    if (has_game && !panel->had_game && !panel->debugger->local) {
        ed_show_panel(panel->bench, "console");
        ed_show_panel(panel->bench, "debugger");
    }
    if (has_game && !panel->had_game)
        ui_timer_start(panel->control, 0, ask, panel);
    panel->had_game = has_game;
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    if (event->kind == ED_EVENT_DEBUG_STATE)
        show_state(user);
    else if (event->kind == ED_EVENT_DEBUG_ANSWER)
        show_answers(user);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    ed_unlisten(panel->bench->editor, on_editor_event, panel);
    sk_text_release(&panel->objects.text);
    free(panel);
}

static void add_objects_page(Panel *panel, UiControl *page)
{
    char *notice = sk_format("  Only the first %d objects show.", SK_DEBUG_MAX_OBJECTS);
    panel->cut_notice = ui_label_create(page, &(UiLabelDesc){.text = notice, .is_dim = true});
    free(notice);
    UiControl *halves = ui_splitter_create(page, &(UiSplitterDesc){.is_stacked = true});
    panel->objects = (EdOutlineTree){.debugger = panel->debugger,
                                     .outline = &panel->debugger->objects,
                                     .describe = describe_object,
                                     .on_select = ask_objects};
    ed_outline_tree_init(&panel->objects, halves, "debugger.tree", "Play, or attach to a game.");
    panel->properties = ui_list_create(halves, &(UiListDesc){.base = {"debugger.values"},
                                                             .empty_text = "No object is chosen.",
                                                             .describe = describe_property,
                                                             .user = panel});
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    static const char *const buttons[] = {"debug.run_player", "debug.attach", "debug.detach",
                                          "debug.push_edits"};
    Panel *panel = SK_NEW(Panel, 1);
    *panel = (Panel){.bench = bench, .debugger = ed_debugger(bench->editor), .control = control};
    UiControl *bar = ui_toolbar_create(control, NULL);
    for (size_t i = 0; i < SK_COUNT(buttons); i++)
        ed_action_button_create(bar, bench, buttons[i]);
    ui_separator_create(bar);
    panel->status = ui_label_create(
        bar, &(UiLabelDesc){.base = {"debugger.status", .stretch = 1}, .is_dim = true});
    UiControl *tabs = ui_tabs_create(control, &(UiTabsDesc){0});
    add_objects_page(panel, ui_tabs_add_page(tabs, "debugger.objects", "Objects"));
    panel->profile = ed_profile_view_create(ui_tabs_add_page(tabs, "debugger.profile", "Profile"),
                                            panel->debugger);
    ui_tabs_select(tabs, ui_control_find(tabs, "debugger.objects"));
    show_state(panel);
    ed_listen(bench->editor, on_editor_event, panel);
    ui_control_listen(control, &(UiEvents){.on_show = ask, .on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_debugger_panel = {.name = "debugger",
                                      .title = "Debugger",
                                      .icon = "debug",
                                      .beside = "properties",
                                      .works_while_held = true,
                                      .create = create};
