#include "core/path.h"
#include "editor/model/game_build.h"
#include "editor/panels/project/parts.h"

enum {
    WATCH_MILLISECONDS = 50,
    BUTTON_WIDTH = 84,
};

enum {
    AS_FOLDER,
    AS_ZIP,
    FORM_COUNT
};

typedef struct Dialog {
    EdEditor *editor;
    EdGameBuild *build; /* The last one, or NULL. */
    bool is_busy;
    UiControl *window, *form, *output, *status, *list, *progress, *play, *show, *start, *close;
    SkText detail;
} Dialog;

/* The outcome. */

static void format_size(uint64_t bytes, SkText *out)
{
    const uint64_t kilobytes = (bytes + 1023) / 1024;
    if (kilobytes < 1024)
        sk_text_printf(out, "%u KB", (unsigned)kilobytes);
    else
        sk_text_printf(out, "%.1f MB", (double)kilobytes / 1024);
}

static void describe_problem(Dialog *dialog, const SkProblem *problem, UiRow *row)
{
    const UiTheme *theme = ui_theme(dialog->list);
    bool is_error = problem->severity == SK_ERROR;
    row->text = row->tooltip = problem->message;
    row->icon = is_error ? "error" : "warning";
    row->icon_color = is_error ? theme->error : theme->warning;
    if (problem->where.file)
        sk_text_add(&dialog->detail, sk_path_name(problem->where.file));
    if (problem->where.file && problem->where.line)
        sk_text_printf(&dialog->detail, ":%d", problem->where.line);
}

/* The problems come first, and then the game's files. */
static void describe(int index, UiRow *row, void *user)
{
    Dialog *dialog = user;
    const EdGameBuild *build = dialog->build;
    size_t problems = build->report.problems.count;
    sk_text_truncate(&dialog->detail, 0);
    if ((size_t)index < problems) {
        describe_problem(dialog, &build->report.problems.items[index], row);
    } else {
        const EdBuiltFile *file = &build->files.items[(size_t)index - problems];
        row->text = file->path;
        row->icon = "file";
        format_size(file->bytes, &dialog->detail);
    }
    row->detail = sk_text_string(&dialog->detail);
}

static void show_status(Dialog *dialog, const char *icon, UiColor color, const char *text)
{
    const EdGameBuild *ended = dialog->is_busy ? NULL : dialog->build;
    ui_control_set_icon(dialog->status, icon);
    ui_label_set_color(dialog->status, color);
    ui_control_set_text(dialog->status, text);
    ui_list_set_count(dialog->list,
                      ended ? (int)(ended->report.problems.count + ended->files.count) : 0);
    ui_control_set_visible(dialog->progress, dialog->is_busy);
    ui_control_set_enabled(dialog->play, ended && ended->program);
    ui_control_set_enabled(dialog->show, ended && ended->has_succeeded);
    ui_control_set_enabled(dialog->start, !dialog->is_busy);
    ui_control_set_enabled(dialog->close, !dialog->is_busy);
}

static void watch(UiControl *window, void *user)
{
    Dialog *dialog = user;
    if (!ed_game_build_finish(dialog->build, dialog->editor)) {
        ui_timer_start(window, WATCH_MILLISECONDS, watch, user);
        return;
    }
    const EdGameBuild *build = dialog->build;
    const UiTheme *theme = ui_theme(window);
    SkText text = {0};
    dialog->is_busy = false;
    if (build->has_succeeded) {
        sk_text_printf(&text, "Built: %zu files, ", build->size.files);
        format_size(build->size.bytes, &text);
        show_status(dialog, "check", theme->success, text.data);
    } else {
        size_t errors = sk_report_count(&build->report, SK_ERROR);
        sk_text_printf(&text, "Not built: %zu %s", errors, errors == 1 ? "problem" : "problems");
        show_status(dialog, "error", theme->error, text.data);
    }
    sk_text_release(&text);
}

/* The buttons. */

static void start(UiControl *button, void *user)
{
    (void)button;
    Dialog *dialog = user;
    if (dialog->is_busy)
        return;
    ui_list_set_count(dialog->list, 0);
    ed_game_build_destroy(dialog->build);
    dialog->build = ed_game_build_start(dialog->editor, ui_control_text(dialog->output));
    dialog->is_busy = true;
    show_status(dialog, NULL, 0, "Building…");
    ui_timer_start(dialog->window, 0, watch, dialog);
}

static void open_result(UiControl *button, void *user)
{
    Dialog *dialog = user;
    const char *path = button == dialog->play ? dialog->build->program : dialog->build->folder;
    SkError err;
    if (!ui_shell_open(path)) {
        sk_fail(&err, "Windows could not open '%s'", path);
        ed_show_error(dialog->editor, "It was not opened", &err);
    }
}

static void close_dialog(UiControl *sender, void *user)
{
    if (!((Dialog *)user)->is_busy)
        ui_window_end_modal(sender, 0);
}

/* Where it goes. The name's ending decides the form, as it does for `skene pack`. */

static void follow_output(UiControl *output, void *user)
{
    ui_combo_select(((Dialog *)user)->form,
                    sk_ends_with_nocase(ui_control_text(output), ".zip") ? AS_ZIP : AS_FOLDER);
}

static void change_form(UiControl *combo, int form, void *user)
{
    (void)combo;
    Dialog *dialog = user;
    const char *old = ui_control_text(dialog->output);
    size_t length = strlen(old) - (sk_ends_with_nocase(old, ".zip") ? strlen(".zip") : 0);
    char *path = sk_format("%.*s%s", (int)length, old, form == AS_ZIP ? ".zip" : "");
    ui_control_set_text(dialog->output, path);
    free(path);
}

static void browse(UiControl *button, void *user)
{
    (void)button;
    Dialog *dialog = user;
    char *name = sk_strdup(sk_path_name(ui_control_text(dialog->output)));
    char *folder = sk_path_folder(ui_control_text(dialog->output));
    const char *picked = ed_pick_file(
        dialog->editor,
        &(EdFilePick){.kind = ED_PICK_FOLDER, .title = "Where to put the game", .folder = folder});
    char *path = picked ? sk_path_join(picked, name) : NULL;
    if (path)
        ui_control_set_text(dialog->output, path);
    free(path);
    free(folder);
    free(name);
}

static UiControl *add_button(Dialog *dialog, UiControl *row, const char *name, const char *text,
                             UiNotifyFn *on_click)
{
    return ui_button_create(row, &(UiButtonDesc){.base = {name, .width = BUTTON_WIDTH},
                                                 .text = text,
                                                 .is_primary = on_click == start,
                                                 .on_click = on_click,
                                                 .user = dialog});
}

static void add_output_row(Dialog *dialog)
{
    static const char *const forms[] = {[AS_FOLDER] = "Folder", [AS_ZIP] = "Zip file"};
    UiControl *row = ui_row_create(dialog->window, &(UiBoxDesc){.gap = 8});
    dialog->form =
        ui_combo_create(row, &(UiComboDesc){.base = {"build.form", .width = BUTTON_WIDTH},
                                            .items = forms,
                                            .item_count = FORM_COUNT,
                                            .on_select = change_form,
                                            .user = dialog});
    char *output = ed_game_build_output(dialog->editor);
    dialog->output = ui_edit_create(row, &(UiEditDesc){.base = {"build.output", .stretch = 1},
                                                       .text = output,
                                                       .on_change = follow_output,
                                                       .user = dialog});
    free(output);
    follow_output(dialog->output, dialog);
    add_button(dialog, row, "build.browse", "Browse…", browse);
}

static void add_outcome(Dialog *dialog)
{
    UiControl *row = ui_row_create(dialog->window, &(UiBoxDesc){.base.height = 22, .gap = 8});
    dialog->status = ui_label_create(row, &(UiLabelDesc){.base = {"build.status", .stretch = 1}});
    dialog->progress = ui_progress_create(row, &(UiOptions){.stretch = 1});
    ui_progress_set(dialog->progress, -1);
    dialog->list = ui_list_create(
        dialog->window,
        &(UiListDesc){.base = {"build.list"},
                      .empty_text = "The game's files will be listed here, or what is missing.",
                      .describe = describe,
                      .user = dialog});
    ui_separator_create(dialog->window);
    row = ui_row_create(dialog->window, &(UiBoxDesc){.gap = 8});
    dialog->play = add_button(dialog, row, "build.play", "Play", open_result);
    dialog->show = add_button(dialog, row, "build.show", "Show Files", open_result);
    ui_spacer_create(row);
    dialog->start = add_button(dialog, row, "build.start", "Build", start);
    dialog->close = add_button(dialog, row, "build.close", "Close", close_dialog);
}

void ed_build_game_dialog(const EdWorkbench *bench)
{
    Dialog dialog = {.editor = bench->editor};
    dialog.window =
        ui_window_create(bench->app, &(UiWindowDesc){.base = {"build", .width = 600, .height = 540},
                                                     .kind = UI_WINDOW_DIALOG,
                                                     .title = "Build Game",
                                                     .owner = bench->window,
                                                     .padding = 12,
                                                     .gap = 8,
                                                     .on_close = close_dialog,
                                                     .user = &dialog});
    ed_project_settings_create(dialog.window, bench, (UiOptions){"build.grid", .height = 190},
                               false);
    ui_separator_create(dialog.window);
    add_output_row(&dialog);
    add_outcome(&dialog);
    show_status(&dialog, NULL, 0, "The game holds only what it uses, and plays without Skene.");
    ui_window_run_modal(dialog.window);
    ui_control_destroy(dialog.window);
    ed_game_build_destroy(dialog.build);
    sk_text_release(&dialog.detail);
}
