#include "asset/assimp/maps.h"

#include "asset/model_files.h"

typedef struct Maps {
    SkModel *model;
    SkModelMaterial *material;
} Maps;

/* Makes a new image from one or two others; either of the two may be NULL. */
typedef SkImage *CombineFn(const SkImage *first, const SkImage *second);

/* The pixel of `image` that lies at (x, y) of `frame`; white if there is no image. */
static const uint8_t *pixel_under(const SkImage *image, const SkImage *frame, size_t x, size_t y)
{
    static const uint8_t white[4] = {255, 255, 255, 255};
    if (!image)
        return white;
    x = x * (size_t)image->width / (size_t)frame->width;
    y = y * (size_t)image->height / (size_t)frame->height;
    return &image->pixels[(y * (size_t)image->width + x) * 4];
}

static SkImage *create_covering(const SkImage *first, const SkImage *second)
{
    bool is_first = first && (!second || sk_image_byte_count(first) >= sk_image_byte_count(second));
    const SkImage *larger = is_first ? first : second;
    return larger ? sk_image_create(larger->width, larger->height) : sk_image_create(1, 1);
}

static SkImage *with_opacity(const SkImage *color, const SkImage *opacity)
{
    SkImage *image = create_covering(color, opacity);
    int channel = opacity && opacity->has_alpha ? 3 : 1;
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel += 4) {
            memcpy(pixel, pixel_under(color, image, x, y), 3);
            pixel[3] = pixel_under(opacity, image, x, y)[channel];
        }
    }
    sk_image_find_alpha(image);
    return image;
}

static SkImage *pack_metal_rough(const SkImage *roughness, const SkImage *metal)
{
    SkImage *image = create_covering(roughness, metal);
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel += 4) {
            pixel[0] = pixel[3] = 255;
            pixel[1] = pixel_under(roughness, image, x, y)[1];
            pixel[2] = pixel_under(metal, image, x, y)[2];
        }
    }
    return image;
}

static float height_at(const SkImage *heights, int x, int y)
{
    x = (x + heights->width) % heights->width;
    y = (y + heights->height) % heights->height;
    return (float)pixel_under(heights, heights, x, y)[1] / 255;
}

static SkImage *normals_from_heights(const SkImage *heights, const SkImage *unused)
{
    SkImage *image = create_covering(heights, unused);
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, pixel += 4) {
            vec3s normal = glms_vec3_normalize(
                (vec3s){{height_at(heights, x - 1, y) - height_at(heights, x + 1, y),
                         height_at(heights, x, y + 1) - height_at(heights, x, y - 1), 1}});
            for (int i = 0; i < 3; i++)
                pixel[i] = (uint8_t)lroundf(127.5f + 127.5f * normal.raw[i]);
            pixel[3] = 255;
        }
    }
    return image;
}

/* Normal maps are blue on the whole, and height maps grey. */
static bool holds_normals(const SkImage *image)
{
    size_t length = sk_image_byte_count(image);
    int64_t excess = 0;
    for (size_t i = 0; i < length; i += 4)
        excess += image->pixels[i + 2] - image->pixels[i];
    return excess > (int64_t)(length / 4) * 48;
}

static void set_plain(Maps maps, SkMapKind kind, SkRoleImage source)
{
    if (source.name)
        sk_model_set_map(maps.model, maps.material, kind, source.name,
                         sk_image_share(source.image));
}

/* Materials that combine the same textures share the result, which is found by its name. */
static void set_combined(Maps maps, SkMapKind kind, SkRoleImage first, SkRoleImage second,
                         CombineFn *combine)
{
    char *name = sk_format("%s + %s (map %d)", first.image ? first.name : "",
                           second.image ? second.name : "", (int)kind);
    const SkImage *image = NULL;
    for (uint32_t i = 0; i < maps.model->texture_count && !image; i++) {
        if (sk_equal(maps.model->textures[i].name, name))
            image = sk_image_share(maps.model->textures[i].image);
    }
    sk_model_set_map(maps.model, maps.material, kind, name,
                     image ? image : combine(first.image, second.image));
    free(name);
}

/* A cut-out is drawn masked, which needs no sorting; glass is blended. */
static SkAlphaMode alpha_mode_for(const SkImage *image)
{
    size_t length = sk_image_byte_count(image);
    size_t partial = 0;
    for (size_t i = 3; i < length; i += 4)
        partial += image->pixels[i] > 16 && image->pixels[i] < 240;
    return partial > length / 4 / 5 ? SK_ALPHA_BLEND : SK_ALPHA_MASK;
}

static void set_color(Maps maps, SkRoleImage color, SkRoleImage opacity)
{
    bool is_color_lost = color.name && !color.image;
    if (opacity.image && opacity.image != color.image && !is_color_lost)
        set_combined(maps, SK_MAP_BASE_COLOR, color, opacity, with_opacity);
    else
        set_plain(maps, SK_MAP_BASE_COLOR, color);
    /* The alpha of a TGA or BMP file is often a mask for something else, or rubbish. */
    bool is_alpha_meant = opacity.image || (color.name && sk_ends_with_nocase(color.name, ".png"));
    const SkImage *image = maps.material->maps[SK_MAP_BASE_COLOR].image;
    if (is_alpha_meant && image && image->has_alpha && maps.material->alpha_mode == SK_ALPHA_OPAQUE)
        maps.material->alpha_mode = alpha_mode_for(image);
}

void sk_assimp_set_maps(SkModel *model, SkModelMaterial *material, const SkRoleImages *images)
{
    const SkRoleImage *roles = images->roles;
    Maps maps = {model, material};
    set_color(maps, roles[SK_ROLE_COLOR], roles[SK_ROLE_OPACITY]);
    set_plain(maps, SK_MAP_SPECULAR, roles[SK_ROLE_SPECULAR]);
    set_plain(maps, SK_MAP_EMISSIVE, roles[SK_ROLE_EMISSIVE]);
    set_plain(maps, SK_MAP_OCCLUSION, roles[SK_ROLE_OCCLUSION]);

    SkRoleImage bump = roles[roles[SK_ROLE_NORMAL].image ? SK_ROLE_NORMAL : SK_ROLE_BUMP];
    if (bump.image && !holds_normals(bump.image))
        set_combined(maps, SK_MAP_NORMAL, bump, (SkRoleImage){0}, normals_from_heights);
    else
        set_plain(maps, SK_MAP_NORMAL, bump);

    SkRoleImage roughness = roles[SK_ROLE_ROUGHNESS];
    SkRoleImage metal = roles[SK_ROLE_METAL];
    if (roughness.image || metal.image)
        set_combined(maps, SK_MAP_METAL_ROUGH, roughness, metal, pack_metal_rough);
    material->roughness = roughness.image ? 1 : material->roughness;
    material->metallic = metal.image ? 1 : material->metallic;
}
