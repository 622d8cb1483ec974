#include "render/post/pass.h"

#include <stddef.h>

typedef struct Setting {
    const char *uniform;
    size_t offset; /* In SkPostLayer. */
    int floats;    /* 0 for an integer. */
} Setting;

static const Setting settings[] = {
    {"layer_blend", offsetof(SkPostLayer, blend), 0},
    {"layer_opacity", offsetof(SkPostLayer, opacity), 1},
    {"layer_strength", offsetof(SkPostLayer, strength), 1},
    {"layer_radius", offsetof(SkPostLayer, radius), 1},
    {"layer_threshold", offsetof(SkPostLayer, threshold), 1},
    {"layer_spread", offsetof(SkPostLayer, spread), 1},
    {"layer_curve", offsetof(SkPostLayer, curve), 0},
    {"layer_exposure", offsetof(SkPostLayer, exposure), 1},
    {"layer_centre", offsetof(SkPostLayer, centre), 2},
    {"layer_reach", offsetof(SkPostLayer, reach), 1},
    {"layer_contrast", offsetof(SkPostLayer, contrast), 1},
    {"layer_saturation", offsetof(SkPostLayer, saturation), 1},
    {"layer_vignette", offsetof(SkPostLayer, vignette), 1},
    {"layer_tint", offsetof(SkPostLayer, tint), 3},
    {"layer_lift", offsetof(SkPostLayer, lift), 3},
    {"layer_values", offsetof(SkPostLayer, values), 3},
};

static void set_layer(GLuint program, const SkPostLayer *layer)
{
    const PFNGLUNIFORM1FVPROC set_floats[] = {NULL, glUniform1fv, glUniform2fv, glUniform3fv};
    for (size_t i = 0; i < SK_COUNT(settings); i++) {
        GLint location = glGetUniformLocation(program, settings[i].uniform);
        const void *field = (const char *)layer + settings[i].offset;
        if (settings[i].floats)
            set_floats[settings[i].floats](location, 1, field);
        else
            glUniform1iv(location, 1, field);
    }
}

static void set_matrix(GLuint program, const char *uniform, mat4s matrix)
{
    glUniformMatrix4fv(glGetUniformLocation(program, uniform), 1, GL_FALSE, matrix.raw[0]);
}

static void set_view(GLuint program, const SkPostPass *pass)
{
    const SkStage *stage = pass->stage;
    set_matrix(program, "post_projection", stage->projection);
    set_matrix(program, "post_unprojection", glms_mat4_inv(stage->projection));
    set_matrix(program, "post_eye_to_world", glms_mat4_inv(stage->view_matrix));
    glUniform1i(glGetUniformLocation(program, "post_has_normals"), pass->inputs.normals != 0);
    glUniform2f(glGetUniformLocation(program, "picture_size"), (float)stage->width,
                (float)stage->height);
    glUniform1f(glGetUniformLocation(program, "time"), (float)stage->list->time);
}

static void bind_inputs(GLuint program, const SkPostPass *pass, GLuint work)
{
    const struct {
        const char *sampler;
        GLuint texture;
    } inputs[] = {
        {"post_previous", pass->previous},      {"post_work", work},
        {"post_light", pass->inputs.light},     {"post_depth", pass->inputs.depth},
        {"post_normals", pass->inputs.normals},
    };
    /* Backwards, so that the first unit is left active. */
    for (int unit = (int)SK_COUNT(inputs) - 1; unit >= 0; unit--) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        glBindTexture(GL_TEXTURE_2D, inputs[unit].texture);
        glUniform1i(glGetUniformLocation(program, inputs[unit].sampler), unit);
    }
}

/* Rounds up, so that nothing at the picture's edge is dropped. */
static int halved(int size, int halvings)
{
    return ((size - 1) >> halvings) + 1;
}

GLuint sk_post_program(const SkPostPass *pass, const char *fragment)
{
    return sk_gpu_program(pass->stage->gpu, "screen.vert", fragment, NULL);
}

GLuint sk_post_draw(const SkPostPass *pass, SkPostStep step)
{
    SkGpu *gpu = pass->stage->gpu;
    int width = halved(pass->stage->width, step.halvings);
    int height = halved(pass->stage->height, step.halvings);
    GLuint target =
        step.target ? step.target : sk_targets_borrow(&gpu->targets, SK_TARGET_HALF, width, height);
    sk_targets_bind(&gpu->targets,
                    (SkAttachments){.colors = {target}, .width = width, .height = height});
    sk_gpu_set_state(
        gpu, (SkDrawState){.blend = step.blend, .depth = SK_DEPTH_IGNORE, .faces = SK_FACES_BOTH});
    glUseProgram(step.program);
    glUniform2f(glGetUniformLocation(step.program, "post_target_size"), (float)width,
                (float)height);
    set_view(step.program, pass);
    set_layer(step.program, pass->layer);
    bind_inputs(step.program, pass, step.work);
    sk_gpu_draw_screen(gpu);
    return target;
}
