/* Rules that every target's property table keeps. */
#include "core/text.h"
#include "scene/scene.h"
#include "tests/support/test.h"

static void check_row(const SkTarget *target, const SkProperty *row)
{
    const char *name = test_format("%s.%s", target->name, row->name);
    ck_assert_msg(row->label && row->group && row->help, "%s lacks a label, group or help", name);
    ck_assert_msg(sk_target_find_property(target, row->name, NULL) == row, "%s is there twice",
                  name);
    ck_assert_msg(sk_value_check(row, row->initial, NULL), "%s refuses its default", name);
    ck_assert_msg(row->offset < target->size, "%s lies outside its struct", name);
    ck_assert_msg(!row->refers_to || sk_target_find(row->refers_to, NULL), "%s refers to nothing",
                  name);
    ck_assert_msg(row->type != SK_TYPE_LIST || row->check_entry, "%s checks no entry", name);
    for (const char *const *choice = row->choices; choice && *choice; choice++)
        ck_assert_msg(!(*choice)[sk_lua_name_length(*choice)] && **choice,
                      "%s has a choice that makes no SK_ constant", name);
}

TEST(every_row_is_complete_and_takes_its_default)
{
    for (size_t i = 0; i < sk_target_count(); i++) {
        for (size_t row = 0; row < sk_target_property_count(sk_target_at(i)); row++)
            check_row(sk_target_at(i), sk_target_property(sk_target_at(i), row));
    }
}

TEST(a_new_object_has_only_defaults)
{
    SkScene *scene = sk_scene_create();
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        SkId id = sk_scene_add(scene, target, NULL, SK_NO_ID, NULL);
        for (size_t row = 0; row < sk_target_property_count(target); row++)
            ck_assert_msg(sk_scene_is_default(scene, id, sk_target_property(target, row)), "%s.%s",
                          target->name, sk_target_property(target, row)->name);
    }
    sk_scene_destroy(scene);
}
