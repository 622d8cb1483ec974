#include "game/network/inputs.h"

enum {
    STEPS_HELD = 20,
    /* Inputs that wait are a guard against uneven arrival, and also a delay. */
    MOST_WAITING = 20,
    STEPS_PER_LOOK = 60,
};

void sk_inputs_add(SkInputQueue *queue, uint32_t number, const SkPeerInput *input)
{
    if (number <= queue->used || number < queue->numbers[number % SK_KEPT_INPUTS])
        return;
    queue->inputs[number % SK_KEPT_INPUTS] = *input;
    queue->numbers[number % SK_KEPT_INPUTS] = number;
    if (number > queue->newest)
        queue->newest = number;
    if (queue->newest - queue->used > SK_KEPT_INPUTS)
        queue->used = queue->newest - SK_KEPT_INPUTS;
}

/* NULL if none waits. One that never came is passed over. */
static const SkPeerInput *take_next(SkInputQueue *queue)
{
    while (queue->used < queue->newest) {
        uint32_t place = ++queue->used % SK_KEPT_INPUTS;
        if (queue->numbers[place] == queue->used)
            return &queue->inputs[place];
    }
    return NULL;
}

static uint8_t level_of(const SkPeerInput *input, size_t action)
{
    for (int i = 0; i < input->action_count; i++) {
        if (input->actions[i].index == action)
            return input->actions[i].level;
    }
    return 0;
}

/* Two in one step. What only the earlier one pressed still counts. */
static SkPeerInput merged(const SkPeerInput *earlier, SkPeerInput later)
{
    later.decision.buttons |= earlier->decision.buttons;
    for (int i = 0; i < earlier->action_count && later.action_count < SK_HELD_ACTIONS; i++) {
        if (!level_of(&later, earlier->actions[i].index))
            later.actions[later.action_count++] = earlier->actions[i];
    }
    return later;
}

static uint32_t count_slack(SkInputQueue *queue)
{
    uint32_t waiting = queue->newest - queue->used;
    if (queue->steps_watched++ == 0 || waiting < queue->least_waiting)
        queue->least_waiting = waiting;
    if (waiting > MOST_WAITING) {
        queue->steps_watched = 0;
        return waiting - MOST_WAITING / 2;
    }
    if (queue->steps_watched < STEPS_PER_LOOK)
        return 0;
    queue->steps_watched = 0;
    return queue->least_waiting / 2;
}

void sk_inputs_step(SkInputQueue *queue)
{
    queue->before = queue->now;
    const SkPeerInput *next = take_next(queue);
    if (next) {
        queue->now = *next;
        queue->starved = 0;
    } else if (queue->starved < STEPS_HELD) {
        queue->starved++;
    } else {
        SkDecision aim = {.yaw = queue->now.decision.yaw, .pitch = queue->now.decision.pitch};
        queue->now = (SkPeerInput){.decision = aim};
    }
    for (uint32_t slack = count_slack(queue); slack > 0; slack--) {
        next = take_next(queue);
        if (next)
            queue->now = merged(&queue->now, *next);
    }
}

SkInputLevel sk_inputs_action(const SkInputQueue *queue, size_t action)
{
    return (SkInputLevel){(float)level_of(&queue->now, action) / SK_FULL_LEVEL,
                          (float)level_of(&queue->before, action) / SK_FULL_LEVEL};
}
