/* What stands in a pane's top corners: its name, which opens a menu, and the axis marker. */
#include "editor/viewport/axis_marker.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"

static const char *title_of(EdViewport *viewport, const EdPane *pane)
{
    const SkScene *scene = ed_scene(ed_viewport_editor(viewport));
    return sk_scene_has(scene, pane->through) ? sk_scene_name(scene, pane->through)
                                              : ed_camera_label(&pane->camera);
}

static vec2s title_corner(const EdLens *lens)
{
    return (vec2s){{ED_MARGIN * lens->scale, ED_MARGIN * lens->scale}};
}

static bool is_on_title(EdViewport *viewport, const EdPointer *pointer)
{
    vec2s at = glms_vec2_sub(pointer->pixel, title_corner(&pointer->lens));
    return at.x >= 0 && at.y >= 0 && at.y < ED_LABEL_HEIGHT * pointer->lens.scale &&
           at.x < ed_label_width(&pointer->lens, title_of(viewport, pointer->pane));
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    return is_on_title(viewport, pointer) ||
           ed_axis_marker_hit(&pointer->lens, pointer->pixel) != ED_SIDE_NONE;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    return pointer->button == ED_BUTTON_LEFT && hover(viewport, state, pointer);
}

/* Dragging the marker orbits, for a mouse with one button and no keyboard. */
static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    EdCamera *camera = ed_viewport_steer(viewport, pointer->pane);
    camera->is_orthographic = false;
    ed_camera_orbit(camera, glms_vec2_scale(pointer->travel, 0.8F / pointer->lens.scale));
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    EdSide side = ed_axis_marker_hit(&pointer->lens, pointer->start);
    if (pointer->is_dragging)
        return;
    if (side == ED_SIDE_NONE) {
        ed_viewport_request(viewport, ED_REQUEST_PANE_MENU);
        return;
    }
    EdCamera *camera = ed_viewport_steer(viewport, pointer->pane);
    bool is_there = camera->is_orthographic && ed_camera_side(camera) == side;
    ed_camera_set_side(camera, is_there ? (EdSide)((side + 3) % ED_SIDE_NONE) : side);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    (void)state;
    const EdPointer *pointer = canvas->pointer;
    bool is_hovering = pointer && !pointer->is_dragging;
    ed_draw_label(canvas->overlay, &canvas->lens, title_corner(&canvas->lens),
                  is_hovering && is_on_title(viewport, pointer) ? ED_COLOR_HOT : ED_COLOR_TEXT,
                  title_of(viewport, canvas->pane));
    ed_axis_marker_draw(&canvas->lens,
                        is_hovering ? ed_axis_marker_hit(&canvas->lens, pointer->pixel)
                                    : ED_SIDE_NONE,
                        canvas->overlay);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    static const char *const names[] = {"+x", "+y", "+z", "-x", "-y", "-z"};
    for (EdSide side = ED_SIDE_RIGHT; side < ED_SIDE_NONE; side++)
        ed_landmark(landmarks, "axis", names[side], ed_axis_marker_knob(&landmarks->lens, side));
    ed_landmark(landmarks, "title", title_of(viewport, landmarks->pane),
                glms_vec2_scale(title_corner(&landmarks->lens), 2));
}

const EdTool ed_corners_tool = {
    .hover = hover, .press = press, .drag = drag, .release = release, .draw = draw, .list = list};
