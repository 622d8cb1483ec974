/* What happened to actors. An event that is told in one step can be read throughout the next, by
 * every system alike. Its ids may name what has since been deleted. */
#pragma once

#include "game/system.h"

typedef enum SkEventKind {
    SK_EVENT_USED,    /* By `other`. */
    SK_EVENT_DAMAGED, /* By `other`, or none; `amount` is in health. */
    SK_EVENT_DIED,    /* By `other`, or none. */
    SK_EVENT_REVIVED,
    SK_EVENT_ATTACKED, /* It began an attack. */
    SK_EVENT_JUMPED,
    SK_EVENT_LANDED,  /* On `other`, or none; `amount` is in m/s. */
    SK_EVENT_BUMPED,  /* It began to walk into `other`, which is an actor. */
    SK_EVENT_ENTERED, /* The vehicle `other`. */
    SK_EVENT_LEFT,    /* The vehicle `other`. */
    SK_EVENT_TAKEN_OVER,
    SK_EVENT_LET_GO,
    SK_EVENT_ARRIVED,    /* Where it was ordered to go. */
    SK_EVENT_CLIP_ENDED, /* One from sk_actor_play_clip. */
    SK_EVENT_CLICKED,    /* Under the overhead camera's cursor. The actor is none for the ground. */
    SK_EVENT_NOISE,      /* It carries `amount` metres. The actor may be none. */
    SK_EVENT_KIND_COUNT,
} SkEventKind;

typedef struct SkEvent {
    SkEventKind kind;
    SkId actor, other;
    vec3s position;
    float amount;
} SkEvent;

void sk_events_tell(SkWorld *world, SkEvent event);
/* Those told in the step before this one, or between the two. Telling more does not move them. */
const SkEvent *sk_events(SkWorld *world, size_t *count);
/* Tells SK_EVENT_NOISE. Running, landing and attacking make noises by themselves. */
void sk_make_noise(SkWorld *world, SkId maker, vec3s position, float range);
