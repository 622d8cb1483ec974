/* Every undo step, after a row for the scene as it was opened. Choosing one goes there. */
#include "editor/model/gesture.h"
#include "editor/panels/panel.h"

typedef struct History {
    EdEditor *editor;
    UiControl *list;
} History;

/* The first object that a step changed, unless it is gone or the label names it. */
static const char *subject_of(const SkScene *scene, const SkStep *step)
{
    SkId id = step->changes.count ? step->changes.items[0].object : SK_NO_ID;
    bool is_news = sk_scene_has(scene, id) && !strstr(step->label, sk_scene_name(scene, id));
    return is_news ? sk_scene_name(scene, id) : NULL;
}

static void describe(int index, UiRow *row, void *user)
{
    History *history = user;
    const SkHistory *steps = ed_history(history->editor);
    row->is_dim = (size_t)index > sk_history_position(steps);
    row->is_bold = (size_t)index == sk_history_position(steps);
    if (index == 0) {
        row->text = "Opened";
        row->icon = "file";
    } else if ((size_t)index <= sk_history_step_count(steps)) {
        const SkStep *step = sk_history_step(steps, (size_t)index - 1);
        row->text = step->label;
        row->detail = subject_of(ed_scene(history->editor), step);
        row->icon = row->is_dim ? "redo" : "edit";
    }
}

static void on_select(UiControl *list, int index, void *user)
{
    (void)list;
    if (index >= 0)
        ed_jump_in_history(((History *)user)->editor, (size_t)index);
}

static void refresh(UiControl *control, void *user)
{
    (void)control;
    History *history = user;
    const SkHistory *steps = ed_history(history->editor);
    ui_list_set_count(history->list, (int)sk_history_step_count(steps) + 1);
    ui_list_select(history->list, (int)sk_history_position(steps));
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    History *history = user;
    if ((event->kind == ED_EVENT_HISTORY || event->kind == ED_EVENT_DOCUMENT) &&
        ui_control_is_showing(history->list))
        refresh(NULL, history);
}

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    History *history = user;
    ed_unlisten(history->editor, on_editor_event, history);
    free(history);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    History *history = SK_NEW(History, 1);
    history->editor = bench->editor;
    history->list = ui_list_create(panel, &(UiListDesc){.base = {"history.list"},
                                                        .describe = describe,
                                                        .on_select = on_select,
                                                        .user = history});
    refresh(panel, history);
    ed_listen(bench->editor, on_editor_event, history);
    ui_control_listen(panel, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, history);
}

const EdPanelDef ed_history_panel = {
    .name = "history", .title = "History", .icon = "history", .create = create};
