// Lights what mesh.frag left in the G-buffer: with all the suns, or with one lamp, by the function
// that ONE_LAMP names. With SHOW, it shows a part of the G-buffer instead.
#include "suns.glsl"

// The G-buffer takes the units of the first four material maps.
uniform sampler2D base_color_map;
uniform sampler2D metal_rough_map;
uniform sampler2D specular_map;
uniform sampler2D normal_map;

out vec4 light;

#ifdef ONE_LAMP
#include "lamps.glsl"

flat in vec4 lamp_position;
flat in vec4 lamp_color;
flat in vec4 lamp_cone;
flat in vec4 lamp_shadow;
#endif

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 diffuse = texelFetch(base_color_map, pixel, 0);
    vec4 mirror = texelFetch(metal_rough_map, pixel, 0);
    vec4 normal = texelFetch(specular_map, pixel, 0);
    float depth = texelFetch(normal_map, pixel, 0).r;
    if (normal.a == 0.0)
        discard;

    vec2 device = gl_FragCoord.xy * frame.picture.xy - 1.0;
    vec3 across = frame.right.xyz * device.x + frame.up.xyz * device.y;
    vec3 position = frame.eye.xyz + frame.forward.xyz * depth + across * mix(depth, 1.0, frame.eye.w);
    Surface surface = Surface(position, normalize(normal.rgb * 2.0 - 1.0), towards_eye(position),
                              diffuse.rgb, mirror.rgb, mirror.a);
#if defined(SHOW)
    // Albedo, normals, surface and depth, as the sRGB that the picture will hold.
    vec3 metal = max(mirror.rgb - 0.04 * (1.0 - diffuse.a), 0.0) * step(0.002, diffuse.a);
    vec3 shown[4] = vec3[](to_srgb(diffuse.rgb + metal), normal.rgb,
                           vec3(0.0, mirror.a, diffuse.a), vec3(10.0 / (10.0 + abs(depth))));
    light = vec4(shown[SHOW], 1.0);
#elif defined(ONE_LAMP)
    Lamp lamp = Lamp(lamp_position, lamp_color, lamp_cone, lamp_shadow);
    light = vec4(ONE_LAMP(lamp, surface), fog_clearness(position));
#else
    light = vec4(suns_answer(surface), fog_clearness(position));
#endif
}
