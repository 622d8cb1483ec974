// At half size: how much of the sky above each point is hidden by what stands near it. The samples
// turn from pixel to pixel in a 4 x 4 pattern, which ssao_smooth.frag averages out.
// Writes the occlusion and the depth.
#include "post/inputs.glsl"

uniform float layer_radius;

const int SAMPLES = 8;
const float TAU = 6.2831853;
const float GOLDEN_ANGLE = 2.3999632;
// The sine of the lowest angle that counts, so that a faceted curve does not shade itself.
const float BIAS = 0.15;

void main()
{
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 pixel = post_clamp_pixel(cell * 2);
    vec3 centre = post_eye_position(pixel);
    if (texelFetch(post_depth, pixel, 0).r == 1.0) {
        post_output = vec4(0.0, -centre.z, 0.0, 1.0);
        return;
    }
    vec3 up = post_face_normal(pixel, centre);

    float pixels_per_metre =
        0.5 * picture_size.y * post_projection[1][1] / (post_projection * vec4(centre, 1.0)).w;
    float reach = min(layer_radius * pixels_per_metre, 0.15 * picture_size.y);
    float turn = (float((cell.x & 3) * 4 + (cell.y & 3)) + 0.5) / 16.0;
    float shift = fract(turn * 7.0);

    float hidden = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float angle = turn * TAU + float(i) * GOLDEN_ANGLE;
        float along = 1.0 + reach * (float(i) + shift) / float(SAMPLES);
        ivec2 other = post_clamp_pixel(pixel + ivec2(round(vec2(cos(angle), sin(angle)) * along)));
        vec3 offset = post_eye_position(other) - centre;
        float apart = length(offset) + 1e-4;
        float nearness = 1.0 - smoothstep(layer_radius, 2.0 * layer_radius, apart);
        hidden += max(dot(offset, up) / apart - BIAS, 0.0) * nearness;
    }
    post_output = vec4(2.5 * hidden / float(SAMPLES), -centre.z, 0.0, 1.0);
}
