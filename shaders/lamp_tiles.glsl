// For forward fragment shaders: the light of the lamps that reach this part of the picture.
#include "lamps.glsl"

// For each tile, where its run of lamps starts in this same table; the next tile's start ends it.
uniform isamplerBuffer lamp_tiles;

// The compiler keeps one side of this.
#define FEW_LAMP(i) (i < FEW_SHADOWED_LAMPS ? shadowed_lamp_answer(frame.few_lamps[i], surface) : lamp_answer(frame.few_lamps[i], surface))

vec3 lamps_answer(Surface surface)
{
    vec3 light = vec3(0.0);
    // Written out: a software card does not unroll a loop this long.
#if FEW_LAMPS > 0
    light += FEW_LAMP(0);
#endif
#if FEW_LAMPS > 1
    light += FEW_LAMP(1);
#endif
#if FEW_LAMPS > 2
    light += FEW_LAMP(2);
#endif
#if FEW_LAMPS > 3
    light += FEW_LAMP(3);
#endif
#ifdef LAMP_TILES
    vec2 place = floor(gl_FragCoord.xy * frame.tiles.x);
    int tile = int(place.y * frame.tiles.y + place.x);
    int end = texelFetch(lamp_tiles, tile + 1).r;
    for (int i = texelFetch(lamp_tiles, tile).r; i < end; i++)
        light += shadowed_lamp_answer(fetch_lamp(texelFetch(lamp_tiles, i).r), surface);
#endif
    return light;
}

// What a white, matte surface gets from them.
vec3 lamp_light(vec3 position, vec3 normal)
{
    return lamps_answer(Surface(position, normal, normal, vec3(1.0), vec3(0.0), 1.0));
}
