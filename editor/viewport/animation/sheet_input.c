/* What the mouse does in the sheet. */
#include "editor/model/selection.h"
#include "editor/viewport/animation/sheet.h"

#include <math.h>

#define JITTER 3.0F /* Points. */
#define ZOOM_PER_NOTCH 1.25
#define LEAST_TIME_SCALE 0.02F

static const EdTrack *track_of(const EdSheet *sheet, const EdSpot *spot)
{
    return &ed_animator_tracks(sheet->animator)->items[spot->track];
}

static unsigned channels_of(const EdSpot *spot)
{
    return spot->channel < 0 ? ED_ALL_CHANNELS : 1U << spot->channel;
}

static bool adds(unsigned modifiers)
{
    return modifiers & (ED_CTRL | ED_SHIFT);
}

static float on_frame(const EdSheet *sheet, double seconds, unsigned modifiers)
{
    int rate = modifiers & ED_CTRL ? 0 : ed_animator_frame_rate(sheet->animator);
    return (float)(rate ? round(seconds * rate) / rate : seconds);
}

/* Pressing. */

static void press_name(EdSheet *sheet, unsigned modifiers, bool is_double_click)
{
    const EdTrack *track = track_of(sheet, &sheet->pressed);
    SkId shown = is_double_click || sk_id_is_none(track->subject) ? track->object : track->subject;
    ed_animator_pick(sheet->animator, track, adds(modifiers));
    if (!adds(modifiers))
        ed_keys_select_all(sheet->animator, false);
    for (size_t i = sk_list_count(ed_track_entries(sheet->animator, track));
         !sheet->is_graph && i-- > 0;)
        ed_key_select(sheet->animator, track, i, ED_ALL_CHANNELS);
    ed_select(ed_viewport_editor(sheet->viewport), shown, ED_SELECT_ONLY);
}

static void press_entry(EdSheet *sheet, unsigned modifiers)
{
    const EdSpot *spot = &sheet->pressed;
    const EdTrack *track = track_of(sheet, spot);
    unsigned selected = ed_key_selected(sheet->animator, track, spot->entry);
    bool is_edge = spot->kind == ED_SPOT_TAKE_END || spot->kind == ED_SPOT_FADE;
    if (is_edge || (!spot->is_selected && !adds(modifiers))) {
        ed_keys_select_all(sheet->animator, false);
        selected = 0;
    }
    ed_key_select(sheet->animator, track, spot->entry, selected | channels_of(spot));
    /* A take's or an event's other values are edited among its clip's properties. */
    if (track->curve.channels == 0)
        ed_select(ed_viewport_editor(sheet->viewport), track->object, ED_SELECT_ONLY);
}

static void press_handle(EdSheet *sheet)
{
    const SkCurveKey *key =
        &track_of(sheet, &sheet->pressed)->curve.keys.items[sheet->pressed.entry];
    sheet->pressed_key = *key;
    sheet->pressed_span = key[sheet->pressed.side == SK_SIDE_IN ? -1 : 1].input - key->input;
}

/* How far the pointer is from a track's row, or from its line in the graph. */
static float distance_to(const EdSheet *sheet, const EdSpot *name, float seconds)
{
    const EdTrack *track = track_of(sheet, name);
    if (!sheet->is_graph)
        return track->curve.channels ? fabsf(sheet->pointer.y - name->at.y) : INFINITY;
    if (!ed_track_is_plotted(sheet->animator, track))
        return INFINITY;
    float values[SK_CURVE_MAX_CHANNELS];
    sk_curve_sample(&track->curve, seconds, values);
    float distance = INFINITY;
    for (int i = 0; i < track->curve.channels; i++)
        distance = fminf(distance, fabsf(sheet->pointer.y - ed_sheet_y(sheet, values[i])));
    return distance;
}

static void insert_key(EdSheet *sheet, unsigned modifiers)
{
    float seconds = on_frame(sheet, ed_sheet_seconds(sheet, sheet->pointer.x), modifiers);
    float nearest = ED_SHEET_ROW_HEIGHT * sheet->scale / 2;
    const EdTrack *track = NULL;
    for (size_t i = 0; i < sheet->spots.count; i++) {
        const EdSpot *name = &sheet->spots.items[i];
        if (name->kind == ED_SPOT_NAME && distance_to(sheet, name, seconds) <= nearest) {
            nearest = distance_to(sheet, name, seconds);
            track = track_of(sheet, name);
        }
    }
    SkError err;
    if (track && !ed_keys_insert(sheet->animator, track, seconds, &err))
        ed_show_error(ed_viewport_editor(sheet->viewport), "No key was added", &err);
}

static void press_spot(EdSheet *sheet, unsigned modifiers, bool is_double_click)
{
    EdSpotKind kind = sheet->pressed.kind;
    if (kind == ED_SPOT_KEY && is_double_click) {
        const SkList *entries = ed_track_entries(sheet->animator, track_of(sheet, &sheet->pressed));
        ed_animator_seek(sheet->animator,
                         (float)entries->items[sheet->pressed.entry].cells[0].number);
        return;
    }
    if (kind == ED_SPOT_HANDLE)
        press_handle(sheet);
    else if (kind != ED_SPOT_TIME_GRIP && kind != ED_SPOT_VALUE_GRIP)
        press_entry(sheet, modifiers);
    sheet->pressed_bounds = ed_keys_bounds(sheet->animator);
    sheet->drag = ED_SHEET_SPOT;
}

void ed_sheet_press(EdSheet *sheet, vec2s pixel, EdButton button, unsigned modifiers,
                    bool is_double_click)
{
    ed_sheet_cancel(sheet);
    ed_sheet_lay_out(sheet);
    sheet->start = sheet->pointer = pixel;
    sheet->pressed = ed_sheet_spot_at(sheet, pixel);
    EdSpotKind kind = sheet->pressed.kind;
    bool is_on_names = pixel.x < ED_SHEET_NAMES_WIDTH * sheet->scale;
    if (button == ED_BUTTON_MIDDLE) {
        sheet->drag = ED_SHEET_PAN;
    } else if (button == ED_BUTTON_RIGHT) {
        if (kind == ED_SPOT_KEY || kind == ED_SPOT_TAKE)
            press_entry(sheet, modifiers);
    } else if (kind == ED_SPOT_NAME) {
        press_name(sheet, modifiers, is_double_click);
    } else if (is_on_names) {
        ed_animator_pick(sheet->animator, NULL, false);
    } else if (pixel.y < ED_SHEET_RULER_HEIGHT * sheet->scale) {
        sheet->drag = ED_SHEET_SCRUB;
        ed_sheet_move(sheet, pixel, modifiers);
    } else if (kind != ED_SPOT_NONE) {
        press_spot(sheet, modifiers, is_double_click);
    } else if (is_double_click) {
        insert_key(sheet, modifiers);
    } else {
        sheet->drag = ED_SHEET_BOX;
    }
    ed_viewport_invalidate(sheet->viewport);
}

/* Dragging. */

static float seconds_dragged(const EdSheet *sheet)
{
    return (float)((sheet->pointer.x - sheet->start.x) / sheet->pixels_per_second);
}

static float values_dragged(const EdSheet *sheet)
{
    return (float)((sheet->start.y - sheet->pointer.y) / sheet->pixels_per_value);
}

/* A little finer than a pixel, and round, so that the file reads well. */
static float value_step(const EdSheet *sheet)
{
    return (float)pow(10, floor(log10(1 / sheet->pixels_per_value)));
}

static void drag_keys(EdSheet *sheet, unsigned modifiers)
{
    EdKeyMove move = ED_NO_KEY_MOVE;
    vec2s travel = glms_vec2_sub(sheet->pointer, sheet->start);
    bool is_constrained = sheet->is_graph && (modifiers & ED_SHIFT);
    bool is_upright = fabsf(travel.y) > fabsf(travel.x);
    move.snaps = !(modifiers & ED_CTRL);
    move.value_step = value_step(sheet);
    if (!is_constrained || !is_upright)
        move.time_shift = seconds_dragged(sheet);
    if (sheet->pressed_bounds.first >= 0)
        move.time_shift = fmaxf(move.time_shift, -sheet->pressed_bounds.first);
    if (sheet->is_graph && (!is_constrained || is_upright))
        move.value_shift = values_dragged(sheet);
    ed_keys_preview_move(sheet->animator, move);
}

static void drag_grip(EdSheet *sheet, unsigned modifiers)
{
    EdKeyBounds bounds = sheet->pressed_bounds;
    bool is_in = sheet->pressed.side == SK_SIDE_IN;
    EdKeyMove move = ED_NO_KEY_MOVE;
    move.snaps = !(modifiers & ED_CTRL);
    move.value_step = value_step(sheet);
    if (sheet->pressed.kind == ED_SPOT_TIME_GRIP) {
        float growth =
            is_in ? fminf(-seconds_dragged(sheet), bounds.first >= 0 ? bounds.first : INFINITY)
                  : seconds_dragged(sheet);
        move.time_pivot = is_in ? bounds.last : bounds.first;
        move.time_scale = fmaxf(1 + growth / (bounds.last - bounds.first), LEAST_TIME_SCALE);
    } else {
        move.value_pivot = is_in ? bounds.high : bounds.low;
        move.value_scale =
            1 + (is_in ? -1.0F : 1.0F) * values_dragged(sheet) / (bounds.high - bounds.low);
    }
    ed_keys_preview_move(sheet->animator, move);
}

static float four_digits(double number)
{
    double scale = number == 0 ? 1 : pow(10, 3 - floor(log10(fabs(number))));
    return (float)(round(number * scale) / scale);
}

static void drag_handle(EdSheet *sheet, unsigned modifiers)
{
    const EdSpot *spot = &sheet->pressed;
    const SkCurveKey *key = &sheet->pressed_key;
    double share = (ed_sheet_seconds(sheet, sheet->pointer.x) - key->input) / sheet->pressed_span;
    share = fmax(share, 0.01);
    double rise = ed_sheet_value(sheet, sheet->pointer.y) - key->values[spot->channel];
    ed_keys_preview_tangent(sheet->animator,
                            (EdTangent){
                                .curve = track_of(sheet, spot)->object,
                                .entry = spot->entry,
                                .channel = spot->channel,
                                .side = spot->side,
                                .slope = four_digits(rise / (share * sheet->pressed_span)),
                                .weight = modifiers & ED_CTRL ? four_digits(share) : 0,
                                .is_broken = modifiers & ED_SHIFT,
                            });
}

static void drag_take_end(EdSheet *sheet, unsigned modifiers)
{
    (sheet->pressed.kind == ED_SPOT_FADE ? ed_keys_preview_fade : ed_keys_preview_trim)(
        sheet->animator, sheet->pressed.side, on_frame(sheet, seconds_dragged(sheet), modifiers));
}

static const struct {
    const char *label;
    void (*drag)(EdSheet *sheet, unsigned modifiers);
} spot_drags[] = {
    [ED_SPOT_TAKE] = {"Move Take", drag_keys},
    [ED_SPOT_TAKE_END] = {"Trim Take", drag_take_end},
    [ED_SPOT_FADE] = {"Fade Take", drag_take_end},
    [ED_SPOT_TIME_GRIP] = {"Scale Keys", drag_grip},
    [ED_SPOT_VALUE_GRIP] = {"Scale Keys", drag_grip},
    [ED_SPOT_KEY] = {"Move Keys", drag_keys},
    [ED_SPOT_HANDLE] = {"Turn Tangent", drag_handle},
};

static void pan(EdSheet *sheet, vec2s travel)
{
    sheet->first_second -= travel.x / sheet->pixels_per_second;
    if (sheet->is_graph)
        sheet->middle_value += travel.y / sheet->pixels_per_value;
    else
        sheet->scroll -= travel.y;
    sheet->is_steered = true;
}

void ed_sheet_move(EdSheet *sheet, vec2s pixel, unsigned modifiers)
{
    vec2s travel = glms_vec2_sub(pixel, sheet->pointer);
    sheet->pointer = pixel;
    if (sheet->drag == ED_SHEET_IDLE)
        return;
    bool begins =
        !sheet->is_dragging && glms_vec2_distance(pixel, sheet->start) > JITTER * sheet->scale;
    sheet->is_dragging |= begins;
    if (sheet->drag == ED_SHEET_SCRUB)
        ed_animator_seek(sheet->animator,
                         on_frame(sheet, ed_sheet_seconds(sheet, pixel.x), modifiers));
    else if (sheet->drag == ED_SHEET_PAN)
        pan(sheet, travel);
    if (sheet->drag == ED_SHEET_SPOT && begins)
        ed_keys_begin(sheet->animator, spot_drags[sheet->pressed.kind].label);
    if (sheet->drag == ED_SHEET_SPOT && ed_keys_are_held(sheet->animator))
        spot_drags[sheet->pressed.kind].drag(sheet, modifiers);
}

static void select_box(EdSheet *sheet, unsigned modifiers)
{
    vec2s low = glms_vec2_minv(sheet->start, sheet->pointer);
    vec2s high = glms_vec2_maxv(sheet->start, sheet->pointer);
    if (!adds(modifiers))
        ed_keys_select_all(sheet->animator, false);
    ed_sheet_lay_out(sheet);
    for (size_t i = 0; sheet->is_dragging && i < sheet->spots.count; i++) {
        const EdSpot *spot = &sheet->spots.items[i];
        float reach = spot->kind == ED_SPOT_TAKE ? spot->reach.x : 0;
        if ((spot->kind != ED_SPOT_KEY && spot->kind != ED_SPOT_TAKE) ||
            spot->at.x + reach < low.x || spot->at.x - reach > high.x || spot->at.y < low.y ||
            spot->at.y > high.y)
            continue;
        const EdTrack *track = track_of(sheet, spot);
        ed_key_select(sheet->animator, track, spot->entry,
                      ed_key_selected(sheet->animator, track, spot->entry) | channels_of(spot));
    }
}

/* A click on a selected key takes it out of the selection, or leaves it alone in it. */
static void click_selected(EdSheet *sheet, unsigned modifiers)
{
    const EdSpot *spot = &sheet->pressed;
    if ((spot->kind != ED_SPOT_KEY && spot->kind != ED_SPOT_TAKE) || !spot->is_selected ||
        spot->track >= ed_animator_tracks(sheet->animator)->count)
        return;
    const EdTrack *track = track_of(sheet, spot);
    unsigned others = ed_key_selected(sheet->animator, track, spot->entry) & ~channels_of(spot);
    if (!adds(modifiers))
        ed_keys_select_all(sheet->animator, false);
    ed_key_select(sheet->animator, track, spot->entry,
                  adds(modifiers) ? others : channels_of(spot));
}

static void end_drag(EdSheet *sheet, bool commits)
{
    bool holds_keys = sheet->drag == ED_SHEET_SPOT && sheet->is_dragging;
    sheet->drag = ED_SHEET_IDLE;
    sheet->is_dragging = false;
    if (holds_keys)
        ed_keys_end(sheet->animator, commits);
}

void ed_sheet_let_go(EdSheet *sheet, unsigned modifiers)
{
    if (sheet->drag == ED_SHEET_BOX)
        select_box(sheet, modifiers);
    else if (sheet->drag == ED_SHEET_SPOT && !sheet->is_dragging)
        click_selected(sheet, modifiers);
    end_drag(sheet, true);
    ed_viewport_invalidate(sheet->viewport);
}

void ed_sheet_cancel(EdSheet *sheet)
{
    end_drag(sheet, false);
}

void ed_sheet_wheel(EdSheet *sheet, vec2s pixel, float notches, unsigned modifiers)
{
    double factor = pow(ZOOM_PER_NOTCH, notches);
    if (sheet->drag != ED_SHEET_IDLE)
        return;
    if (pixel.x < ED_SHEET_NAMES_WIDTH * sheet->scale || (!sheet->is_graph && adds(modifiers))) {
        sheet->scroll -= notches * 2 * ED_SHEET_ROW_HEIGHT * sheet->scale;
        return;
    }
    if (adds(modifiers)) {
        double value = ed_sheet_value(sheet, pixel.y);
        sheet->pixels_per_value = fmin(fmax(sheet->pixels_per_value * factor, 1e-6), 1e6);
        sheet->middle_value += value - ed_sheet_value(sheet, pixel.y);
    } else {
        double seconds = ed_sheet_seconds(sheet, pixel.x);
        sheet->pixels_per_second = fmin(fmax(sheet->pixels_per_second * factor, 0.05), 2e4);
        sheet->first_second += seconds - ed_sheet_seconds(sheet, pixel.x);
    }
    sheet->is_steered = true;
}
