#include "editor/model/files.h"
#include "editor/model/prefabs.h"
#include "editor/panels/viewport/parts.h"

typedef struct Notice {
    UiControl *bar, *label;
} Notice;

typedef struct Notices {
    const EdWorkbench *bench;
    EdViewport *viewport;
    Notice stage, changes;
    size_t shown_change_count;
} Notices;

static Notice notice_create(UiControl *parent, const char *name, const char *icon)
{
    UiControl *bar = ui_row_create(parent, &(UiBoxDesc){.padding = 4, .gap = 6});
    ui_control_set_visible(bar, false);
    return (Notice){
        bar, ui_label_create(bar, &(UiLabelDesc){.base = {name, .stretch = 1}, .icon = icon})};
}

/* Takes over the text; NULL hides the notice. */
static void notice_show(Notice notice, char *text)
{
    if (text)
        ui_control_set_text(notice.label, text);
    ui_control_set_visible(notice.bar, text != NULL);
    free(text);
}

static void show_changes(void *user)
{
    Notices *notices = user;
    size_t count = ed_viewport_play(notices->viewport)->changes.count;
    if (count == notices->shown_change_count)
        return;
    notices->shown_change_count = count;
    notice_show(notices->changes,
                count == 0 ? NULL
                           : sk_format("The scene is as it was before play, which made %zu %s.",
                                       count, count == 1 ? "change" : "changes"));
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    if (event->kind != ED_EVENT_DOCUMENT && event->kind != ED_EVENT_TITLE)
        return;
    const char *waiting = ed_waiting_scene_title(editor);
    notice_show(((Notices *)user)->stage,
                waiting ? sk_format("Editing the prefab %s. Saving it updates its copies in %s.",
                                    ed_scene_title(editor), waiting)
                        : NULL);
}

static void go_back(UiControl *button, void *user)
{
    (void)button;
    ed_run_action(((Notices *)user)->bench->editor, "prefab.close");
}

static void choose_changes(UiControl *button, void *user)
{
    (void)button;
    ed_play_changes_dialog(((Notices *)user)->bench);
    show_changes(user);
}

static void forget_changes(UiControl *button, void *user)
{
    (void)button;
    ed_play_forget(ed_viewport_play(((Notices *)user)->viewport));
    show_changes(user);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    ed_unlisten(((Notices *)user)->bench->editor, on_editor_event, user);
    free(user);
}

void ed_viewport_notices_create(UiControl *parent, const EdWorkbench *bench)
{
    Notices *notices = SK_NEW(Notices, 1);
    *notices = (Notices){.bench = bench, .viewport = ed_viewport_of(bench->editor)};
    notices->stage = notice_create(parent, "viewport.stage", "prefab");
    ui_button_create(notices->stage.bar, &(UiButtonDesc){.base = {"viewport.back"},
                                                         .text = "Back to the Scene",
                                                         .icon = "chevron-left",
                                                         .on_click = go_back,
                                                         .user = notices});
    notices->changes = notice_create(parent, "viewport.changes", "info");
    ui_button_create(notices->changes.bar, &(UiButtonDesc){.base = {"viewport.keep"},
                                                           .text = "Keep Changes…",
                                                           .on_click = choose_changes,
                                                           .user = notices});
    ui_button_create(notices->changes.bar, &(UiButtonDesc){.base = {"viewport.forget", "Keep none"},
                                                           .icon = "close",
                                                           .is_flat = true,
                                                           .on_click = forget_changes,
                                                           .user = notices});
    ui_control_listen(notices->stage.bar, &(UiEvents){.on_destroy = on_destroy}, notices);
    ed_listen(bench->editor, on_editor_event, notices);
    ed_viewport_listen(notices->viewport, show_changes, notices);
}
