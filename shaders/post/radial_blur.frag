// Smears the picture along the lines that run to a centre, as speed does.
#include "post/layer.glsl"

uniform vec2 layer_centre;
uniform float layer_reach;

const int SAMPLES = 16;

vec3 layer(vec2 uv)
{
    // Each pixel starts at a different point, which turns ghost copies into fine grain.
    float start = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLES; i++)
        sum += previous(mix(uv, layer_centre, layer_reach * (float(i) + start) / float(SAMPLES)));
    return sum / float(SAMPLES);
}
