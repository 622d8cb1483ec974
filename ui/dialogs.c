/* Message boxes and prompts. Tests see "dialog.heading", "dialog.text" and "dialog/BUTTON". */
#include "ui/dialogs.h"

#include "ui/internal/window.h"
#include "ui/widgets.h"

#include <stdlib.h>

enum {
    PADDING = 18,
    GAP = 16,
    TEXT_WIDTH = 400
};

static UiControl *create_dialog(UiControl *owner, const char *title)
{
    return ui_window_create(owner->app, &(UiWindowDesc){.base.name = "dialog",
                                                        .kind = UI_WINDOW_DIALOG,
                                                        .title = title,
                                                        .owner = ui_control_window(owner),
                                                        .padding = PADDING,
                                                        .gap = GAP});
}

static void on_answer(UiControl *button, void *index)
{
    ui_window_end_modal(button, (int)(intptr_t)index);
}

static void add_answers(UiControl *dialog, const char *const *labels, int limit)
{
    UiControl *row = ui_row_create(dialog, &(UiBoxDesc){.gap = 8});
    ui_spacer_create(row);
    for (int i = 0; i < limit && labels[i]; i++) {
        char *plain = ui_label_plain(labels[i]);
        UiBuffer name = {0};
        ui_buffer_printf(&name, "dialog/%s", plain);
        ui_button_create(row, &(UiButtonDesc){.base.name = name.text,
                                              .text = labels[i],
                                              .is_primary = i == 0,
                                              .on_click = on_answer,
                                              .user = (void *)(intptr_t)i});
        ui_buffer_release(&name);
        free(plain);
    }
}

static UiColor icon_color(const UiTheme *theme, const char *icon)
{
    if (ui_string_equal(icon, "error"))
        return theme->error;
    return ui_string_equal(icon, "warning") ? theme->warning : theme->accent;
}

/* Ctrl+C copies the message, as in the system's own boxes; a mnemonic presses its button. */
static bool on_message_key(UiControl *dialog, const UiKeyEvent *event, void *user)
{
    const UiMessageDesc *desc = user;
    if (!event->is_down)
        return false;
    if (event->key == 'C' && event->modifiers == UI_CTRL)
        return ui_clipboard_set(dialog->app, desc->text ? desc->text : "");
    for (int i = 0; i < UI_MESSAGE_MAX_BUTTONS && !(event->modifiers & UI_CTRL); i++) {
        if (ui_label_mnemonic(desc->buttons[i]) == event->key) {
            ui_window_end_modal(dialog, i);
            return true;
        }
    }
    return false;
}

int ui_message_box(UiControl *owner, const UiMessageDesc *desc)
{
    UiControl *dialog = create_dialog(owner, desc->title);
    ui_control_listen(dialog, &(UiEvents){.on_key = on_message_key}, (void *)desc);
    UiControl *body = ui_row_create(dialog, &(UiBoxDesc){.gap = 14});
    if (desc->icon) {
        UiControl *icon =
            ui_label_create(ui_column_create(body, NULL),
                            &(UiLabelDesc){.icon = desc->icon, .font = UI_FONT_TITLE});
        ui_label_set_color(icon, icon_color(ui_theme(dialog), desc->icon));
    }
    UiControl *words = ui_column_create(body, &(UiBoxDesc){.gap = 8});
    if (desc->heading)
        ui_label_create(words, &(UiLabelDesc){.base = {"dialog.heading", .width = TEXT_WIDTH},
                                              .text = desc->heading,
                                              .font = UI_FONT_TITLE,
                                              .wraps = true});
    if (desc->text)
        ui_label_create(words, &(UiLabelDesc){.base = {"dialog.text", .width = TEXT_WIDTH},
                                              .text = desc->text,
                                              .wraps = true});
    if (desc->buttons[0])
        add_answers(dialog, desc->buttons, UI_MESSAGE_MAX_BUTTONS);
    else
        add_answers(dialog, (const char *[]){"OK"}, 1);
    int answer = ui_window_run_modal(dialog);
    ui_control_destroy(dialog);
    return answer;
}

const char *ui_prompt(UiControl *owner, const char *title, const char *label, const char *text)
{
    UiApp *app = owner->app;
    UiControl *dialog = create_dialog(owner, title);
    UiControl *body = ui_column_create(dialog, &(UiBoxDesc){.gap = 8});
    ui_label_create(body, &(UiLabelDesc){.text = label, .wraps = true});
    UiControl *edit = ui_edit_create(
        body, &(UiEditDesc){.base = {"dialog.input", .width = TEXT_WIDTH}, .text = text});
    add_answers(dialog, (const char *[]){"OK", "Cancel"}, 2);
    ui_edit_select_all(edit);
    ui_control_focus(edit);
    bool is_accepted = ui_window_run_modal(dialog) == 0;
    free(app->dialog_text);
    app->dialog_text = is_accepted ? ui_string_copy(ui_control_text(edit)) : NULL;
    ui_control_destroy(dialog);
    return app->dialog_text;
}
