#include "render/glsl/reflection.h"

enum {
    SIDE = 128 /* shaders/sky.glsl counts on its number of mipmaps. */
};

/* OpenGL's faces: each one's centre, and the ways in which its columns and its rows run. */
static const vec3s cube_faces[SK_SKY_FACES][3] = {
    {{{1, 0, 0}}, {{0, 0, -1}}, {{0, -1, 0}}}, {{{-1, 0, 0}}, {{0, 0, 1}}, {{0, -1, 0}}},
    {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, 1}}},   {{{0, -1, 0}}, {{1, 0, 0}}, {{0, 0, -1}}},
    {{{0, 0, 1}}, {{1, 0, 0}}, {{0, -1, 0}}},  {{{0, 0, -1}}, {{-1, 0, 0}}, {{0, -1, 0}}},
};

void sk_reflection_release(SkReflection *reflection)
{
    if (reflection->texture)
        glDeleteTextures(1, &reflection->texture);
    *reflection = (SkReflection){0};
}

static float from_centre(int texel)
{
    return (2.0F * (float)texel + 1.0F) / SIDE - 1.0F;
}

static void fill_cube(const SkAtmosphere *atmosphere)
{
    vec3s *texels = SK_NEW(vec3s, (size_t)SIDE * SIDE);
    for (int face = 0; face < SK_SKY_FACES; face++) {
        const vec3s *axes = cube_faces[face];
        for (int i = 0; i < SIDE * SIDE; i++) {
            vec3s direction = glms_vec3_muladds(axes[1], from_centre(i % SIDE), axes[0]);
            direction = glms_vec3_muladds(axes[2], from_centre(i / SIDE), direction);
            texels[i] = sk_sky_color(atmosphere, glms_vec3_normalize(direction));
        }
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, SIDE, SIDE, 0, GL_RGB,
                     GL_FLOAT, texels);
    }
    free(texels);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
}

void sk_reflection_update(SkReflection *reflection, const SkStage *stage)
{
    const SkAtmosphere *atmosphere = &stage->list->atmosphere;
    if (!sk_sky_has_images(atmosphere))
        return;
    if (!reflection->texture)
        glGenTextures(1, &reflection->texture);
    glActiveTexture(GL_TEXTURE0 + SK_UNIT_SKY);
    glBindTexture(GL_TEXTURE_CUBE_MAP, reflection->texture);
    uint64_t key = sk_sky_key(atmosphere);
    if (key != reflection->key)
        fill_cube(atmosphere);
    reflection->key = key;
}
