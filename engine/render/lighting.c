#include "render/lighting.h"

SkDrawLight sk_default_sun(void)
{
    return (SkDrawLight){
        .kind = SK_DRAW_LIGHT_SUN,
        .color = GLMS_VEC3_ONE,
        /* No two faces of a box get the same light from here. */
        .direction = glms_vec3_normalize((vec3s){{-0.42F, 0.56F, -0.72F}}),
        .specular = 1.0F,
    };
}

/* shaders/lamps.glsl has the same sum. */
float sk_lamp_falloff(float distance, float range)
{
    float squared = distance * distance / (range * range);
    float window = fmaxf(1.0F - squared, 0.0F);
    return window * window / (1.0F + 8.0F * squared);
}

SkAtmosphere sk_default_atmosphere(void)
{
    vec3s horizon = sk_color_to_linear((vec3s){{0.74F, 0.81F, 0.88F}});
    return (SkAtmosphere){
        .zenith = sk_color_to_linear((vec3s){{0.33F, 0.52F, 0.78F}}),
        .horizon = horizon,
        .ground = sk_color_to_linear((vec3s){{0.36F, 0.37F, 0.39F}}),
        .ambient = {{0.45F, 0.45F, 0.45F}},
        .reflections = 1.0F,
        .exposure = 1.0F,
        .fog_color = horizon,
    };
}
