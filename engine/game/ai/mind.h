/* What the AI's own files share. Others use ai.h. */
#pragma once

#include "core/random.h"
#include "game/actors/actors.h"
#include "game/ai/ai.h"

/* An enemy or a noise that it has in mind. */
typedef struct SkAlert {
    float seconds_left; /* 0 while there is none. */
    SkId enemy;         /* None for a noise that nobody made. */
    vec3s position;     /* Where it was last noticed. */
    bool is_in_sight;
} SkAlert;

/* What it is about within one behaviour. Zeroed when that changes. */
typedef struct SkErrand {
    float wait; /* Seconds. */
    vec3s point;
    bool is_under_way;
} SkErrand;

typedef struct SkMind {
    SkRandom random;
    int32_t authored; /* The `behaviour` row as it was last seen. */
    bool is_overruled;
    SkBehaviour given;
    SkId subject;

    SkBehaviour doing;
    SkErrand errand;
    SkAlert alert;
    bool has_post, has_left_post;
    vec3s post;
    float post_yaw;
    SkId waypoint;
    bool goes_back, has_finished_route;
    bool is_acting; /* Its last decision was to do something. */
} SkMind;

/* One actor in one step. */
typedef struct SkThinker {
    SkWorld *world;
    SkId id;
    const SkActor *actor;
    SkFigure figure;
    SkMind *mind;
    SkBehaviour behaviour; /* That it has been given. */
    SkId target, route;    /* Each is none unless it exists. */
} SkThinker;

/* senses.c */

/* Brings the alert up to date. */
void sk_mind_sense(const SkThinker *thinker);

/* behaviours.c */

/* Fills in the decision, or returns false to stand still. */
typedef bool SkBehaveFn(const SkThinker *thinker, SkDecision *decision);
extern SkBehaveFn *const sk_behaviours[SK_BEHAVIOUR_COUNT];
