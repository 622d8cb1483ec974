/* The systems of a world, and their items. */
#include "game/world_state.h"

#include <assert.h>

void sk_runners_start(SkWorld *world, const SkSystem *const *systems)
{
    for (SkPhase phase = 0; phase < SK_PHASE_COUNT; phase++) {
        for (const SkSystem *const *at = systems; *at; at++) {
            const SkSystem *system = *at;
            if (system->phase != phase)
                continue;
            SK_PUSH(&world->runners, (SkRunner){.system = system,
                                                .state = sk_alloc(1, system->state_size),
                                                .item_size = system->item_size ? system->item_size
                                                                               : sizeof(SkItem)});
        }
    }
    assert(world->runners.count <= 64);
}

void sk_runners_stop(SkWorld *world)
{
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkRunner *runner = &world->runners.items[i];
        for (size_t position = 0; runner->system->release && position < runner->count; position++)
            runner->system->release(world, sk_runner_item(runner, position));
    }
    for (size_t i = 0; i < world->runners.count; i++) {
        SkRunner *runner = &world->runners.items[i];
        if (runner->system->release_state)
            runner->system->release_state(runner->state);
        free(runner->state);
        free(runner->items);
        SK_RELEASE(&runner->item_of);
    }
    SK_RELEASE(&world->runners);
}

void sk_items_add(SkWorld *world, SkEntry *entry)
{
    uint32_t index = entry->id.index;
    for (size_t i = 0; i < world->runners.count; i++) {
        SkRunner *runner = &world->runners.items[i];
        if (runner->system->target != entry->target)
            continue;
        if (index >= runner->item_of.count)
            SK_RESIZE(&runner->item_of, index + 1);
        runner->item_of.items[index] = (uint32_t)runner->count;
        runner->items = sk_array_resize(runner->items, &runner->count, &runner->capacity,
                                        runner->count + 1, runner->item_size);
        SkItem *item = sk_runner_item(runner, runner->count - 1);
        item->id = entry->id;
        entry->systems |= UINT64_C(1) << i;
        if (runner->system->place)
            sk_carry_note_draws(&world->carry, index);
    }
}

static void remove_item(SkWorld *world, SkRunner *runner, uint32_t index)
{
    uint32_t position = runner->item_of.items[index];
    SkItem *item = sk_runner_item(runner, position);
    if (runner->system->release)
        runner->system->release(world, item);
    runner->count--;
    memmove(item, sk_runner_item(runner, runner->count), runner->item_size);
    runner->item_of.items[item->id.index] = position;
}

void sk_items_remove(SkWorld *world, SkEntry *entry)
{
    for (; entry->systems; entry->systems &= entry->systems - 1)
        remove_item(world, &world->runners.items[__builtin_ctzll(entry->systems)], entry->id.index);
}

static SkRunner *runner_of(SkWorld *world, const SkSystem *system)
{
    SkRunner *runner = world->runners.items;
    while (runner->system != system)
        runner++;
    return runner;
}

void *sk_world_items(SkWorld *world, const SkSystem *system, size_t *count)
{
    const SkRunner *runner = runner_of(world, system);
    *count = runner->count;
    return runner->items;
}

void *sk_world_item(SkWorld *world, const SkSystem *system, SkId id)
{
    if (!sk_world_entry(world, id))
        return NULL;
    for (SkItemWalk walk = sk_items_of(world, id.index); sk_items_next(&walk);) {
        if (walk.system == system)
            return walk.item;
    }
    return NULL;
}

void *sk_world_state(SkWorld *world, const SkSystem *system)
{
    return runner_of(world, system)->state;
}
