#include "render/strokes.h"

#include <math.h>

/* A little beyond the picture, so that a wide line's end does not show at its edge. */
#define GUARD 1.05F

static bool cut_to_view(SkStrokeEnd *from, SkStrokeEnd *to)
{
    float start = 0;
    float end = 1;
    for (int plane = 0; plane < 6; plane++) {
        int axis = plane / 2;
        float side = plane % 2 ? 1.0F : -1.0F;
        float reach = axis < 2 ? GUARD : 0.99999F;
        float first = reach * from->position.w + side * from->position.raw[axis];
        float last = reach * to->position.w + side * to->position.raw[axis];
        /* Beyond the far plane there is no harm: the depth is held just short of it. */
        if (plane == 4 || (first >= 0 && last >= 0))
            continue;
        if (first < 0 && last < 0)
            return false;
        float crossing = first / (first - last);
        start = first < 0 ? fmaxf(start, crossing) : start;
        end = last < 0 ? fminf(end, crossing) : end;
    }
    SkStrokeEnd a = *from;
    SkStrokeEnd b = *to;
    *from = (SkStrokeEnd){glms_vec4_lerp(a.position, b.position, start),
                          glms_vec4_lerp(a.color, b.color, start)};
    *to = (SkStrokeEnd){glms_vec4_lerp(a.position, b.position, end),
                        glms_vec4_lerp(a.color, b.color, end)};
    return start < end && from->position.w > 0 && to->position.w > 0;
}

void sk_add_stroke(const SkStage *stage, SkStrokeEnd from, SkStrokeEnd to, float width)
{
    if (!cut_to_view(&from, &to))
        return;
    SkStrokeEnd ends[2] = {from, to};
    for (int i = 0; i < 2; i++) {
        ends[i].position = glms_vec4_divs(ends[i].position, ends[i].position.w);
        ends[i].position.z = fminf(ends[i].position.z, 0.9999995F);
        ends[i].color.w *= fminf(width, 1);
    }
    vec2s pixels = {{0.5F * (float)stage->width, 0.5F * (float)stage->height}};
    vec4s along = glms_vec4_sub(ends[1].position, ends[0].position);
    vec2s across = glms_vec2_normalize((vec2s){{-along.y * pixels.y, along.x * pixels.x}});
    vec4s step = {{across.x / pixels.x, across.y / pixels.y, 0, 0}};

    /* A solid core, if it is wider than a pixel, and a pixel on each side in which it fades. */
    float core = 0.5F * fmaxf(width - 1, 0);
    const float offsets[] = {-core - 1, -core, core, core + 1};
    SkFlatVertex *vertex = sk_flat_add_sheet(stage->flat, 2, core > 0 ? 4 : 3);
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < 2 && (row != 1 || core > 0); i++, vertex++) {
            *vertex =
                (SkFlatVertex){.position = glms_vec4_muladds(step, offsets[row], ends[i].position),
                               .color = ends[i].color};
            vertex->color.w *= row == 1 || row == 2 ? 1.0F : 0.0F;
        }
    }
}

vec4s sk_lifted_to_clip(const SkStage *stage, vec3s point, float metres)
{
    vec3s offset = glms_vec3_sub(point, stage->view.eye);
    if (stage->view.is_orthographic)
        offset = glms_vec3_muladds(stage->view.forward, -metres, offset);
    else
        offset = glms_vec3_scale(offset,
                                 1 - fminf(metres / fmaxf(glms_vec3_norm(offset), 1e-9F), 0.05F));
    vec4s seen = glms_mat4_mulv(stage->view_matrix, glms_vec4(offset, 0));
    seen.w = 1;
    return glms_mat4_mulv(stage->projection, seen);
}
