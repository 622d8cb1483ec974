/* Seeded edits of every kind that the editor offers, through its actions, fields and mouse. */
#include "core/random.h"
#include "editor/model/prefabs.h"
#include "editor/model/properties.h"
#include "tests/editor/desk.h"

enum {
    EDITS = 150
};

static SkId any_object(const Desk *desk, SkRandom *random)
{
    const SkScene *scene = ed_scene(desk->editor);
    SkId id = SK_NO_ID;
    for (uint32_t left = sk_random_below(random, (uint32_t)sk_scene_object_count(scene) + 1);
         left > 0; left--)
        id = sk_scene_next_object(scene, id);
    return id;
}

static void run_one_of(Desk *desk, SkRandom *random, const char *prefix)
{
    EdActionList actions = {0};
    for (size_t i = 0; i < ed_action_count(desk->editor); i++) {
        const EdAction *action = ed_action_at(desk->editor, i);
        if (sk_starts_with(action->name, prefix) && ed_action_is_enabled(desk->editor, action))
            SK_PUSH(&actions, action);
    }
    if (actions.count > 0)
        ed_run_action(desk->editor,
                      actions.items[sk_random_below(random, (uint32_t)actions.count)]->name);
    SK_RELEASE(&actions);
}

static void add(Desk *desk, SkRandom *random)
{
    run_one_of(desk, random, "add.");
}

static void edit(Desk *desk, SkRandom *random)
{
    run_one_of(desk, random, "edit.");
}

static void arrange(Desk *desk, SkRandom *random)
{
    run_one_of(desk, random, "arrange.");
}

static void place(Desk *desk, SkRandom *random)
{
    ed_place_asset(desk->editor,
                   sk_random_below(random, 2) ? "models/cylinder.glb" : "prefabs/torch.lua", NULL,
                   NULL);
}

static void revert_or_unpack(Desk *desk, SkRandom *random)
{
    ed_run_action(desk->editor, sk_random_below(random, 2) ? "prefab.revert" : "prefab.unpack");
}

static void set(Desk *desk, SkRandom *random)
{
    EdRowList rows = {0};
    EdChoiceList choices = {0};
    ed_property_rows(desk->editor, &rows);
    if (rows.count > 0) {
        const SkProperty *row = rows.items[sk_random_below(random, (uint32_t)rows.count)];
        ed_property_choices(desk->editor, row, &choices);
        if (choices.count > 0)
            ed_property_choose(desk->editor, row,
                               &choices.items[sk_random_below(random, (uint32_t)choices.count)],
                               sk_random_below(random, 2), NULL);
        else if (sk_random_below(random, 4) == 0)
            ed_property_reset(desk->editor, row, NULL);
        else
            ed_property_type(desk->editor, row, 0, test_format("%u/7", sk_random_below(random, 9)),
                             NULL);
    }
    ed_choices_release(&choices);
    SK_RELEASE(&rows);
}

static void reparent(Desk *desk, SkRandom *random)
{
    SkId parent = any_object(desk, random);
    if (ed_can_reparent(desk->editor, parent))
        ed_reparent(desk->editor, sk_scene_end_of(ed_scene(desk->editor), parent), NULL);
}

static void attach(Desk *desk, SkRandom *random)
{
    ed_attach(desk->editor, any_object(desk, random), "tip", sk_random_below(random, 2), NULL);
}

static void drag(Desk *desk, SkRandom *random)
{
    ed_viewport_set_option(desk->viewport, ED_OPTION_GIZMO,
                           ED_GIZMO_MOVE + (int)sk_random_below(random, 3));
    ed_viewport_frame_selection(desk->viewport);
    const char *handle =
        test_format("gizmo.%s", ed_handle_name((EdHandle)sk_random_below(random, ED_HANDLE_NONE)));
    vec2s to;
    to.x = sk_random_float(random) * 800;
    to.y = sk_random_float(random) * 600;
    if (desk_has_landmark(desk, handle))
        desk_drag(desk, desk_landmark(desk, handle), to, sk_random_below(random, ED_ALT));
}

TEST_EACH(random_edits_undo_redo_and_recover_to_the_same_bytes, test_count(12, 300))
{
    static void (*const edits[])(Desk *, SkRandom *) = {
        add, add, edit,     edit,   arrange, place, revert_or_unpack,
        set, set, reparent, attach, drag,    drag};
    desk_write_scene("game/prefabs/torch.lua",
                     "add('mesh', 'body', {file = 'models/cylinder.glb'}) add('emitter', 'fire', "
                     "{parent = body, bone = 'tip'})");
    Desk *desk = desk_open("add('shape', 'crate')");
    SkRandom random = {(uint64_t)_i};
    const char *scripts[EDITS + 1] = {desk_export(desk)};
    for (int i = 0; i < EDITS; i++) {
        ed_select_none(desk->editor);
        for (uint32_t left = 1 + sk_random_below(&random, 3); left > 0; left--)
            ed_select(desk->editor, any_object(desk, &random), ED_SELECT_ADD);
        size_t before = desk_steps(desk);
        uint64_t state = sk_history_state(ed_history(desk->editor));
        edits[sk_random_below(&random, SK_COUNT(edits))](desk, &random);
        ck_assert_uint_le(desk_steps(desk), before + 1);
        if (sk_history_state(ed_history(desk->editor)) == state)
            ck_assert_str_eq(desk_export(desk), scripts[before]);
        scripts[desk_steps(desk)] = desk_export(desk);
    }
    size_t last = desk_steps(desk);
    ck_assert_uint_gt(last, EDITS / 4);
    for (int run = 0; run < 2; run++) {
        for (size_t i = 0; i <= 2 * last; i++) {
            size_t position = i <= last ? last - i : i - last;
            ed_jump_in_history(desk->editor, position);
            ck_assert_msg(sk_equal(desk_export(desk), scripts[position]),
                          "run %d differs at step %zu", run, position);
        }
        desk_close(desk);
        desk = run == 0 ? desk_start(test_path("game")) : NULL;
    }
}
