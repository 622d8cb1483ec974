/* Toolbars, status bars and progress bars. */
#include "ui/internal/widgets.h"

#include <math.h>

enum {
    TOOLBAR_HEIGHT = 32,
    STATUS_BAR_HEIGHT = 24,
    PROGRESS_WIDTH = 120,
    PROGRESS_HEIGHT = 6
};

static UiSize measure_bar(UiControl *control)
{
    return (UiSize){ui_box_measure(control).width, 0};
}

/* A bar's padding is for its two ends only. */
static void layout_bar(UiControl *control)
{
    UiRect bounds = control->bounds;
    control->bounds = ui_rect_inset(bounds, 0, -ui_px(control, (float)((UiBox *)control)->padding));
    ui_box_layout(control);
    control->bounds = bounds;
}

static const UiClass bar_class = {
    .size = sizeof(UiBox),
    .measure = measure_bar,
    .layout = layout_bar,
};

bool ui_is_bar(const UiControl *control)
{
    return control->kind == &bar_class;
}

static UiControl *create_bar(UiControl *parent, const UiOptions *options, int height, int padding,
                             int gap)
{
    UiBox *bar = ui_control_create(parent->app, parent, &bar_class, options);
    bar->base.height = bar->base.height ? bar->base.height : height;
    bar->is_row = true;
    bar->padding = padding;
    bar->gap = gap;
    return &bar->base;
}

UiControl *ui_toolbar_create(UiControl *parent, const UiOptions *options)
{
    return create_bar(parent, options, TOOLBAR_HEIGHT, 5, 2);
}

UiControl *ui_status_bar_create(UiControl *parent, const UiOptions *options)
{
    return create_bar(parent, options, STATUS_BAR_HEIGHT, 9, 12);
}

typedef struct Progress {
    UiControl base;
    float fraction;
    float sweep; /* From 0 to 1: where the mark of a busy bar is. */
} Progress;

static UiSize measure_progress(UiControl *control)
{
    return (UiSize){ui_px(control, PROGRESS_WIDTH), ui_px(control, PROGRESS_HEIGHT)};
}

static void advance_sweep(UiControl *control, double seconds, void *user)
{
    (void)user;
    Progress *progress = (Progress *)control;
    progress->sweep = fmodf(progress->sweep + (float)seconds * 0.8f, 1.0f);
    ui_control_redraw(control);
}

/* Only a bar that is on screen animates, so a hidden one costs nothing. */
static void prepare_progress(UiControl *control)
{
    ui_animate(control, ((Progress *)control)->fraction < 0.0f ? advance_sweep : NULL, NULL);
}

static void hide_progress(UiControl *control)
{
    ui_animate(control, NULL, NULL);
}

static void paint_progress(UiControl *control, UiPainter *painter)
{
    const Progress *progress = (Progress *)control;
    UiRect track = ui_control_area(control), done = track;
    if (progress->fraction < 0.0f) {
        done.width = track.width / 3;
        done.x = (int)(progress->sweep * (float)(track.width + done.width)) - done.width;
    } else {
        done.width = (int)(ui_saturate(progress->fraction) * (float)track.width);
    }
    ui_paint_rounded(painter, track, track.height / 2, ui_theme(control)->button);
    ui_paint_rounded(painter, ui_rect_intersect(done, track), track.height / 2,
                     ui_theme(control)->accent);
}

static const UiClass progress_class = {
    .size = sizeof(Progress),
    .measure = measure_progress,
    .prepare = prepare_progress,
    .paint = paint_progress,
    .hide = hide_progress,
};

UiControl *ui_progress_create(UiControl *parent, const UiOptions *options)
{
    return ui_control_create(parent->app, parent, &progress_class, options);
}

void ui_progress_set(UiControl *control, float fraction)
{
    Progress *progress = ui_control_as(control, &progress_class);
    if (progress->fraction != fraction)
        ui_control_redraw(control);
    progress->fraction = fraction;
}
