/* Selecting with a click or a box. */
#include "editor/model/selection.h"
#include "editor/viewport/pick.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"

/* A scene of more objects than this has no landmarks for them. */
enum {
    MAX_LISTED = 500
};

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)viewport, (void)state;
    return pointer->button == ED_BUTTON_LEFT;
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    if (!pointer->is_dragging) {
        ed_select_at(viewport, &pointer->lens, pointer->start, pointer->modifiers);
        return;
    }
    EdSelectMode mode = ED_SELECT_ONLY;
    if (pointer->modifiers & ED_SHIFT)
        mode = ED_SELECT_ADD;
    else if (pointer->modifiers & ED_CTRL)
        mode = ED_SELECT_TOGGLE;
    SkIdList found = {0};
    ed_pick_box(viewport, &pointer->lens, pointer->start, pointer->pixel, &found);
    ed_select_many(ed_viewport_editor(viewport), found.items, found.count, mode);
    SK_RELEASE(&found);
}

static bool key(EdViewport *viewport, void *state, const EdKey *event)
{
    (void)state;
    if (event->key != ED_KEY_ESCAPE || !event->is_down)
        return false;
    ed_select_none(ed_viewport_editor(viewport));
    return true;
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    (void)viewport, (void)state;
    const EdPointer *pointer = canvas->pointer;
    if (!pointer || !pointer->is_dragging)
        return;
    ed_draw_rectangle(canvas->overlay, pointer->start, pointer->pixel,
                      ed_faded(ED_COLOR_ACCENT, 0.18F));
    ed_draw_frame(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_SCREEN, ED_COLOR_ACCENT, 1),
                  pointer->start, pointer->pixel);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    const SkScene *scene = ed_scene(editor);
    if (sk_scene_object_count(scene) > MAX_LISTED)
        return;
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        vec3s at = glms_vec3(sk_world_matrix(ed_world(editor), id).col[3]);
        vec2s pixel;
        if (ed_lens_shows(&landmarks->lens, at, 0) && ed_lens_project(&landmarks->lens, at, &pixel))
            ed_landmark(landmarks, "node", sk_scene_name(scene, id), pixel);
    }
}

const EdTool ed_select_tool = {
    .press = press, .release = release, .key = key, .draw = draw, .list = list};
