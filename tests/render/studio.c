#include "tests/render/studio.h"

#include <math.h>

Studio *studio_create(void)
{
    return studio_create_with(sk_headless_lookup);
}

Studio *studio_create_with(SkGlLookupFn *lookup)
{
    SkError err;
    SkHeadless *context = sk_headless_create(STUDIO_SIZE, STUDIO_SIZE, &err);
    ck_assert_msg(context, "%s", err.message);
    Studio *studio = SK_NEW(Studio, 1);
    studio->context = context;
    studio->renderer = sk_renderer_create(lookup, context, &err);
    ck_assert_msg(studio->renderer, "%s", err.message);
    sk_draw_list_init(&studio->list);
    studio->list.atmosphere = (SkAtmosphere){
        .sky = SK_SKY_COLOR, .ambient = {{1, 1, 1}}, .reflections = 1, .exposure = 1};
    studio->pass.view = sk_view_orthographic(XYZ(0, 0, 10), XYZ(0, 0, 0), 8);
    for (int i = 0; i < SK_PRIMITIVE_COUNT; i++)
        sk_mesh_init_primitive(&studio->meshes[i], (SkPrimitive)i);
    return studio;
}

Studio *studio_create_on(int path)
{
    Studio *studio = studio_create();
    SkError err;
    ck_assert_msg(
        sk_renderer_set_path(studio->renderer, path % 2 ? SK_PATH_DEFERRED : SK_PATH_FORWARD, &err),
        "%s", err.message);
    return studio;
}

void studio_destroy(Studio *studio)
{
    sk_renderer_destroy(studio->renderer);
    sk_headless_destroy(studio->context);
    sk_draw_list_release(&studio->list);
    for (int i = 0; i < SK_PRIMITIVE_COUNT; i++)
        sk_mesh_release(&studio->meshes[i]);
    for (size_t i = 0; i < studio->images.count; i++)
        sk_image_destroy(studio->images.items[i]);
    SK_RELEASE(&studio->images);
    free(studio);
}

SkDraw *studio_add(Studio *studio, SkPrimitive shape, vec3s at, vec3s half_size, vec4s tint)
{
    SkDraw draw = {.world = glms_scale(glms_translate_make(at), half_size),
                   .tint = tint,
                   .mesh = &studio->meshes[shape]};
    draw.bounds = sk_bounds_transformed(draw.mesh->bounds, draw.world);
    return sk_draw_list_edit(&studio->list, sk_draw_list_add(&studio->list, &draw));
}

SkDraw *studio_add_floor(Studio *studio, const SkModelMaterial *material)
{
    SkDraw *draw = studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), XYZ(4, 4, 1), WHITE);
    draw->material = material;
    return draw;
}

void studio_add_sun(Studio *studio, float brightness, float tilt)
{
    SK_PUSH(&studio->list.lights,
            (SkDrawLight){.kind = SK_DRAW_LIGHT_SUN,
                          .color = grey(brightness),
                          .direction = XYZ(-sinf(glm_rad(tilt)), 0, -cosf(glm_rad(tilt))),
                          .specular = 1});
}

SkParticleBatch *studio_add_particles(Studio *studio, const vec4s *points, uint32_t count,
                                      vec4s color)
{
    SkParticleBatch batch = {
        .points = points, .count = count, .bounds = sk_bounds_empty(), .size = grey(2)};
    for (uint32_t i = 0; i < count; i++) {
        vec3s point = glms_vec3(points[i]);
        batch.bounds = sk_bounds_union(
            batch.bounds, (SkBounds){glms_vec3_subs(point, 2), glms_vec3_adds(point, 2)});
    }
    for (int i = 0; i < SK_PARTICLE_RAMP; i++) {
        batch.colors[i] = color;
        batch.sizes[i] = 1;
    }
    SK_PUSH(&studio->list.particles, batch);
    return &SK_LAST(&studio->list.particles);
}

SkTextureMap studio_map(Studio *studio, int width, int height, const uint8_t *bytes)
{
    SkImage *image = sk_image_create(width, height);
    memcpy(image->pixels, bytes, sk_image_byte_count(image));
    SK_PUSH(&studio->images, image);
    return (SkTextureMap){.image = image, .is_nearest = true, .tiling = {{1, 1}}};
}

void studio_read(Studio *studio)
{
    sk_renderer_read_pixels(studio->renderer, SK_PIXELS_RGBA_TOP_DOWN, (uint8_t *)studio->pixels);
    unsigned (*get_error)(void) =
        (unsigned (*)(void))sk_headless_lookup(studio->context, "glGetError");
    ck_assert_uint_eq(get_error(), 0);
}

void studio_shoot(Studio *studio)
{
    SkError err;
    ck_assert(sk_renderer_begin(studio->renderer, SK_OFFSCREEN, STUDIO_SIZE, STUDIO_SIZE, &err));
    sk_renderer_draw(studio->renderer, &studio->list, &studio->pass);
    studio_read(studio);
    SkReport report = {0};
    sk_renderer_take_problems(studio->renderer, &report);
    if (report.problems.count > 0) {
        SkText text = {0};
        sk_problem_format(&report.problems.items[0], &text);
        ck_abort_msg("%s", sk_text_string(&text));
    }
    sk_report_release(&report);
}

vec3s studio_pixel(const Studio *studio, int x, int y)
{
    ck_assert(x >= 0 && x < STUDIO_SIZE && y >= 0 && y < STUDIO_SIZE);
    const uint8_t *pixel = studio->pixels[y][x];
    return sk_color_to_linear(glms_vec3_divs(XYZ(pixel[0], pixel[1], pixel[2]), 255));
}

vec3s studio_color_at(const Studio *studio, vec3s point)
{
    vec3s pixel = {0};
    ck_assert(
        sk_view_project(&studio->pass.view, (vec2s){{STUDIO_SIZE, STUDIO_SIZE}}, point, &pixel));
    return studio_pixel(studio, (int)pixel.x, (int)pixel.y);
}

int studio_count(const Studio *studio, int channel)
{
    int count = 0;
    for (int y = 0; y < STUDIO_SIZE; y++) {
        for (int x = 0; x < STUDIO_SIZE; x++)
            count += studio->pixels[y][x][channel] > 8;
    }
    return count;
}

void studio_assert_color(vec3s seen, vec3s wanted, const char *file, int line)
{
    for (int i = 0; i < 3; i++) {
        float gap = sk_linear_to_srgb(seen.raw[i]) - sk_linear_to_srgb(fminf(wanted.raw[i], 1));
        ck_assert_msg(fabsf(gap) * 255 <= 3,
                      "%s:%d: saw (%.3f, %.3f, %.3f), not (%.3f, %.3f, %.3f)", file, line, seen.x,
                      seen.y, seen.z, wanted.x, wanted.y, wanted.z);
    }
}
