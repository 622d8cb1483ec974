/* Which side the user has chosen in which merge conflicts, at each point of the undo history. */
#pragma once

#include "core/bytes.h"
#include "scene/history.h"
#include "scene/merge.h"

typedef struct EdDecision {
    uint64_t conflict; /* A hash of its key and subject. */
    SkSide side;
} EdDecision;

typedef SK_ARRAY(EdDecision) EdDecisions; /* Sorted by conflict. */

/* NULL while the conflict is open. */
const EdDecision *ed_decision_on(const EdDecisions *decisions, const SkConflict *conflict);
void ed_decide(EdDecisions *decisions, const SkConflict *conflict, SkSide side);
EdDecisions ed_decisions_copy(const EdDecisions *decisions);
bool ed_decisions_equal(const EdDecisions *a, const EdDecisions *b);
void ed_decisions_encode(const EdDecisions *decisions, SkText *out);
/* Replaces `decisions`, and reads to the end. */
void ed_decisions_decode(EdDecisions *decisions, SkReader *reader);

typedef struct EdDecisionLogEntry {
    uint64_t state; /* The serial of the step that led to them, or 0 for the start. */
    EdDecisions decisions;
} EdDecisionLogEntry;

typedef SK_ARRAY(EdDecisionLogEntry) EdDecisionLog;

/* Takes over the decisions, and leaves them empty. */
void ed_decision_log_put(EdDecisionLog *log, uint64_t state, EdDecisions *decisions);
/* Those of the last step in effect that has any. Borrowed until the log changes. */
const EdDecisions *ed_decision_log_find(const EdDecisionLog *log, const SkHistory *history);
void ed_decision_log_release(EdDecisionLog *log);
