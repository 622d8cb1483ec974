#include "editor/model/gesture.h"

#include "editor/model/internal/state.h"

EdGesture ed_gesture_begin(EdEditor *editor, const char *label)
{
    ed_interrupt_gesture(editor);
    sk_history_begin(editor->document->history, label);
    editor->live_gesture = ++editor->last_gesture;
    return (EdGesture){editor->live_gesture};
}

bool ed_gesture_is_live(const EdEditor *editor, EdGesture gesture)
{
    return gesture.serial != 0 && gesture.serial == editor->live_gesture;
}

void ed_gesture_preview(EdEditor *editor, EdGesture gesture)
{
    if (ed_gesture_is_live(editor, gesture))
        ed_finish_changes(editor);
}

void ed_gesture_rewind(EdEditor *editor, EdGesture gesture)
{
    if (ed_gesture_is_live(editor, gesture))
        sk_history_rewind(editor->document->history);
}

bool ed_gesture_commit(EdEditor *editor, EdGesture gesture)
{
    if (!ed_gesture_is_live(editor, gesture))
        return false;
    if (editor->keying_gesture == gesture.serial && editor->keyer.finish)
        editor->keyer.finish(editor->keyer.user);
    editor->live_gesture = 0;
    bool made_step = sk_history_commit(editor->document->history);
    ed_finish_changes(editor);
    return made_step;
}

void ed_gesture_cancel(EdEditor *editor, EdGesture gesture)
{
    if (!ed_gesture_is_live(editor, gesture))
        return;
    editor->live_gesture = 0;
    sk_history_cancel(editor->document->history);
    ed_finish_changes(editor);
}

bool ed_gesture_end(EdEditor *editor, EdGesture gesture, bool succeeded)
{
    if (succeeded)
        ed_gesture_commit(editor, gesture);
    else
        ed_gesture_cancel(editor, gesture);
    return succeeded;
}

void ed_set_keyer(EdEditor *editor, EdKeyer keyer)
{
    editor->keyer = keyer;
}

void ed_gesture_may_key(EdEditor *editor)
{
    editor->keying_gesture = editor->live_gesture;
    if (editor->keyer.begin)
        editor->keyer.begin(editor->keyer.user);
}

bool ed_is_in_gesture(const EdEditor *editor)
{
    return editor->live_gesture != 0;
}

bool ed_interrupt_gesture(EdEditor *editor)
{
    if (!ed_is_in_gesture(editor))
        return false;
    editor->scene_changed = true; /* So that its owner hears, even if it had changed nothing. */
    ed_gesture_cancel(editor, (EdGesture){editor->live_gesture});
    return true;
}

bool ed_can_undo(const EdEditor *editor)
{
    return ed_is_in_gesture(editor) || sk_history_position(ed_history(editor)) > 0;
}

bool ed_can_redo(const EdEditor *editor)
{
    const SkHistory *history = ed_history(editor);
    return ed_is_in_gesture(editor) ||
           sk_history_position(history) < sk_history_step_count(history);
}

void ed_undo(EdEditor *editor)
{
    if (!ed_interrupt_gesture(editor) && ed_can_undo(editor))
        ed_jump_in_history(editor, sk_history_position(ed_history(editor)) - 1);
}

void ed_redo(EdEditor *editor)
{
    if (!ed_interrupt_gesture(editor))
        ed_jump_in_history(editor, sk_history_position(ed_history(editor)) + 1);
}

void ed_jump_in_history(EdEditor *editor, size_t position)
{
    ed_interrupt_gesture(editor);
    SkHistory *history = editor->document->history;
    SkIdList returned = {0};
    editor->created = &returned;
    for (bool moved = true; moved && sk_history_position(history) != position;) {
        returned.count = 0;
        moved = sk_history_position(history) > position ? sk_history_undo(history)
                                                        : sk_history_redo(history);
    }
    editor->created = NULL;
    if (returned.count > 0)
        ed_select_tops(editor, &returned);
    SK_RELEASE(&returned);
    ed_finish_changes(editor);
}
