#include "editor/viewport/pick.h"

#include "editor/model/selection.h"
#include "editor/viewport/gizmo_drag.h"
#include "editor/viewport/state.h"
#include "scene/prefab.h"
#include "scene/targets/actor.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

#include <math.h>

/* The ground is out of sight when it is this many times as far as the fallback. */
#define HORIZON 8.0F

bool ed_cast_pixel(SkWorld *world, const EdLens *lens, vec2s pixel, SkAcceptFn *accept, void *user,
                   SkHit *hit)
{
    SkRay ray = ed_lens_ray(lens, pixel);
    if (!sk_world_cast_ray(world, ray, accept, user, hit))
        return false;
    if (lens->view.is_orthographic) { /* Once more from close by, for precision. */
        ray.origin = sk_view_unproject(&lens->view, lens->size, pixel,
                                       lens->view.near_plane + hit->distance - 0.1F);
        SkHit closer;
        if (sk_world_cast_ray(world, ray, accept, user, &closer))
            *hit = closer;
    }
    return true;
}

bool ed_is_outside_selection(void *editor, SkId id)
{
    while (!sk_id_is_none(id) && !ed_is_selected(editor, id))
        id = sk_scene_parent(ed_scene(editor), id);
    return sk_id_is_none(id);
}

static bool is_unlocked(void *editor, SkId id)
{
    return !ed_inherits_flag(editor, id, ED_LOCKED);
}

static bool is_body(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    return (target == &sk_mesh_target || target == &sk_shape_target) &&
           !sk_scene_node(scene, id)->bone;
}

/* The prefab that it is a part of, or the actor whose only body it is; otherwise itself. */
static SkId whole_of(const SkScene *scene, SkId id)
{
    SkId instance = sk_part_instance(scene, id);
    SkId parent = sk_scene_parent(scene, id);
    if (!sk_id_is_none(instance))
        return instance;
    if (!is_body(scene, id) || sk_scene_target(scene, parent) != &sk_actor_target)
        return id;
    for (SkId other = sk_scene_first_child(scene, parent); !sk_id_is_none(other);
         other = sk_scene_next_sibling(scene, other)) {
        if (is_body(scene, other) && !sk_id_equal(other, id))
            return id;
    }
    return parent;
}

static void pick_icons(EdViewport *viewport, const EdLens *lens, vec2s pixel, SkIdList *found)
{
    size_t first = found->count;
    float least = INFINITY;
    for (size_t i = 0; i < viewport->marked.nodes.count; i++) {
        SkId id = viewport->marked.nodes.items[i];
        vec2s at;
        if (!ed_icon_pixel(viewport->editor, id, lens, &at))
            continue;
        float gap = glms_vec2_distance(at, pixel);
        if (gap > ED_ICON_SIZE / 2 * lens->scale || !is_unlocked(viewport->editor, id))
            continue;
        SK_PUSH(found, id);
        if (gap < least) {
            least = gap;
            SK_LAST(found) = found->items[first];
            found->items[first] = id;
        }
    }
}

void ed_pick(EdViewport *viewport, const EdLens *lens, vec2s pixel, SkIdList *found)
{
    EdEditor *editor = viewport->editor;
    if (viewport->options[ED_OPTION_ICONS])
        pick_icons(viewport, lens, pixel, found);
    SkHit hit;
    if (!ed_cast_pixel(ed_world(editor), lens, pixel, is_unlocked, editor, &hit) ||
        !sk_scene_has(ed_scene(editor), hit.object))
        return;
    SkId whole = whole_of(ed_scene(editor), hit.object);
    if (!sk_id_equal(whole, hit.object))
        SK_PUSH(found, whole);
    SK_PUSH(found, hit.object);
}

void ed_select_at(EdViewport *viewport, const EdLens *lens, vec2s pixel, unsigned modifiers)
{
    EdEditor *editor = viewport->editor;
    bool toggles = (modifiers & (ED_CTRL | ED_SHIFT)) != 0;
    SkIdList found = {0};
    ed_pick(viewport, lens, pixel, &found);
    size_t at = 0;
    while (at < found.count && !ed_is_selected(editor, found.items[at]))
        at++;
    if (at == found.count)
        at = 0;
    else if (!toggles && ed_selection(editor)->count == 1)
        at = (at + 1) % found.count;

    if (found.count > 0)
        ed_select(editor, found.items[at], toggles ? ED_SELECT_TOGGLE : ED_SELECT_ONLY);
    else if (!toggles)
        ed_select_none(editor);
    SK_RELEASE(&found);
}

/* Boxes. */

typedef struct Box {
    const EdLens *lens;
    vec2s min, max;
} Box;

static bool box_holds_pixel(const Box *box, vec2s pixel)
{
    return pixel.x >= box->min.x && pixel.x <= box->max.x && pixel.y >= box->min.y &&
           pixel.y <= box->max.y;
}

static bool box_holds_point(const Box *box, vec3s point)
{
    vec2s pixel;
    return ed_lens_project(box->lens, point, &pixel) && box_holds_pixel(box, pixel);
}

static bool box_holds_body(const Box *box, SkWorld *world, SkId id)
{
    SkBounds bounds = sk_world_bounds(world, id);
    if (sk_bounds_is_empty(bounds) || !box_holds_point(box, sk_bounds_centre(bounds)))
        return false;
    const SkModel *model = sk_world_model(world, id);
    if (model && model->skin_count > 0)
        bounds = sk_world_exact_bounds(world, id);
    /* The corners of the bounds stand out from most things, and the eye goes by the thing. */
    for (int i = 0; i < 8; i++) {
        if (!box_holds_point(
                box, glms_vec3_lerp(sk_bounds_centre(bounds), sk_bounds_corner(bounds, i), 0.6F)))
            return false;
    }
    return sk_world_is_shown(world, id);
}

void ed_pick_box(EdViewport *viewport, const EdLens *lens, vec2s from, vec2s to, SkIdList *found)
{
    EdEditor *editor = viewport->editor;
    const SkScene *scene = ed_scene(editor);
    Box box = {lens, glms_vec2_minv(from, to), glms_vec2_maxv(from, to)};
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);) {
        if (ed_has_flag(editor, id, ED_LOCKED)) {
            id = sk_scene_walk_past(scene, id, SK_NO_ID);
            continue;
        }
        vec2s pixel;
        bool is_inside = ed_icon_pixel(editor, id, lens, &pixel)
                             ? viewport->options[ED_OPTION_ICONS] && box_holds_pixel(&box, pixel)
                             : box_holds_body(&box, ed_world(editor), id);
        SkId whole = is_inside ? whole_of(scene, id) : SK_NO_ID;
        if (is_inside)
            SK_PUSH(found, whole);
        bool is_part_of_more = is_inside && !sk_id_equal(whole, id);
        id = is_part_of_more ? sk_scene_walk_past(scene, whole, SK_NO_ID)
                             : sk_scene_walk(scene, id, SK_NO_ID);
    }
}

/* Spots. */

EdSpot ed_find_spot(EdEditor *editor, const EdLens *lens, vec2s pixel, EdSpotQuery query)
{
    SkHit hit;
    if (ed_cast_pixel(ed_world(editor), lens, pixel,
                      query.skips_selection ? ed_is_outside_selection : NULL, editor, &hit))
        return (EdSpot){hit.position, hit.normal, hit.object};

    EdSpot spot = {.normal = GLMS_ZUP};
    float reach = HORIZON * fmaxf(glms_vec3_distance(lens->view.eye, query.fallback), 2);
    if (ed_lens_meet_plane(lens, pixel, (vec3s){{0, 0, query.ground}}, GLMS_ZUP, &spot.point) &&
        (lens->view.is_orthographic || glms_vec3_distance(lens->view.eye, spot.point) < reach))
        return spot;
    spot.point = query.fallback;
    ed_lens_meet_plane(lens, pixel, query.fallback, lens->view.forward, &spot.point);
    return spot;
}

EdSpot ed_find_spot_below(EdEditor *editor, vec3s point)
{
    SkHit hit;
    if (sk_world_cast_ray(ed_world(editor), (SkRay){point, {{0, 0, -1}}}, NULL, NULL, &hit))
        return (EdSpot){hit.position, hit.normal, hit.object};
    return (EdSpot){.point = {{point.x, point.y, fminf(point.z, 0)}}, .normal = GLMS_ZUP};
}

vec3s ed_spot_rounded(EdSpot spot, float step)
{
    int across = ed_nearest_axis(spot.normal);
    vec3s point = spot.point;
    for (int i = 0; i < 3; i++) {
        if (i != across)
            point.raw[i] = ed_snap(point.raw[i], step);
    }
    float rise = glms_vec3_dot(glms_vec3_sub(point, spot.point), spot.normal);
    point.raw[across] = ed_snap(point.raw[across] - rise / spot.normal.raw[across], 1e-3F);
    return point;
}
