/* The menu bar and the toolbar. What they hold comes from the editor's actions. */
#include "editor/app/shell.h"

#include "core/path.h"
#include "editor/model/files.h"

static void open_path(const char *path, void *editor)
{
    ed_open(editor, path);
}

static void add_recent_files(UiMenu *menu, EdEditor *editor)
{
    UiMenu *recent = ui_menu_add_submenu(menu, "Open &Recent", "history");
    for (size_t i = 0; i < ed_recent_count(editor); i++) {
        const char *path = ed_recent_path(editor, i);
        char *folder = sk_path_folder(path), *above = sk_path_folder(folder);
        char *whereabouts = sk_format("%s/%s", sk_path_name(above), sk_path_name(folder));
        ui_menu_add(recent, &(UiMenuItem){.label = sk_path_name(path),
                                          .command = path,
                                          .chord = whereabouts,
                                          .icon = "scene",
                                          .is_disabled = ed_is_held(editor),
                                          .is_literal = true,
                                          .run = open_path,
                                          .user = editor});
        free(whereabouts);
        free(above);
        free(folder);
    }
}

static void add_samples(UiMenu *menu, EdEditor *editor)
{
    UiMenu *samples = ui_menu_add_submenu(menu, "Op&en Sample", "folder");
    SkPathList roots = {0};
    ed_list_samples(editor, &roots);
    for (size_t i = 0; i < roots.count; i++) {
        SkProject project;
        SkError err;
        if (sk_project_read(&project, roots.items[i], &err))
            ui_menu_add(samples, &(UiMenuItem){.label = project.title,
                                               .command = project.root,
                                               .is_literal = true,
                                               .run = open_path,
                                               .user = editor});
        sk_project_release(&project);
    }
    sk_path_list_release(&roots);
}

static void fill_menu(UiMenu *menu, const char *title, void *user)
{
    const EdWorkbench *bench = &((EdShell *)user)->bench;
    ed_menu_add_actions(menu, bench, title);
    if (!sk_equal(title, "File"))
        return;
    ui_menu_add_separator(menu);
    add_recent_files(menu, bench->editor);
    add_samples(menu, bench->editor);
    ui_menu_add_separator(menu);
    ed_menu_add_action(menu, bench, "file.exit");
}

void ed_shell_add_menu_bar(EdShell *shell)
{
    static const char *const titles[] = {"&File", "&Edit",  "&Add",    "&View", "A&nimate",
                                         "&Play", "&Debug", "&Window", "&Help"};
    UiControl *bar = ui_menu_bar_create(shell->bench.window, fill_menu, shell);
    for (size_t i = 0; i < SK_COUNT(titles); i++)
        ui_menu_bar_add(bar, titles[i]);
}

/* NULL stands for a separator. */
static void add_buttons(UiControl *bar, const EdShell *shell, const char *const *actions,
                        size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (actions[i])
            ed_action_button_create(bar, &shell->bench, actions[i]);
        else
            ui_separator_create(bar);
    }
}

void ed_shell_add_toolbar(EdShell *shell)
{
    static const char *const left[] = {
        "file.new",  "file.open", "file.save", NULL,       "edit.undo",       "edit.redo",  NULL,
        "add.actor", "add.box",   "add.model", "add.fire", "add.point_light", "add.camera",
    };
    static const char *const middle[] = {"play.toggle", "time.pause", "time.step"};
    static const char *const right[] = {"help.palette"};
    UiControl *row = ui_row_create(shell->bench.window, NULL);
    add_buttons(ui_toolbar_create(row, &(UiOptions){.name = "toolbar", .stretch = 1}), shell, left,
                SK_COUNT(left));
    add_buttons(ui_toolbar_create(row, NULL), shell, middle, SK_COUNT(middle));
    UiControl *end = ui_toolbar_create(row, &(UiOptions){.stretch = 1});
    ui_spacer_create(end);
    add_buttons(end, shell, right, SK_COUNT(right));
}
