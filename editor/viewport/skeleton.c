#include "editor/viewport/skeleton.h"

#include "editor/model/edit.h"
#include "editor/model/selection.h"
#include "editor/viewport/style.h"
#include "scene/targets/actor.h"
#include "scene/targets/mesh.h"

#include <math.h>

/* Points. */
#define JOINT_RADIUS 3.0F
#define JOINT_REACH 7.0F
#define SHAFT_REACH 6.0F
#define SHAFT_HALF_WIDTH 5.0F
#define SMALLEST_SKELETON 30.0F
#define LARGE_SKELETON 500.0F

#define BONE_COLOR ((vec4s){{0.78F, 0.9F, 1.0F, 1}})
#define RIM_COLOR ((vec4s){{0.05F, 0.08F, 0.14F, 0.8F}})

/* A node with more children than this is a group, not a creature. */
enum {
    MAX_PARTS = 16
};

static bool is_rigged(EdEditor *editor, SkId id)
{
    if (sk_scene_target(ed_scene(editor), id) != &sk_mesh_target)
        return false;
    const SkModel *model = sk_world_model(ed_world(editor), id);
    return model && (model->skin_count > 0 || model->clip_count > 0) &&
           sk_world_is_shown(ed_world(editor), id);
}

static void add_rigged_children(EdEditor *editor, SkId parent, SkIdList *meshes)
{
    SkId id = sk_scene_first_child(ed_scene(editor), parent);
    for (int i = 0; i < MAX_PARTS && !sk_id_is_none(id); i++) {
        if (is_rigged(editor, id))
            SK_PUSH(meshes, id);
        id = sk_scene_next_sibling(ed_scene(editor), id);
    }
}

void ed_skeletons_near(EdEditor *editor, SkId id, SkIdList *meshes)
{
    const SkScene *scene = ed_scene(editor);
    size_t count = meshes->count;
    for (bool is_first = true; sk_scene_node(scene, id) && meshes->count == count;
         is_first = false) {
        if (is_rigged(editor, id))
            SK_PUSH(meshes, id);
        else if (is_first || sk_scene_target(scene, id) == &sk_actor_target)
            add_rigged_children(editor, id, meshes);
        id = sk_scene_parent(scene, id);
    }
}

/* Points, across its bounds. */
static float size_on_screen(SkWorld *world, SkId mesh, const EdLens *lens)
{
    SkBounds bounds = sk_world_bounds(world, mesh);
    if (sk_bounds_is_empty(bounds))
        return LARGE_SKELETON;
    return glms_vec3_distance(bounds.min, bounds.max) /
           ed_lens_metres_per_point(lens, sk_bounds_centre(bounds));
}

void ed_skeletons_in_view(EdEditor *editor, const EdLens *lens, SkIdList *meshes)
{
    const SkScene *scene = ed_scene(editor);
    for (size_t i = 0; i < sk_scene_slot_count(scene); i++) {
        SkId id = sk_scene_id_at(scene, i);
        if (!is_rigged(editor, id))
            continue;
        SkBounds bounds = sk_world_bounds(ed_world(editor), id);
        if (sk_bounds_is_empty(bounds))
            continue;
        float points = size_on_screen(ed_world(editor), id, lens);
        if (points > SMALLEST_SKELETON && ed_lens_shows(lens, sk_bounds_centre(bounds), points))
            SK_PUSH(meshes, id);
    }
}

bool ed_can_attach(EdEditor *editor, SkId mesh)
{
    return sk_scene_node(ed_scene(editor), ed_primary(editor)) && ed_can_reparent(editor, mesh);
}

/* Of a skinned model, the joints and the sockets under them; of another, every node. */
static bool is_drawn(const SkModel *model, uint32_t bone)
{
    while (model->skin_count > 0 && bone != SK_NO_INDEX && !model->nodes[bone].is_joint)
        bone = model->nodes[bone].parent;
    return bone != SK_NO_INDEX;
}

static bool project_bone(SkWorld *world, SkId mesh, uint32_t bone, const EdLens *lens, vec2s *pixel)
{
    return is_drawn(sk_world_model(world, mesh), bone) &&
           ed_lens_project(lens, glms_vec3(sk_world_bone_matrix(world, mesh, bone).col[3]), pixel);
}

bool ed_bone_pixel(SkWorld *world, SkId mesh, uint32_t bone, const EdLens *lens, vec2s *pixel)
{
    return project_bone(world, mesh, bone, lens, pixel) && pixel->x >= 0 && pixel->y >= 0 &&
           pixel->x < lens->size.x && pixel->y < lens->size.y;
}

/* The shaft that ends at a bone belongs to its parent, as it turns with that one. */
static bool project_shaft(SkWorld *world, SkId mesh, uint32_t bone, const EdLens *lens,
                          vec2s ends[2])
{
    return project_bone(world, mesh, sk_world_model(world, mesh)->nodes[bone].parent, lens,
                        &ends[0]) &&
           project_bone(world, mesh, bone, lens, &ends[1]);
}

static bool is_bone(SkBone bone, SkId mesh, uint32_t index)
{
    return sk_id_equal(bone.mesh, mesh) && bone.index == index;
}

static vec4s color_of(SkId mesh, uint32_t bone, SkBone hot, SkBone ridden)
{
    if (is_bone(hot, mesh, bone))
        return ED_COLOR_HOT;
    return is_bone(ridden, mesh, bone) ? ED_COLOR_SELECTED : BONE_COLOR;
}

/* A kite, as an octahedral bone looks from the side. */
static void draw_shaft(const vec2s ends[2], vec4s color, const EdLens *lens, SkOverlay *overlay)
{
    vec2s along = glms_vec2_sub(ends[1], ends[0]);
    float half_width = fminf(SHAFT_HALF_WIDTH * lens->scale, 0.12F * glms_vec2_norm(along));
    vec2s across = glms_vec2_scale_as((vec2s){{-along.y, along.x}}, half_width);
    vec2s waist = glms_vec2_muladds(along, 0.2F, ends[0]);
    vec3s kite[] = {ed_flat(ends[0]), ed_flat(glms_vec2_add(waist, across)), ed_flat(ends[1]),
                    ed_flat(glms_vec2_sub(waist, across))};
    vec4s shade = glms_vec4(glms_vec3_scale(glms_vec3(color), 0.65F), 0.7F);
    sk_overlay_triangle(overlay, ed_pen(lens, SK_OVERLAY_SCREEN, ed_faded(color, 0.7F), 1), kite[0],
                        kite[1], kite[2]);
    sk_overlay_triangle(overlay, ed_pen(lens, SK_OVERLAY_SCREEN, shade, 1), kite[0], kite[2],
                        kite[3]);
    for (int i = 0; i < 4; i++)
        sk_overlay_line(overlay, ed_pen(lens, SK_OVERLAY_SCREEN, ed_faded(RIM_COLOR, 0.7F), 1),
                        kite[i], kite[(i + 1) % 4]);
}

void ed_skeleton_draw(SkWorld *world, SkId mesh, SkBone hot, SkBone ridden, const EdLens *lens,
                      SkOverlay *overlay)
{
    const SkModel *model = sk_world_model(world, mesh);
    for (uint32_t bone = 0; bone < model->node_count; bone++) {
        vec2s ends[2];
        if (project_shaft(world, mesh, bone, lens, ends))
            draw_shaft(ends, color_of(mesh, model->nodes[bone].parent, hot, ridden), lens, overlay);
    }
    /* Full-sized joints would hide a model that is small on screen. */
    float share = glm_clamp(size_on_screen(world, mesh, lens) / LARGE_SKELETON, 0.35F, 1);
    for (uint32_t bone = 0; bone < model->node_count; bone++) {
        vec2s pixel;
        if (!ed_bone_pixel(world, mesh, bone, lens, &pixel))
            continue;
        float radius =
            (is_bone(hot, mesh, bone) ? JOINT_RADIUS + 2 : JOINT_RADIUS * share) * lens->scale;
        ed_draw_disc(overlay, pixel, radius + 1.5F * share * lens->scale, RIM_COLOR);
        ed_draw_disc(overlay, pixel, radius, color_of(mesh, bone, hot, ridden));
    }
}

SkBone ed_skeletons_hit(SkWorld *world, const SkIdList *meshes, const EdLens *lens, vec2s pixel,
                        bool with_shafts)
{
    SkBone joint = {0};
    SkBone shaft = {0};
    float joint_gap = JOINT_REACH * lens->scale;
    float shaft_gap = with_shafts ? SHAFT_REACH * lens->scale : -1;
    for (size_t i = 0; i < meshes->count; i++) {
        SkId mesh = meshes->items[i];
        const SkModel *model = sk_world_model(world, mesh);
        for (uint32_t bone = 0; bone < model->node_count; bone++) {
            vec2s ends[2];
            if (project_bone(world, mesh, bone, lens, &ends[0]) &&
                glms_vec2_distance(pixel, ends[0]) <= joint_gap) {
                joint_gap = glms_vec2_distance(pixel, ends[0]);
                joint = (SkBone){mesh, bone, model->nodes[bone].name};
            }
            if (project_shaft(world, mesh, bone, lens, ends) &&
                ed_distance_to_segment(pixel, ends[0], ends[1]) < shaft_gap) {
                uint32_t parent = model->nodes[bone].parent;
                shaft_gap = ed_distance_to_segment(pixel, ends[0], ends[1]);
                shaft = (SkBone){mesh, parent, model->nodes[parent].name};
            }
        }
    }
    return sk_id_is_none(joint.mesh) ? shaft : joint;
}

void ed_draw_attach_tip(SkOverlay *overlay, const EdLens *lens, vec2s pointer, const char *bone,
                        bool keeps_pose)
{
    char *text = sk_format("Attach to %s%s", bone, keeps_pose ? ", where it is" : "");
    ed_draw_tip(overlay, lens, pointer, ED_COLOR_HOT, text);
    free(text);
}
