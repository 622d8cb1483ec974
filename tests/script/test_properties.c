/* What must hold for any run of edits. The export stands for the whole state of a scene. */
#include "tests/script/fixture.h"

#include "scene/step_codec.h"
#include "script/export.h"
#include "tests/script/random_edits.h"

#define SEEDS test_count(8, 500)

enum {
    STEPS = 120
};

static Fixture *start(void)
{
    test_write("lamp.lua", random_edits_lamp);
    return fixture_load("");
}

static void assert_same(const char *actual, const char *expected)
{
    size_t same = 0;
    while (actual[same] && actual[same] == expected[same])
        same++;
    size_t from = same > 150 ? same - 150 : 0;
    ck_assert_msg(actual[same] == expected[same], "got\n%.350s\nnot\n%.350s", actual + from,
                  expected + from);
}

TEST_EACH(undo_and_redo_pass_through_the_same_bytes, SEEDS)
{
    Fixture *fixture = start();
    SkRandom random = {(uint64_t)_i};
    const char *states[STEPS + 1] = {fixture_export(fixture)};
    for (int step = 1; step <= STEPS; step++) {
        while (!random_step(fixture->history, &random))
            assert_same(fixture_export(fixture), states[step - 1]);
        states[step] = fixture_export(fixture);
    }
    for (int step = STEPS; step-- > 0;) {
        ck_assert(sk_history_undo(fixture->history));
        assert_same(fixture_export(fixture), states[step]);
    }
    for (int step = 1; step <= STEPS; step++) {
        ck_assert(sk_history_redo(fixture->history));
        assert_same(fixture_export(fixture), states[step]);
    }
    fixture_close(fixture);
}

TEST_EACH(the_line_reader_and_lua_load_the_same_scene, SEEDS)
{
    Fixture *fixture = start();
    SkRandom random = {(uint64_t)_i + 100};
    for (int step = 1; step <= STEPS; step++) {
        random_step(fixture->history, &random);
        if (step % 10)
            continue;
        const char *script = fixture_export(fixture);
        Fixture *by_lines = fixture_load(script);
        Fixture *by_lua = fixture_load(test_format("%sdo end", script));
        assert_same(fixture_export(by_lines), script);
        assert_same(fixture_export(by_lua), script);
        assert_same(by_lines->problems, by_lua->problems);
        fixture_close(by_lines);
        fixture_close(by_lua);
    }
    fixture_close(fixture);
}

static void replay_into(const SkHistory *history, SkStepEvent event, const SkStep *step, void *user)
{
    SkText bytes = {0};
    SkError err = {""};
    sk_step_encode(sk_history_scene(history), step, event, &bytes);
    for (size_t length = 0; length < bytes.length; length += 1 + bytes.length / 5)
        ck_assert(!sk_step_replay(user, bytes.data, length, NULL));
    bool ok = sk_step_replay(user, bytes.data, bytes.length, &err);
    ck_assert_msg(ok, "%s", err.message);
    sk_text_release(&bytes);
}

static void edit_undo_or_redo(SkHistory *history, SkRandom *random)
{
    uint32_t roll = sk_random_below(random, 8);
    if (roll < 2)
        sk_history_undo(history);
    else if (roll == 2)
        sk_history_redo(history);
    else
        random_step(history, random);
}

TEST_EACH(encoded_steps_rebuild_the_scene, SEEDS)
{
    Fixture *fixture = start();
    Fixture *follower = start();
    SkRandom random = {(uint64_t)_i + 200};
    for (int step = 0; step < STEPS * 2; step++) {
        if (step % 20 == 19) { /* A journal starts again from an export, as on Save As. */
            fixture_close(follower);
            follower = fixture_load(fixture_export(fixture));
        }
        sk_history_listen(fixture->history, replay_into, follower->history);
        edit_undo_or_redo(fixture->history, &random);
        assert_same(fixture_export(follower), fixture_export(fixture));
    }
    fixture_close(fixture);
    fixture_close(follower);
}

static void mirror_into(const SkScene *scene, const SkChange *change, void *clone)
{
    sk_scene_mirror(clone, scene, change);
}

TEST_EACH(a_clone_follows_the_stream_of_changes, SEEDS)
{
    Fixture *fixture = start();
    SkScene *clone = sk_scene_clone(fixture->scene);
    sk_scene_listen(fixture->scene, mirror_into, clone);
    SkRandom random = {(uint64_t)_i + 300};
    for (int step = 0; step < STEPS * 2; step++) {
        edit_undo_or_redo(fixture->history, &random);
        assert_same(export_of(clone), fixture_export(fixture));
        ck_assert_uint_eq(sk_scene_object_count(clone), sk_scene_object_count(fixture->scene));
    }
    fixture_close(fixture);
    sk_scene_destroy(clone);
}

TEST_EACH(the_echo_of_a_step_does_that_step, SEEDS)
{
    Fixture *fixture = start();
    Fixture *follower = start();
    SkRandom random = {(uint64_t)_i + 400};
    for (size_t step = 0; step < STEPS;) {
        if (!random_step(fixture->history, &random))
            continue;
        SkText lines = {0};
        sk_script_echo(fixture->scene, sk_history_step(fixture->history, step++), SIZE_MAX, &lines);
        fixture_run(follower, sk_text_string(&lines));
        assert_same(fixture_export(follower), fixture_export(fixture));
        sk_text_release(&lines);
    }
    fixture_close(fixture);
    fixture_close(follower);
}
