#include "editor/model/files.h"
#include "editor/panels/viewport/parts.h"

typedef struct ConflictBar {
    EdEditor *editor;
    UiControl *area, *heading, *table, *save;
    UiControl *sides[SK_SIDE_COUNT];
} ConflictBar;

void ed_choose_side(EdEditor *editor, size_t conflict, SkSide side)
{
    SkError err;
    if (!ed_settle_conflict(editor, conflict, side, &err))
        ed_show_error(editor, "The conflict was not settled", &err);
}

static void show_progress(const ConflictBar *bar, size_t count, size_t open)
{
    char *text = open == 0 ? sk_strdup("Every conflict is settled. Save to finish the merge.")
                           : sk_format("%zu merge %s left. Point at a side to see it, and click to "
                                       "choose it.",
                                       open, open == 1 ? "conflict" : "conflicts");
    ui_control_set_text(bar->heading, text);
    free(text);
    const UiTheme *theme = ui_theme(bar->heading);
    ui_control_set_icon(bar->heading, open ? "warning" : "check");
    ui_label_set_color(bar->heading, open ? theme->warning : theme->success);
    bool is_part_way = open > 0 && open < count;
    ui_control_set_text(bar->sides[SK_OURS], is_part_way ? "Mine for the Rest" : "All Mine");
    ui_control_set_text(bar->sides[SK_THEIRS], is_part_way ? "Theirs for the Rest" : "All Theirs");
    ui_control_set_visible(bar->save, open == 0);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    ConflictBar *bar = user;
    if (event->kind != ED_EVENT_DOCUMENT && event->kind != ED_EVENT_HISTORY &&
        event->kind != ED_EVENT_TITLE)
        return;
    size_t count = ed_conflicts(editor)->count;
    if (event->kind == ED_EVENT_DOCUMENT || count == 0 || !bar->table) {
        ui_control_destroy(bar->table);
        bar->table = count ? ed_conflict_table_create(bar->area, editor) : NULL;
    }
    ui_control_set_visible(bar->area, count > 0);
    if (count > 0)
        show_progress(bar, count, ed_open_conflict_count(editor));
}

static void choose_for_the_rest(UiControl *button, void *user)
{
    ConflictBar *bar = user;
    ed_choose_side(bar->editor, ED_THE_REST, button == bar->sides[SK_OURS] ? SK_OURS : SK_THEIRS);
}

static void save(UiControl *button, void *user)
{
    (void)button;
    ed_save(((ConflictBar *)user)->editor);
}

static void on_destroy(UiControl *area, void *user)
{
    (void)area;
    ed_unlisten(((ConflictBar *)user)->editor, on_editor_event, user);
    free(user);
}

void ed_conflict_bar_create(UiControl *parent, const EdWorkbench *bench)
{
    static const char *const names[] = {"conflicts.mine", "conflicts.theirs"};
    ConflictBar *bar = SK_NEW(ConflictBar, 1);
    bar->editor = bench->editor;
    bar->area = ui_column_create(parent, NULL);
    ui_control_set_visible(bar->area, false);
    UiControl *row = ui_row_create(bar->area, &(UiBoxDesc){.padding = 4, .gap = 6});
    bar->heading = ui_label_create(
        row, &(UiLabelDesc){.base = {"conflicts.heading", .stretch = 1}, .icon = "warning"});
    for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++)
        bar->sides[side] = ui_button_create(
            row,
            &(UiButtonDesc){.base = {names[side]}, .on_click = choose_for_the_rest, .user = bar});
    bar->save = ui_button_create(row, &(UiButtonDesc){.base = {"conflicts.save", .width = 70},
                                                      .text = "Save",
                                                      .is_primary = true,
                                                      .on_click = save,
                                                      .user = bar});
    ui_control_listen(bar->area, &(UiEvents){.on_destroy = on_destroy}, bar);
    ed_listen(bench->editor, on_editor_event, bar);
}
