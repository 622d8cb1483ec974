#include "editor/viewport/tools/common.h"

#include "editor/model/gesture.h"
#include "editor/viewport/style.h"

/* Pixels, at a scale of 1. */
static const float KNOB_RADIUS = 5, KNOB_RIM = 1.5F;

void ed_tool_commit(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)pointer;
    ed_gesture_commit(ed_viewport_editor(viewport), *(EdGesture *)state);
}

void ed_tool_cancel(EdViewport *viewport, void *state)
{
    ed_gesture_cancel(ed_viewport_editor(viewport), *(EdGesture *)state);
}

bool ed_tool_is_live(EdViewport *viewport, void *state)
{
    return ed_gesture_is_live(ed_viewport_editor(viewport), *(EdGesture *)state);
}

void ed_draw_knob(const EdCanvas *canvas, vec2s pixel, vec4s color)
{
    float scale = canvas->lens.scale;
    ed_draw_disc(canvas->overlay, pixel, (KNOB_RADIUS + KNOB_RIM) * scale, ED_COLOR_PLATE);
    ed_draw_disc(canvas->overlay, pixel, KNOB_RADIUS * scale, color);
}

void ed_gizmo_landmarks(const EdLandmarks *landmarks, const EdGizmo *gizmo)
{
    for (EdHandle handle = ED_HANDLE_X; handle < ED_HANDLE_NONE; handle++) {
        vec2s pixel;
        if (ed_gizmo_locate(gizmo, &landmarks->lens, handle, &pixel))
            ed_landmark(landmarks, "gizmo", ed_handle_name(handle), pixel);
    }
}
