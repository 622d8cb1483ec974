/* Counts the pairs of spawn points that routes join on OpenArena's maps, times the searches, and
 * sends an AI from each of the first few spawns to the next. Arguments name other maps. */
#include "game/ai/routes.h"

#include "game/actors/actors.h"
#include "game/levels.h"
#include "game/physics/bodies.h"
#include "scene/targets/import.h"

#include <stdio.h>
#include <time.h>

#define OPENARENA "/usr/share/games/openarena/baseoa"

enum {
    MOST_SPAWNS = 12,
    MOST_TRIPS = 4,
    LONGEST_TRIP = 90 * SK_STEPS_PER_SECOND,
};

static const char *const usual_maps[] = {"oa_dm1", "oa_dm5", "czest2ctf", "wrackdm17"};

typedef struct Tally {
    int pairs, joined, trips, arrivals;
    double first_ms, later_ms;
} Tally;

/* It is one thread, so this is its time without that of other programs. */
static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool is_joined(SkWorld *world, vec3s from, vec3s to)
{
    SkNavRoute route = {0};
    SkNavResult result =
        sk_nav_find_route(sk_world_nav_mesh(world, SK_NO_ID), from, to, SK_NAV_FULL_EFFORT, &route);
    SK_RELEASE(&route);
    return result == SK_NAV_FOUND;
}

/* Some spawns hang high in the air. */
static bool is_on_floor_of(SkWorld *world, vec3s feet, vec3s spawn)
{
    SkBodyFilter filter = {.kinds = SK_BODY_STATIC};
    SkBodyHit hit;
    return !sk_bodies_cast_ray(world, spawn, (vec3s){{spawn.x, spawn.y, feet.z + 1}}, &filter,
                               &hit);
}

static bool arrives(SkWorld *world, SkId actor, vec3s from, vec3s to)
{
    sk_actor_revive(world, actor);
    sk_actor_place(world, actor, from, 0);
    sk_actor_order(world, actor, to, SK_NO_ID);
    for (int i = 0; i < LONGEST_TRIP && sk_actor_current_order(world, actor).is_given; i++)
        sk_world_step(world);
    vec3s feet = sk_actor_figure(world, actor).feet;
    return hypotf(feet.x - to.x, feet.y - to.y) < 1 && feet.z < to.z + 1 &&
           is_on_floor_of(world, feet, to);
}

static Tally survey(SkWorld *world, SkId actor, const SkLevel *level)
{
    const SkLevelSpawn *spawns = level->spawns.items;
    size_t count = level->spawns.count < MOST_SPAWNS ? level->spawns.count : MOST_SPAWNS;
    Tally tally = {0};
    /* The second pass finds the mesh built. */
    for (int pass = 0; pass < 2; pass++) {
        tally.pairs = tally.joined = 0;
        double start = processor_seconds();
        for (size_t i = 0; i < count * count; i++) {
            if (i / count == i % count)
                continue;
            tally.joined +=
                is_joined(world, spawns[i / count].position, spawns[i % count].position);
            if (++tally.pairs == 1 && pass == 0)
                tally.first_ms = (processor_seconds() - start) * 1000;
        }
        tally.later_ms = (processor_seconds() - start) * 1000 / tally.pairs;
    }
    for (size_t i = 1; i < count && i <= MOST_TRIPS; i++) {
        if (!is_joined(world, spawns[i - 1].position, spawns[i].position))
            continue;
        tally.trips++;
        tally.arrivals += arrives(world, actor, spawns[i - 1].position, spawns[i].position);
    }
    return tally;
}

static void survey_map(SkAssets *assets, const char *name)
{
    SkScene *scene = sk_scene_create();
    SkId import = sk_scene_add(scene, &sk_import_target, NULL, SK_NO_ID, NULL);
    char *path = sk_format("maps/%s.bsp", name);
    sk_scene_set_named(scene, import, "file", (SkValue){.text = path}, NULL);
    free(path);
    SkId actor = sk_scene_add(scene, &sk_actor_target, NULL, SK_NO_ID, NULL);
    sk_scene_set_named(scene, actor, "AI_index", (SkValue){.integer = SK_ROLE_HUMANOID}, NULL);
    SkWorld *world = sk_world_adopt(scene, &(SkWorldDef){.assets = assets});
    const SkLevel *level = sk_world_level(world, import);
    if (level && level->spawns.count > 1) {
        Tally tally = survey(world, actor, level);
        printf("%-20s %3d of %3d pairs joined; %d of %d trips made; first route %4.0f ms, then "
               "%.2f ms\n",
               name, tally.joined, tally.pairs, tally.arrivals, tally.trips, tally.first_ms,
               tally.later_ms);
    } else {
        printf("%-20s skipped: it is missing, or has no two spawns\n", name);
    }
    sk_world_destroy(world);
}

int main(int argc, char **argv)
{
    SkError err;
    SkMounts *mounts = sk_mounts_create(NULL);
    bool is_mounted = sk_mounts_add(mounts, OPENARENA, NULL, &err);
    SkAssets *assets = sk_assets_create(mounts);
    size_t count = argc > 1 ? (size_t)argc - 1 : SK_COUNT(usual_maps);
    for (size_t i = 0; is_mounted && i < count; i++)
        survey_map(assets, argc > 1 ? argv[i + 1] : usual_maps[i]);
    if (!is_mounted)
        printf("skipped: %s\n", err.message);
    sk_assets_destroy(assets);
    return 0;
}
