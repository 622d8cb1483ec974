#include "game/behaviour/store.h"

#include "core/file.h"
#include "core/json.h"
#include "core/path.h"
#include "core/random.h"
#include "core/unicode.h"

enum {
    MOST_VALUES = 10000,
    MOST_NAME_BYTES = 200,
    MOST_TITLE_BYTES = 40,
};

struct SkStore {
    char *path; /* NULL while it is in memory alone. */
    cJSON *json;
    cJSON *values;
    bool has_changed;
};

/* A title may hold anything, so the folder takes its plain letters, and a hash for the rest. */
char *sk_store_path(const char *settings_folder, const char *title)
{
    SkText name = {0};
    for (const char *at = title; *at && name.length < MOST_TITLE_BYTES; at++) {
        char small = (char)(*at | 0x20);
        if ((small >= 'a' && small <= 'z') || (*at >= '0' && *at <= '9'))
            sk_text_add_char(&name, small);
    }
    char *path = sk_format("%s/games/%s-%08x/store.json", settings_folder, sk_text_string(&name),
                           (unsigned)sk_hash(title, strlen(title)));
    sk_text_release(&name);
    return path;
}

SkStore *sk_store_open(const char *path, SkError *err)
{
    SkStore *store = SK_NEW(SkStore, 1);
    err->message[0] = '\0';
    store->json = path ? sk_json_start_rewrite(path, SK_STORE_VERSION, err) : NULL;
    store->values = cJSON_GetObjectItemCaseSensitive(store->json, "values");
    if (store->values && !cJSON_IsObject(store->values)) {
        sk_fail(err, "%s: \"values\" must be an object", path);
        cJSON_Delete(store->json);
        store->json = store->values = NULL;
    }
    if (store->json)
        store->path = sk_strdup(path);
    else
        store->json = cJSON_CreateObject();
    if (!store->values)
        store->values = cJSON_AddObjectToObject(store->json, "values");
    return store;
}

void sk_store_close(SkStore *store)
{
    if (!store)
        return;
    cJSON_Delete(store->json);
    free(store->path);
    free(store);
}

SkCell sk_store_get(const SkStore *store, const char *name)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(store->values, name);
    if (cJSON_IsNumber(value))
        return (SkCell){.kind = SK_CELL_NUMBER, .number = value->valuedouble};
    if (cJSON_IsString(value))
        return (SkCell){.kind = SK_CELL_TEXT, .text = value->valuestring};
    if (cJSON_IsBool(value))
        return (SkCell){.kind = SK_CELL_BOOL, .flag = cJSON_IsTrue(value)};
    return (SkCell){.kind = SK_CELL_NIL};
}

static cJSON *to_json(SkCell value)
{
    if (value.kind == SK_CELL_NUMBER)
        return cJSON_CreateNumber(value.number);
    if (value.kind == SK_CELL_TEXT)
        return cJSON_CreateString(value.text);
    return value.kind == SK_CELL_BOOL ? cJSON_CreateBool(value.flag) : NULL;
}

bool sk_store_set(SkStore *store, const char *name, SkCell value, SkError *err)
{
    if (value.kind == SK_CELL_OBJECT)
        return sk_fail(err, "a handle lasts one run: save the object's name");
    if (strlen(name) > MOST_NAME_BYTES)
        return sk_fail(err, "a name is at most %d bytes long", MOST_NAME_BYTES);
    if (!sk_string_is_utf8(name) || (value.kind == SK_CELL_TEXT && !sk_string_is_utf8(value.text)))
        return sk_fail(err, "text must be UTF-8");
    SkTuple old = {{sk_store_get(store, name)}, 1};
    if (sk_tuple_equal(&old, &(SkTuple){{value}, 1}))
        return true;
    if (old.cells[0].kind == SK_CELL_NIL && cJSON_GetArraySize(store->values) >= MOST_VALUES)
        return sk_fail(err, "the store is at its limit of %d values", MOST_VALUES);
    sk_json_set(store->values, name, to_json(value));
    store->has_changed = true;
    return true;
}

bool sk_store_write(SkStore *store, SkError *err)
{
    if (!store->path || !store->has_changed)
        return true;
    store->has_changed = false;
    char *folder = sk_path_folder(store->path);
    bool ok = sk_folder_make(folder, err) && sk_json_save(store->path, store->json, err);
    free(folder);
    return ok;
}
