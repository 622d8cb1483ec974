// Darkens creases by the occlusion that ssao_smooth.frag left.
#include "post/layer.glsl"

uniform float layer_strength;

vec3 layer(vec2 uv)
{
    vec3 color = previous(uv);
    float hidden = textureLod(post_work, uv, 0.0).r;
    // What is very bright is a flame or in full sun, and owes little to the sky.
    float from_sky = 1.0 - smoothstep(0.6, 1.6, luminance(color));
    return color * exp(-layer_strength * hidden * from_sky);
}
