#include "game/ai/passages.h"

#include "game/actors/actors.h"
#include "game/levels.h"
#include "scene/targets/import.h"

/* A Quake player's origin is 24 units above its feet. */
#define ORIGIN_HEIGHT (24 / SK_QUAKE_UNITS_PER_METRE)
#define LEAST_RISE 0.5F /* Of a throw, in metres. */
#define TOUCH 0.05F     /* From this near, a walker touches a trigger. */
#define BERTH 0.2F      /* That routes give one. */
#define ARC_SECONDS 0.05F

enum {
    MOST_ARC_SAMPLES = 200
};

typedef struct Level {
    SkItem item;
    uint64_t serial; /* Of the level that the passages were read from. */
    SkPassages passages;
} Level;

/* A map compiler gives every brush a plane on each side of its box. */
static SkBounds bounds_of_model(const SkLevel *level, const SkLevelModel *model)
{
    SkBounds bounds = sk_bounds_empty();
    for (uint32_t i = 0; i < model->brushes.count; i++) {
        SkLevelRange sides = level->brushes.items[model->brushes.first + i].sides;
        SkBounds box = sk_bounds_empty();
        for (uint32_t side = 0; side < sides.count; side++) {
            vec4s plane = level->brush_planes.items[sides.first + side];
            for (int axis = 0; axis < 3; axis++) {
                if (plane.raw[axis] == 1)
                    box.max.raw[axis] = model->origin.raw[axis] + plane.w;
                else if (plane.raw[axis] == -1)
                    box.min.raw[axis] = model->origin.raw[axis] - plane.w;
            }
        }
        if (box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z)
            bounds = sk_bounds_union(bounds, box);
    }
    return bounds;
}

static const SkLevelEntity *target_of(const SkLevel *level, const SkLevelEntity *entity)
{
    const char *name = sk_level_entity_value(entity, "target");
    for (size_t i = 0; *name && i < level->entities.count; i++) {
        if (sk_equal_nocase(sk_level_entity_value(&level->entities.items[i], "targetname"), name))
            return &level->entities.items[i];
    }
    return NULL;
}

static void read_passage(const SkLevel *level, const SkLevelModel *model, SkPassages *passages)
{
    const SkLevelEntity *entity = &level->entities.items[model->entity];
    const char *kind = sk_level_entity_value(entity, "classname");
    bool launches = sk_equal_nocase(kind, "trigger_push");
    if (!launches && !sk_equal_nocase(kind, "trigger_teleport"))
        return;
    bool is_for_spectators =
        !launches && sk_level_entity_vector(entity, "spawnflags", GLMS_VEC3_ZERO).x == 1;
    const SkLevelEntity *target = target_of(level, entity);
    SkPassage passage = {.trigger = bounds_of_model(level, model),
                         .move = launches ? SK_NAV_LAUNCH : SK_NAV_TELEPORT};
    if (!target || is_for_spectators || sk_bounds_is_empty(passage.trigger))
        return;
    passage.target = target->origin;
    passage.yaw = sk_level_entity_vector(target, "angle", GLMS_VEC3_ZERO).x - 90;
    if (!launches) /* Many stand lower than a player's origin, and it is better to fall a little. */
        passage.target.z -= ORIGIN_HEIGHT / 2;
    SK_PUSH(passages, passage);
}

static const SkPassages *passages_of(SkWorld *world, Level *item)
{
    const SkLevel *level = sk_world_level(world, item->item.id);
    uint64_t serial = level ? level->serial : 0;
    if (serial != item->serial) {
        item->serial = serial;
        item->passages.count = 0;
        for (size_t i = 1; level && i < level->models.count; i++) {
            if (level->models.items[i].entity != SK_LEVEL_NONE)
                read_passage(level, &level->models.items[i], &item->passages);
        }
    }
    return &item->passages;
}

void sk_world_passages(SkWorld *world, SkPassages *passages)
{
    size_t count;
    Level *levels = sk_world_items(world, &sk_passage_system, &count);
    for (size_t i = 0; i < count; i++) {
        const SkPassages *own = passages_of(world, &levels[i]);
        for (size_t at = 0; at < own->count; at++)
            SK_PUSH(passages, own->items[at]);
    }
}

SkBounds sk_passage_obstacle(const SkPassage *passage)
{
    vec3s berth = {{BERTH, BERTH, 0}};
    SkBounds box = {glms_vec3_sub(passage->trigger.min, berth),
                    glms_vec3_add(passage->trigger.max, berth)};
    box.max.z = fmaxf(box.max.z, box.min.z + 1.5F); /* Too high to step onto. */
    return box;
}

vec3s sk_launch_velocity(const SkPassage *pad, vec3s feet)
{
    vec3s way = glms_vec3_sub(pad->target, feet);
    float seconds = sqrtf(2 * fmaxf(way.z, LEAST_RISE) / SK_GRAVITY);
    return (vec3s){{way.x / seconds, way.y / seconds, SK_GRAVITY * seconds}};
}

/* Follows the arc down from its top, sliding along walls. A flier can steer a little. */
static bool find_landing(const SkPassage *pad, const SkNavSolids *solids, SkNavMesh *mesh,
                         vec3s *landing)
{
    vec3s start = sk_bounds_centre(pad->trigger), at = pad->target;
    start.z = pad->trigger.min.z;
    vec3s velocity = sk_launch_velocity(pad, start);
    velocity.z = 0;
    for (int i = 0; i < MOST_ARC_SAMPLES; i++) {
        float reach = fminf(1.5F + 2 * ARC_SECONDS * (float)i, 3);
        if (sk_nav_nearest(mesh, at, reach, 1, landing) && landing->z < pad->target.z + 0.5F &&
            landing->z < at.z + 1 && glms_vec3_distance(*landing, start) > reach)
            return true;
        velocity.z -= SK_GRAVITY * ARC_SECONDS;
        if (sk_nav_solids_block(solids, at, glms_vec3_muladds(velocity, ARC_SECONDS, at)))
            velocity.x = velocity.y = 0;
        at = glms_vec3_muladds(velocity, ARC_SECONDS, at);
    }
    return false;
}

/* Whether nothing stops a walker on its way to the trigger, which is itself among the solids. */
static bool is_open(const SkNavSolids *solids, SkBounds trigger, const SkNavLink *link,
                    SkNavAgent agent)
{
    vec3s way = glms_vec3_sub(link->entrance, link->from);
    way.z = 0;
    trigger.min.z = -INFINITY;
    trigger.max.z = INFINITY;
    vec3s flank = glms_vec3_scale_as(glms_vec3_cross(way, GLMS_ZUP), 0.8F * agent.radius);
    for (int i = 0; i < 9; i++) {
        div_t ray = div(i, 3);
        vec3s from = glms_vec3_muladds(flank, (float)ray.rem - 1, link->from);
        from.z += glm_lerp(agent.step + 0.1F, agent.height - 0.1F, (float)ray.quot / 2);
        float share;
        if (sk_ray_hits_bounds((SkRay){from, way}, trigger, &share) &&
            sk_nav_solids_block(solids, from, glms_vec3_muladds(way, 0.95F * share, from)))
            return false;
    }
    return true;
}

void sk_passage_link(const SkPassage *passage, const SkNavSolids *solids, SkNavMesh *mesh,
                     SkNavAgent agent)
{
    SkNavLink link = {.move = passage->move};
    if (passage->move == SK_NAV_LAUNCH ? !find_landing(passage, solids, mesh, &link.to)
                                       : !sk_nav_nearest(mesh, passage->target, 2, 20, &link.to))
        return;
    SkBounds obstacle = sk_passage_obstacle(passage);
    const SkBounds *box = &obstacle;
    for (int side = 0; side < 4; side++) {
        int axis = side & 1;
        vec3s beside = link.entrance = sk_bounds_centre(*box);
        beside.raw[axis] =
            side < 2 ? box->max.raw[axis] + agent.radius : box->min.raw[axis] - agent.radius;
        beside.z = fminf(beside.z, box->min.z + 1);
        if (!sk_nav_nearest(mesh, beside, 1.5F, agent.height + 1, &link.from))
            continue;
        link.entrance.z = fmaxf(link.from.z, box->min.z);
        if (is_open(solids, *box, &link, agent))
            sk_nav_add_link(mesh, link, agent.radius);
    }
}

static bool touches(SkBounds box, SkFigure figure)
{
    vec3s nearest = glms_vec3_minv(glms_vec3_maxv(figure.feet, box.min), box.max);
    return hypotf(nearest.x - figure.feet.x, nearest.y - figure.feet.y) < figure.radius + TOUCH &&
           figure.feet.z <= box.max.z && figure.feet.z + figure.height >= box.min.z;
}

static void carry(SkWorld *world, SkId actor, const SkPassages *passages)
{
    SkFigure figure = sk_actor_figure(world, actor);
    for (size_t i = 0; i < passages->count; i++) {
        const SkPassage *passage = &passages->items[i];
        if (!touches(passage->trigger, figure))
            continue;
        if (passage->move == SK_NAV_TELEPORT)
            sk_actor_place(world, actor, passage->target, passage->yaw);
        else
            sk_actor_push(world, actor,
                          glms_vec3_sub(sk_launch_velocity(passage, figure.feet), figure.velocity));
        return;
    }
}

static void step(SkWorld *world)
{
    size_t level_count, awake_count;
    Level *levels = sk_world_items(world, &sk_passage_system, &level_count);
    const SkId *awake = sk_actors_awake(world, &awake_count);
    for (size_t level = 0; level < level_count; level++) {
        const SkPassages *passages = passages_of(world, &levels[level]);
        for (size_t i = 0; passages->count > 0 && i < awake_count; i++) {
            const SkActor *actor = sk_scene_data(sk_world_scene(world), awake[i], &sk_actor_target);
            if (actor && sk_actor_walks(actor) && sk_id_is_none(sk_actor_vehicle(world, awake[i])))
                carry(world, awake[i], passages);
        }
    }
}

static void release(SkWorld *world, void *item)
{
    (void)world;
    SK_RELEASE(&((Level *)item)->passages);
}

const SkSystem sk_passage_system = {
    .target = &sk_import_target,
    .item_size = sizeof(Level),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .is_authority = true,
    .release = release,
    .step = step,
};
