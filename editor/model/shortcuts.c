/* The chords of actions. Settings hold only those that differ from the defaults. */
#include "editor/model/actions.h"
#include "editor/model/internal/state.h"
#include "editor/model/settings.h"

#include <stdio.h>

typedef struct SettingName {
    char text[128];
} SettingName;

static SettingName setting_name(const EdAction *action)
{
    SettingName name;
    (void)snprintf(name.text, sizeof name.text, "keys.%s", action->name);
    return name;
}

static const char *default_keys(const EdAction *action)
{
    return action->keys ? action->keys : "";
}

const char *ed_action_keys(const EdEditor *editor, const EdAction *action)
{
    const char *keys = ed_setting(editor, setting_name(action).text);
    return keys ? keys : default_keys(action);
}

static void store_keys(EdEditor *editor, const EdAction *action, const char *keys)
{
    bool is_default = sk_equal_nocase(keys, default_keys(action));
    ed_set_setting(editor, setting_name(action).text, is_default ? NULL : keys);
}

/* The next chord of a list, which the caller frees, or NULL at its end. */
static char *take_chord(const char **keys)
{
    const char *start = *keys + strspn(*keys, " ");
    size_t length = strcspn(start, " ");
    *keys = start + length;
    return length > 0 ? sk_strndup(start, length) : NULL;
}

static bool has_chord(const char *keys, const char *wanted)
{
    bool has = false;
    for (char *chord; !has && (chord = take_chord(&keys)); free(chord))
        has = sk_equal_nocase(chord, wanted);
    return has;
}

static const EdAction *find_in_scope(const EdEditor *editor, const char *chord, const char *scope,
                                     const EdAction *except)
{
    for (size_t i = 0; i < ed_action_count(editor); i++) {
        const EdAction *action = ed_action_at(editor, i);
        if (action != except && sk_equal(action->scope, scope) &&
            has_chord(ed_action_keys(editor, action), chord))
            return action;
    }
    return NULL;
}

const EdAction *ed_action_for_chord(const EdEditor *editor, const char *chord, const char *scope)
{
    const EdAction *action = find_in_scope(editor, chord, scope, NULL);
    return action ? action : find_in_scope(editor, chord, NULL, NULL);
}

const EdAction *ed_chord_rival(const EdEditor *editor, const EdAction *action, const char *chord)
{
    return find_in_scope(editor, chord, action->scope, action);
}

static void remove_chords(EdEditor *editor, const EdAction *action, const char *taken)
{
    SkText kept = {0};
    const char *keys = ed_action_keys(editor, action);
    for (char *chord; (chord = take_chord(&keys)); free(chord)) {
        if (!has_chord(taken, chord))
            sk_text_printf(&kept, "%s%s", kept.length > 0 ? " " : "", chord);
    }
    store_keys(editor, action, sk_text_string(&kept));
    sk_text_release(&kept);
}

void ed_bind_action(EdEditor *editor, const EdAction *action, const char *keys)
{
    char *wanted = sk_strdup(keys ? keys : default_keys(action));
    for (size_t i = 0; i < ed_action_count(editor); i++) {
        const EdAction *other = ed_action_at(editor, i);
        if (other != action && sk_equal(other->scope, action->scope))
            remove_chords(editor, other, wanted);
    }
    store_keys(editor, action, wanted);
    free(wanted);
    ed_emit(editor, ED_EVENT_SHORTCUTS);
}

void ed_reset_shortcuts(EdEditor *editor)
{
    for (size_t i = 0; i < ed_action_count(editor); i++)
        ed_set_setting(editor, setting_name(ed_action_at(editor, i)).text, NULL);
    ed_emit(editor, ED_EVENT_SHORTCUTS);
}
