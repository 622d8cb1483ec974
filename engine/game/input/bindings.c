#include "game/input/bindings.h"

#include "core/file.h"
#include "core/json.h"
#include "core/nearest.h"
#include "core/path.h"
#include "core/project.h"

#define DEFAULT_SENSITIVITY 0.15F

typedef struct Builtin {
    const char *name, *controls, *help;
} Builtin;

static const Builtin builtins[] = {
    {"forward", "W, Up, Left Stick Up", "Walks, drives or pans ahead."},
    {"back", "S, Down, Left Stick Down", "Walks or pans back; brakes and reverses."},
    {"left", "A, Left, Left Stick Left", "Walks, steers or pans left."},
    {"right", "D, Right, Left Stick Right", "Walks, steers or pans right."},
    {"up", "Space, Right Bumper", "Climbs, in what flies and with the free camera."},
    {"down", "Q, Left Bumper", "Sinks, in what flies and with the free camera."},
    {"run", "Shift, Left Trigger",
     "Runs while it is held. With it, a click adds to the selection."},
    {"jump", "Space, Pad A", "Jumps; a vehicle's handbrake."},
    {"attack", "Left Button, F, Right Trigger", "Attacks."},
    {"use", "E, Pad X", "Uses what is near; enters and leaves a vehicle."},
    {"look_left", "Mouse Left, Right Stick Left", "Turns the camera left."},
    {"look_right", "Mouse Right, Right Stick Right", "Turns the camera right."},
    {"look_up", "Mouse Up, Right Stick Up", "Tilts the camera up."},
    {"look_down", "Mouse Down, Right Stick Down", "Tilts the camera down."},
    {"zoom_in", "Wheel Up, Pad Up", "Brings the camera nearer."},
    {"zoom_out", "Wheel Down, Pad Down", "Takes the camera further away."},
    {"camera", "C, Pad Back", "Goes on to the next kind of camera."},
    {"take_over", "T, Pad Y", "Takes over the character that the camera looks at."},
    {"let_go", "G, Pad B", "Lets go of the character, and frees the camera."},
    {"select", "Left Button", "Overhead: selects a unit, or those in a dragged box."},
    {"order", "Right Button", "Overhead: sends the selected units to the cursor."},
    {"orbit", "Middle Button", "Overhead: while it is held, looking turns the camera."},
    {"text_chat", "Enter", "In a network game: opens the chat."},
    {"voice_chat", "V", "In a network game: while it is held, the others hear the microphone."},
};

static const Builtin *find_builtin(const char *name)
{
    for (size_t i = 0; i < SK_COUNT(builtins); i++) {
        if (sk_equal(builtins[i].name, name))
            return &builtins[i];
    }
    return NULL;
}

void sk_bindings_init(SkBindings *bindings)
{
    *bindings = (SkBindings){.mouse_sensitivity = DEFAULT_SENSITIVITY};
    for (size_t i = 0; i < SK_COUNT(builtins); i++) {
        SkAction action = {.name = sk_strdup(builtins[i].name), .help = builtins[i].help};
        sk_action_set_controls(&action, builtins[i].controls, NULL);
        SK_PUSH(&bindings->actions, action);
    }
}

static void release_action(SkAction *action)
{
    free(action->name);
    SK_RELEASE(&action->controls);
}

void sk_bindings_release(SkBindings *bindings)
{
    for (size_t i = 0; i < bindings->actions.count; i++)
        release_action(&bindings->actions.items[i]);
    SK_RELEASE(&bindings->actions);
}

SkAction *sk_bindings_find(const SkBindings *bindings, const char *name, SkError *err)
{
    for (size_t i = 0; i < bindings->actions.count; i++) {
        if (sk_equal(bindings->actions.items[i].name, name))
            return &bindings->actions.items[i];
    }
    SkNearest nearest = {.typed = name};
    for (size_t i = 0; err && i < bindings->actions.count; i++)
        sk_nearest_offer(&nearest, bindings->actions.items[i].name);
    sk_fail(err, "there is no action '%.100s'; did you mean '%s'?", name,
            nearest.best ? nearest.best : "");
    return NULL;
}

bool sk_action_name_is_valid(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return length > 0 && length <= SK_MAX_ACTION_NAME && !name[length];
}

SkAction *sk_bindings_add(SkBindings *bindings, const char *name, SkError *err)
{
    SkAction *found = sk_bindings_find(bindings, name, NULL);
    if (found)
        return found;
    if (!sk_action_name_is_valid(name)) {
        sk_fail(err, "'%.100s' cannot name an action: use up to %d letters, digits and underscores",
                name, SK_MAX_ACTION_NAME);
        return NULL;
    }
    if (bindings->actions.count >= SK_MAX_ACTIONS) {
        sk_fail(err, "a project can have at most %d actions", SK_MAX_ACTIONS);
        return NULL;
    }
    SK_PUSH(&bindings->actions, (SkAction){.name = sk_strdup(name)});
    return &SK_LAST(&bindings->actions);
}

void sk_bindings_remove(SkBindings *bindings, const char *name)
{
    SkAction *action = sk_bindings_find(bindings, name, NULL);
    const Builtin *builtin = find_builtin(name);
    if (action && builtin) {
        sk_action_set_controls(action, builtin->controls, NULL);
    } else if (action) {
        release_action(action);
        SK_REMOVE(&bindings->actions, (size_t)(action - bindings->actions.items));
    }
}

size_t sk_action_find_control(const SkAction *action, SkControl control)
{
    size_t at = 0;
    while (at < action->controls.count && action->controls.items[at] != control)
        at++;
    return at;
}

static bool add_control(SkAction *action, const char *name, SkError *err)
{
    SkControl control = sk_control_find(name, err);
    if (control != SK_CONTROL_NONE &&
        sk_action_find_control(action, control) == action->controls.count)
        SK_PUSH(&action->controls, control);
    return control != SK_CONTROL_NONE;
}

bool sk_action_set_controls(SkAction *action, const char *names, SkError *err)
{
    SkAction changed = {0};
    bool ok = true;
    for (const char *at = names + strspn(names, ", "); ok && *at; at += strspn(at, ", ")) {
        size_t length = strcspn(at, ",");
        while (at[length - 1] == ' ')
            length--;
        char *name = sk_strndup(at, length);
        ok = add_control(&changed, name, err);
        free(name);
        at += length;
    }
    if (!ok) {
        SK_RELEASE(&changed.controls);
        return false;
    }
    SK_RELEASE(&action->controls);
    action->controls = changed.controls;
    return true;
}

char *sk_action_controls_text(const SkAction *action)
{
    SkText text = {0};
    for (size_t i = 0; i < action->controls.count; i++)
        sk_text_printf(&text, "%s%s", i ? ", " : "", sk_control_name(action->controls.items[i]));
    return sk_text_take(&text);
}

bool sk_action_is_default(const SkAction *action)
{
    const Builtin *builtin = find_builtin(action->name);
    char *text = sk_action_controls_text(action);
    bool is_default = builtin && sk_equal(builtin->controls, text);
    free(text);
    return is_default;
}

float sk_action_value(const SkBindings *bindings, const SkAction *action, const SkDevices *devices)
{
    if (bindings->inverts_look && sk_equal(action->name, "look_up"))
        action = sk_bindings_find(bindings, "look_down", NULL);
    else if (bindings->inverts_look && sk_equal(action->name, "look_down"))
        action = sk_bindings_find(bindings, "look_up", NULL);
    float held = 0, moved = 0;
    for (size_t i = 0; i < action->controls.count; i++) {
        SkControl control = action->controls.items[i];
        if (control >= SK_CONTROL_MOUSE_LEFT && control <= SK_CONTROL_MOUSE_DOWN)
            moved += devices->gathered[control] * bindings->mouse_sensitivity / SK_LOOK_DEGREES;
        else if (control == SK_CONTROL_WHEEL_UP || control == SK_CONTROL_WHEEL_DOWN)
            moved += devices->gathered[control];
        else
            held = fmaxf(held, fmaxf(devices->levels[control], devices->gathered[control]));
    }
    return held + moved;
}

/* project.json */

static bool read_action(SkBindings *bindings, const cJSON *json, SkError *err)
{
    if (!cJSON_IsArray(json))
        return sk_fail(err, "the action '%.100s' needs a list of keys, such as [\"Space\"]",
                       json->string);
    SkAction *action = sk_bindings_add(bindings, json->string, err);
    if (!action)
        return false;
    action->controls.count = 0;
    bool ok = true;
    for (const cJSON *entry = json->child; entry; entry = entry->next) {
        const char *name = cJSON_IsString(entry) ? entry->valuestring : "";
        if (!add_control(action, name, ok ? err : NULL) && ok)
            ok = sk_fail(err, "for the action '%s', %s", action->name, err ? err->message : "");
    }
    return ok;
}

static bool read_input(SkBindings *bindings, const cJSON *input, SkError *err)
{
    const cJSON *actions = cJSON_GetObjectItemCaseSensitive(input, "actions");
    if ((input && !cJSON_IsObject(input)) || (actions && !cJSON_IsObject(actions)))
        return sk_fail(err, "\"input\" and its \"actions\" must be objects");
    bool ok = true;
    for (const cJSON *action = actions ? actions->child : NULL; action; action = action->next)
        ok = read_action(bindings, action, ok ? err : NULL) && ok;
    float sensitivity = DEFAULT_SENSITIVITY;
    ok = sk_json_get_bool(input, "invert_look", &bindings->inverts_look, ok ? err : NULL) && ok;
    ok = sk_json_get_float(input, "mouse_sensitivity", &sensitivity, ok ? err : NULL) && ok;
    if (!(sensitivity > 0 && sensitivity <= 10))
        return sk_fail(ok ? err : NULL, "\"mouse_sensitivity\" must be above 0, and at most 10");
    bindings->mouse_sensitivity = sensitivity;
    return ok;
}

bool sk_bindings_read(SkBindings *bindings, const char *project_root, SkError *err)
{
    sk_bindings_init(bindings);
    if (!project_root)
        return true;
    char *path = sk_path_join(project_root, SK_PROJECT_FILE);
    /* Whoever opens the project tells of a file that cannot be read at all. */
    cJSON *json = sk_json_load(path, NULL);
    bool ok = read_input(bindings, cJSON_GetObjectItemCaseSensitive(json, "input"), err);
    cJSON_Delete(json);
    free(path);
    return ok;
}

static cJSON *changed_actions(const SkBindings *bindings)
{
    cJSON *actions = NULL;
    for (size_t i = 0; i < bindings->actions.count; i++) {
        const SkAction *action = &bindings->actions.items[i];
        if (sk_action_is_default(action))
            continue;
        actions = actions ? actions : cJSON_CreateObject();
        cJSON *controls = cJSON_AddArrayToObject(actions, action->name);
        for (size_t at = 0; at < action->controls.count; at++)
            cJSON_AddItemToArray(controls,
                                 sk_json_string(sk_control_name(action->controls.items[at])));
    }
    return actions;
}

bool sk_bindings_write(const SkBindings *bindings, const char *project_root, SkError *err)
{
    char *path = sk_path_join(project_root, SK_PROJECT_FILE);
    cJSON *json = sk_json_start_rewrite(path, SK_PROJECT_VERSION, err);
    if (json) {
        if (!cJSON_IsObject(cJSON_GetObjectItemCaseSensitive(json, "input")))
            sk_json_set(json, "input", cJSON_CreateObject());
        cJSON *input = cJSON_GetObjectItemCaseSensitive(json, "input");
        float sensitivity = bindings->mouse_sensitivity;
        sk_json_set(input, "mouse_sensitivity",
                    sensitivity == DEFAULT_SENSITIVITY ? NULL : sk_json_float(sensitivity));
        sk_json_set(input, "invert_look", bindings->inverts_look ? cJSON_CreateTrue() : NULL);
        sk_json_set(input, "actions", changed_actions(bindings));
        if (!input->child)
            sk_json_set(json, "input", NULL);
    }
    bool ok = json && sk_json_save(path, json, err);
    cJSON_Delete(json);
    free(path);
    return ok;
}
