// For forward fragment shaders: the light of the lamps that reach this part of the picture.
#include "lamps.glsl"

// For each tile, where its run of lamps starts in this same table; the next tile's start ends it.
uniform isamplerBuffer lamp_tiles;

vec3 lamps_answer(Surface surface)
{
    vec3 light = vec3(0.0);
    // Written out: a software card does not unroll a loop this long.
#if FEW_LAMPS > 0
    light += lamp_answer(frame.few_lamps[0], surface);
#endif
#if FEW_LAMPS > 1
    light += lamp_answer(frame.few_lamps[1], surface);
#endif
#if FEW_LAMPS > 2
    light += lamp_answer(frame.few_lamps[2], surface);
#endif
#if FEW_LAMPS > 3
    light += lamp_answer(frame.few_lamps[3], surface);
#endif
#ifdef LAMP_TILES
    vec2 place = floor(gl_FragCoord.xy * frame.tiles.x);
    int tile = int(place.y * frame.tiles.y + place.x);
    int end = texelFetch(lamp_tiles, tile + 1).r;
    for (int i = texelFetch(lamp_tiles, tile).r; i < end; i++)
        light += lamp_answer(fetch_lamp(texelFetch(lamp_tiles, i).r), surface);
#endif
    return light;
}

// What a white, matte surface gets from them.
vec3 lamp_light(vec3 position, vec3 normal)
{
    return lamps_answer(Surface(position, normal, normal, vec3(1.0), vec3(0.0), 1.0));
}
