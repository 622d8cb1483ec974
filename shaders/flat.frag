in vec4 color;
in vec2 uv;

out vec4 result;

uniform sampler2D base_color_map;

#ifdef SOFT
#include "frame.glsl"

uniform sampler2D scene_depth;
uniform float softness; // Metres.
#endif

void main()
{
    result = color;
#ifdef TEXTURED
    result *= texture(base_color_map, uv);
#endif
#ifdef SOFT
    float behind = depth_in_metres(texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r);
    result.a *= clamp((behind - depth_in_metres(gl_FragCoord.z)) / softness, 0.0, 1.0);
#endif
}
