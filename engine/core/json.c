#include "core/json.h"

#include "core/file.h"
#include "core/number.h"
#include "core/unicode.h"

#include <math.h>

#define MAX_FILE_BYTES ((size_t)16 << 20)

static int line_of(const char *text, const char *place)
{
    int line = 1;
    for (; *text && text < place; text++)
        line += *text == '\n';
    return line;
}

cJSON *sk_json_parse(const char *file, const SkText *bytes, SkError *err)
{
    SkText text = {0};
    sk_text_add_bytes(&text, sk_text_string(bytes), bytes->length);
    sk_text_decode(&text);
    const char *start = sk_text_string(&text);
    const char *end = start;
    cJSON *json = cJSON_ParseWithOpts(start, &end, true);
    if (!json) {
        sk_fail(err, "%s:%d: this is not valid JSON (check the commas, quotes and backslashes)",
                file, line_of(start, end));
    } else if (!cJSON_IsObject(json)) {
        sk_fail(err, "%s:1: expected an object, in braces", file);
        cJSON_Delete(json);
        json = NULL;
    }
    sk_text_release(&text);
    return json;
}

cJSON *sk_json_load(const char *path, SkError *err)
{
    SkText bytes = {0};
    cJSON *json =
        sk_file_read(path, MAX_FILE_BYTES, &bytes, err) ? sk_json_parse(path, &bytes, err) : NULL;
    sk_text_release(&bytes);
    return json;
}

cJSON *sk_json_start_rewrite(const char *path, int version, SkError *err)
{
    cJSON *json = sk_file_info(path, NULL) ? sk_json_load(path, err) : cJSON_CreateObject();
    if (!json)
        return NULL;
    SkError cause;
    if (!sk_json_check_version(json, version, &cause)) {
        sk_fail(err, "%s: %s", path, cause.message);
        cJSON_Delete(json);
        return NULL;
    }
    sk_json_set(json, "version", cJSON_CreateNumber(version));
    return json;
}

bool sk_json_save(const char *path, const cJSON *json, SkError *err)
{
    char *printed = cJSON_Print(json);
    if (!printed)
        return sk_fail(err, "cannot write '%s': out of memory", path);
    char *text = sk_format("%s\n", printed);
    bool ok = sk_file_save(path, text, strlen(text), err);
    free(text);
    cJSON_free(printed);
    return ok;
}

bool sk_json_check_version(const cJSON *object, int newest, SkError *err)
{
    float version = 1;
    if (!sk_json_get_float(object, "version", &version, err))
        return false;
    if (version > (float)newest)
        return sk_fail(err, "it is of version %.0f, and this Skene reads up to version %d",
                       (double)version, newest);
    return true;
}

static const cJSON *present(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return cJSON_IsNull(item) ? NULL : item;
}

bool sk_json_get_string(const cJSON *object, const char *key, char **value, SkError *err)
{
    const cJSON *item = present(object, key);
    if (!item)
        return true;
    if (!cJSON_IsString(item))
        return sk_fail(err, "\"%s\" must be text, in quotes", key);
    free(*value);
    *value = sk_strdup(item->valuestring);
    return true;
}

bool sk_json_get_float(const cJSON *object, const char *key, float *value, SkError *err)
{
    const cJSON *item = present(object, key);
    if (!item)
        return true;
    if (!cJSON_IsNumber(item) || !(fabs(item->valuedouble) < 1e30))
        return sk_fail(err, "\"%s\" must be a number", key);
    *value = (float)item->valuedouble;
    return true;
}

bool sk_json_get_bool(const cJSON *object, const char *key, bool *value, SkError *err)
{
    const cJSON *item = present(object, key);
    if (!item)
        return true;
    if (!cJSON_IsBool(item))
        return sk_fail(err, "\"%s\" must be true or false", key);
    *value = cJSON_IsTrue(item);
    return true;
}

bool sk_json_get_list(const cJSON *object, const char *key, const cJSON **list, SkError *err)
{
    const cJSON *item = present(object, key);
    if (!item)
        return true;
    if (!cJSON_IsArray(item))
        return sk_fail(err, "\"%s\" must be a list, in square brackets", key);
    *list = item;
    return true;
}

bool sk_json_get_paths(const cJSON *object, const char *key, SkPathList *paths, SkError *err)
{
    const cJSON *list = NULL;
    if (!sk_json_get_list(object, key, &list, err))
        return false;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        if (!cJSON_IsString(item))
            return sk_fail(err, "\"%s\" must hold only paths, in quotes", key);
        SK_PUSH(paths, sk_strdup(item->valuestring));
    }
    return true;
}

void sk_json_set(cJSON *object, const char *key, cJSON *value)
{
    if (!value)
        cJSON_DeleteItemFromObject(object, key);
    else if (cJSON_HasObjectItem(object, key))
        cJSON_ReplaceItemInObject(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
}

cJSON *sk_json_string(const char *text)
{
    return text ? cJSON_CreateString(text) : NULL;
}

cJSON *sk_json_paths(const SkPathList *paths)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < paths->count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(paths->items[i]));
    return list;
}

cJSON *sk_json_float(float value)
{
    SkText text = {0};
    sk_text_add_float(&text, value);
    cJSON *json = cJSON_CreateRaw(text.data);
    sk_text_release(&text);
    return json;
}
