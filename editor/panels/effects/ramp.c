#include "editor/panels/effects/ramp.h"

#include "editor/model/lists.h"
#include "editor/model/selection.h"
#include "scene/list.h"
#include "scene/targets/emitter.h"

#include <stdio.h>

/* Points. */
enum {
    MARGIN = 12,
    TITLE_HEIGHT = 26,
    FOOT_HEIGHT = 22,
    KEY_RADIUS = 5,
    STOP_RADIUS = 7,
    GRAB_RADIUS = 9,
};

enum {
    NO_KEY = -1,
    VALUE_COLUMN = 1,
    GRID_LINES = 4,
};

typedef struct Ramp {
    EdEditor *editor;
    const SkProperty *row;
    UiControl *canvas;
    int key; /* The one last pressed, or NO_KEY. */
    EdGesture drag;
    float drag_top; /* The scale holds still during a drag. */
} Ramp;

bool ed_are_emitters_selected(EdEditor *editor)
{
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; i < selection->count; i++) {
        if (sk_scene_target(ed_scene(editor), selection->items[i]) != &sk_emitter_target)
            return false;
    }
    return selection->count > 0;
}

static bool is_gradient(const Ramp *ramp)
{
    return ramp->row->columns[VALUE_COLUMN].type == SK_TYPE_COLOR;
}

static bool is_opacity(const Ramp *ramp)
{
    return ramp->row->offset == offsetof(SkEmitterNode, opacity_over_life);
}

static const SkList *keys_of(const Ramp *ramp)
{
    if (!ed_are_emitters_selected(ramp->editor))
        return NULL;
    return sk_scene_get(ed_scene(ramp->editor), ed_primary(ramp->editor), ramp->row).list;
}

static int key_count(const Ramp *ramp)
{
    return (int)sk_list_count(keys_of(ramp));
}

static float cell_of(const Ramp *ramp, int key, int cell)
{
    return (float)keys_of(ramp)->items[key].cells[cell].number;
}

static vec3s color_of(const Ramp *ramp, int key)
{
    return sk_value_to_vec3(sk_entry_get(ramp->row, &keys_of(ramp)->items[key], VALUE_COLUMN));
}

static vec3s value_at(const Ramp *ramp, float life)
{
    return is_opacity(ramp) ? glms_vec3_broadcast(sk_opacity_keys_at(keys_of(ramp), life))
                            : sk_life_keys_at(keys_of(ramp), life);
}

/* Places. */

static UiRect track_of(const Ramp *ramp)
{
    UiRect track = ui_rect_inset(ui_control_area(ramp->canvas), ui_px(ramp->canvas, MARGIN), 0);
    ui_rect_cut_top(&track, ui_px(ramp->canvas, TITLE_HEIGHT + KEY_RADIUS));
    ui_rect_cut_bottom(&track, ui_px(ramp->canvas, FOOT_HEIGHT + KEY_RADIUS));
    return track;
}

/* The value at the top of the track, with room to drag the highest key further. */
static float top_of(const Ramp *ramp)
{
    if (ed_gesture_is_live(ramp->editor, ramp->drag))
        return ramp->drag_top;
    float top = 2;
    for (int i = 0; i < key_count(ramp); i++)
        top = fmaxf(top, floorf(cell_of(ramp, i, 1)) + 1);
    return fminf(top, ramp->row->columns[VALUE_COLUMN].max);
}

static vec2s place_of(const Ramp *ramp, float life, float value)
{
    UiRect track = track_of(ramp);
    float share = is_gradient(ramp) ? 0 : value / top_of(ramp);
    return (vec2s){{(float)track.x + life * (float)track.width,
                    (float)track.y + (1 - share) * (float)track.height}};
}

static vec2s key_place(const Ramp *ramp, int key)
{
    return place_of(ramp, cell_of(ramp, key, 0), cell_of(ramp, key, 1));
}

static UiRect key_area(const Ramp *ramp, int key)
{
    vec2s place = key_place(ramp, key);
    int radius = ui_px(ramp->canvas, GRAB_RADIUS);
    return (UiRect){(int)place.x - radius, (int)place.y - radius, 2 * radius, 2 * radius};
}

static int key_under(const Ramp *ramp, const UiMouseEvent *event)
{
    int key = key_count(ramp) - 1;
    while (key >= 0 && !ui_rect_contains(key_area(ramp, key), event->x, event->y))
        key--;
    return key;
}

static float to_hundredths(float value)
{
    return roundf(value * 100) / 100;
}

/* The life and the value at the pointer. */
static vec2s read_pointer(const Ramp *ramp, const UiMouseEvent *event)
{
    UiRect track = track_of(ramp);
    float across = glm_clamp_zo((float)(event->x - track.x) / (float)track.width);
    float down = glm_clamp_zo((float)(event->y - track.y) / (float)track.height);
    return (vec2s){{to_hundredths(across), to_hundredths((1 - down) * top_of(ramp))}};
}

/* Painting. */

static UiColor as_ui_color(vec3s color)
{
    return ui_color_from_floats(color.x, color.y, color.z);
}

static void paint_gradient(const Ramp *ramp, UiPainter *painter)
{
    UiRect track = track_of(ramp);
    for (int x = 0; x < track.width; x++)
        ui_paint_rect(painter, (UiRect){track.x + x, track.y, 1, track.height},
                      as_ui_color(value_at(ramp, (float)x / (float)track.width)));
}

static void paint_curve(const Ramp *ramp, UiPainter *painter)
{
    const UiTheme *theme = ui_theme(ramp->canvas);
    UiRect track = track_of(ramp);
    ui_paint_rect(painter, track, theme->well);
    for (int i = 1; i < GRID_LINES; i++) {
        ui_paint_rect(painter,
                      (UiRect){track.x + track.width * i / GRID_LINES, track.y, 1, track.height},
                      theme->hover);
        ui_paint_rect(painter,
                      (UiRect){track.x, track.y + track.height * i / GRID_LINES, track.width, 1},
                      theme->hover);
    }
    UiColor color = key_count(ramp) > 0 ? theme->accent : theme->text_disabled;
    vec2s last = place_of(ramp, 0, value_at(ramp, 0).x);
    for (int x = 1; x <= track.width; x++) {
        float life = (float)x / (float)track.width;
        vec2s next = place_of(ramp, life, value_at(ramp, life).x);
        ui_paint_rect(
            painter,
            (UiRect){track.x + x - 1, (int)next.y, 1, track.y + track.height - (int)next.y},
            ui_color_with_alpha(color, 0.15F));
        ui_paint_line(painter, last.x, last.y, next.x, next.y,
                      1.5F * ui_control_scale(ramp->canvas), color);
        last = next;
    }
    char top[32];
    (void)snprintf(top, sizeof top, " %g", top_of(ramp));
    ui_paint_text(painter, ui_rect_cut_top(&track, ui_px(ramp->canvas, 16)), top,
                  (UiTextStyle){.color = theme->text_dim, .font = UI_FONT_SMALL});
}

static void paint_keys(const Ramp *ramp, UiPainter *painter)
{
    const UiTheme *theme = ui_theme(ramp->canvas);
    float radius = (float)ui_px(ramp->canvas, is_gradient(ramp) ? STOP_RADIUS : KEY_RADIUS);
    for (int i = 0; i < key_count(ramp); i++) {
        vec2s at = key_place(ramp, i);
        bool is_chosen = i == ramp->key && ui_control_has_focus(ramp->canvas);
        ui_paint_disc(painter, at.x, at.y, radius + 1, theme->well);
        ui_paint_disc(painter, at.x, at.y, radius, is_chosen ? theme->warning : theme->text);
        ui_paint_disc(painter, at.x, at.y, radius * 0.7F,
                      is_gradient(ramp) ? as_ui_color(color_of(ramp, i)) : theme->accent);
    }
}

static void paint_labels(const Ramp *ramp, UiPainter *painter)
{
    UiRect area = ui_rect_inset(ui_control_area(ramp->canvas), ui_px(ramp->canvas, MARGIN), 0);
    UiRect title = ui_rect_cut_top(&area, ui_px(ramp->canvas, TITLE_HEIGHT));
    UiRect foot = ui_rect_cut_bottom(&area, ui_px(ramp->canvas, FOOT_HEIGHT));
    UiTextStyle dim = {.color = ui_theme(ramp->canvas)->text_dim, .font = UI_FONT_SMALL};
    ui_paint_text(painter, title, ramp->row->label, (UiTextStyle){.font = UI_FONT_BOLD});
    ui_paint_text(painter, foot, "birth", dim);
    dim.align = UI_ALIGN_RIGHT;
    ui_paint_text(painter, foot, "death", dim);
    char words[64] = "";
    bool has_key = ramp->key >= 0 && ramp->key < key_count(ramp);
    if (key_count(ramp) == 0)
        (void)snprintf(words, sizeof words, "click to add a key");
    else if (has_key && is_gradient(ramp))
        (void)snprintf(words, sizeof words, "#%06X at %.0f%%",
                       (unsigned)as_ui_color(color_of(ramp, ramp->key)) & 0xFFFFFFU,
                       100 * cell_of(ramp, ramp->key, 0));
    else if (has_key)
        (void)snprintf(words, sizeof words, "%g at %.0f%%", cell_of(ramp, ramp->key, 1),
                       100 * cell_of(ramp, ramp->key, 0));
    ui_paint_text(painter, title, words, dim);
}

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    const Ramp *ramp = user;
    ui_paint_rect(painter, ui_control_area(canvas), ui_theme(canvas)->panel);
    if (!ed_are_emitters_selected(ramp->editor) || ui_rect_is_empty(track_of(ramp)))
        return;
    if (is_gradient(ramp))
        paint_gradient(ramp, painter);
    else
        paint_curve(ramp, painter);
    ui_paint_outline(painter, track_of(ramp), 0, 1, ui_theme(canvas)->border);
    paint_keys(ramp, painter);
    paint_labels(ramp, painter);
}

/* Editing. */

static void push_key(const Ramp *ramp, SkList *keys, float life, vec3s value)
{
    SkTuple key = {0};
    sk_entry_set(ramp->row, &key, 0, (SkValue){.numbers = {life}});
    sk_entry_set(ramp->row, &key, VALUE_COLUMN, sk_value_vec3(value));
    sk_list_add(keys, &key);
}

/* The first key brings one for each end, so that it bends the line and does not replace it. */
static void add_key(Ramp *ramp, vec2s at)
{
    SkList keys = {0};
    for (int i = 0; i < key_count(ramp); i++)
        sk_list_add(&keys, &keys_of(ramp)->items[i]);
    for (int end = 0; end < 2 && key_count(ramp) == 0; end++) {
        if (at.x != (float)end)
            push_key(ramp, &keys, (float)end, value_at(ramp, (float)end));
    }
    push_key(ramp, &keys, at.x,
             is_gradient(ramp) ? value_at(ramp, at.x) : glms_vec3_broadcast(at.y));
    SkList earlier = {.items = keys.items, .count = keys.count - 1};
    ramp->key = (int)sk_list_place(ramp->row, &earlier, &SK_LAST(&keys));
    sk_list_move_last(&keys, (size_t)ramp->key);
    ed_property_preview(ramp->editor, ramp->drag, ramp->row, 0, (SkValue){.list = &keys}, NULL);
    sk_list_release(&keys);
}

/* A key stays between its neighbours. */
static void move_key(Ramp *ramp, vec2s to)
{
    SkList keys = {0};
    float least = ramp->key > 0 ? cell_of(ramp, ramp->key - 1, 0) : 0;
    float most = ramp->key + 1 < key_count(ramp) ? cell_of(ramp, ramp->key + 1, 0) : 1;
    for (int i = 0; i < key_count(ramp); i++) {
        if (i == ramp->key)
            push_key(ramp, &keys, glm_clamp(to.x, least, most),
                     is_gradient(ramp) ? color_of(ramp, i) : glms_vec3_broadcast(to.y));
        else
            sk_list_add(&keys, &keys_of(ramp)->items[i]);
    }
    ed_property_preview(ramp->editor, ramp->drag, ramp->row, 0, (SkValue){.list = &keys}, NULL);
    sk_list_release(&keys);
}

static bool remove_key(Ramp *ramp, int key)
{
    if (key < 0 || key >= key_count(ramp))
        return false;
    ramp->key = NO_KEY;
    return ed_list_remove(ramp->editor, (EdListCell){ramp->row, (size_t)key, 0}, NULL);
}

static void on_color(UiPhase phase, const float color[3], void *user)
{
    Ramp *ramp = user;
    EdListCell cell = {ramp->row, (size_t)ramp->key, VALUE_COLUMN};
    SkValue value = {.numbers = {color[0], color[1], color[2]}};
    if (phase == UI_PHASE_COMMIT)
        ed_gesture_commit(ramp->editor, ramp->drag);
    else if (phase == UI_PHASE_CANCEL)
        ed_gesture_cancel(ramp->editor, ramp->drag);
    else if (ramp->key < 0 || ramp->key >= key_count(ramp))
        return;
    else if (phase == UI_PHASE_BEGIN)
        ramp->drag = ed_property_begin(ramp->editor, ramp->row);
    else
        ed_list_set(ramp->editor, phase == UI_PHASE_SET ? (EdGesture){0} : ramp->drag, cell, value,
                    NULL);
}

static void pick_color(Ramp *ramp)
{
    vec3s color = color_of(ramp, ramp->key);
    ui_color_picker_show(&(UiColorPickerDesc){.owner = ramp->canvas,
                                              .anchor = key_area(ramp, ramp->key),
                                              .color = {color.x, color.y, color.z},
                                              .on_change = on_color,
                                              .user = ramp});
}

static void press(Ramp *ramp, const UiMouseEvent *event)
{
    ramp->key = key_under(ramp, event);
    UiRect near_track = ui_rect_inset(track_of(ramp), -ui_px(ramp->canvas, GRAB_RADIUS),
                                      -ui_px(ramp->canvas, GRAB_RADIUS));
    if (event->button == UI_BUTTON_RIGHT) {
        remove_key(ramp, ramp->key);
    } else if (event->button == UI_BUTTON_LEFT &&
               ui_rect_contains(near_track, event->x, event->y)) {
        ramp->drag_top = top_of(ramp);
        ramp->drag = ed_property_begin(ramp->editor, ramp->row);
        if (ramp->key == NO_KEY)
            add_key(ramp, read_pointer(ramp, event));
    }
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    Ramp *ramp = user;
    if (!ed_are_emitters_selected(ramp->editor) || ui_rect_is_empty(track_of(ramp)))
        return false;
    bool holds_key = ed_gesture_is_live(ramp->editor, ramp->drag) && ramp->key >= 0 &&
                     ramp->key < key_count(ramp);
    if (event->action == UI_MOUSE_CANCEL || (event->action == UI_MOUSE_DOWN && holds_key)) {
        ed_gesture_cancel(ramp->editor, ramp->drag);
    } else if (event->action == UI_MOUSE_DOWN) {
        press(ramp, event);
    } else if (event->action == UI_MOUSE_MOVE && holds_key && event->is_dragging) {
        move_key(ramp, read_pointer(ramp, event));
    } else if (event->action == UI_MOUSE_UP) {
        ed_gesture_commit(ramp->editor, ramp->drag);
        if (holds_key && is_gradient(ramp) && !event->is_dragging)
            pick_color(ramp);
    } else {
        return false;
    }
    ui_control_redraw(canvas);
    return true;
}

static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    (void)canvas;
    const Ramp *ramp = user;
    ui_probe_item(probe, "track", track_of(ramp), "", 0);
    for (int i = 0; i < key_count(ramp); i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "key.%d", i + 1);
        ui_probe_item(probe, name, key_area(ramp, i), "", 0);
    }
}

/* Del is kept even with no key chosen, since it would otherwise delete the emitter. */
static bool on_key(UiControl *canvas, const UiKeyEvent *event, void *user)
{
    (void)canvas;
    Ramp *ramp = user;
    if (event->key == UI_KEY_DELETE && event->is_down)
        remove_key(ramp, ramp->key);
    return event->key == UI_KEY_DELETE;
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    Ramp *ramp = user;
    bool has_other_subject = event->kind == ED_EVENT_SELECTION || event->kind == ED_EVENT_DOCUMENT;
    if (has_other_subject)
        ramp->key = NO_KEY;
    if (has_other_subject || event->kind == ED_EVENT_EDITED)
        ui_control_redraw(ramp->canvas);
}

static void on_destroy(UiControl *canvas, void *user)
{
    (void)canvas;
    Ramp *ramp = user;
    ed_unlisten(ramp->editor, on_editor_event, ramp);
    free(ramp);
}

UiControl *ed_ramp_create(UiControl *parent, EdEditor *editor, const SkProperty *row)
{
    Ramp *ramp = SK_NEW(Ramp, 1);
    *ramp = (Ramp){.editor = editor, .row = row, .key = NO_KEY};
    const char *tooltip =
        is_gradient(ramp)
            ? "Click to add or colour a key, drag to move it, right-click to remove it."
            : "Click to add a key, drag to move it, right-click to remove it.";
    ramp->canvas = ui_canvas_create(
        parent, &(UiCanvasDesc){.base = {.name = row->name, .tooltip = tooltip, .stretch = 1},
                                .on_paint = on_paint,
                                .events = {.on_mouse = on_mouse,
                                           .on_key = on_key,
                                           .on_probe = on_probe,
                                           .on_destroy = on_destroy},
                                .user = ramp});
    ed_listen(editor, on_editor_event, ramp);
    return ramp->canvas;
}
