#include "editor/model/routes.h"

#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "scene/targets/actor.h"
#include "scene/targets/route.h"

SkId ed_route_of(const SkScene *scene, SkId id)
{
    const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
    if (actor)
        id = actor->ai.route;
    else if (sk_scene_data(scene, id, &sk_waypoint_target))
        id = sk_scene_parent(scene, id);
    return sk_scene_data(scene, id, &sk_route_target) ? id : SK_NO_ID;
}

SkId ed_waypoint_before_next(EdEditor *editor)
{
    const SkScene *scene = ed_scene(editor);
    SkId id = ed_primary(editor), route = ed_route_of(scene, id);
    if (sk_id_is_none(route))
        return SK_NO_ID;
    if (!sk_scene_data(scene, id, &sk_waypoint_target))
        id = sk_scene_last_child(scene, route);
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_waypoint_target))
        id = sk_scene_previous_sibling(scene, id);
    return id;
}

/* Named for its target, with the first number that is free. */
static SkId add_node(SkScene *scene, const SkTarget *target, SkId parent, vec3s position,
                     SkError *err)
{
    char *name = sk_format("%s 1", target->label);
    for (int number = 2; !sk_id_is_none(sk_scene_find_name(scene, name)); number++) {
        free(name);
        name = sk_format("%s %d", target->label, number);
    }
    SkId id = sk_scene_add(scene, target, NULL, parent, err);
    bool ok = !sk_id_is_none(id) &&
              sk_scene_set_named(scene, id, "name", (SkValue){.text = name}, err) &&
              sk_scene_set_named(scene, id, "position", sk_value_vec3(position), err);
    free(name);
    return ok ? id : SK_NO_ID;
}

static SkId start_route(SkScene *scene, SkId patroller, SkError *err)
{
    SkId route = add_node(scene, &sk_route_target, SK_NO_ID, GLMS_VEC3_ZERO, err);
    const SkActor *actor = sk_scene_data(scene, patroller, &sk_actor_target);
    if (sk_id_is_none(route) || !actor || sk_actor_own_controller(actor) != SK_CONTROLLER_AI)
        return route;
    bool ok = sk_scene_set_named(scene, patroller, "route", (SkValue){.object = route}, err) &&
              sk_scene_set_named(scene, patroller, "behaviour",
                                 (SkValue){.integer = SK_BEHAVIOUR_PATROL}, err);
    return ok ? route : SK_NO_ID;
}

static SkId add_waypoint(EdEditor *editor, vec3s point, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    SkPlace place = {ed_route_of(scene, ed_primary(editor)), ed_waypoint_before_next(editor)};
    if (sk_id_is_none(place.parent))
        place.parent = start_route(scene, ed_primary(editor), err);
    if (sk_id_is_none(place.parent))
        return SK_NO_ID;
    mat4s into_route = glms_mat4_inv(sk_world_matrix(ed_world(editor), place.parent));
    SkId id = add_node(scene, &sk_waypoint_target, place.parent,
                       glms_mat4_mulv3(into_route, point, 1), err);
    return !sk_id_is_none(id) && sk_scene_move(scene, id, place, err) ? id : SK_NO_ID;
}

bool ed_add_waypoint(EdEditor *editor, vec3s point, SkError *err)
{
    EdGesture gesture = ed_gesture_begin(editor, "Add Waypoint");
    SkId id = add_waypoint(editor, point, err);
    if (!ed_gesture_end(editor, gesture, !sk_id_is_none(id)))
        return false;
    ed_select(editor, id, ED_SELECT_ONLY);
    return true;
}
