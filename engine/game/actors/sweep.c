#include "game/actors/sweep.h"

/* The probe is this much thinner than the capsule, and keeps this far from what it meets. */
#define SKIN 0.015F
#define TINY 1e-5F

static const vec3s up = {{0, 0, 1}};

static float skin_of(const SkSweeper *sweeper)
{
    return fminf(SKIN, sweeper->radius / 4);
}

static SkProbe probe_of(const SkSweeper *sweeper, float thinner)
{
    return (SkProbe){.radius = sweeper->radius - thinner,
                     .half_height = sweeper->height / 2 - thinner};
}

static vec3s raised(vec3s point, float height)
{
    point.z += height;
    return point;
}

static bool is_not_passed(void *user, SkId id)
{
    return !sk_id_equal(id, ((const SkSweeper *)user)->passes);
}

static SkBodyFilter filter_of(const SkSweeper *sweeper)
{
    return (SkBodyFilter){.kinds = SK_BODIES_IN_A_WALKERS_WAY,
                          .ignored_actor = sweeper->actor,
                          .as_ignored_actor = true,
                          .accept = sk_id_is_none(sweeper->passes) ? NULL : is_not_passed,
                          .user = (void *)sweeper};
}

/* How far the feet may go along a unit direction: `length` if nothing is in the way, and a little
 * below zero if they are too near already. */
static float reach_along(const SkSweeper *sweeper, vec3s feet, vec3s direction, float length,
                         SkBodyHit *hit)
{
    float skin = skin_of(sweeper), cast = length + 2 * skin;
    SkProbe probe = probe_of(sweeper, skin);
    SkBodyFilter filter = filter_of(sweeper);
    vec3s from = raised(feet, sweeper->height / 2);
    vec3s to = glms_vec3_add(from, glms_vec3_scale(direction, cast));
    if (!sk_bodies_cast(sweeper->world, &probe, from, to, &filter, hit))
        return length;
    float squareness = fmaxf(-glms_vec3_dot(direction, hit->normal), 0.5F);
    return fminf(hit->fraction * cast - skin / squareness, length);
}

bool sk_sweep_can_push(const SkSweeper *sweeper, const SkBodyHit *hit)
{
    return hit->kind == SK_BODY_DYNAMIC &&
           sk_body_mass(sweeper->world, hit->actor) <= sweeper->pushable_mass;
}

static vec3s along_plane(vec3s way, vec3s normal)
{
    return glms_vec3_sub(way, glms_vec3_scale(normal, glms_vec3_dot(way, normal)));
}

/* In a corner, only the line where the two planes meet is left. */
static vec3s deflected(const SkSweep *sweep, vec3s way)
{
    vec3s normal = sweep->blocks[sweep->block_count - 1].normal;
    vec3s slid = along_plane(way, normal);
    for (int i = 0; i < sweep->block_count - 1; i++) {
        if (glms_vec3_dot(slid, sweep->blocks[i].normal) >= -TINY)
            continue;
        vec3s crease = glms_vec3_normalize(glms_vec3_cross(normal, sweep->blocks[i].normal));
        return glms_vec3_scale(crease, glms_vec3_dot(way, crease));
    }
    return slid;
}

/* On foot, what is too steep is as a wall, and a ramp takes nothing from the level pace. */
static SkSweep slide(const SkSweeper *sweeper, vec3s feet, vec3s way, bool is_on_foot)
{
    SkSweep sweep = {.feet = feet};
    for (int i = 0; i < SK_MAX_SLIDES; i++) {
        float length = glms_vec3_norm(way);
        if (length < TINY)
            break;
        vec3s direction = glms_vec3_divs(way, length);
        SkBodyHit hit;
        float gone = fmaxf(reach_along(sweeper, sweep.feet, direction, length, &hit), 0);
        sweep.feet = glms_vec3_add(sweep.feet, glms_vec3_scale(direction, gone));
        if (gone >= length)
            break;
        way = glms_vec3_scale(direction, length - gone);
        if (is_on_foot && hit.normal.z >= sweeper->level_enough) {
            way.z = -(way.x * hit.normal.x + way.y * hit.normal.y) / hit.normal.z + TINY;
            continue;
        }
        if (is_on_foot) {
            way.z = 0;
            hit.normal = glms_vec3_normalize((vec3s){{hit.normal.x, hit.normal.y, 0}});
        }
        sweep.blocks[sweep.block_count++] = hit;
        way = deflected(&sweep, way);
    }
    return sweep;
}

SkSweep sk_sweep_fly(const SkSweeper *sweeper, vec3s feet, vec3s way)
{
    return slide(sweeper, feet, way, false);
}

static bool finds_floor(const SkSweeper *sweeper, vec3s from, float depth, SkBodyHit *hit)
{
    SkBodyFilter filter = filter_of(sweeper);
    return sk_bodies_cast_ray(sweeper->world, from, raised(from, -depth), &filter, hit) &&
           hit->normal.z >= sweeper->level_enough;
}

/* The round end meets an edge at a slant, so a ray finds out what lies just behind the edge. */
static bool is_edge_of_floor(const SkSweeper *sweeper, const SkBodyHit *hit, SkBodyHit *floor)
{
    float margin = 2 * skin_of(sweeper);
    vec3s inwards = glms_vec3_normalize((vec3s){{-hit->normal.x, -hit->normal.y, 0}});
    vec3s behind = glms_vec3_add(hit->position, glms_vec3_scale(inwards, margin / 2));
    return finds_floor(sweeper, raised(behind, margin), 2 * margin, floor) &&
           glms_vec3_dot(floor->normal, hit->normal) < 0.999F;
}

SkGround sk_sweep_ground(const SkSweeper *sweeper, vec3s feet, float reach)
{
    SkGround ground = {0};
    float drop = reach_along(sweeper, feet, glms_vec3_negate(up), reach, &ground.hit);
    if (drop >= reach)
        return ground;
    ground.height = feet.z - drop;
    ground.normal = ground.hit.normal;
    ground.is_found = ground.normal.z >= sweeper->level_enough;
    if (ground.normal.z > 0.999F)
        return ground;

    SkBodyHit floor;
    float slack = 2 * skin_of(sweeper);
    if (ground.hit.kind != SK_BODY_CHARACTER && is_edge_of_floor(sweeper, &ground.hit, &floor) &&
        (ground.is_found || ground.hit.position.z <= feet.z + slack)) {
        /* It stands on an edge as if its underside were flat. */
        ground.height = fmaxf(ground.height, fminf(ground.hit.position.z, feet.z + slack));
        ground.normal = floor.normal;
        ground.is_found = true;
    } else if (!ground.is_found && finds_floor(sweeper, raised(feet, slack),
                                               drop + slack + sweeper->radius / 4, &floor)) {
        /* At the foot of something steep. */
        ground = (SkGround){true, ground.height, floor.normal, floor};
    }
    return ground;
}

static bool may_be_a_step(const SkSweeper *sweeper, const SkSweep *sweep)
{
    for (int i = 0; i < sweep->block_count; i++) {
        const SkBodyHit *block = &sweep->blocks[i];
        if (block->kind != SK_BODY_CHARACTER && !sk_sweep_can_push(sweeper, block))
            return true;
    }
    return false;
}

SkSweep sk_sweep_walk(const SkSweeper *sweeper, vec3s feet, vec3s way)
{
    SkSweep plain = slide(sweeper, feet, way, true);
    if (sweeper->step_height <= 0 || !may_be_a_step(sweeper, &plain))
        return plain;

    float skin = skin_of(sweeper), highest = sweeper->step_height + skin / 2;
    SkBodyHit ceiling;
    float rise = fmaxf(reach_along(sweeper, feet, up, highest + skin, &ceiling), 0);
    /* However little of the way is left, it must get over the edge by more than its skin. */
    vec3s direction = glms_vec3_normalize(way);
    float blocked_at = glms_vec3_dot(glms_vec3_sub(plain.feet, feet), direction);
    vec3s stride = glms_vec3_scale(direction, fmaxf(glms_vec3_norm(way), blocked_at + 2 * skin));
    SkSweep high = slide(sweeper, raised(feet, rise), stride, true);
    vec3s gain = glms_vec3_sub(high.feet, plain.feet);
    if (glms_vec3_dot(gain, direction) < 0.001F)
        return plain;
    SkGround tread = sk_sweep_ground(sweeper, high.feet, rise + skin);
    if (!tread.is_found || tread.height - feet.z > fminf(highest, rise) ||
        tread.hit.position.z < feet.z + skin / 4 || tread.hit.kind == SK_BODY_CHARACTER ||
        sk_sweep_can_push(sweeper, &tread.hit))
        return plain;
    high.feet.z = tread.height;
    return high;
}

/* The deepest of what the capsule is inside; its depth is 0 if there is nothing. */
static SkBodyHit deepest_overlap(const SkSweeper *sweeper, vec3s feet)
{
    SkProbe probe = probe_of(sweeper, skin_of(sweeper) / 2);
    SkBodyFilter filter = filter_of(sweeper);
    const SkBodyHits *hits =
        sk_bodies_overlap(sweeper->world, &probe, raised(feet, sweeper->height / 2), &filter);
    SkBodyHit deepest = {0};
    for (size_t i = 0; i < hits->count; i++) {
        if (hits->items[i].depth > deepest.depth && !sk_sweep_can_push(sweeper, &hits->items[i]))
            deepest = hits->items[i];
    }
    return deepest;
}

vec3s sk_sweep_free(const SkSweeper *sweeper, vec3s feet)
{
    for (int i = 0; i < SK_MAX_SLIDES; i++) {
        SkBodyHit hit = deepest_overlap(sweeper, feet);
        if (hit.depth <= TINY)
            break;
        if (hit.kind == SK_BODY_CHARACTER) {
            /* The other gives way too, and neither may shove the other through a wall. */
            vec3s aside = {{hit.normal.x, hit.normal.y, 0}};
            if (glms_vec3_norm2(aside) < TINY)
                aside.x = sweeper->actor.index < hit.actor.index ? -1 : 1;
            return slide(sweeper, feet, glms_vec3_scale_as(aside, hit.depth / 2), true).feet;
        }
        feet = glms_vec3_add(feet, glms_vec3_scale(hit.normal, hit.depth + skin_of(sweeper) / 4));
    }
    return feet;
}

bool sk_sweep_has_room(const SkSweeper *sweeper, vec3s feet)
{
    return deepest_overlap(sweeper, feet).depth <= TINY;
}
