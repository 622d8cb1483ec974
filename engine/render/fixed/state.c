#include "render/fixed/state.h"

/* OpenGL's exponential fog cannot start at a distance. A straight ramp can, and one that ends at
 * this many times 1 / density strays least from the curve. */
#define RAMP_LENGTH 1.9F

void sk_fixed_state_begin(const SkStage *stage)
{
    sk_gpu_unbind(stage->gpu);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(stage->projection.raw[0]);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(stage->view_matrix.raw[0]);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
}

void sk_fixed_state_end(void)
{
    static const GLenum matrices[] = {GL_TEXTURE, GL_PROJECTION, GL_MODELVIEW};
    for (size_t i = 0; i < SK_COUNT(matrices); i++) {
        glMatrixMode(matrices[i]);
        glLoadIdentity();
    }
    glDisableClientState(GL_VERTEX_ARRAY);
    glDisableClientState(GL_COLOR_ARRAY);
    glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
    glDisable(GL_TEXTURE_2D);
    glDisable(GL_ALPHA_TEST);
    glDisable(GL_FOG);
}

void sk_fixed_state_fog(const SkStage *stage, vec3s color)
{
    if (!stage->has_fog)
        return;
    const SkAtmosphere *atmosphere = &stage->list->atmosphere;
    glEnable(GL_FOG);
    glHint(GL_FOG_HINT, GL_NICEST);
    glFogfv(GL_FOG_COLOR, glms_vec4(color, 1).raw);
    glFogi(GL_FOG_MODE, atmosphere->fog_start > 0 ? GL_LINEAR : GL_EXP);
    glFogf(GL_FOG_DENSITY, atmosphere->fog_density);
    glFogf(GL_FOG_START, atmosphere->fog_start);
    glFogf(GL_FOG_END, atmosphere->fog_start + RAMP_LENGTH / atmosphere->fog_density);
}

vec3s sk_fixed_fog_color(const SkStage *stage)
{
    return glms_vec3(sk_encoded(glms_vec4(sk_stage_fog_color(stage), 1)));
}
