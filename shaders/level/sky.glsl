// Where a pixel of a level's sky lies in its images, from the direction of view.
#include "frame.glsl"

uniform mat3x2 cloud_maps[LAYER_COUNT]; // Each layer's scrolling and scaling.
uniform vec2 sky_sizes; // The clouds' height in metres, and the texels along a face of the box.

// Quake III lays its clouds on a sphere around a planet of this radius.
const float PLANET_RADIUS = 128.0;

vec2 cloud_uv(vec3 direction)
{
    float radius = PLANET_RADIUS + sky_sizes.x;
    float rise = PLANET_RADIUS * direction.z;
    float reach = sqrt(rise * rise + sky_sizes.x * (PLANET_RADIUS + radius)) - rise;
    return acos(clamp(direction.xy * (reach / radius), -1.0, 1.0));
}

// The faces lie in three columns and two rows: +X, -X, +Y, then -Y, +Z, -Z.
vec2 box_uv(vec3 way)
{
    vec3 size = abs(way);
    vec4 face = size.x >= max(size.y, size.z)
                    ? vec4(vec2(-way.y * sign(way.x), -way.z) / size.x, way.x > 0.0 ? 0 : 1, 0)
                : size.y >= size.z
                    ? vec4(vec2(way.x * sign(way.y), -way.z) / size.y, way.y > 0.0 ? 2 : 0,
                           way.y > 0.0 ? 0 : 1)
                    : vec4(vec2(-way.y, way.x * sign(way.z)) / size.z, way.z > 0.0 ? 1 : 2, 1);
    // Half a texel inside the face, so that its neighbours do not show.
    float margin = 0.5 / sky_sizes.y;
    return (face.zw + clamp(0.5 + 0.5 * face.xy, margin, 1.0 - margin)) / vec2(3.0, 2.0);
}

#define CLOUD_UV(index) (cloud_maps[index] * vec3(cloud_uv(-towards_eye(position)), 1.0))
#define BOX_UV(index) box_uv(-towards_eye(position))
