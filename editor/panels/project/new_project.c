#include "core/path.h"
#include "editor/model/project.h"
#include "editor/panels/project/parts.h"

enum {
    LABEL_WIDTH = 56,
    BUTTON_WIDTH = 84,
};

typedef struct Dialog {
    EdEditor *editor;
    UiControl *name, *place, *verdict, *create;
    char *root; /* NULL while the fields give no folder that can be made. */
} Dialog;

static void judge(UiControl *sender, void *user)
{
    Dialog *dialog = user;
    SkError err;
    free(dialog->root);
    dialog->root =
        ed_new_project_root(ui_control_text(dialog->place), ui_control_text(dialog->name), &err);
    ui_control_set_text(dialog->verdict,
                        dialog->root ? "It starts with a floor, a sun and a camera." : err.message);
    ui_label_set_color(dialog->verdict,
                       dialog->root ? ui_theme(sender)->text_dim : ui_theme(sender)->warning);
    ui_control_set_enabled(dialog->create, dialog->root != NULL);
}

static void browse(UiControl *button, void *user)
{
    Dialog *dialog = user;
    const char *place =
        ed_pick_file(dialog->editor, &(EdFilePick){.kind = ED_PICK_FOLDER,
                                                   .title = "Where to make the project's folder",
                                                   .folder = ui_control_text(dialog->place)});
    if (place)
        ui_control_set_text(dialog->place, place);
    judge(button, user);
}

static void answer(UiControl *button, void *user)
{
    ui_window_end_modal(button, button == ((Dialog *)user)->create);
}

static UiControl *add_field(Dialog *dialog, UiControl *window, const char *name, const char *label,
                            const char *text)
{
    UiControl *row = ui_row_create(window, &(UiBoxDesc){.gap = 8});
    ui_label_create(row, &(UiLabelDesc){.base.width = LABEL_WIDTH, .text = label});
    return ui_edit_create(
        row, &(UiEditDesc){
                 .base = {name, .stretch = 1}, .text = text, .on_change = judge, .user = dialog});
}

static UiControl *add_button(UiControl *row, UiButtonDesc desc, Dialog *dialog)
{
    desc.base.width = BUTTON_WIDTH;
    desc.user = dialog;
    return ui_button_create(row, &desc);
}

void ed_new_project_dialog(const EdWorkbench *bench)
{
    Dialog dialog = {.editor = bench->editor};
    UiControl *window =
        ui_window_create(bench->app, &(UiWindowDesc){.base = {"new_project", .width = 560},
                                                     .kind = UI_WINDOW_DIALOG,
                                                     .title = "New Project",
                                                     .owner = bench->window,
                                                     .padding = 16,
                                                     .gap = 10});
    dialog.name = add_field(&dialog, window, "new_project.name", "Name", "My Game");
    dialog.place =
        add_field(&dialog, window, "new_project.place", "In", ed_projects_folder(bench->editor));
    add_button(
        ui_control_parent(dialog.place),
        (UiButtonDesc){.base.name = "new_project.browse", .text = "Browse…", .on_click = browse},
        &dialog);
    UiControl *row = ui_row_create(window, &(UiBoxDesc){.gap = 8});
    dialog.verdict =
        ui_label_create(row, &(UiLabelDesc){.base = {"new_project.verdict", .stretch = 1}});
    dialog.create = add_button(row,
                               (UiButtonDesc){.base.name = "new_project.create",
                                              .text = "Create",
                                              .is_primary = true,
                                              .on_click = answer},
                               &dialog);
    add_button(
        row,
        (UiButtonDesc){.base.name = "new_project.cancel", .text = "Cancel", .on_click = answer},
        &dialog);
    judge(window, &dialog);
    ui_edit_select_all(dialog.name);
    ui_control_focus(dialog.name);
    bool creates = ui_window_run_modal(window) == true && dialog.root;
    ui_control_destroy(window);
    if (creates)
        ed_new_project(bench->editor, dialog.root);
    free(dialog.root);
}
