/* Stepping, seeking, and the moments between steps. */
#include "core/platform.h"
#include "game/world_state.h"

static void show_new_moment(SkWorld *world)
{
    world->animated = 0;
    world->is_list_current = false;
}

void sk_world_set_blend(SkWorld *world, float blend)
{
    blend = world->step_count > 0 ? glm_clamp_zo(blend) : 1;
    if (blend == world->blend)
        return;
    /* A teleport that is waiting belongs to the last step, not to a moment before it. */
    if (world->blend == 1 && world->carry.marked[SK_MARK_TELEPORT].count)
        sk_world_settle(world);
    world->blend = blend;
    sk_world_show_moves(world, blend);
    show_new_moment(world);
}

static void forget_moves(SkWorld *world)
{
    sk_world_set_blend(world, 1);
    for (size_t i = 0; i < world->moves.count; i++)
        world->entries.items[world->moves.items[i].index].move = 0;
    world->moves.count = 0;
}

static bool runs(const SkWorld *world, const SkSystem *system)
{
    if (system->is_authority && world->role == SK_WORLD_CLIENT)
        return false;
    return !system->is_simulation || sk_world_preview(world).simulates;
}

static void step_runner(SkWorld *world, size_t position)
{
    const SkRunner *runner = &world->runners.items[position];
    const SkSystem *system = runner->system;
    if (!system->step || (system->target && !runner->count) || !runs(world, system))
        return;
    bool is_timed = world->watch && world->watch->is_profiling;
    double start = is_timed ? sk_clock_seconds() : 0;
    if (system->animate) {
        /* It is about to change what it shows, so only those before it need show anything yet. */
        sk_world_animate(world, position);
        system->step(world);
        world->animated = position;
    } else {
        sk_world_settle(world);
        world->acts_locally = system->is_local;
        system->step(world);
        world->acts_locally = false;
    }
    if (is_timed)
        world->watch->step_seconds[system->phase] += sk_clock_seconds() - start;
    sk_world_flush_messages(world, system->subsystem);
}

static void add_step_to_profile(SkWorldWatch *watch)
{
    watch->profile.steps++;
    for (int phase = 0; phase < SK_PHASE_COUNT; phase++) {
        double seconds = fmax(watch->step_seconds[phase], 0);
        watch->profile.seconds[phase] += seconds;
        watch->profile.longest[phase] = fmax(watch->profile.longest[phase], seconds);
        watch->step_seconds[phase] = 0;
    }
}

void sk_world_step(SkWorld *world)
{
    forget_moves(world);
    /* Edits and loads are taken in first, so that they do not pass for part of the run. */
    sk_world_request_assets(world);
    if (world->to_bind.count || world->carry.marked[SK_MARK_TELEPORT].count)
        sk_world_settle(world);

    world->is_stepping = true;
    size_t position = 0;
    for (; position < world->runners.count; position++) {
        if (world->runners.items[position].system->phase >= SK_PHASE_CURVES)
            break;
        step_runner(world, position);
    }
    world->step_count++;
    show_new_moment(world);
    for (; position < world->runners.count; position++)
        step_runner(world, position);
    if (world->has_readers)
        show_new_moment(world);
    if (world->to_refresh.count || world->carry.marked[SK_MARK_TELEPORT].count)
        sk_world_settle(world);
    world->is_stepping = false;
    world->is_list_current = false;
    if (world->watch)
        add_step_to_profile(world->watch);
    sk_world_flush_messages(world, SK_LOG_GAME);
}

static void reset_runner(SkWorld *world, const SkRunner *runner)
{
    for (size_t i = 0; runner->system->reset && i < runner->count; i++)
        runner->system->reset(world, sk_runner_item(runner, i));
    for (size_t i = 0; runner->system->teleport && i < runner->count; i++) {
        const SkItem *item = sk_runner_item(runner, i);
        sk_carry_mark(&world->carry, item->id.index, SK_MARK_TELEPORT);
    }
}

void sk_world_reset(SkWorld *world)
{
    forget_moves(world);
    world->step_count = 0;
    for (size_t i = 0; i < world->runners.count; i++) {
        if (world->runners.items[i].system->restart)
            world->runners.items[i].system->restart(world);
    }
    sk_world_undo_changes(world);
    for (size_t i = 0; i < world->entries.count; i++)
        sk_world_restore_authored(world, &world->entries.items[i]);
    show_new_moment(world);
    sk_world_request_assets(world);
    for (size_t i = 0; i < world->runners.count; i++)
        reset_runner(world, &world->runners.items[i]);
    show_new_moment(world);
    world->is_exact = true;
}

bool sk_world_seek(SkWorld *world, uint64_t step, SkCancelFn *cancel, void *user)
{
    sk_world_request_assets(world);
    if (!world->is_exact || step < world->step_count)
        sk_world_reset(world);
    sk_world_set_blend(world, 1);
    while (world->step_count < step) {
        if (cancel && cancel(user))
            return false;
        sk_world_step(world);
    }
    return true;
}

bool sk_world_is_moving(SkWorld *world)
{
    sk_world_settle(world);
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkRunner *runner = &world->runners.items[i];
        if (!runner->system->is_moving || !runs(world, runner->system))
            continue;
        if (!runner->system->target && runner->system->is_moving(world, NULL))
            return true;
        for (size_t position = 0; position < runner->count; position++) {
            SkItem *item = sk_runner_item(runner, position);
            if (sk_world_is_shown(world, item->id) && runner->system->is_moving(world, item))
                return true;
        }
    }
    return false;
}

uint64_t sk_world_step_count(const SkWorld *world)
{
    return world->step_count;
}

uint64_t sk_steps_in(double seconds)
{
    return seconds > 0 ? (uint64_t)fmin(round(seconds * SK_STEPS_PER_SECOND), 1e18) : 0;
}

double sk_world_time(const SkWorld *world)
{
    double steps = (double)world->step_count - (1 - (double)world->blend);
    return (steps + world->time_shift) / SK_STEPS_PER_SECOND;
}

float sk_world_blend(const SkWorld *world)
{
    return world->blend;
}

bool sk_world_is_exact(const SkWorld *world)
{
    return world->is_exact;
}

bool sk_world_is_stepping(const SkWorld *world)
{
    return world->is_stepping;
}
