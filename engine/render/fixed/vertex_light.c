#include "render/fixed/vertex_light.h"

#include <math.h>

/* A tighter highlight would fall between vertices, and flicker as they move. */
#define LEAST_ROUGHNESS 0.5F

static float strength_in(const SkDrawLight *light, SkBounds bounds)
{
    float brightness = glms_vec3_max(light->color);
    if (light->kind == SK_DRAW_LIGHT_SUN)
        return brightness;
    vec4s sphere = sk_lamp_sphere(light);
    vec3s centre = glms_vec3(sphere);
    vec3s nearest = glms_vec3_minv(glms_vec3_maxv(centre, bounds.min), bounds.max);
    if (glms_vec3_distance2(nearest, centre) >= sphere.w * sphere.w)
        return 0;
    nearest = glms_vec3_minv(glms_vec3_maxv(light->position, bounds.min), bounds.max);
    return brightness * sk_lamp_falloff(glms_vec3_distance(nearest, light->position), light->range);
}

static void consider(SkObjectLights *picked, float *strengths, const SkDrawLight *light,
                     SkBounds bounds)
{
    float strength = strength_in(light, bounds);
    bool is_full = picked->count == SK_OBJECT_LIGHTS;
    if (strength <= (is_full ? strengths[SK_OBJECT_LIGHTS - 1] : 0))
        return;
    picked->count += !is_full;
    int place = picked->count - 1;
    for (; place > 0 && strengths[place - 1] < strength; place--) {
        strengths[place] = strengths[place - 1];
        picked->lights[place] = picked->lights[place - 1];
    }
    strengths[place] = strength;
    picked->lights[place] = light;
}

void sk_object_lights_pick(SkObjectLights *picked, const SkLights *lights, SkBounds bounds)
{
    float strengths[SK_OBJECT_LIGHTS] = {0};
    picked->count = 0;
    for (size_t i = 0; i < lights->suns.count; i++)
        consider(picked, strengths, &lights->suns.items[i].light, bounds);
    for (size_t i = 0; i < lights->lamps.count; i++)
        consider(picked, strengths, &lights->lamps.items[i].light, bounds);
    for (int i = 0; i < picked->count; i++) {
        const SkDrawLight *light = picked->lights[i];
        if (light->kind == SK_DRAW_LIGHT_SPOT)
            picked->cones[i] =
                (vec2s){{cosf(glm_rad(light->outer_angle)), cosf(glm_rad(light->inner_angle))}};
    }
}

/* The share of a light's colour that reaches a point, and the way to the light. */
static float reach(const SkDrawLight *light, vec2s cone, vec3s point, vec3s *towards)
{
    if (light->kind == SK_DRAW_LIGHT_SUN) {
        *towards = glms_vec3_negate(light->direction);
        return 1;
    }
    vec3s offset = glms_vec3_sub(light->position, point);
    float distance = fmaxf(glms_vec3_norm(offset), 1e-6F);
    *towards = glms_vec3_divs(offset, distance);
    float share = sk_lamp_falloff(distance, light->range);
    if (light->kind != SK_DRAW_LIGHT_SPOT)
        return share;
    float cosine = -glms_vec3_dot(*towards, light->direction);
    float inside = glm_clamp_zo((cosine - cone.x) / fmaxf(cone.y - cone.x, 1e-4F));
    return share * inside * inside;
}

/* GGX, with Kelemen's term for facets that hide each other. */
static float highlight(const SkLitPoint *point, vec3s towards)
{
    vec3s half = glms_vec3_add(towards, point->to_eye);
    float length2 = glm_max(glms_vec3_norm2(half), 0.4F);
    float along = glms_vec3_dot(point->normal, half);
    float roughness = glm_max(point->roughness, LEAST_ROUGHNESS);
    float width2 = roughness * roughness * roughness * roughness;
    float spread = along * along / length2 * (width2 - 1) + 1;
    return width2 / (spread * spread * length2);
}

vec3s sk_object_lights_shade(const SkObjectLights *lights, const SkLitPoint *point)
{
    vec3s matte = sk_ambient_at(&lights->ambient, point->normal);
    vec3s mirrored = GLMS_VEC3_ZERO;
    bool is_matte = glms_vec3_max(point->mirror) <= 0;
    for (int i = 0; i < lights->count; i++) {
        const SkDrawLight *light = lights->lights[i];
        vec3s towards;
        float share = reach(light, lights->cones[i], point->position, &towards);
        share *= glms_vec3_dot(point->normal, towards);
        if (share <= 0)
            continue;
        matte = glms_vec3_muladds(light->color, share, matte);
        if (!is_matte)
            mirrored = glms_vec3_muladds(
                light->color, share * light->specular * highlight(point, towards), mirrored);
    }
    return glms_vec3_muladd(point->mirror, mirrored, glms_vec3_mul(point->diffuse, matte));
}
