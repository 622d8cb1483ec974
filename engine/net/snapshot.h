/* The states of things that move, sent over a channel that loses packets. Each state goes as its
 * difference from the last one that the client is known to have, so nothing is ever sent twice in
 * order to make up for a loss. Ticks count snapshots, from 1. */
#pragma once

#include "net/wire.h"

enum {
    SK_STATE_FIELDS = 17,
    SK_KEPT_TICKS = 32,
    SK_LONGEST_STATE = 4 + 5 * SK_STATE_FIELDS, /* Bytes. */
};

/* The first seven fields are the cheapest to change. */
typedef struct SkNetState {
    int32_t fields[SK_STATE_FIELDS];
} SkNetState;

/* One thing's recent states. Zeroed has none. */
typedef struct SkStateHistory {
    uint32_t ticks[SK_KEPT_TICKS];
    SkNetState states[SK_KEPT_TICKS];
} SkStateHistory;

/* It does not replace a later one. */
void sk_history_put(SkStateHistory *history, uint32_t tick, const SkNetState *state);
/* NULL if it has none of that tick. */
const SkNetState *sk_history_at(const SkStateHistory *history, uint32_t tick);

/* Some of the last 32 ticks. Zeroed is none. */
typedef struct SkTickSet {
    uint32_t newest;
    uint32_t bits; /* Bit i stands for newest - i. */
} SkTickSet;

void sk_tick_set_add(SkTickSet *set, uint32_t tick);
/* The latest that is in both, or 0. */
uint32_t sk_tick_sets_meet(SkTickSet a, SkTickSet b);

/* Writes the state of `tick` against that of `known`, or in full if that is 0 or forgotten. */
void sk_put_state(SkText *out, const SkStateHistory *history, uint32_t tick, uint32_t known);
/* Reads one into the history. False if it is malformed, or builds on a state that is not there. */
bool sk_take_state(SkReader *reader, SkStateHistory *history, uint32_t tick);
