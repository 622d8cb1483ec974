#include "game/actors/walking.h"

#include "game/actors/puppets.h"
#include "game/sharing.h"

#define FASTEST_FALL 55.0F /* m/s */
/* After falling this long with nothing below it, it has left the world. */
#define LOST_SECONDS 2.5F
#define TOPPLE_SECONDS 0.4F
#define SAG_KEPT 0.78F /* Of `sag`, from one step to the next. */
#define DRIFT_KEPT 0.85F

enum {
    STEPS_PER_FOOTFALL = 20,
    RUNNING_NOISE_RANGE = 8, /* Metres. */
};

static vec3s level(vec3s vector)
{
    return (vec3s){{vector.x, vector.y, 0}};
}

static float yaw_of_rotation(versors rotation)
{
    return sk_yaw_of(glms_quat_rotatev(rotation, (vec3s){{0, 1, 0}}));
}

SkWalker *sk_walker_of(SkWorld *world, SkLife *life)
{
    if (!life || !sk_actor_walks(life->actor))
        return NULL;
    SkTransform pose = sk_world_transform(world, life->id);
    SkWalker *walker = sk_life_state(life);
    bool is_new = !walker->is_started;
    if (is_new)
        *walker = (SkWalker){.velocity = life->actor->velocity, .is_started = true};
    /* An edit or a load unbinds the animator, and may have changed the parts too. */
    if (is_new || (!life->animator.is_bound && !life->is_dead && !life->is_hurt))
        walker->build = sk_measure_build(world, life);
    if (is_new || glms_vec3_distance2(pose.position, walker->placed) > 1e-6F) {
        walker->placed = walker->feet = pose.position;
        walker->feet.z -= walker->is_ragdoll ? 0 : walker->build.lift;
        walker->drift = glms_vec3_zero();
        walker->footing = (SkFooting){0};
        walker->is_grounded = false;
        walker->air_time = 0;
    }
    /* Between two steps the pose is interpolated, and tells nothing new. */
    if (!life->is_dead && sk_world_blend(world) == 1)
        walker->yaw = yaw_of_rotation(pose.rotation);
    return walker;
}

SkSweeper sk_walker_sweeper(SkWorld *world, const SkLife *life, const SkWalker *walker)
{
    const SkWalkerRows *rows = &life->actor->walker;
    return (SkSweeper){
        .world = world,
        .actor = life->id,
        .radius = walker->build.radius,
        .height = walker->build.height,
        .step_height = fminf(rows->step_height, walker->build.height / 2),
        .level_enough = cosf(glm_rad(rows->max_slope)) - 1e-4F,
        .pushable_mass = rows->push_force / (SK_GRAVITY / 2), /* At the usual friction. */
    };
}

void sk_walker_show(SkWorld *world, const SkLife *life, SkWalker *walker)
{
    float roll = 90 * walker->topple * walker->topple;
    vec3s position = glms_vec3_add(walker->feet, walker->drift);
    position.z += walker->build.lift * cosf(glm_rad(roll)) +
                  walker->build.radius * 0.7F * sinf(glm_rad(roll));
    sk_world_move(world, life->id, position,
                  sk_rotation_from_degrees((vec3s){{0, roll, walker->yaw}}));
    walker->placed = position;
}

static void drive_capsule(SkWorld *world, SkLife *life, const SkWalker *walker)
{
    /* The dead shrink to a pebble, which is in nobody's way. */
    float share = life->is_dead ? 0.05F : 1;
    SkBuild build = walker->build;
    SkDrivenCapsule capsule = {.centre.z = build.height * share / 2 - build.lift,
                               .radius = build.radius * share,
                               .half_height = build.height * share / 2};
    sk_body_drive(world, life->id, &capsule);
    life->is_driven = true;
}

/* Speed. */

static vec3s wanted_velocity(const SkReacting *reacting, const SkLife *life, const SkWalker *walker)
{
    const SkWalkerRows *rows = &reacting->actor->walker;
    bool runs = reacting->decision.buttons & SK_BUTTON_RUN;
    float pace = runs ? rows->run_speed : rows->walk_speed;
    if (reacting->actor->animation.root_motion == SK_ROOT_MOTION_MOVE)
        pace = sk_animator_root_pace(&life->animator, runs ? SK_MOTION_RUN : SK_MOTION_WALK, pace);
    vec3s way = sk_decision_way(&reacting->decision);
    if (life->kind == SK_KIND_ANIMAL && !(reacting->decision.buttons & SK_BUTTON_FACE)) {
        /* Four legs go where the nose points, so it turns in an arc. */
        vec3s ahead = sk_aim_direction(walker->yaw, 0);
        way = glms_vec3_scale(ahead, fmaxf(glms_vec3_dot(way, ahead), 0));
    }
    return glms_vec3_scale(way, pace);
}

static void accelerate(const SkWalkerRows *rows, SkWalker *walker, vec3s wanted)
{
    if (!walker->is_grounded && glms_vec3_norm2(wanted) == 0)
        return;
    float most =
        rows->acceleration * SK_STEP_SECONDS * (walker->is_grounded ? 1 : rows->air_control);
    /* In the air, pressing on does not brake a flight that is faster than its own pace. */
    float flying = glms_vec3_dot(walker->velocity, glms_vec3_normalize(wanted));
    if (!walker->is_grounded && flying > glms_vec3_norm(wanted))
        wanted = glms_vec3_scale_as(wanted, flying);
    vec3s change = glms_vec3_sub(wanted, level(walker->velocity));
    if (glms_vec3_norm(change) > most)
        change = glms_vec3_scale_as(change, most);
    walker->velocity = glms_vec3_add(walker->velocity, change);
}

static void turn(const SkReacting *reacting, SkWalker *walker)
{
    const SkDecision *decision = &reacting->decision;
    vec3s way = sk_decision_way(decision);
    bool faces = decision->buttons & SK_BUTTON_FACE;
    if (!faces && glms_vec3_norm2(way) < 1e-4F)
        return;
    float most = reacting->actor->walker.turn_speed * SK_STEP_SECONDS;
    float wanted = faces ? decision->yaw : sk_yaw_of(way);
    walker->yaw += glm_clamp(sk_yaw_between(walker->yaw, wanted), -most, most);
}

static void leave_ground(SkWalker *walker)
{
    walker->velocity = glms_vec3_add(walker->velocity, walker->carried);
    walker->carried = glms_vec3_zero();
    walker->footing = (SkFooting){0};
    walker->is_grounded = false;
}

static void jump(SkWorld *world, const SkReacting *reacting, SkWalker *walker)
{
    walker->jump_wish =
        reacting->pressed & SK_BUTTON_JUMP ? SK_JUMP_GRACE : walker->jump_wish - SK_STEP_SECONDS;
    float height = reacting->actor->walker.jump_height;
    if (walker->jump_wish <= 0 || height <= 0 || walker->has_jumped ||
        walker->air_time > SK_JUMP_GRACE)
        return;
    walker->velocity.z = sqrtf(2 * SK_GRAVITY * height);
    walker->jump_wish = 0;
    walker->has_jumped = true;
    sk_events_tell(world, (SkEvent){SK_EVENT_JUMPED, reacting->id, .position = walker->feet});
}

/* What it meets. */

static void push_body(SkWorld *world, const SkActor *actor, const SkBodyHit *hit, vec3s wanted)
{
    vec3s away = glms_vec3_normalize(level(glms_vec3_negate(hit->normal)));
    float lacking = glms_vec3_dot(glms_vec3_sub(wanted, sk_body_velocity(world, hit->actor)), away);
    float impulse = fminf(lacking * sk_body_mass(world, hit->actor),
                          actor->walker.push_force * SK_STEP_SECONDS);
    if (impulse > 0)
        sk_body_add_impulse(world, hit->actor, glms_vec3_scale(away, impulse), NULL);
}

static void meet_blocks(const SkSweeper *sweeper, const SkActor *actor, SkWalker *walker,
                        const SkSweep *sweep)
{
    SkId bumping = SK_NO_ID;
    for (int i = 0; i < sweep->block_count; i++) {
        const SkBodyHit *block = &sweep->blocks[i];
        bool is_floor = block->normal.z >= sweeper->level_enough;
        float into = glms_vec3_dot(walker->velocity, block->normal);
        if (is_floor)
            continue;
        if (sk_sweep_can_push(sweeper, block) && fabsf(block->normal.z) < 0.9F)
            push_body(sweeper->world, actor, block, level(walker->velocity));
        else if (into < 0)
            walker->velocity =
                glms_vec3_sub(walker->velocity, glms_vec3_scale(block->normal, into));
        if (!sk_id_is_none(block->actor))
            bumping = block->actor;
    }
    if (!sk_id_is_none(bumping) && !sk_id_equal(bumping, walker->bumping))
        sk_events_tell(sweeper->world,
                       (SkEvent){SK_EVENT_BUMPED, sweeper->actor, bumping, walker->feet, 0});
    if (!sk_id_is_none(bumping) || glms_vec3_norm2(walker->velocity) > 0.01F)
        walker->bumping = bumping;
}

static SkTransform footing_pose(SkWorld *world, const SkFooting *footing)
{
    if (footing->bone == SK_NO_INDEX)
        return sk_world_transform(world, footing->node);
    return sk_transform_from_matrix(sk_world_bone_matrix(world, footing->node, footing->bone));
}

static void stand_on(const SkSweeper *sweeper, SkWalker *walker, const SkGround *ground)
{
    const SkBodyHit *hit = &ground->hit;
    if (!walker->is_grounded) {
        float speed = -walker->velocity.z;
        if (walker->air_time > SK_JUMP_GRACE) {
            sk_events_tell(sweeper->world, (SkEvent){SK_EVENT_LANDED, sweeper->actor, hit->actor,
                                                     walker->feet, speed});
            sk_make_noise(sweeper->world, sweeper->actor, walker->feet, 2 * speed);
        }
        if (hit->kind == SK_BODY_KINEMATIC)
            walker->velocity = glms_vec3_sub(walker->velocity, hit->velocity);
    }
    walker->feet.z = ground->height;
    walker->velocity.z = walker->air_time = 0;
    walker->ground_normal = ground->normal;
    walker->is_grounded = true;
    walker->has_jumped = false;
    /* A script may have moved the same footing already, and that move is still to be ridden. */
    if (!sk_id_is_none(hit->part) && sk_id_equal(hit->part, walker->footing.node) &&
        hit->bone == walker->footing.bone)
        return;
    walker->footing = (SkFooting){0};
    if (hit->kind == SK_BODY_KINEMATIC ||
        (hit->kind == SK_BODY_DYNAMIC && !sk_sweep_can_push(sweeper, hit))) {
        walker->footing = (SkFooting){.node = hit->part,
                                      .owner = sk_id_is_none(hit->actor) ? hit->part : hit->actor,
                                      .bone = hit->bone};
        walker->footing.pose = footing_pose(sweeper->world, &walker->footing);
    }
}

/* Moving. */

static void walk(const SkSweeper *sweeper, const SkLife *life, SkWalker *walker)
{
    vec3s start = walker->feet;
    vec3s way = glms_vec3_add(
        glms_vec3_scale(walker->velocity, SK_STEP_SECONDS),
        glms_quat_rotatev(glms_quatv(glm_rad(walker->yaw), GLMS_ZUP), life->animator.root_step));
    SkSweep sweep = sk_sweep_walk(sweeper, start, level(way));
    walker->feet = sweep.feet;
    meet_blocks(sweeper, life->actor, walker, &sweep);
    float stride = glms_vec3_norm(way);
    SkGround ground = sk_sweep_ground(sweeper, walker->feet, sweeper->step_height + stride + 0.02F);
    if (!ground.is_found) {
        leave_ground(walker);
        return;
    }
    stand_on(sweeper, walker, &ground);
    /* More rise than a slope would give is a step. */
    float rise = walker->feet.z - start.z;
    if (fabsf(rise) > 1.2F * stride + 0.02F)
        walker->sag = glm_clamp(walker->sag - rise, -sweeper->step_height, sweeper->step_height);
}

static void fly(const SkSweeper *sweeper, const SkLife *life, SkWalker *walker)
{
    vec3s start = walker->feet, way = glms_vec3_scale(walker->velocity, SK_STEP_SECONDS);
    way.z -= SK_GRAVITY * SK_STEP_SECONDS * SK_STEP_SECONDS / 2;
    walker->velocity.z = fmaxf(walker->velocity.z - SK_GRAVITY * SK_STEP_SECONDS, -FASTEST_FALL);
    SkSweep sweep = sk_sweep_fly(sweeper, start, way);
    float rising = walker->velocity.z;
    walker->feet = sweep.feet;
    meet_blocks(sweeper, life->actor, walker, &sweep);
    /* Running at something steep is no way to climb it. */
    walker->velocity.z = fminf(walker->velocity.z, fmaxf(rising, 0));
    SkGround ground = {0};
    if (rising <= 0)
        ground = sk_sweep_ground(sweeper, walker->feet, 0.02F);
    if (ground.is_found) {
        stand_on(sweeper, walker, &ground);
        return;
    }
    walker->air_time += SK_STEP_SECONDS;
    bool is_wedged = sweep.block_count > 1 && way.z < 0 && start.z - walker->feet.z < 1e-4F;
    if (is_wedged) { /* Between two steep faces. It may jump out. */
        walker->air_time = 0;
        walker->has_jumped = false;
    }
}

static bool has_left_world(SkWorld *world, const SkLife *life, const SkWalker *walker)
{
    if (walker->air_time < LOST_SECONDS || walker->velocity.z > -20)
        return false;
    vec3s depths = walker->feet;
    depths.z -= 10000;
    SkBodyFilter filter = {.ignored_actor = life->id};
    SkBodyHit hit;
    return !sk_bodies_cast_ray(world, walker->feet, depths, &filter, &hit);
}

static void move(SkWorld *world, const SkReacting *reacting, SkLife *life, SkWalker *walker)
{
    SkSweeper sweeper = sk_walker_sweeper(world, life, walker);
    walker->feet = sk_sweep_free(&sweeper, walker->feet);
    vec3s start = walker->feet;
    accelerate(&reacting->actor->walker, walker, wanted_velocity(reacting, life, walker));
    jump(world, reacting, walker);
    if (walker->is_grounded && walker->velocity.z > 0)
        leave_ground(walker);
    if (walker->is_grounded)
        walk(&sweeper, life, walker);
    else
        fly(&sweeper, life, walker);

    vec3s gone = level(glms_vec3_sub(walker->feet, start));
    bool backs = glms_vec3_dot(glms_vec3_normalize(gone), sk_aim_direction(walker->yaw, 0)) < -0.3F;
    walker->pace = glms_vec3_norm(gone) * SK_STEPS_PER_SECOND * (backs ? -1.0F : 1.0F);
    if (walker->is_grounded && fabsf(walker->pace) > 1.2F * reacting->actor->walker.walk_speed &&
        sk_world_step_count(world) % STEPS_PER_FOOTFALL == 0)
        sk_make_noise(world, life->id, walker->feet, RUNNING_NOISE_RANGE);
}

void sk_walker_go(SkWorld *world, const SkReacting *reacting, SkLife *life, SkWalker *walker)
{
    turn(reacting, walker);
    SkId parent = sk_scene_parent(sk_world_scene(world), life->id);
    if (reacting->actor->is_static || !sk_id_is_none(sk_actor_of(world, parent)))
        walker->is_grounded = true;
    else
        move(world, reacting, life, walker);
}

void sk_walker_pose_as_puppet(SkWorld *world, SkLife *life)
{
    SkWalker *walker = sk_walker_of(world, life);
    walker->attack_left = life->is_dead ? 0 : fmaxf(walker->attack_left - SK_STEP_SECONDS, 0);
    if (!walker->is_ragdoll)
        drive_capsule(world, life, walker);
}

static void react(SkWorld *world, const SkReacting *reacting)
{
    SkLife *life = sk_life_find(world, reacting->id);
    SkWalker *walker = sk_walker_of(world, life);
    if (walker->is_ragdoll)
        return;
    drive_capsule(world, life, walker);
    walker->sag *= SAG_KEPT;
    walker->drift = glms_vec3_scale(walker->drift, DRIFT_KEPT);
    if (life->is_dead && !sk_animator_has(&life->animator, SK_MOTION_DIE))
        walker->topple = fminf(walker->topple + SK_STEP_SECONDS / TOPPLE_SECONDS, 1);
    sk_walker_go(world, reacting, life, walker);
    sk_walker_show(world, life, walker);
    sk_walker_attack(world, reacting, walker);
    if (reacting->pressed & SK_BUTTON_USE)
        sk_actor_use(world, life->id, sk_actor_find_usable(world, life->id));
    if (has_left_world(world, life, walker) && !sk_world_is_puppet(world, life->id)) {
        life->has_fallen_out = true;
        sk_actor_set_asleep(world, life->id, true);
        const SkScene *scene = sk_world_scene(world);
        if (!sk_actor_is_played(world, life->id)) /* A player comes back. */
            sk_report_add(sk_world_messages(world), SK_WARNING,
                          sk_scene_where(scene, life->id, NULL),
                          "'%s' has fallen out of the world, and is put to sleep",
                          sk_scene_name(scene, life->id));
    }
}

const SkReaction sk_walking_reaction = {.state_size = sizeof(SkWalker), .react = react};

void sk_walker_ride(SkWorld *world, SkLife *life)
{
    SkWalker *walker = life->state;
    SkFooting *footing = &walker->footing;
    walker->carried = glms_vec3_zero();
    if (walker->is_ragdoll || !sk_scene_has(sk_world_scene(world), footing->node))
        return;
    SkTransform now = footing_pose(world, footing);
    versors turned = glms_quat_mul(now.rotation, glms_quat_conjugate(footing->pose.rotation));
    vec3s arm = glms_quat_rotatev(turned, glms_vec3_sub(walker->feet, footing->pose.position));
    vec3s way = glms_vec3_sub(glms_vec3_add(now.position, arm), walker->feet);
    footing->pose = now;
    walker->carried = glms_vec3_scale(way, SK_STEPS_PER_SECOND);
    SkSweeper sweeper = sk_walker_sweeper(world, life, walker);
    sweeper.passes = footing->owner;
    walker->feet = sk_sweep_fly(&sweeper, walker->feet, way).feet;
    walker->yaw += yaw_of_rotation(turned);
    sk_walker_show(world, life, walker);
}
