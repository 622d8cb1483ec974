#include "editor/panels/viewport/parts.h"

typedef struct Dialog {
    EdPlay *play;
    UiControl *list;
} Dialog;

static void describe(int index, UiRow *row, void *user)
{
    const EdPlay *play = ((Dialog *)user)->play;
    if ((size_t)index >= play->changes.count) /* The scene was reloaded behind the dialog. */
        return;
    const EdPlayChange *change = &play->changes.items[index];
    row->text = change->description;
    row->icon = change->is_chosen ? "check" : "close";
    row->is_dim = !change->is_chosen;
}

static void flip(UiControl *list, int index, void *user)
{
    EdPlay *play = ((Dialog *)user)->play;
    if ((size_t)index < play->changes.count)
        play->changes.items[index].is_chosen = !play->changes.items[index].is_chosen;
    ui_control_redraw(list);
}

static void flip_all(UiControl *button, void *user)
{
    (void)button;
    Dialog *dialog = user;
    bool has_any = false;
    for (size_t i = 0; i < dialog->play->changes.count; i++)
        has_any |= dialog->play->changes.items[i].is_chosen;
    for (size_t i = 0; i < dialog->play->changes.count; i++)
        dialog->play->changes.items[i].is_chosen = !has_any;
    ui_control_redraw(dialog->list);
}

static void keep(UiControl *button, void *user)
{
    (void)user;
    ui_window_end_modal(button, true);
}

static void cancel(UiControl *button, void *user)
{
    (void)user;
    ui_window_end_modal(button, false);
}

void ed_play_changes_dialog(const EdWorkbench *bench)
{
    Dialog dialog = {.play = ed_viewport_play(ed_viewport_of(bench->editor))};
    UiControl *window = ui_window_create(
        bench->app, &(UiWindowDesc){.base = {"changes", .width = 460, .height = 340},
                                    .kind = UI_WINDOW_DIALOG,
                                    .title = "Keep Changes from Play",
                                    .owner = bench->window,
                                    .padding = 12,
                                    .gap = 8});
    ui_label_create(
        window,
        &(UiLabelDesc){.text = "Click a change to leave it out. The rest become one undo step."});
    dialog.list = ui_list_create(window, &(UiListDesc){.base = {"changes.list"},
                                                       .describe = describe,
                                                       .on_click = flip,
                                                       .user = &dialog});
    ui_list_set_count(dialog.list, (int)dialog.play->changes.count);
    UiControl *buttons = ui_row_create(window, &(UiBoxDesc){.gap = 8});
    ui_button_create(buttons, &(UiButtonDesc){.base = {"changes.all"},
                                              .text = "All or None",
                                              .on_click = flip_all,
                                              .user = &dialog});
    ui_spacer_create(buttons);
    ui_button_create(buttons, &(UiButtonDesc){.base = {"changes.keep", .width = 84},
                                              .text = "Keep",
                                              .is_primary = true,
                                              .on_click = keep});
    ui_button_create(buttons, &(UiButtonDesc){.base = {"changes.cancel", .width = 84},
                                              .text = "Cancel",
                                              .on_click = cancel});
    bool keeps = ui_window_run_modal(window) == true;
    ui_control_destroy(window);
    SkError err;
    if (keeps && !ed_play_keep(dialog.play, &err))
        ed_show_error(bench->editor, "The changes could not be kept", &err);
}
