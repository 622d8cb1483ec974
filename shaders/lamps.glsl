// The light of point and spot lights, and their shadows.
#include "lamp_data.glsl"
#include "shadows.glsl"
#include "surface.glsl"

#ifdef LAMP_SHADOWS
uniform sampler2DShadow lamp_shadows;

// engine/render/shadow_plan.c sets up the views that this undoes.
float lamp_visibility(Lamp lamp, Surface surface)
{
    float side = frame.lamp_atlas.x;
    float scale = abs(lamp.shadow.z);
    vec3 offset = surface.position - lamp.position.xyz;
    offset += surface.normal * (length(offset) * SHADOW_LIFT * 2.0 / (side * scale));

    float tile = lamp.shadow.x;
    vec3 ahead = lamp.cone.xyz;
    if (lamp.shadow.z < 0.0) {
        vec3 size = abs(offset);
        vec3 axis = size.x >= max(size.y, size.z) ? vec3(1, 0, 0)
                    : size.y >= size.z            ? vec3(0, 1, 0)
                                                  : vec3(0, 0, 1);
        ahead = axis * offset;
        tile += dot(axis, vec3(0.0, 2.0, 4.0)) + (dot(axis, offset) < 0.0 ? 1.0 : 0.0);
    }
    ahead = normalize(ahead);
    vec3 right = normalize(cross(ahead, abs(ahead.z) > 0.9001 ? vec3(0, 1, 0) : vec3(0, 0, 1)));
    float depth = max(dot(offset, ahead), 1e-6);
    vec2 across = vec2(dot(offset, right), dot(offset, cross(right, ahead))) * (scale / depth);

    float row = floor((tile + 0.5) / frame.lamp_atlas.y);
    vec2 texel = (vec2(tile - row * frame.lamp_atlas.y, row) + 0.5 + 0.5 * across) * side;
    float near = lamp.shadow.w;
    float stored = (1.0 - near / depth) / (1.0 - near * sqrt(lamp.position.w));
    float open = shadow_lookup(lamp_shadows, frame.atlas_sizes.zw, texel, stored);
    return mix(1.0, open, lamp.shadow.y);
}
#endif

vec3 lamp_answer(Lamp lamp, Surface surface)
{
    vec3 offset = lamp.position.xyz - surface.position;
    float squared = max(dot(offset, offset), 1e-12);
    vec3 to_light = offset * inversesqrt(squared);
    // sk_lamp_falloff has the same sum.
    float reach = squared * lamp.position.w;
    float window = max(1.0 - reach, 0.0);
    float strength = window * window / (1.0 + 8.0 * reach);
#ifdef SPOTS
    float inside = clamp(dot(vec4(-to_light, 1.0), lamp.cone), 0.0, 1.0);
    strength *= inside * inside;
#endif
    return lamp.color.rgb * strength * answer(surface, to_light, lamp.color.w);
}

vec3 shadowed_lamp_answer(Lamp lamp, Surface surface)
{
    vec3 light = lamp_answer(lamp, surface);
#ifdef LAMP_SHADOWS
    if (lamp.shadow.y > 0.0)
        light *= lamp_visibility(lamp, surface);
#endif
    return light;
}
