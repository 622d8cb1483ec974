/* Framing, the standard views, and looking through a camera node. */
#include "scene/targets/camera.h"
#include "editor/model/selection.h"
#include "editor/viewport/actions/actions.h"

static bool frame_selection(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_frame_selection(call->user);
    return true;
}

static bool frame_scene(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_frame_scene(call->user);
    return true;
}

static bool is_at_side(const EdCall *call)
{
    const EdPane *pane = ed_viewport_active_pane(call->user);
    EdSide side = (EdSide)call->action->argument;
    if (sk_scene_has(ed_scene(call->editor), pane->through))
        return false;
    if (side == ED_SIDE_NONE)
        return !pane->camera.is_orthographic;
    return pane->camera.is_orthographic && ed_camera_side(&pane->camera) == side;
}

static bool look_from_side(const EdCall *call, SkError *err)
{
    (void)err;
    EdCamera *camera = ed_viewport_steer(call->user, ed_viewport_active_pane(call->user));
    EdSide side = (EdSide)call->action->argument;
    if (side != ED_SIDE_NONE) {
        ed_camera_set_side(camera, side);
    } else if (camera->is_orthographic) {
        camera->is_orthographic = false;
        camera->yaw = ed_camera_default().yaw;
        camera->pitch = ed_camera_default().pitch;
    }
    ed_viewport_invalidate(call->user);
    return true;
}

/* The selected camera, or else the one that the game would use. */
static SkId camera_to_look_through(EdEditor *editor)
{
    SkId primary = ed_primary(editor);
    return sk_scene_data(ed_scene(editor), primary, &sk_camera_target)
               ? primary
               : sk_world_active_camera(ed_world(editor));
}

static bool has_camera(const EdCall *call)
{
    return !sk_id_is_none(camera_to_look_through(call->editor));
}

static bool looks_through(const EdCall *call)
{
    return sk_scene_has(ed_scene(call->editor), ed_viewport_active_pane(call->user)->through);
}

static bool look_through(const EdCall *call, SkError *err)
{
    (void)err;
    EdPane *pane = ed_viewport_active_pane(call->user);
    SkId through = looks_through(call) ? SK_NO_ID : camera_to_look_through(call->editor);
    pane->through = SK_NO_ID;
    ed_viewport_steer(call->user, pane);
    pane->through = through;
    ed_viewport_invalidate(call->user);
    return true;
}

#define SIDE(suffix, text, chord, side)                                                      \
    {                                                                                        \
        .name = "view." suffix, .label = (text), .menu = "View/Camera", .section = 10,       \
        .keys = (chord), .argument = (side), .is_checked = is_at_side, .run = look_from_side \
    }

static const EdAction actions[] = {
    {.name = "view.frame_selection",
     .label = "&Frame Selection",
     .icon = "frame",
     .menu = "View",
     .section = 10,
     .keys = "F",
     .run = frame_selection},
    {.name = "view.frame_scene",
     .label = "Frame &All",
     .menu = "View",
     .section = 10,
     .keys = "Shift+F",
     .run = frame_scene},
    SIDE("perspective", "&Perspective", "5", ED_SIDE_NONE),
    SIDE("top", "&Top", "7", ED_SIDE_TOP),
    SIDE("front", "&Front", "1", ED_SIDE_FRONT),
    SIDE("right", "&Right", "3", ED_SIDE_RIGHT),
    SIDE("bottom", "B&ottom", "Ctrl+7", ED_SIDE_BOTTOM),
    SIDE("back", "&Back", "Ctrl+1", ED_SIDE_BACK),
    SIDE("left", "&Left", "Ctrl+3", ED_SIDE_LEFT),
    {.name = "view.look_through",
     .label = "Look Through &Camera",
     .help = "Shows what the selected camera sees, or else the game's.",
     .icon = "camera",
     .menu = "View/Camera",
     .section = 10,
     .keys = "0",
     .is_enabled = has_camera,
     .is_checked = looks_through,
     .run = look_through},
};

const EdActionTable ed_camera_actions = {actions, SK_COUNT(actions)};
