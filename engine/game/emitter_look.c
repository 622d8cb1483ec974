#include "game/emitter_look.h"

static SkParticleVariety variety_of(const SkEmitterNode *node)
{
    SkParticleVariety variety = {
        .random_size = node->random_size,
        .random_rotation = node->random_rotation,
        .spin = node->spin * node->lifetime,
        .random_spin = node->random_spin * node->lifetime,
    };
    int frames = node->frame_columns * node->frame_rows;
    if (node->texture && frames > 1) {
        variety.frame_columns = node->frame_columns;
        variety.frame_rows = node->frame_rows;
        variety.frames_in_life =
            node->frame_rate > 0 ? node->frame_rate * node->lifetime : (float)frames;
        variety.random_frame = node->random_frame;
    }
    return variety;
}

float sk_emitter_describe_look(const SkEmitterNode *node, SkParticleBatch *look)
{
    look->softness = node->softness;
    look->light_intensity = node->light_intensity;
    look->light_range = node->light_range;
    look->is_line = node->type == SK_EMITTER_LINE;
    look->is_ribbon = node->type == SK_EMITTER_RIBBON;
    look->is_blade = node->is_blade;
    look->is_additive = node->blend == SK_EMITTER_ADDITIVE;
    look->variety = variety_of(node);
    vec3s tint = sk_color_to_linear(node->color);
    float greatest = 1;
    for (int i = 0; i < SK_PARTICLE_RAMP; i++) {
        float life = (float)i / (SK_PARTICLE_RAMP - 1);
        vec3s color = tint;
        if (sk_list_count(node->color_over_life) > 0)
            color = glms_vec3_mul(tint,
                                  sk_color_to_linear(sk_life_keys_at(node->color_over_life, life)));
        look->colors[i] =
            glms_vec4(color, node->opacity * sk_opacity_keys_at(node->opacity_over_life, life));
        look->sizes[i] =
            glm_lerp(1, node->growth, life) * sk_life_keys_at(node->size_over_life, life).x;
        greatest = fmaxf(greatest, look->sizes[i]);
    }
    return greatest * (1 + node->random_size);
}
