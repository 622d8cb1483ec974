#include "particles/spray.h"

#include "core/elementary.h"
#include "particles/forces.h"
#include "particles/kernels.h"

/* A move is a teleport if it is longer than TELEPORT_METRES and TELEPORT_RATIO times the one
 * before. With no earlier move to judge by, only a very long one is. */
#define TELEPORT_METRES 0.5F
#define TELEPORT_RATIO 8.0F
#define FIRST_TELEPORT_METRES 10.0F

/* One spray is shared between threads only when it is far bigger than this. */
enum {
    PARTICLES_PER_JOB = 32768
};

void sk_spray_init(SkSpray *spray, uint64_t seed, SkSprayPose pose)
{
    *spray = (SkSpray){.random = {seed}, .pose = pose, .last_move = -1};
}

void sk_spray_release(SkSpray *spray)
{
    sk_particle_pool_release(&spray->pool);
    SK_RELEASE(&spray->deaths);
    SK_RELEASE(&spray->hits);
    SK_RELEASE(&spray->spans);
    spray->spent = 0;
}

void sk_spray_teleport(SkSpray *spray, SkSprayPose pose)
{
    spray->pose = pose;
    spray->is_joined = false;
}

static bool is_teleport(float move, float last_move)
{
    if (last_move < 0)
        return move > FIRST_TELEPORT_METRES;
    return move > TELEPORT_METRES && move > TELEPORT_RATIO * last_move;
}

/* Re-expresses the particles in the other space, so that flipping the switch moves none. */
static void change_space(SkSpray *spray, bool to_local)
{
    mat4s matrix = glms_quat_mat4(spray->pose.rotation);
    matrix.col[3] = glms_vec4(spray->pose.position, 1);
    if (to_local)
        matrix = glms_mat4_inv(matrix);
    SkParticlePool *pool = &spray->pool;
    for (size_t i = 0; i < pool->count; i++) {
        vec3s position = glms_mat4_mulv3(matrix, sk_particle_position(pool, i), 1);
        vec3s velocity = glms_mat4_mulv3(matrix, sk_particle_velocity(pool, i), 0);
        for (int axis = 0; axis < 3; axis++) {
            pool->position[axis][i] = position.raw[axis];
            pool->velocity[axis][i] = velocity.raw[axis];
        }
    }
    for (vec4s *span = spray->spans.items; span && span < spray->spans.items + spray->spans.count;
         span++)
        *span = glms_vec4(glms_mat4_mulv3(matrix, glms_vec3(*span), 0), span->w);
    spray->is_local = to_local;
}

typedef struct AdvanceJob {
    SkParticlePool *pool;
    SkParticleMotion motion;
} AdvanceJob;

static void advance_range(void *user, size_t begin, size_t end)
{
    AdvanceJob *job = user;
    sk_particle_kernels()->advance(job->pool, begin, end, &job->motion);
}

static void advance(SkParticlePool *pool, vec3s gravity, float seconds, SkJobs *jobs)
{
    AdvanceJob job = {pool,
                      {.seconds = seconds,
                       .velocity_gain = glms_vec3_scale(gravity, seconds),
                       .position_gain = glms_vec3_scale(gravity, seconds * seconds / 2)}};
    if (pool->count > PARTICLES_PER_JOB)
        sk_jobs_run(jobs, pool->count, PARTICLES_PER_JOB, advance_range, &job);
    else
        advance_range(&job, 0, pool->count);
}

static void report_death(SkSpray *spray, size_t index)
{
    SkSprayEvent death = {.position = sk_particle_position(&spray->pool, index),
                          .velocity = sk_particle_velocity(&spray->pool, index)};
    if (spray->is_local) {
        death.position = glms_vec3_add(glms_quat_rotatev(spray->pose.rotation, death.position),
                                       spray->pose.position);
        death.velocity = glms_quat_rotatev(spray->pose.rotation, death.velocity);
    }
    SK_PUSH(&spray->deaths, death);
}

static void drop_dead(SkSpray *spray, const SkSprayDef *def)
{
    SkParticlePool *pool = &spray->pool;
    size_t dead = pool->count > def->max_particles ? pool->count - def->max_particles : 0;
    while (dead < pool->count && pool->age[dead] >= def->lifetime)
        dead++;
    for (size_t i = 0; i < dead && (spray->spent > 0 || def->reports_deaths); i++) {
        if (isinf(pool->age[i]))
            spray->spent--;
        else if (def->reports_deaths && pool->age[i] >= def->lifetime)
            report_death(spray, i);
    }
    if (spray->spans.count > 0) {
        spray->spans.count -= dead;
        memmove(spray->spans.items, spray->spans.items + dead, spray->spans.count * sizeof(vec4s));
    }
    sk_particle_pool_drop_oldest(pool, dead);
}

/* The spray may have become a ribbon, or ceased to be one, since its particles were born. */
static void match_spans(SkSpray *spray, const SkSprayDef *def)
{
    if (!def->is_ribbon)
        spray->spans.count = 0;
    while (def->is_ribbon && spray->spans.count < spray->pool.count)
        SK_PUSH(&spray->spans, (vec4s){{0, 0, 1, 1}});
}

static float random_signed(SkRandom *random)
{
    return 2 * sk_random_float(random) - 1;
}

static vec3s random_in_ball(SkRandom *random)
{
    vec3s point;
    do {
        for (int axis = 0; axis < 3; axis++)
            point.raw[axis] = random_signed(random);
    } while (glms_vec3_norm2(point) > 1);
    return point;
}

/* Evenly over the cap around +Z whose height is 1 - cos(half angle). A point of the unit disc
 * maps onto the cap with its area kept (Lambert's projection), which needs no sine. */
static vec3s random_in_cone(SkRandom *random, float cap_height)
{
    float x;
    float y;
    do {
        x = random_signed(random);
        y = random_signed(random);
    } while (x * x + y * y > 1);
    float drop = (x * x + y * y) * cap_height;
    float stretch = sqrtf(cap_height * (2 - drop));
    return (vec3s){{x * stretch, y * stretch, 1 - drop}};
}

/* What the births of one step share, in the space of the pool. */
typedef struct Nursery {
    const SkSprayDef *def;
    SkSprayPose from, to;
    bool turns;
    mat3s axes; /* Of `to`. */
    vec3s gravity;
    float cap_height;
    float seconds;
    vec3s inherited;          /* Velocity. */
    const SkSurface *surface; /* NULL unless they are born on one. */
    bool has_box;
    bool is_plain; /* It has none of these three, no drag and no ribbon. */
} Nursery;

static void finish_nursery(Nursery *nursery)
{
    const SkSprayDef *def = nursery->def;
    nursery->turns = !glm_vec4_eqv(nursery->from.rotation.raw, nursery->to.rotation.raw);
    nursery->axes = glms_quat_mat3(nursery->to.rotation);
    float sine, cosine;
    sk_sine_and_cosine(def->cone, &sine, &cosine);
    nursery->cap_height = 1 - cosine;
    nursery->has_box = glms_vec3_max(def->box) > 0;
    nursery->is_plain = !nursery->has_box && !nursery->surface && def->inherit_velocity == 0 &&
                        def->drag == 0 && !def->is_ribbon;
}

static SkSprayPose to_local(const SkSpray *spray, SkSprayPose pose)
{
    versors back = glms_quat_conjugate(spray->pose.rotation);
    return (SkSprayPose){
        glms_quat_mul(back, pose.rotation),
        glms_quat_rotatev(back, glms_vec3_sub(pose.position, spray->pose.position))};
}

/* `velocity` is in the emitter's axes. */
static void give_elaborate_birth(SkSpray *spray, const Nursery *nursery, float moment,
                                 vec3s velocity)
{
    const SkSprayDef *def = nursery->def;
    SkSprayPose pose = {glms_quat_nlerp(nursery->from.rotation, nursery->to.rotation, moment),
                        glms_vec3_lerp(nursery->from.position, nursery->to.position, moment)};
    if (nursery->surface) {
        vec3s normal;
        pose.position = sk_surface_sample(nursery->surface, &spray->random, &normal);
        pose.rotation = glms_quat_from_vecs(GLMS_ZUP, normal);
        pose = spray->is_local ? to_local(spray, pose) : pose;
    }
    vec3s offset = {0};
    if (def->radius > 0)
        offset = glms_vec3_scale(random_in_ball(&spray->random), def->radius);
    for (int axis = 0; nursery->has_box && axis < 3; axis++)
        offset.raw[axis] += def->box.raw[axis] * random_signed(&spray->random);
    vec3s position = glms_vec3_add(pose.position, glms_quat_rotatev(pose.rotation, offset));
    velocity = glms_vec3_add(glms_quat_rotatev(pose.rotation, velocity), nursery->inherited);

    float age = (1 - moment) * nursery->seconds;
    SkFlight flight = sk_flight(nursery->gravity, def->drag, age);
    sk_flight_apply(&flight, &position, &velocity);
    sk_particle_pool_add(&spray->pool, position, velocity, age);
    if (def->is_ribbon)
        SK_PUSH(&spray->spans,
                glms_vec4(glms_quat_rotatev(pose.rotation, GLMS_ZUP), spray->is_joined ? 1 : 0));
    spray->is_joined = true;
}

/* `moment` runs from 0 to 1 over the step. */
static void give_birth(SkSpray *spray, const Nursery *nursery, float moment)
{
    const SkSprayDef *def = nursery->def;
    vec3s velocity = {{0, 0, 1}};
    if (nursery->cap_height > 0)
        velocity = random_in_cone(&spray->random, nursery->cap_height);
    float speed = def->speed;
    if (def->speed_variation > 0)
        speed *= 1 + def->speed_variation * random_signed(&spray->random);
    velocity = glms_vec3_scale(velocity, speed);
    if (!nursery->is_plain) {
        give_elaborate_birth(spray, nursery, moment, velocity);
        return;
    }
    if (nursery->turns) {
        versors rotation = glms_quat_nlerp(nursery->from.rotation, nursery->to.rotation, moment);
        velocity = glms_quat_rotatev(rotation, velocity);
    } else {
        velocity = glms_mat3_mulv(nursery->axes, velocity);
    }

    vec3s position = glms_vec3_lerp(nursery->from.position, nursery->to.position, moment);
    if (def->radius > 0)
        position = glms_vec3_muladds(random_in_ball(&spray->random), def->radius, position);

    float age = (1 - moment) * nursery->seconds;
    position = glms_vec3_muladds(velocity, age, position);
    position = glms_vec3_muladds(nursery->gravity, age * age / 2, position);
    velocity = glms_vec3_muladds(nursery->gravity, age, velocity);
    sk_particle_pool_add(&spray->pool, position, velocity, age);
}

static void emit(SkSpray *spray, const Nursery *nursery)
{
    const SkSprayDef *def = nursery->def;
    double due = (double)def->rate * nursery->seconds;
    double carried = spray->owed;
    double births = floor(carried + due);
    spray->owed = carried + due - births;

    /* Birth n, from 1, falls at (n - carried) / due. A brief particle may not outlive the step. */
    double outlived =
        fmax(0, floor(carried + due * (1 - (double)def->lifetime / nursery->seconds)));
    double survivors = births - outlived;
    double allowed = fmin(survivors, (double)(def->max_particles - spray->pool.count));
    if (allowed < 1)
        return;
    double first = (outlived + 1 - carried) / due;
    double gap = survivors / allowed / due;
    sk_particle_pool_reserve(&spray->pool, (size_t)allowed);
    for (size_t i = 0; i < (size_t)allowed; i++)
        give_birth(spray, nursery, glm_min((float)(first + (double)i * gap), 1));
}

void sk_spray_step(SkSpray *spray, const SkSprayDef *def, SkSprayPose pose, float seconds,
                   SkJobs *jobs)
{
    if (def->is_local != spray->is_local)
        change_space(spray, def->is_local);
    float move = glms_vec3_distance(spray->pose.position, pose.position);
    bool teleports = is_teleport(move, spray->last_move);
    Nursery nursery = {
        .def = def,
        .from = teleports ? pose : spray->pose,
        .to = pose,
        .gravity = def->gravity,
        .seconds = seconds,
        .surface = def->surface,
    };
    if (def->is_local) {
        nursery.from = nursery.to = (SkSprayPose){.rotation = glms_quat_identity()};
        nursery.gravity = glms_quat_rotatev(glms_quat_conjugate(pose.rotation), def->gravity);
    }
    nursery.inherited = glms_vec3_scale(glms_vec3_sub(nursery.to.position, nursery.from.position),
                                        def->inherit_velocity / seconds);
    finish_nursery(&nursery);
    spray->inherited = nursery.inherited;
    spray->is_joined &= def->rate > 0 && (def->is_local || !teleports);
    spray->deaths.count = spray->hits.count = 0;
    spray->time += seconds;
    spray->pose = pose;
    spray->last_move = move;

    if (def->turbulence > 0)
        sk_particles_stir(&spray->pool, def->turbulence * seconds, def->turbulence_size,
                          spray->time);
    if (def->drag > 0)
        sk_particles_fly(&spray->pool, sk_flight(nursery.gravity, def->drag, seconds));
    else
        advance(&spray->pool, nursery.gravity, seconds, jobs);
    match_spans(spray, def);
    drop_dead(spray, def);
    emit(spray, &nursery);
}

static void burst(SkSpray *spray, Nursery nursery, size_t count)
{
    const SkSprayDef *def = nursery.def;
    if (spray->pool.count >= def->max_particles || def->lifetime <= 0)
        return;
    if (count > def->max_particles - spray->pool.count)
        count = def->max_particles - spray->pool.count;
    nursery.from = nursery.to;
    finish_nursery(&nursery);
    match_spans(spray, def);
    sk_particle_pool_reserve(&spray->pool, count);
    for (size_t i = 0; i < count; i++)
        give_birth(spray, &nursery, 1);
}

void sk_spray_burst(SkSpray *spray, const SkSprayDef *def, size_t count)
{
    SkSprayPose pose =
        def->is_local ? (SkSprayPose){.rotation = glms_quat_identity()} : spray->pose;
    burst(spray,
          (Nursery){.def = def, .to = pose, .inherited = spray->inherited, .surface = def->surface},
          count);
}

void sk_spray_burst_at(SkSpray *spray, const SkSprayDef *def, const SkSprayEvent *event,
                       size_t count)
{
    Nursery nursery = {.def = def, .to = {spray->pose.rotation, event->position}};
    if (glms_vec3_norm2(event->normal) > 0)
        nursery.to.rotation = glms_quat_from_vecs(GLMS_ZUP, event->normal);
    if (spray->is_local)
        nursery.to = to_local(spray, nursery.to);
    else
        nursery.inherited = glms_vec3_scale(event->velocity, def->inherit_velocity);
    spray->is_joined = false;
    burst(spray, nursery, count);
}

vec3s sk_spray_centre(const SkSpray *spray)
{
    const SkParticlePool *pool = &spray->pool;
    if (pool->count == spray->spent)
        return spray->pose.position;
    vec3s centre;
    for (int axis = 0; axis < 3; axis++) {
        double sum = 0;
        for (size_t i = 0; i < pool->count; i++)
            sum += isinf(pool->age[i]) ? 0 : pool->position[axis][i];
        centre.raw[axis] = (float)(sum / (double)(pool->count - spray->spent));
    }
    if (!spray->is_local)
        return centre;
    return glms_vec3_add(glms_quat_rotatev(spray->pose.rotation, centre), spray->pose.position);
}

/* The furthest that a particle gets along an axis, from this speed and acceleration along it. */
static float furthest(float speed, float acceleration, float lifetime)
{
    float time = acceleration < 0 ? glm_clamp(-speed / acceleration, 0, lifetime) : lifetime;
    return fmaxf(0, speed * time + acceleration * time * time / 2);
}

/* The greatest speed along an axis that makes this cosine with the middle of the cone. */
static float fastest(const SkSprayDef *def, float cosine)
{
    float angle = acosf(glm_clamp(def->speed < 0 ? -cosine : cosine, -1, 1));
    float share = cosf(fmaxf(0, angle - glm_rad(def->cone)));
    return fabsf(def->speed) * (share + def->speed_variation * fabsf(share));
}

SkBounds sk_spray_reach(const SkSprayDef *def, SkSprayPose pose)
{
    vec3s middle = glms_quat_rotatev(pose.rotation, (vec3s){{0, 0, 1}});
    SkBounds bounds = {pose.position, pose.position};
    mat3s axes = glms_quat_mat3(pose.rotation);
    /* An estimate of how drag shortens a flight. Eddies and bounces are left out. */
    float coasting = def->drag > 0 ? fminf(1, 1 / (def->drag * def->lifetime)) : 1;
    for (int axis = 0; axis < 3; axis++) {
        float start = def->radius;
        for (int side = 0; side < 3; side++)
            start += def->box.raw[side] * fabsf(axes.raw[side][axis]);
        float cosine = middle.raw[axis];
        float gravity = def->gravity.raw[axis];
        bounds.max.raw[axis] +=
            start + coasting * furthest(fastest(def, cosine), gravity, def->lifetime);
        bounds.min.raw[axis] -=
            start + coasting * furthest(fastest(def, -cosine), -gravity, def->lifetime);
    }
    return bounds;
}
