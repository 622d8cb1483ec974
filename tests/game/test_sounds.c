/* These measure what OpenAL mixes, for a listener at the origin who faces +Y. */
#include "audio/encode.h"
#include "game/sound/sounds.h"
#include "game/sound/speaker.h"
#include "tests/game/playground.h"
#include "tests/support/tones.h"

#define EAR "make('camera', 'EAR', {})\n"
#define SOUND(key, more) "make('sound', '" key "', {" more "})\n"
#define LOOP(more) SOUND("S", "file = 'a.wav', is_looping = true, " more)
#define SCRIPT "make('actor', 'A', {script = 'a.lua', is_always_awake = true})\n"

#define ck_assert_level(signal, wanted) ck_assert_double_eq_tol(signal_level(signal), wanted, 0.01)

enum {
    RATE = 22050,
    FRAMES_PER_STEP = SK_MIXER_RATE / SK_STEPS_PER_SECOND,
};

typedef struct Studio {
    Playground *playground;
    SkWorld *world;
    SkSpeaker *speaker;
    SkMixer *mixer;
    SkHearing hearing;
} Studio;

typedef struct Heard {
    Signal left, right;
} Heard;

static void write_samples(const char *name, SkSoundFormat format, const int16_t *samples)
{
    SkText file = {0};
    if (sk_ends_with_nocase(name, ".ogg")) {
        sk_vorbis_write(format, samples, &file, NULL);
    } else if (sk_ends_with_nocase(name, ".spx")) {
        sk_speex_write(format, samples, &file);
    } else {
        sk_wav_write_header(format, &file);
        sk_text_add_bytes(&file, samples, format.frame_count * format.channels * sizeof *samples);
    }
    test_write_bytes(name, file.data, file.length);
    sk_text_release(&file);
}

static void write_tone(const char *name, double hertz, double seconds)
{
    size_t count = (size_t)(seconds * RATE);
    write_samples(name, (SkSoundFormat){RATE, 1, count}, tone_samples(hertz, RATE, count));
}

/* A second each of 200, 400, 600 and 800 Hz, so that the pitch tells the place. */
static void write_scale(const char *name)
{
    const size_t notes = 4, size = RATE * sizeof(int16_t);
    char *samples = test_buffer(notes * size);
    for (size_t i = 0; i < notes; i++)
        memcpy(samples + i * size, tone_samples(200.0 * (double)(i + 1), RATE, RATE), size);
    write_samples(name, (SkSoundFormat){RATE, 1, notes * RATE}, (int16_t *)samples);
}

static Studio open_studio(const char *script)
{
    write_tone("a.wav", 440, 1);
    Studio studio = {.playground = playground_open(script),
                     .speaker = sk_speaker_create(SK_MIX_TO_MEMORY, NULL)};
    studio.world = studio.playground->world;
    SkError err;
    studio.mixer = sk_speaker_open(studio.speaker, &err);
    ck_assert_msg(studio.mixer, "%s", err.message);
    return studio;
}

static void close_studio(Studio *studio)
{
    sk_speaker_destroy(studio->speaker);
    playground_close(studio->playground);
}

static Heard hear(Studio *studio, double seconds)
{
    size_t count = sk_steps_in(seconds) * FRAMES_PER_STEP;
    int16_t *samples = (int16_t *)test_buffer(2 * count * sizeof(int16_t));
    for (size_t done = 0; done < count; done += FRAMES_PER_STEP) {
        sk_speaker_update(studio->speaker, studio->world, &studio->hearing);
        sk_mixer_render(studio->mixer, samples + 2 * done, FRAMES_PER_STEP);
        if (!studio->hearing.is_paused)
            sk_world_step(studio->world);
    }
    return (Heard){{samples, count, 2, SK_MIXER_RATE}, {samples + 1, count, 2, SK_MIXER_RATE}};
}

/* The left channel of the next quarter of a second, less the time that a change takes. */
static Signal next(Studio *studio)
{
    return signal_part(hear(studio, 0.25).left, 0.05, 0.25);
}

static Heard record(const char *script, double seconds)
{
    Studio studio = open_studio(script);
    Heard heard = hear(&studio, seconds);
    close_studio(&studio);
    return heard;
}

static double level_with(const char *settings)
{
    return signal_level(record(test_format(EAR LOOP("%s"), settings), 0.25).left);
}

/* Space. */

TEST(a_sound_is_on_the_side_of_the_camera_that_it_is_on)
{
    Heard right = record(EAR LOOP("position = {3, 0, 0}"), 0.25);
    Heard ahead = record(EAR LOOP("position = {0, 3, 0}"), 0.25);
    Heard turned = record(
        "make('camera', 'EAR', {rotation = {0, 0, -90}})" LOOP("position = {0, 3, 0}"), 0.25);
    ck_assert_double_gt(signal_level(right.right), 5 * signal_level(right.left));
    ck_assert_level(ahead.left, signal_level(ahead.right));
    ck_assert_double_gt(signal_level(turned.left), 5 * signal_level(turned.right));
}

TEST(it_halves_with_each_doubling_of_distance_and_ends_at_its_range)
{
    double near = level_with("position = {0, 2, 0}, inner_range = 2");
    ck_assert_double_gt(near, 0.5);
    ck_assert_double_eq_tol(level_with("position = {0, 8, 0}, inner_range = 2") / near, 0.25, 0.01);
    ck_assert_double_eq_tol(level_with("position = {0, 8, 0}, inner_range = 9") / near, 1, 0.02);
    ck_assert_double_eq_tol(level_with("position = {0, 8, 0}, volume = 8") / near, 1, 0.02);
    ck_assert_double_eq_tol(level_with("position = {0, 6, 0}, range = 8") / near, 0.5 / 6, 0.005);
    ck_assert_double_eq(level_with("position = {0, 8, 0}, range = 8"), 0);
}

TEST(a_cone_points_along_y_and_fades_at_its_edge)
{
    const struct {
        int turn;
        double level;
    } cases[] = {{180, 1}, {165, 1}, {150, 0.6}, {135, 0.2}, {0, 0.2}};
    double full = level_with("position = {0, 1, 0}");
    for (size_t i = 0; i < SK_COUNT(cases); i++) {
        const char *settings = test_format(
            "position = {0, 1, 0}, rotation = {0, 0, %d}, cone_angle = 40, outside_volume = 0.2",
            cases[i].turn);
        ck_assert_double_eq_tol(level_with(settings) / full, cases[i].level, 0.01);
    }
}

#define MOVE(key, from, to)                                                              \
    "make('curve', 'MOVE', {drives = {" key ", 'position', 2}, key = {0, " #from "}})\n" \
    "skParameter('curve', 'key', 1, " #to ")\n"

static const struct {
    const char *script;
    double pitch;
} pitches[] = {
    {EAR LOOP("position = {0, 1, 0}"), 440},
    {EAR LOOP("pitch = 1.5, is_flat = true"), 660},
    {EAR LOOP("inner_range = 50") MOVE("S", 40, 10), 440 * 343.0 / 313},
    {EAR LOOP("inner_range = 50") MOVE("S", 10, 40), 440 * 343.0 / 373},
    {EAR LOOP("inner_range = 50") MOVE("EAR", -40, -10), 440 * 373.0 / 343},
    {EAR LOOP("inner_range = 50, doppler = 0") MOVE("S", 40, 10), 440},
    {EAR LOOP("parent = EAR, position = {0, 2, 0}") MOVE("EAR", 0, 30), 440},
    /* So fast that it must have been put there. */
    {EAR LOOP("inner_range = 900, range = 900") MOVE("S", 500, 10), 440},
};

TEST_EACH(pitch_follows_its_row_and_the_speeds, SK_COUNT(pitches))
{
    Signal heard = signal_part(record(pitches[_i].script, 0.5).left, 0.1, 0.5);
    ck_assert_double_eq_tol(signal_pitch(heard), pitches[_i].pitch, 0.5);
}

TEST(a_stereo_file_keeps_its_sides_when_flat_and_takes_a_place_otherwise)
{
    const int16_t *low = tone_samples(300, RATE, RATE), *high = tone_samples(500, RATE, RATE);
    int16_t *both = (int16_t *)test_buffer(2 * sizeof(int16_t) * RATE);
    for (size_t i = 0; i < 2 * (size_t)RATE; i++)
        both[i] = (i % 2 ? high : low)[i / 2];
    write_samples("two.wav", (SkSoundFormat){RATE, 2, RATE}, both);
    Heard flat =
        record(SOUND("S", "file = 'two.wav', is_flat = true, position = {900, 0, 0}"), 0.25);
    ck_assert_double_eq_tol(signal_level_at(flat.left, 300), 1, 0.01);
    ck_assert_double_lt(signal_level_at(flat.left, 500), 0.01);
    ck_assert_double_eq_tol(signal_level_at(flat.right, 500), 1, 0.01);
    Heard placed = record(EAR SOUND("S", "file = 'two.wav', position = {-1, 0, 0}"), 1);
    ck_assert_double_gt(signal_level_at(placed.left, 500), 0.4);
    ck_assert_double_lt(signal_level(placed.right), 0.1);
}

TEST(a_sound_rides_a_bone)
{
    test_write_rig("rig.gltf", (Rig){.slide = 8});
    Heard heard =
        record(EAR "make('mesh', 'M', {file = 'rig.gltf', clip = 1, position = {-4, 1, 0}})" LOOP(
                   "parent = M, bone = 'Hand', inner_range = 9"),
               1);
    ck_assert_double_gt(signal_level(signal_part(heard.left, 0, 0.1)),
                        3 * signal_level(signal_part(heard.right, 0, 0.1)));
    ck_assert_double_gt(signal_level(signal_part(heard.right, 0.9, 1)),
                        3 * signal_level(signal_part(heard.left, 0.9, 1)));
}

/* Playing. */

static const char *const formats[] = {"b.wav", "b.ogg", "b.spx"};

TEST_EACH(streamed_equals_whole_across_loops_and_for_several_sources, SK_COUNT(formats))
{
    write_tone(formats[_i], 440, 0.7);
    Signal takes[2];
    for (int streams = 0; streams < 2; streams++) {
        const char *script = test_format(
            EAR "for i = 1, 3 do make('sound', 'S' .. i, {file = '%s', is_looping = true, "
                "is_streamed = %s, pitch = i, position = {0, 1, 0}}) end",
            formats[_i], streams ? "true" : "false");
        takes[streams] = record(script, 2).left;
    }
    for (int pitch = 1; pitch <= 3; pitch++)
        ck_assert_double_gt(signal_level_at(signal_part(takes[1], 1.9, 2), 440.0 * pitch), 0.3);
    ck_assert_double_eq(signal_difference(takes[0], takes[1]), 0);
}

TEST_EACH(a_loop_has_no_seam, 3)
{
    /* Whole numbers of waves: more than the queue holds, less than that, and less than a buffer. */
    const double lengths[] = {1.2, 0.3, 0.02};
    write_tone("short.wav", 450, lengths[_i]);
    write_tone("long.wav", 450, 3);
    Heard looped = record(SOUND("S", "file = 'short.wav', is_flat = true, is_looping = true"), 2.5);
    Heard straight = record(SOUND("S", "file = 'long.wav', is_flat = true"), 2.5);
    ck_assert_level(looped.left, 1);
    ck_assert_double_lt(signal_difference(looped.left, straight.left), 1e-4);
}

TEST(it_plays_once_from_its_first_sample_to_its_last)
{
    Signal heard = record(SOUND("S", "file = 'a.wav', is_flat = true"), 2.5).left;
    ck_assert_level(signal_part(heard, 0.005, 0.03), 1);
    ck_assert_level(signal_part(heard, 0.97, 0.995), 1);
    ck_assert_double_eq(signal_level(signal_part(heard, 1.03, 2.5)), 0);
}

TEST_EACH(the_least_audible_yields_and_comes_back_where_it_would_be, SK_COUNT(formats))
{
    write_scale(formats[_i]);
    write_tone("hum.wav", 1000, 0.1);
    Studio studio = open_studio(
        test_format(SOUND("QUIET", "file = '%s', is_streamed = true, is_flat = true, volume = "
                                   "0.02") "for i = 1, 63 do make('sound', 'HUM' .. i, {file = "
                                           "'hum.wav', is_flat = true, "
                                           "is_looping = true, volume = 0.03}) end " SOUND(
                                               "LOUD", "file = 'a.wav', is_flat = true, "
                                                       "plays_at_start = false"),
                    formats[_i]));
    ck_assert_double_eq_tol(signal_level_at(next(&studio), 200), 0.02, 0.004);
    hear(&studio, 1);
    sk_sound_play(studio.world, playground_id(studio.playground, "LOUD"), 0);
    Signal full = next(&studio);
    ck_assert_double_eq_tol(signal_level_at(full, 440), 1, 0.02);
    ck_assert_double_eq_tol(signal_level_at(full, 1000), 63 * 0.03, 0.05);
    ck_assert_double_lt(signal_level_at(full, 400), 0.005);
    hear(&studio, 1);
    ck_assert_double_eq_tol(signal_level_at(next(&studio), 600), 0.02, 0.004);
    close_studio(&studio);
}

TEST(groups_and_the_master_scale_their_sounds)
{
    write_tone("b.wav", 1000, 1);
    test_write("a.lua",
               "skSetVolume('music', 0.5)\n"
               "function onStart() skWait(0.25) skSetVolume('master', skVolume('music')) end");
    Studio studio = open_studio(SCRIPT LOOP("is_flat = true") SOUND(
        "M", "file = 'b.wav', is_flat = true, is_looping = true, group = 'music'"));
    Signal heard = next(&studio);
    ck_assert_double_eq_tol(signal_level_at(heard, 440), 1, 0.01);
    ck_assert_double_eq_tol(signal_level_at(heard, 1000), 0.5, 0.01);
    studio.hearing.volumes = (const float[]){0.2F, 1, 1, 1, 1, 1};
    heard = next(&studio);
    ck_assert_double_eq_tol(signal_level_at(heard, 440), 0.1, 0.01);
    ck_assert_double_eq_tol(signal_level_at(heard, 1000), 0.25, 0.01);
    close_studio(&studio);
}

TEST(pause_holds_it_and_a_seek_or_a_reset_takes_it_along)
{
    write_scale("scale.wav");
    Studio studio = open_studio(SOUND("S", "file = 'scale.wav', is_flat = true"));
    hear(&studio, 1);
    studio.hearing.is_paused = true;
    ck_assert_double_eq(signal_level(signal_part(hear(&studio, 1.5).left, 0.05, 1.5)), 0);
    SkShotDef click = {"a.wav", .group = SK_SOUND_INTERFACE, .volume = 1, .pitch = 1};
    sk_sound_shoot(studio.world, &click);
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 440, 1);
    hear(&studio, 1);
    studio.hearing.is_paused = false;
    Signal resumed = next(&studio);
    ck_assert_double_eq_tol(signal_level_at(resumed, 400), 1, 0.01);
    ck_assert_double_lt(signal_level_at(resumed, 440), 0.01);
    sk_world_seek(studio.world, sk_steps_in(3.1), NULL, NULL);
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 800, 1);
    sk_world_seek(studio.world, sk_steps_in(2.1), NULL, NULL);
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 600, 1);
    sk_world_reset(studio.world);
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 200, 1);
    for (int step = 0; step < SK_STEPS_PER_SECOND; step++) {
        sk_world_step(studio.world);
        sk_speaker_update(studio.speaker, studio.world, &(SkHearing){.is_paused = true});
    }
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 400, 1);
    close_studio(&studio);
}

TEST(a_changed_file_is_taken_up_and_a_damaged_one_is_named_and_silent)
{
    Studio studio = open_studio(LOOP("is_flat = true, is_streamed = true"));
    SkAssets *assets = studio.playground->assets;
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 440, 1);
    write_tone("a.wav", 700, 0.1);
    sk_assets_poll(assets);
    sk_assets_finish(assets);
    sk_world_settle(studio.world);
    sk_assets_trim(assets);
    ck_assert_double_eq_tol(signal_pitch(next(&studio)), 700, 1);
    test_write("bad.wav", "RIFF....WAVE");
    playground_edit(studio.playground, "set('sound', S, {file = 'bad.wav'})");
    ck_assert_contains(playground_warnings(studio.playground), "bad.wav");
    ck_assert_contains(playground_warnings(studio.playground), "it has no 'fmt ' chunk");
    ck_assert_double_eq(signal_level(next(&studio)), 0);
    close_studio(&studio);
}

/* What drives sounds. */

#define WAITING SOUND("S", "file = 'a.wav', is_flat = true, plays_at_start = false")

static const char *const drivers[] = {
    WAITING SCRIPT,
    WAITING
    "make('wire', 'ON', {event = 'start', action = 'play_sound', target = S, delay = 0.25})"
    "make('wire', 'OFF', {event = 'start', action = 'stop_sound', target = S, delay = 0.5})",
    WAITING "make('clip', 'C', {plays_at_start = true, sound = {0.25, S}})"
            "make('curve', 'V', {drives = {S, 'volume', 1}, key = {0, 1, 'step'}})"
            "skParameter('curve', 'key', 0.5, 0)",
};

TEST_EACH(scripts_wires_clips_and_curves_start_and_stop_it, SK_COUNT(drivers))
{
    test_write("a.lua",
               "function onStart() skWait(0.25) skPlaySound(S) skWait(0.25) skStopSound(S) end");
    Studio studio = open_studio(drivers[_i]);
    ck_assert_double_eq(signal_level(next(&studio)), 0);
    ck_assert_level(next(&studio), 1);
    ck_assert_double_eq(signal_level(next(&studio)), 0);
    close_studio(&studio);
}

TEST(a_script_knows_its_progress_with_no_device)
{
    write_tone("a.wav", 440, 1);
    test_write("a.lua",
               "local function say() print(skIsSoundPlaying(S), ('%.2f "
               "%.2f'):format(skSoundTime(S))) end\n"
               "function onStart() say() skPlaySound(S, 0.2) say() skWait(31 / 120) say()\n"
               " skWait(0.25) say() skPlaySound(S) skStopSound(S, 0.1) say() skWait(0.2) say()\n"
               " for i = 1, 3 do skPlaySoundOnce('none.wav') end skPlaySoundOnce(self) end");
    Playground *playground =
        playground_open(SOUND("S", "file = 'a.wav', plays_at_start = false, pitch = 2") SCRIPT);
    for (int run = 0; run < 2; run++) {
        playground_step(playground, 60);
        const char *told = playground_told(playground->world);
        ck_assert_contains(told, "false\t0.00 1.00\ntrue\t0.20 1.00\ntrue\t0.70 1.00\n"
                                 "false\t0.00 1.00\ntrue\t0.00 1.00\nfalse\t0.00 1.00\n");
        const char *missing = strstr(told, "a.lua: warning: cannot find sound 'none.wav'");
        ck_assert_msg(missing && !strstr(missing + 20, "cannot find"), "%s", told);
        ck_assert_contains(told,
                           "a.lua:4: error: skPlaySoundOnce: argument 1 (what) must be a file "
                           "or a sound, not the actor 'A'");
        sk_world_reset(playground->world);
    }
    playground_close(playground);
}

TEST(one_shots_overlap_have_places_and_outlive_their_nodes)
{
    write_tone("b.wav", 1000, 1);
    test_write("a.lua",
               "function onStart() skPlaySoundAt('a.wav', -3, 0, 0)\n"
               " skPlaySoundOn('a.wav', S, 0.5, 1.5) skPlaySoundOnce(S) skPlaySoundOnce(S)\n"
               " skDelete(S) end");
    Heard heard =
        record(EAR SCRIPT SOUND("S", "file = 'b.wav', position = {2, 0, 0}, volume = 0.4, "
                                     "is_looping = true, plays_at_start = false"),
               1.5);
    Signal left = signal_part(heard.left, 0.1, 0.6), right = signal_part(heard.right, 0.1, 0.6);
    ck_assert_double_eq_tol(signal_level_at(left, 440), 1, 0.05);
    ck_assert_double_lt(signal_level_at(right, 440), 0.1);
    ck_assert_double_eq_tol(signal_level_at(right, 660), 0.5, 0.03);
    ck_assert_double_eq_tol(signal_level_at(right, 1000), 0.4, 0.03);
    ck_assert_double_eq(signal_level(signal_part(heard.right, 1.1, 1.5)), 0);
}

TEST(music_fades_and_outlasts_the_scene_whose_sounds_end)
{
    write_scale("scale.ogg");
    write_tone("b.wav", 1000, 3);
    test_write("a.lua",
               "function onStart() skPlayMusic('scale.ogg') skPlaySoundAt('b.wav', 0, 1, 0)\n"
               " skWait(1) skChangeScene('next.lua') end");
    test_write("next.lua",
               "skBind('actor', skGen('actor')) skParameter('actor', 'script', 'b.lua')");
    test_write("b.lua",
               "function onStart() skPlayMusic('scale.ogg') skWait(1) skPlayMusic('b.wav', 1) end");
    Studio studio = open_studio(EAR SCRIPT LOOP("is_flat = true"));
    hear(&studio, 1.25);
    Signal later = next(&studio);
    ck_assert_double_eq_tol(signal_level_at(later, 400), 1, 0.03);
    ck_assert_double_eq_tol(signal_level(later), 1, 0.03);
    Signal fading = signal_part(hear(&studio, 1.5).left, 0.95, 1.1);
    ck_assert_double_eq_tol(signal_level_at(fading, 600), 0.5, 0.05);
    ck_assert_double_eq_tol(signal_level_at(fading, 1000), 0.5, 0.05);
    ck_assert_double_lt(signal_level_at(next(&studio), 800), 0.01);
    close_studio(&studio);
}

TEST(a_talker_is_heard_without_a_gap_where_its_node_is)
{
    enum {
        PACKETS = 50
    };
    Studio studio = open_studio(EAR "make('actor', 'A', {position = {3, 0, 0}})");
    SkVoiceEncoder *encoder = sk_voice_encoder_create();
    SkVoiceStream *stream = sk_voice_stream_create();
    sk_sound_add_stream(studio.world, stream, playground_id(studio.playground, "A"));
    const int16_t *tone = tone_samples(300, SK_VOICE_RATE, (size_t)PACKETS * SK_VOICE_FRAME);
    for (size_t step = 0, sent = 0; step < SK_STEPS_PER_SECOND; step++) {
        /* The packets come in bunches. */
        for (; step % 3 == 0 && sent * SK_STEPS_PER_SECOND <= step * PACKETS; sent++) {
            uint8_t packet[SK_VOICE_MAX_BYTES];
            size_t length = sk_voice_encode(encoder, tone + sent * SK_VOICE_FRAME, packet);
            sk_voice_stream_push(stream, (uint16_t)sent, packet, length);
        }
        Heard heard = hear(&studio, SK_STEP_SECONDS);
        if (step >= 15)
            ck_assert_double_eq_tol(signal_level(heard.right), 1, 0.25);
        ck_assert_double_lt(signal_level(heard.left), 0.15);
    }
    hear(&studio, 0.25);
    ck_assert_double_eq(signal_level(next(&studio)), 0);
    sk_sound_remove_stream(studio.world, stream);
    sk_voice_stream_destroy(stream);
    sk_voice_encoder_destroy(encoder);
    close_studio(&studio);
}

static void count_line(void *count, const SkProblem *line)
{
    ck_assert_str_eq(line->message, "nothing will be heard: there is no sound device");
    ++*(int *)count;
}

TEST(with_no_device_it_warns_once_and_only_when_there_is_something_to_hear)
{
    setenv("ALSOFT_DRIVERS", "none", 1);
    write_tone("a.wav", 440, 1);
    int warnings = 0;
    SkLog *log = sk_log_create();
    sk_log_listen(log, count_line, &warnings);
    SkSpeaker *speaker = sk_speaker_create(SK_MIX_TO_DEVICE, log);
    Playground *playground = playground_open(EAR);
    sk_speaker_update(speaker, playground->world, &(SkHearing){0});
    ck_assert_int_eq(warnings, 0);
    playground_edit(playground, LOOP(""));
    for (int i = 0; i < 3; i++)
        sk_speaker_update(speaker, playground->world, &(SkHearing){0});
    ck_assert_int_eq(warnings, 1);
    sk_speaker_destroy(speaker);
    sk_log_destroy(log);
    playground_close(playground);
}
