/* Transactions and unlimited undo. While a history is attached, its scene may be changed only
 * inside a transaction. */
#pragma once

#include "scene/change.h"

typedef struct SkHistory SkHistory;

/* One committed transaction. Repeated sets of a property are one change, so a long drag is small.
 */
typedef struct SkStep {
    char *label;
    uint64_t serial; /* Never repeats in one history. */
    SK_ARRAY(SkChange) changes;
} SkStep;

/* Destroy it before its scene. */
SkHistory *sk_history_create(SkScene *scene);
void sk_history_destroy(SkHistory *history);
SkScene *sk_history_scene(const SkHistory *history);

/* Transactions do not nest. */
void sk_history_begin(SkHistory *history, const char *label);
/* Makes a step and drops the undone ones. False, with no step, if nothing changed. */
bool sk_history_commit(SkHistory *history);
/* The commit will make a step even if nothing changes, for an edit of something that is kept beside
 * the scene. Gives the serial that the step will have. */
uint64_t sk_history_insist(SkHistory *history);
/* Restores the scene bit for bit, and ends the transaction. */
void sk_history_cancel(SkHistory *history);
/* Restores the scene and keeps the transaction open. False if there was nothing to take back. */
bool sk_history_rewind(SkHistory *history);

/* False at the ends of the history. An open transaction must have no changes yet. */
bool sk_history_undo(SkHistory *history);
bool sk_history_redo(SkHistory *history);

size_t sk_history_step_count(const SkHistory *history);
const SkStep *sk_history_step(const SkHistory *history, size_t index);
/* How many steps are in effect; the rest are undone. */
size_t sk_history_position(const SkHistory *history);
/* The serial of the last step in effect, or 0. Equal states are equal scenes: keep it on saving. */
uint64_t sk_history_state(const SkHistory *history);

typedef enum SkStepEvent {
    SK_STEP_COMMITTED,
    SK_STEP_UNDONE,
    SK_STEP_REDONE,
} SkStepEvent;

/* The change that the event made at that turn: an undo reverses the changes and their order. Its
 * values are borrowed from the step. */
SkChange sk_step_change(const SkStep *step, SkStepEvent event, size_t index);

/* Called after the event. There is one listener. */
typedef void SkStepFn(const SkHistory *history, SkStepEvent event, const SkStep *step, void *user);
void sk_history_listen(SkHistory *history, SkStepFn *listener, void *user);

/* Rewrites every path in the scene and in all steps, which is no step itself: for when the scene's
 * file moves to another folder. */
void sk_history_map_paths(SkHistory *history, SkPathMapFn *map, void *user);
