#include "post/inputs.glsl"

// The mean of four filtered samples of the work texture, on the diagonals, `texels` out each way.
vec3 blurred_work(vec2 uv, float texels)
{
    vec2 rising = texels / vec2(textureSize(post_work, 0));
    vec2 falling = vec2(rising.x, -rising.y);
    vec4 sum = textureLod(post_work, uv + rising, 0.0) + textureLod(post_work, uv - rising, 0.0) +
               textureLod(post_work, uv + falling, 0.0) + textureLod(post_work, uv - falling, 0.0);
    return 0.25 * sum.rgb;
}
