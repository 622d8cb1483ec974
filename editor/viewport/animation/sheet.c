/* Where the sheet's keys, takes and handles lie. */
#include "editor/viewport/animation/sheet.h"

#include "game/curves/clips.h"

#include <math.h>

/* Points. */
#define MARGIN 26.0F
#define KEY_REACH 6.0F
#define GRIP_GAP 14.0F
#define TAKE_END_REACH 3.0F

#define LEAST_SECONDS_SHOWN 3.0

void ed_sheet_init(EdSheet *sheet, EdViewport *viewport)
{
    *sheet = (EdSheet){.viewport = viewport,
                       .animator = ed_viewport_animator(viewport),
                       .scale = 1,
                       .pixels_per_second = 100,
                       .pixels_per_value = 1};
}

void ed_sheet_release(EdSheet *sheet)
{
    SK_RELEASE(&sheet->spots);
}

static float left_of(const EdSheet *sheet)
{
    return ED_SHEET_NAMES_WIDTH * sheet->scale;
}

static float top_of(const EdSheet *sheet)
{
    return ED_SHEET_RULER_HEIGHT * sheet->scale;
}

/* What lies far outside the sheet stays near enough to be drawn towards. */
static float near_screen(double pixels)
{
    return (float)fmin(fmax(pixels, -1e6), 1e6);
}

float ed_sheet_x(const EdSheet *sheet, double seconds)
{
    return near_screen(left_of(sheet) + (seconds - sheet->first_second) * sheet->pixels_per_second);
}

float ed_sheet_y(const EdSheet *sheet, double value)
{
    return near_screen((top_of(sheet) + sheet->size.y) / 2 -
                       (value - sheet->middle_value) * sheet->pixels_per_value);
}

double ed_sheet_seconds(const EdSheet *sheet, float x)
{
    return sheet->first_second + (x - left_of(sheet)) / sheet->pixels_per_second;
}

double ed_sheet_value(const EdSheet *sheet, float y)
{
    return sheet->middle_value +
           ((top_of(sheet) + sheet->size.y) / 2 - y) / sheet->pixels_per_value;
}

double ed_round_step(double least)
{
    double decade = pow(10, floor(log10(least)));
    if (decade >= least)
        return decade;
    return decade * 2 >= least ? decade * 2 : decade * (decade * 5 >= least ? 5 : 10);
}

/* Framing. */

typedef struct Extent {
    double first, last, low, high;
} Extent;

/* Takes in a key's value, and the handles that the author has set. */
static void add_key(Extent *extent, const SkCurve *curve, size_t index, int channel)
{
    const SkCurveKey *key = &curve->keys.items[index];
    const SkCurveKey *others[] = {index > 0 ? key - 1 : key,
                                  index + 1 < curve->keys.count ? key + 1 : key};
    for (SkKeySide side = SK_SIDE_IN; side <= SK_SIDE_OUT; side++) {
        double reach =
            key->has_slopes ? (others[side]->input - key->input) * key->weights[side] : 0;
        double handle = key->values[channel] + key->slopes[side][channel] * reach;
        extent->low = fmin(extent->low, fmin(key->values[channel], handle));
        extent->high = fmax(extent->high, fmax(key->values[channel], handle));
    }
}

static Extent extent_of(EdSheet *sheet)
{
    Extent extent = {0, 0, INFINITY, -INFINITY};
    const EdTrackList *tracks = ed_animator_tracks(sheet->animator);
    SkWorld *world = ed_world(ed_viewport_editor(sheet->viewport));
    for (size_t i = 0; i < tracks->count; i++) {
        const EdTrack *track = &tracks->items[i];
        const SkList *entries = ed_track_entries(sheet->animator, track);
        bool is_plotted = ed_track_is_plotted(sheet->animator, track);
        for (size_t at = 0; at < sk_list_count(entries); at++) {
            const SkTuple *entry = &entries->items[at];
            bool is_take = track->row == sk_clip_row(SK_CLIP_TAKES);
            extent.first = fmin(extent.first, entry->cells[0].number);
            extent.last = fmax(extent.last,
                               is_take ? sk_take_read(world, entry).end : entry->cells[0].number);
            for (int channel = 0; is_plotted && channel < track->curve.channels; channel++)
                add_key(&extent, &track->curve, at, channel);
        }
    }
    if (extent.low > extent.high)
        extent.low = extent.high = 0;
    return extent;
}

void ed_sheet_frame(EdSheet *sheet)
{
    Extent extent = extent_of(sheet);
    float margin = MARGIN * sheet->scale;
    float lead = sheet->is_graph ? 2 * margin : margin;
    double seconds = fmax((extent.last - extent.first) * 1.1, LEAST_SECONDS_SHOWN);
    sheet->pixels_per_second = fmax(sheet->size.x - left_of(sheet) - lead - margin, 10) / seconds;
    sheet->first_second = extent.first - lead / sheet->pixels_per_second;
    double values = extent.high - extent.low > 1e-6 ? extent.high - extent.low : 2;
    float height = sheet->size.y - top_of(sheet);
    sheet->pixels_per_value = fmax(height - 2 * fminf(margin, height / 8), 10) / values;
    sheet->middle_value = (extent.low + extent.high) / 2;
    sheet->is_steered = false;
    sheet->framed_serial = ed_animator_track_serial(sheet->animator);
}

void ed_sheet_resize(EdSheet *sheet, vec2s size, float scale)
{
    if (glms_vec2_eqv(size, sheet->size) && scale == sheet->scale)
        return;
    sheet->size = size;
    sheet->scale = scale;
    if (!sheet->is_steered)
        ed_sheet_frame(sheet);
}

void ed_sheet_show_graph(EdSheet *sheet, bool is_graph)
{
    ed_sheet_cancel(sheet);
    sheet->is_graph = is_graph;
    ed_sheet_frame(sheet);
}

static void keep_framed(EdSheet *sheet)
{
    if (sheet->is_steered || sheet->drag != ED_SHEET_IDLE)
        return;
    Extent extent = extent_of(sheet);
    bool is_outside = ed_sheet_x(sheet, extent.last) > sheet->size.x ||
                      ed_sheet_y(sheet, extent.high) < top_of(sheet) ||
                      ed_sheet_y(sheet, extent.low) > sheet->size.y;
    if (is_outside || sheet->framed_serial != ed_animator_track_serial(sheet->animator))
        ed_sheet_frame(sheet);
}

/* Spots. */

static void add_point(EdSheet *sheet, EdSpot spot, EdSpotKind kind, vec2s at)
{
    spot.kind = kind;
    spot.at = at;
    spot.reach = (vec2s){{KEY_REACH * sheet->scale, KEY_REACH * sheet->scale}};
    bool is_near = at.x > left_of(sheet) - spot.reach.x && at.x < sheet->size.x + spot.reach.x &&
                   at.y > 0 && at.y < sheet->size.y + spot.reach.y;
    if (is_near || kind == ED_SPOT_HANDLE)
        SK_PUSH(&sheet->spots, spot);
}

static void add_take(EdSheet *sheet, EdSpot spot, const SkTuple *entry, float y)
{
    SkTake take = sk_take_read(ed_world(ed_viewport_editor(sheet->viewport)), entry);
    float height = (ED_SHEET_ROW_HEIGHT / 2.0F - 2) * sheet->scale;
    float ends[] = {ed_sheet_x(sheet, take.start), ed_sheet_x(sheet, take.end)};
    float fades[] = {ed_sheet_x(sheet, take.start + take.fade_in),
                     ed_sheet_x(sheet, take.end - take.fade_out)};
    spot.kind = ED_SPOT_TAKE;
    spot.at = (vec2s){{(ends[0] + ends[1]) / 2, y}};
    spot.reach = (vec2s){{fmaxf((ends[1] - ends[0]) / 2, KEY_REACH * sheet->scale), height}};
    SK_PUSH(&sheet->spots, spot);
    for (spot.side = SK_SIDE_IN; spot.side <= SK_SIDE_OUT; spot.side++) {
        spot.kind = ED_SPOT_TAKE_END;
        spot.at = (vec2s){{ends[spot.side], y}};
        spot.reach = (vec2s){{TAKE_END_REACH * sheet->scale, height}};
        SK_PUSH(&sheet->spots, spot);
        spot.kind = ED_SPOT_FADE;
        spot.anchor = (vec2s){{ends[spot.side], y + height}};
        spot.at = (vec2s){{fades[spot.side], y - height}};
        spot.reach = (vec2s){{4 * sheet->scale, 4 * sheet->scale}};
        SK_PUSH(&sheet->spots, spot);
    }
}

static void add_row_entries(EdSheet *sheet, size_t index, const EdTrack *track, float y)
{
    const SkList *entries = ed_track_entries(sheet->animator, track);
    for (size_t i = 0; i < sk_list_count(entries); i++) {
        EdSpot spot = {.track = index,
                       .entry = i,
                       .channel = -1,
                       .is_selected = ed_key_selected(sheet->animator, track, i)};
        /* Takes alternate between two lanes, so that a cross-fade shows both. */
        if (track->row == sk_clip_row(SK_CLIP_TAKES))
            add_take(sheet, spot, &entries->items[i],
                     y + (float)(i % 2) * ED_SHEET_ROW_HEIGHT * sheet->scale);
        else
            add_point(sheet, spot, ED_SPOT_KEY,
                      (vec2s){{ed_sheet_x(sheet, entries->items[i].cells[0].number), y}});
    }
}

static void add_handles(EdSheet *sheet, EdSpot spot, const SkCurve *curve)
{
    const SkCurveKey *key = &curve->keys.items[spot.entry];
    for (spot.side = SK_SIDE_IN; spot.side <= SK_SIDE_OUT; spot.side++) {
        bool is_in = spot.side == SK_SIDE_IN;
        if (is_in ? spot.entry == 0 : spot.entry + 1 == curve->keys.count)
            continue;
        const SkCurveKey *other = is_in ? key - 1 : key + 1;
        if ((is_in ? other : key)->segment < SK_SEGMENT_BEZIER)
            continue;
        float reach = (other->input - key->input) * key->weights[spot.side];
        float value = key->values[spot.channel] + key->slopes[spot.side][spot.channel] * reach;
        add_point(sheet, spot, ED_SPOT_HANDLE,
                  (vec2s){{ed_sheet_x(sheet, key->input + reach), ed_sheet_y(sheet, value)}});
    }
}

static void add_plot(EdSheet *sheet, size_t index, const EdTrack *track)
{
    for (size_t i = 0; i < track->curve.keys.count; i++) {
        const SkCurveKey *key = &track->curve.keys.items[i];
        unsigned selected = ed_key_selected(sheet->animator, track, i);
        for (int channel = 0; channel < track->curve.channels; channel++) {
            EdSpot spot = {
                .anchor = {{ed_sheet_x(sheet, key->input),
                            ed_sheet_y(sheet, key->values[channel])}},
                .track = index,
                .entry = i,
                .channel = channel,
                .is_selected = selected >> channel & 1,
            };
            if (spot.is_selected)
                add_handles(sheet, spot, &track->curve);
            add_point(sheet, spot, ED_SPOT_KEY, spot.anchor);
        }
    }
}

static void add_grips(EdSheet *sheet)
{
    vec2s low = {{INFINITY, INFINITY}};
    vec2s high = {{-INFINITY, -INFINITY}};
    for (size_t i = 0; i < sheet->spots.count; i++) {
        const EdSpot *spot = &sheet->spots.items[i];
        if (spot->is_selected && spot->kind == ED_SPOT_KEY) {
            low = glms_vec2_minv(low, spot->at);
            high = glms_vec2_maxv(high, spot->at);
        }
    }
    if (!(high.x > low.x))
        return;
    float gap = GRIP_GAP * sheet->scale;
    float thickness = 3 * sheet->scale;
    vec2s middle = glms_vec2_scale(glms_vec2_add(low, high), 0.5F);
    for (SkKeySide side = SK_SIDE_IN; side <= SK_SIDE_OUT; side++) {
        bool is_in = side == SK_SIDE_IN;
        SK_PUSH(&sheet->spots, (EdSpot){ED_SPOT_TIME_GRIP,
                                        {{is_in ? low.x - gap : high.x + gap, middle.y}},
                                        {{thickness, (high.y - low.y + gap) / 2}},
                                        .side = side});
        if (sheet->is_graph && high.y > low.y)
            SK_PUSH(&sheet->spots, (EdSpot){ED_SPOT_VALUE_GRIP,
                                            {{middle.x, is_in ? high.y + gap : low.y - gap}},
                                            {{gap, thickness}},
                                            .side = side});
    }
}

void ed_sheet_lay_out(EdSheet *sheet)
{
    keep_framed(sheet);
    const EdTrackList *tracks = ed_animator_tracks(sheet->animator);
    float row = ED_SHEET_ROW_HEIGHT * sheet->scale;
    float most_scroll = fmaxf(sheet->rows_height - (sheet->size.y - top_of(sheet)), 0);
    sheet->scroll = glm_clamp(sheet->scroll, 0, most_scroll);
    sheet->spots.count = 0;
    sheet->rows_height = 0;
    for (size_t i = 0; i < tracks->count; i++) {
        const EdTrack *track = &tracks->items[i];
        if (sheet->is_graph && track->curve.channels == 0)
            continue;
        bool has_lanes = track->row == sk_clip_row(SK_CLIP_TAKES) &&
                         sk_list_count(ed_track_entries(sheet->animator, track)) > 1;
        float height = has_lanes ? 2 * row : row;
        float y = top_of(sheet) + sheet->rows_height - sheet->scroll;
        sheet->rows_height += height;
        SK_PUSH(&sheet->spots, (EdSpot){ED_SPOT_NAME,
                                        {{left_of(sheet) / 2, y + height / 2}},
                                        {{left_of(sheet) / 2, height / 2}},
                                        .track = i,
                                        .is_selected = track->is_picked});
        if (!sheet->is_graph)
            add_row_entries(sheet, i, track, y + row / 2);
        else if (ed_track_is_plotted(sheet->animator, track))
            add_plot(sheet, i, track);
    }
    add_grips(sheet);
}

/* Of two that overlap: the kind in front, then the selected one, and then the nearer. */
static bool is_preferred(const EdSpot *spot, const EdSpot *best, vec2s pixel)
{
    if (spot->kind != best->kind)
        return spot->kind > best->kind;
    float nearer = glms_vec2_distance(best->at, pixel) - glms_vec2_distance(spot->at, pixel);
    return fabsf(nearer) < 1 ? spot->is_selected && !best->is_selected : nearer > 0;
}

EdSpot ed_sheet_spot_at(const EdSheet *sheet, vec2s pixel)
{
    EdSpot best = {0};
    for (size_t i = 0; pixel.y >= top_of(sheet) && i < sheet->spots.count; i++) {
        const EdSpot *spot = &sheet->spots.items[i];
        if ((spot->kind == ED_SPOT_NAME) == (pixel.x < left_of(sheet)) &&
            fabsf(pixel.x - spot->at.x) <= spot->reach.x &&
            fabsf(pixel.y - spot->at.y) <= spot->reach.y && is_preferred(spot, &best, pixel))
            best = *spot;
    }
    return best;
}
