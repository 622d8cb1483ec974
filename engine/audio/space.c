#include "audio/space.h"

/* The inverse of the distance, which fades away over the outer half of the range. */
static float distance_gain(const SkSoundReach *reach, float distance)
{
    if (distance <= reach->inner_range)
        return 1;
    float fade_from = fmaxf(reach->range / 2, reach->inner_range);
    float fade = distance > fade_from ? (reach->range - distance) / (reach->range - fade_from) : 1;
    return reach->inner_range / distance * fade;
}

static float cone_gain(const SkSoundReach *reach, versors rotation, vec3s to_listener)
{
    if (reach->cone_angle >= 180)
        return 1;
    float cosine = glms_vec3_dot(glms_quat_rotatev(rotation, GLMS_YUP), to_listener);
    float angle = glm_deg(acosf(glm_clamp(cosine, -1, 1)));
    float inner = reach->cone_angle * (1 - reach->cone_softness);
    if (angle <= inner)
        return 1;
    if (angle >= reach->cone_angle)
        return reach->outside_volume;
    return glm_lerp(1, reach->outside_volume, (angle - inner) / (reach->cone_angle - inner));
}

/* Held to half the speed of sound, since the shift has no bound at the whole of it. */
static float speed_along(vec3s velocity, vec3s direction, float scale)
{
    return glm_clamp(glms_vec3_dot(velocity, direction) * scale, -SK_SPEED_OF_SOUND / 2,
                     SK_SPEED_OF_SOUND / 2);
}

SkArrival sk_sound_arrival(const SkSoundReach *reach, const SkSoundPlace *source,
                           const SkSoundPlace *listener)
{
    vec3s offset = glms_vec3_sub(source->position, listener->position);
    float distance = glms_vec3_norm(offset);
    if (!(distance < reach->range))
        return (SkArrival){.pitch = 1};
    if (distance < 1e-4F)
        return (SkArrival){.gain = 1, .pitch = 1};
    vec3s to_listener = glms_vec3_scale(offset, -1 / distance);
    return (SkArrival){
        .gain = distance_gain(reach, distance) * cone_gain(reach, source->rotation, to_listener),
        .pitch =
            (SK_SPEED_OF_SOUND - speed_along(listener->velocity, to_listener, reach->doppler)) /
            (SK_SPEED_OF_SOUND - speed_along(source->velocity, to_listener, reach->doppler)),
        .offset = glms_quat_rotatev(glms_quat_conjugate(listener->rotation), offset),
    };
}
