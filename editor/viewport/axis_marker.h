/* The marker in a view's corner that shows which way the axes point. Clicking one of its knobs
 * looks from that side. */
#pragma once

#include "editor/viewport/camera.h"
#include "editor/viewport/lens.h"
#include "render/overlay.h"

void ed_axis_marker_draw(const EdLens *lens, EdSide hot, SkOverlay *overlay);
EdSide ed_axis_marker_hit(const EdLens *lens, vec2s pixel);
vec2s ed_axis_marker_knob(const EdLens *lens, EdSide side);
