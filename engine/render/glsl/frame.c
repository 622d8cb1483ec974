#include "render/glsl/frame.h"

#include "render/glsl/lamps.h"
#include "render/lights.h"

/* These follow shaders/frame.glsl field by field, where each is explained. */
typedef struct Sun {
    vec4s towards;
    vec4s color;
} Sun;

typedef struct Frame {
    vec4s eye, forward, right, up;
    vec4s picture;
    vec4s tiles;
    vec4s atlas_sizes, lamp_atlas;
    vec4s fog_color, fog_start;
    vec4s zenith, horizon, ground;
    SkAmbient sky_light;
    Sun suns[SK_MAX_SUNS];
    SkSunShadow sun_shadow_maps[SK_MAX_SHADOWED_SUNS];
    SkLampRecord few_lamps[SK_FEW_LAMPS];
} Frame;

void sk_frame_block_release(SkFrameBlock *block)
{
    if (block->buffer)
        glDeleteBuffers(1, &block->buffer);
    sk_text_release(&block->defines);
    *block = (SkFrameBlock){0};
}

static void set_view(Frame *frame, const SkStage *stage)
{
    const SkView *view = &stage->view;
    const mat4s *projection = &stage->projection;
    frame->eye = glms_vec4(view->eye, view->is_orthographic ? 1.0F : 0.0F);
    frame->forward = glms_vec4(view->forward, stage->list->atmosphere.exposure);
    frame->right = glms_vec4(glms_vec3_divs(sk_view_right(view), projection->m00), 0);
    frame->up = glms_vec4(glms_vec3_divs(view->up, projection->m11), 0);
    frame->picture = (vec4s){{2.0F / (float)stage->width, 2.0F / (float)stage->height,
                              projection->m22, projection->m32}};
    frame->tiles = (vec4s){{1.0F / SK_LAMP_TILE, (float)sk_lamp_tile_count(stage->width), 0, 0}};
}

static void set_atmosphere(Frame *frame, const SkStage *stage)
{
    const SkAtmosphere *atmosphere = &stage->list->atmosphere;
    float exposure = atmosphere->exposure;
    bool is_plain = sk_sky_kind(atmosphere) == SK_SKY_COLOR;
    vec3s zenith = is_plain ? atmosphere->horizon : atmosphere->zenith;
    vec3s ground = is_plain ? atmosphere->horizon : atmosphere->ground;
    frame->fog_color = glms_vec4(sk_stage_fog_color(stage), atmosphere->fog_density);
    frame->fog_start.x = atmosphere->fog_start;
    frame->zenith = glms_vec4(glms_vec3_scale(zenith, exposure), atmosphere->reflections);
    frame->horizon = glms_vec4(glms_vec3_scale(atmosphere->horizon, exposure), 0);
    frame->ground = glms_vec4(glms_vec3_scale(ground, exposure), 0);
    frame->sky_light = sk_ambient_scaled(stage->sky_light, glms_vec3_broadcast(exposure));
}

static void set_shadows(Frame *frame, const SkShadowPlan *plan)
{
    const SkShadowAtlas *suns = &plan->suns;
    const SkShadowAtlas *lamps = &plan->lamps;
    frame->atlas_sizes =
        (vec4s){{(float)(suns->columns * suns->side), (float)(suns->rows * suns->side),
                 (float)(lamps->columns * lamps->side), (float)(lamps->rows * lamps->side)}};
    frame->lamp_atlas = (vec4s){{(float)lamps->side, (float)lamps->columns, 0, 0}};
    memcpy(frame->sun_shadow_maps, plan->sun_maps, sizeof plan->sun_maps);
}

static void write_defines(SkText *defines, const SkStage *stage, const SkShadowPlan *shadows)
{
    const struct {
        const char *name;
        bool is_on;
    } switches[] = {
        {"LAMP_TILES", stage->lights->most_lamps > SK_FEW_LAMPS},
        {"SPOTS", stage->lights->has_spots},
        {"LAMP_SHADOWS", shadows->lamps.rows > 0},
        {"SOFT_SHADOWS", stage->gpu->settings.soft_shadows},
        {"SHOW_CASCADES", stage->pass->debug == SK_DEBUG_CASCADES},
        {"FOG", stage->has_fog},
        {"SKY_IMAGE", sk_sky_has_images(&stage->list->atmosphere)},
    };
    size_t lamps = stage->lights->most_lamps;
    sk_text_truncate(defines, 0);
    sk_text_printf(defines, "#define FEW_LAMPS %d\n", lamps <= SK_FEW_LAMPS ? (int)lamps : 0);
    sk_text_printf(defines, "#define SUNS %d\n#define SHADOWED_SUNS %d\n#define SPLITS %d\n",
                   (int)stage->lights->suns.count, shadows->suns.rows, shadows->suns.columns);
    sk_text_printf(defines, "#define FEW_SHADOWED_LAMPS %d\n",
                   lamps <= SK_FEW_LAMPS ? (int)stage->lights->most_shadowed_lamps : 0);
    for (size_t i = 0; i < SK_COUNT(switches); i++) {
        if (switches[i].is_on)
            sk_text_printf(defines, "#define %s\n", switches[i].name);
    }
}

void sk_frame_block_update(SkFrameBlock *block, SkStage *stage, const SkShadowPlan *shadows)
{
    Frame frame = {0};
    set_view(&frame, stage);
    set_atmosphere(&frame, stage);
    set_shadows(&frame, shadows);
    for (size_t i = 0; i < stage->lights->suns.count; i++) {
        const SkDrawLight *sun = &stage->lights->suns.items[i].light;
        frame.suns[i] = (Sun){glms_vec4(glms_vec3_negate(sun->direction), 0),
                              glms_vec4(sun->color, sun->specular)};
    }
    for (size_t i = 0; i < stage->lights->lamps.count && i < SK_FEW_LAMPS; i++)
        frame.few_lamps[i] =
            sk_lamp_record(&stage->lights->lamps.items[i].light, sk_shadow_plan_lamp(shadows, i));
    if (!block->buffer)
        glGenBuffers(1, &block->buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, block->buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
    write_defines(&block->defines, stage, shadows);
    stage->defines = sk_text_string(&block->defines);
}
