/* What several tools do alike. */
#pragma once

#include "editor/viewport/gizmo.h"
#include "editor/viewport/tool.h"

/* `release`, `cancel` and `is_live` for a tool whose state starts with its drag's EdGesture. */
void ed_tool_commit(EdViewport *viewport, void *state, const EdPointer *pointer);
void ed_tool_cancel(EdViewport *viewport, void *state);
bool ed_tool_is_live(EdViewport *viewport, void *state);

/* A round handle with a rim. */
void ed_draw_knob(const EdCanvas *canvas, vec2s pixel, vec4s color);
void ed_gizmo_landmarks(const EdLandmarks *landmarks, const EdGizmo *gizmo);
