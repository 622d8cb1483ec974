#include "editor/model/internal/decisions.h"

#include "core/random.h"

static uint64_t hash_of(const SkConflict *conflict)
{
    char *identity = sk_format("%s\n%s", conflict->key, conflict->subject);
    uint64_t hash = sk_hash(identity, strlen(identity));
    free(identity);
    return hash;
}

/* The index of the first decision that is not before the conflict. */
static size_t place_of(const EdDecisions *decisions, uint64_t conflict)
{
    size_t low = 0;
    for (size_t high = decisions->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (decisions->items[middle].conflict < conflict)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void put(EdDecisions *decisions, EdDecision decision)
{
    size_t place = place_of(decisions, decision.conflict);
    if (place == decisions->count || decisions->items[place].conflict != decision.conflict) {
        SK_PUSH(decisions, decision);
        memmove(&decisions->items[place + 1], &decisions->items[place],
                (decisions->count - 1 - place) * sizeof decision);
    }
    decisions->items[place] = decision;
}

const EdDecision *ed_decision_on(const EdDecisions *decisions, const SkConflict *conflict)
{
    uint64_t hash = hash_of(conflict);
    size_t place = place_of(decisions, hash);
    bool is_there = place < decisions->count && decisions->items[place].conflict == hash;
    return is_there ? &decisions->items[place] : NULL;
}

void ed_decide(EdDecisions *decisions, const SkConflict *conflict, SkSide side)
{
    put(decisions, (EdDecision){hash_of(conflict), side});
}

EdDecisions ed_decisions_copy(const EdDecisions *decisions)
{
    EdDecisions copy = {0};
    for (size_t i = 0; i < decisions->count; i++)
        SK_PUSH(&copy, decisions->items[i]);
    return copy;
}

bool ed_decisions_equal(const EdDecisions *a, const EdDecisions *b)
{
    bool is_equal = a->count == b->count;
    for (size_t i = 0; is_equal && i < a->count; i++)
        is_equal =
            a->items[i].conflict == b->items[i].conflict && a->items[i].side == b->items[i].side;
    return is_equal;
}

void ed_decisions_encode(const EdDecisions *decisions, SkText *out)
{
    for (size_t i = 0; i < decisions->count; i++) {
        sk_put_u64(out, decisions->items[i].conflict);
        sk_put_u8(out, decisions->items[i].side == SK_THEIRS);
    }
}

void ed_decisions_decode(EdDecisions *decisions, SkReader *reader)
{
    decisions->count = 0;
    while (reader->left > 0 && !reader->failed) {
        uint64_t conflict = sk_take_u64(reader);
        put(decisions, (EdDecision){conflict, sk_take_u8(reader) ? SK_THEIRS : SK_OURS});
    }
}

static EdDecisions *entry_at(const EdDecisionLog *log, uint64_t state)
{
    for (size_t i = log->count; i-- > 0;) {
        if (log->items[i].state == state)
            return &log->items[i].decisions;
    }
    return NULL;
}

void ed_decision_log_put(EdDecisionLog *log, uint64_t state, EdDecisions *decisions)
{
    EdDecisions *earlier = entry_at(log, state);
    if (earlier) {
        SK_RELEASE(earlier);
        *earlier = *decisions;
    } else {
        SK_PUSH(log, (EdDecisionLogEntry){state, *decisions});
    }
    *decisions = (EdDecisions){0};
}

const EdDecisions *ed_decision_log_find(const EdDecisionLog *log, const SkHistory *history)
{
    static const EdDecisions none = {0};
    const EdDecisions *found = NULL;
    for (size_t i = sk_history_position(history); !found && i-- > 0;)
        found = entry_at(log, sk_history_step(history, i)->serial);
    found = found ? found : entry_at(log, 0);
    return found ? found : &none;
}

void ed_decision_log_release(EdDecisionLog *log)
{
    for (size_t i = 0; i < log->count; i++)
        SK_RELEASE(&log->items[i].decisions);
    SK_RELEASE(log);
}
