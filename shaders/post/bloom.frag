// Adds the glow that the bloom_*.frag steps made.
#include "post/layer.glsl"

uniform float layer_strength;

vec3 layer(vec2 uv)
{
    return previous(uv) + layer_strength * textureLod(post_work, uv, 0.0).rgb;
}
