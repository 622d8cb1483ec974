#include "render/cull/culler.h"
#include "tests/game/playground.h"

static size_t count_seen(SkWorld *world)
{
    SkDrawList *list = sk_world_draw_list(world);
    if (!list->culler)
        list->culler = sk_culler_create();
    sk_culler_update(list->culler, list);
    SkView view = sk_view_look_at((vec3s){{0, -20, 0}}, (vec3s){{0, 0, 0}}, 60);
    SkDrawIds found = {0};
    sk_culler_find_visible(list->culler, list, &(SkCullView){&view, 640, 360, 1}, &found);
    size_t count = found.count;
    SK_RELEASE(&found);
    return count;
}

TEST(a_room_shows_its_contents_only_through_an_open_portal_in_line)
{
    Playground *playground =
        playground_open("make('room', 'HALL', {scale = {5, 5, 2}})\n"
                        "make('shape', 'CRATE', {parent = HALL, scale = {0.5, 0.5, 0.5}})\n"
                        "make('portal', 'DOOR', {parent = HALL, position = {0, -5, 0}})\n");
    ck_assert_near(playground_position(playground, "DOOR"), 0, -5, 0, 1e-6F);
    ck_assert_uint_eq(count_seen(playground->world), 1);
    playground_edit(playground, "set('portal', DOOR, {is_open = false})");
    ck_assert_uint_eq(count_seen(playground->world), 0);
    ck_assert_contains(playground_export(playground), "\"is_open\", false");
    playground_edit(playground, "skUndo()");
    ck_assert_uint_eq(count_seen(playground->world), 1);
    playground_edit(playground, "set('portal', DOOR, {position = {4, -5, 0}})");
    ck_assert_uint_eq(count_seen(playground->world), 0);
    sk_world_set_mode(playground->world, SK_WORLD_EDITING);
    ck_assert_uint_eq(count_seen(playground->world), 1);
    playground_close(playground);
}
