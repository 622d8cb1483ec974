/* Other ways to start play mode, and its recordings. */
#include "editor/model/log.h"
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/state.h"
#include "game/actors/decision.h"

#define RECORDING_FILES .filter_name = "Input recordings", .patterns = "*.input"

static void play_at(EdViewport *viewport, vec3s point)
{
    SkView view = ed_viewport_lens(viewport, ed_viewport_active_pane(viewport)).view;
    SkRecording recording = {
        .has_start = true,
        .start = point,
        .start_yaw = sk_yaw_of(fabsf(view.forward.z) > 0.99F ? view.up : view.forward),
    };
    ed_viewport_play_recording(viewport, &recording);
}

void ed_viewport_play_from(EdViewport *viewport, vec2s pixel)
{
    EdPointer pointer = ed_pointer_at(viewport, pixel);
    EdSpot spot = ed_find_spot(viewport->editor, &pointer.lens, pointer.pixel,
                               (EdSpotQuery){.fallback = pointer.pane->camera.pivot});
    if (spot.normal.z < 0.5F) /* A wall: the ground before it. */
        spot = ed_find_spot_below(viewport->editor, glms_vec3_muladds(spot.normal, 1, spot.point));
    play_at(viewport, spot.point);
}

static bool is_editing(const EdCall *call)
{
    return !ed_viewport_play(call->user)->is_playing;
}

static bool play_from_here(const EdCall *call, SkError *err)
{
    (void)err;
    SkViewport area = ed_viewport_active_pane(call->user)->area;
    ed_viewport_play_from(call->user, (vec2s){{(float)area.x + (float)area.width / 2,
                                               (float)area.y + (float)area.height / 2}});
    return true;
}

static bool has_recording(const EdCall *call)
{
    return ed_viewport_input(call->user)->recording.length > 0;
}

static bool save_recording(const EdCall *call, SkError *err)
{
    EdFilePick pick = {ED_PICK_SAVE, "Save Recording", .file_name = "play.input", RECORDING_FILES};
    const char *path = ed_pick_file(call->editor, &pick);
    return path && sk_recording_save(&ed_viewport_input(call->user)->recording, path, err);
}

static bool replay(const EdCall *call, SkError *err)
{
    const char *path =
        ed_pick_file(call->editor, &(EdFilePick){ED_PICK_OPEN, "Replay", RECORDING_FILES});
    SkRecording recording = {0};
    SkReport report = {0};
    bool ok = path && sk_recording_load(&recording, path, &report);
    if (ok) {
        ed_viewport_play_recording(call->user, &recording);
    } else if (path) {
        SkText text = {0};
        sk_problem_format(&report.problems.items[0], &text);
        sk_fail(err, "%s", sk_text_string(&text));
        sk_text_release(&text);
    }
    sk_report_release(&report);
    return ok;
}

static const EdAction actions[] = {
    {.name = "play.from_here",
     .label = "Play From &Here",
     .help = "Plays with the player, or a default character, in the middle of the view.",
     .icon = "spawn",
     .menu = "Play",
     .section = 10,
     .keys = "Shift+F5",
     .works_while_typing = true,
     .is_enabled = is_editing,
     .run = play_from_here},
    {.name = "play.save_recording",
     .label = "Save Re&cording…",
     .help = "Saves the input of the last play, to be replayed here or with --replay.",
     .menu = "Play",
     .section = 35,
     .is_enabled = has_recording,
     .run = save_recording},
    {.name = "play.replay",
     .label = "Repla&y…",
     .help = "Plays a recording, and then leaves the controls to you.",
     .menu = "Play",
     .section = 35,
     .is_enabled = is_editing,
     .run = replay},
};

const EdActionTable ed_game_actions = {actions, SK_COUNT(actions)};
