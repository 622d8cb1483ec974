#include "runtime/menus/preferences.h"

#include "core/file.h"
#include "core/json.h"
#include "core/path.h"
#include "game/behaviour/store.h"

#define LARGEST_SIDE 16384
#define SMALLEST_SIDE 200

void sk_preferences_init(SkPreferences *preferences, const char *project_root)
{
    *preferences = (SkPreferences){.quality = SK_QUALITY_HIGH};
    for (int group = 0; group < SK_SOUND_VOLUME_COUNT; group++)
        preferences->volumes[group] = 1;
    sk_bindings_read(&preferences->project_bindings, project_root, NULL);
    sk_bindings_init(&preferences->bindings);
    sk_preferences_reset_controls(preferences);
}

void sk_preferences_release(SkPreferences *preferences)
{
    sk_bindings_release(&preferences->bindings);
    sk_bindings_release(&preferences->project_bindings);
}

void sk_preferences_reset_controls(SkPreferences *preferences)
{
    const SkBindings *project = &preferences->project_bindings;
    SkBindings *own = &preferences->bindings;
    own->mouse_sensitivity = project->mouse_sensitivity;
    own->inverts_look = project->inverts_look;
    for (size_t i = 0; i < project->actions.count; i++) {
        char *controls = sk_action_controls_text(&project->actions.items[i]);
        sk_action_set_controls(sk_bindings_add(own, project->actions.items[i].name, NULL), controls,
                               NULL);
        free(controls);
    }
}

char *sk_preferences_path(const char *settings_folder, const char *title)
{
    char *store = sk_store_path(settings_folder, title);
    char *path = sk_path_join(store, "../options.json");
    free(store);
    return path;
}

/* Reading. Each of these leaves a value alone that is absent or at fault. */

typedef struct Reader {
    SkError *err; /* NULL after the first fault. */
} Reader;

static void note(Reader *reader, bool ok)
{
    if (!ok)
        reader->err = NULL;
}

static float read_number(Reader *reader, const cJSON *object, const char *key, float value,
                         vec2s range)
{
    float read = value;
    note(reader, sk_json_get_float(object, key, &read, reader->err));
    if (read == value || (read >= range.x && read <= range.y))
        return read;
    note(reader, sk_fail(reader->err, "\"%s\" is out of range", key));
    return value;
}

static void read_graphics(Reader *reader, const cJSON *json, SkPreferences *preferences)
{
    char *renderer = NULL, *quality = NULL;
    note(reader, sk_json_get_string(json, "renderer", &renderer, reader->err));
    note(reader, sk_json_get_string(json, "quality", &quality, reader->err));
    if (renderer && !sk_render_path_parse(renderer, &preferences->renderer))
        note(reader, sk_fail(reader->err, "there is no renderer '%.100s'", renderer));
    if (quality && !sk_quality_parse(quality, &preferences->quality))
        note(reader, sk_fail(reader->err, "there is no quality '%.100s'", quality));
    free(renderer);
    free(quality);
    vec2s sides = {{SMALLEST_SIDE, LARGEST_SIDE}};
    int width = (int)read_number(reader, json, "width", 0, sides);
    int height = (int)read_number(reader, json, "height", 0, sides);
    preferences->width = height ? width : 0;
    preferences->height = width ? height : 0;
    note(reader, sk_json_get_bool(json, "fullscreen", &preferences->is_fullscreen, reader->err));
}

/* An action that the game no longer has is passed over. */
static void read_controls(Reader *reader, const cJSON *json, SkBindings *bindings)
{
    bindings->mouse_sensitivity = read_number(reader, json, "mouse_sensitivity",
                                              bindings->mouse_sensitivity, (vec2s){{1e-6F, 100}});
    note(reader, sk_json_get_bool(json, "invert_look", &bindings->inverts_look, reader->err));
    const cJSON *actions = cJSON_GetObjectItemCaseSensitive(json, "actions");
    for (size_t i = 0; i < bindings->actions.count; i++) {
        SkAction *action = &bindings->actions.items[i];
        char *controls = NULL;
        note(reader, sk_json_get_string(actions, action->name, &controls, reader->err));
        note(reader, !controls || sk_action_set_controls(action, controls, reader->err));
        free(controls);
    }
}

bool sk_preferences_load(SkPreferences *preferences, const char *path, SkError *err)
{
    if (!sk_file_info(path, NULL))
        return true;
    cJSON *json = sk_json_load(path, err);
    if (!json)
        return false;
    SkError cause;
    Reader reader = {&cause};
    note(&reader, sk_json_check_version(json, SK_PREFERENCES_VERSION, &cause));
    if (reader.err) {
        read_graphics(&reader, json, preferences);
        const cJSON *volumes = cJSON_GetObjectItemCaseSensitive(json, "volumes");
        for (int group = 0; group < SK_SOUND_VOLUME_COUNT; group++)
            preferences->volumes[group] =
                read_number(&reader, volumes, sk_sound_volume_names[group], 1, (vec2s){{0, 1}});
        read_controls(&reader, json, &preferences->bindings);
    }
    cJSON_Delete(json);
    return reader.err || sk_fail(err, "%s: %s", path, cause.message);
}

/* Writing. */

static cJSON *object_at(cJSON *json, const char *key)
{
    if (!cJSON_IsObject(cJSON_GetObjectItemCaseSensitive(json, key)))
        sk_json_set(json, key, cJSON_CreateObject());
    return cJSON_GetObjectItemCaseSensitive(json, key);
}

static void write_controls(cJSON *json, const SkBindings *own, const SkBindings *project)
{
    sk_json_set(json, "mouse_sensitivity",
                own->mouse_sensitivity == project->mouse_sensitivity
                    ? NULL
                    : sk_json_float(own->mouse_sensitivity));
    sk_json_set(json, "invert_look",
                own->inverts_look == project->inverts_look ? NULL
                                                           : cJSON_CreateBool(own->inverts_look));
    cJSON *actions = object_at(json, "actions");
    for (size_t i = 0; i < own->actions.count; i++) {
        char *controls = sk_action_controls_text(&own->actions.items[i]);
        char *given = sk_action_controls_text(&project->actions.items[i]);
        sk_json_set(actions, own->actions.items[i].name,
                    sk_equal(controls, given) ? NULL : cJSON_CreateString(controls));
        free(controls);
        free(given);
    }
}

bool sk_preferences_save(const SkPreferences *preferences, const char *path, SkError *err)
{
    cJSON *json = sk_json_start_rewrite(path, SK_PREFERENCES_VERSION, err);
    if (!json)
        return false;
    sk_json_set(json, "renderer", sk_json_string(sk_render_path_name(preferences->renderer)));
    sk_json_set(json, "quality", sk_json_string(sk_quality_name(preferences->quality)));
    sk_json_set(json, "width", preferences->width ? cJSON_CreateNumber(preferences->width) : NULL);
    sk_json_set(json, "height",
                preferences->height ? cJSON_CreateNumber(preferences->height) : NULL);
    sk_json_set(json, "fullscreen", cJSON_CreateBool(preferences->is_fullscreen));
    cJSON *volumes = object_at(json, "volumes");
    for (int group = 0; group < SK_SOUND_VOLUME_COUNT; group++)
        sk_json_set(volumes, sk_sound_volume_names[group],
                    sk_json_float(preferences->volumes[group]));
    write_controls(json, &preferences->bindings, &preferences->project_bindings);
    char *folder = sk_path_folder(path);
    bool ok = sk_folder_make(folder, err) && sk_json_save(path, json, err);
    free(folder);
    cJSON_Delete(json);
    return ok;
}
