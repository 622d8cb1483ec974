// Tint, contrast, saturation, lifted shadows and a vignette, in that order.
#include "post/layer.glsl"

uniform vec3 layer_tint;
uniform float layer_contrast;
uniform float layer_saturation;
uniform vec3 layer_lift;
uniform float layer_vignette;

const float MIDDLE_GREY = 0.18;

vec3 layer(vec2 uv)
{
    vec3 color = previous(uv) * layer_tint;
    color = MIDDLE_GREY * pow(max(color, 1e-7) / MIDDLE_GREY, vec3(layer_contrast));
    color = max(mix(vec3(luminance(color)), color, layer_saturation), 0.0);
    color += layer_lift * max(1.0 - color, 0.0);
    float to_corner = 2.0 * dot(uv - 0.5, uv - 0.5);
    return color * (1.0 - layer_vignette * to_corner);
}
