/* Picks one of a mesh's bone capsules, and drags its ends, its radius and its swing. */
#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "editor/viewport/gizmo_drag.h"
#include "editor/viewport/physics/capsule_mode.h"
#include "editor/viewport/physics/wires.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tools/common.h"
#include "scene/targets/mesh.h"

/* Points. */
static const float GRAB_RADIUS = 9;
static const float SWING_REACH = 0.6F; /* Of a joint's. */

typedef enum Knob {
    KNOB_START,
    KNOB_END,
    KNOB_GIRTH,
    KNOB_SWING,
    KNOB_NONE,
} Knob;

static const char *const knob_names[] = {"start", "end", "radius", "swing"};

typedef struct Capsules {
    EdGesture gesture; /* First, for ed_tool_commit and its kin. */
    SkId mesh;         /* Of the picked capsule. */
    uint32_t bone;
    uint32_t hovered_bone;
    Knob knob;
} Capsules;

SkId ed_capsule_mesh(EdEditor *editor)
{
    const SkScene *scene = ed_scene(editor);
    SkId root = ed_primary(editor);
    SkId id = sk_scene_node(scene, root) ? root : SK_NO_ID;
    while (!sk_id_is_none(id) && !sk_part_of(scene, id).has_bones)
        id = sk_actor_next_node(scene, root, id);
    return id;
}

/* None, and no capsules, while the tool is off. */
static SkId find_capsules(EdViewport *viewport, SkBoneCapsules *capsules)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    SkId mesh =
        ed_viewport_option(viewport, ED_OPTION_EDIT_CAPSULES) ? ed_capsule_mesh(editor) : SK_NO_ID;
    if (!sk_id_is_none(mesh))
        sk_bone_capsules_of(ed_world(editor), mesh, capsules);
    return mesh;
}

static bool find_picked(EdViewport *viewport, const Capsules *tool, SkBoneCapsule *picked)
{
    SkBoneCapsules capsules = {0};
    bool is_same_mesh = sk_id_equal(find_capsules(viewport, &capsules), tool->mesh);
    bool is_found = false;
    for (size_t i = 0; is_same_mesh && i < capsules.count && !is_found; i++) {
        *picked = capsules.items[i];
        is_found = picked->bone == tool->bone;
    }
    SK_RELEASE(&capsules);
    return is_found;
}

static vec3s knob_point(const EdLens *lens, const EdCapsule *shown, float swing, Knob knob)
{
    if (knob <= KNOB_END)
        return shown->ends[knob];
    if (knob == KNOB_SWING)
        return ed_point_of_swing(shown->joint,
                                 SWING_REACH * ed_joint_reach(lens, shown->joint.position), swing);
    vec3s middle = glms_vec3_center(shown->ends[0], shown->ends[1]);
    vec3s along = glms_quat_rotatev(shown->joint.rotation, (vec3s){{0, 0, 1}});
    vec3s side = glms_vec3_normalize(glms_vec3_cross(along, ed_lens_sight(lens, middle)));
    return glms_vec3_muladds(side, shown->radius, middle);
}

static Knob knob_under(EdViewport *viewport, const Capsules *tool, const EdPointer *pointer)
{
    SkBoneCapsule picked;
    if (!find_picked(viewport, tool, &picked))
        return KNOB_NONE;
    EdCapsule shown =
        ed_capsule_in_world(ed_world(ed_viewport_editor(viewport)), tool->mesh, &picked);
    Knob nearest = KNOB_NONE;
    float least = GRAB_RADIUS * pointer->lens.scale;
    for (Knob knob = KNOB_START; knob < KNOB_NONE; knob++) {
        vec2s pixel;
        if (ed_lens_project(&pointer->lens, knob_point(&pointer->lens, &shown, picked.swing, knob),
                            &pixel) &&
            glms_vec2_distance(pixel, pointer->pixel) <= least) {
            least = glms_vec2_distance(pixel, pointer->pixel);
            nearest = knob;
        }
    }
    return nearest;
}

/* Of the capsules under the pointer, the one whose middle line is nearest to it. */
static uint32_t bone_under(EdViewport *viewport, const EdPointer *pointer)
{
    const EdLens *lens = &pointer->lens;
    SkBoneCapsules capsules = {0};
    SkId mesh = find_capsules(viewport, &capsules);
    uint32_t bone = SK_NO_INDEX;
    float least = FLT_MAX;
    for (size_t i = 0; i < capsules.count; i++) {
        EdCapsule shown =
            ed_capsule_in_world(ed_world(ed_viewport_editor(viewport)), mesh, &capsules.items[i]);
        vec2s from, to;
        if (!ed_lens_project(lens, shown.ends[0], &from) ||
            !ed_lens_project(lens, shown.ends[1], &to))
            continue;
        float distance = ed_distance_to_segment(pointer->pixel, from, to);
        float points =
            fmaxf(shown.radius / ed_lens_metres_per_point(lens, shown.ends[0]), GRAB_RADIUS);
        if (distance <= points * lens->scale && distance < least) {
            least = distance;
            bone = capsules.items[i].bone;
        }
    }
    SK_RELEASE(&capsules);
    return bone;
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Capsules *tool = state;
    tool->knob = knob_under(viewport, tool, pointer);
    tool->hovered_bone = tool->knob == KNOB_NONE ? bone_under(viewport, pointer) : tool->bone;
    return tool->hovered_bone != SK_NO_INDEX;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Capsules *tool = state;
    if (pointer->button != ED_BUTTON_LEFT || !hover(viewport, state, pointer))
        return false;
    tool->mesh = ed_capsule_mesh(ed_viewport_editor(viewport));
    tool->bone = tool->hovered_bone;
    tool->gesture = ed_gesture_begin(ed_viewport_editor(viewport), "Adjust bone capsule");
    return true;
}

/* Replaces the bone's entry, or adds one. */
static void store(EdEditor *editor, SkId mesh, const SkBoneCapsule *capsule)
{
    const SkModel *model = sk_world_model(ed_world(editor), mesh);
    const SkMeshNode *node = sk_scene_data(ed_scene(editor), mesh, &sk_mesh_target);
    SkList list = {0};
    for (size_t i = 0; i < sk_list_count(node->bone_capsules); i++) {
        const SkTuple *entry = &node->bone_capsules->items[i];
        if (sk_model_find_node(model, entry->cells[SK_CAPSULE_BONE].text) != capsule->bone)
            sk_list_add(&list, entry);
    }
    SkTuple entry = sk_bone_capsule_entry(model, capsule);
    sk_list_add(&list, &entry);
    sk_scene_set_named(ed_scene(editor), mesh, "bone_capsule", (SkValue){.list = &list}, NULL);
    sk_list_release(&list);
}

static void round_off(SkBoneCapsule *capsule)
{
    const float millimetre = 0.001F;
    for (int i = 0; i < 6; i++)
        capsule->ends[i / 3].raw[i % 3] = ed_snap(capsule->ends[i / 3].raw[i % 3], millimetre);
    capsule->radius = fmaxf(ed_snap(capsule->radius, millimetre), millimetre);
    capsule->swing = roundf(capsule->swing);
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    const Capsules *tool = state;
    const EdLens *lens = &pointer->lens;
    EdEditor *editor = ed_viewport_editor(viewport);
    SkBoneCapsule capsule;
    if (tool->knob == KNOB_NONE || !find_picked(viewport, tool, &capsule))
        return;
    EdCapsule shown = ed_capsule_in_world(ed_world(editor), tool->mesh, &capsule);
    vec3s knob = knob_point(lens, &shown, capsule.swing, tool->knob);
    vec3s at;
    if (!ed_lens_meet_plane(lens, pointer->pixel, knob, ed_lens_sight(lens, knob), &at))
        return;
    vec3s along = glms_quat_rotatev(shown.joint.rotation, (vec3s){{0, 0, 1}});
    if (tool->knob == KNOB_SWING) {
        capsule.swing = glm_deg(glms_vec3_angle(along, glms_vec3_sub(at, shown.joint.position)));
    } else if (tool->knob == KNOB_GIRTH) {
        vec3s out = glms_vec3_cross(along, glms_vec3_sub(at, shown.ends[0]));
        capsule.radius *= glms_vec3_norm(out) / shown.radius;
    } else {
        mat4s space =
            sk_transform_matrix(sk_bone_capsule_space(ed_world(editor), tool->mesh, capsule.bone));
        capsule.ends[tool->knob] = glms_mat4_mulv3(glms_mat4_inv(space), at, 1);
    }
    round_off(&capsule);
    store(editor, tool->mesh, &capsule);
    ed_gesture_preview(editor, tool->gesture);
}

static void draw_picked(SkWorld *world, const Capsules *tool, const SkBoneCapsule *picked,
                        const EdCanvas *canvas)
{
    const EdLens *lens = &canvas->lens;
    EdCapsule shown = ed_capsule_in_world(world, tool->mesh, picked);
    ed_draw_capsule(canvas, &shown, ED_COLOR_TEXT);
    ed_draw_swing(canvas, shown.joint, SWING_REACH * ed_joint_reach(lens, shown.joint.position),
                  picked->swing, ED_COLOR_JOINT);
    for (Knob knob = KNOB_START; knob < KNOB_NONE; knob++) {
        vec2s pixel;
        if (!ed_lens_project(lens, knob_point(lens, &shown, picked->swing, knob), &pixel))
            continue;
        vec4s color = knob == KNOB_SWING   ? ED_COLOR_JOINT
                      : knob == KNOB_GIRTH ? ED_COLOR_ACCENT
                                           : ED_COLOR_TEXT;
        ed_draw_knob(canvas, pixel, canvas->pointer && tool->knob == knob ? ED_COLOR_HOT : color);
    }
    char *hint = sk_format("%s: radius %.3f m, swing %g°",
                           sk_world_model(world, tool->mesh)->nodes[picked->bone].name,
                           picked->radius, picked->swing);
    ed_draw_hint(canvas->overlay, lens, hint);
    free(hint);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Capsules *tool = state;
    SkWorld *world = ed_world(ed_viewport_editor(viewport));
    SkBoneCapsules capsules = {0};
    SkId mesh = find_capsules(viewport, &capsules);
    for (size_t i = 0; i < capsules.count; i++) {
        EdCapsule shown = ed_capsule_in_world(world, mesh, &capsules.items[i]);
        bool is_hot = canvas->pointer && tool->hovered_bone == capsules.items[i].bone;
        ed_draw_capsule(canvas, &shown, is_hot ? ED_COLOR_HOT : ed_faded(ED_COLOR_COLLIDER, 0.7F));
    }
    SkBoneCapsule picked;
    if (find_picked(viewport, tool, &picked))
        draw_picked(world, tool, &picked, canvas);
    else if (capsules.count)
        ed_draw_hint(canvas->overlay, &canvas->lens,
                     "Click a capsule, then drag its ends, its radius or its swing.");
    SK_RELEASE(&capsules);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    SkWorld *world = ed_world(ed_viewport_editor(viewport));
    SkBoneCapsules capsules = {0};
    SkId mesh = find_capsules(viewport, &capsules);
    for (size_t i = 0; i < capsules.count; i++) {
        const SkBoneCapsule *capsule = &capsules.items[i];
        EdCapsule shown = ed_capsule_in_world(world, mesh, capsule);
        for (Knob knob = KNOB_START; knob < KNOB_NONE; knob++) {
            char *name = sk_format("%s %s", sk_world_model(world, mesh)->nodes[capsule->bone].name,
                                   knob_names[knob]);
            vec2s pixel;
            if (ed_lens_project(&landmarks->lens,
                                knob_point(&landmarks->lens, &shown, capsule->swing, knob), &pixel))
                ed_landmark(landmarks, "capsule", name, pixel);
            free(name);
        }
    }
    SK_RELEASE(&capsules);
}

const EdTool ed_capsules_tool = {.state_size = sizeof(Capsules),
                                 .hover = hover,
                                 .press = press,
                                 .drag = drag,
                                 .release = ed_tool_commit,
                                 .cancel = ed_tool_cancel,
                                 .is_live = ed_tool_is_live,
                                 .draw = draw,
                                 .list = list};
