#include "editor/model/settings.h"

#include "core/number.h"
#include "core/path.h"
#include "core/platform.h"
#include "editor/model/internal/state.h"

#include <inttypes.h>
#include <math.h>

void ed_settings_open(EdEditor *editor, const char *folder)
{
    char *own = folder ? NULL : sk_settings_folder();
    editor->settings_folder = sk_path_absolute(folder ? folder : own);
    editor->recovery_folder = sk_path_join(editor->settings_folder, "recovery");
    char *path = sk_path_join(editor->settings_folder, "settings.json");
    SkError err;
    if (!ed_store_open(&editor->settings, path, &err))
        ed_log(editor, ED_MESSAGE_WARNING, "%s", err.message);
    free(path);
    free(own);
}

void ed_settings_save(EdEditor *editor)
{
    SkError err;
    if (editor->settings.is_unsaved && !ed_store_sync(&editor->settings, &err))
        ed_log(editor, ED_MESSAGE_WARNING, "the settings were not saved: %s", err.message);
}

const char *ed_settings_folder(const EdEditor *editor)
{
    return editor->settings_folder;
}

const char *ed_setting(const EdEditor *editor, const char *name)
{
    return ed_store_get(&editor->settings, name);
}

void ed_set_setting(EdEditor *editor, const char *name, const char *value)
{
    ed_store_set(&editor->settings, name, value);
}

static bool get_numbers(const EdStore *store, const char *name, float *numbers, size_t count)
{
    const char *text = ed_store_get(store, name);
    float *read = SK_NEW(float, count);
    for (size_t i = 0; text && i < count; i++) {
        double number = 0;
        text = sk_parse_number(text + strspn(text, " "), &number);
        read[i] = (float)number;
        if (!isfinite(read[i]))
            text = NULL;
    }
    bool is_whole = text && *text == '\0';
    if (is_whole)
        memcpy(numbers, read, count * sizeof *numbers);
    free(read);
    return is_whole;
}

static void set_numbers(EdStore *store, const char *name, const float *numbers, size_t count)
{
    SkText text = {0};
    for (size_t i = 0; i < count; i++) {
        sk_text_add(&text, i > 0 ? " " : "");
        sk_text_add_float(&text, isfinite(numbers[i]) ? numbers[i] : 0);
    }
    ed_store_set(store, name, sk_text_string(&text));
    sk_text_release(&text);
}

float ed_setting_number(const EdEditor *editor, const char *name, float fallback)
{
    get_numbers(&editor->settings, name, &fallback, 1);
    return fallback;
}

void ed_set_setting_number(EdEditor *editor, const char *name, float value)
{
    set_numbers(&editor->settings, name, &value, 1);
}

void ed_setting_lines(const EdEditor *editor, const char *name, SkPathList *lines)
{
    for (const char *text = ed_setting(editor, name); text && *text;) {
        size_t length = strcspn(text, "\n");
        if (length > 0)
            SK_PUSH(lines, sk_strndup(text, length));
        text += length + (text[length] == '\n');
    }
}

void ed_set_setting_lines(EdEditor *editor, const char *name, const SkPathList *lines)
{
    SkText text = {0};
    for (size_t i = 0; i < lines->count; i++)
        sk_text_printf(&text, "%s%s", i > 0 ? "\n" : "", lines->items[i]);
    ed_set_setting(editor, name, text.data);
    sk_text_release(&text);
}

char *ed_scene_state_path(const EdEditor *editor, const char *scene_path)
{
    return sk_format("%s/scenes/%016" PRIx64 ".json", editor->settings_folder,
                     ed_path_hash(scene_path));
}

void ed_set_scene_state(EdEditor *editor, const char *name, const char *value)
{
    ed_store_set(&editor->document->state, name, value);
}

bool ed_scene_state_numbers(const EdEditor *editor, const char *name, float *numbers, size_t count)
{
    return get_numbers(&editor->document->state, name, numbers, count);
}

void ed_set_scene_state_numbers(EdEditor *editor, const char *name, const float *numbers,
                                size_t count)
{
    set_numbers(&editor->document->state, name, numbers, count);
}
