// The frame of a post layer. A layer includes this and defines layer(), whose colour is then
// blended over the picture so far.
#include "post/inputs.glsl"

uniform vec3 layer_values; // The `values` of a custom layer.
uniform int layer_blend;   // SkPostBlend
uniform float layer_opacity;

vec3 layer(vec2 uv);

vec3 post_blend(vec3 below, vec3 above)
{
    if (layer_blend == 1)
        return below + above;
    if (layer_blend == 2)
        return below * above;
    if (layer_blend == 3)
        return below + above * max(1.0 - below, 0.0);
    return above;
}

void main()
{
    const float largest_half_float = 65504.0;
    vec3 below = texelFetch(post_previous, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 color = mix(below, post_blend(below, layer(post_uv())), layer_opacity);
    // One NaN or infinity would be spread over the whole picture by a later blur.
    color = mix(color, vec3(0.0), isnan(color));
    post_output = vec4(clamp(color, 0.0, largest_half_float), 1.0);
}
