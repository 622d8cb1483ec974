/* The list of recent scenes, which every running editor adds to. */
#include "editor/model/files.h"
#include "editor/model/internal/state.h"

#define RECENT_SETTING "files.recent"

enum {
    MAX_RECENT = 12
};

void ed_recent_load(EdEditor *editor)
{
    sk_path_list_release(&editor->recent);
    ed_setting_lines(editor, RECENT_SETTING, &editor->recent);
}

static void rewrite_list(EdEditor *editor, const char *path, bool puts_it_first)
{
    /* `path` may be one of the list's own strings, so the old list goes last. */
    SkPathList stored = {0}, list = {0};
    ed_store_sync(&editor->settings, NULL);
    ed_setting_lines(editor, RECENT_SETTING, &stored);
    if (puts_it_first)
        SK_PUSH(&list, sk_strdup(path));
    for (size_t i = 0; i < stored.count && list.count < MAX_RECENT; i++) {
        if (!ed_same_path(stored.items[i], path))
            SK_PUSH(&list, sk_strdup(stored.items[i]));
    }
    ed_set_setting_lines(editor, RECENT_SETTING, &list);
    ed_settings_save(editor);
    sk_path_list_release(&stored);
    sk_path_list_release(&editor->recent);
    editor->recent = list;
}

void ed_recent_add(EdEditor *editor, const char *path)
{
    rewrite_list(editor, path, true);
}

void ed_recent_remove(EdEditor *editor, const char *path)
{
    rewrite_list(editor, path, false);
}

size_t ed_recent_count(const EdEditor *editor)
{
    return editor->recent.count;
}

const char *ed_recent_path(const EdEditor *editor, size_t index)
{
    return editor->recent.items[index];
}
