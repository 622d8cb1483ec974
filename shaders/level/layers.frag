// Blends layers of a level's material as Quake III would: in sRGB, at half brightness.
// engine/render/level/draw_glsl.c defines LAYERS as a LAYER for each, whose arguments are constants
// that the compiler folds away.
#include "frame.glsl"
#include "level/sky.glsl"
#ifdef TAKES_LIGHT
#define MATTE
#include "suns.glsl"
#include "lamp_tiles.glsl"
#endif

uniform sampler2D maps[LAYER_COUNT];

in vec3 position;
in vec3 normal;
in vec2 uvs[LAYER_COUNT];
in vec4 tints[LAYER_COUNT];
out vec4 light;

// Near enough to sRGB for light that was baked by eye.
vec3 decoded(vec3 color)
{
    return pow(max(color, 0.0), vec3(2.2));
}

vec3 encoded(vec3 color)
{
    return pow(color, vec3(1.0 / 2.2));
}

// Adds the scene's own lights to baked light.
vec4 lit(vec4 baked)
{
#ifdef TAKES_LIGHT
    vec3 facing = normalize(normal);
    Surface surface = Surface(position, facing, facing, vec3(1.0), vec3(0.0), 1.0);
    vec3 added = suns_answer(surface) + lamps_answer(surface);
    baked.rgb = 0.5 * encoded(decoded(2.0 * baked.rgb) + added);
#endif
    return baked;
}

// By SkAlphaTest.
bool keeps(int test, float alpha)
{
    return test == 0 || (test == 1 && alpha > 0.0) || (test == 2 && alpha < 0.5) ||
           (test == 3 && alpha >= 0.5);
}

// By SkBlendFactor, in which each odd one is one minus the one before.
vec4 factor(int kind, vec4 source, vec4 target)
{
    vec4 value = kind < 2 ? vec4(0.0) : kind < 4 ? source : kind < 6 ? target : source.aaaa;
    return kind % 2 == 0 ? value : 1.0 - value;
}

vec4 blend(int index, vec4 source, vec4 target, int test, int source_factor, int target_factor)
{
    if (index == 0) {
        if (!keeps(test, source.a))
            discard;
        return source;
    }
    vec4 sum = source * factor(source_factor, source, target) +
               target * factor(target_factor, source, target);
    return keeps(test, source.a) ? min(sum, 1.0) : target;
}

#define MESH_UV(index) uvs[index]
#define PLAIN(color) (color)
#define LAYER(index, uv, map_light, is_tinted, tint_light, test, source_factor, target_factor) \
    color = blend(index, map_light(texture(maps[index], uv(index))) *                          \
                             (is_tinted ? tint_light(tints[index]) : vec4(1.0)),               \
                  color, test, source_factor, target_factor);

void main()
{
    vec4 color = vec4(0.0);
    LAYERS
#ifndef FILTERS
    color.rgb = min(2.0 * color.rgb, 1.0);
#endif
#if defined(FOG) && defined(SOLID)
    color.rgb = to_srgb(with_fog(decoded(color.rgb), position));
#elif defined(FOG) && defined(FILTERS)
    color.rgb = mix(vec3(1.0), color.rgb, fog_clearness(position));
#elif defined(FOG) && defined(FADES_BY_ALPHA)
    color.a *= fog_clearness(position);
#elif defined(FOG) && !defined(SKY)
    color *= fog_clearness(position);
#endif
#ifdef LINEAR
    color.rgb = decoded(color.rgb);
#endif
    light = color;
}
