#include "render/fixed/colors.h"

#include <math.h>

/* The square root of the light whose sRGB value is 2. */
#define LARGEST_ROOT 2.226F

static uint8_t to_byte(float value)
{
    return (uint8_t)(value > 0 ? glm_min(value, 1) * UINT8_MAX + 0.5F : 0);
}

void sk_encoder_init(SkEncoder *encoder)
{
    for (int i = 0; i < SK_ENCODER_STEPS; i++) {
        float root = LARGEST_ROOT * (float)i / (SK_ENCODER_STEPS - 1);
        float light = root * root;
        float value =
            light > 1 ? 1.055F * powf(light, 1 / 2.4F) - 0.055F : sk_linear_to_srgb(light);
        encoder->whole[i] = to_byte(value);
        encoder->halved[i] = to_byte(0.5F * value);
    }
}

static uint8_t encode(const uint8_t *table, float light)
{
    float share = light > 0 ? glm_min(sqrtf(light) / LARGEST_ROOT, 1) : 0;
    return table[(int)(share * (SK_ENCODER_STEPS - 1) + 0.5F)];
}

mat4s sk_map_matrix(const SkTextureMap *map)
{
    mat4s matrix = glms_translate_make((vec3s){{map->offset.x, map->offset.y, 0}});
    matrix = glms_rotate_z(matrix, -glm_rad(map->rotation));
    return glms_scale(matrix, (vec3s){{map->tiling.x, map->tiling.y, 1}});
}

static size_t texel_index(float place, int size, SkWrap wrap)
{
    if (wrap == SK_WRAP_MIRROR)
        place = 1 - fabsf(place - 2 * floorf(0.5F * place) - 1);
    else if (wrap == SK_WRAP_REPEAT)
        place -= floorf(place);
    return (size_t)fminf(fmaxf(place * (float)size, 0), (float)(size - 1));
}

/* Roughness and metalness. Their factors mean little without their map, so that is read too. */
static vec2s finish_at(const SkModelMaterial *material, const mat4s *to_map,
                       const SkFixedVertex *vertex)
{
    vec2s finish = {{material->roughness, material->metallic}};
    const SkTextureMap *map = &material->maps[SK_MAP_METAL_ROUGH];
    if (!map->image)
        return finish;
    vec2s uv = vertex->uvs[map->uv_set == 1];
    vec3s place = glms_mat4_mulv3(*to_map, (vec3s){{uv.x, uv.y, 0}}, 1);
    size_t row = texel_index(place.y, map->image->height, map->wrap_v);
    size_t column = texel_index(place.x, map->image->width, map->wrap_u);
    const uint8_t *texel = map->image->pixels + 4 * (row * (size_t)map->image->width + column);
    return glms_vec2_mul(finish, glms_vec2_divs((vec2s){{texel[1], texel[2]}}, UINT8_MAX));
}

static vec3s normal_of(const SkColoring *coloring, const SkFixedVertex *vertex)
{
    float length = sqrtf(glm_max(glms_vec3_norm2(vertex->normal), 1e-36F));
    return glms_vec3_scale(vertex->normal, (coloring->is_back ? -1.0F : 1.0F) / length);
}

static vec3s light_at(const SkColoring *coloring, const SkObjectLights *lights,
                      const SkFixedVertex *vertex, vec3s base, vec2s finish)
{
    const SkStage *stage = coloring->stage;
    const SkView *view = &stage->view;
    const SkAtmosphere *atmosphere = &stage->list->atmosphere;
    SkLitPoint point = {
        .position = vertex->position,
        .normal = normal_of(coloring, vertex),
        .to_eye = view->is_orthographic
                      ? glms_vec3_negate(view->forward)
                      : glms_vec3_normalize(glms_vec3_sub(view->eye, vertex->position)),
        .diffuse = glms_vec3_scale(base, 1 - finish.y),
        .mirror =
            glms_vec3_lerp(glms_vec3_scale(coloring->material->specular, 0.04F), base, finish.y),
        .roughness = finish.x,
    };
    vec3s light = sk_object_lights_shade(lights, &point);
    float seen = glms_vec3_dot(point.normal, point.to_eye);
    vec3s bounced = glms_vec3_sub(glms_vec3_scale(point.normal, 2 * seen), point.to_eye);
    float kept = (1 - 0.45F * finish.x * finish.x) * atmosphere->reflections * atmosphere->exposure;
    vec3s sky = glms_vec3_scale(sk_ambient_at(&stage->sky_light, bounced), kept);
    light = glms_vec3_muladd(sky, point.mirror, light);
    if (coloring->glows)
        light = glms_vec3_muladds(coloring->material->emissive, atmosphere->exposure, light);
    return light;
}

/* As shaders/mesh.frag shows them, in sRGB. */
static vec3s debug_color(const SkColoring *coloring, const SkFixedVertex *vertex, vec4s base,
                         vec2s finish)
{
    const SkView *view = &coloring->stage->view;
    float ahead = fabsf(glms_vec3_dot(glms_vec3_sub(vertex->position, view->eye), view->forward));
    const vec3s colors[] = {
        [SK_DEBUG_ALBEDO] = glms_vec3(sk_encoded(base)),
        [SK_DEBUG_NORMALS] =
            glms_vec3_adds(glms_vec3_scale(normal_of(coloring, vertex), 0.5F), 0.5F),
        [SK_DEBUG_SURFACE] = {{0, finish.x, finish.y}},
        [SK_DEBUG_DEPTH] = glms_vec3_broadcast(10 / (10 + ahead)),
    };
    return colors[coloring->stage->pass->debug];
}

bool sk_coloring_is_lit(const SkColoring *coloring)
{
    const SkRenderPass *pass = coloring->stage->pass;
    return pass->shading == SK_SHADING_LIT && !sk_pass_shows_surfaces(pass) &&
           !coloring->material->is_unlit;
}

void sk_color_vertices(const SkColoring *coloring, const SkObjectLights *lights,
                       SkFixedVertex *vertices, size_t count)
{
    const SkModelMaterial *material = coloring->material;
    const SkTextureMap *finish_map = &material->maps[SK_MAP_METAL_ROUGH];
    mat4s to_map = finish_map->image ? sk_map_matrix(finish_map) : glms_mat4_identity();
    const uint8_t *table =
        coloring->is_halved ? coloring->encoder->halved : coloring->encoder->whole;
    bool is_lit = sk_coloring_is_lit(coloring);
    bool is_debug = sk_pass_shows_surfaces(coloring->stage->pass);
    for (SkFixedVertex *vertex = vertices; vertex < vertices + count; vertex++) {
        vec4s base = glms_vec4_mul(vertex->base, material->base_color);
        vec2s finish = finish_at(material, &to_map, vertex);
        vec3s color = glms_vec3_scale(glms_vec3(base), coloring->stage->list->atmosphere.exposure);
        if (is_lit)
            color = light_at(coloring, lights, vertex, glms_vec3(base), finish);
        else if (is_debug)
            color = debug_color(coloring, vertex, base, finish);
        for (int i = 0; i < 3; i++)
            vertex->shown[i] = is_debug ? to_byte(color.raw[i]) : encode(table, color.raw[i]);
        vertex->shown[3] = to_byte(base.w);
    }
}
