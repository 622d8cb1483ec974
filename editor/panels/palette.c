/* A searchable list of every action. */
#include "editor/panels/panel.h"
#include "editor/panels/view_icons.h"

#define PALETTE_ACTION "help.palette"

static void run_picked(const char *name, void *editor)
{
    ed_run_action(editor, name);
}

static void add_items(UiControl *picker, EdEditor *editor, bool is_enabled)
{
    for (size_t i = 0; i < ed_action_count(editor); i++) {
        const EdAction *action = ed_action_at(editor, i);
        if (ed_action_is_enabled(editor, action) != is_enabled ||
            sk_equal(action->name, PALETTE_ACTION))
            continue;
        const char *icon = action->icon ? action->icon : ED_BLANK_ICON;
        char *title = ed_action_title(action);
        ui_picker_add(picker,
                      &(UiPickerItem){.text = title,
                                      .detail = ed_action_keys(editor, action),
                                      .icon = ed_action_is_checked(editor, action) ? "check" : icon,
                                      .value = action->name,
                                      .is_disabled = !is_enabled});
        free(title);
    }
}

static bool open_palette(const EdCall *call, SkError *err)
{
    (void)err;
    const EdWorkbench *bench = call->user;
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = bench->window,
                                                         .width = 520,
                                                         .placeholder = "Search the commands",
                                                         .on_pick = run_picked,
                                                         .user = call->editor});
    add_items(picker, call->editor, true);
    add_items(picker, call->editor, false);
    ui_picker_show(picker);
    return true;
}

static const EdAction actions[] = {
    {.name = PALETTE_ACTION,
     .label = "&Command Palette…",
     .help = "Finds any command by name.",
     .icon = "search",
     .menu = "Help",
     .section = 5,
     .keys = "Ctrl+P Ctrl+Shift+P",
     .works_while_typing = true,
     .run = open_palette},
};

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), (void *)bench);
}

const EdPanelDef ed_palette_panel = {.name = "palette", .create = create};
