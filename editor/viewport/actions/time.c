/* Play mode and the timeline. */
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/state.h"

#include <stddef.h>

static bool is_playing(const EdCall *call)
{
    return ed_viewport_play(call->user)->is_playing;
}

static bool is_editing(const EdCall *call)
{
    return !is_playing(call);
}

static bool play_or_stop(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_set_playing(call->user, !is_playing(call));
    return true;
}

static bool is_paused(const EdCall *call)
{
    return !ed_viewport_timeline(call->user)->is_running;
}

static bool pause_or_run(const EdCall *call, SkError *err)
{
    (void)err;
    ed_tools_cancel(call->user);
    (is_paused(call) ? ed_timeline_run : ed_timeline_pause)(ed_viewport_timeline(call->user));
    ed_viewport_invalidate(call->user);
    return true;
}

static bool nudge(const EdCall *call, SkError *err)
{
    (void)err;
    ed_timeline_nudge(ed_viewport_timeline(call->user), call->action->argument);
    ed_viewport_invalidate(call->user);
    return true;
}

static bool rewind_to_start(const EdCall *call, SkError *err)
{
    (void)err;
    ed_timeline_seek(ed_viewport_timeline(call->user), 0);
    ed_viewport_invalidate(call->user);
    return true;
}

static bool *switch_of(const EdCall *call)
{
    return (bool *)((char *)ed_viewport_timeline(call->user) + call->action->argument);
}

static bool is_on(const EdCall *call)
{
    return *switch_of(call);
}

static bool flip(const EdCall *call, SkError *err)
{
    (void)err;
    EdTimeline *timeline = ed_viewport_timeline(call->user);
    *switch_of(call) = !is_on(call);
    ed_timeline_apply(timeline);
    if (switch_of(call) == &timeline->previews && timeline->previews)
        ed_timeline_run(timeline);
    ed_viewport_invalidate(call->user);
    return true;
}

#define SWITCH(field)                                                                       \
    .argument = offsetof(EdTimeline, field), .is_enabled = is_editing, .is_checked = is_on, \
    .run = flip

static const EdAction actions[] = {
    {.name = "play.toggle",
     .label = "&Play",
     .help = "Runs the game in the viewport. Stopping restores the scene.",
     .icon = "play",
     .checked_icon = "stop",
     .menu = "Play",
     .section = 10,
     .keys = "F5",
     .works_while_typing = true,
     .while_held = ED_HELD_RUNS_AFTER,
     .is_checked = is_playing,
     .run = play_or_stop},
    {.name = "time.pause",
     .label = "Pa&use",
     .help = "Stops or starts the clock.",
     .icon = "pause",
     .menu = "Play",
     .section = 20,
     .keys = "Space F6",
     .is_checked = is_paused,
     .run = pause_or_run},
    {.name = "time.step",
     .label = "Step &Forward",
     .icon = "step",
     .menu = "Play",
     .section = 20,
     .keys = ". F7",
     .argument = 1,
     .run = nudge},
    {.name = "time.step_back",
     .label = "Step &Back",
     .icon = "step-back",
     .menu = "Play",
     .section = 20,
     .keys = ",",
     .argument = -1,
     .is_enabled = is_editing,
     .run = nudge},
    {.name = "time.rewind",
     .label = "Go to &Start",
     .icon = "rewind",
     .menu = "Play",
     .section = 20,
     .keys = "Shift+,",
     .is_enabled = is_editing,
     .run = rewind_to_start},
    {.name = "time.loop",
     .label = "&Loop",
     .icon = "loop",
     .menu = "Play",
     .section = 30,
     SWITCH(loops)},
    {.name = "time.preview",
     .label = "Pre&view",
     .help = "Runs clips and particles while you edit.",
     .menu = "Play",
     .section = 30,
     SWITCH(previews)},
    {.name = "time.simulate",
     .label = "Si&mulate",
     .help = "Also runs whatever else moves in the game.",
     .menu = "Play",
     .section = 30,
     SWITCH(simulates)},
    {.name = "time.rest_pose",
     .label = "&Rest Pose",
     .help = "Shows every skeleton as it was modelled.",
     .menu = "Play",
     .section = 30,
     SWITCH(shows_rest_pose)},
};

const EdActionTable ed_time_actions = {actions, SK_COUNT(actions)};
