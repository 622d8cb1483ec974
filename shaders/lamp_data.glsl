// Point and spot lights, as engine/render/glsl/lamps.c lays them out.
#include "frame.glsl"

const int LAMP_TEXELS = 4;

uniform samplerBuffer lamp_data;

Lamp fetch_lamp(int index)
{
    int first = index * LAMP_TEXELS;
    return Lamp(texelFetch(lamp_data, first), texelFetch(lamp_data, first + 1),
                texelFetch(lamp_data, first + 2), texelFetch(lamp_data, first + 3));
}
