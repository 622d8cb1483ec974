#include "game/physics/soft_bodies.h"

#include "game/look.h"
#include "game/physics/simulation.h"
#include "game/physics/soft_forms.h"

/* Metres. If its node goes further in one step, it starts afresh there. */
static const float LONGEST_TRAVEL = 2;

typedef struct SoftItem {
    SkItem item;
    SkSoftForm *form; /* Apart, since draws point at its mesh. */
    uint32_t count;
    vec3s *before; /* The points before the last step. */
    vec3s *shown;
    mat4s *joints;
    SkDrawId draw;

    /* They are gone once the simulation's run is another. */
    uint64_t run;
    SkSoft *soft;
    SkConstraint *tether;
    uint64_t settings; /* A digest of the rows that it was made with. */
    vec3s origin;
} SoftItem;

static const SkSoftNode *node_of(SkWorld *world, const SoftItem *item)
{
    return (const SkSoftNode *)sk_scene_node(sk_world_scene(world), item->item.id);
}

static const SkRope *rope_of(SkWorld *world, const SoftItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_rope_target);
}

static const SkCloth *cloth_of(SkWorld *world, const SoftItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_cloth_target);
}

static bool is_simulated(SkWorld *world, const SoftItem *item)
{
    return item->soft && item->run == ((SkSimulation *)sk_world_state(world, &sk_body_system))->run;
}

static void drop_body(SkWorld *world, SoftItem *item)
{
    if (is_simulated(world, item)) {
        sk_soft_destroy(item->soft);
        sk_constraint_destroy(item->tether);
    }
    item->soft = NULL;
    item->tether = NULL;
}

static void drop_points(SkWorld *world, SoftItem *item)
{
    drop_body(world, item);
    sk_world_remove_draw(world, &item->draw);
    free(item->before);
    free(item->shown);
    free(item->joints);
}

static uint64_t fold(uint64_t digest, const void *value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ ((const uint8_t *)value)[i]) * UINT64_C(0x100000001b3);
    return digest;
}

static bool refresh(SkWorld *world, void *data)
{
    SoftItem *item = data;
    const SkSoftNode *node = node_of(world, item);
    const SkRope *rope = rope_of(world, item);
    const SkCloth *cloth = cloth_of(world, item);
    if (!item->form)
        item->form = SK_NEW(SkSoftForm, 1);
    if (rope ? sk_soft_form_rope(item->form, rope) : sk_soft_form_cloth(item->form, cloth)) {
        drop_points(world, item);
        item->count = item->form->columns * item->form->rows;
        item->before = SK_NEW(vec3s, item->count);
        item->shown = SK_NEW(vec3s, item->count);
        item->joints = SK_NEW(mat4s, item->count);
    }
    uint64_t settings = fold(fold(1, &node->mass, sizeof(float)), &node->stiffness, sizeof(float));
    if (rope)
        settings = fold(fold(settings, &rope->length, sizeof(float)), &rope->end, sizeof(SkId));
    else
        settings = fold(settings, &cloth->pins, sizeof cloth->pins);
    if (settings != item->settings)
        drop_body(world, item);
    item->settings = settings;
    return true;
}

static void release(SkWorld *world, void *data)
{
    SoftItem *item = data;
    drop_points(world, item);
    if (item->form)
        sk_mesh_release(&item->form->mesh);
    free(item->form);
}

static vec3s position_of(SkWorld *world, SkId id)
{
    return glms_vec3(sk_world_matrix(world, id).col[3]);
}

/* None unless it is a rope whose far end is tied. */
static SkId end_of(SkWorld *world, const SoftItem *item)
{
    const SkRope *rope = rope_of(world, item);
    return rope && sk_scene_node(sk_world_scene(world), rope->end) ? rope->end : SK_NO_ID;
}

static float lay_sagging(vec3s from, vec3s to, float sag, uint32_t count, vec3s *points)
{
    float length = 0;
    for (uint32_t i = 0; i < count; i++) {
        float along = (float)i / (float)(count - 1);
        points[i] = glms_vec3_lerp(from, to, along);
        points[i].z -= 4 * sag * along * (1 - along);
        length += i ? glms_vec3_distance(points[i - 1], points[i]) : 0;
    }
    return length;
}

/* Where its points are before anything has moved them. A slack rope hangs in a parabola. */
static void lay_out(SkWorld *world, const SoftItem *item, vec3s *points)
{
    mat4s matrix = sk_world_matrix(world, item->item.id);
    const SkRope *rope = rope_of(world, item);
    if (!rope) {
        for (uint32_t i = 0; i < item->count; i++)
            points[i] = glms_mat4_mulv3(matrix, sk_cloth_point(item->form, i), 1);
        return;
    }
    vec3s from = glms_vec3(matrix.col[3]);
    if (sk_id_is_none(end_of(world, item))) {
        vec3s down = glms_quat_rotatev(sk_world_transform(world, item->item.id).rotation,
                                       (vec3s){{0, 0, -rope->length}});
        lay_sagging(from, glms_vec3_add(from, down), 0, item->count, points);
        return;
    }
    vec3s to = position_of(world, rope->end);
    float low = 0;
    float high = glms_vec3_distance(from, to) < rope->length ? rope->length : 0;
    for (int i = 0; i < 16; i++) {
        float sag = (low + high) / 2;
        *(lay_sagging(from, to, sag, item->count, points) < rope->length ? &low : &high) = sag;
    }
}

/* Whether the point is pinned, and if so where it belongs now. */
static bool find_pin(SkWorld *world, const SoftItem *item, uint32_t point, vec3s *position)
{
    const SkCloth *cloth = cloth_of(world, item);
    if (cloth) {
        if (!sk_cloth_is_pinned(item->form, cloth->pins, point))
            return false;
        *position = glms_mat4_mulv3(sk_world_matrix(world, item->item.id),
                                    sk_cloth_point(item->form, point), 1);
        return true;
    }
    SkId holder = point == item->count - 1 ? end_of(world, item) : SK_NO_ID;
    holder = point == 0 ? item->item.id : holder;
    if (!sk_id_is_none(holder))
        *position = position_of(world, holder);
    return !sk_id_is_none(holder);
}

/* The rope's points are too light to hold a load, so a joint does that. */
static SkConstraint *make_tether(SkSimulation *simulation, const SoftItem *item, float length)
{
    SkWorld *world = simulation->world;
    const SkId ends[2] = {end_of(world, item), item->item.id};
    SkPlacement frames[2];
    SkRigid *rigids[2];
    if (sk_id_is_none(ends[0]))
        return NULL;
    for (int i = 0; i < 2; i++) {
        frames[i] = (SkPlacement){glms_quat_identity(), position_of(world, ends[i])};
        rigids[i] = sk_actor_anchor(simulation, sk_actor_at(sk_world_scene(world), ends[i]),
                                    frames[i].position);
    }
    if (rigids[0] == rigids[1])
        return NULL;
    int first = rigids[0] ? 0 : 1;
    SkJointSettings settings = {.type = SK_JOINT_TETHER, .upper = length, .collides = true};
    return sk_constraint_create(rigids[first], rigids[!first],
                                (SkPlacement[]){frames[first], frames[!first]}, &settings);
}

static void make_body(SkSimulation *simulation, SoftItem *item)
{
    SkWorld *world = simulation->world;
    const SkSoftNode *node = node_of(world, item);
    const SkRope *rope = rope_of(world, item);
    SkSoftLinks links = {0};
    lay_out(world, item, item->before);
    sk_soft_form_links(item->form, item->before, &links);
    SkRigidDef own = sk_simulation_describe(simulation, item->item.id);
    SkSoftDef def = {.points = item->before,
                     .point_count = item->count,
                     .links = links.items,
                     .link_count = links.count,
                     .indices = item->form->mesh.indices,
                     .index_count = rope ? 0 : item->form->mesh.index_count / 2,
                     .mass = node->mass,
                     .stiffness = node->stiffness,
                     .thickness = rope ? rope->radius : 0.04F,
                     .group = own.group};
    if (rope) {
        float span = glms_vec3_distance(item->before[0], item->before[item->count - 1]);
        float length = fmaxf(rope->length, span);
        for (size_t i = 0; i < links.count; i++)
            links.items[i].length =
                length / (float)rope->segments * (links.items[i].is_bend ? 2 : 1);
        def.ignored_owners[0] = own.owner;
        def.ignored_owners[1] = sk_simulation_describe(simulation, end_of(world, item)).owner;
        item->tether = make_tether(simulation, item, length);
    }
    item->soft = sk_soft_create(simulation->physics, &def);
    item->run = simulation->run;
    SK_RELEASE(&links);
}

/* A steady wind would hold a flag as flat as a board. */
static vec3s gust(vec3s wind, float seconds)
{
    vec3s across = {{-wind.y, wind.x, 0}};
    float swell = 1 + 0.25F * sinf(1.3F * seconds) + 0.15F * sinf(3.7F * seconds);
    float veer = 0.2F * sinf(2.3F * seconds) + 0.12F * sinf(7.1F * seconds);
    return glms_vec3_muladds(across, veer, glms_vec3_scale(wind, swell));
}

static void step_item(SkSimulation *simulation, SoftItem *item)
{
    SkWorld *world = simulation->world;
    vec3s origin = position_of(world, item->item.id);
    if (!is_simulated(world, item) || glms_vec3_distance(origin, item->origin) > LONGEST_TRAVEL)
        drop_body(world, item);
    item->origin = origin;
    if (!item->soft && !sk_part_has_size(world, item->item.id))
        return;
    if (!item->soft)
        make_body(simulation, item);
    sk_soft_read(item->soft, item->before);
    for (uint32_t i = 0; i < item->count; i++) {
        vec3s position;
        if (find_pin(world, item, i, &position))
            sk_soft_pin(item->soft, i, position);
    }
    float seconds = (float)fmod(sk_world_time(world), 3600) + origin.x + origin.y;
    sk_soft_blow(item->soft, gust(node_of(world, item)->wind, seconds));
}

/* Pins go by their nodes, which a ragdoll or a body may have moved since they were set. */
static SkBounds show(SkWorld *world, SoftItem *item)
{
    if (is_simulated(world, item)) {
        sk_soft_read(item->soft, item->shown);
        for (uint32_t i = 0; i < item->count; i++) {
            if (!find_pin(world, item, i, &item->shown[i]))
                item->shown[i] =
                    glms_vec3_lerp(item->before[i], item->shown[i], sk_world_blend(world));
        }
    } else {
        lay_out(world, item, item->shown);
    }
    sk_soft_form_joints(item->form, item->shown, item->joints);
    SkBounds bounds = sk_bounds_empty();
    for (uint32_t i = 0; i < item->count; i++)
        bounds = sk_bounds_with_point(bounds, item->shown[i]);
    float radius = rope_of(world, item) ? item->form->size.x : 0;
    return (SkBounds){glms_vec3_subs(bounds.min, radius), glms_vec3_adds(bounds.max, radius)};
}

static SkBounds bounds(SkWorld *world, void *item)
{
    return show(world, item);
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    SoftItem *item = data;
    float entry;
    if (!sk_ray_hits_bounds(ray, show(world, item), &entry))
        return false;
    SkModelMesh posed = item->form->mesh;
    posed.positions = SK_NEW(vec3s, posed.vertex_count);
    for (uint32_t i = 0; i < posed.vertex_count; i++)
        posed.positions[i] = glms_mat4_mulv3(item->joints[posed.joints[i].index[0]],
                                             item->form->mesh.positions[i], 1);
    posed.bounds = show(world, item);
    bool is_hit = sk_mesh_cast_ray(&posed, glms_mat4_identity(), ray, &hit->distance, &hit->normal);
    free(posed.positions);
    return is_hit;
}

static void draw_item(SkWorld *world, SoftItem *item)
{
    const SkSoftNode *node = node_of(world, item);
    SkDraw draw = {
        .world = glms_mat4_identity(),
        .mesh = &item->form->mesh,
        .material = sk_world_material(world, node->material),
        .joints = item->joints,
        .joint_count = item->count,
        .bounds = show(world, item),
        .flags = sk_world_draw_flags(world, item->item.id),
        .owner = item->item.id.index,
    };
    draw.tint = draw.material ? glms_vec4_one() : glms_vec4(sk_color_to_linear(node->color), 1);
    sk_world_put_draw(world, &item->draw, &draw);
}

static void step_all(SkWorld *world, const SkSystem *system)
{
    SkSimulation *simulation = sk_simulation_ready(world);
    size_t count;
    SoftItem *items = sk_world_items(world, system, &count);
    for (size_t i = 0; i < count; i++)
        step_item(simulation, &items[i]);
}

static void draw_all(SkWorld *world, const SkSystem *system)
{
    size_t count;
    SoftItem *items = sk_world_items(world, system, &count);
    for (size_t i = 0; i < count; i++)
        draw_item(world, &items[i]);
}

static void step_cloths(SkWorld *world)
{
    step_all(world, &sk_cloth_system);
}

static void step_ropes(SkWorld *world)
{
    step_all(world, &sk_rope_system);
}

static void collect_cloths(SkWorld *world, SkDrawList *list)
{
    (void)list;
    draw_all(world, &sk_cloth_system);
}

static void collect_ropes(SkWorld *world, SkDrawList *list)
{
    (void)list;
    draw_all(world, &sk_rope_system);
}

static bool is_moving(SkWorld *world, void *item)
{
    (void)world;
    (void)item;
    return true;
}

#define SOFT_SYSTEM(target_, step_, collect_)                                                  \
    {                                                                                          \
        .target = &(target_), .item_size = sizeof(SoftItem), .phase = SK_PHASE_PHYSICS,        \
        .is_simulation = true, .refresh = refresh, .release = release, .step = (step_),        \
        .is_moving = is_moving, .collect = (collect_), .bounds = bounds, .cast_ray = cast_ray, \
    }

const SkSystem sk_cloth_system = SOFT_SYSTEM(sk_cloth_target, step_cloths, collect_cloths);
const SkSystem sk_rope_system = SOFT_SYSTEM(sk_rope_target, step_ropes, collect_ropes);
