#include "render/glsl/outline.h"

#include <math.h>

static SkPixelRect cover_of(const SkStage *stage, const SkQueue *queue, float width)
{
    SkBounds seen = sk_bounds_empty();
    for (size_t i = 0; i < queue->draws.count; i++)
        seen = sk_bounds_union(
            seen, sk_bounds_transformed(queue->draws.items[i]->bounds, stage->view_matrix));
    return sk_stage_cover(stage, seen, ceilf(width) + 1);
}

static GLuint draw_mask(SkMeshPainter *painter, const SkStage *stage, const SkQueue *queue)
{
    SkTargets *targets = &stage->gpu->targets;
    GLuint mask = sk_targets_borrow(targets, SK_TARGET_BYTES, stage->width, stage->height);
    sk_targets_bind(targets, (SkAttachments){{mask}, 0, stage->width, stage->height});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    SkMeshStyle style = {.use = SK_MESH_SOLID, .color = {{1, 1, 1, 1}}, .shows_backs = true};
    sk_mesh_painter_draw(painter, stage, queue, 0, queue->batches.count, style);
    return mask;
}

void sk_outline_draw(SkMeshPainter *painter, const SkStage *stage, const SkQueue *queue,
                     SkAttachments picture)
{
    SkGpu *gpu = stage->gpu;
    GLuint program = sk_gpu_program(gpu, "screen.vert", "outline.frag", NULL);
    if (!program)
        return;
    float width = stage->pass->outline_width > 0 ? stage->pass->outline_width : 2.0F;
    vec4s color = stage->pass->outline_color;
    if (color.w <= 0)
        color = (vec4s){{1.0F, 0.6F, 0.15F, 1.0F}};

    GLuint mask = draw_mask(painter, stage, queue);
    sk_targets_bind(&gpu->targets, picture);
    sk_gpu_set_state(gpu, (SkDrawState){.blend = SK_BLEND_ALPHA,
                                        .depth = SK_DEPTH_IGNORE,
                                        .faces = SK_FACES_BOTH,
                                        .is_encoded = true});
    glUseProgram(program);
    glUniform4fv(glGetUniformLocation(program, "color"), 1, color.raw);
    glUniform1f(glGetUniformLocation(program, "width"), width);
    sk_gpu_use_first_unit(gpu);
    glBindTexture(GL_TEXTURE_2D, mask);
    SkPixelRect cover = cover_of(stage, queue, width);
    glEnable(GL_SCISSOR_TEST);
    glScissor(cover.left, cover.bottom, cover.right - cover.left, cover.top - cover.bottom);
    sk_gpu_draw_screen(gpu);
    glDisable(GL_SCISSOR_TEST);
    sk_targets_return(&gpu->targets, mask);
}
