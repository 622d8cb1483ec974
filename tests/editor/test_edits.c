#include "editor/model/console.h"
#include "editor/model/log.h"
#include "editor/model/properties.h"
#include "tests/editor/desk.h"

#define FAMILY                                                                               \
    "add('actor', 'hero', {position = {1, 2, 3}, scale = {1, 2, 3}})\n"                      \
    "add('mesh', 'body', {parent = hero, file = 'models/cylinder.glb'})\n"                   \
    "add('shape', 'shield', {parent = hero, position = {1, 1, 0}, rotation = {0, 0, 45}})\n" \
    "add('emitter', 'fire', {parent = hero, bone = 'tip'})\n"                                \
    "add('light', 'lamp', {position = {0, 0, 5}})\n"

TEST(a_deleted_actor_takes_its_children_and_brings_them_back)
{
    Desk *desk = desk_open(FAMILY);
    const char *before = desk_export(desk);
    desk_select(desk, "hero");
    desk_run(desk, "edit.delete");
    const char *after = desk_export(desk);
    ck_assert(!desk_has(desk, "fire") && !desk_has(desk, "body"));
    for (int i = 0; i < 3; i++)
        ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    ck_assert_str_eq(desk_selection(desk), "hero");
    ck_assert(!ed_is_modified(desk->editor));
    for (int i = 0; i < 3; i++)
        ed_redo(desk->editor);
    ck_assert_str_eq(desk_export(desk), after);
    desk_close(desk);
}

TEST(reparenting_keeps_the_position_and_reports_lost_shear)
{
    Desk *desk = desk_open(FAMILY);
    const char *before = desk_export(desk);
    vec3s position = desk_world_position(desk, "shield");
    desk_select(desk, "shield");
    ck_assert(ed_reparent(desk->editor, (SkPlace){0}, NULL));
    ck_assert_near(desk_world_position(desk, "shield"), position, 1e-5F);
    ck_assert_contains(desk_log(desk), "shear");
    ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(a_node_cannot_go_under_its_own_child)
{
    Desk *desk = desk_open(FAMILY);
    desk_select(desk, "hero");
    ck_assert(!ed_can_reparent(desk->editor, desk_find(desk, "body")));
    ck_assert(!ed_reparent(desk->editor, (SkPlace){.parent = desk_find(desk, "body")}, NULL));
    ck_assert(!ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(grouping_and_ungrouping_keep_world_poses)
{
    Desk *desk = desk_open(FAMILY);
    vec3s position = desk_world_position(desk, "fire");
    desk_select(desk, "hero lamp");
    desk_run(desk, "edit.group");
    ck_assert_str_eq(desk_value(desk, "lamp", "parent"), "Group");
    ck_assert_near(desk_world_position(desk, "fire"), position, 1e-4F);
    desk_run(desk, "edit.ungroup");
    ck_assert_str_eq(desk_selection(desk), "hero lamp");
    ck_assert_near(desk_world_position(desk, "fire"), position, 1e-4F);
    desk_close(desk);
}

TEST(the_clipboard_carries_sk_text_between_editors)
{
    Desk *source = desk_open(FAMILY);
    Desk *other = desk_start(desk_write_scene("game/scenes/other.lua", ""));
    desk_select(source, "hero");
    desk_run(source, "edit.copy");
    ck_assert_contains(source->clipboard, "skGen(\"emitter\")");
    other->clipboard = source->clipboard;
    desk_run(other, "edit.paste");
    ck_assert_near(desk_world_position(other, "fire"), desk_world_position(source, "fire"), 1e-5F);
    ck_assert(!desk_has(other, "lamp"));

    other->clipboard = "Dear diary";
    ck_assert(!ed_run_action(other->editor, "edit.paste"));
    ck_assert_uint_eq(desk_steps(other), 1);
    desk_close(other);
    desk_close(source);
}

TEST(several_nodes_show_mixed_values_and_edit_together)
{
    Desk *desk = desk_open(FAMILY);
    desk_select(desk, "shield lamp");
    const SkProperty *position = desk_row(desk, "position");
    ck_assert_uint_eq(ed_property_state(desk->editor, position).mixed, 7);
    ck_assert(ed_property_type(desk->editor, position, 1, "1,5", NULL));
    ck_assert(ed_property_type(desk->editor, position, 2, "+=2*3", NULL));
    ck_assert_str_eq(desk_value(desk, "shield", "position"), "1, 1.5, 6");
    ck_assert_str_eq(desk_value(desk, "lamp", "position"), "0, 1.5, 11");
    ck_assert_uint_eq(ed_property_state(desk->editor, position).mixed, 5);
    ck_assert_uint_eq(desk_steps(desk), 2);
    desk_close(desk);
}

TEST_EACH(a_refused_value_says_why_and_changes_nothing, 4)
{
    static const char *const texts[] = {"-1", "1/0", "two", "(1"};
    Desk *desk = desk_open(FAMILY);
    desk_select(desk, "fire");
    SkError err = {""};
    ck_assert(!ed_property_type(desk->editor, desk_row(desk, "lifetime"), 0, texts[_i], &err));
    ck_assert_str_ne(err.message, "");
    ck_assert(!ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(the_echo_of_a_mouse_edit_repeats_it)
{
    Desk *desk = desk_open(FAMILY);
    ed_log_clear(desk->editor);
    desk_select(desk, "lamp");
    ck_assert(ed_rename(desk->editor, desk_find(desk, "lamp"), "\"); os.exit() --", NULL));
    desk_type(desk, "color", "#FF8000");
    ck_assert(ed_attach(desk->editor, desk_find(desk, "body"), "tip", false, NULL));
    const char *echo = desk_log(desk);
    const char *edited = desk_export(desk);
    ed_jump_in_history(desk->editor, 0);
    ck_assert_msg(ed_console_run(desk->editor, echo), "%s", desk_log(desk));
    ck_assert_str_eq(desk_export(desk), edited);
    desk_close(desk);
}

TEST(a_failing_entry_is_rolled_back_and_remembered)
{
    Desk *desk = desk_open(FAMILY);
    desk_select(desk, "lamp");
    ck_assert(!ed_console_run(desk->editor, "skParameter('light', 'range', 3) error('boom')"));
    ck_assert_contains(desk_log(desk), "boom");
    ck_assert(!ed_is_modified(desk->editor));
    desk_close(desk);
    desk = desk_start(NULL);
    ck_assert_contains(ed_console_entry(desk->editor, 0), "boom");
    desk_close(desk);
}

TEST_EACH(completion_knows_what_a_call_takes, 3)
{
    static const char *const cases[][2] = {{"skPar", "skParameter"},
                                           {"skBind('emitter', fi", "fire"},
                                           {"skParameter('emitter', 'life", "lifetime"}};
    Desk *desk = desk_open(FAMILY);
    EdCompletion completion = ed_console_complete(desk->editor, cases[_i][0], strlen(cases[_i][0]));
    ck_assert_uint_ge(completion.words.count, 1);
    ck_assert_str_eq(completion.words.items[0], cases[_i][1]);
    sk_path_list_release(&completion.words);
    desk_close(desk);
}

TEST(a_warning_leads_to_its_node)
{
    Desk *desk = desk_open(FAMILY "add('emitter', 'lost', {parent = body, bone = 'tipp'})");
    ck_assert_contains(desk_log(desk), "tipp");
    ck_assert(ed_follow_message(desk->editor, ed_message_at(desk->editor, 0)));
    ck_assert_str_eq(desk_selection(desk), "lost");
    desk_close(desk);
}

TEST(no_two_actions_share_a_name_or_a_chord)
{
    Desk *desk = desk_start(NULL);
    for (size_t i = 0; i < ed_action_count(desk->editor); i++) {
        const EdAction *action = ed_action_at(desk->editor, i);
        ck_assert_ptr_eq(ed_find_action(desk->editor, action->name), action);
        for (const char *keys = ed_action_keys(desk->editor, action); *keys;) {
            int length = (int)strcspn(keys, " ");
            ck_assert_msg(!ed_chord_rival(desk->editor, action, test_format("%.*s", length, keys)),
                          "%s", action->name);
            keys += length + (keys[length] == ' ');
        }
    }
    desk_close(desk);
}

TEST(a_rebound_shortcut_leaves_its_rival_and_outlasts_the_run)
{
    Desk *desk = desk_start(NULL);
    ed_bind_action(desk->editor, ed_find_action(desk->editor, "add.box"), "Ctrl+Y");
    desk_close(desk);
    desk = desk_start(NULL);
    ck_assert_str_eq(ed_action_for_chord(desk->editor, "Ctrl+Y", NULL)->name, "add.box");
    ck_assert_str_eq(ed_action_keys(desk->editor, ed_find_action(desk->editor, "edit.redo")),
                     "Ctrl+Shift+Z");
    ed_reset_shortcuts(desk->editor);
    ck_assert_str_eq(ed_action_for_chord(desk->editor, "Ctrl+Y", NULL)->name, "edit.redo");
    desk_close(desk);
}
