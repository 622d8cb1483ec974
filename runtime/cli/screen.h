/* A renderer with no window, for the commands that draw. */
#pragma once

#include "render/headless.h"
#include "runtime/common/stage.h"

/* Zeroed is none. */
typedef struct SkScreen {
    SkHeadless *context;
    SkRenderer *renderer;
} SkScreen;

/* Release the screen either way. */
bool sk_screen_open(SkScreen *screen, const SkArguments *arguments, SkReport *report);
void sk_screen_release(SkScreen *screen);
/* The pass for this frame. The first call fixes the view of a scene with no camera. */
SkRenderPass sk_screen_pass(SkStage *stage, const SkArguments *arguments);
/* Draws the world as it stands. The report also gets faults that do not stop a frame. */
bool sk_screen_draw(SkScreen *screen, SkStage *stage, const SkArguments *arguments,
                    SkReport *report);
