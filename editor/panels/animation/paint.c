#include "editor/panels/animation/paint.h"

#include "core/number.h"
#include "game/curves/clips.h"
#include "scene/list.h"

#include <math.h>

/* Points. */
enum {
    LEAST_LABEL_GAP = 64,
    LEAST_VALUE_GAP = 30,
    ICON_SIZE = 14,
    SAMPLE_GAP = 2,
};

#define SELECTED_COLOR 0xFFFFA83CU

typedef struct Brush {
    EdSheet *sheet;
    const EdTrackList *tracks;
    const UiControl *canvas;
    const UiTheme *theme;
    UiPainter *painter;
    UiRect names, ruler, field;
} Brush;

static int px(const Brush *brush, float points)
{
    return ui_px(brush->canvas, points);
}

static UiRect rect_of(vec2s middle, vec2s reach)
{
    return (UiRect){(int)lroundf(middle.x - reach.x), (int)lroundf(middle.y - reach.y),
                    (int)lroundf(2 * reach.x), (int)lroundf(2 * reach.y)};
}

static void paint_number(const Brush *brush, UiRect area, double number, const char *unit)
{
    SkText text = {0};
    sk_text_add_float(&text, (float)number);
    sk_text_add(&text, unit);
    ui_paint_text(brush->painter, area, text.data,
                  (UiTextStyle){.color = brush->theme->text_dim, .font = UI_FONT_SMALL});
    sk_text_release(&text);
}

/* The background. */

static void paint_time_scale(const Brush *brush)
{
    const EdSheet *sheet = brush->sheet;
    double tick = ed_round_step(px(brush, LEAST_LABEL_GAP) / sheet->pixels_per_second) / 5;
    UiColor line = ui_color_with_alpha(brush->theme->text, 0.07F);
    int bottom = brush->ruler.height;
    int64_t first = (int64_t)floor(sheet->first_second / tick / 5) * 5;
    for (int64_t i = first; i < first + 2000; i++) {
        int x = (int)lroundf(ed_sheet_x(sheet, (double)i * tick));
        if (x > (int)sheet->size.x)
            break;
        int height = px(brush, i % 5 ? 4 : 14);
        ui_paint_rect(brush->painter, (UiRect){x, bottom - height, 1, height},
                      brush->theme->text_disabled);
        if (i % 5)
            continue;
        ui_paint_rect(brush->painter, (UiRect){x, bottom, 1, brush->field.height}, line);
        paint_number(
            brush, (UiRect){x + px(brush, 4), 0, px(brush, LEAST_LABEL_GAP), bottom - px(brush, 4)},
            (double)i * tick, " s");
    }
}

static void paint_value_scale(const Brush *brush)
{
    const EdSheet *sheet = brush->sheet;
    double step = ed_round_step(px(brush, LEAST_VALUE_GAP) / sheet->pixels_per_value);
    double first = floor(ed_sheet_value(sheet, sheet->size.y) / step);
    for (int i = 0; i <= brush->field.height / px(brush, LEAST_VALUE_GAP) + 1; i++) {
        double value = (first + i) * step + 0.0;
        int y = (int)lroundf(ed_sheet_y(sheet, value));
        ui_paint_rect(brush->painter, (UiRect){brush->field.x, y, brush->field.width, 1},
                      ui_color_with_alpha(brush->theme->text, value == 0 ? 0.2F : 0.07F));
        UiRect label = {brush->field.x + px(brush, 5), y - px(brush, 15), px(brush, 60),
                        px(brush, 15)};
        if (label.y >= brush->field.y)
            paint_number(brush, label, value, "");
    }
}

/* Dims the time before the clip, and after it. */
static void paint_outside(const Brush *brush)
{
    const EdSheet *sheet = brush->sheet;
    SkId clip = ed_animator_clip(sheet->animator);
    float length = sk_clip_length(ed_world(ed_viewport_editor(sheet->viewport)), clip);
    UiColor shade = ui_color_with_alpha(0xFF000000, brush->theme->is_dark ? 0.22F : 0.06F);
    UiRect area = brush->field;
    area.width = (int)ed_sheet_x(sheet, 0) - area.x;
    if (area.width > 0)
        ui_paint_rect(brush->painter, area, shade);
    area.x = (int)ed_sheet_x(sheet, length);
    area.width = (int)sheet->size.x - area.x;
    if (length > 0 && area.width > 0)
        ui_paint_rect(brush->painter, area, shade);
}

/* Curves and keys. */

static UiColor channel_color(const Brush *brush, const EdTrack *track, int channel)
{
    int component = track->first_component + channel;
    if (track->first_component < 0 || component > 2)
        return brush->theme->is_dark ? 0xFFD9B8F5 : 0xFF7B4BC4;
    return brush->theme->axis[component];
}

static void paint_curve(const Brush *brush, const EdTrack *track)
{
    const EdSheet *sheet = brush->sheet;
    const SkCurve *curve = &track->curve;
    float gap = (float)px(brush, SAMPLE_GAP);
    float last_y[SK_CURVE_MAX_CHANNELS] = {0};
    for (int i = 0; (float)i * gap <= (float)brush->field.width + gap; i++) {
        float x = (float)brush->field.x + (float)i * gap;
        double input = ed_sheet_seconds(sheet, x);
        bool is_beyond = input < curve->keys.items[0].input || input > SK_LAST(&curve->keys).input;
        float values[SK_CURVE_MAX_CHANNELS];
        sk_curve_sample(curve, input, values);
        for (int channel = 0; channel < curve->channels; channel++) {
            float y = glm_clamp(ed_sheet_y(sheet, values[channel]), 0, sheet->size.y + 2 * gap);
            if (i > 0 && (!is_beyond || i % 4 < 2))
                ui_paint_line(brush->painter, x - gap, last_y[channel], x, y,
                              (is_beyond ? 1.0F : 1.7F) * sheet->scale,
                              channel_color(brush, track, channel));
            last_y[channel] = y;
        }
    }
}

/* What an event names. */
static const char *event_text(const Brush *brush, const EdTrack *track, const SkTuple *entry)
{
    const SkScene *scene = ed_scene(ed_viewport_editor(brush->sheet->viewport));
    SkValue value = sk_entry_get(track->row, entry, 1);
    if (track->row == sk_clip_row(SK_CLIP_CALLS))
        return value.text ? value.text : "";
    return sk_scene_has(scene, value.object) ? sk_scene_name(scene, value.object) : "(none)";
}

static void paint_event_text(const Brush *brush, const EdSpot *spot, const EdTrack *track)
{
    const SkList *entries = ed_track_entries(brush->sheet->animator, track);
    UiRect area = rect_of(spot->at, (vec2s){{0, (float)px(brush, 9)}});
    float end = spot->entry + 1 < entries->count
                    ? ed_sheet_x(brush->sheet, entries->items[spot->entry + 1].cells[0].number)
                    : brush->sheet->size.x;
    area.x += px(brush, 9);
    area.width = (int)end - px(brush, 8) - area.x;
    if (area.width > px(brush, 30))
        ui_paint_text(brush->painter, area, event_text(brush, track, &entries->items[spot->entry]),
                      (UiTextStyle){.color = brush->theme->text_dim, .font = UI_FONT_SMALL});
}

static void paint_key(const Brush *brush, const EdSpot *spot)
{
    static const char *const icons[] = {"key-step", "key", "key-round", "key-round"};
    const EdTrack *track = &brush->tracks->items[spot->track];
    const char *icon = "key-event";
    UiColor color = brush->theme->success;
    if (track->curve.channels > 0) {
        icon = icons[track->curve.keys.items[spot->entry].segment];
        color = spot->channel < 0 ? brush->theme->text : channel_color(brush, track, spot->channel);
    } else {
        paint_event_text(brush, spot, track);
    }
    UiRect area = rect_of(spot->at, (vec2s){{(float)px(brush, 8), (float)px(brush, 8)}});
    ui_paint_icon(brush->painter, area, icon, px(brush, 16), brush->theme->well);
    ui_paint_icon(brush->painter, area, icon, px(brush, 12),
                  spot->is_selected ? SELECTED_COLOR : color);
}

static void paint_handle(const Brush *brush, const EdSpot *spot)
{
    float scale = brush->sheet->scale;
    vec2s arm = glms_vec2_sub(spot->at, spot->anchor);
    float longest = 2 * (brush->sheet->size.x + brush->sheet->size.y);
    vec2s end = glms_vec2_norm(arm) > longest
                    ? glms_vec2_add(spot->anchor, glms_vec2_scale_as(arm, longest))
                    : spot->at;
    ui_paint_line(brush->painter, spot->anchor.x, spot->anchor.y, end.x, end.y, scale,
                  ui_color_with_alpha(SELECTED_COLOR, 0.8F));
    ui_paint_disc(brush->painter, end.x, end.y, 4 * scale, SELECTED_COLOR);
    ui_paint_disc(brush->painter, end.x, end.y, 2.4F * scale, brush->theme->well);
}

static void paint_take(const Brush *brush, const EdSpot *spot)
{
    const EdTrack *track = &brush->tracks->items[spot->track];
    const SkTuple *entry = &ed_track_entries(brush->sheet->animator, track)->items[spot->entry];
    SkTake take = sk_take_read(ed_world(ed_viewport_editor(brush->sheet->viewport)), entry);
    UiRect area =
        ui_rect_intersect(rect_of(spot->at, spot->reach), ui_rect_inset(brush->field, -8, -40));
    UiColor color = take.clip ? brush->theme->accent : brush->theme->error;
    if (ui_rect_is_empty(area))
        return;
    ui_paint_rounded(brush->painter, area, px(brush, 3),
                     ui_color_mix(brush->theme->well, color, 0.45F));
    ui_paint_outline(brush->painter, area, px(brush, 3), px(brush, 1),
                     spot->is_selected ? SELECTED_COLOR : color);
    const char *name =
        take.clip ? take.clip->name : sk_entry_get(track->row, entry, SK_TAKE_CLIP).text;
    ui_paint_text(brush->painter, ui_rect_inset(area, px(brush, 6), 0), name,
                  (UiTextStyle){.font = UI_FONT_SMALL, .align = UI_ALIGN_CENTER});
}

static void paint_fade(const Brush *brush, const EdSpot *spot)
{
    float scale = brush->sheet->scale;
    UiColor color = spot->is_selected ? SELECTED_COLOR : brush->theme->text_dim;
    if (spot->at.x != spot->anchor.x)
        ui_paint_line(brush->painter, spot->anchor.x, spot->anchor.y, spot->at.x, spot->at.y, scale,
                      color);
    ui_paint_disc(brush->painter, spot->at.x, spot->at.y + scale, 2.5F * scale, color);
}

static void paint_grip(const Brush *brush, const EdSpot *spot)
{
    UiRect area = ui_rect_inset(rect_of(spot->at, spot->reach), px(brush, 1), px(brush, 1));
    ui_paint_rounded(brush->painter, ui_rect_intersect(area, brush->field), px(brush, 2),
                     ui_color_with_alpha(SELECTED_COLOR, 0.6F));
}

static void paint_row(const Brush *brush, const EdSpot *spot)
{
    const EdTrack *track = &brush->tracks->items[spot->track];
    UiRect row = rect_of(spot->at, spot->reach);
    if (brush->sheet->is_graph) {
        if (ed_track_is_plotted(brush->sheet->animator, track))
            paint_curve(brush, track);
        return;
    }
    ui_paint_rect(brush->painter,
                  (UiRect){brush->field.x, row.y + row.height - 1, brush->field.width, 1},
                  ui_color_with_alpha(brush->theme->text, 0.06F));
    /* A bar joins two keys between which something changes. */
    for (size_t i = 1; i < track->curve.keys.count; i++) {
        const SkCurveKey *key = &track->curve.keys.items[i];
        bool changes = false;
        for (int channel = 0; channel < track->curve.channels; channel++)
            changes |= key->values[channel] != key[-1].values[channel];
        int from = (int)fmaxf(ed_sheet_x(brush->sheet, key[-1].input), 0);
        int to = (int)fminf(ed_sheet_x(brush->sheet, key->input), brush->sheet->size.x);
        if (changes && key[-1].segment != SK_SEGMENT_STEP && to > from)
            ui_paint_rect(brush->painter,
                          (UiRect){from, (int)spot->at.y - px(brush, 1), to - from, px(brush, 2)},
                          ui_color_with_alpha(brush->theme->text, 0.22F));
    }
}

static void paint_spots(const Brush *brush)
{
    typedef void Painter(const Brush *, const EdSpot *);
    static Painter *const painters[] = {
        [ED_SPOT_NAME] = paint_row,        [ED_SPOT_TAKE] = paint_take,
        [ED_SPOT_FADE] = paint_fade,       [ED_SPOT_TIME_GRIP] = paint_grip,
        [ED_SPOT_VALUE_GRIP] = paint_grip, [ED_SPOT_KEY] = paint_key,
        [ED_SPOT_HANDLE] = paint_handle,
    };
    const EdSheet *sheet = brush->sheet;
    for (size_t kind = 0; kind < SK_COUNT(painters); kind++) {
        /* Where channels lie on each other, the selected one shows. */
        for (int selected = 0; painters[kind] && selected < 2; selected++) {
            for (size_t i = 0; i < sheet->spots.count; i++) {
                const EdSpot *spot = &sheet->spots.items[i];
                if (spot->kind == kind && spot->is_selected == selected)
                    painters[kind](brush, spot);
            }
        }
    }
}

static void paint_names(const Brush *brush)
{
    const EdSheet *sheet = brush->sheet;
    const UiTheme *theme = brush->theme;
    for (size_t i = 0; i < sheet->spots.count; i++) {
        const EdSpot *spot = &sheet->spots.items[i];
        if (spot->kind != ED_SPOT_NAME)
            continue;
        const EdTrack *track = &brush->tracks->items[spot->track];
        UiRect row = rect_of(spot->at, spot->reach);
        bool is_dim = sheet->is_graph && !ed_track_is_plotted(sheet->animator, track);
        if (spot->is_selected)
            ui_paint_rect(brush->painter, row, theme->selection);
        ui_rect_cut_left(&row, px(brush, 4));
        ui_paint_icon(brush->painter, ui_rect_cut_left(&row, px(brush, 24)), track->icon,
                      px(brush, ICON_SIZE), theme->text_dim);
        ui_rect_cut_right(&row, px(brush, 8));
        ui_paint_text(brush->painter, row, track->label,
                      (UiTextStyle){.color = is_dim ? theme->text_dim : theme->text});
    }
    if (sheet->rows_height <= (float)brush->names.height)
        return;
    float share = (float)brush->names.height / sheet->rows_height;
    UiRect thumb = {brush->names.width - px(brush, 6),
                    brush->names.y + (int)(sheet->scroll * share), px(brush, 4),
                    (int)((float)brush->names.height * share)};
    ui_paint_rounded(brush->painter, thumb, px(brush, 2), theme->text_disabled);
}

static void paint_playhead(const Brush *brush)
{
    const EdSheet *sheet = brush->sheet;
    if (ed_viewport_play(sheet->viewport)->is_playing)
        return;
    int x = (int)lroundf(ed_sheet_x(sheet, ed_animator_time(sheet->animator)));
    int half = px(brush, 1);
    bool records = ed_viewport_option(sheet->viewport, ED_OPTION_AUTO_KEY);
    UiColor color = records ? brush->theme->error : brush->theme->accent;
    ui_paint_rect(brush->painter, (UiRect){x - half, 0, 2 * half, (int)sheet->size.y}, color);
    ui_paint_rounded(brush->painter, (UiRect){x - 5 * half, 0, 10 * half, px(brush, 12)}, 3 * half,
                     color);
}

static void paint_field(const Brush *brush)
{
    const EdSheet *sheet = brush->sheet;
    if (sheet->is_graph)
        paint_value_scale(brush);
    paint_spots(brush);
    if (sheet->spots.count == 0)
        ui_paint_text(brush->painter, brush->field,
                      "Click the diamond beside a property, or press K, to make a key.",
                      (UiTextStyle){.color = brush->theme->text_dim, .align = UI_ALIGN_CENTER});
    if (sheet->drag != ED_SHEET_BOX || !sheet->is_dragging)
        return;
    vec2s size = glms_vec2_sub(sheet->pointer, sheet->start);
    UiRect box = rect_of(glms_vec2_muladds(size, 0.5F, sheet->start),
                         (vec2s){{fabsf(size.x) / 2, fabsf(size.y) / 2}});
    ui_paint_rect(brush->painter, box, ui_color_with_alpha(brush->theme->accent, 0.15F));
    ui_paint_outline(brush->painter, box, 0, 1, brush->theme->accent);
}

static void paint_corner(const Brush *brush, UiRect corner)
{
    const EdSheet *sheet = brush->sheet;
    int rate = ed_animator_frame_rate(sheet->animator);
    float time = ed_animator_time(sheet->animator);
    char *text = rate ? sk_format("Frame %ld", lroundf(time * (float)rate))
                      : sk_format("Step %ld", lroundf(time * SK_STEPS_PER_SECOND));
    ui_paint_text(brush->painter, ui_rect_inset(corner, px(brush, 9), 0), text,
                  (UiTextStyle){.color = brush->theme->text_dim, .font = UI_FONT_SMALL});
    free(text);
}

void ed_sheet_paint(EdSheet *sheet, const UiControl *canvas, UiPainter *painter)
{
    Brush brush = {sheet,   ed_animator_tracks(sheet->animator), canvas, ui_theme(canvas),
                   painter, .field = ui_control_area(canvas)};
    brush.names = ui_rect_cut_left(&brush.field, px(&brush, ED_SHEET_NAMES_WIDTH));
    UiRect right = brush.field;
    brush.ruler = ui_rect_cut_top(&brush.field, px(&brush, ED_SHEET_RULER_HEIGHT));
    ui_paint_rect(painter, brush.names, brush.theme->panel);
    paint_corner(&brush, ui_rect_cut_top(&brush.names, brush.ruler.height));
    ui_paint_rect(painter, brush.ruler, brush.theme->panel);
    ui_paint_rect(painter, brush.field, brush.theme->well);

    UiRect clip = ui_paint_narrow_clip(painter, right);
    paint_outside(&brush);
    paint_time_scale(&brush);
    paint_playhead(&brush);
    ui_paint_narrow_clip(painter, brush.field);
    paint_field(&brush);
    ui_paint_restore_clip(painter, clip);
    ui_paint_narrow_clip(painter, brush.names);
    paint_names(&brush);
    ui_paint_restore_clip(painter, clip);
    ui_paint_rect(painter, (UiRect){0, brush.ruler.height - 1, (int)sheet->size.x, 1},
                  brush.theme->border);
    ui_paint_rect(painter, (UiRect){right.x - 1, 0, 1, right.height}, brush.theme->border);
}

static char *spot_name(const EdSpot *spot, const EdTrack *track)
{
    const char *side = spot->side == SK_SIDE_IN ? "in" : "out";
    size_t entry = spot->entry + 1;
    switch (spot->kind) {
    case ED_SPOT_NAME:
        return sk_format("name/%s", track->label);
    case ED_SPOT_TAKE:
        return sk_format("take/%zu", entry);
    case ED_SPOT_TAKE_END:
    case ED_SPOT_FADE:
        return sk_format("take/%zu/%s%s", entry, spot->kind == ED_SPOT_FADE ? "fade_" : "", side);
    case ED_SPOT_KEY:
        return spot->channel < 0
                   ? sk_format("key/%s/%zu", track->label, entry)
                   : sk_format("key/%s/%zu/%d", track->label, entry, spot->channel + 1);
    case ED_SPOT_HANDLE:
        return sk_format("key/%s/%zu/%d/%s", track->label, entry, spot->channel + 1, side);
    default:
        return sk_format("grip/%s%s", spot->kind == ED_SPOT_VALUE_GRIP ? "value_" : "", side);
    }
}

void ed_sheet_probe(EdSheet *sheet, UiProbe *probe)
{
    const EdTrackList *tracks = ed_animator_tracks(sheet->animator);
    for (size_t i = 0; i < sheet->spots.count; i++) {
        const EdSpot *spot = &sheet->spots.items[i];
        char *name = spot_name(spot, &tracks->items[spot->track]);
        ui_probe_item(probe, name, rect_of(spot->at, spot->reach), "",
                      spot->is_selected ? UI_STATE_SELECTED : 0);
        free(name);
    }
    for (int second = 0; second < 60 && ed_sheet_x(sheet, second) < sheet->size.x; second++) {
        char *name = sk_format("second/%d", second);
        vec2s at = {{ed_sheet_x(sheet, second), ED_SHEET_RULER_HEIGHT * sheet->scale / 2}};
        ui_probe_item(probe, name, rect_of(at, (vec2s){{1, 1}}), "", 0);
        free(name);
    }
}
