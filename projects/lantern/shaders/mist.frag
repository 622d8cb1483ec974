// Mist that lies on the ground and drifts. The layer's `values` are the height that it reaches in
// metres, its speed, and how much of the view each of the first eight metres hides.
#include "post/layer.glsl"

const vec3 MIST_COLOR = vec3(0.2, 0.18, 0.36);

vec3 layer(vec2 uv)
{
    vec3 color = previous(uv);
    if (is_sky(uv))
        return color;
    vec3 place = position(uv);
    vec2 drift = place.xy + time * layer_values.y;
    float wisps = 1.0 + 0.5 * sin(drift.x * 1.3 + sin(drift.y * 0.9) * 2.0);
    float lowness = 1.0 - smoothstep(0.0, layer_values.x, abs(place.z));
    return mix(MIST_COLOR, color, exp(-layer_values.z * min(depth(uv), 8.0) * lowness * wisps));
}
