/* The dialog that rebinds keys. Changes take effect at once. */
#include "editor/panels/panel.h"
#include "editor/panels/view_icons.h"

typedef struct Dialog {
    EdEditor *editor;
    UiControl *search, *list, *capture;
    EdActionList actions;
    char *title; /* Of the row last described. */
} Dialog;

static const EdAction *chosen_action(const Dialog *dialog)
{
    int index = ui_list_selected(dialog->list);
    return index >= 0 && (size_t)index < dialog->actions.count ? dialog->actions.items[index]
                                                               : NULL;
}

static void describe(int index, UiRow *row, void *user)
{
    Dialog *dialog = user;
    const EdAction *action = dialog->actions.items[index];
    free(dialog->title);
    dialog->title = ed_action_title(action);
    row->text = dialog->title;
    row->icon = action->icon ? action->icon : ED_BLANK_ICON;
    row->tooltip = action->help;
    row->detail = ed_action_keys(dialog->editor, action);
    row->is_bold = !sk_equal(row->detail, action->keys);
}

static void search(UiControl *edit, void *user)
{
    Dialog *dialog = user;
    dialog->actions.count = 0;
    ed_search_actions(dialog->editor, ui_control_text(edit), &dialog->actions);
    ui_list_set_count(dialog->list, (int)dialog->actions.count);
    ui_list_select(dialog->list, dialog->actions.count > 0 ? 0 : -1);
}

static void bind_chosen(Dialog *dialog, const char *keys)
{
    if (chosen_action(dialog))
        ed_bind_action(dialog->editor, chosen_action(dialog), keys);
    ui_control_redraw(dialog->list);
}

static bool may_take(Dialog *dialog, const EdAction *action, const char *chord)
{
    const EdAction *rival = ed_chord_rival(dialog->editor, action, chord);
    if (!rival)
        return true;
    char *title = ed_action_title(rival);
    char *text = sk_format("%s runs \"%s\", which would lose it.", chord, title);
    UiMessageDesc question = {
        "Keyboard Shortcuts", "The shortcut is in use", text, "question", {"Reassign", "Cancel"}};
    bool may = ui_message_box(dialog->list, &question) == 0;
    free(text);
    free(title);
    return may;
}

static bool on_capture_key(UiControl *capture, const UiKeyEvent *event, void *user)
{
    (void)capture;
    Dialog *dialog = user;
    char chord[UI_CHORD_SIZE];
    if (!event->is_down || !ui_chord_format(event->key, event->modifiers, chord))
        return true;
    ui_control_focus(dialog->list);
    const EdAction *action = chosen_action(dialog);
    if (action && event->key != UI_KEY_ESCAPE && may_take(dialog, action, chord))
        bind_chosen(dialog, chord);
    return true;
}

static void on_capture_focus(UiControl *capture, bool has_focus, void *user)
{
    (void)user;
    ui_control_set_text(capture, has_focus ? "Press the keys…" : "Change");
    ui_control_set_checked(capture, has_focus);
}

static void begin_capture(UiControl *button, void *user)
{
    (void)button;
    ui_control_focus(((Dialog *)user)->capture);
}

static void on_activate(UiControl *list, int index, void *user)
{
    (void)index;
    begin_capture(list, user);
}

static void unbind(UiControl *button, void *user)
{
    (void)button;
    bind_chosen(user, "");
}

static void reset(UiControl *button, void *user)
{
    (void)button;
    bind_chosen(user, NULL);
}

static void reset_all(UiControl *button, void *user)
{
    Dialog *dialog = user;
    UiMessageDesc question = {"Keyboard Shortcuts",
                              "Reset every shortcut?",
                              "The keys that you chose will be forgotten.",
                              "question",
                              {"Reset", "Cancel"}};
    if (ui_message_box(button, &question) == 0)
        ed_reset_shortcuts(dialog->editor);
    ui_control_redraw(dialog->list);
}

static void close_dialog(UiControl *button, void *user)
{
    (void)user;
    ui_window_end_modal(button, 0);
}

static UiControl *add_button(UiControl *row, Dialog *dialog, const char *name, const char *text,
                             UiNotifyFn *on_click)
{
    return ui_button_create(
        row, &(UiButtonDesc){.base = {name}, .text = text, .on_click = on_click, .user = dialog});
}

static bool open_dialog(const EdCall *call, SkError *err)
{
    (void)err;
    const EdWorkbench *bench = call->user;
    Dialog dialog = {.editor = call->editor};
    UiControl *window = ui_window_create(
        bench->app, &(UiWindowDesc){.base = {"shortcuts", .width = 580, .height = 460},
                                    .kind = UI_WINDOW_DIALOG,
                                    .title = "Keyboard Shortcuts",
                                    .owner = bench->window,
                                    .padding = 12,
                                    .gap = 8});
    dialog.search = ui_edit_create(window, &(UiEditDesc){.base = {"shortcuts.search"},
                                                         .placeholder = "Search the commands",
                                                         .is_search = true,
                                                         .on_change = search,
                                                         .user = &dialog});
    dialog.list = ui_list_create(window, &(UiListDesc){.base = {"shortcuts.list"},
                                                       .empty_text = "No command matches.",
                                                       .describe = describe,
                                                       .on_activate = on_activate,
                                                       .user = &dialog});
    UiControl *row = ui_row_create(window, &(UiBoxDesc){.gap = 8});
    dialog.capture =
        ui_button_create(row, &(UiButtonDesc){.base = {"shortcuts.change", .width = 130},
                                              .text = "Change",
                                              .on_click = begin_capture,
                                              .user = &dialog});
    ui_control_listen(dialog.capture,
                      &(UiEvents){.on_key = on_capture_key, .on_focus = on_capture_focus}, &dialog);
    add_button(row, &dialog, "shortcuts.remove", "Remove", unbind);
    add_button(row, &dialog, "shortcuts.reset", "Reset", reset);
    ui_spacer_create(row);
    add_button(row, &dialog, "shortcuts.reset_all", "Reset All", reset_all);
    add_button(row, &dialog, "shortcuts.close", "Close", close_dialog);
    search(dialog.search, &dialog);
    ui_control_focus(dialog.search);
    ui_window_run_modal(window);
    ui_control_destroy(window);
    SK_RELEASE(&dialog.actions);
    free(dialog.title);
    return true;
}

static const EdAction actions[] = {
    {.name = "edit.shortcuts",
     .label = "Ke&yboard Shortcuts…",
     .icon = "keyboard",
     .menu = "Edit",
     .section = 90,
     .run = open_dialog},
};

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), (void *)bench);
}

const EdPanelDef ed_shortcuts_panel = {.name = "shortcuts", .create = create};
