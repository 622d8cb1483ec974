// How a point of a surface answers light. With MATTE defined it has no highlights or reflections.
#include "frame.glsl"

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 to_eye;
    vec3 diffuse;
    vec3 mirror; // The part that it reflects when seen head on.
    float roughness;
};

// Anything real mirrors everything at a grazing angle; a surface with `mirror` at 0 is spared that.
float grazing_mirror(Surface surface)
{
    return min(dot(surface.mirror, vec3(50.0 / 3.0)), 1.0);
}

// What reaches the eye from a light that would show a white, facing surface as 1. The highlight is
// GGX with Schlick's Fresnel term, and a linear fit of the height-correlated Smith term.
vec3 answer(Surface surface, vec3 to_light, float highlights)
{
    float lit = max(dot(surface.normal, to_light), 0.0);
#ifdef MATTE
    return surface.diffuse * lit;
#else
    vec3 sum = to_light + surface.to_eye;
    vec3 halfway = sum * inversesqrt(max(dot(sum, sum), 1e-8));
    float seen = max(dot(surface.normal, surface.to_eye), 1e-3);
    float aligned = clamp(dot(surface.normal, halfway), 0.0, 1.0);
    float alpha = max(surface.roughness * surface.roughness, 0.004);
    float peak = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float hidden = 2.0 * mix(2.0 * lit * seen, lit + seen, alpha);
    float glance = 1.0 - max(dot(halfway, to_light), 0.0);
    float squared = glance * glance;
    vec3 fresnel = mix(surface.mirror, vec3(grazing_mirror(surface)), squared * squared * glance);
    return (surface.diffuse + fresnel * (highlights * min(peak * peak / hidden, 500.0))) * lit;
#endif
}
