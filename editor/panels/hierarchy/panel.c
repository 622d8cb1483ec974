#include "editor/model/prefabs.h"
#include "editor/panels/hierarchy/hierarchy.h"

#include "editor/model/edit.h"
#include "editor/model/selection.h"
#include "scene/change.h"

static void on_select(const UiItem *items, size_t count, UiSelectMode mode, void *user)
{
    static const EdSelectMode modes[] = {[UI_SELECT_ONLY] = ED_SELECT_ONLY,
                                         [UI_SELECT_TOGGLE] = ED_SELECT_TOGGLE,
                                         [UI_SELECT_ADD] = ED_SELECT_ADD};
    EdHierarchy *hierarchy = user;
    SkIdList ids = {0};
    for (size_t i = 0; i < count; i++) {
        if (!sk_id_is_none(ed_item_object(items[i])))
            SK_PUSH(&ids, ed_item_object(items[i]));
    }
    /* A click on a bone or a folder leaves the selection alone, ready to be dragged there. */
    hierarchy->is_selecting = true;
    if (ids.count > 0 || count == 0)
        ed_select_many(hierarchy->editor, ids.items, ids.count, modes[mode]);
    hierarchy->is_selecting = false;
    SK_RELEASE(&ids);
}

static void on_activate(UiItem item, void *user)
{
    EdHierarchy *hierarchy = user;
    if (sk_id_is_none(ed_item_object(item)))
        ui_tree_set_expanded(hierarchy->tree, item, true);
    else
        ed_reveal(hierarchy->editor, ed_item_object(item));
}

static void on_toggle(UiItem item, int toggle, void *user)
{
    EdEditor *editor = ((EdHierarchy *)user)->editor;
    EdFlag flag = toggle == ED_TOGGLE_HIDDEN ? ED_HIDDEN : ED_LOCKED;
    SkId id = ed_item_object(item);
    ed_set_flag(editor, id, flag, !ed_has_flag(editor, id, flag));
}

static void on_rename(UiItem item, const char *text, void *user)
{
    EdEditor *editor = ((EdHierarchy *)user)->editor;
    SkError err;
    if (!ed_rename(editor, ed_item_object(item), text, &err))
        ed_show_error(editor, "The object was not renamed", &err);
}

static void on_context_menu(UiItem item, int x, int y, void *user)
{
    /* NULL parts the sections. */
    static const char *const on_object[] = {
        NULL,
        "edit.rename",
        "edit.duplicate",
        "edit.delete",
        NULL,
        "edit.cut",
        "edit.copy",
        "edit.paste",
        "edit.paste_child",
        NULL,
        "view.frame_selection",
        "tool.pick_bone",
        "edit.group",
        "edit.hide",
        "edit.lock",
    };
    static const char *const elsewhere[] = {NULL, "edit.paste", NULL, "hierarchy.expand",
                                            "hierarchy.collapse"};
    const EdHierarchy *hierarchy = user;
    bool is_on_object = !sk_id_is_none(ed_item_object(item));
    const char *const *actions = is_on_object ? on_object : elsewhere;
    UiMenu *menu = ui_menu_create();
    ed_menu_add_actions(ui_menu_add_submenu(menu, "&Add", "add"), hierarchy->bench, "Add");
    for (size_t i = 0; i < (is_on_object ? SK_COUNT(on_object) : SK_COUNT(elsewhere)); i++) {
        if (actions[i])
            ed_menu_add_action(menu, hierarchy->bench, actions[i]);
        else
            ui_menu_add_separator(menu);
    }
    if (is_on_object)
        ed_menu_add_actions(ui_menu_add_submenu(menu, "Pre&fab", "prefab"), hierarchy->bench,
                            "Edit/Prefab");
    ui_menu_popup(menu, hierarchy->tree, x, y);
}

static void on_change(EdHierarchy *hierarchy, const SkChange *change)
{
    if (change->kind == SK_CHANGE_PATCH)
        return;
    const SkTarget *target = sk_scene_target(ed_scene(hierarchy->editor), change->object);
    bool is_set = change->kind == SK_CHANGE_SET || change->kind == SK_CHANGE_KEY;
    const SkProperty *row = change->kind == SK_CHANGE_SET ? change->property : NULL;
    bool swaps_skeleton = row && row->type == SK_TYPE_PATH && row->file_kind == SK_FILE_KIND_MODEL;
    if (ed_hierarchy_is_filtered(hierarchy)) {
        if (!row || sk_property_is(row, SK_ROW_NAME))
            ui_tree_reload(hierarchy->tree);
    } else if (!is_set || swaps_skeleton) {
        ui_tree_item_moved(hierarchy->tree, target && !target->is_node
                                                ? ed_item_of_folder(target)
                                                : ed_item_of_object(change->object));
    }
}

/* Models that have loaded bring their skeletons. */
static void on_assets(EdHierarchy *hierarchy)
{
    uint64_t revision = sk_assets_revision(ed_assets(hierarchy->editor));
    if (revision != hierarchy->assets_revision)
        ui_tree_reload(hierarchy->tree);
    hierarchy->assets_revision = revision;
}

static void reveal_primary(EdHierarchy *hierarchy)
{
    if (!hierarchy->is_selecting && !sk_id_is_none(ed_primary(hierarchy->editor)))
        ui_tree_reveal(hierarchy->tree, ed_item_of_object(ed_primary(hierarchy->editor)));
}

/* Most prefabs have one node at their top, and would show as a single row. */
static void open_lone_root(EdHierarchy *hierarchy)
{
    const SkScene *scene = ed_scene(hierarchy->editor);
    SkId root = sk_scene_first_child(scene, SK_NO_ID);
    if (ed_waiting_scene_title(hierarchy->editor) && !sk_id_is_none(root) &&
        sk_id_is_none(sk_scene_next_sibling(scene, root)))
        ui_tree_set_expanded(hierarchy->tree, ed_item_of_object(root), true);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdHierarchy *hierarchy = user;
    EdEventKind kind = event->kind;
    if (kind == ED_EVENT_CHANGE)
        on_change(hierarchy, event->change);
    if (kind == ED_EVENT_ASSETS)
        on_assets(hierarchy);
    if (kind == ED_EVENT_SELECTION || kind == ED_EVENT_REVEAL)
        reveal_primary(hierarchy);
    if (kind == ED_EVENT_DOCUMENT) {
        ui_control_set_text(hierarchy->filter, "");
        ui_tree_set_all_expanded(hierarchy->tree, false);
        open_lone_root(hierarchy);
        ui_control_set_scroll(hierarchy->tree, 0);
    }
    if (kind == ED_EVENT_EDITED || kind == ED_EVENT_SELECTION || kind == ED_EVENT_FLAGS)
        ui_control_redraw(hierarchy->tree);
}

static void on_filter(UiControl *filter, void *user)
{
    (void)filter;
    EdHierarchy *hierarchy = user;
    ui_tree_reload(hierarchy->tree);
    ui_control_set_scroll(hierarchy->tree, 0);
    if (!ed_hierarchy_is_filtered(hierarchy))
        reveal_primary(hierarchy);
}

static void on_add(UiControl *button, void *user)
{
    UiMenu *menu = ui_menu_create();
    ed_menu_add_actions(menu, ((EdHierarchy *)user)->bench, "Add");
    ui_menu_drop_down(menu, button);
}

static bool has_primary(const EdCall *call)
{
    return !sk_id_is_none(ed_primary(call->editor));
}

static bool rename_primary(const EdCall *call, SkError *err)
{
    (void)err;
    const EdHierarchy *hierarchy = call->user;
    ui_dock_show_panel(hierarchy->bench->dock, "hierarchy");
    ui_tree_begin_rename(hierarchy->tree, ed_item_of_object(ed_primary(call->editor)));
    return true;
}

static bool set_expansion(const EdCall *call, SkError *err)
{
    (void)err;
    ui_tree_set_all_expanded(((EdHierarchy *)call->user)->tree, call->action->argument);
    return true;
}

static bool find(const EdCall *call, SkError *err)
{
    (void)err;
    const EdHierarchy *hierarchy = call->user;
    ui_dock_show_panel(hierarchy->bench->dock, "hierarchy");
    ui_edit_select_all(hierarchy->filter);
    ui_control_focus(hierarchy->filter);
    return true;
}

static const EdAction actions[] = {
    {.name = "edit.rename",
     .label = "Re&name",
     .icon = "edit",
     .menu = "Edit",
     .section = 20,
     .keys = "F2",
     .is_enabled = has_primary,
     .run = rename_primary},
    {.name = "edit.find",
     .label = "&Find in Hierarchy",
     .icon = "search",
     .menu = "Edit",
     .section = 30,
     .keys = "Ctrl+F",
     .works_while_typing = true,
     .run = find},
    {.name = "hierarchy.expand", .label = "&Expand All", .argument = true, .run = set_expansion},
    {.name = "hierarchy.collapse", .label = "C&ollapse All", .run = set_expansion},
};

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    EdHierarchy *hierarchy = user;
    ed_remove_actions(hierarchy->editor, actions, SK_COUNT(actions));
    ed_unlisten(hierarchy->editor, on_editor_event, hierarchy);
    sk_text_release(&hierarchy->label);
    free(hierarchy);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    EdHierarchy *hierarchy = SK_NEW(EdHierarchy, 1);
    hierarchy->bench = bench;
    hierarchy->editor = bench->editor;
    UiControl *bar = ui_row_create(panel, &(UiBoxDesc){.padding = 5, .gap = 4});
    ui_button_create(bar, &(UiButtonDesc){.base = {"hierarchy.add", "Add an object"},
                                          .icon = "add",
                                          .is_flat = true,
                                          .has_arrow = true,
                                          .on_click = on_add,
                                          .user = hierarchy});
    hierarchy->filter =
        ui_edit_create(bar, &(UiEditDesc){.base = {"hierarchy.filter", .stretch = 1},
                                          .placeholder = "Filter by name or kind",
                                          .is_search = true,
                                          .on_change = on_filter,
                                          .user = hierarchy});
    UiTreeDesc tree = {
        .base.name = "tree",
        .empty_text = "Nothing here. Add an object with +, or drag a model in from Assets.",
        .first_child = ed_hierarchy_first_child,
        .next_sibling = ed_hierarchy_next_sibling,
        .find_parent = ed_hierarchy_find_parent,
        .describe = ed_hierarchy_describe,
        .on_select = on_select,
        .on_activate = on_activate,
        .on_toggle = on_toggle,
        .on_rename = on_rename,
        .on_context_menu = on_context_menu,
        .on_drag_start = ed_hierarchy_start_drag,
        .on_drag = ed_hierarchy_drag,
        .user = hierarchy,
    };
    hierarchy->tree = ui_tree_create(panel, &tree);
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), hierarchy);
    ed_listen(bench->editor, on_editor_event, hierarchy);
    ui_control_listen(panel, &(UiEvents){.on_destroy = on_destroy}, hierarchy);
}

static void focus(UiControl *panel)
{
    ui_control_focus(((EdHierarchy *)ui_control_user(panel))->tree);
}

const EdPanelDef ed_hierarchy_panel = {.name = "hierarchy",
                                       .title = "Hierarchy",
                                       .icon = "hierarchy",
                                       .create = create,
                                       .focus = focus};
