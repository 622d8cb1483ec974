#include "game/ai/routes.h"

#include "core/random.h"
#include "game/actors/actors.h"
#include "game/ai/passages.h"
#include "game/physics/bodies.h"
#include "scene/targets/import.h"

/* Metres. */
#define USUAL_DROP 4.0F
#define DARING_DROP 32.0F
#define LONGEST_JUMP 8.0F
#define JUMP_SHARE 0.7F /* Of the longest jump, since routes leave no room for a run-up. */
#define VEHICLE_STEP 0.3F
#define VEHICLE_SLOPE 30.0F /* Degrees. */

enum {
    MOST_MESHES = 32
};

typedef struct Mesh {
    uint64_t agent_hash;
    SkNavMesh *mesh;
} Mesh;

typedef struct Navigation {
    uint64_t revision; /* Of the static geometry. */
    uint64_t hash;     /* Of its triangles, which often outlast a revision. */
    SkNavSolids *solids;
    SkPassages passages;
    SK_ARRAY(Mesh) meshes;
} Navigation;

static void release_state(void *state)
{
    Navigation *navigation = state;
    for (size_t i = 0; i < navigation->meshes.count; i++)
        sk_nav_mesh_destroy(navigation->meshes.items[i].mesh);
    SK_RELEASE(&navigation->meshes);
    SK_RELEASE(&navigation->passages);
    sk_nav_solids_destroy(navigation->solids);
}

static void add_obstacle(SkTriangles *triangles, SkBounds box)
{
    static const uint32_t faces[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                     2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    vec3s corners[8];
    for (int i = 0; i < 8; i++) {
        for (int axis = 0; axis < 3; axis++)
            corners[i].raw[axis] = (i >> axis & 1 ? box.max : box.min).raw[axis];
    }
    sk_triangles_add(triangles, corners, 8, faces, SK_COUNT(faces), glms_mat4_identity());
}

static Navigation *current_navigation(SkWorld *world)
{
    Navigation *navigation = sk_world_state(world, &sk_navigation_system);
    uint64_t revision = sk_bodies_static_revision(world);
    if (navigation->solids && revision == navigation->revision)
        return navigation;
    SkTriangles triangles = {0};
    SkPassages passages = {0};
    sk_bodies_static_triangles(world, &triangles);
    sk_world_passages(world, &passages);
    for (size_t i = 0; i < passages.count; i++)
        add_obstacle(&triangles, sk_passage_obstacle(&passages.items[i]));
    uint64_t hash = sk_hash(triangles.points.items, triangles.points.count * sizeof(vec3s)) +
                    triangles.indices.count;
    if (navigation->solids && hash == navigation->hash) {
        SK_RELEASE(&passages);
    } else {
        release_state(navigation);
        navigation->hash = hash;
        navigation->passages = passages;
        navigation->solids = sk_nav_solids_create(triangles.points.items, triangles.points.count,
                                                  triangles.indices.items, triangles.indices.count);
    }
    navigation->revision = revision;
    sk_triangles_release(&triangles);
    return navigation;
}

/* So that actors of nearly one size share a mesh. */
static float rounded_up(float metres, float step)
{
    return fmaxf(ceilf(metres / step - 0.01F), 1) * step;
}

static SkNavAgent walker_agent(SkWorld *world, const SkActor *actor, float radius, float height)
{
    const SkWalkerRows *rows = &actor->walker;
    SkNavAgent agent = {.radius = rounded_up(radius, 0.05F),
                        .height = rounded_up(height, 0.1F),
                        .step = rows->step_height,
                        .slope = rows->max_slope};
    SkLeaps leaps = (SkLeaps)actor->ai.leaps;
    if (leaps == SK_LEAPS_AUTO) {
        SkId level = sk_scene_first_of(sk_world_scene(world), &sk_import_target);
        leaps = sk_id_is_none(level) ? SK_LEAPS_DROPS : SK_LEAPS_JUMPS;
    }
    if (leaps == SK_LEAPS_DROPS)
        agent.drop = USUAL_DROP;
    if (leaps == SK_LEAPS_JUMPS) {
        float seconds = 2 * sqrtf(2 * rows->jump_height / SK_GRAVITY);
        agent.drop = DARING_DROP;
        agent.jump_height = rows->jump_height;
        agent.jump_length = fminf(JUMP_SHARE * rows->run_speed * seconds, LONGEST_JUMP);
    }
    return agent;
}

static SkNavAgent default_agent(SkWorld *world)
{
    SkActor actor = {0};
    for (size_t i = 0; i < sk_actor_target.property_count; i++) {
        const SkProperty *row = &sk_actor_target.properties[i];
        sk_property_write(row, &actor, row->initial);
    }
    return walker_agent(world, &actor, SK_HUMANOID_RADIUS, SK_HUMANOID_HEIGHT);
}

static SkNavAgent agent_of(SkWorld *world, SkId id)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    if (!actor)
        return default_agent(world);
    SkFigure figure = sk_actor_figure(world, id);
    if (sk_actor_walks(actor))
        return walker_agent(world, actor, figure.radius, figure.height);
    /* Its radius is half its length, which leaves it room to swing round corners. */
    return (SkNavAgent){.radius = rounded_up(figure.radius, 0.25F),
                        .height = rounded_up(figure.height, 1),
                        .step = VEHICLE_STEP,
                        .slope = VEHICLE_SLOPE};
}

SkNavMesh *sk_world_nav_mesh(SkWorld *world, SkId actor)
{
    SkNavAgent agent = agent_of(world, actor);
    uint64_t agent_hash = sk_hash(&agent, sizeof agent);
    Navigation *navigation = current_navigation(world);
    for (size_t i = 0; i < navigation->meshes.count; i++) {
        if (navigation->meshes.items[i].agent_hash == agent_hash)
            return navigation->meshes.items[i].mesh;
    }
    if (navigation->meshes.count == MOST_MESHES) {
        sk_nav_mesh_destroy(navigation->meshes.items[0].mesh);
        SK_REMOVE(&navigation->meshes, 0);
    }
    SkNavMesh *mesh = sk_nav_mesh_create(navigation->solids, agent);
    for (size_t i = 0; agent.drop > 0 && i < navigation->passages.count; i++)
        sk_passage_link(&navigation->passages.items[i], navigation->solids, mesh, agent);
    SK_PUSH(&navigation->meshes, (Mesh){agent_hash, mesh});
    return mesh;
}

uint64_t sk_world_nav_serial(SkWorld *world)
{
    return current_navigation(world)->hash;
}

SkNavResult sk_world_find_route(SkWorld *world, SkId actor, vec3s from, vec3s to, SkNavRoute *route)
{
    return sk_nav_find_route(sk_world_nav_mesh(world, actor), from, to, SK_NAV_QUICK_EFFORT, route);
}

const SkSystem sk_navigation_system = {
    .state_size = sizeof(Navigation),
    .release_state = release_state,
};
