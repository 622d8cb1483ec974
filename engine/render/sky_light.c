#include "render/sky_light.h"

#include "asset/image.h"
#include "render/gl/cache.h"

#include <math.h>

const SkSkyFace sk_sky_faces[SK_SKY_FACES] = {
    {{{1, 0, 0}}, {{0, -1, 0}}, {{0, 0, 1}}}, {{{-1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}},
    {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, 1}}},  {{{0, -1, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}},
    {{{0, 0, 1}}, {{1, 0, 0}}, {{0, -1, 0}}}, {{{0, 0, -1}}, {{1, 0, 0}}, {{0, 1, 0}}},
};

/* The nearest that a linear function of the normal comes to max(0, cosine). */
static vec4s smoothed_cosine(vec3s towards)
{
    return glms_vec4(glms_vec3_scale(towards, 0.5F), 0.25F);
}

SkAmbient sk_ambient_from(vec3s even, vec3s directed, vec3s towards)
{
    SkAmbient ambient;
    for (int i = 0; i < 3; i++) {
        ambient.rows[i] = glms_vec4_scale(smoothed_cosine(towards), directed.raw[i]);
        ambient.rows[i].w += even.raw[i];
    }
    return ambient;
}

SkAmbient sk_ambient_scaled(SkAmbient ambient, vec3s scale)
{
    for (int i = 0; i < 3; i++)
        ambient.rows[i] = glms_vec4_scale(ambient.rows[i], scale.raw[i]);
    return ambient;
}

vec3s sk_ambient_at(const SkAmbient *ambient, vec3s normal)
{
    vec3s light;
    for (int i = 0; i < 3; i++)
        light.raw[i] = fmaxf(glms_vec4_dot(ambient->rows[i], glms_vec4(normal, 1)), 0);
    return light;
}

static int image_count(SkSkyKind kind)
{
    return kind == SK_SKY_BOX ? SK_SKY_FACES : kind == SK_SKY_PANORAMA;
}

SkSkyKind sk_sky_kind(const SkAtmosphere *atmosphere)
{
    for (int i = 0; i < image_count(atmosphere->sky); i++) {
        if (!atmosphere->images[i])
            return SK_SKY_GRADIENT;
    }
    return atmosphere->sky;
}

bool sk_sky_has_images(const SkAtmosphere *atmosphere)
{
    return image_count(sk_sky_kind(atmosphere)) > 0;
}

uint64_t sk_sky_key(const SkAtmosphere *atmosphere)
{
    SkSkyKind kind = sk_sky_kind(atmosphere);
    const vec3s numbers[] = {atmosphere->zenith,
                             atmosphere->horizon,
                             atmosphere->ground,
                             {{atmosphere->sky_rotation, (float)kind, 0}}};
    uint64_t key = sk_hash_bytes(0, numbers, sizeof numbers);
    for (int i = 0; i < image_count(kind); i++)
        key = sk_hash_bytes(key, &atmosphere->images[i]->serial, sizeof(uint64_t));
    return key;
}

/* `right` and `up` run from -1 to 1 across the image. */
static vec3s image_color(const SkImage *image, float right, float up)
{
    float width = (float)image->width;
    float height = (float)image->height;
    size_t x = (size_t)glm_clamp((0.5F + 0.5F * right) * width, 0, width - 1);
    size_t y = (size_t)glm_clamp((0.5F - 0.5F * up) * height, 0, height - 1);
    const uint8_t *pixel = image->pixels + 4 * (y * (size_t)image->width + x);
    return sk_color_to_linear(glms_vec3_divs((vec3s){{pixel[0], pixel[1], pixel[2]}}, 255));
}

static vec3s box_color(const SkAtmosphere *atmosphere, vec3s direction)
{
    int nearest = 0;
    for (int i = 1; i < SK_SKY_FACES; i++) {
        if (glms_vec3_dot(direction, sk_sky_faces[i].ahead) >
            glms_vec3_dot(direction, sk_sky_faces[nearest].ahead))
            nearest = i;
    }
    const SkSkyFace *face = &sk_sky_faces[nearest];
    vec3s point = glms_vec3_divs(direction, glms_vec3_dot(direction, face->ahead));
    return image_color(atmosphere->images[nearest], glms_vec3_dot(point, face->right),
                       glms_vec3_dot(point, face->up));
}

/* shaders/sky.glsl has the same sum. */
static vec3s gradient_color(const SkAtmosphere *atmosphere, float z)
{
    float low = 1.0F - fmaxf(z, 0);
    vec3s above = glms_vec3_lerp(atmosphere->zenith, atmosphere->horizon, low * low * low);
    float high = glm_clamp_zo(1.0F + z / 0.125F);
    return glms_vec3_lerp(atmosphere->ground, above, high * high);
}

vec3s sk_sky_color(const SkAtmosphere *atmosphere, vec3s direction)
{
    SkSkyKind kind = sk_sky_kind(atmosphere);
    if (kind == SK_SKY_COLOR)
        return atmosphere->horizon;
    if (kind == SK_SKY_GRADIENT)
        return gradient_color(atmosphere, direction.z);
    direction = glms_vec3_rotate(direction, -glm_rad(atmosphere->sky_rotation), GLMS_ZUP);
    if (kind == SK_SKY_BOX)
        return box_color(atmosphere, direction);
    return image_color(atmosphere->images[0], atan2f(direction.x, direction.y) / GLM_PIf,
                       asinf(glm_clamp(direction.z, -1, 1)) / GLM_PI_2f);
}

SkAmbient sk_sky_light(const SkAtmosphere *atmosphere)
{
    /* A spiral with this turn between its points covers a sphere evenly. */
    const float golden_angle = 2.3999632F;
    const int count = 2048;
    SkAmbient light = {0};
    for (int i = 0; i < count; i++) {
        float z = 1.0F - (2.0F * (float)i + 1.0F) / (float)count;
        float ring = sqrtf(1.0F - z * z);
        float angle = golden_angle * (float)i;
        vec3s direction = {{ring * cosf(angle), ring * sinf(angle), z}};
        vec3s color = glms_vec3_scale(sk_sky_color(atmosphere, direction), 4.0F / (float)count);
        for (int row = 0; row < 3; row++)
            light.rows[row] =
                glms_vec4_muladds(smoothed_cosine(direction), color.raw[row], light.rows[row]);
    }
    return light;
}
