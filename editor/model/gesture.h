/* One gesture is one undo step, whether it is a click or a long drag:
 *
 *     EdGesture drag = ed_gesture_begin(editor, "Move");
 *     while (moving && ed_gesture_is_live(editor, drag)) {
 *         sk_scene_set(ed_scene(editor), ...);
 *         ed_gesture_preview(editor, drag);
 *     }
 *     ed_gesture_commit(editor, drag);
 *
 * Undo, redo, saving, opening and the beginning of another gesture all cancel the one under way.
 * Its owner must then leave the scene alone; the calls below do nothing with it. */
#pragma once

#include "editor/model/editor.h"

/* Zeroed is never live. */
typedef struct EdGesture {
    uint64_t serial;
} EdGesture;

EdGesture ed_gesture_begin(EdEditor *editor, const char *label);
bool ed_gesture_is_live(const EdEditor *editor, EdGesture gesture);
/* Tells the panels that this round of changes is over. */
void ed_gesture_preview(EdEditor *editor, EdGesture gesture);
/* Takes the changes back and keeps the gesture live. */
void ed_gesture_rewind(EdEditor *editor, EdGesture gesture);
/* Journals the step and echoes it in the console. False, with no step, if nothing changed. */
bool ed_gesture_commit(EdEditor *editor, EdGesture gesture);
/* Restores the scene bit for bit. */
void ed_gesture_cancel(EdEditor *editor, EdGesture gesture);
/* Commits if `succeeded` and otherwise cancels. Returns `succeeded`. */
bool ed_gesture_end(EdEditor *editor, EdGesture gesture, bool succeeded);

/* What turns edits of numbers into keys. `finish` runs just before the commit. */
typedef struct EdKeyer {
    void (*begin)(void *user);
    void (*finish)(void *user);
    void *user;
} EdKeyer;

void ed_set_keyer(EdEditor *editor, EdKeyer keyer);
/* The gesture that has just begun edits numbers of the selection, so it may end as keys. Read the
 * values that it starts from after this. */
void ed_gesture_may_key(EdEditor *editor);

bool ed_is_in_gesture(const EdEditor *editor);
/* Cancels the gesture under way. False if there was none. */
bool ed_interrupt_gesture(EdEditor *editor);

bool ed_can_undo(const EdEditor *editor);
bool ed_can_redo(const EdEditor *editor);
/* In mid-gesture these cancel the gesture, and do no more. */
void ed_undo(EdEditor *editor);
void ed_redo(EdEditor *editor);
/* Undoes or redoes until `position` steps are in effect. */
void ed_jump_in_history(EdEditor *editor, size_t position);
