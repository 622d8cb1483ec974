/* A step as plain bytes that name objects by key and properties by name, for the journal. */
#pragma once

#include "scene/history.h"

/* Call it from the history's listener, while the scene is as the event left it. For SK_STEP_UNDONE
 * the bytes describe the undoing, so a journal that began after the step can still follow. */
void sk_step_encode(const SkScene *scene, const SkStep *step, SkStepEvent event, SkText *out);

/* Makes those changes as one new step, in a scene that is as the encoded one was before. Damaged
 * bytes are refused and change nothing. */
bool sk_step_replay(SkHistory *history, const void *bytes, size_t length, SkError *err);

/* The unsaved tiles of the scene's buffers, which an export leaves out. Restoring is no change. */
void sk_buffers_encode(const SkScene *scene, SkText *out);
bool sk_buffers_restore(SkScene *scene, const void *bytes, size_t length, SkError *err);
