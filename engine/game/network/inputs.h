/* A remote player's inputs, between their arrival and their step. The server uses one in each
 * step, so a client cannot go faster by sending more. */
#pragma once

#include "game/input/input.h"
#include "game/network/fields.h"

/* Zeroed is empty. */
typedef struct SkInputQueue {
    SkPeerInput inputs[SK_KEPT_INPUTS]; /* By number, as far as it goes round. */
    uint32_t numbers[SK_KEPT_INPUTS];
    uint32_t newest, used;
    SkPeerInput now, before;
    int starved; /* Steps in a row with nothing new. */
    /* How many waited, at the least, in the steps since it last looked for slack. */
    uint32_t least_waiting;
    int steps_watched;
} SkInputQueue;

/* Numbers count from 1. They may come late, twice or never. */
void sk_inputs_add(SkInputQueue *queue, uint32_t number, const SkPeerInput *input);
/* Moves `now` on. With nothing new it is held for a moment, and then let go. */
void sk_inputs_step(SkInputQueue *queue);
SkInputLevel sk_inputs_action(const SkInputQueue *queue, size_t action);
