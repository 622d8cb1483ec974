/* Picking faces for the face bar, sliding their textures, and painting one's look on another. */
#include "editor/model/selection.h"
#include "editor/viewport/build/build.h"
#include "editor/viewport/gizmo_drag.h"
#include "game/brushes/brushes.h"

typedef struct Texturing {
    EdFace hot;
    vec3s grip, normal; /* Where the press met the face, in the world. */
    bool has_begun;
    EdGesture gesture;
} Texturing;

static bool is_active(const EdViewport *viewport)
{
    return ed_build_tool(viewport) == ED_BUILD_FACES;
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Texturing *texturing = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    return is_active(viewport) &&
           ed_face_at(editor, &pointer->lens, pointer->pixel, &texturing->hot) &&
           !ed_inherits_flag(editor, texturing->hot.brush, ED_LOCKED);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Texturing *texturing = state;
    if (!is_active(viewport) || !ed_build_takes(pointer))
        return false;
    if (!hover(viewport, state, pointer)) {
        ed_picked_faces(viewport)->count = 0;
        return false;
    }
    EdSpot spot = ed_find_spot(ed_viewport_editor(viewport), &pointer->lens, pointer->pixel,
                               (EdSpotQuery){0});
    *texturing = (Texturing){.hot = texturing->hot, .grip = spot.point, .normal = spot.normal};
    return true;
}

static void pick(EdViewport *viewport, EdFace face, bool toggles)
{
    EdFaceList *picked = ed_picked_faces(viewport);
    if (!toggles)
        picked->count = 0;
    for (size_t i = 0; i < picked->count; i++) {
        if (sk_id_equal(picked->items[i].brush, face.brush) &&
            picked->items[i].entry == face.entry) {
            SK_REMOVE(picked, i);
            return;
        }
    }
    SK_PUSH(picked, face);
}

/* How far a move in the world goes across the face's texture, in metres. */
static vec2s across_texture(EdEditor *editor, const Texturing *texturing, vec3s move)
{
    const SkFace *face = ed_face(editor, texturing->hot);
    if (!face->look.is_locked)
        return sk_face_project(texturing->normal, move);
    mat4s matrix = sk_world_matrix(ed_world(editor), texturing->hot.brush);
    move = glms_mat4_mulv3(glms_mat4_inv(matrix), move, 0);
    return sk_face_project(face->normal, glms_vec3_mul(move, glms_decompose_scalev(matrix)));
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Texturing *texturing = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    if (!texturing->has_begun) {
        pick(viewport, texturing->hot, false);
        texturing->gesture = ed_gesture_begin(editor, "Slide texture");
        texturing->has_begun = true;
    }
    vec3s point;
    if (!ed_gesture_is_live(editor, texturing->gesture) || !ed_face(editor, texturing->hot) ||
        !ed_lens_meet_plane(&pointer->lens, pointer->pixel, texturing->grip, texturing->normal,
                            &point))
        return;
    ed_gesture_rewind(editor, texturing->gesture);
    vec2s slid = across_texture(editor, texturing, glms_vec3_sub(point, texturing->grip));
    SkFaceLook look = ed_face(editor, texturing->hot)->look;
    float step = ed_viewport_step(viewport, pointer->modifiers);
    for (int i = 0; i < 2; i++)
        look.offset.raw[i] = ed_snap(look.offset.raw[i] - ed_snap(slid.raw[i], step), 1e-4F);
    ed_set_face_look(editor, texturing->hot, look, NULL);
    ed_gesture_preview(editor, texturing->gesture);
}

/* The offset and the lock belong to where a face is, and so stay. */
static void paint(EdEditor *editor, EdFace from, EdFace to)
{
    if (!ed_face(editor, from) || !ed_face(editor, to))
        return;
    SkFaceLook look = ed_face(editor, from)->look;
    look.offset = ed_face(editor, to)->look.offset;
    look.is_locked = ed_face(editor, to)->look.is_locked;
    EdGesture gesture = ed_gesture_begin(editor, "Paint face");
    ed_gesture_end(editor, gesture, ed_set_face_look(editor, to, look, NULL));
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Texturing *texturing = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    const EdFaceList *picked = ed_picked_faces(viewport);
    if (pointer->is_dragging)
        ed_gesture_commit(editor, texturing->gesture);
    else if ((pointer->modifiers & ED_SHIFT) && picked->count)
        paint(editor, SK_LAST(picked), texturing->hot);
    else
        pick(viewport, texturing->hot, pointer->modifiers & ED_CTRL);
}

static void cancel(EdViewport *viewport, void *state)
{
    ed_gesture_cancel(ed_viewport_editor(viewport), ((Texturing *)state)->gesture);
}

static bool is_live(EdViewport *viewport, void *state)
{
    const Texturing *texturing = state;
    return !texturing->has_begun ||
           ed_gesture_is_live(ed_viewport_editor(viewport), texturing->gesture);
}

static void draw_face(EdEditor *editor, const EdCanvas *canvas, EdFace face, vec4s color)
{
    SkWorld *world = ed_world(editor);
    if (ed_face(editor, face))
        ed_draw_brush_face(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, color, 2),
                           sk_world_brush(world, face.brush), ed_face(editor, face),
                           sk_world_matrix(world, face.brush));
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    if (!is_active(viewport))
        return;
    EdEditor *editor = ed_viewport_editor(viewport);
    const EdFaceList *picked = ed_picked_faces(viewport);
    if (canvas->pointer)
        draw_face(editor, canvas, ((Texturing *)state)->hot, ed_faded(ED_COLOR_TEXT, 0.6F));
    for (size_t i = 0; i < picked->count; i++)
        draw_face(editor, canvas, picked->items[i], ED_COLOR_ACCENT);
    ed_draw_build_hint(viewport, canvas,
                       picked->count ? "Drag to slide; Ctrl adds a face, Shift paints one"
                                     : "Click a face");
}

const EdTool ed_faces_tool = {
    .state_size = sizeof(Texturing),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .is_live = is_live,
    .draw = draw,
};
