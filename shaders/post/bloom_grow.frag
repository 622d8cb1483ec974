// Mixes one level of the glow into the next larger. Mixing, unlike adding, keeps the total light.
#include "post/bloom_blur.glsl"

uniform float layer_spread;

void main()
{
    post_output = vec4(blurred_work(post_uv(), 0.5), layer_spread);
}
