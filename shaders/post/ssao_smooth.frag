// Averages the 4 x 4 pattern of ssao_gather.frag, without mixing across an outline.
#include "post/inputs.glsl"

void main()
{
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 last = ivec2(post_target_size) - 1;
    float centre = texelFetch(post_work, cell, 0).g;
    float tolerance = 0.08 * abs(centre) + 0.01;

    vec2 total = vec2(0.0);
    for (int y = -2; y < 2; y++) {
        for (int x = -2; x < 2; x++) {
            vec2 other = texelFetch(post_work, clamp(cell + ivec2(x, y), ivec2(0), last), 0).rg;
            total += vec2(other.r, 1.0) * max(1.0 - abs(other.g - centre) / tolerance, 0.0);
        }
    }
    post_output = vec4(total.x / total.y, centre, 0.0, 1.0);
}
