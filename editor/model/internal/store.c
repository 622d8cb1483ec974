#include "editor/model/internal/store.h"

#include "core/file.h"
#include "core/json.h"
#include "core/path.h"

static EdStoreEntry *find_entry(const EdStore *store, const char *name)
{
    for (size_t i = 0; i < store->entries.count; i++) {
        if (sk_equal(store->entries.items[i].name, name))
            return &store->entries.items[i];
    }
    return NULL;
}

static EdStoreEntry *find_or_add_entry(EdStore *store, const char *name)
{
    EdStoreEntry *entry = find_entry(store, name);
    if (entry)
        return entry;
    SK_PUSH(&store->entries, (EdStoreEntry){.name = sk_strdup(name)});
    return &SK_LAST(&store->entries);
}

/* True if the value is a different one. */
static bool replace_value(EdStoreEntry *entry, const char *value)
{
    if (!entry->value == !value && sk_equal(entry->value, value))
        return false;
    char *copy = sk_strdup(value);
    free(entry->value);
    entry->value = copy;
    return true;
}

static void take_values(EdStore *store, const cJSON *json)
{
    const cJSON *values = cJSON_GetObjectItemCaseSensitive(json, "values");
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, values)
    {
        if (item->string && cJSON_IsString(item))
            replace_value(find_or_add_entry(store, item->string), item->valuestring);
    }
}

static void set_aside(const char *path, SkError *err)
{
    char *aside = sk_format("%s.damaged", path);
    if (sk_file_rename(path, aside, NULL))
        sk_fail(err, "%s; the file is kept as '%s'", err->message, sk_path_name(aside));
    free(aside);
}

bool ed_store_open(EdStore *store, const char *path, SkError *err)
{
    *store = (EdStore){.path = sk_strdup(path)};
    if (!sk_file_info(path, NULL))
        return true;
    cJSON *json = sk_json_load(path, err);
    if (!json) {
        set_aside(path, err);
        return false;
    }
    bool is_readable = sk_json_check_version(json, ED_STORE_VERSION, err);
    if (is_readable) {
        take_values(store, json);
    } else {
        sk_fail(err, "%s: %s", path, err->message);
        ed_store_move(store, NULL);
    }
    cJSON_Delete(json);
    return is_readable;
}

void ed_store_release(EdStore *store)
{
    for (size_t i = 0; i < store->entries.count; i++) {
        free(store->entries.items[i].name);
        free(store->entries.items[i].value);
    }
    SK_RELEASE(&store->entries);
    free(store->path);
    *store = (EdStore){0};
}

void ed_store_move(EdStore *store, const char *path)
{
    free(store->path);
    store->path = sk_strdup(path);
    for (size_t i = 0; i < store->entries.count; i++)
        store->entries.items[i].is_unsaved = true;
    store->is_unsaved = store->entries.count > 0;
}

const char *ed_store_get(const EdStore *store, const char *name)
{
    const EdStoreEntry *entry = find_entry(store, name);
    return entry ? entry->value : NULL;
}

void ed_store_set(EdStore *store, const char *name, const char *value)
{
    EdStoreEntry *entry = find_or_add_entry(store, name);
    if (replace_value(entry, value))
        entry->is_unsaved = store->is_unsaved = true;
}

static void put_unsaved_values(EdStore *store, cJSON *json)
{
    cJSON *values = cJSON_GetObjectItemCaseSensitive(json, "values");
    if (!cJSON_IsObject(values)) {
        values = cJSON_CreateObject();
        sk_json_set(json, "values", values);
    }
    for (size_t i = 0; i < store->entries.count; i++) {
        EdStoreEntry *entry = &store->entries.items[i];
        if (entry->is_unsaved)
            sk_json_set(values, entry->name, sk_json_string(entry->value));
    }
}

static bool write_file(const char *path, const cJSON *json, SkError *err)
{
    char *folder = sk_path_folder(path);
    bool is_written = sk_folder_make(folder, err) && sk_json_save(path, json, err);
    free(folder);
    return is_written;
}

bool ed_store_sync(EdStore *store, SkError *err)
{
    /* After a failure the entries stay unsaved, and the next change tries again. */
    bool must_write = store->is_unsaved;
    store->is_unsaved = false;
    if (!store->path)
        return true;
    cJSON *json = sk_json_start_rewrite(store->path, ED_STORE_VERSION, err);
    if (!json)
        return false;
    put_unsaved_values(store, json);
    take_values(store, json);
    bool is_saved = !must_write || write_file(store->path, json, err);
    for (size_t i = 0; must_write && is_saved && i < store->entries.count; i++)
        store->entries.items[i].is_unsaved = false;
    cJSON_Delete(json);
    return is_saved;
}
