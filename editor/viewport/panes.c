#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "editor/model/settings.h"
#include "editor/viewport/mover.h"
#include "editor/viewport/state.h"
#include "scene/targets/camera.h"

#include <math.h>

/* Metres: the least that framing shows around a point, such as a light. */
#define POINT_RADIUS 0.75F
/* Of its size: the surroundings that show around a framed selection. */
#define SELECTION_MARGIN 0.08F

enum {
    CAMERA_NUMBERS = 7
};

static const char *const state_names[ED_MAX_PANES] = {"viewport.camera_1", "viewport.camera_2",
                                                      "viewport.camera_3", "viewport.camera_4"};

int ed_viewport_pane_count(const EdViewport *viewport)
{
    return viewport->options[ED_OPTION_FOUR_VIEWS] && !viewport->play.is_playing ? ED_MAX_PANES : 1;
}

EdPane *ed_viewport_pane(EdViewport *viewport, int index)
{
    return &viewport->panes[index];
}

EdPane *ed_viewport_active_pane(EdViewport *viewport)
{
    return &viewport->panes[viewport->active_pane];
}

void ed_panes_lay_out(EdViewport *viewport)
{
    int gap = (int)ceilf(2 * viewport->scale);
    int left = (viewport->width - gap) / 2;
    int top = (viewport->height - gap) / 2;
    for (int i = 0; i < ED_MAX_PANES; i++) {
        bool is_right = i % 2 == 1;
        bool is_below = i >= 2;
        viewport->panes[i].area = (SkViewport){
            .x = is_right ? left + gap : 0,
            .y = is_below ? top + gap : 0,
            .width = is_right ? viewport->width - left - gap : left,
            .height = is_below ? viewport->height - top - gap : top,
        };
    }
    if (ed_viewport_pane_count(viewport) == 1) {
        viewport->panes[0].area = (SkViewport){0, 0, viewport->width, viewport->height};
        viewport->active_pane = 0;
    }
    if (viewport->is_framing)
        ed_panes_frame(viewport, sk_world_scene_bounds(ed_world(viewport->editor)));
}

void ed_viewport_resize(EdViewport *viewport, int width, int height, float scale)
{
    if (width == viewport->width && height == viewport->height && scale == viewport->scale)
        return;
    ed_tools_cancel(viewport);
    viewport->width = width;
    viewport->height = height;
    viewport->scale = scale;
    ed_panes_lay_out(viewport);
}

static bool looks_through(const EdViewport *viewport, const EdPane *pane)
{
    return sk_scene_data(sk_world_scene(ed_world(viewport->editor)), pane->through,
                         &sk_camera_target) != NULL;
}

EdLens ed_viewport_lens(const EdViewport *viewport, const EdPane *pane)
{
    return (EdLens){
        .view = looks_through(viewport, pane)
                    ? sk_world_camera_view(ed_world(viewport->editor), pane->through)
                    : ed_camera_view(&pane->camera),
        .size = {{fmaxf(1, (float)pane->area.width), fmaxf(1, (float)pane->area.height)}},
        .scale = viewport->scale,
    };
}

EdCamera *ed_viewport_steer(EdViewport *viewport, EdPane *pane)
{
    if (looks_through(viewport, pane)) {
        SkView view = ed_viewport_lens(viewport, pane).view;
        ed_camera_match(&pane->camera, &view);
    }
    pane->through = SK_NO_ID;
    viewport->is_framing = false;
    return &pane->camera;
}

/* Framing. */

void ed_panes_frame(EdViewport *viewport, SkBounds bounds)
{
    if (!sk_bounds_is_empty(bounds) && glms_vec3_distance(bounds.min, bounds.max) < 1e-3F) {
        bounds.min = glms_vec3_subs(bounds.min, POINT_RADIUS);
        bounds.max = glms_vec3_adds(bounds.max, POINT_RADIUS);
    }
    for (EdPane *pane = viewport->panes; pane < viewport->panes + ED_MAX_PANES; pane++) {
        bool has_size = pane->area.width > 0 && pane->area.height > 0;
        pane->through = SK_NO_ID;
        ed_camera_frame(&pane->camera, bounds,
                        has_size ? (float)pane->area.width / (float)pane->area.height : 1);
    }
}

void ed_viewport_frame_scene(EdViewport *viewport)
{
    ed_panes_frame(viewport, sk_world_scene_bounds(ed_world(viewport->editor)));
    ed_viewport_invalidate(viewport);
}

void ed_viewport_frame_selection(EdViewport *viewport)
{
    const SkIdList *selection = ed_selection(viewport->editor);
    SkWorld *world = ed_world(viewport->editor);
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < selection->count; i++) {
        SkId id = selection->items[i];
        bool is_node = sk_scene_node(ed_scene(viewport->editor), id) != NULL;
        bounds = sk_bounds_union(bounds, is_node ? ed_solid_bounds(viewport->editor, id)
                                                 : sk_world_bounds(world, id));
    }
    if (!sk_bounds_is_empty(bounds)) {
        vec3s margin = glms_vec3_scale(glms_vec3_sub(bounds.max, bounds.min), SELECTION_MARGIN);
        bounds = (SkBounds){glms_vec3_sub(bounds.min, margin), glms_vec3_add(bounds.max, margin)};
    }
    viewport->is_framing = false;
    ed_panes_frame(viewport, sk_bounds_is_empty(bounds) ? sk_world_scene_bounds(world) : bounds);
    ed_viewport_invalidate(viewport);
}

void ed_panes_follow(EdViewport *viewport)
{
    if (!viewport->options[ED_OPTION_FOLLOW])
        return;
    SkId id = ed_primary(viewport->editor);
    if (!sk_scene_node(ed_scene(viewport->editor), id))
        id = SK_NO_ID;
    vec3s at = glms_vec3(sk_world_matrix(ed_world(viewport->editor), id).col[3]);
    /* Following a node that is being dragged would chase it away from the pointer. */
    if (!sk_id_is_none(id) && sk_id_equal(id, viewport->followed) &&
        !ed_is_in_gesture(viewport->editor)) {
        for (EdPane *pane = viewport->panes; pane < viewport->panes + ED_MAX_PANES; pane++)
            pane->camera.pivot =
                glms_vec3_add(pane->camera.pivot, glms_vec3_sub(at, viewport->followed_at));
    }
    viewport->followed = id;
    viewport->followed_at = at;
}

vec3s ed_panes_spawn_point(void *user)
{
    EdViewport *viewport = user;
    EdPane *pane = ed_viewport_active_pane(viewport);
    EdLens lens = ed_viewport_lens(viewport, pane);
    /* The middle of the view may be the ground, or the side of something. Only the first will do.
     */
    EdSpot spot = ed_find_spot(viewport->editor, &lens, glms_vec2_divs(lens.size, 2),
                               (EdSpotQuery){.fallback = pane->camera.pivot});
    if (spot.normal.z < 0.5F) {
        spot = ed_find_spot_below(viewport->editor, glms_vec3_muladds(spot.normal, 1, spot.point));
    }
    return ed_spot_rounded(spot, ed_grid_metres(viewport->options[ED_OPTION_GRID_STEP]));
}

/* Between runs. */

static bool load_camera(const EdEditor *editor, const char *name, EdCamera *camera)
{
    float numbers[CAMERA_NUMBERS];
    if (!ed_scene_state_numbers(editor, name, numbers, CAMERA_NUMBERS) || numbers[3] <= 0 ||
        fabsf(numbers[5]) > 90)
        return false;
    *camera = (EdCamera){
        .pivot = {{numbers[0], numbers[1], numbers[2]}},
        .distance = numbers[3],
        .yaw = numbers[4],
        .pitch = numbers[5],
        .is_orthographic = numbers[6] != 0,
    };
    return true;
}

void ed_panes_load(EdViewport *viewport)
{
    static const EdSide sides[] = {ED_SIDE_NONE, ED_SIDE_TOP, ED_SIDE_FRONT, ED_SIDE_RIGHT};
    viewport->is_framing = false;
    for (int i = 0; i < ED_MAX_PANES; i++) {
        EdPane *pane = &viewport->panes[i];
        *pane = (EdPane){.camera = ed_camera_default()};
        if (sides[i] != ED_SIDE_NONE)
            ed_camera_set_side(&pane->camera, sides[i]);
        viewport->is_framing |= !load_camera(viewport->editor, state_names[i], &pane->camera);
    }
    ed_panes_lay_out(viewport);
}

void ed_panes_save(EdViewport *viewport)
{
    for (int i = 0; i < ED_MAX_PANES && !viewport->is_framing; i++) {
        const EdCamera *camera = &viewport->panes[i].camera;
        float numbers[CAMERA_NUMBERS] = {camera->pivot.x,        camera->pivot.y, camera->pivot.z,
                                         camera->distance,       camera->yaw,     camera->pitch,
                                         camera->is_orthographic};
        ed_set_scene_state_numbers(viewport->editor, state_names[i], numbers, CAMERA_NUMBERS);
    }
}
