#include "editor/model/conflicts.h"

#include "editor/model/internal/state.h"

const SkConflictList *ed_conflicts(const EdEditor *editor)
{
    static const SkConflictList none = {0};
    const EdMerge *merge = editor->document->merge;
    return merge && (merge->open_count > 0 || merge->is_in_file) ? &merge->conflicts : &none;
}

bool ed_conflict_is_settled(const EdEditor *editor, size_t index)
{
    const EdMerge *merge = editor->document->merge;
    return ed_decision_on(&merge->decisions, &merge->conflicts.items[index]) != NULL;
}

size_t ed_open_conflict_count(const EdEditor *editor)
{
    return editor->document->merge ? editor->document->merge->open_count : 0;
}

/* The caller releases them. */
static EdDecisions decide(const EdMerge *merge, size_t index, SkSide side)
{
    EdDecisions decisions = {0};
    if (index != ED_THE_REST || merge->open_count > 0)
        decisions = ed_decisions_copy(&merge->decisions);
    if (index == ED_THE_REST)
        ed_merge_decide_rest(merge, &decisions, side);
    else
        ed_decide(&decisions, &merge->conflicts.items[index], side);
    return decisions;
}

static bool apply(EdDocument *document, const EdDecisions *decisions, SkError *err)
{
    SkScene *outcome = ed_merge_outcome(document->merge, document->scene, decisions, err);
    bool ok = outcome && sk_scene_conform(document->scene, outcome, err);
    sk_scene_destroy(outcome);
    return ok;
}

static bool is_conflict(const EdEditor *editor, size_t index)
{
    return (index == ED_THE_REST ? 0 : index) < ed_conflicts(editor)->count;
}

static EdGesture begin_step(EdEditor *editor, size_t index, SkSide side)
{
    const char *verb = side == SK_OURS ? "Keep Mine" : "Take Theirs";
    char *label = index == ED_THE_REST
                      ? sk_strdup(verb)
                      : sk_format("%s: %s", verb, ed_conflicts(editor)->items[index].name);
    EdGesture gesture = ed_gesture_begin(editor, label);
    free(label);
    return gesture;
}

bool ed_settle_conflict(EdEditor *editor, size_t index, SkSide side, SkError *err)
{
    if (!is_conflict(editor, index))
        return sk_fail(err, "the scene has no such conflict");
    EdDocument *document = editor->document;
    EdGesture gesture = begin_step(editor, index, side);
    EdDecisions decisions = decide(document->merge, index, side);
    bool is_news = !ed_decisions_equal(&decisions, &document->merge->decisions);
    bool ok = !is_news || apply(document, &decisions, err);
    if (ok && is_news) {
        ed_decision_log_put(&document->merge->log, sk_history_insist(document->history),
                            &decisions);
    }
    SK_RELEASE(&decisions);
    return ed_gesture_end(editor, gesture, ok);
}

EdGesture ed_preview_conflict(EdEditor *editor, size_t index, SkSide side)
{
    if (!is_conflict(editor, index))
        return (EdGesture){0};
    EdGesture gesture = begin_step(editor, index, side);
    EdDecisions decisions = decide(editor->document->merge, index, side);
    SkError err;
    if (!apply(editor->document, &decisions, &err))
        ed_gesture_rewind(editor, gesture);
    SK_RELEASE(&decisions);
    ed_gesture_preview(editor, gesture);
    return gesture;
}
