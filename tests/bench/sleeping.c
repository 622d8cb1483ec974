/* Times a step with 100 wandering humanoids near the player, with and without 10,000 far away. */
#include "game/actors/actors.h"
#include "scene/targets/shape.h"

#include <stdio.h>
#include <time.h>

enum {
    ACTIVE = 100,
    SLEEPING = 10000,
    ROUNDS = 41,
    STEPS_PER_ROUND = 30,
};

/* It is one thread, so this is its time without that of other programs. */
static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void set_vector(SkScene *scene, SkId id, const char *name, vec3s vector)
{
    sk_scene_set_named(scene, id, name, sk_value_vec3(vector), NULL);
}

static void add_actor(SkScene *scene, SkActorRole role, vec3s position)
{
    SkId id = sk_scene_add(scene, &sk_actor_target, NULL, SK_NO_ID, NULL);
    char key[32];
    snprintf(key, sizeof key, "actor_%u", id.index); /* It seeds the wandering. */
    sk_scene_rekey(scene, id, key);
    set_vector(scene, id, "position", position);
    sk_scene_set_named(scene, id, "AI_index", (SkValue){.integer = role}, NULL);
    sk_scene_set_named(scene, id, "behaviour", (SkValue){.integer = SK_BEHAVIOUR_WANDER}, NULL);
    SkId body = sk_scene_add(scene, &sk_shape_target, NULL, id, NULL);
    set_vector(scene, body, "position", (vec3s){{0, 0, 0.9F}});
    set_vector(scene, body, "scale", (vec3s){{0.3F, 0.3F, 0.9F}});
}

/* Half of the sleepers are humanoids, and half are dynamic bodies. */
static SkWorld *make_world(SkAssets *assets, int sleeping)
{
    SkScene *scene = sk_scene_create();
    SkId floor = sk_scene_add(scene, &sk_shape_target, NULL, SK_NO_ID, NULL);
    set_vector(scene, floor, "position", (vec3s){{0, 0, -1}});
    set_vector(scene, floor, "scale", (vec3s){{1000, 1000, 1}});
    add_actor(scene, SK_ROLE_PLAYER, (vec3s){{-4, -4, 0}});
    for (int i = 0; i < ACTIVE; i++) {
        div_t place = div(i, 10);
        add_actor(scene, SK_ROLE_HUMANOID,
                  (vec3s){{4 * (float)place.rem, 4 * (float)place.quot, 0}});
    }
    for (int i = 0; i < sleeping; i++) {
        div_t place = div(i, 100);
        add_actor(scene, i % 2 ? SK_ROLE_HUMANOID : SK_ROLE_OBJECT,
                  (vec3s){{300 + 4 * (float)place.rem, 4 * (float)place.quot, 0}});
    }
    return sk_world_adopt(scene, &(SkWorldDef){.assets = assets});
}

static double time_round(SkWorld *world)
{
    double start = processor_seconds();
    for (int i = 0; i < STEPS_PER_ROUND; i++)
        sk_world_step(world);
    return (processor_seconds() - start) * 1000 / STEPS_PER_ROUND;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values)
{
    qsort(values, ROUNDS, sizeof *values, compare);
    return values[ROUNDS / 2];
}

int main(void)
{
    SkAssets *assets = sk_assets_create(NULL);
    SkWorld *few = make_world(assets, 0), *many = make_world(assets, SLEEPING);
    double alone[ROUNDS], among[ROUNDS], ratios[ROUNDS];
    /* In turns, so that a busy machine slows both alike. */
    for (int i = 0; i < ROUNDS; i++) {
        alone[i] = time_round(few);
        among[i] = time_round(many);
        ratios[i] = among[i] / alone[i];
    }
    printf("%d active: %.3f ms a step\nwith %d asleep: %.3f ms a step, %+.1f%% (medians)\n", ACTIVE,
           median(alone), SLEEPING, median(among), (median(ratios) - 1) * 100);
    sk_world_destroy(few);
    sk_world_destroy(many);
    sk_assets_destroy(assets);
    return 0;
}
