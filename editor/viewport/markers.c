#include "editor/viewport/markers.h"

#include "editor/model/selection.h"
#include "editor/viewport/style.h"
#include "scene/prefab.h"
#include "scene/targets/actor.h"
#include "scene/targets/camera.h"
#include "scene/targets/emitter.h"
#include "scene/targets/instance.h"
#include "scene/targets/joint.h"
#include "scene/targets/light.h"
#include "scene/targets/room.h"
#include "scene/targets/route.h"
#include "scene/targets/sound.h"
#include "scene/targets/spawn.h"

#include <math.h>

/* Of a selection, only so many nodes show their shapes. */
enum {
    MAX_SHAPES = 64
};

typedef struct Look {
    SkIcon icon;
    vec3s color;
} Look;

/* A node to be drawn. `pose` has no scale. */
typedef struct Sitter {
    const void *data;
    mat4s pose;
    const EdLens *lens;
    SkOverlay *overlay;
    vec4s color;
    vec3s size; /* The scale that `pose` lacks. */
} Sitter;

typedef struct Marker {
    const SkTarget *target;
    Look (*look)(const void *data);
    void (*draw_shape)(const Sitter *sitter); /* May be NULL. */
    bool only_when_empty;                     /* Its children stand for it. */
    bool is_always_shown; /* Its shape is, faintly, even when it is not selected. */
} Marker;

static vec3s place(const Sitter *sitter, float x, float y, float z)
{
    return glms_mat4_mulv3(sitter->pose, (vec3s){{x, y, z}}, 1);
}

static vec3s axis_of(const Sitter *sitter, int axis)
{
    return glms_vec3(sitter->pose.col[axis]);
}

/* Faint where something hides it, which tells the eye where a shape meets the ground. */
static void draw_line(const Sitter *sitter, vec3s from, vec3s to)
{
    sk_overlay_line(sitter->overlay, ed_pen(sitter->lens, SK_OVERLAY_TESTED, sitter->color, 1.4F),
                    from, to);
    sk_overlay_line(sitter->overlay,
                    ed_pen(sitter->lens, SK_OVERLAY_ON_TOP, ed_faded(sitter->color, 0.2F), 1), from,
                    to);
}

static void draw_circle(const Sitter *sitter, vec3s centre, vec3s normal, float radius)
{
    sk_overlay_circle(sitter->overlay, ed_pen(sitter->lens, SK_OVERLAY_TESTED, sitter->color, 1.4F),
                      centre, normal, radius);
    sk_overlay_circle(sitter->overlay,
                      ed_pen(sitter->lens, SK_OVERLAY_ON_TOP, ed_faded(sitter->color, 0.2F), 1),
                      centre, normal, radius);
}

static void draw_sphere(const Sitter *sitter, float radius)
{
    for (int axis = 0; axis < 3; axis++)
        draw_circle(sitter, place(sitter, 0, 0, 0), GLMS_MAT3_IDENTITY.col[axis], radius);
}

/* Along local Z, with sides of that length; a negative one points down. */
static void draw_cone(const Sitter *sitter, float length, float half_angle)
{
    float radius = fabsf(length) * sinf(glm_rad(half_angle));
    float height = length * cosf(glm_rad(half_angle));
    draw_circle(sitter, place(sitter, 0, 0, height), axis_of(sitter, 2), radius);
    for (int i = 0; i < 4; i++) {
        float angle = GLM_PI_2f * (float)i;
        draw_line(sitter, place(sitter, 0, 0, 0),
                  place(sitter, radius * cosf(angle), radius * sinf(angle), height));
    }
}

static float points_at(const Sitter *sitter, float points)
{
    return points * ed_lens_metres_per_point(sitter->lens, place(sitter, 0, 0, 0));
}

static vec3s paled(vec3s color)
{
    return glms_vec3_lerp(color, GLMS_VEC3_ONE, 0.35F);
}

static Look light_look(const void *data)
{
    static const SkIcon icons[] = {[SK_LIGHT_NODE_DIRECTIONAL] = SK_ICON_SUN,
                                   [SK_LIGHT_NODE_POINT] = SK_ICON_POINT_LIGHT,
                                   [SK_LIGHT_NODE_SPOT] = SK_ICON_SPOT_LIGHT};
    const SkLightNode *light = data;
    return (Look){icons[light->type], paled(light->color)};
}

static void draw_sun_rays(const Sitter *sitter)
{
    const int rays = 6;
    float radius = points_at(sitter, 22);
    draw_circle(sitter, place(sitter, 0, 0, 0), axis_of(sitter, 2), radius);
    for (int i = 0; i < rays; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)rays;
        float x = radius * cosf(angle);
        float y = radius * sinf(angle);
        draw_line(sitter, place(sitter, x, y, 0), place(sitter, x, y, -6 * radius));
    }
}

static void draw_light(const Sitter *sitter)
{
    const SkLightNode *light = sitter->data;
    if (light->type == SK_LIGHT_NODE_DIRECTIONAL) {
        draw_sun_rays(sitter);
    } else if (light->type == SK_LIGHT_NODE_SPOT) {
        draw_cone(sitter, -light->range, light->spot_angle);
    } else {
        draw_sphere(sitter, light->range);
    }
}

static Look emitter_look(const void *data)
{
    return (Look){SK_ICON_EMITTER, paled(((const SkEmitterNode *)data)->color)};
}

static void draw_emitter(const Sitter *sitter)
{
    const SkEmitterNode *emitter = sitter->data;
    draw_cone(sitter, emitter->emitting_velocity * emitter->lifetime, emitter->random_angle);
}

static Look sound_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_SOUND, {{0.4F, 0.88F, 0.84F}}};
}

/* Bright where it is at full volume, and faint where it has faded away. */
static void draw_sound(const Sitter *sitter)
{
    const SkSoundNode *sound = sitter->data;
    if (sound->is_flat)
        return;
    Sitter bright = *sitter;
    bright.pose = glms_rotate_x(sitter->pose, -GLM_PI_2f); /* Its cone is about +Y. */
    Sitter faint = bright;
    faint.color = ed_faded(sitter->color, 0.55F);
    draw_sphere(&bright, fminf(sound->inner_range, sound->range));
    if (sound->cone_angle >= 180 || sound->outside_volume > 0)
        draw_sphere(&faint, sound->range);
    if (sound->cone_angle < 180) {
        draw_cone(&faint, sound->range, sound->cone_angle);
        draw_cone(&bright, sound->range, sound->cone_angle * (1 - sound->cone_softness));
    }
}

static Look camera_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_CAMERA, {{0.8F, 0.86F, 1}}};
}

static void draw_camera(const Sitter *sitter)
{
    const float aspect = 16.0F / 9;
    float half_angle = glm_rad(((const SkCameraNode *)sitter->data)->fov) / 2;
    float depth = points_at(sitter, 110) * cosf(half_angle);
    float up = points_at(sitter, 110) * sinf(half_angle);
    float right = up * aspect;
    vec3s corners[] = {place(sitter, -right, depth, -up), place(sitter, right, depth, -up),
                       place(sitter, right, depth, up), place(sitter, -right, depth, up)};
    for (int i = 0; i < 4; i++) {
        draw_line(sitter, place(sitter, 0, 0, 0), corners[i]);
        draw_line(sitter, corners[i], corners[(i + 1) % 4]);
    }
    sk_overlay_triangle(sitter->overlay, ed_pen(sitter->lens, SK_OVERLAY_ON_TOP, sitter->color, 1),
                        place(sitter, -0.3F * up, depth, 1.1F * up),
                        place(sitter, 0.3F * up, depth, 1.1F * up),
                        place(sitter, 0, depth, 1.45F * up));
}

static Look actor_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_ACTOR, {{0.6F, 0.9F, 0.75F}}};
}

/* A chevron on the ground, pointing the way that it faces. */
static void draw_heading(const Sitter *sitter)
{
    float size = points_at(sitter, 12);
    draw_line(sitter, place(sitter, -size, 9 * size, 0), place(sitter, 0, 10 * size, 0));
    draw_line(sitter, place(sitter, size, 9 * size, 0), place(sitter, 0, 10 * size, 0));
}

static Look spawn_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_ACTOR, {{1, 0.75F, 0.3F}}};
}

/* The room that a humanoid needs, the way that it faces, and the checkpoint's reach. */
static void draw_spawn(const Sitter *sitter)
{
    const float radius = 0.4F, height = 1.8F;
    vec3s up = axis_of(sitter, 2);
    draw_circle(sitter, place(sitter, 0, 0, 0.01F), up, radius);
    draw_circle(sitter, place(sitter, 0, 0, height), up, radius);
    for (int i = 0; i < 4; i++) {
        float x = radius * cosf(GLM_PI_2f * (float)i), y = radius * sinf(GLM_PI_2f * (float)i);
        draw_line(sitter, place(sitter, x, y, 0), place(sitter, x, y, height));
    }
    draw_line(sitter, place(sitter, -0.25F, 0.6F, 0.01F), place(sitter, 0, 0.9F, 0.01F));
    draw_line(sitter, place(sitter, 0.25F, 0.6F, 0.01F), place(sitter, 0, 0.9F, 0.01F));
    draw_circle(sitter, place(sitter, 0, 0, 0.01F), up,
                ((const SkSpawnPoint *)sitter->data)->checkpoint_radius);
}

static Look room_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_ROOM, {{0.35F, 0.8F, 1}}};
}

static void draw_room(const Sitter *sitter)
{
    SkBounds box = {glms_vec3_negate(sitter->size), sitter->size};
    sk_overlay_box(sitter->overlay, ed_pen(sitter->lens, SK_OVERLAY_TESTED, sitter->color, 1.4F),
                   box, sitter->pose);
    sk_overlay_box(sitter->overlay,
                   ed_pen(sitter->lens, SK_OVERLAY_ON_TOP, ed_faded(sitter->color, 0.4F), 1), box,
                   sitter->pose);
}

static Look portal_look(const void *data)
{
    bool is_open = ((const SkPortalNode *)data)->is_open;
    return (Look){SK_ICON_PORTAL, is_open ? (vec3s){{0.45F, 1, 0.6F}} : (vec3s){{1, 0.5F, 0.45F}}};
}

static void draw_portal(const Sitter *sitter)
{
    float x = sitter->size.x;
    float z = sitter->size.z;
    vec3s corners[] = {place(sitter, -x, 0, -z), place(sitter, x, 0, -z), place(sitter, x, 0, z),
                       place(sitter, -x, 0, z)};
    sk_overlay_quad(sitter->overlay,
                    ed_pen(sitter->lens, SK_OVERLAY_TESTED, ed_faded(sitter->color, 0.25F), 1),
                    corners[0], corners[1], corners[2], corners[3]);
    for (int i = 0; i < 4; i++)
        draw_line(sitter, corners[i], corners[(i + 1) % 4]);
}

static Look route_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_RING, ED_COLOR_ROUTE};
}

static Look joint_look(const void *data)
{
    (void)data;
    return (Look){SK_ICON_RING, {{1, 0.55F, 0.85F}}};
}

static const Marker markers[] = {
    {.target = &sk_joint_target, .look = joint_look},
    {&sk_route_target, route_look, NULL, true, false},
    {&sk_waypoint_target, route_look, NULL, false, false},
    {&sk_spawn_target, spawn_look, draw_spawn, false, true},
    {&sk_room_target, room_look, draw_room, false, true},
    {&sk_portal_target, portal_look, draw_portal, false, true},
    {&sk_light_target, light_look, draw_light, false, false},
    {&sk_emitter_target, emitter_look, draw_emitter, false, false},
    {&sk_sound_target, sound_look, draw_sound, false, false},
    {&sk_camera_target, camera_look, draw_camera, false, false},
    {&sk_actor_target, actor_look, draw_heading, true, false},
    {&sk_instance_target, actor_look, NULL, true, false},
};

static const Marker *marker_of(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; i < SK_COUNT(markers); i++) {
        if (markers[i].target == target)
            return &markers[i];
    }
    return NULL;
}

bool ed_has_marker(const SkScene *scene, SkId id)
{
    return marker_of(scene, id) != NULL;
}

/* The list. */

static void enlist(EdMarked *marked, const SkScene *scene, SkId id)
{
    if (id.index >= marked->places.count)
        SK_RESIZE(&marked->places, sk_scene_slot_count(scene));
    marked->places.items[id.index] = (uint32_t)marked->nodes.count;
    SK_PUSH(&marked->nodes, id);
}

void ed_marked_rebuild(EdMarked *marked, const SkScene *scene, EdMarkFn *test)
{
    marked->test = test;
    marked->nodes.count = 0;
    for (size_t i = 0; i < sk_scene_slot_count(scene); i++) {
        SkId id = sk_scene_id_at(scene, i);
        if (!sk_id_is_none(id) && test(scene, id))
            enlist(marked, scene, id);
    }
}

void ed_marked_follow(EdMarked *marked, const SkScene *scene, const SkChange *change)
{
    SkId id = change->object;
    size_t at = id.index < marked->places.count ? marked->places.items[id.index] : SIZE_MAX;
    bool is_listed = at < marked->nodes.count && sk_id_equal(marked->nodes.items[at], id);
    bool belongs = sk_scene_has(scene, id) && marked->test(scene, id);
    if (belongs && !is_listed)
        enlist(marked, scene, id);
    if (!belongs && is_listed) {
        SkId last = marked->nodes.items[--marked->nodes.count];
        marked->nodes.items[at] = last;
        marked->places.items[last.index] = (uint32_t)at;
    }
}

void ed_marked_release(EdMarked *marked)
{
    SK_RELEASE(&marked->nodes);
    SK_RELEASE(&marked->places);
}

/* Drawing. */

/* A camera that is being looked through is not in its own picture. */
static bool is_at_eye(const EdLens *lens, vec3s point)
{
    return !lens->view.is_orthographic &&
           glms_vec3_distance(point, lens->view.eye) < lens->view.near_plane;
}

/* Whether there is more to click on under the node than icons. */
static bool has_body(EdEditor *editor, SkId root)
{
    const SkScene *scene = ed_scene(editor);
    for (SkId id = root; !sk_id_is_none(id); id = sk_scene_walk(scene, id, root)) {
        if (!marker_of(scene, id) && !sk_bounds_is_empty(sk_world_bounds(ed_world(editor), id)))
            return true;
    }
    return false;
}

/* A level of many prefabs would be buried under the icons of their parts. */
static bool is_in_closed_prefab(EdEditor *editor, SkId id)
{
    const SkScene *scene = ed_scene(editor);
    SkId instance = sk_part_instance(scene, id);
    return !sk_id_is_none(instance) && !ed_is_selected(editor, instance) &&
           !ed_is_selected(editor, id) &&
           !sk_id_equal(instance, sk_part_instance(scene, ed_primary(editor))) &&
           has_body(editor, instance);
}

bool ed_icon_pixel(EdEditor *editor, SkId id, const EdLens *lens, vec2s *pixel)
{
    const SkScene *scene = ed_scene(editor);
    const Marker *marker = marker_of(scene, id);
    if (!marker || (marker->only_when_empty && !sk_id_is_none(sk_scene_first_child(scene, id))))
        return false;
    vec3s at = glms_vec3(sk_world_matrix(ed_world(editor), id).col[3]);
    return ed_lens_shows(lens, at, ED_ICON_SIZE) && !is_at_eye(lens, at) &&
           sk_world_is_shown(ed_world(editor), id) && !is_in_closed_prefab(editor, id) &&
           ed_lens_project(lens, at, pixel);
}

static void draw_shape(EdEditor *editor, SkId id, const EdLens *lens, SkOverlay *overlay,
                       float opacity)
{
    const Marker *marker = marker_of(ed_scene(editor), id);
    if (!marker || !marker->draw_shape)
        return;
    SkTransform pose = sk_world_transform(ed_world(editor), id);
    if (is_at_eye(lens, pose.position))
        return;
    vec3s size = pose.scale;
    pose.scale = GLMS_VEC3_ONE;
    const void *data = sk_scene_data(ed_scene(editor), id, marker->target);
    marker->draw_shape(&(Sitter){data, sk_transform_matrix(pose), lens, overlay,
                                 glms_vec4(marker->look(data).color, opacity), size});
}

void ed_markers_draw(EdEditor *editor, const EdMarked *marked, const EdLens *lens,
                     SkOverlay *overlay)
{
    const SkScene *scene = ed_scene(editor);
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; i < selection->count && i < MAX_SHAPES; i++)
        draw_shape(editor, selection->items[selection->count - 1 - i], lens, overlay, 0.85F);

    for (size_t i = 0; i < marked->nodes.count; i++) {
        SkId id = marked->nodes.items[i];
        const Marker *marker = marker_of(scene, id);
        if (marker && marker->is_always_shown && sk_world_is_shown(ed_world(editor), id))
            draw_shape(editor, id, lens, overlay, 0.45F);
        vec2s pixel;
        if (!marker || !ed_icon_pixel(editor, id, lens, &pixel))
            continue;
        Look look = marker->look(sk_scene_data(scene, id, marker->target));
        vec4s color = ed_is_selected(editor, id) ? ED_COLOR_SELECTED : glms_vec4(look.color, 0.85F);
        sk_overlay_icon(overlay, ed_pen(lens, SK_OVERLAY_SCREEN, color, 1), ed_flat(pixel),
                        look.icon, ED_ICON_SIZE * lens->scale);
    }
}
