// What every shader of a pass shares. engine/render/glsl/frame.c fills it, and sets the defines
// SUNS, SHADOWED_SUNS, SPLITS, SOFT_SHADOWS, FEW_LAMPS, FEW_SHADOWED_LAMPS, LAMP_TILES, SPOTS,
// LAMP_SHADOWS, FOG, SKY_IMAGE and SHOW_CASCADES. Colours are linear, and include the exposure.

struct Sun {
    vec4 towards;
    vec4 color; // In w, the strength of its highlights.
};

struct SunShadow {
    mat3x4 to_light; // vec4(point, 1) * to_light is metres across the light, and depth in z.
    vec4 splits[4];  // The centre's x and y, the radius, and the size of a texel.
    vec4 fade;       // The shadow's strength at distance d is x * d + y.
};

struct Lamp {
    vec4 position; // In w, 1 / range^2.
    vec4 color;    // In w, the strength of its highlights.
    vec4 cone;     // A point in direction d gets dot(vec4(d, 1), cone), from 0 to 1, squared.
    // Its first tile, the shadow's strength, the projection's scale (negative for a cube), and the
    // metres to its near plane.
    vec4 shadow;
};

layout(std140) uniform Frame {
    vec4 eye;     // In w, 1 if the view is orthographic.
    vec4 forward; // In w, the exposure.
    vec4 right;   // Half the picture's width and height, a metre ahead of the eye.
    vec4 up;
    vec4 picture;     // 2 / width, 2 / height, then the projection's two terms for depth.
    vec4 tiles;       // Of lamps: tiles to a pixel, and tiles in a row.
    vec4 atlas_sizes; // In texels: of the suns' shadows, then of the lamps'.
    vec4 lamp_atlas;  // The texels along one of its tiles, and the tiles in a row.
    vec4 fog_color;   // In w, the density.
    vec4 fog_start;
    vec4 zenith; // In w, the strength of reflections.
    vec4 horizon;
    vec4 ground;
    mat3x4 sky_light; // vec4(normal, 1) * sky_light, before the ambient scale.
    Sun suns[8];
    SunShadow sun_shadow_maps[8];
    Lamp few_lamps[4];
} frame;

// The metres ahead of the eye that a value of the depth buffer stands for.
float depth_in_metres(float stored)
{
    float device = stored * 2.0 - 1.0;
    return frame.eye.w > 0.0 ? (frame.picture.w - device) / frame.picture.z
                             : frame.picture.w / (device + frame.picture.z);
}

vec3 towards_eye(vec3 position)
{
    return frame.eye.w > 0.0 ? -frame.forward.xyz : normalize(frame.eye.xyz - position);
}

// The part of a point's own light that gets through the fog.
float fog_clearness(vec3 position)
{
#ifdef FOG
    float depth = max(distance(position, frame.eye.xyz) - frame.fog_start.x, 0.0);
    return exp(-frame.fog_color.w * depth);
#else
    return 1.0;
#endif
}

vec3 with_fog(vec3 color, vec3 position)
{
#ifdef FOG
    return mix(frame.fog_color.rgb, color, fog_clearness(position));
#else
    return color;
#endif
}

vec3 to_srgb(vec3 color)
{
    vec3 curved = 1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * color, curved, step(0.0031308, color));
}
