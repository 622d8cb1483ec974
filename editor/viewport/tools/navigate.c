/* Flying, orbiting, panning and zooming. */
#include "editor/viewport/pick.h"
#include "editor/viewport/tool.h"

#include <math.h>

#define LOOK_DEGREES_PER_POINT 0.2F
#define ORBIT_DEGREES_PER_POINT 0.4F
#define ZOOM_PER_NOTCH 0.82F
#define DOLLY_POINTS_PER_NOTCH 25.0F
#define PACE_PER_NOTCH 1.25F
#define HURRY 3.0F

typedef enum Motion {
    STILL,
    FLYING,
    ORBITING,
    PANNING,
    DOLLYING,
} Motion;

typedef struct Navigation {
    Motion motion;
    unsigned held; /* Bits, by `fly_keys`. */
    bool has_flown;
    float pace_notches;
} Navigation;

static const struct {
    int key;
    vec3s direction;
} fly_keys[] = {
    {'W', {{0, 1, 0}}}, {'S', {{0, -1, 0}}}, {'A', {{-1, 0, 0}}},
    {'D', {{1, 0, 0}}}, {'Q', {{0, 0, -1}}}, {'E', {{0, 0, 1}}},
};

static Motion motion_for(const EdPointer *pointer)
{
    bool is_flat = pointer->lens.view.is_orthographic;
    bool has_alt = pointer->modifiers & ED_ALT;
    if (pointer->button == ED_BUTTON_MIDDLE)
        return PANNING;
    if (pointer->button == ED_BUTTON_RIGHT && has_alt)
        return DOLLYING;
    if (pointer->button == ED_BUTTON_RIGHT)
        return is_flat ? PANNING : FLYING;
    if (!has_alt)
        return STILL;
    return pointer->modifiers & ED_SHIFT ? PANNING : ORBITING;
}

/* Brings the pivot level with the surface at a pixel, so that the view moves at its pace. */
static void focus_at(EdViewport *viewport, const EdPointer *pointer, vec2s pixel)
{
    SkHit hit;
    if (!pointer->lens.view.is_orthographic &&
        ed_cast_pixel(ed_world(ed_viewport_editor(viewport)), &pointer->lens, pixel, NULL, NULL,
                      &hit))
        ed_camera_focus(ed_viewport_steer(viewport, pointer->pane), hit.position);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Navigation *navigation = state;
    *navigation =
        (Navigation){.motion = motion_for(pointer), .pace_notches = navigation->pace_notches};
    if (navigation->motion == PANNING)
        focus_at(viewport, pointer, pointer->pixel);
    return navigation->motion != STILL;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Navigation *navigation = state;
    EdCamera *camera = ed_viewport_steer(viewport, pointer->pane);
    vec2s points = glms_vec2_divs(pointer->travel, pointer->lens.scale);
    if (navigation->motion == FLYING) {
        ed_viewport_request(viewport, ED_REQUEST_LOCK_POINTER);
        ed_camera_look(camera, glms_vec2_scale(points, LOOK_DEGREES_PER_POINT));
    } else if (navigation->motion == ORBITING) {
        if (ed_camera_side(camera) != ED_SIDE_NONE)
            camera->is_orthographic = false;
        ed_camera_orbit(camera, glms_vec2_scale(points, ORBIT_DEGREES_PER_POINT));
    } else if (navigation->motion == PANNING) {
        ed_camera_pan(camera, pointer->travel, pointer->lens.size.y);
    } else {
        ed_camera_zoom(camera, camera->pivot,
                       powf(ZOOM_PER_NOTCH, (points.x - points.y) / DOLLY_POINTS_PER_NOTCH));
    }
}

static void cancel(EdViewport *viewport, void *state)
{
    (void)viewport;
    ((Navigation *)state)->motion = STILL;
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Navigation *navigation = state;
    bool has_moved = pointer->is_dragging || navigation->has_flown;
    if (navigation->motion == FLYING && has_moved) {
        EdPointer now = *pointer;
        now.lens = ed_viewport_lens(viewport, pointer->pane);
        focus_at(viewport, &now, glms_vec2_divs(now.lens.size, 2));
    }
    if (pointer->button == ED_BUTTON_RIGHT && !has_moved && ed_viewport_is_editable(viewport))
        ed_viewport_request(viewport, ED_REQUEST_CONTEXT_MENU);
    cancel(viewport, state);
}

static void advance(EdViewport *viewport, void *state, const EdPointer *pointer, double seconds)
{
    Navigation *navigation = state;
    if (navigation->held == 0)
        return;
    vec3s direction = GLMS_VEC3_ZERO;
    for (size_t i = 0; i < SK_COUNT(fly_keys); i++) {
        if (navigation->held & (1U << i))
            direction = glms_vec3_add(direction, fly_keys[i].direction);
    }
    EdCamera *camera = ed_viewport_steer(viewport, pointer->pane);
    float pace = glm_clamp(camera->distance * 0.6F, 3, 200) *
                 powf(PACE_PER_NOTCH, navigation->pace_notches) *
                 (pointer->modifiers & ED_SHIFT ? HURRY : 1);
    ed_camera_fly(camera, glms_vec3_scale_as(direction, pace * (float)fmin(seconds, 0.25)));
    navigation->has_flown = true;
}

static bool wheel(EdViewport *viewport, void *state, const EdPointer *pointer, float notches)
{
    Navigation *navigation = state;
    if (navigation->motion == FLYING) {
        navigation->pace_notches = glm_clamp(navigation->pace_notches + notches, -15, 15);
        navigation->has_flown = true;
        return true;
    }
    focus_at(viewport, pointer, pointer->pixel);
    EdCamera *camera = ed_viewport_steer(viewport, pointer->pane);
    SkView view = ed_camera_view(camera);
    vec3s point = sk_view_unproject(&view, pointer->lens.size, pointer->pixel, camera->distance);
    ed_camera_zoom(camera, point, powf(ZOOM_PER_NOTCH, notches));
    return true;
}

static bool key(EdViewport *viewport, void *state, const EdKey *event)
{
    (void)viewport;
    Navigation *navigation = state;
    for (size_t i = 0; navigation->motion == FLYING && i < SK_COUNT(fly_keys); i++) {
        if (fly_keys[i].key == event->key) {
            navigation->held &= ~(1U << i);
            navigation->held |= (unsigned)event->is_down << i;
            return true;
        }
    }
    return false;
}

const EdTool ed_navigate_tool = {
    .state_size = sizeof(Navigation),
    .works_in_game = true,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .advance = advance,
    .wheel = wheel,
    .key = key,
};
