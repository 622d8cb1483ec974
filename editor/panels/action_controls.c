/* Actions as buttons and as menu items. */
#include "editor/panels/action_controls.h"

#include "core/text.h"

typedef struct ActionButton {
    EdActionButtons *all;
    UiControl *control;
    char *name;
    const EdAction *action; /* NULL until it is found, and its tooltip written. */
} ActionButton;

struct EdActionButtons {
    EdEditor *editor;
    SK_ARRAY(ActionButton *) list;
};

/* The caller frees it. */
static char *first_chord(const EdEditor *editor, const EdAction *action)
{
    const char *keys = ed_action_keys(editor, action);
    return sk_strndup(keys, strcspn(keys, " "));
}

static void describe_button(ActionButton *button)
{
    const EdAction *action = button->action;
    SkText tooltip = {0};
    if (action->icon && action->menu && sk_starts_with(action->menu, "Add"))
        sk_text_add(&tooltip, "Add ");
    for (const char *letter = action->label; *letter; letter++) {
        if (*letter != '&')
            sk_text_add_char(&tooltip, *letter);
    }
    ui_control_set_icon(button->control, action->icon);
    ui_control_set_text(button->control, action->icon ? NULL : tooltip.data);
    char *chord = first_chord(button->all->editor, action);
    if (*chord)
        sk_text_printf(&tooltip, "  (%s)", chord);
    if (action->help)
        sk_text_printf(&tooltip, "\n%s", action->help);
    ui_control_set_tooltip(button->control, tooltip.data);
    free(chord);
    sk_text_release(&tooltip);
}

static void refresh_button(ActionButton *button)
{
    EdEditor *editor = button->all->editor;
    const EdAction *action = ed_find_action(editor, button->name);
    bool is_new = action != button->action;
    button->action = action;
    if (action && is_new)
        describe_button(button);
    ui_control_set_enabled(button->control, action && ed_action_is_enabled(editor, action));
    bool is_checked = action && ed_action_is_checked(editor, action);
    if (action && action->checked_icon && is_checked != ui_control_is_checked(button->control))
        ui_control_set_icon(button->control, is_checked ? action->checked_icon : action->icon);
    ui_control_set_checked(button->control, is_checked);
}

void ed_action_buttons_refresh(EdActionButtons *buttons)
{
    for (size_t i = 0; i < buttons->list.count; i++)
        refresh_button(buttons->list.items[i]);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdActionButtons *buttons = user;
    for (size_t i = 0; event->kind == ED_EVENT_SHORTCUTS && i < buttons->list.count; i++)
        buttons->list.items[i]->action = NULL;
}

EdActionButtons *ed_action_buttons_create(EdEditor *editor)
{
    EdActionButtons *buttons = SK_NEW(EdActionButtons, 1);
    buttons->editor = editor;
    ed_listen(editor, on_editor_event, buttons);
    return buttons;
}

void ed_action_buttons_destroy(EdActionButtons *buttons)
{
    ed_unlisten(buttons->editor, on_editor_event, buttons);
    SK_RELEASE(&buttons->list);
    free(buttons);
}

static void on_click(UiControl *control, void *user)
{
    (void)control;
    const ActionButton *button = user;
    ed_run_action(button->all->editor, button->action->name);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    ActionButton *button = user;
    size_t index = 0;
    while (button->all->list.items[index] != button)
        index++;
    SK_REMOVE(&button->all->list, index);
    free(button->name);
    free(button);
}

UiControl *ed_action_button_create(UiControl *parent, const EdWorkbench *bench, const char *action)
{
    ActionButton *button = SK_NEW(ActionButton, 1);
    button->all = bench->buttons;
    button->name = sk_strdup(action);
    button->control = ui_button_create(
        parent, &(UiButtonDesc){
                    .base.name = action, .is_flat = true, .on_click = on_click, .user = button});
    ui_control_listen(button->control, &(UiEvents){.on_destroy = on_destroy}, button);
    SK_PUSH(&bench->buttons->list, button);
    refresh_button(button);
    return button->control;
}

static void run_menu_item(const char *name, void *editor)
{
    ed_run_action(editor, name);
}

void ed_menu_add_action(UiMenu *menu, const EdWorkbench *bench, const char *action)
{
    EdEditor *editor = bench->editor;
    const EdAction *found = ed_find_action(editor, action);
    if (!found)
        return;
    char *chord = first_chord(editor, found);
    ui_menu_add(menu, &(UiMenuItem){.label = found->label,
                                    .command = found->name,
                                    .chord = chord,
                                    .icon = found->icon,
                                    .is_checked = ed_action_is_checked(editor, found),
                                    .is_disabled = !ed_action_is_enabled(editor, found),
                                    .run = run_menu_item,
                                    .user = editor});
    free(chord);
}

/* Adds those of the actions that stand in the menu at `path` or under it. */
static void fill_menu(UiMenu *menu, const EdWorkbench *bench, const EdActionList *actions,
                      const char *path)
{
    size_t length = strlen(path);
    SK_ARRAY(char *) submenus = {0};
    int section = 0;
    for (size_t i = 0; i < actions->count; i++) {
        const EdAction *action = actions->items[i];
        if (!sk_starts_with(action->menu, path) || !strchr("/", action->menu[length]))
            continue;
        char *submenu = NULL;
        bool is_listed = false;
        if (action->menu[length])
            submenu =
                sk_strndup(action->menu, length + 1 + strcspn(action->menu + length + 1, "/"));
        for (size_t k = 0; submenu && k < submenus.count; k++)
            is_listed |= sk_equal(submenus.items[k], submenu);
        if (is_listed) {
            free(submenu);
            continue;
        }
        if (action->section != section)
            ui_menu_add_separator(menu);
        section = action->section;
        if (submenu) {
            const char *icon = sk_equal(path, "Add") ? action->icon : NULL;
            fill_menu(ui_menu_add_submenu(menu, submenu + length + 1, icon), bench, actions,
                      submenu);
            SK_PUSH(&submenus, submenu);
        } else {
            ed_menu_add_action(menu, bench, action->name);
        }
    }
    for (size_t k = 0; k < submenus.count; k++)
        free(submenus.items[k]);
    SK_RELEASE(&submenus);
}

void ed_menu_add_actions(UiMenu *menu, const EdWorkbench *bench, const char *title)
{
    char *top = sk_strndup(title, strcspn(title, "/"));
    EdActionList actions = {0};
    ed_menu_actions(bench->editor, top, &actions);
    fill_menu(menu, bench, &actions, title);
    SK_RELEASE(&actions);
    free(top);
}
