#include "net/snapshot.h"

void sk_history_put(SkStateHistory *history, uint32_t tick, const SkNetState *state)
{
    uint32_t place = tick % SK_KEPT_TICKS;
    if (history->ticks[place] > tick)
        return;
    history->ticks[place] = tick;
    history->states[place] = *state;
}

const SkNetState *sk_history_at(const SkStateHistory *history, uint32_t tick)
{
    uint32_t place = tick % SK_KEPT_TICKS;
    return tick && history->ticks[place] == tick ? &history->states[place] : NULL;
}

/* The set's bits, counted back from another tick, which is not before its newest. */
static uint32_t bits_from(SkTickSet set, uint32_t newest)
{
    return newest - set.newest < SK_KEPT_TICKS ? set.bits << (newest - set.newest) : 0;
}

void sk_tick_set_add(SkTickSet *set, uint32_t tick)
{
    uint32_t newest = tick > set->newest ? tick : set->newest;
    *set = (SkTickSet){newest, bits_from(*set, newest) | bits_from((SkTickSet){tick, 1}, newest)};
}

uint32_t sk_tick_sets_meet(SkTickSet a, SkTickSet b)
{
    uint32_t newest = a.newest > b.newest ? a.newest : b.newest;
    uint32_t both = bits_from(a, newest) & bits_from(b, newest);
    return both ? newest - (uint32_t)__builtin_ctz(both) : 0;
}

void sk_put_state(SkText *out, const SkStateHistory *history, uint32_t tick, uint32_t known)
{
    const SkNetState *state = sk_history_at(history, tick);
    const SkNetState *kept = known < tick ? sk_history_at(history, known) : NULL;
    SkNetState base = kept ? *kept : (SkNetState){0};
    uint32_t changed = 0;
    for (int i = 0; i < SK_STATE_FIELDS; i++)
        changed |= (uint32_t)(state->fields[i] != base.fields[i]) << i;
    sk_put_count(out, kept ? tick - known : 0);
    sk_put_count(out, changed);
    for (int i = 0; i < SK_STATE_FIELDS; i++) {
        if (changed >> i & 1)
            sk_put_signed(out, (int32_t)((uint32_t)state->fields[i] - (uint32_t)base.fields[i]));
    }
}

bool sk_take_state(SkReader *reader, SkStateHistory *history, uint32_t tick)
{
    uint32_t age = sk_take_count(reader, tick - 1);
    const SkNetState *base = age ? sk_history_at(history, tick - age) : &(SkNetState){0};
    if (!base)
        return false;
    SkNetState state = *base;
    uint32_t changed = sk_take_count(reader, (1U << SK_STATE_FIELDS) - 1);
    for (int i = 0; i < SK_STATE_FIELDS; i++) {
        if (changed >> i & 1)
            state.fields[i] =
                (int32_t)((uint32_t)state.fields[i] + (uint32_t)sk_take_signed(reader));
    }
    if (!reader->failed)
        sk_history_put(history, tick, &state);
    return !reader->failed;
}
