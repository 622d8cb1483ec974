// What every step of a post layer can read. `uv` runs from (0, 0) at the picture's bottom left
// corner to (1, 1) at its top right. Colours are linear, and may be above 1.

uniform vec2 picture_size; // Pixels.
uniform float time;        // Seconds of game time.

uniform sampler2D post_previous;
uniform sampler2D post_work;
uniform sampler2D post_light;
uniform sampler2D post_depth;
uniform sampler2D post_normals;
uniform bool post_has_normals;
uniform vec2 post_target_size;
uniform mat4 post_projection;
uniform mat4 post_unprojection;
uniform mat4 post_eye_to_world;

out vec4 post_output;

vec2 post_uv()
{
    return gl_FragCoord.xy / post_target_size;
}

ivec2 post_clamp_pixel(ivec2 pixel)
{
    return clamp(pixel, ivec2(0), ivec2(picture_size) - 1);
}

ivec2 post_pixel(vec2 uv)
{
    return post_clamp_pixel(ivec2(uv * picture_size));
}

// Eye space: x right, y up, looking along -z.
vec3 post_eye_position(ivec2 pixel)
{
    float depth = texelFetch(post_depth, post_clamp_pixel(pixel), 0).r;
    vec3 device = vec3((vec2(pixel) + 0.5) / picture_size, depth) * 2.0 - 1.0;
    vec4 position = post_unprojection * vec4(device, 1.0);
    return position.xyz / position.w;
}

// The step to the next pixel along the surface. Of the two neighbours it trusts the one nearer in
// depth, since the other may lie beyond an outline.
vec3 post_surface_step(ivec2 pixel, vec3 position, ivec2 axis)
{
    vec3 ahead = post_eye_position(pixel + axis) - position;
    vec3 behind = position - post_eye_position(pixel - axis);
    if (post_clamp_pixel(pixel + axis) == pixel)
        return behind;
    if (post_clamp_pixel(pixel - axis) == pixel)
        return ahead;
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

// The normal of the triangle that shows at a pixel, in eye space.
vec3 post_face_normal(ivec2 pixel, vec3 position)
{
    return normalize(cross(post_surface_step(pixel, position, ivec2(1, 0)),
                           post_surface_step(pixel, position, ivec2(0, 1))));
}

// The picture as the layers before this one left it.
vec3 previous(vec2 uv)
{
    return textureLod(post_previous, uv, 0.0).rgb;
}

// The lit scene, before any layer.
vec3 light(vec2 uv)
{
    return textureLod(post_light, uv, 0.0).rgb;
}

bool is_sky(vec2 uv)
{
    return texelFetch(post_depth, post_pixel(uv), 0).r == 1.0;
}

// Metres ahead of the eye.
float depth(vec2 uv)
{
    return -post_eye_position(post_pixel(uv)).z;
}

// In the world.
vec3 position(vec2 uv)
{
    return (post_eye_to_world * vec4(post_eye_position(post_pixel(uv)), 1.0)).xyz;
}

// In the world.
vec3 normal(vec2 uv)
{
    ivec2 pixel = post_pixel(uv);
    vec4 stored = texelFetch(post_normals, pixel, 0);
    if (post_has_normals && stored.a > 0.0 && !is_sky(uv))
        return normalize(stored.rgb * 2.0 - 1.0);
    return mat3(post_eye_to_world) * post_face_normal(pixel, post_eye_position(pixel));
}

float luminance(vec3 color)
{
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
