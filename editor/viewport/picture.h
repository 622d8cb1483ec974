/* From the viewport's state to pixels. */
#pragma once

#include "editor/viewport/viewport.h"

/* Borrowed, with its GL context current, until it is replaced by NULL. A saved render path that the
 * card cannot run gives way to the automatic one. */
void ed_viewport_set_renderer(EdViewport *viewport, SkRenderer *renderer);
SkRenderer *ed_viewport_renderer(const EdViewport *viewport);
/* What a pane draws. The overlay is good until the next call. */
SkRenderPass ed_viewport_pass(EdViewport *viewport, const EdPane *pane);
/* Draws every pane. The renderer's problems go to the log. */
bool ed_viewport_render(EdViewport *viewport, SkDestination destination, SkError *err);
