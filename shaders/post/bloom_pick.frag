// At half size: the light above the threshold, in the picture's own hue.
#include "post/inputs.glsl"

uniform float layer_threshold;

// So that a glint one pixel wide does not flash over the whole picture.
const float BRIGHTEST = 32.0;

void main()
{
    vec3 color = clamp(previous(post_uv()), 0.0, BRIGHTEST);
    float brightness = max(color.r, max(color.g, color.b));
    post_output = vec4(color * max(brightness - layer_threshold, 0.0) / max(brightness, 1e-4), 1.0);
}
