#include "game/actors/decision.h"

vec3s sk_aim_direction(float yaw, float pitch)
{
    float level = cosf(glm_rad(pitch));
    return (vec3s){{-sinf(glm_rad(yaw)) * level, cosf(glm_rad(yaw)) * level, sinf(glm_rad(pitch))}};
}

float sk_yaw_of(vec3s direction)
{
    return glm_deg(atan2f(-direction.x, direction.y));
}

float sk_pitch_of(vec3s direction)
{
    return glm_deg(atan2f(direction.z, hypotf(direction.x, direction.y)));
}

float sk_yaw_between(float from, float to)
{
    return remainderf(to - from, 360);
}

vec3s sk_decision_way(const SkDecision *decision)
{
    vec3s ahead = sk_aim_direction(decision->yaw, 0);
    vec3s way = {{ahead.y * decision->move.x + ahead.x * decision->move.y,
                  ahead.y * decision->move.y - ahead.x * decision->move.x, 0}};
    return glms_vec3_norm2(way) > 1 ? glms_vec3_normalize(way) : way;
}

static float within(float value, float limit)
{
    return isfinite(value) ? glm_clamp(value, -limit, limit) : 0;
}

SkDecision sk_decision_tidied(SkDecision decision)
{
    for (int axis = 0; axis < 3; axis++)
        decision.move.raw[axis] = within(decision.move.raw[axis], 1);
    decision.yaw = isfinite(decision.yaw) ? remainderf(decision.yaw, 360) : 0;
    decision.pitch = within(decision.pitch, 90);
    return decision;
}
