#include "editor/viewport/physics/wires.h"

#include "editor/model/selection.h"
#include "editor/viewport/build/build.h"
#include "editor/viewport/state.h"
#include "editor/viewport/style.h"
#include "game/brushes/brushes.h"
#include "scene/targets/shape.h"
#include "scene/targets/terrain.h"

/* For one pane, so that a large scene stays quick. */
enum {
    MOST_TRIANGLES = 30000,
    MOST_SELECTED_NODES = 256,
};

static const vec4s DUMMY_COLOR = {{0.75F, 0.8F, 0.9F, 0.7F}};
static const vec4s TRIGGER_COLOR = {{1.0F, 0.85F, 0.3F, 0.85F}};

typedef struct Wires {
    SkWorld *world;
    const SkScene *scene;
    const EdCanvas *canvas;
    size_t triangle_count;
} Wires;

static SkPen pen_of(const EdCanvas *canvas, vec4s color)
{
    return ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, color, 1.3F);
}

static vec3s point_in(SkPlacement frame, float x, float y, float z)
{
    return glms_vec3_add(frame.position, glms_quat_rotatev(frame.rotation, (vec3s){{x, y, z}}));
}

static vec3s axis_of(SkPlacement frame, int axis, float length)
{
    vec3s along = {0};
    along.raw[axis] = length;
    return glms_quat_rotatev(frame.rotation, along);
}

vec3s ed_point_of_turn(SkPlacement frame, float reach, float degrees)
{
    return point_in(frame, reach * cosf(glm_rad(degrees)), reach * sinf(glm_rad(degrees)), 0);
}

vec3s ed_point_of_swing(SkPlacement frame, float reach, float degrees)
{
    return point_in(frame, reach * sinf(glm_rad(degrees)), 0, reach * cosf(glm_rad(degrees)));
}

vec3s ed_point_along_z(SkPlacement frame, float metres)
{
    return point_in(frame, 0, 0, metres);
}

float ed_joint_reach(const EdLens *lens, vec3s position)
{
    return 130 * ed_lens_metres_per_point(lens, position);
}

EdCapsule ed_capsule_in_world(SkWorld *world, SkId mesh, const SkBoneCapsule *capsule)
{
    SkTransform space = sk_bone_capsule_space(world, mesh, capsule->bone);
    mat4s matrix = sk_transform_matrix(space);
    versors along = sk_bone_capsule_turn(capsule->ends[0], capsule->ends[1]);
    return (EdCapsule){
        .ends = {glms_mat4_mulv3(matrix, capsule->ends[0], 1),
                 glms_mat4_mulv3(matrix, capsule->ends[1], 1)},
        .radius = capsule->radius * glms_vec3_norm(space.scale) / sqrtf(3),
        .joint = {glms_quat_mul(space.rotation, along), space.position},
    };
}

/* Its outline as seen, and a ring where each cap begins. */
void ed_draw_capsule(const EdCanvas *canvas, const EdCapsule *capsule, vec4s color)
{
    vec3s sight = ed_lens_sight(&canvas->lens, capsule->ends[0]);
    vec3s along = glms_vec3_sub(capsule->ends[1], capsule->ends[0]);
    vec3s side = glms_vec3_cross(along, sight);
    if (glms_vec3_norm(side) < 1e-5F) {
        sk_overlay_circle(canvas->overlay, pen_of(canvas, color), capsule->ends[0], sight,
                          capsule->radius);
        return;
    }
    side = glms_vec3_scale(side, capsule->radius / glms_vec3_norm(side));
    vec3s out = glms_vec3_cross(sight, side);
    for (int end = 0; end < 2; end++) {
        vec3s edge = end ? side : glms_vec3_negate(side);
        sk_overlay_line(canvas->overlay, pen_of(canvas, color),
                        glms_vec3_add(capsule->ends[0], edge),
                        glms_vec3_add(capsule->ends[1], edge));
        sk_overlay_arc(canvas->overlay, pen_of(canvas, color), capsule->ends[end], side, out,
                       end ? 0 : 180, end ? 180 : 360);
        sk_overlay_circle(canvas->overlay, pen_of(canvas, ed_faded(color, 0.3F)),
                          capsule->ends[end], glms_vec3_divs(along, glms_vec3_norm(along)),
                          capsule->radius);
    }
}

void ed_draw_swing(const EdCanvas *canvas, SkPlacement frame, float length, float degrees,
                   vec4s color)
{
    float radius = length * sinf(glm_rad(degrees));
    float height = length * cosf(glm_rad(degrees));
    sk_overlay_circle(canvas->overlay, pen_of(canvas, color), point_in(frame, 0, 0, height),
                      axis_of(frame, 2, 1), radius);
    for (int i = 0; i < 8; i++) {
        float angle = GLM_PI_4f * (float)i;
        sk_overlay_line(canvas->overlay, pen_of(canvas, ed_faded(color, 0.5F)), frame.position,
                        point_in(frame, radius * cosf(angle), radius * sinf(angle), height));
    }
}

static void draw_sector(const EdCanvas *canvas, SkPlacement frame, float reach, vec2s degrees)
{
    const int slices = 32;
    for (int i = 0; i < slices; i++) {
        float from = glm_lerp(degrees.x, degrees.y, (float)i / (float)slices);
        float to = glm_lerp(degrees.x, degrees.y, (float)(i + 1) / (float)slices);
        sk_overlay_triangle(canvas->overlay, pen_of(canvas, ed_faded(ED_COLOR_JOINT, 0.18F)),
                            frame.position, ed_point_of_turn(frame, reach, from),
                            ed_point_of_turn(frame, reach, to));
    }
    SkPen pen = pen_of(canvas, ED_COLOR_JOINT);
    sk_overlay_arc(canvas->overlay, pen, frame.position, axis_of(frame, 0, reach),
                   axis_of(frame, 1, reach), degrees.x, degrees.y);
    sk_overlay_line(canvas->overlay, pen, frame.position,
                    ed_point_of_turn(frame, reach, degrees.x));
    sk_overlay_line(canvas->overlay, pen, frame.position,
                    ed_point_of_turn(frame, reach, degrees.y));
}

static void draw_joint(const Wires *wires, SkId id, const SkJoint *joint, float size)
{
    const EdCanvas *canvas = wires->canvas;
    SkPlacement frame = sk_placement_of(sk_world_transform(wires->world, id));
    float reach = size * ed_joint_reach(&canvas->lens, frame.position);
    SkPen pen = pen_of(canvas, ED_COLOR_JOINT);
    SkId actors[2];
    sk_joint_actors(wires->scene, id, actors);
    for (int i = 0; i < 2; i++) {
        if (!sk_id_is_none(actors[i]))
            sk_overlay_line(canvas->overlay, pen_of(canvas, ed_faded(ED_COLOR_JOINT, 0.45F)),
                            frame.position, sk_world_transform(wires->world, actors[i]).position);
    }
    if (sk_joint_has_axis(joint)) {
        bool has_ends = joint->type == SK_JOINT_KIND_SLIDER && joint->has_limits;
        vec2s ends = has_ends ? joint->travel_limits : (vec2s){{-reach / 2, reach / 2}};
        sk_overlay_line(canvas->overlay, pen, point_in(frame, 0, 0, ends.x),
                        point_in(frame, 0, 0, ends.y));
        for (int i = 0; has_ends && i < 2; i++)
            sk_overlay_circle(canvas->overlay, pen, point_in(frame, 0, 0, ends.raw[i]),
                              axis_of(frame, 2, 1), reach / 8);
    }
    if (joint->type == SK_JOINT_KIND_HINGE && joint->has_limits)
        draw_sector(canvas, frame, reach, joint->angle_limits);
    else if (joint->type == SK_JOINT_KIND_HINGE)
        sk_overlay_circle(canvas->overlay, pen, frame.position, axis_of(frame, 2, 1), reach / 2);
    if (joint->type == SK_JOINT_KIND_BALL && joint->has_limits) {
        ed_draw_swing(canvas, frame, reach, joint->swing_limit, ED_COLOR_JOINT);
        draw_sector(canvas, frame, reach, (vec2s){{-joint->twist_limit, joint->twist_limit}});
    }
}

static void draw_shape(Wires *wires, SkId id, const SkShape *shape, vec4s color)
{
    const EdCanvas *canvas = wires->canvas;
    SkTransform at = sk_world_transform(wires->world, id);
    SkPlacement frame = sk_placement_of(at);
    vec3s size = glms_vec3_abs(at.scale);
    SkPen pen = ed_pen(&canvas->lens, SK_OVERLAY_TESTED, color, 1.4F);
    wires->triangle_count += shape->type == SK_SHAPE_BOX ? 4 : 50;
    if (shape->type == SK_SHAPE_BOX) {
        sk_overlay_box(canvas->overlay, pen, (SkBounds){glms_vec3_negate(size), size},
                       sk_placement_matrix(frame));
        return;
    }
    float cap = shape->type == SK_SHAPE_CAPSULE ? fminf(fmaxf(size.x, size.y), size.z) : size.z;
    cap = shape->type == SK_SHAPE_CYLINDER ? 0 : cap;
    for (int end = -1; end <= 1; end += 2) {
        vec3s centre = point_in(frame, 0, 0, (float)end * (size.z - cap));
        sk_overlay_arc(canvas->overlay, pen, centre, axis_of(frame, 0, size.x),
                       axis_of(frame, 1, size.y), 0, 360);
        for (int axis = 0; axis < 2; axis++) {
            vec3s side = axis_of(frame, axis, (float)end * size.raw[axis]);
            sk_overlay_arc(canvas->overlay, pen, centre, side, axis_of(frame, 2, (float)end * cap),
                           0, 180);
            sk_overlay_line(canvas->overlay, pen,
                            glms_vec3_add(point_in(frame, 0, 0, cap - size.z), side),
                            glms_vec3_add(point_in(frame, 0, 0, size.z - cap), side));
        }
    }
}

static void draw_bones(Wires *wires, SkId id)
{
    SkBoneCapsules capsules = {0};
    sk_bone_capsules_of(wires->world, id, &capsules);
    for (size_t i = 0; i < capsules.count; i++) {
        EdCapsule capsule = ed_capsule_in_world(wires->world, id, &capsules.items[i]);
        ed_draw_capsule(wires->canvas, &capsule, ed_faded(ED_COLOR_COLLIDER, 0.6F));
    }
    wires->triangle_count += 30 * capsules.count;
    SK_RELEASE(&capsules);
}

static void draw_mesh(Wires *wires, SkId id)
{
    const SkBrush *brush = sk_world_brush(wires->world, id);
    if (brush) {
        SkPen edges =
            ed_pen(&wires->canvas->lens, SK_OVERLAY_TESTED, ed_faded(ED_COLOR_COLLIDER, 0.6F), 1);
        ed_draw_brush_edges(wires->canvas->overlay, edges, brush,
                            sk_world_matrix(wires->world, id));
        wires->triangle_count += brush->faces.count;
        return;
    }
    SkTriangles triangles = {0};
    bool is_dynamic = sk_actor_is_free(wires->scene, sk_actor_above(wires->scene, id));
    sk_part_triangles(wires->world, id, is_dynamic, &triangles);
    wires->triangle_count += triangles.indices.count / 3;
    SkPen pen =
        ed_pen(&wires->canvas->lens, SK_OVERLAY_TESTED, ed_faded(ED_COLOR_COLLIDER, 0.6F), 1);
    const uint32_t *indices = triangles.indices.items;
    for (size_t i = 0; i < triangles.indices.count && i / 3 < MOST_TRIANGLES; i++)
        sk_overlay_line(wires->canvas->overlay, pen, triangles.points.items[indices[i]],
                        triangles.points.items[indices[i - i % 3 + (i + 1) % 3]]);
    sk_triangles_release(&triangles);
}

static void draw_node(Wires *wires, SkId id, bool is_selected)
{
    const SkJoint *joint = sk_scene_data(wires->scene, id, &sk_joint_target);
    const SkShape *shape = sk_scene_data(wires->scene, id, &sk_shape_target);
    SkPart part = sk_part_of(wires->scene, id);
    if (joint)
        draw_joint(wires, id, joint, is_selected ? 1 : 0.35F);
    if (!part.collides || part.is_trigger || wires->triangle_count > MOST_TRIANGLES)
        return;
    if (shape)
        draw_shape(wires, id, shape, ED_COLOR_COLLIDER);
    else if (part.has_bones)
        draw_bones(wires, id);
    else if (!sk_scene_data(wires->scene, id, &sk_terrain_target)) /* It is its own picture. */
        draw_mesh(wires, id);
}

bool ed_is_unseen_shape(const SkScene *scene, SkId id)
{
    const SkShape *shape = sk_scene_data(scene, id, &sk_shape_target);
    return shape && (!shape->node.visible || (shape->is_trigger && !shape->is_dummy));
}

/* Those of them that are in a part of the scene that is shown. */
static void draw_unseen(Wires *wires, const SkIdList *shapes)
{
    for (size_t i = 0; i < shapes->count && wires->triangle_count <= MOST_TRIANGLES; i++) {
        SkId id = shapes->items[i];
        const SkShape *shape = sk_scene_data(wires->scene, id, &sk_shape_target);
        if (!shape)
            continue; /* The running game has deleted it. */
        SkId judged = shape->node.visible ? id : sk_scene_parent(wires->scene, id);
        if (sk_id_is_none(judged) || sk_world_is_shown(wires->world, judged))
            draw_shape(wires, id, shape,
                       shape->is_dummy     ? DUMMY_COLOR
                       : shape->is_trigger ? TRIGGER_COLOR
                                           : ED_COLOR_COLLIDER);
    }
}

void ed_draw_physics(EdViewport *viewport, const EdCanvas *canvas)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    Wires wires = {ed_world(editor), sk_world_scene(ed_world(editor)), canvas, 0};
    if (ed_viewport_option(viewport, ED_OPTION_ICONS))
        draw_unseen(&wires, &viewport->unseen_shapes.nodes);
    bool shows_all = ed_viewport_option(viewport, ED_OPTION_COLLIDERS);
    for (SkId id = shows_all ? sk_scene_first_child(wires.scene, SK_NO_ID) : SK_NO_ID;
         !sk_id_is_none(id); id = sk_scene_walk(wires.scene, id, SK_NO_ID)) {
        if (sk_world_is_shown(wires.world, id))
            draw_node(&wires, id, ed_is_selected(editor, id));
    }
    /* A shape that is seen is its own picture, and a selected actor's outline says enough. */
    const SkIdList *selection = ed_selection(editor);
    bool edits_capsules = ed_viewport_option(viewport, ED_OPTION_EDIT_CAPSULES);
    for (size_t i = 0; !shows_all && i < selection->count && i < MOST_SELECTED_NODES; i++) {
        SkId id = selection->items[i];
        bool has_bones = sk_part_of(wires.scene, id).has_bones;
        if (!sk_scene_data(wires.scene, id, &sk_shape_target) && !has_bones && !edits_capsules)
            draw_node(&wires, id, true);
    }
}
