/* Shows skeletons, names the bone under the pointer, and attaches the selection to a clicked one.
 */
#include "editor/model/edit.h"
#include "editor/model/selection.h"
#include "editor/viewport/skeleton.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"

typedef struct Bones {
    SkId mesh; /* With `bone`: what was pressed, since it may move on before the release. */
    uint32_t bone;
} Bones;

static bool is_picking(const EdViewport *viewport)
{
    return ed_viewport_option(viewport, ED_OPTION_PICK_BONE);
}

static SkIdList shown_skeletons(EdViewport *viewport, const EdLens *lens)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    SkIdList meshes = {0};
    if (is_picking(viewport))
        ed_skeletons_in_view(editor, lens, &meshes);
    else if (ed_viewport_option(viewport, ED_OPTION_SKELETONS))
        ed_skeletons_near(editor, ed_primary(editor), &meshes);
    return meshes;
}

/* Unless the user has asked to pick a bone, only joints count: a click beside one is for the model.
 */
static SkBone bone_at(EdViewport *viewport, const EdPointer *pointer, bool with_shafts)
{
    SkIdList meshes = shown_skeletons(viewport, &pointer->lens);
    SkBone bone = ed_skeletons_hit(ed_world(ed_viewport_editor(viewport)), &meshes, &pointer->lens,
                                   pointer->pixel, with_shafts);
    SK_RELEASE(&meshes);
    return bone;
}

static SkBone bone_to_attach_to(EdViewport *viewport, const EdPointer *pointer)
{
    SkBone bone = bone_at(viewport, pointer, is_picking(viewport));
    bool can_attach =
        !sk_id_is_none(bone.mesh) && ed_can_attach(ed_viewport_editor(viewport), bone.mesh);
    return can_attach ? bone : (SkBone){0};
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    return !sk_id_is_none(bone_at(viewport, pointer, true).mesh);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    if (pointer->button != ED_BUTTON_LEFT)
        return false;
    SkBone bone = bone_to_attach_to(viewport, pointer);
    *(Bones *)state = (Bones){bone.mesh, bone.index};
    return is_picking(viewport) || !sk_id_is_none(bone.mesh);
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    const Bones *pressed = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    const SkModel *model = sk_world_model(ed_world(editor), pressed->mesh);
    if (pointer->is_dragging || !model || pressed->bone >= model->node_count)
        return;
    ed_viewport_set_option(viewport, ED_OPTION_PICK_BONE, false);
    SkError err;
    if (!ed_attach(editor, pressed->mesh, model->nodes[pressed->bone].name,
                   pointer->modifiers & ED_SHIFT, &err))
        ed_show_error(editor, "It could not be attached", &err);
}

static bool key(EdViewport *viewport, void *state, const EdKey *event)
{
    (void)state;
    if (event->key != ED_KEY_ESCAPE || !event->is_down || !is_picking(viewport))
        return false;
    ed_viewport_set_option(viewport, ED_OPTION_PICK_BONE, false);
    return true;
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    (void)state;
    if (ed_viewport_option(viewport, ED_OPTION_POSE))
        return;
    EdEditor *editor = ed_viewport_editor(viewport);
    SkBone hot = canvas->pointer ? bone_at(viewport, canvas->pointer, true) : (SkBone){0};
    SkBone ridden = sk_world_ridden_bone(ed_world(editor), ed_primary(editor));
    SkIdList meshes = shown_skeletons(viewport, &canvas->lens);
    for (size_t i = 0; i < meshes.count; i++)
        ed_skeleton_draw(ed_world(editor), meshes.items[i], hot, ridden, &canvas->lens,
                         canvas->overlay);
    if (is_picking(viewport))
        ed_draw_hint(canvas->overlay, &canvas->lens,
                     meshes.count > 0 ? "Click a bone. Shift keeps the world pose; Esc cancels."
                                      : "No skeleton is near enough to pick from. Esc cancels.");
    SK_RELEASE(&meshes);
    if (!canvas->pointer || !hot.name)
        return;
    if (bone_to_attach_to(viewport, canvas->pointer).name)
        ed_draw_attach_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, hot.name,
                           canvas->pointer->modifiers & ED_SHIFT);
    else
        ed_draw_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, ED_COLOR_TEXT,
                    hot.name);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    SkWorld *world = ed_world(ed_viewport_editor(viewport));
    SkIdList meshes = shown_skeletons(viewport, &landmarks->lens);
    for (size_t i = 0; i < meshes.count; i++) {
        const SkModel *model = sk_world_model(world, meshes.items[i]);
        for (uint32_t bone = 0; bone < model->node_count; bone++) {
            vec2s pixel;
            if (ed_bone_pixel(world, meshes.items[i], bone, &landmarks->lens, &pixel))
                ed_landmark(landmarks, "bone", model->nodes[bone].name, pixel);
        }
    }
    SK_RELEASE(&meshes);
}

const EdTool ed_bones_tool = {
    .state_size = sizeof(Bones),
    .hover = hover,
    .press = press,
    .release = release,
    .key = key,
    .draw = draw,
    .list = list,
};
