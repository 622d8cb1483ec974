/* The Animate menu. */
#include "editor/model/actions.h"
#include "editor/model/selection.h"
#include "editor/viewport/animation/state.h"

static EdAnimator *animator_of(const EdCall *call)
{
    return call->user;
}

static bool redraw(const EdCall *call, bool ok)
{
    ed_viewport_invalidate(animator_of(call)->viewport);
    return ok;
}

static bool is_editing(const EdCall *call)
{
    return !ed_viewport_play(animator_of(call)->viewport)->is_playing;
}

static bool can_key(const EdCall *call)
{
    return is_editing(call) && ed_selection(call->editor)->count > 0;
}

static bool has_keys(const EdCall *call)
{
    return ed_keys_bounds(call->user).count > 0;
}

static bool can_paste(const EdCall *call)
{
    return ed_keys_can_paste(call->user);
}

static bool key(const EdCall *call, SkError *err)
{
    return redraw(call, ed_key_selection(call->user, err));
}

static bool add_clip(const EdCall *call, SkError *err)
{
    return redraw(call, ed_animator_add_clip(call->user, err));
}

static bool is_on(const EdCall *call)
{
    return ed_viewport_option(animator_of(call)->viewport, (EdOption)call->action->argument);
}

static bool flip(const EdCall *call, SkError *err)
{
    (void)err;
    EdViewport *viewport = animator_of(call)->viewport;
    EdOption option = (EdOption)call->action->argument;
    ed_interrupt_gesture(call->editor);
    ed_viewport_set_option(viewport, option, !is_on(call));
    if (is_on(call))
        ed_timeline_pause(ed_viewport_timeline(viewport));
    if (is_on(call) && option == ED_OPTION_POSE)
        ed_viewport_set_option(viewport, ED_OPTION_GIZMO, ED_GIZMO_ROTATE);
    return redraw(call, true);
}

static bool seek_key(const EdCall *call, SkError *err)
{
    (void)err;
    ed_animator_seek_key(call->user, call->action->argument);
    return true;
}

static bool select_all(const EdCall *call, SkError *err)
{
    (void)err;
    ed_keys_select_all(call->user, true);
    return redraw(call, true);
}

static bool delete_keys(const EdCall *call, SkError *err)
{
    return redraw(call, ed_keys_delete(call->user, err));
}

static bool copy(const EdCall *call, SkError *err)
{
    (void)err;
    ed_keys_copy(call->user);
    return redraw(call, true);
}

static bool cut(const EdCall *call, SkError *err)
{
    return copy(call, err) && delete_keys(call, err);
}

static bool paste(const EdCall *call, SkError *err)
{
    return redraw(call, ed_keys_paste(call->user, err));
}

static bool set_segment(const EdCall *call, SkError *err)
{
    (void)err;
    ed_keys_set_segment(call->user, (SkSegment)call->action->argument);
    return true;
}

static bool set_tangents(const EdCall *call, SkError *err)
{
    (void)err;
    ed_keys_set_tangents(call->user, call->action->argument);
    return true;
}

#define IN(section_) .menu = "Animate", .section = (section_)
#define ON_KEYS(section_) IN(section_), .scope = "animation", .is_enabled = has_keys
#define SWITCH(option) \
    .argument = (option), .is_enabled = is_editing, .is_checked = is_on, .run = flip

static const EdAction actions[] = {
    {.name = "animate.new_clip",
     .label = "&New Clip",
     .help = "Makes a clip for the selected actor, or else for the scene.",
     .icon = "add",
     IN(10),
     .is_enabled = is_editing,
     .run = add_clip},
    {.name = "animate.key",
     .label = "&Key Selection",
     .help = "Keys its position and rotation, and whatever else of it has a curve.",
     .icon = "key-add",
     IN(20),
     .keys = "K",
     .is_enabled = can_key,
     .run = key},
    {.name = "animate.auto_key",
     .label = "&Auto-Key",
     .help = "Every edit of a number makes a key at the playhead.",
     .icon = "record",
     IN(20),
     .keys = "Shift+K",
     SWITCH(ED_OPTION_AUTO_KEY)},
    {.name = "animate.pose",
     .label = "Pose &Bones",
     .help = "Click a bone, and turn or move it with the gizmo. That keys it.",
     .icon = "bone",
     IN(20),
     .keys = "Shift+B",
     SWITCH(ED_OPTION_POSE)},
    {.name = "animate.previous_key",
     .label = "P&revious Key",
     .icon = "key-previous",
     IN(30),
     .keys = "Ctrl+,",
     .argument = -1,
     .is_enabled = is_editing,
     .run = seek_key},
    {.name = "animate.next_key",
     .label = "N&ext Key",
     .icon = "key-next",
     IN(30),
     .keys = "Ctrl+.",
     .argument = 1,
     .is_enabled = is_editing,
     .run = seek_key},
    {.name = "animate.cut",
     .label = "C&ut Keys",
     .icon = "cut",
     ON_KEYS(40),
     .keys = "Ctrl+X",
     .run = cut},
    {.name = "animate.copy",
     .label = "&Copy Keys",
     .icon = "copy",
     ON_KEYS(40),
     .keys = "Ctrl+C",
     .run = copy},
    {.name = "animate.paste",
     .label = "&Paste Keys",
     .help = "At the playhead.",
     .icon = "paste",
     IN(40),
     .scope = "animation",
     .keys = "Ctrl+V",
     .is_enabled = can_paste,
     .run = paste},
    {.name = "animate.delete",
     .label = "&Delete Keys",
     .icon = "delete",
     ON_KEYS(40),
     .keys = "Del",
     .run = delete_keys},
    {.name = "animate.select_all",
     .label = "Select A&ll Keys",
     IN(40),
     .scope = "animation",
     .keys = "Ctrl+A",
     .run = select_all},
    {.name = "animate.step",
     .label = "&Step",
     ON_KEYS(50),
     .argument = SK_SEGMENT_STEP,
     .run = set_segment},
    {.name = "animate.linear",
     .label = "L&inear",
     ON_KEYS(50),
     .argument = SK_SEGMENT_LINEAR,
     .run = set_segment},
    {.name = "animate.bezier",
     .label = "Bé&zier",
     ON_KEYS(50),
     .argument = SK_SEGMENT_BEZIER,
     .run = set_segment},
    {.name = "animate.tcb",
     .label = "&TCB",
     ON_KEYS(50),
     .argument = SK_SEGMENT_TCB,
     .run = set_segment},
    {.name = "animate.smooth_tangents",
     .label = "S&mooth Tangents",
     ON_KEYS(60),
     .run = set_tangents},
    {.name = "animate.flat_tangents",
     .label = "&Flat Tangents",
     ON_KEYS(60),
     .argument = true,
     .run = set_tangents},
};

void ed_animator_add_actions(EdAnimator *animator)
{
    ed_add_actions(animator->editor, actions, SK_COUNT(actions), animator);
}

void ed_animator_remove_actions(EdAnimator *animator)
{
    ed_remove_actions(animator->editor, actions, SK_COUNT(actions));
}
