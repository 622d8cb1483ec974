/* The transport buttons and the preview's switches, over the ruler. */
#include "editor/panels/panel.h"

#include "core/number.h"
#include "editor/model/properties.h"
#include "editor/panels/timeline/ruler.h"

#include <math.h>

static const float speeds[] = {0.1F, 0.25F, 0.5F, 1, 2};
static const char *const speed_labels[] = {"0.1×", "0.25×", "0.5×", "1×", "2×"};

enum {
    REAL_TIME_INDEX = 3
};

typedef struct Timeline {
    EdViewport *viewport;
    UiControl *toggle, *time, *length, *ruler;
    uint64_t shown_step;
    bool shown_running;
} Timeline;

static void show_seconds(UiControl *edit, uint64_t steps)
{
    SkText text = {0};
    sk_text_add_float(&text, (float)(round((double)steps * 100 / SK_STEPS_PER_SECOND) / 100));
    sk_text_add(&text, " s");
    ui_control_set_text(edit, text.data);
    sk_text_release(&text);
}

static void refresh(void *user)
{
    Timeline *panel = user;
    const EdTimeline *timeline = ed_viewport_timeline(panel->viewport);
    uint64_t step = ed_timeline_step(timeline);
    if (step != panel->shown_step && !ui_control_has_focus(panel->time))
        show_seconds(panel->time, step);
    if (timeline->is_running != panel->shown_running)
        ui_control_set_icon(panel->toggle, timeline->is_running ? "pause" : "play");
    panel->shown_step = step;
    panel->shown_running = timeline->is_running;
    ui_control_redraw(panel->ruler);
}

/* Arithmetic, with or without the unit after it. */
static bool read_seconds(const UiControl *edit, double *seconds)
{
    const char *text = ui_control_text(edit);
    char *number = sk_strndup(text, strcspn(text, "s"));
    bool ok = ed_evaluate(number, seconds, NULL) && *seconds >= 0;
    free(number);
    return ok;
}

static void on_time_typed(UiControl *edit, void *user)
{
    Timeline *panel = user;
    EdTimeline *timeline = ed_viewport_timeline(panel->viewport);
    double seconds = 0;
    if (!ed_viewport_play(panel->viewport)->is_playing && read_seconds(edit, &seconds)) {
        uint64_t step = sk_steps_in(fmin(seconds, ED_TIMELINE_MAX_SECONDS));
        if (step > timeline->length)
            ed_timeline_set_length(timeline, ceil(seconds));
        ed_timeline_seek(timeline, step);
    }
    show_seconds(panel->time, ed_timeline_step(timeline));
    show_seconds(panel->length, timeline->length);
    ui_control_focus(panel->ruler);
    ed_viewport_invalidate(panel->viewport);
}

static void on_time_focus(UiControl *edit, bool has_focus, void *user)
{
    if (!has_focus)
        show_seconds(edit, ((Timeline *)user)->shown_step);
}

static void on_length_typed(UiControl *edit, void *user)
{
    Timeline *panel = user;
    EdTimeline *timeline = ed_viewport_timeline(panel->viewport);
    double seconds = 0;
    if (read_seconds(edit, &seconds))
        ed_timeline_set_length(timeline, seconds);
    show_seconds(edit, timeline->length);
    ed_viewport_invalidate(panel->viewport);
}

static void on_speed(UiControl *combo, int index, void *user)
{
    (void)combo;
    ed_viewport_timeline(((Timeline *)user)->viewport)->speed = speeds[index];
}

static void on_toggle(UiControl *button, void *user)
{
    (void)button;
    ed_run_action(ed_viewport_editor(((Timeline *)user)->viewport), "time.pause");
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    ed_viewport_unlisten(((Timeline *)user)->viewport, refresh, user);
    free(user);
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    Timeline *panel = SK_NEW(Timeline, 1);
    panel->viewport = ed_viewport_of(bench->editor);
    UiControl *bar = ui_toolbar_create(control, &(UiOptions){.name = "timeline.toolbar"});
    ed_action_button_create(bar, bench, "time.rewind");
    ed_action_button_create(bar, bench, "time.step_back");
    panel->toggle = ui_button_create(bar, &(UiButtonDesc){.base = {"timeline.run", "Run or pause"},
                                                          .icon = "play",
                                                          .on_click = on_toggle,
                                                          .user = panel});
    ed_action_button_create(bar, bench, "time.step");
    ed_action_button_create(bar, bench, "time.loop");
    ui_separator_create(bar);
    panel->time =
        ui_edit_create(bar, &(UiEditDesc){.base = {"timeline.time", "The time shown", .width = 64},
                                          .text = "0 s",
                                          .on_enter = on_time_typed,
                                          .user = panel});
    ui_control_listen(panel->time, &(UiEvents){.on_focus = on_time_focus}, panel);
    ui_label_create(bar, &(UiLabelDesc){.text = "of", .is_dim = true});
    panel->length = ui_edit_create(
        bar,
        &(UiEditDesc){.base = {"timeline.length", "Where the preview loops or stops", .width = 56},
                      .on_commit = on_length_typed,
                      .user = panel});
    ui_combo_create(bar, &(UiComboDesc){.base = {"timeline.speed", "Slow motion", .width = 68},
                                        .items = speed_labels,
                                        .item_count = SK_COUNT(speed_labels),
                                        .selected = REAL_TIME_INDEX,
                                        .on_select = on_speed,
                                        .user = panel});
    ui_spacer_create(bar);
    ed_action_button_create(bar, bench, "time.preview");
    ed_action_button_create(bar, bench, "time.simulate");
    ed_action_button_create(bar, bench, "time.rest_pose");
    ed_action_button_create(bar, bench, "sound.hear");
    panel->ruler = ed_ruler_create(control, panel->viewport);

    show_seconds(panel->length, ed_viewport_timeline(panel->viewport)->length);
    refresh(panel);
    ed_viewport_listen(panel->viewport, refresh, panel);
    ui_control_listen(control, &(UiEvents){.on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_timeline_panel = {
    .name = "timeline", .title = "Timeline", .icon = "timeline", .create = create};
