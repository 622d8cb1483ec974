/* JSON files that people may edit by hand, over cJSON. */
#pragma once

#include "core/error.h"
#include "core/mounts.h"
#include "core/text.h"

#include <cjson/cJSON.h>

/* Parses a file's bytes, in any encoding that sk_text_decode takes, as an object. The error reads
 * "FILE:LINE: cause". The caller calls cJSON_Delete. */
cJSON *sk_json_parse(const char *file, const SkText *bytes, SkError *err);
cJSON *sk_json_load(const char *path, SkError *err);
/* The file's object, or an empty one if there is no file, with its "version" set: the start of a
 * rewrite that keeps the keys it does not know. A damaged or newer file is refused. */
cJSON *sk_json_start_rewrite(const char *path, int version, SkError *err);
/* Indented, and written atomically. */
bool sk_json_save(const char *path, const cJSON *json, SkError *err);

/* Refuses a "version" above `newest`. A file without one is taken as version 1. */
bool sk_json_check_version(const cJSON *object, int newest, SkError *err);

/* These leave the result alone if the key is absent or null, and fail on a value of another type.
 * A string is a new one, which the caller frees. */
bool sk_json_get_string(const cJSON *object, const char *key, char **value, SkError *err);
bool sk_json_get_float(const cJSON *object, const char *key, float *value, SkError *err);
bool sk_json_get_bool(const cJSON *object, const char *key, bool *value, SkError *err);
bool sk_json_get_list(const cJSON *object, const char *key, const cJSON **list, SkError *err);
/* Appends a list of strings. */
bool sk_json_get_paths(const cJSON *object, const char *key, SkPathList *paths, SkError *err);

/* Takes over `value`, and keeps the key's place if it was there. NULL removes the key. */
void sk_json_set(cJSON *object, const char *key, cJSON *value);
/* NULL gives NULL. */
cJSON *sk_json_string(const char *text);
cJSON *sk_json_paths(const SkPathList *paths);
/* A number that prints as 0.1, and not as the double nearest to that float. */
cJSON *sk_json_float(float value);
