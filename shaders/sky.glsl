// The light of the sky, as it falls on a surface and as the surface mirrors it.
#include "surface.glsl"

// vec4(normal, 1) * ambient. It is the sky's, or inside a level what that has baked.
uniform mat3x4 ambient;

#ifdef SKY_IMAGE
uniform samplerCube sky_reflection;

vec3 sky_color(vec3 direction, float roughness)
{
    return textureLod(sky_reflection, direction, 8.0 * sqrt(roughness) - 1.0).rgb * frame.forward.w;
}
#else
// sk_sky_color has the same sum, for a roughness of 0.
vec3 sky_color(vec3 direction, float roughness)
{
    float low = 1.0 - max(direction.z, 0.0);
    vec3 above = mix(frame.zenith.rgb, frame.horizon.rgb, low * low * low);
    float blur = roughness * roughness;
    float high = clamp(1.0 + (direction.z - blur) / (0.125 + 2.0 * blur), 0.0, 1.0);
    return mix(frame.ground.rgb, above, high * high);
}
#endif

vec3 sky_answer(Surface surface)
{
    vec3 light = surface.diffuse * max(vec4(surface.normal, 1.0) * ambient, 0.0);
#ifndef MATTE
    float seen = dot(surface.normal, surface.to_eye);
    vec3 direction = 2.0 * seen * surface.normal - surface.to_eye;
    vec3 widest = max(vec4(direction, 1.0) * frame.sky_light, 0.0);
    vec3 sky = mix(sky_color(direction, surface.roughness), widest, surface.roughness);
    // Roughness takes the gleam off edges, and loses some light between its facets.
    float gloss = 1.0 - surface.roughness;
    float glance = 1.0 - clamp(seen, 0.0, 1.0);
    float squared = glance * glance;
    vec3 fresnel = mix(surface.mirror * (1.0 - 0.45 * surface.roughness * surface.roughness),
                       vec3(grazing_mirror(surface)), squared * squared * glance * gloss * gloss);
    light += sky * fresnel * frame.zenith.w;
#endif
    return light;
}
