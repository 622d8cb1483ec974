/* Shows patrol routes, and adds a waypoint for each click while Draw Route is on. */
#include "editor/model/routes.h"

#include "editor/model/selection.h"
#include "editor/viewport/pick.h"
#include "editor/viewport/state.h"
#include "editor/viewport/style.h"
#include "scene/targets/route.h"

#define ARROW_POINTS 5.0F
#define LIFT 0.06F /* Metres, to keep a line out of the ground. */

static bool is_drawing(const EdViewport *viewport)
{
    return ed_viewport_option(viewport, ED_OPTION_DRAW_ROUTE);
}

static vec3s position_of(EdEditor *editor, SkId id)
{
    return sk_world_transform(ed_world(editor), id).position;
}

static vec3s point_under(EdViewport *viewport, const EdPointer *pointer)
{
    EdSpotQuery query = {.fallback = pointer->pane->camera.pivot};
    return ed_spot_rounded(
        ed_find_spot(ed_viewport_editor(viewport), &pointer->lens, pointer->pixel, query),
        ed_viewport_step(viewport, pointer->modifiers));
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    (void)pointer;
    return is_drawing(viewport);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    return is_drawing(viewport) && pointer->button == ED_BUTTON_LEFT;
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    EdEditor *editor = ed_viewport_editor(viewport);
    SkError err;
    if (!ed_add_waypoint(editor, point_under(viewport, pointer), &err))
        ed_show_error(editor, "The waypoint could not be added", &err);
}

static bool key(EdViewport *viewport, void *state, const EdKey *event)
{
    (void)state;
    if (event->key != ED_KEY_ESCAPE || !event->is_down || !is_drawing(viewport))
        return false;
    ed_viewport_set_option(viewport, ED_OPTION_DRAW_ROUTE, false);
    return true;
}

static void draw_leg(const EdCanvas *canvas, vec4s color, vec3s from, vec3s to)
{
    from.z += LIFT;
    to.z += LIFT;
    sk_overlay_line(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_TESTED, color, 2), from, to);
    sk_overlay_line(canvas->overlay,
                    ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ed_faded(color, 0.3F), 1), from, to);
    vec3s middle = glms_vec3_center(from, to);
    float size = ARROW_POINTS * ed_lens_metres_per_point(&canvas->lens, middle);
    vec3s ahead = glms_vec3_scale_as(glms_vec3_sub(to, from), size);
    vec3s aside = glms_vec3_scale_as(glms_vec3_cross(ahead, ed_lens_sight(&canvas->lens, middle)),
                                     0.7F * size);
    vec3s back = glms_vec3_sub(middle, ahead);
    if (glms_vec3_distance(from, to) > 4 * size)
        sk_overlay_triangle(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, color, 1),
                            glms_vec3_add(middle, ahead), glms_vec3_add(back, aside),
                            glms_vec3_sub(back, aside));
}

static void draw_route(EdEditor *editor, const EdCanvas *canvas, SkId id, const SkRoute *route)
{
    const SkScene *scene = ed_scene(editor);
    bool is_current = sk_id_equal(id, ed_route_of(scene, ed_primary(editor)));
    vec4s color = glms_vec4(ED_COLOR_ROUTE, is_current ? 1 : 0.55F);
    vec3s first = GLMS_VEC3_ZERO, last = GLMS_VEC3_ZERO;
    size_t count = 0;
    for (SkId child = sk_scene_first_child(scene, id); !sk_id_is_none(child);
         child = sk_scene_next_sibling(scene, child)) {
        if (sk_scene_target(scene, child) != &sk_waypoint_target)
            continue;
        vec3s point = position_of(editor, child);
        if (count++ == 0)
            first = point;
        else
            draw_leg(canvas, color, last, point);
        last = point;
    }
    if (count > 2 && route->mode == SK_ROUTE_LOOP)
        draw_leg(canvas, color, last, first);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    (void)state;
    EdEditor *editor = ed_viewport_editor(viewport);
    if (!is_drawing(viewport) && !ed_viewport_option(viewport, ED_OPTION_ICONS))
        return;
    for (size_t i = 0; i < viewport->marked.nodes.count; i++) {
        SkId id = viewport->marked.nodes.items[i];
        const SkRoute *route = sk_scene_data(ed_scene(editor), id, &sk_route_target);
        if (route && sk_world_is_shown(ed_world(editor), id))
            draw_route(editor, canvas, id, route);
    }
    if (!is_drawing(viewport))
        return;
    SkId before = ed_waypoint_before_next(editor);
    ed_draw_hint(canvas->overlay, &canvas->lens,
                 sk_id_is_none(before) ? "Click where the route starts. Esc ends."
                                       : "Click to add a waypoint. Esc ends.");
    if (!canvas->pointer)
        return;
    vec3s point = point_under(viewport, canvas->pointer);
    sk_overlay_icon(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 1),
                    point, SK_ICON_RING, ED_ICON_SIZE * canvas->lens.scale);
    if (!sk_id_is_none(before))
        draw_leg(canvas, ED_COLOR_HOT, position_of(editor, before), point);
}

const EdTool ed_routes_tool = {
    .hover = hover,
    .press = press,
    .release = release,
    .key = key,
    .draw = draw,
};
