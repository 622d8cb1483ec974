/* Keying, the dope sheet, the graph, posing, and the entries of lists. */
#include "editor/model/lists.h"
#include "editor/viewport/animation/sheet.h"
#include "tests/editor/desk.h"

#define ARM "add('actor', 'Arm', {position = {1, 2, 3}})\n"
#define SWING                                                                \
    ARM "add('curve', 'Swing', {drives = {skFind('Arm'), 'rotation', 3}})\n" \
        "for i, v in ipairs({0, 90, 30}) do skParameter('curve', 'key', i - 1, v, 'bezier') end\n"

static EdAnimator *animator_of(const Desk *desk)
{
    return ed_viewport_animator(desk->viewport);
}

/* The entries of the track that has this label, parted by semicolons. */
static const char *entries(const Desk *desk, const char *label)
{
    const EdTrackList *tracks = ed_animator_tracks(animator_of(desk));
    SkText text = {0};
    for (size_t i = 0; i < tracks->count; i++) {
        const SkList *list = ed_track_entries(animator_of(desk), &tracks->items[i]);
        for (size_t at = 0; sk_equal(tracks->items[i].label, label) && at < sk_list_count(list);
             at++) {
            sk_text_add(&text, at ? "; " : "");
            ed_describe_entry(ed_scene(desk->editor), &list->items[at], &text);
        }
    }
    const char *kept = test_format("%s", sk_text_string(&text));
    sk_text_release(&text);
    return kept;
}

static void open_sheet(EdSheet *sheet, const Desk *desk, bool is_graph)
{
    ed_sheet_init(sheet, desk->viewport);
    ed_sheet_resize(sheet, VEC2(1000, 400), 1);
    ed_sheet_show_graph(sheet, is_graph);
}

static vec2s spot(EdSheet *sheet, EdSpotKind kind, size_t entry, SkKeySide side)
{
    ed_sheet_lay_out(sheet);
    for (size_t i = 0; i < sheet->spots.count; i++) {
        const EdSpot *each = &sheet->spots.items[i];
        if (each->kind == kind && each->entry == entry && each->side == side)
            return each->at;
    }
    ck_abort_msg("there is no spot of kind %d for entry %zu", (int)kind, entry);
    return VEC2(0, 0);
}

static void hold(EdSheet *sheet, vec2s from, double seconds, double values, unsigned modifiers)
{
    ed_sheet_press(sheet, from, ED_BUTTON_LEFT, 0, false);
    ed_sheet_move(sheet, VEC2(from.x + 9, from.y), modifiers);
    ed_sheet_move(sheet,
                  VEC2(from.x + (float)(seconds * sheet->pixels_per_second),
                       from.y - (float)(values * sheet->pixels_per_value)),
                  modifiers);
}

static void drag(EdSheet *sheet, vec2s from, double seconds, double values, unsigned modifiers)
{
    hold(sheet, from, seconds, values, modifiers);
    ed_sheet_let_go(sheet, 0);
}

static void click(EdSheet *sheet, vec2s pixel, bool is_double)
{
    ed_sheet_press(sheet, pixel, ED_BUTTON_LEFT, 0, is_double);
    ed_sheet_let_go(sheet, 0);
}

TEST(an_edit_of_a_keyed_property_is_a_key_and_leaves_the_authored_value)
{
    Desk *desk = desk_open(ARM);
    EdAnimator *animator = animator_of(desk);
    desk_select(desk, "Arm");
    const SkProperty *position = desk_row(desk, "position");
    ck_assert(ed_toggle_key(animator, position, NULL));
    ed_animator_seek(animator, 2);
    ck_assert_int_eq(ed_key_state(animator, position), ED_KEY_BETWEEN);
    desk_type(desk, "position", "5, 2, 3");
    ed_animator_seek(animator, 1);
    ck_assert(ed_property_type(desk->editor, position, 2, "+=1", NULL));
    ck_assert_str_eq(entries(desk, "Arm · Position"),
                     "0, 1, 2, 3, bezier; 1, 3, 2, 4, bezier; 2, 5, 2, 3, bezier");
    ck_assert_str_eq(desk_value(desk, "Arm", "position"), "1, 2, 3");
    ck_assert_near(desk_world_position(desk, "Arm"), VEC3(3, 2, 4), 1e-5F);
    ck_assert_uint_eq(desk_steps(desk), 3);

    ck_assert(ed_toggle_key(animator, position, NULL));
    ck_assert_str_eq(entries(desk, "Arm · Position"), "0, 1, 2, 3, bezier; 2, 5, 2, 3, bezier");
    desk_type(desk, "scale", "2");
    ck_assert_str_eq(desk_value(desk, "Arm", "scale"), "2, 2, 2");
    desk_close(desk);
}

TEST(auto_key_turns_a_gizmo_drag_into_keys_in_one_step)
{
    Desk *desk = desk_open("add('shape', 'Crate', {})");
    desk_select(desk, "Crate");
    const char *before = desk_export(desk);
    desk_run(desk, "animate.auto_key");
    for (int second = 1; second <= 2; second++) {
        ed_animator_seek(animator_of(desk), (float)second);
        vec3s origin = desk_world_position(desk, "Crate");
        desk_drag(desk, desk_landmark(desk, "gizmo.z"),
                  desk_handle_after(desk, "gizmo.z", origin, VEC3(0, 0, 0.5F)), ED_CTRL);
    }
    ck_assert_str_eq(entries(desk, "Crate · Position"),
                     "0, 0, 0, 0, bezier; 1, 0, 0, 0.5, bezier; 2, 0, 0, 1, bezier");
    ed_undo(desk->editor);
    ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(keys_are_boxed_moved_scaled_and_copied_on_frames)
{
    Desk *desk = desk_open(SWING);
    EdSheet sheet;
    open_sheet(&sheet, desk, false);
    drag(&sheet, spot(&sheet, ED_SPOT_KEY, 2, SK_SIDE_IN), 0.51, 0, 0);
    ck_assert_str_eq(entries(desk, "Arm · Rotation Z"),
                     "0, 0, bezier; 1, 90, bezier; 2.5, 30, bezier");

    ed_sheet_press(&sheet, VEC2(ed_sheet_x(&sheet, 0.5), 200), ED_BUTTON_LEFT, 0, false);
    ed_sheet_move(&sheet, VEC2(999, 23), 0);
    ed_sheet_let_go(&sheet, 0);
    ck_assert_uint_eq(ed_keys_bounds(sheet.animator).count, 2);
    drag(&sheet, spot(&sheet, ED_SPOT_TIME_GRIP, 0, SK_SIDE_OUT), -1, 0, 0);
    ck_assert_str_eq(entries(desk, "Arm · Rotation Z"),
                     "0, 0, bezier; 1, 90, bezier; 1.5, 30, bezier");

    const char *before = desk_export(desk);
    hold(&sheet, spot(&sheet, ED_SPOT_KEY, 1, SK_SIDE_IN), -5, 0, 0);
    ck_assert_str_eq(entries(desk, "Arm · Rotation Z"), "0, 90, bezier; 0.5, 30, bezier");
    ed_sheet_cancel(&sheet);
    ck_assert_str_eq(desk_export(desk), before);

    desk_run(desk, "animate.copy");
    ed_animator_seek(sheet.animator, 3);
    desk_run(desk, "animate.paste");
    desk_run(desk, "animate.step");
    ck_assert_str_eq(entries(desk, "Arm · Rotation Z"),
                     "0, 0, bezier; 1, 90, bezier; 1.5, 30, bezier; 3, 90, step; 3.5, 30, step");
    desk_run(desk, "animate.select_all");
    desk_run(desk, "animate.delete");
    ck_assert_ptr_null(strstr(desk_export(desk), "curve"));
    ck_assert_uint_eq(desk_steps(desk), 5);
    ed_sheet_release(&sheet);
    desk_close(desk);
}

TEST(a_tangent_turns_both_sides_unless_it_is_broken)
{
    Desk *desk = desk_open(SWING);
    EdSheet sheet;
    open_sheet(&sheet, desk, true);
    click(&sheet, spot(&sheet, ED_SPOT_KEY, 1, SK_SIDE_IN), false);
    drag(&sheet, spot(&sheet, ED_SPOT_HANDLE, 1, SK_SIDE_OUT), 0, -10, 0);
    drag(&sheet, spot(&sheet, ED_SPOT_HANDLE, 1, SK_SIDE_IN), 0, -30, ED_SHIFT);
    drag(&sheet, spot(&sheet, ED_SPOT_KEY, 1, SK_SIDE_IN), 0.01, -40, ED_SHIFT);
    ck_assert_str_eq(entries(desk, "Arm · Rotation Z"),
                     "0, 0, bezier; 1, 50, bezier, 60, -30; 2, 30, bezier");
    desk_run(desk, "animate.smooth_tangents");
    click(&sheet, VEC2(ed_sheet_x(&sheet, 1.5), ed_sheet_y(&sheet, 40)), true);
    ck_assert_str_eq(entries(desk, "Arm · Rotation Z"),
                     "0, 0, bezier; 1, 50, bezier; 1.5, 40, bezier; 2, 30, bezier");
    ed_sheet_release(&sheet);
    desk_close(desk);
}

#define BENDER                                                                       \
    "add('actor', 'Hero', {}) add('mesh', 'Body', {parent = skFind('Hero'), file = " \
    "'models/cylinder.glb'})"

TEST(a_take_is_moved_trimmed_and_faded)
{
    Desk *desk = desk_open(BENDER);
    desk_select(desk, "Body");
    desk_run(desk, "animate.new_clip");
    ck_assert_str_eq(desk_value(desk, "Clip", "actor"), "Hero");
    ck_assert(ed_animator_add_take(animator_of(desk), desk_find(desk, "Body"), "Bend", NULL));
    float duration =
        sk_world_model(ed_world(desk->editor), desk_find(desk, "Body"))->clips[0].duration;
    EdSheet sheet;
    open_sheet(&sheet, desk, false);
    drag(&sheet, spot(&sheet, ED_SPOT_TAKE, 0, SK_SIDE_IN), 0.5, 0, 0);
    drag(&sheet, spot(&sheet, ED_SPOT_TAKE_END, 0, SK_SIDE_IN), 0.2, 0, 0);
    drag(&sheet, spot(&sheet, ED_SPOT_TAKE_END, 0, SK_SIDE_OUT), 1 - duration, 0, 0);
    drag(&sheet, spot(&sheet, ED_SPOT_FADE, 0, SK_SIDE_OUT), -0.3, 0, 0);
    ck_assert_str_eq(entries(desk, "Takes"), "0.7, @Body, Bend, 0.2, 1, 0, 0.3");
    ed_sheet_release(&sheet);
    desk_close(desk);
}

TEST(posing_a_bone_keys_it_in_the_clip_being_edited)
{
    Desk *desk = desk_open(BENDER);
    desk_select(desk, "Body");
    desk_run(desk, "animate.new_clip");
    desk_select(desk, "Body");
    ed_animator_seek(animator_of(desk), 1);
    desk_run(desk, "animate.pose");
    SkWorld *world = ed_world(desk->editor);
    SkId body = desk_find(desk, "Body");
    const SkModel *model = sk_world_model(world, body);
    uint32_t bone = model->skins[0].joints[1];
    mat4s rest = sk_world_bone_matrix(world, body, bone);
    desk_click(desk, desk_landmark(desk, test_format("bone.%s", model->nodes[bone].name)), 0);
    ed_viewport_set_option(desk->viewport, ED_OPTION_GIZMO, ED_GIZMO_MOVE);
    vec3s origin = glms_vec3(rest.col[3]);
    desk_drag(desk, desk_landmark(desk, "gizmo.x"),
              desk_handle_after(desk, "gizmo.x", origin, VEC3(0.5F, 0, 0)), ED_CTRL);
    ck_assert_near(glms_vec3(sk_world_bone_matrix(world, body, bone).col[3]),
                   glms_vec3_add(origin, VEC3(0.5F, 0, 0)), 1e-3F);

    ed_viewport_set_option(desk->viewport, ED_OPTION_GIZMO, ED_GIZMO_ROTATE);
    vec2s ring = desk_landmark(desk, "gizmo.y");
    desk_drag(desk, ring, VEC2(ring.x + 40, ring.y + 40), 0);
    mat3s turn = glms_mat3_mul(glms_mat4_pick3(sk_world_bone_matrix(world, body, bone)),
                               glms_mat3_inv(glms_mat4_pick3(rest)));
    ck_assert_near(turn.col[1], VEC3(0, 1, 0), 1e-3F);
    ck_assert(turn.m00 < 0.99F);
    ck_assert_uint_eq(desk_steps(desk), 3);

    ed_animator_set_clip(animator_of(desk), SK_NO_ID);
    ed_animator_seek(animator_of(desk), 1);
    ck_assert_near(glms_vec3(sk_world_bone_matrix(world, body, bone).col[3]), origin, 1e-5F);
    desk_close(desk);
}

TEST(curves_and_clips_are_copied_and_deleted_with_their_actor)
{
    Desk *desk = desk_open(SWING "add('clip', 'Wave', {actor = skFind('Arm')})");
    const char *before = desk_export(desk);
    desk_select(desk, "Arm");
    desk_run(desk, "edit.duplicate");
    ck_assert_uint_eq(sk_scene_object_count(ed_scene(desk->editor)), 6);
    ck_assert_str_eq(entries(desk, test_format("%s · Rotation Z", desk_selection(desk))),
                     entries(desk, "Arm · Rotation Z"));
    desk_run(desk, "edit.delete");
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(entries_of_lists_are_added_typed_and_removed)
{
    Desk *desk = desk_open(ARM "add('curve', 'Sway', {})");
    EdEditor *editor = desk->editor;
    desk_select(desk, "Sway");
    const SkProperty *drives = desk_row(desk, "drives");
    const SkProperty *keys = desk_row(desk, "key");
    SkError err;
    ck_assert_ptr_nonnull(ed_list_needed_column(editor, drives));
    ck_assert(ed_list_add(editor, drives, desk_find(desk, "Arm"), NULL));
    ck_assert(!ed_list_can_grow(editor, drives));
    ck_assert(ed_list_type(editor, (EdListCell){drives, 0, 1}, 0, "scale", NULL));
    ck_assert(!ed_list_type(editor, (EdListCell){drives, 0, 2}, 0, "4", &err));
    ck_assert_str_eq(err.message, "'scale' has no component 4");
    for (int i = 0; i < 3; i++)
        ck_assert(ed_list_add(editor, keys, SK_NO_ID, NULL));
    ck_assert(
        ed_list_type(editor, (EdListCell){keys, 0, ED_WHOLE_ENTRY}, 0, "2*2 , -1, \"tcb\"", NULL));
    ck_assert(!ed_list_type(editor, (EdListCell){keys, 0, ED_WHOLE_ENTRY}, 0, "2, 5", &err));
    ck_assert_str_eq(err.message, "there are two keys at the input 2");
    ck_assert(ed_list_remove(editor, (EdListCell){keys, 1, ED_WHOLE_ENTRY}, NULL));
    ck_assert_str_eq(entries(desk, "Arm · Scale X"), "1, 0, linear; 4, -1, tcb");
    desk_close(desk);
}
