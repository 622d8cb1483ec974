#include "asset/serial.h"
#include "game/sound/state.h"

#define TAIL_SECONDS 1.0
/* Metres a second. What goes faster has been put somewhere else, and is not to howl. */
#define TELEPORT_SPEED 170.0F

void sk_play_start(SkPlay *play, SkWorld *world, double from)
{
    *play = (SkPlay){.key = sk_serial_next(),
                     .seconds = from,
                     .level = 1,
                     .age = from > 0 ? SK_SOUND_JUMP_STEPS : 0,
                     .sits_out = sk_world_is_stepping(world)};
}

void sk_play_fade(SkPlay *play, float seconds, bool is_out)
{
    if (seconds >= SK_STEP_SECONDS) {
        play->fade_rate = (is_out ? -1.0F : 1.0F) / seconds;
    } else if (is_out) {
        *play = (SkPlay){0};
    } else {
        play->level = 1;
        play->fade_rate = 0;
    }
}

void sk_play_step(SkPlay *play, const SkSoundNode *settings, double length)
{
    if (!play->key || play->sits_out) {
        play->sits_out = false;
        return;
    }
    play->age += play->age < SK_SOUND_JUMP_STEPS;
    play->seconds += (double)settings->pitch / SK_STEPS_PER_SECOND;
    if (settings->is_looping && length > 0 && play->seconds >= length)
        play->seconds = fmod(play->seconds, length);
    play->level = glm_clamp_zo(play->level + play->fade_rate * SK_STEP_SECONDS);
    if (play->level == 0 || (!settings->is_looping && play->seconds >= length + TAIL_SECONDS))
        *play = (SkPlay){0};
}

void sk_play_renew(SkPlay *play)
{
    if (play->key)
        play->key = sk_serial_next();
}

void sk_trail_follow(SkTrail *trail, SkWorld *world, SkId node)
{
    vec3s position = sk_world_transform(world, node).position;
    vec3s velocity = glms_vec3_scale(glms_vec3_sub(position, trail->position), SK_STEPS_PER_SECOND);
    bool has_moved = sk_id_equal(node, trail->node) && glms_vec3_norm(velocity) < TELEPORT_SPEED;
    *trail = (SkTrail){node, position, has_moved ? velocity : glms_vec3_zero()};
}
