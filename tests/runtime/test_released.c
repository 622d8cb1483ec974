/* An export leaves defaults out, so a released default can never change, nor a list's form. */
#include "tests/runtime/cli.h"

static const char *sample(const char *name)
{
    return test_source_path(test_format("tests/samples/scene-1/%s", name));
}

static const cJSON *find_parameters(const cJSON *dump, const char *key)
{
    for (const cJSON *section = dump->child; section; section = section->next) {
        for (const cJSON *object = section->child; object; object = object->next) {
            if (sk_equal(cJSON_GetStringValue(json_at(object, "key")), key))
                return json_at(object, "params");
        }
    }
    ck_abort_msg("there is no %s", key);
    return NULL;
}

TEST(every_released_parameter_keeps_its_name_and_default)
{
    cJSON *released = sk_json_load(sample("defaults.json"), NULL);
    cJSON *dump = json_of(SKENE("dump", sample("defaults.lua")));
    ck_assert_ptr_nonnull(released);
    ck_assert_int_gt(cJSON_GetArraySize(released), 20);
    for (const cJSON *object = released->child; object; object = object->next) {
        const cJSON *now = find_parameters(dump, object->string);
        for (const cJSON *value = object->child; value; value = value->next)
            ck_assert_msg(cJSON_Compare(value, json_at(now, value->string), true),
                          "the default of %s's %s has changed", object->string, value->string);
    }
    cJSON_Delete(dump);
    cJSON_Delete(released);
}

TEST(every_released_list_loads_and_exports_as_it_is)
{
    output_of(SKENE("export", sample("lists.lua"), "-o", "out.lua"));
    ck_assert_str_eq(test_read(test_path("out.lua"), NULL), test_read(sample("lists.lua"), NULL));
}
