#include "render/sky.h"

#include "render/flat.h"
#include "render/lights.h"

#include <math.h>

/* The fog lies in a layer as if this many metres deep, so the sky clears towards the zenith. */
#define HAZE_DEPTH 6.0F

typedef struct Sky {
    const SkStage *stage;
    const SkAtmosphere *atmosphere;
    mat4s to_clip; /* Of directions. */
} Sky;

static Sky sky_of(const SkStage *stage, float rotation)
{
    SkView view = stage->view;
    view.fov = view.is_orthographic ? 60.0F : view.fov;
    view.is_orthographic = false;
    view.eye = GLMS_VEC3_ZERO;
    mat4s projection = sk_view_projection(&view, (float)stage->width / (float)stage->height);
    /* The depth range puts it at the far end; any z inside the clip volume will do. */
    projection.m22 = projection.m32 = 0;
    mat4s to_clip = glms_mat4_mul(projection, sk_view_matrix(&view));
    return (Sky){stage, &stage->list->atmosphere, glms_rotate_z(to_clip, glm_rad(rotation))};
}

static vec4s place(const Sky *sky, vec3s direction)
{
    return glms_mat4_mulv(sky->to_clip, glms_vec4(direction, 0));
}

static float haze_at(const Sky *sky, float z)
{
    if (!sky->stage->has_fog)
        return 0;
    return 1.0F - expf(-sky->atmosphere->fog_density * HAZE_DEPTH / fmaxf(z, 1e-6F));
}

/* The colour of the dome's ring at a height. */
typedef vec4s RingColorFn(const Sky *sky, float z);

/* Between vertices as close as these, mixing sRGB values is as good, and spares each pixel a sum.
 */
static vec4s for_target(const Sky *sky, vec4s linear)
{
    return sky->stage->is_hdr ? linear : sk_encoded(linear);
}

static vec4s gradient_ring(const Sky *sky, float z)
{
    vec3s color = sk_sky_color(sky->atmosphere, (vec3s){{sqrtf(1.0F - z * z), 0, z}});
    color = glms_vec3_lerp(color, sky->atmosphere->fog_color, haze_at(sky, z));
    return for_target(sky, glms_vec4(glms_vec3_scale(color, sky->atmosphere->exposure), 1));
}

static vec4s haze_ring(const Sky *sky, float z)
{
    return for_target(sky, glms_vec4(sk_stage_fog_color(sky->stage), haze_at(sky, z)));
}

static vec4s image_ring(const Sky *sky, float z)
{
    (void)z;
    vec4s color = glms_vec4(glms_vec3_broadcast(sky->atmosphere->exposure), 1);
    return sky->stage->path == SK_PATH_FIXED ? sk_encoded(color) : color;
}

static void add_dome(const Sky *sky, uint32_t segments, uint32_t rings, RingColorFn *color_of)
{
    SkFlatVertex *vertex = sk_flat_add_sheet(sky->stage->flat, segments + 1, rings + 1);
    for (uint32_t ring = 0; ring <= rings; ring++) {
        /* Colours change fastest near the horizon, so their rings crowd there. */
        float height = 2.0F * (float)ring / (float)rings - 1.0F;
        if (color_of != image_ring)
            height *= fabsf(height);
        float z = sinf(height * GLM_PI_2f);
        float radius = sqrtf(1.0F - z * z);
        vec4s color = color_of(sky, z);
        for (uint32_t segment = 0; segment <= segments; segment++) {
            float angle = ((float)(segment % segments) / (float)segments * 2.0F - 1.0F) * GLM_PIf;
            *vertex++ =
                (SkFlatVertex){place(sky, (vec3s){{radius * sinf(angle), radius * cosf(angle), z}}),
                               color,
                               {{(float)segment / (float)segments, 0.5F - 0.5F * height}}};
        }
    }
}

static void draw_colored(const Sky *sky, RingColorFn *color_of, SkBlend blend)
{
    add_dome(sky, 20, 40, color_of);
    SkDrawState state = {.blend = blend, .depth = SK_DEPTH_TEST, .is_encoded = !sky->stage->is_hdr};
    sk_flat_draw(sky->stage, (SkFlatStyle){.state = state});
}

static void draw_with_image(const Sky *sky, const SkImage *image, SkWrap across)
{
    SkGpu *gpu = sky->stage->gpu;
    SkTextureMap map = {.image = image, .wrap_u = across, .wrap_v = SK_WRAP_CLAMP};
    sk_gpu_use_first_unit(gpu);
    sk_gpu_bind_map(gpu, &map, sky->stage->path != SK_PATH_FIXED);
    sk_flat_draw(sky->stage, (SkFlatStyle){.state.depth = SK_DEPTH_TEST, .is_textured = true});
}

static void draw_box(const Sky *sky)
{
    for (int i = 0; i < SK_SKY_FACES; i++) {
        const SkSkyFace *face = &sk_sky_faces[i];
        SkFlatVertex *corners = sk_flat_add_sheet(sky->stage->flat, 2, 2);
        for (int corner = 0; corner < 4; corner++) {
            vec2s uv = {{(float)(corner & 1), (float)(corner >> 1)}};
            vec3s direction = glms_vec3_muladds(face->right, 2 * uv.x - 1, face->ahead);
            direction = glms_vec3_muladds(face->up, 1 - 2 * uv.y, direction);
            corners[corner] = (SkFlatVertex){place(sky, direction), image_ring(sky, 0), uv};
        }
        draw_with_image(sky, sky->atmosphere->images[i], SK_WRAP_CLAMP);
    }
}

static void add_sun(const Sky *sky, const SkDrawLight *sun)
{
    /* The tangent of the angle from the centre, and the brightness there. */
    static const float rings[][2] = {{0, 12},       {0.02F, 12},    {0.026F, 0.7F},  {0.05F, 0.35F},
                                     {0.1F, 0.16F}, {0.2F, 0.055F}, {0.32F, 0.015F}, {0.5F, 0}};
    enum {
        SEGMENTS = 24
    };
    SkView facing = sk_view_look_at(GLMS_VEC3_ZERO, glms_vec3_negate(sun->direction), 60);
    SkFlatVertex *vertex = sk_flat_add_sheet(sky->stage->flat, SEGMENTS + 1, SK_COUNT(rings));
    for (size_t ring = 0; ring < SK_COUNT(rings); ring++) {
        for (int segment = 0; segment <= SEGMENTS; segment++) {
            float angle = (float)(segment % SEGMENTS) * 2.0F * GLM_PIf / SEGMENTS;
            vec3s way = glms_vec3_rotate(facing.up, angle, facing.forward);
            vec3s direction = glms_vec3_muladds(way, rings[ring][0], facing.forward);
            float shown =
                glm_smoothstep(-0.04F, 0.02F, direction.z) * (1 - haze_at(sky, direction.z));
            vec4s color = glms_vec4(glms_vec3_scale(sun->color, rings[ring][1]), shown);
            *vertex++ = (SkFlatVertex){.position = place(sky, direction), .color = color};
        }
    }
}

void sk_sky_draw(const SkStage *stage)
{
    const SkAtmosphere *atmosphere = &stage->list->atmosphere;
    SkSkyKind kind = sk_sky_kind(atmosphere);
    Sky sky = sky_of(stage, 0);
    Sky turned = sky_of(stage, atmosphere->sky_rotation);
    glDepthRange(1, 1);
    if (kind == SK_SKY_BOX) {
        draw_box(&turned);
    } else if (kind == SK_SKY_PANORAMA) {
        add_dome(&turned, 96, 48, image_ring);
        draw_with_image(&turned, atmosphere->images[0], SK_WRAP_REPEAT);
    } else {
        draw_colored(&sky, gradient_ring, SK_BLEND_NONE);
    }
    if (stage->has_fog && sk_sky_has_images(atmosphere))
        draw_colored(&sky, haze_ring, SK_BLEND_ALPHA);
    for (size_t i = 0; atmosphere->shows_sun && i < stage->lights->suns.count; i++)
        add_sun(&sky, &stage->lights->suns.items[i].light);
    sk_flat_draw(stage, (SkFlatStyle){.state = {.blend = SK_BLEND_ADD, .depth = SK_DEPTH_TEST}});
    glDepthRange(0, 1);
}
