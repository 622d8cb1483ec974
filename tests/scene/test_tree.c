#include "core/random.h"
#include "scene/history.h"
#include "scene/targets/actor.h"
#include "tests/support/test.h"

static SkId add_actor(SkScene *scene, const char *key, SkId parent)
{
    SkId id = sk_scene_add(scene, &sk_actor_target, key, parent, NULL);
    ck_assert(!sk_id_is_none(id));
    return id;
}

TEST(a_stale_id_names_nothing_even_after_its_slot_is_reused)
{
    SkScene *scene = sk_scene_create();
    SkId old = add_actor(scene, "old", SK_NO_ID);
    ck_assert(sk_scene_delete(scene, old, NULL));
    SkId fresh = add_actor(scene, "fresh", SK_NO_ID);
    ck_assert_uint_eq(fresh.index, old.index);
    ck_assert(!sk_scene_has(scene, old));
    ck_assert(!sk_scene_set_named(scene, old, "visible", (SkValue){0}, NULL));
    sk_scene_destroy(scene);
}

TEST(a_parent_cycle_is_refused_with_both_names)
{
    SkScene *scene = sk_scene_create();
    SkId tower = add_actor(scene, "tower", SK_NO_ID);
    SkId guard = add_actor(scene, "guard", add_actor(scene, "floor", tower));
    SkError err;
    ck_assert(!sk_scene_move(scene, tower, sk_scene_end_of(scene, guard), &err));
    ck_assert_contains(err.message, "'guard' cannot be the parent of its ancestor 'tower'");
    sk_scene_destroy(scene);
}

TEST(names_that_lua_or_sk_define_are_no_keys)
{
    static const char *const refused[] = {"end", "os", "print", "skGen", "SK_BOX", "1a", "a b", ""};
    for (size_t i = 0; i < SK_COUNT(refused); i++)
        ck_assert_msg(!sk_key_is_valid(refused[i]), "%s", refused[i]);
    ck_assert(sk_key_is_valid("skeleton") && sk_key_is_valid("SKY") && sk_key_is_valid("_1"));
}

static void check_order_and_names(SkScene *scene)
{
    SkId first_twin = SK_NO_ID;
    SkId before = SK_NO_ID;
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        if (sk_id_is_none(first_twin) && strcmp(sk_scene_name(scene, id), "twin") == 0)
            first_twin = id;
        if (sk_scene_precedes(scene, before, id) == sk_id_is_none(before))
            ck_abort_msg("%s is out of order", sk_scene_key(scene, id));
        before = id;
    }
    ck_assert(sk_id_equal(sk_scene_find_name(scene, "twin"), first_twin));
}

TEST_EACH(order_and_the_name_index_follow_any_moves, 4)
{
    enum {
        NODES = 30
    };
    SkScene *scene = sk_scene_create();
    SkId ids[NODES];
    for (int i = 0; i < NODES; i++)
        ids[i] = add_actor(scene, NULL, SK_NO_ID);
    SkRandom random = {(uint64_t)_i};
    for (int turn = 0; turn < 1000; turn++) {
        SkId id = ids[sk_random_below(&random, NODES)];
        SkId other = ids[sk_random_below(&random, NODES)];
        if (turn % 3 == 0)
            sk_scene_set_named(scene, id, "name", (SkValue){.text = turn % 2 ? "twin" : ""}, NULL);
        else
            sk_scene_move(scene, id,
                          turn % 7 ? sk_scene_place(scene, other) : sk_scene_end_of(scene, other),
                          NULL);
        check_order_and_names(scene);
    }
    sk_scene_destroy(scene);
}

TEST_EACH(order_holds_when_many_nodes_go_into_one_gap, 3)
{
    SkScene *scene = sk_scene_create();
    SkId previous = add_actor(scene, NULL, SK_NO_ID);
    add_actor(scene, NULL, SK_NO_ID);
    for (int turn = 0; turn < 600; turn++) {
        SkId id = add_actor(scene, NULL, SK_NO_ID);
        ck_assert(sk_scene_move(scene, id, (SkPlace){.previous = previous}, NULL));
        if (turn % 2 < _i)
            previous = id;
        check_order_and_names(scene);
    }
    sk_scene_destroy(scene);
}

TEST(a_long_drag_is_one_change_and_one_that_returns_is_none)
{
    SkScene *scene = sk_scene_create();
    SkId id = add_actor(scene, "crate", SK_NO_ID);
    SkHistory *history = sk_history_create(scene);
    sk_history_begin(history, "Move");
    for (int i = 0; i <= 100; i++)
        sk_scene_set_named(scene, id, "position", (SkValue){.numbers = {(float)i}}, NULL);
    ck_assert(sk_history_commit(history));
    ck_assert_uint_eq(sk_history_step(history, 0)->changes.count, 1);

    sk_history_begin(history, "Move");
    sk_scene_set_named(scene, id, "position", (SkValue){.numbers = {7}}, NULL);
    sk_scene_set_named(scene, id, "position", (SkValue){.numbers = {100}}, NULL);
    ck_assert(!sk_history_commit(history));
    sk_history_destroy(history);
    sk_scene_destroy(scene);
}
