#include "scene/targets/clip.h"

#include "scene/list.h"

#define LONGEST 86400 /* Seconds. */

#define SECONDS_COLUMN(name_, label_, help_)                                                    \
    {                                                                                           \
        .name = (name_), .label = (label_), .unit = "s", .type = SK_TYPE_FLOAT, .max = LONGEST, \
        .help = (help_)                                                                         \
    }
#define TIME_COLUMN SECONDS_COLUMN("time", "Time", "From the start of the clip.")

enum {
    FIRST_LIST_ROW = 6
};

static const char *const endings[] = {"stop", "hold", "loop", NULL};

static const SkProperty take_columns[] = {
    TIME_COLUMN,
    {.name = "mesh", .label = "Mesh", .type = SK_TYPE_OBJECT, .refers_to = "mesh"},
    {.name = "clip",
     .label = "Clip",
     .type = SK_TYPE_TEXT,
     .initial.text = "1",
     .help = "The name or the number of one of the model's clips."},
    SECONDS_COLUMN("from", "From", "Where in the model's clip it starts."),
    SECONDS_COLUMN("to", "To", "Where it ends; 0 is the end. Past the end, the clip repeats."),
    SECONDS_COLUMN("fade_in", "Fade in", "How long it takes to blend in over what is under it."),
    SECONDS_COLUMN("fade_out", "Fade out", "How long it takes to blend out before its end."),
    {.name = "weight", .label = "Weight", .type = SK_TYPE_FLOAT, .initial.numbers = {1}, .max = 1},
    {.name = "speed",
     .label = "Speed",
     .unit = "×",
     .type = SK_TYPE_FLOAT,
     .initial.numbers = {1},
     .min = 0.01F,
     .max = 100},
};

static const SkProperty burst_columns[] = {
    TIME_COLUMN,
    {.name = "emitter", .label = "Emitter", .type = SK_TYPE_OBJECT, .refers_to = "emitter"},
    {.name = "count",
     .label = "Count",
     .type = SK_TYPE_INT,
     .initial.integer = 20,
     .min = 1,
     .max = 1000000},
};

static const SkProperty call_columns[] = {
    TIME_COLUMN,
    {.name = "function", .label = "Function", .type = SK_TYPE_TEXT, .initial.text = "on_cue"},
    {.name = "actor",
     .label = "Actor",
     .type = SK_TYPE_OBJECT,
     .refers_to = "actor",
     .help = "Whose script has the function. None is the clip's own actor."},
};

static const SkProperty cut_columns[] = {
    TIME_COLUMN,
    {.name = "camera",
     .label = "Camera",
     .type = SK_TYPE_OBJECT,
     .refers_to = "camera",
     .help = "None gives the view back to the game."},
};

static const SkProperty sound_columns[] = {
    TIME_COLUMN,
    {.name = "sound", .label = "Sound", .type = SK_TYPE_OBJECT, .refers_to = "sound"},
};

static bool check_with_object(SkClipList list, const SkTuple *entry, size_t required, SkError *err)
{
    const SkProperty *row = sk_clip_row(list);
    return sk_entry_check(row, entry, required, err) &&
           (entry->cells[1].kind == SK_CELL_OBJECT ||
            sk_fail(err, "'%s' needs its %s's handle", row->name, row->columns[1].name));
}

static bool check_take(const SkTuple *entry, SkError *err)
{
    if (!check_with_object(SK_CLIP_TAKES, entry, SK_TAKE_FROM, err))
        return false;
    const SkProperty *row = sk_clip_row(SK_CLIP_TAKES);
    float to = sk_entry_get(row, entry, SK_TAKE_TO).numbers[0];
    return to == 0 || to > sk_entry_get(row, entry, SK_TAKE_FROM).numbers[0] ||
           sk_fail(err, "a take's 'to' must be after its 'from', or 0 for the end");
}

static bool check_burst(const SkTuple *entry, SkError *err)
{
    return check_with_object(SK_CLIP_BURSTS, entry, 2, err);
}

static bool check_call(const SkTuple *entry, SkError *err)
{
    return sk_entry_check(sk_clip_row(SK_CLIP_CALLS), entry, 2, err);
}

static bool check_cut(const SkTuple *entry, SkError *err)
{
    return sk_entry_check(sk_clip_row(SK_CLIP_CUTS), entry, 1, err);
}

static bool check_sound(const SkTuple *entry, SkError *err)
{
    return check_with_object(SK_CLIP_SOUNDS, entry, 2, err);
}

static const SkProperty properties[] = {
    {.name = "actor",
     .label = "Actor",
     .group = "Clip",
     .type = SK_TYPE_OBJECT,
     .offset = offsetof(SkClipObject, actor),
     .refers_to = "actor",
     .help = "The actor that can play it by name. With none it belongs to the scene."},
    {.name = "plays_at_start",
     .label = "Plays at start",
     .group = "Clip",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkClipObject, plays_at_start),
     .help = "Otherwise it waits for a script to play it."},
    {.name = "end",
     .label = "At its end",
     .group = "Clip",
     .type = SK_TYPE_CHOICE,
     .offset = offsetof(SkClipObject, end),
     .choices = endings,
     .help = "It lets go of what it drives, holds its last values, or starts again."},
    {.name = "length",
     .label = "Length",
     .group = "Clip",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkClipObject, length),
     .max = LONGEST,
     .help = "With 0 it lasts to its last key, take or event."},
    {.name = "speed",
     .label = "Speed",
     .group = "Clip",
     .unit = "×",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkClipObject, speed),
     .initial.numbers = {1},
     .max = 1000,
     .help = "How fast it plays."},
    {.name = "fade",
     .label = "Fade",
     .group = "Clip",
     .unit = "s",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkClipObject, fade),
     .max = 10,
     .help = "How long it takes to blend in when it is played, and out when it stops."},
    [FIRST_LIST_ROW + SK_CLIP_TAKES] =
        {.name = "take",
         .label = "Takes",
         .group = "Takes",
         .type = SK_TYPE_LIST,
         .offset = offsetof(SkClipObject, takes),
         .columns = take_columns,
         .column_count = SK_COUNT(take_columns),
         .is_sorted = true,
         .check_entry = check_take,
         .help =
             "A stretch of a model's own clip: time, mesh, the clip's name, and maybe from, to, "
             "fade in, fade out, weight and speed."},
    {.name = "burst",
     .label = "Bursts",
     .group = "Events",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkClipObject, bursts),
     .columns = burst_columns,
     .column_count = SK_COUNT(burst_columns),
     .is_sorted = true,
     .check_entry = check_burst,
     .help = "A time, an emitter, and how many particles it throws out then (20 if not given)."},
    {.name = "call",
     .label = "Calls",
     .group = "Events",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkClipObject, calls),
     .columns = call_columns,
     .column_count = SK_COUNT(call_columns),
     .is_sorted = true,
     .check_entry = check_call,
     .help = "A time, a script's function to call then, and maybe another actor than the clip's."},
    {.name = "cut",
     .label = "Cuts",
     .group = "Events",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkClipObject, cuts),
     .columns = cut_columns,
     .column_count = SK_COUNT(cut_columns),
     .is_sorted = true,
     .check_entry = check_cut,
     .help = "A time, and the camera that the game looks through from then while the clip plays."},
    {.name = "sound",
     .label = "Sounds",
     .group = "Events",
     .type = SK_TYPE_LIST,
     .offset = offsetof(SkClipObject, sounds),
     .columns = sound_columns,
     .column_count = SK_COUNT(sound_columns),
     .is_sorted = true,
     .check_entry = check_sound,
     .help = "A time, and a sound that starts afresh then."},
};

const SkProperty *sk_clip_row(SkClipList list)
{
    return &properties[FIRST_LIST_ROW + list];
}

static SkId owner(const void *data)
{
    return ((const SkClipObject *)data)->actor;
}

const SkTarget sk_clip_target = {
    .name = "clip",
    .label = "Clip",
    .help = "A named animation: the curves that name it, takes of models' own clips, and events.",
    .size = sizeof(SkClipObject),
    .properties = properties,
    .property_count = SK_COUNT(properties),
    .owner = owner,
};
