/* The sample projects, which may be installed where their user cannot write. */
#include "core/path.h"
#include "core/platform.h"
#include "editor/model/files.h"
#include "editor/model/internal/state.h"

#include <inttypes.h>

static bool project_file_info(const char *root, SkFileInfo *info)
{
    char *path = sk_path_join(root, SK_PROJECT_FILE);
    bool is_there = sk_file_info(path, info);
    free(path);
    return is_there;
}

void ed_list_samples(const EdEditor *editor, SkPathList *roots)
{
    SkFolderList entries = {0};
    if (editor->samples_folder)
        sk_folder_list(editor->samples_folder, &entries, NULL);
    for (size_t i = 0; i < entries.count; i++) {
        char *root = sk_path_join(editor->samples_folder, entries.items[i].name);
        if (project_file_info(root, NULL))
            SK_PUSH(roots, root);
        else
            free(root);
    }
    sk_folder_list_release(&entries);
}

/* On Windows a folder's attributes say nothing of its permissions, so only trying tells. */
static bool is_writable(const char *root)
{
    SkFileInfo info;
    if (!project_file_info(root, &info) || info.is_read_only)
        return false;
    char *path = sk_format("%s/.%016" PRIx64 ".tmp", root, sk_entropy());
    SkFile *file = sk_file_open(path, SK_FILE_CREATE, NULL);
    bool is_made = file != NULL;
    if (file) {
        sk_file_close(file);
        sk_file_remove(path, NULL);
    }
    free(path);
    return is_made;
}

static bool copy_folder(const char *from, const char *to, SkError *err)
{
    SkFolderList entries = {0};
    bool ok = sk_folder_make(to, err) && sk_folder_list(from, &entries, err);
    for (size_t i = 0; ok && i < entries.count; i++) {
        char *source = sk_path_join(from, entries.items[i].name);
        char *copy = sk_path_join(to, entries.items[i].name);
        ok = (entries.items[i].is_folder ? copy_folder : sk_file_copy)(source, copy, err);
        free(copy);
        free(source);
    }
    sk_folder_list_release(&entries);
    return ok;
}

/* A copy that is there already holds the user's work. One that was cut short is under another name,
 * and is finished the next time. */
static bool make_copy(const char *root, const char *copy, SkError *err)
{
    if (project_file_info(copy, NULL))
        return true;
    if (sk_file_info(copy, NULL))
        return sk_fail(err, "'%s' is in the way, and is no project", copy);
    char *partial = sk_format("%s.partial", copy);
    bool ok = copy_folder(root, partial, err) && sk_file_rename(partial, copy, err);
    free(partial);
    return ok;
}

static char *path_in_copy(EdEditor *editor, const char *root, const char *path)
{
    char *copy = sk_path_join(editor->projects_folder, sk_path_name(root));
    char *inner = sk_path_relative(root, path);
    char *result = NULL;
    SkError err;
    if (make_copy(root, copy, &err)) {
        result = sk_path_join(copy, inner);
        ed_log(editor, ED_MESSAGE_NOTE, "The sample is read-only, so this is your copy in %s.",
               copy);
    } else {
        ed_show_error(editor, "The sample is read-only, and was not copied", &err);
    }
    free(inner);
    free(copy);
    return result;
}

char *ed_path_in_writable_sample(EdEditor *editor, const char *path)
{
    SkPathList roots = {0};
    ed_list_samples(editor, &roots);
    const char *locked = NULL;
    for (size_t i = 0; i < roots.count; i++) {
        if (sk_path_is_inside(roots.items[i], path) && !is_writable(roots.items[i]))
            locked = roots.items[i];
    }
    char *result = locked ? path_in_copy(editor, locked, path) : sk_strdup(path);
    sk_path_list_release(&roots);
    return result;
}
