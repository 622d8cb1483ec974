// Point and spot lights, as engine/render/glsl/lamps.c lays them out.

struct Lamp {
    vec4 position; // In w, 1 / range^2.
    vec4 color;    // In w, the strength of its highlights.
    vec4 cone;     // A point in direction d gets dot(vec4(d, 1), cone), from 0 to 1, squared.
    // Its first tile, the shadow's strength, the projection's scale (negative for a cube), and the
    // metres to its near plane.
    vec4 shadow;
};

const int LAMP_TEXELS = 5; // The last is a sphere around what it reaches.

uniform samplerBuffer lamp_data;

Lamp fetch_lamp(int index)
{
    int first = index * LAMP_TEXELS;
    return Lamp(texelFetch(lamp_data, first), texelFetch(lamp_data, first + 1),
                texelFetch(lamp_data, first + 2), texelFetch(lamp_data, first + 3));
}
