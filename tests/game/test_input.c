/* Bindings, devices and recordings. */
#include "core/project.h"
#include "game/input/bindings.h"
#include "tests/game/replay.h"

static float value_of(const SkBindings *bindings, const char *action, const SkDevices *devices)
{
    return sk_action_value(bindings, sk_bindings_find(bindings, action, NULL), devices);
}

TEST(the_project_rebinds_and_adds_actions)
{
    test_write(SK_PROJECT_FILE,
               "{\"title\": \"T\", \"input\": {\"invert_look\": true, \"mouse_sensitivity\": 0.3,"
               "\"actions\": {\"jump\": [\"j\"], \"map\": [\"M\", \"Pad Start\"]}}}");
    for (int pass = 0; pass < 2; pass++) {
        SkBindings bindings;
        ck_assert(sk_bindings_read(&bindings, test_folder(), NULL));
        SkDevices devices = {0};
        sk_devices_set_key(&devices, ' ', true);
        sk_devices_set_key(&devices, 'M', true);
        sk_devices_move_mouse(&devices, 0, 20);
        ck_assert_float_eq(value_of(&bindings, "jump", &devices), 0);
        ck_assert_float_eq(value_of(&bindings, "map", &devices), 1);
        ck_assert_float_eq_tol(value_of(&bindings, "look_up", &devices) * SK_LOOK_DEGREES, 6,
                               1e-4F);
        ck_assert(sk_bindings_write(&bindings, test_folder(), NULL));
        sk_bindings_release(&bindings);
    }
    const char *saved = test_read(test_path(SK_PROJECT_FILE), NULL);
    ck_assert_contains(saved, "\"title\"");
    ck_assert_ptr_null(strstr(saved, "forward"));
}

TEST(a_misspelt_key_is_named_and_the_others_still_work)
{
    test_write(SK_PROJECT_FILE, "{\"input\": {\"actions\": {\"jump\": [\"Spcae\", \"J\"]}}}");
    SkBindings bindings;
    SkError err;
    ck_assert(!sk_bindings_read(&bindings, test_folder(), &err));
    ck_assert_str_eq(
        err.message,
        "for the action 'jump', there is no key or button 'Spcae'; did you mean 'Space'?");
    ck_assert_uint_eq(sk_bindings_find(&bindings, "jump", NULL)->controls.count, 1);
    sk_bindings_release(&bindings);
}

TEST(every_default_names_real_controls)
{
    SkBindings bindings;
    sk_bindings_init(&bindings);
    for (size_t i = 0; i < bindings.actions.count; i++)
        ck_assert_msg(sk_action_is_default(&bindings.actions.items[i]), "%s",
                      bindings.actions.items[i].name);
    sk_bindings_release(&bindings);
}

TEST(a_stick_has_a_round_dead_zone)
{
    SkBindings bindings;
    sk_bindings_init(&bindings);
    SkDevices devices = {0};
    sk_devices_set_pad(&devices, 0x1000, (vec2s[]){{{0.6F, 0.8F}}, {{0.1F, -0.1F}}},
                       (float[]){0.05F, 1});
    ck_assert_float_eq_tol(value_of(&bindings, "right", &devices), 0.6F, 1e-5F);
    ck_assert_float_eq_tol(value_of(&bindings, "forward", &devices), 0.8F, 1e-5F);
    ck_assert_float_eq(
        value_of(&bindings, "look_right", &devices) + value_of(&bindings, "run", &devices), 0);
    ck_assert_float_eq(
        value_of(&bindings, "jump", &devices) + value_of(&bindings, "attack", &devices), 2);
    sk_bindings_release(&bindings);
}

TEST(what_was_played_live_replays_exactly)
{
    Replay *live = replay_open(FLOOR HERO, "end 0");
    live->feed.is_live = true;
    SkDevices *devices = &live->feed.devices;
    sk_devices_set_key(devices, 'W', true);
    for (int step = 0; step < 100; step++) {
        sk_devices_move_mouse(devices, (float)(step % 7), 1);
        if (step == 30) { /* A tap between two steps. */
            sk_devices_set_key(devices, ' ', true);
            sk_devices_set_key(devices, ' ', false);
        }
        replay_step(live, 1);
    }
    ck_assert_int_eq(live->events[SK_EVENT_JUMPED], 1);
    SkText text = {0};
    sk_recording_format(&live->feed.recording, &text);
    Replay *again = replay_open(FLOOR HERO, strchr(text.data, '\n'));
    replay_step(again, 100);
    vec3s end = replay_figure(live, "HERO").feet;
    ck_assert_float_gt(end.x, 0.5F);
    ck_assert_near(replay_figure(again, "HERO").feet, end.x, end.y, end.z, 0);
    ck_assert(sk_input_is_down(again->world, "forward"));
    replay_step(again, 1);
    ck_assert(!sk_input_is_down(again->world, "forward"));
    sk_text_release(&text);
    replay_close(live);
    replay_close(again);
}

TEST(the_sample_recording_reads_and_writes_back)
{
    const char *path = test_source_path("tests/samples/walk-1.input");
    SkRecording recording = {0};
    ck_assert(sk_recording_load(&recording, path, NULL));
    SkText text = {0};
    sk_recording_format(&recording, &text);
    ck_assert_str_eq(text.data, test_read(path, NULL));
    sk_text_release(&text);
    sk_recording_release(&recording);
}

static const char *const faults[][2] = {
    {"", "a.input:1: error: this is no input recording"},
    {"skene-input 3", "a.input:1: error: this recording has version 3"},
    {"skene-input 1\r\n5 jump 1\r\n4 jump 0", "a.input:3: error: step 4 comes before"},
    {"skene-input 1\n\n5 jump nan", "a.input:3: error: 'nan' is no number"},
    {"skene-input 1\n1.5 jump 1", "a.input:2: error: '1.5' is no step"},
    {"skene-input 1\n1 2 3 4 5 6 7 8", "a.input:2: error: a line is a step"},
    {"skene-input 1\nend 5\n6 jump 1", "a.input:3: error: nothing can follow"},
};

TEST_EACH(a_bad_recording_is_refused_by_line, SK_COUNT(faults))
{
    SkRecording recording = {0};
    SkReport report = {0};
    ck_assert(!sk_recording_parse(&recording, faults[_i][0], "a.input", &report));
    SkText text = {0};
    sk_problem_format(&report.problems.items[0], &text);
    ck_assert_contains(text.data, faults[_i][1]);
    sk_text_release(&text);
    sk_report_release(&report);
}

TEST(a_recorded_action_that_the_project_lacks_is_a_warning)
{
    Replay *replay = replay_open(FLOOR, "0 jmup 1");
    ck_assert_contains(playground_warnings(replay->playground), "did you mean 'jump'?");
    replay_close(replay);
}
