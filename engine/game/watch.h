/* What a debugger hangs on a world. A world that has none pays nothing for it. */
#pragma once

#include "game/system.h"
#include "script/behaviour/debugger.h"

/* Sums since the watcher last zeroed it. */
typedef struct SkStepProfile {
    uint64_t steps;
    double seconds[SK_PHASE_COUNT];
    double longest[SK_PHASE_COUNT]; /* In one step. */
} SkStepProfile;

struct SkWorldWatch {
    SkScriptDebugger *scripts;
    bool is_profiling;
    SkStepProfile profile;
    /* Of the step under way. A watcher that holds the step up takes that time off. */
    double step_seconds[SK_PHASE_COUNT];
};

/* The watch is borrowed, and outlasts a reload. It may not change during a step. */
void sk_world_set_watch(SkWorld *world, SkWorldWatch *watch);
/* May be NULL. */
SkWorldWatch *sk_world_watch(const SkWorld *world);
