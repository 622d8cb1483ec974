/* The editor's speaker, and the action that previews a sound. */
#include "scene/targets/sound.h"
#include "core/platform.h"
#include "editor/model/selection.h"
#include "editor/panels/panel.h"
#include "editor/viewport/hearing.h"

enum {
    /* Between updates while the picture rests, and sounds do not. */
    RESTING_MILLISECONDS = 30
};

typedef struct Sound {
    UiControl *owner; /* Never shown: the timer and the speaker end with it. */
    EdViewport *viewport;
    SkSpeaker *speaker;
    double updated_at; /* Seconds. */
} Sound;

static void update(UiControl *owner, void *user)
{
    Sound *sound = user;
    double now = sk_clock_seconds(), seconds = now - sound->updated_at;
    sound->updated_at = now;
    if (ed_viewport_sound(sound->viewport, sound->speaker, seconds))
        ui_timer_start(owner, RESTING_MILLISECONDS, update, sound);
}

static void on_invalidate(void *user)
{
    update(((Sound *)user)->owner, user);
}

static bool has_sound(const EdCall *call)
{
    return sk_scene_target(ed_scene(call->editor), ed_primary(call->editor)) == &sk_sound_target;
}

static bool is_listening(const EdCall *call)
{
    return ed_is_listening_to_node(call->user, ed_primary(call->editor));
}

static bool listen_or_stop(const EdCall *call, SkError *err)
{
    return ed_listen_to_node(call->user, ed_primary(call->editor), err);
}

static const EdAction actions[] = {
    {.name = "sound.listen",
     .label = "Liste&n to the Selected Sound",
     .help = "Plays it at its own volume and pitch, wherever it is.",
     .menu = "Play",
     .section = 35,
     .is_enabled = has_sound,
     .is_checked = is_listening,
     .run = listen_or_stop},
};

static void on_destroy(UiControl *owner, void *user)
{
    (void)owner;
    Sound *sound = user;
    sk_speaker_destroy(sound->speaker);
    free(sound);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    Sound *sound = SK_NEW(Sound, 1);
    *sound = (Sound){.owner = ui_label_create(bench->window, &(UiLabelDesc){.text = ""}),
                     .viewport = ed_viewport_of(bench->editor),
                     .speaker = sk_speaker_create(SK_MIX_TO_DEVICE, ed_editor_log(bench->editor))};
    ui_control_set_visible(sound->owner, false);
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), sound->viewport);
    ed_viewport_listen(sound->viewport, on_invalidate, sound);
    ui_control_listen(sound->owner, &(UiEvents){.on_destroy = on_destroy}, sound);
}

const EdPanelDef ed_sound_panel = {.name = "sound", .create = create};
