#include "editor/panels/timeline/ruler.h"

#include "core/number.h"

#include <math.h>

/* Points. */
enum {
    MARGIN = 14,
    SCALE_HEIGHT = 20,
    LEAST_LABEL_GAP = 56,
    LEAST_ROUND_WIDTH = 6,
    TALLEST_ROUND = 22,
};

enum {
    TICKS_PER_LABEL = 5
};

static UiRect track_of(const UiControl *ruler)
{
    return ui_rect_inset(ui_control_area(ruler), ui_px(ruler, MARGIN), 0);
}

static int x_of(const UiControl *ruler, const EdTimeline *timeline, double step)
{
    UiRect track = track_of(ruler);
    return track.x + (int)lround(fmin(step / (double)timeline->length, 1) * track.width);
}

/* 1, 2 or 5 times a power of ten: the least that leaves room between labels. */
static double seconds_per_label(const UiControl *ruler, const EdTimeline *timeline)
{
    double least = (double)timeline->length / SK_STEPS_PER_SECOND * ui_px(ruler, LEAST_LABEL_GAP) /
                   fmax(1, track_of(ruler).width);
    double decade = pow(10, floor(log10(least)));
    static const double factors[] = {1, 2, 5};
    for (size_t i = 0; i < SK_COUNT(factors); i++) {
        if (decade * factors[i] >= least)
            return decade * factors[i];
    }
    return decade * 10;
}

static void paint_scale(const UiControl *ruler, UiPainter *painter, const EdTimeline *timeline)
{
    const UiTheme *theme = ui_theme(ruler);
    int bottom = ui_px(ruler, SCALE_HEIGHT);
    double tick_seconds = seconds_per_label(ruler, timeline) / TICKS_PER_LABEL;
    int last = (int)((double)timeline->length / SK_STEPS_PER_SECOND / tick_seconds + 1e-6);
    for (int tick = 0; tick <= last; tick++) {
        int x = x_of(ruler, timeline, tick * tick_seconds * SK_STEPS_PER_SECOND);
        bool has_label = tick % TICKS_PER_LABEL == 0;
        int height = ui_px(ruler, has_label ? 14 : 4);
        ui_paint_rect(painter, (UiRect){x, bottom - height, 1, height}, theme->text_disabled);
        if (!has_label || tick == last)
            continue;
        SkText label = {0};
        sk_text_add_float(&label, (float)(tick * tick_seconds));
        sk_text_add(&label, " s");
        UiRect area = {x + ui_px(ruler, 4), 0, ui_px(ruler, LEAST_LABEL_GAP),
                       bottom - ui_px(ruler, 3)};
        ui_paint_text(painter, area, label.data,
                      (UiTextStyle){.color = theme->text_dim, .font = UI_FONT_SMALL});
        sk_text_release(&label);
    }
    ui_paint_rect(painter, (UiRect){0, bottom, ui_control_area(ruler).width, 1}, theme->border);
}

static void paint_clip(const UiControl *ruler, UiPainter *painter, const EdTimeline *timeline)
{
    const char *name = NULL;
    double steps = ed_timeline_clip_steps(timeline, &name);
    UiRect lane = track_of(ruler);
    ui_rect_cut_top(&lane, ui_px(ruler, SCALE_HEIGHT));
    lane = ui_rect_inset(lane, 0, ui_px(ruler, 3));
    lane.height = (int)fmin(lane.height, ui_px(ruler, TALLEST_ROUND));
    if (steps <= 0 || ui_rect_is_empty(lane))
        return;
    if (x_of(ruler, timeline, steps) - lane.x < ui_px(ruler, LEAST_ROUND_WIDTH))
        steps = (double)timeline->length;
    for (int round = 0; round * steps < (double)timeline->length; round++) {
        UiRect area = lane;
        area.x = x_of(ruler, timeline, round * steps);
        area.width = x_of(ruler, timeline, (round + 1) * steps) - area.x - 1;
        ui_paint_rounded(painter, area, ui_px(ruler, 3),
                         ui_color_with_alpha(ui_theme(ruler)->accent, round % 2 ? 0.2F : 0.32F));
    }
    ui_paint_text(painter, ui_rect_inset(lane, ui_px(ruler, 6), 0), name,
                  (UiTextStyle){.font = UI_FONT_SMALL});
}

static void on_paint(UiControl *ruler, UiPainter *painter, void *viewport)
{
    const EdTimeline *timeline = ed_viewport_timeline(viewport);
    const UiTheme *theme = ui_theme(ruler);
    UiRect area = ui_control_area(ruler);
    ui_paint_rect(painter, area, theme->well);
    paint_scale(ruler, painter, timeline);
    paint_clip(ruler, painter, timeline);
    if (ed_viewport_play(viewport)->is_playing)
        return;
    int x = x_of(ruler, timeline, (double)ed_timeline_step(timeline));
    int half = ui_px(ruler, 1);
    UiColor color = timeline->is_seeking ? theme->warning : theme->accent;
    ui_paint_rect(painter, (UiRect){x - half, 0, 2 * half, area.height}, color);
    ui_paint_rounded(painter, (UiRect){x - 5 * half, 0, 10 * half, ui_px(ruler, 12)}, 3 * half,
                     color);
}

static bool on_mouse(UiControl *ruler, const UiMouseEvent *event, void *viewport)
{
    EdTimeline *timeline = ed_viewport_timeline(viewport);
    UiRect track = track_of(ruler);
    if (ed_viewport_play(viewport)->is_playing || track.width <= 0)
        return false;
    if (event->action == UI_MOUSE_WHEEL) {
        ed_timeline_nudge(timeline, event->wheel > 0 ? 1 : -1);
    } else if ((event->held & UI_BUTTON_LEFT) && event->action != UI_MOUSE_CANCEL) {
        double share = fmin(fmax((double)(event->x - track.x) / track.width, 0), 1);
        ed_timeline_seek(timeline, (uint64_t)llround(share * (double)timeline->length));
    } else {
        return false;
    }
    ed_viewport_invalidate(viewport);
    return true;
}

static void on_probe(UiControl *ruler, UiProbe *probe, void *viewport)
{
    char *step =
        sk_format("%llu", (unsigned long long)ed_timeline_step(ed_viewport_timeline(viewport)));
    ui_probe_item(probe, "track", track_of(ruler), step, 0);
    free(step);
}

UiControl *ed_ruler_create(UiControl *parent, EdViewport *viewport)
{
    UiCanvasDesc desc = {
        .base = {.name = "timeline.ruler", .height = SCALE_HEIGHT + 24, .stretch = 1},
        .on_paint = on_paint,
        .events = {.on_mouse = on_mouse, .on_probe = on_probe},
        .user = viewport,
    };
    return ui_canvas_create(parent, &desc);
}
