#include "core/path.h"
#include "core/platform.h"
#include "editor/model/project.h"
#include "editor/panels/project/parts.h"

enum {
    TEXT_WIDTH = 560
};

static void copy(UiControl *button, void *line)
{
    if (ui_clipboard_set(ui_control_app(button), line))
        ui_control_set_text(button, "Copied");
}

static void close_dialog(UiControl *button, void *user)
{
    (void)user;
    ui_window_end_modal(button, 0);
}

static void add_text(UiControl *window, const char *name, const char *text, UiFont font)
{
    ui_label_create(window, &(UiLabelDesc){.base = {name, .width = TEXT_WIDTH},
                                           .text = text,
                                           .font = font,
                                           .wraps = true});
}

void ed_git_dialog(const EdWorkbench *bench)
{
    char *editor_program = sk_program_path();
    char *program = sk_path_join(editor_program, "../skene.exe");
    char *line = ed_merge_driver_line(program);
    UiControl *window = ui_window_create(bench->app, &(UiWindowDesc){.base = {"git"},
                                                                     .kind = UI_WINDOW_DIALOG,
                                                                     .title = "Merging with Git",
                                                                     .owner = bench->window,
                                                                     .padding = 16,
                                                                     .gap = 12});
    add_text(window, NULL,
             "The project's .gitattributes asks git to let Skene merge its scenes, by object and "
             "parameter. To turn that on, run this once in each clone:",
             UI_FONT_NORMAL);
    add_text(window, "git.line", line, UI_FONT_MONO);
    add_text(window, NULL,
             "If two changes cannot both be kept, open the scene here to choose between them.",
             UI_FONT_NORMAL);
    UiControl *buttons = ui_row_create(window, &(UiBoxDesc){.gap = 8});
    ui_spacer_create(buttons);
    ui_button_create(buttons, &(UiButtonDesc){.base = {"git.copy", .width = 120},
                                              .text = "Copy the Line",
                                              .is_primary = true,
                                              .on_click = copy,
                                              .user = line});
    ui_button_create(buttons, &(UiButtonDesc){.base = {"git.close", .width = 84},
                                              .text = "Close",
                                              .on_click = close_dialog});
    ui_window_run_modal(window);
    ui_control_destroy(window);
    free(line);
    free(program);
    free(editor_program);
}
