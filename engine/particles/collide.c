#include "particles/forces.h"
#include "particles/spray.h"

/* A particle is left this far off a surface, so that its next ray starts outside. */
#define SKIN_METRES 0.005F
/* Metres a second into a surface. Anything slower is settling, and not hitting. */
#define LEAST_HIT_SPEED 0.5F

void sk_spray_collide(SkSpray *spray, const SkSprayDef *def, const SkSprayCollider *collider,
                      float seconds)
{
    SkParticlePool *pool = &spray->pool;
    SkFlight step_back = sk_flight(def->gravity, def->drag, -seconds);
    for (size_t i = 0; i < pool->count; i++) {
        float age = pool->age[i];
        if (isinf(age))
            continue;
        SkFlight back = age < seconds ? sk_flight(def->gravity, def->drag, -age) : step_back;
        vec3s to = sk_particle_position(pool, i);
        vec3s velocity = sk_particle_velocity(pool, i);
        vec3s from = to;
        vec3s earlier_velocity = velocity;
        sk_flight_apply(&back, &from, &earlier_velocity);
        SkSprayEvent hit;
        if (glms_vec3_eqv(from, to) || !collider->cast(collider->user, from, to, &hit))
            continue;

        float inward = fmaxf(0, -glms_vec3_dot(velocity, hit.normal));
        vec3s along = glms_vec3_muladds(hit.normal, inward, velocity);
        bool settles = inward < LEAST_HIT_SPEED;
        hit.position = glms_vec3_muladds(hit.normal, SKIN_METRES, hit.position);
        hit.velocity = glms_vec3_muladds(hit.normal, settles ? 0 : inward * collider->bounce,
                                         glms_vec3_scale(along, 1 - collider->friction));
        for (int axis = 0; axis < 3; axis++) {
            pool->position[axis][i] = hit.position.raw[axis];
            pool->velocity[axis][i] = hit.velocity.raw[axis];
        }
        if (collider->kills) {
            pool->age[i] = INFINITY;
            spray->spent++;
        }
        if (collider->kills || !settles)
            SK_PUSH(&spray->hits, hit);
    }
}
