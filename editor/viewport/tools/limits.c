/* Draws colliders and joints, and drags the selected joint's limits. */
#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "editor/viewport/gizmo_drag.h"
#include "editor/viewport/physics/wires.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tools/common.h"

/* Points. */
static const float GRAB_RADIUS = 10;

typedef enum Measure {
    MEASURE_TURN,
    MEASURE_SWING,
    MEASURE_TRAVEL,
} Measure;

typedef struct Knob {
    const char *name;
    SkJointKind joint;
    const char *parameter;
    int component;
    Measure measure;
} Knob;

static const Knob knobs[] = {
    {"upper", SK_JOINT_KIND_HINGE, "angle_limits", 1, MEASURE_TURN},
    {"lower", SK_JOINT_KIND_HINGE, "angle_limits", 0, MEASURE_TURN},
    {"upper", SK_JOINT_KIND_SLIDER, "travel_limits", 1, MEASURE_TRAVEL},
    {"lower", SK_JOINT_KIND_SLIDER, "travel_limits", 0, MEASURE_TRAVEL},
    {"swing", SK_JOINT_KIND_BALL, "swing_limit", 0, MEASURE_SWING},
    {"twist", SK_JOINT_KIND_BALL, "twist_limit", 0, MEASURE_TURN},
};

typedef struct Limits {
    EdGesture gesture; /* First, for ed_tool_commit and its kin. */
    const Knob *knob;  /* Under the pointer, or being dragged. */
    SkId joint;
} Limits;

static const SkProperty *row_of(const Knob *knob)
{
    return sk_target_find_property(&sk_joint_target, knob->parameter, NULL);
}

static float value_of(EdEditor *editor, const Knob *knob)
{
    return sk_scene_get(ed_scene(editor), ed_primary(editor), row_of(knob))
        .numbers[knob->component];
}

/* False unless the selected joint has this knob in the picture. */
static bool find_pixel(EdEditor *editor, const Knob *knob, const EdLens *lens, vec2s *pixel)
{
    const SkJoint *joint = sk_scene_data(ed_scene(editor), ed_primary(editor), &sk_joint_target);
    if (!joint || !joint->has_limits || joint->type != (int32_t)knob->joint)
        return false;
    SkPlacement frame = sk_placement_of(sk_world_transform(ed_world(editor), ed_primary(editor)));
    float reach = ed_joint_reach(lens, frame.position);
    float value = value_of(editor, knob);
    const vec3s points[] = {[MEASURE_TURN] = ed_point_of_turn(frame, reach, value),
                            [MEASURE_SWING] = ed_point_of_swing(frame, reach, value),
                            [MEASURE_TRAVEL] = ed_point_along_z(frame, value)};
    return ed_lens_project(lens, points[knob->measure], pixel);
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Limits *limits = state;
    for (const Knob *knob = knobs; knob < knobs + SK_COUNT(knobs); knob++) {
        vec2s pixel;
        if (find_pixel(ed_viewport_editor(viewport), knob, &pointer->lens, &pixel) &&
            glms_vec2_distance(pixel, pointer->pixel) <= GRAB_RADIUS * pointer->lens.scale) {
            limits->knob = knob;
            return true;
        }
    }
    return false;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Limits *limits = state;
    if (pointer->button != ED_BUTTON_LEFT || !hover(viewport, state, pointer))
        return false;
    limits->joint = ed_primary(ed_viewport_editor(viewport));
    limits->gesture = ed_gesture_begin(ed_viewport_editor(viewport), "Move joint limit");
    return true;
}

/* The pointer is followed in the plane in which the knob travels. */
static bool measure(const Knob *knob, SkPlacement frame, const EdPointer *pointer, float *value)
{
    vec3s z = glms_quat_rotatev(frame.rotation, (vec3s){{0, 0, 1}});
    vec3s sight = ed_lens_sight(&pointer->lens, frame.position);
    const vec3s normals[] = {
        [MEASURE_TURN] = z,
        [MEASURE_SWING] = glms_quat_rotatev(frame.rotation, (vec3s){{0, 1, 0}}),
        [MEASURE_TRAVEL] = glms_vec3_normalize(glms_vec3_cross(z, glms_vec3_cross(sight, z)))};
    vec3s at;
    if (!ed_lens_meet_plane(&pointer->lens, pointer->pixel, frame.position, normals[knob->measure],
                            &at))
        return false;
    at = glms_quat_rotatev(glms_quat_conjugate(frame.rotation), glms_vec3_sub(at, frame.position));
    const float values[] = {[MEASURE_TURN] = glm_deg(atan2f(at.y, at.x)),
                            [MEASURE_SWING] = glm_deg(atan2f(fabsf(at.x), at.z)),
                            [MEASURE_TRAVEL] = at.z};
    *value = values[knob->measure];
    return true;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    const Limits *limits = state;
    const Knob *knob = limits->knob;
    EdEditor *editor = ed_viewport_editor(viewport);
    float amount;
    if (!measure(knob, sk_placement_of(sk_world_transform(ed_world(editor), limits->joint)),
                 pointer, &amount))
        return;
    float turn_step = ed_viewport_snaps(viewport, pointer->modifiers)
                          ? ed_turn_degrees(ed_viewport_option(viewport, ED_OPTION_TURN_STEP))
                          : 1;
    amount = ed_snap(amount, knob->measure == MEASURE_TRAVEL
                                 ? ed_viewport_step(viewport, pointer->modifiers)
                                 : turn_step);

    const SkProperty *row = row_of(knob);
    SkValue value = sk_scene_get(ed_scene(editor), limits->joint, row);
    bool is_pair = sk_property_components(row) == 2;
    float least = is_pair && knob->component == 1 ? value.numbers[0] : row->min;
    float most = is_pair && knob->component == 0 ? value.numbers[1] : row->max;
    value.numbers[knob->component] = glm_clamp(is_pair ? amount : fabsf(amount), least, most);
    sk_scene_set(ed_scene(editor), limits->joint, row, value, NULL);
    ed_gesture_preview(editor, limits->gesture);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Limits *limits = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    ed_draw_physics(viewport, canvas);
    for (const Knob *knob = knobs; knob < knobs + SK_COUNT(knobs); knob++) {
        vec2s pixel;
        if (!find_pixel(editor, knob, &canvas->lens, &pixel))
            continue;
        bool is_hot = canvas->pointer && limits->knob == knob;
        ed_draw_knob(canvas, pixel, is_hot ? ED_COLOR_HOT : ED_COLOR_JOINT);
        if (!is_hot)
            continue;
        char *tip =
            sk_format("%g%s", value_of(editor, knob), knob->measure == MEASURE_TRAVEL ? " m" : "°");
        ed_draw_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, ED_COLOR_TEXT, tip);
        free(tip);
    }
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    for (const Knob *knob = knobs; knob < knobs + SK_COUNT(knobs); knob++) {
        vec2s pixel;
        if (find_pixel(ed_viewport_editor(viewport), knob, &landmarks->lens, &pixel))
            ed_landmark(landmarks, "limit", knob->name, pixel);
    }
}

const EdTool ed_limits_tool = {.state_size = sizeof(Limits),
                               .hover = hover,
                               .press = press,
                               .drag = drag,
                               .release = ed_tool_commit,
                               .cancel = ed_tool_cancel,
                               .is_live = ed_tool_is_live,
                               .draw = draw,
                               .list = list};
