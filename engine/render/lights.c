#include "render/lights.h"

#include "asset/quake/level.h"

#include <math.h>

enum {
    LAMPS_FOR_A_BATCH = 32
};
#define SPARK_FADE_RANGES 40.0F
#define WIDEST_SHADOW_CONE 65.0F /* Degrees; one view of a wider one is too coarse. */
#define SHORTEST_RANGE 1e-3F

void sk_lights_release(SkLights *lights)
{
    SK_RELEASE(&lights->suns);
    SK_RELEASE(&lights->lamps);
    *lights = (SkLights){0};
}

vec4s sk_lamp_sphere(const SkDrawLight *lamp)
{
    /* A narrow cone fits in a sphere through its tip and its rim. */
    float cosine = cosf(glm_rad(lamp->outer_angle));
    if (lamp->kind != SK_DRAW_LIGHT_SPOT || cosine <= 0.5F)
        return glms_vec4(lamp->position, lamp->range);
    float radius = lamp->range / (2.0F * cosine);
    return glms_vec4(glms_vec3_muladds(lamp->direction, radius, lamp->position), radius);
}

int sk_lamp_shadow_faces(const SkDrawLight *lamp)
{
    return lamp->kind == SK_DRAW_LIGHT_SPOT && lamp->outer_angle <= WIDEST_SHADOW_CONE ? 1 : 6;
}

/* 1 up to 70% of `end`, then smoothly down to 0 there. */
static float fade(float distance, float end)
{
    return end > 0 ? 1.0F - glm_smoothstep(0.7F * end, end, distance) : 1.0F;
}

static SkViewLight lamp_at_distance(SkViewLight lamp, const SkView *view)
{
    SkDrawLight *light = &lamp.light;
    /* Things do not shrink with distance in an orthographic view, so they keep their detail. */
    float distance = glms_vec3_distance(light->position, view->eye) - light->range;
    lamp.rank = view->is_orthographic ? 0.0F : distance;
    lamp.shadow *= fade(lamp.rank, 0.25F * light->fade_distance);
    light->specular *= fade(lamp.rank, 0.5F * light->fade_distance);
    light->color = glms_vec3_scale(light->color, fade(lamp.rank, light->fade_distance));
    return lamp;
}

static int compare_ranks(const void *a, const void *b)
{
    float first = ((const SkViewLight *)a)->rank;
    float second = ((const SkViewLight *)b)->rank;
    return (first > second) - (first < second);
}

static size_t keep_best(SkViewLight *lights, size_t count, size_t limit)
{
    if (count <= limit)
        return count;
    qsort(lights, count, sizeof *lights, compare_ranks);
    return limit;
}

/* Returns how many it moved, which is at most `limit`. */
static size_t put_shadowed_first(SkViewLight *lights, size_t count, size_t limit)
{
    size_t moved = 0;
    for (size_t i = 0; i < count && moved < limit; i++) {
        if (lights[i].shadow > 0) {
            SkViewLight light = lights[i];
            lights[i] = lights[moved];
            lights[moved++] = light;
        }
    }
    return moved;
}

static bool is_lit(const SkDrawLight *light)
{
    return glms_vec3_max(light->color) > 0;
}

/* What sk_lights_gather was given. */
typedef struct Gathering {
    SkLights *lights;
    const SkView *view;
    const SkFrustum *frustum;
    float exposure;
} Gathering;

static void gather_light(const Gathering *gathering, const SkDrawLight *given)
{
    SkLights *lights = gathering->lights;
    SkViewLight seen = {*given, given->casts_shadow ? 1.0F : 0.0F, -glms_vec3_max(given->color)};
    seen.light.color = glms_vec3_scale(given->color, gathering->exposure);
    if (given->kind == SK_DRAW_LIGHT_SUN) {
        if (is_lit(&seen.light))
            SK_PUSH(&lights->suns, seen);
        return;
    }
    lights->has_spots |= given->kind == SK_DRAW_LIGHT_SPOT;
    if (given->casts_shadow) {
        lights->most_shadowed_lamps++;
        lights->most_shadow_faces += (size_t)sk_lamp_shadow_faces(given);
    }
    vec4s sphere = sk_lamp_sphere(given);
    seen = lamp_at_distance(seen, gathering->view);
    if (is_lit(&seen.light) && given->range > SHORTEST_RANGE &&
        sk_frustum_meets_sphere(gathering->frustum, glms_vec3(sphere), sphere.w))
        SK_PUSH(&lights->lamps, seen);
}

/* A large batch has a lamp for each run of particles, at the centre of their light. */
static void gather_sparks(const Gathering *gathering, const SkParticleBatch *batch)
{
    uint32_t run = (batch->count + LAMPS_FOR_A_BATCH - 1) / LAMPS_FOR_A_BATCH;
    for (uint32_t first = 0; first < batch->count; first += run) {
        SkDrawLight lamp = {.kind = SK_DRAW_LIGHT_POINT,
                            .range = batch->light_range,
                            .specular = 1,
                            .fade_distance = SPARK_FADE_RANGES * batch->light_range};
        float total = 0;
        for (uint32_t i = first; i < first + run && i < batch->count; i++) {
            vec4s color = sk_ramp_color(batch->colors, batch->points[i].w);
            lamp.color = glms_vec3_muladds(glms_vec3(color), color.w, lamp.color);
            lamp.position = glms_vec3_muladds(glms_vec3(batch->points[i]), color.w, lamp.position);
            total += color.w;
        }
        lamp.color = glms_vec3_scale(lamp.color, batch->light_intensity);
        lamp.position = glms_vec3_divs(lamp.position, fmaxf(total, 1e-20F));
        gather_light(gathering, &lamp);
    }
}

size_t sk_most_lamps(const SkDrawList *list)
{
    size_t count = 0;
    for (size_t i = 0; i < list->lights.count; i++)
        count += list->lights.items[i].kind != SK_DRAW_LIGHT_SUN;
    for (size_t i = 0; i < list->particles.count; i++)
        count += list->particles.items[i].light_intensity > 0 ? LAMPS_FOR_A_BATCH : 0;
    return count;
}

void sk_lights_gather(SkLights *lights, const SkDrawList *list, const SkView *view,
                      const SkFrustum *frustum)
{
    *lights =
        (SkLights){.suns = lights->suns, .lamps = lights->lamps, .most_lamps = sk_most_lamps(list)};
    lights->suns.count = lights->lamps.count = 0;
    Gathering gathering = {lights, view, frustum, list->atmosphere.exposure};
    for (size_t i = 0; i < list->lights.count; i++)
        gather_light(&gathering, &list->lights.items[i]);
    for (size_t i = 0; i < list->particles.count; i++) {
        if (list->particles.items[i].light_intensity > 0)
            gather_sparks(&gathering, &list->particles.items[i]);
    }
    lights->suns.count = keep_best(lights->suns.items, lights->suns.count, SK_MAX_SUNS);
    lights->lamps.count = keep_best(lights->lamps.items, lights->lamps.count, SK_MAX_LAMPS);
    lights->shadowed_suns =
        put_shadowed_first(lights->suns.items, lights->suns.count, SK_MAX_SHADOWED_SUNS);
    lights->shadowed_lamps =
        put_shadowed_first(lights->lamps.items, lights->lamps.count, SK_MAX_LAMPS);
}

bool sk_baked_light(const SkDrawList *list, const SkDraw *draw, SkAmbient *ambient)
{
    for (size_t i = 0; i < list->levels.count; i++) {
        SkLevelLight light;
        if (sk_level_light_at(list->levels.items[i].level, sk_bounds_centre(draw->bounds),
                              &light)) {
            *ambient =
                sk_ambient_scaled(sk_ambient_from(light.ambient, light.directed, light.direction),
                                  glms_vec3_broadcast(list->atmosphere.exposure));
            return true;
        }
    }
    return false;
}
