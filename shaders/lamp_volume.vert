// A coarse sphere around each lamp, made from the vertex's number alone.
#include "lamp_data.glsl"

const int SEGMENTS = 8;
const int RINGS = 4;
const float STEP = radians(45.0);
// Pushes the flat faces out until they hold the true sphere.
const float MARGIN = 1.18;

uniform mat4 view_projection;

flat out vec4 lamp_position;
flat out vec4 lamp_color;
flat out vec4 lamp_cone;
flat out vec4 lamp_shadow;

// sk_lamp_sphere has the same sum.
vec4 sphere_of(Lamp lamp)
{
    float range = inversesqrt(lamp.position.w);
    float steepness = length(lamp.cone.xyz);
    if (-lamp.cone.w <= 0.5 * steepness)
        return vec4(lamp.position.xyz, range);
    float radius = range * steepness / (-2.0 * lamp.cone.w);
    return vec4(lamp.position.xyz + lamp.cone.xyz * (radius / steepness), radius);
}

void main()
{
    int quad = gl_VertexID / 6;
    int corner = gl_VertexID % 6;
    int index = quad / (SEGMENTS * RINGS);
    // The bits say which corners of the two triangles are a step east, and which a step north.
    int east = (quad + (0x16 >> corner & 1)) % SEGMENTS;
    int north = quad / SEGMENTS % RINGS + (0x34 >> corner & 1);
    float longitude = float(east) * STEP;
    float latitude = float(north - RINGS / 2) * STEP;
    float ring = north % RINGS == 0 ? 0.0 : cos(latitude);
    vec3 direction = vec3(cos(longitude) * ring, sin(longitude) * ring, sin(latitude));
    Lamp lamp = fetch_lamp(index);
    vec4 sphere = sphere_of(lamp);
    gl_Position = view_projection * vec4(sphere.xyz + direction * (sphere.w * MARGIN), 1.0);

    lamp_position = lamp.position;
    lamp_color = lamp.color;
    lamp_cone = lamp.cone;
    lamp_shadow = lamp.shadow;
}
