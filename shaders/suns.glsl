// Directional lights and their cascades. The atlas has a row for each sun and a column a split.
#include "shadows.glsl"
#include "surface.glsl"

#if SHADOWED_SUNS > 0
uniform sampler2DShadow sun_shadows;

vec3 sun_visibility(SunShadow map, float row, Surface surface)
{
    vec3 point = vec4(surface.position, 1.0) * map.to_light;
    // The finest split that holds the point, with room for the lift and the filter.
    vec4 split = map.splits[0];
    float column = -1.0;
    for (int i = SPLITS - 1; i >= 0; i--) {
        vec2 offset = abs(point.xy - map.splits[i].xy);
        bool holds = max(offset.x, offset.y) < map.splits[i].z - 4.0 * map.splits[i].w;
        split = holds ? map.splits[i] : split;
        column = holds ? float(i) : column;
    }
    point += vec4(surface.normal, 0.0) * map.to_light * (split.w * SHADOW_LIFT);
    float side = frame.atlas_sizes.x / float(SPLITS);
    vec2 texel = (vec2(column, row) + 0.5) * side + (point.xy - split.xy) / split.w;
    float open = shadow_lookup(sun_shadows, frame.atlas_sizes.xy, texel, point.z);
    float far = distance(surface.position, frame.eye.xyz);
    float strength = column < 0.0 ? 0.0 : clamp(map.fade.x * far + map.fade.y, 0.0, 1.0);
    vec3 visibility = vec3(mix(1.0, open, strength));
#ifdef SHOW_CASCADES
    // Red, green, blue and yellow.
    vec4 is = vec4(equal(vec4(column), vec4(0.0, 1.0, 2.0, 3.0)));
    visibility *= column < 0.0 ? vec3(1.0) : 0.1 + is.rgb + vec3(is.a, is.a, 0.0);
#endif
    return visibility;
}
#endif

vec3 sun_answer(Sun sun, Surface surface)
{
    return sun.color.rgb * answer(surface, sun.towards.xyz, sun.color.w);
}

// Written out with constant indices, which cost a software card far less than a loop's.
#define SHADOWED_SUN(i) sun_answer(frame.suns[i], surface) * sun_visibility(frame.sun_shadow_maps[i], float(i), surface)

vec3 suns_answer(Surface surface)
{
    vec3 light = vec3(0.0);
#if SHADOWED_SUNS > 0
    light += SHADOWED_SUN(0);
#endif
#if SHADOWED_SUNS > 1
    light += SHADOWED_SUN(1);
#endif
#if SHADOWED_SUNS > 2
    light += SHADOWED_SUN(2);
#endif
#if SHADOWED_SUNS > 3
    light += SHADOWED_SUN(3);
#endif
#if SHADOWED_SUNS > 4
    for (int i = 4; i < SHADOWED_SUNS; i++)
        light += SHADOWED_SUN(i);
#endif
    for (int i = SHADOWED_SUNS; i < SUNS; i++)
        light += sun_answer(frame.suns[i], surface);
    return light;
}
