#include "render/glsl/deferred.h"

#include "render/lights.h"

_Static_assert((int)SK_GBUFFER_COUNT <= (int)SK_MAX_COLOR_TARGETS, "the G-buffer is bound whole");

enum {
    LAMPS_WORTH_DEFERRING = 16,
    VOLUME_VERTICES = 8 * 4 * 6 /* As shaders/lamp_volume.vert makes them. */
};

bool sk_card_can_defer(const SkCard *card)
{
    return card->is_modern && card->max_draw_buffers >= SK_GBUFFER_COUNT;
}

bool sk_deferred_suits(const SkCard *card, const SkDrawList *list)
{
    /* A level's own surfaces are lit forward on either path. In software, the G-buffer costs more
     * than it saves with any number of lamps. */
    return sk_card_can_defer(card) && !card->is_software && list->levels.count == 0 &&
           sk_most_lamps(list) >= LAMPS_WORTH_DEFERRING;
}

SkAttachments sk_gbuffer_open(const SkStage *stage, SkAttachments scene)
{
    static const SkTargetFormat formats[SK_GBUFFER_COUNT] = {
        [SK_GBUFFER_DIFFUSE] = SK_TARGET_SRGB,
        [SK_GBUFFER_MIRROR] = SK_TARGET_SRGB,
        [SK_GBUFFER_NORMAL] = SK_TARGET_NORMALS,
        [SK_GBUFFER_DEPTH] = SK_TARGET_FLOAT,
    };
    SkTargets *targets = &stage->gpu->targets;
    sk_gpu_use_first_unit(stage->gpu);
    for (int i = SK_GBUFFER_DIFFUSE; i < SK_GBUFFER_COUNT; i++)
        scene.colors[i] = sk_targets_borrow(targets, formats[i], scene.width, scene.height);
    sk_targets_bind(targets, scene);
    glClearBufferfv(GL_COLOR, SK_GBUFFER_NORMAL, (const GLfloat[4]){0});
    return scene;
}

/* 0 if it does not compile. */
static GLuint use_program(const SkStage *stage, const char *vertex, const char *more_defines)
{
    SkText *defines = &stage->gpu->joined_defines;
    sk_text_truncate(defines, 0);
    sk_text_printf(defines, "%s%s", stage->defines, more_defines);
    GLuint program = sk_gpu_program(stage->gpu, vertex, "deferred.frag", sk_text_string(defines));
    glUseProgram(program);
    return program;
}

static void cover_screen(const SkStage *stage, const char *defines, SkDrawState state)
{
    state.depth = SK_DEPTH_IGNORE;
    sk_gpu_set_state(stage->gpu, state);
    if (use_program(stage, "screen.vert", defines))
        sk_gpu_draw_screen(stage->gpu);
}

/* The far side of each lamp's sphere, wherever a surface is in front of it. That holds with the eye
 * inside a sphere too. */
static void draw_volumes(const SkStage *stage, const char *defines, size_t first, size_t end)
{
    GLuint program = first < end ? use_program(stage, "lamp_volume.vert", defines) : 0;
    if (!program)
        return;
    sk_gpu_set_state(
        stage->gpu,
        (SkDrawState){.blend = SK_BLEND_ADD, .depth = SK_DEPTH_TEST, .faces = SK_FACES_BACK});
    glDepthFunc(GL_GEQUAL);
    glEnable(GL_DEPTH_CLAMP);
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE,
                       stage->view_projection.raw[0]);
    glBindVertexArray(stage->gpu->empty_vertex_array);
    glDrawArrays(GL_TRIANGLES, (GLint)first * VOLUME_VERTICES,
                 (GLsizei)(end - first) * VOLUME_VERTICES);
    sk_gpu_count(stage->gpu, (end - first) * VOLUME_VERTICES / 3);
    glDisable(GL_DEPTH_CLAMP);
}

void sk_gbuffer_resolve(const SkStage *stage, SkAttachments gbuffer, const SkLampTables *lamps)
{
    static const char *const shown[] = {"#define SHOW 0\n", "#define SHOW 1\n", "#define SHOW 2\n",
                                        "#define SHOW 3\n"};
    SkAttachments scene = {
        {gbuffer.colors[SK_GBUFFER_LIGHT]}, gbuffer.depth, gbuffer.width, gbuffer.height};
    sk_targets_bind(&stage->gpu->targets, scene);
    for (int i = SK_GBUFFER_COUNT - 1; i >= SK_GBUFFER_DIFFUSE; i--) {
        glActiveTexture(GL_TEXTURE0 + i - SK_GBUFFER_DIFFUSE);
        glBindTexture(GL_TEXTURE_2D, gbuffer.colors[i]);
    }
    if (sk_pass_shows_surfaces(stage->pass)) {
        cover_screen(stage, shown[stage->pass->debug - SK_DEBUG_ALBEDO],
                     (SkDrawState){.is_encoded = true});
        return;
    }
    if (stage->lights->suns.count > 0)
        cover_screen(stage, "", (SkDrawState){.blend = SK_BLEND_ADD});
    draw_volumes(stage, "#define ONE_LAMP shadowed_lamp_answer\n", 0, lamps->shadowed_count);
    draw_volumes(stage, "#define ONE_LAMP lamp_answer\n", lamps->shadowed_count,
                 lamps->records.count);
}

GLuint sk_gbuffer_close(const SkStage *stage, SkAttachments gbuffer)
{
    for (int i = SK_GBUFFER_DIFFUSE; i < SK_GBUFFER_COUNT; i++) {
        if (i != SK_GBUFFER_NORMAL)
            sk_targets_return(&stage->gpu->targets, gbuffer.colors[i]);
    }
    return gbuffer.colors[SK_GBUFFER_NORMAL];
}
