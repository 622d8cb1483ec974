#include "editor/model/project.h"

#include "core/path.h"
#include "editor/model/files.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/state.h"
#include "script/export.h"

static bool add_starter(SkScene *scene, const char *name, vec3s position, SkError *err)
{
    EdPreset preset;
    SkId id = ed_find_preset(name, &preset, err) ? ed_make_preset(scene, &preset, SK_NO_ID, err)
                                                 : SK_NO_ID;
    return !sk_id_is_none(id) &&
           sk_scene_set_named(scene, id, "position", sk_value_vec3(position), err);
}

static bool write_first_scene(const char *path, SkError *err)
{
    if (sk_file_info(path, NULL))
        return true;
    SkScene *scene = sk_scene_create();
    bool ok = add_starter(scene, "floor", (vec3s){{0, 0, -0.1F}}, err) &&
              add_starter(scene, "sun", (vec3s){{0, 0, 4}}, err) &&
              add_starter(scene, "camera", (vec3s){{0, -7, 1.7F}}, err) &&
              sk_script_save(scene, path, err);
    sk_scene_destroy(scene);
    return ok;
}

static char *ask_for_new_root(EdEditor *editor)
{
    char *name = sk_strdup(ed_ask_text(editor, "New Project", "The project's name", "My Game"));
    const char *place = NULL;
    if (name && *name)
        place = ed_pick_file(editor, &(EdFilePick){.kind = ED_PICK_FOLDER,
                                                   .title = "Where to make the project's folder"});
    char *root = place ? sk_path_join(place, name) : NULL;
    free(name);
    return root;
}

bool ed_new_project(EdEditor *editor, const char *root)
{
    char *chosen = root ? sk_strdup(root) : ask_for_new_root(editor);
    if (!chosen || !ed_may_close(editor, true)) {
        free(chosen);
        return false;
    }
    SkProject project;
    SkError err;
    char *scene = sk_project_make(&project, chosen, NULL, &err)
                      ? sk_path_join(project.root, project.start_scene)
                      : NULL;
    EdDocument *document = NULL;
    if (scene && write_first_scene(scene, &err))
        document = ed_load_document(editor, scene, false);
    else
        ed_show_error(editor, "The project was not made", &err);
    if (document)
        ed_replace_documents(editor, document);
    free(scene);
    sk_project_release(&project);
    free(chosen);
    return document != NULL;
}

bool ed_open_project(EdEditor *editor, const char *root)
{
    if (!root)
        root = ed_pick_file(editor, &(EdFilePick){.kind = ED_PICK_FOLDER, .title = "Open Project"});
    return root && ed_open(editor, root);
}

/* Settings. */

/* From the file, so that what others have changed in it stays. */
static bool read_project(EdEditor *editor, SkProject *project, SkError *err)
{
    const char *root = editor->document->workspace->root;
    *project = (SkProject){0};
    return root ? sk_project_read(project, root, err) : sk_fail(err, "no project is open");
}

/* Releases the project. */
static bool write_project(EdEditor *editor, SkProject *project, SkError *err)
{
    bool ok = sk_project_write(project, err);
    if (ok)
        ed_workspace_remount(editor, project->root);
    sk_project_release(project);
    return ok;
}

/* A path outside the project stays absolute, since it will not move with the project. */
static char *path_from_root(const char *root, const char *path)
{
    char *absolute = sk_path_join(root, path);
    if (!sk_path_is_inside(root, absolute))
        return absolute;
    char *relative = sk_path_relative(root, absolute);
    free(absolute);
    return relative;
}

bool ed_set_project_field(EdEditor *editor, EdProjectField field, const char *value, SkError *err)
{
    SkProject project;
    if (!read_project(editor, &project, err))
        return false;
    char **const fields[] = {[ED_PROJECT_TITLE] = &project.title,
                             [ED_PROJECT_START_SCENE] = &project.start_scene,
                             [ED_PROJECT_ICON] = &project.icon};
    bool is_empty = !value || !*value;
    free(*fields[field]);
    if (field == ED_PROJECT_TITLE)
        project.title = sk_strdup(is_empty ? sk_path_name(project.root) : value);
    else
        *fields[field] = is_empty ? NULL : path_from_root(project.root, value);
    return write_project(editor, &project, err);
}

/* Takes over the path, and puts it last. */
static void put_last(SkPathList *mounts, char *path)
{
    for (size_t i = mounts->count; i-- > 0;) {
        if (ed_same_path(mounts->items[i], path)) {
            free(mounts->items[i]);
            SK_REMOVE(mounts, i);
        }
    }
    SK_PUSH(mounts, path);
}

bool ed_add_mount(EdEditor *editor, const char *path, SkError *err)
{
    SkMounts *trial = sk_mounts_create(NULL);
    bool opens = sk_mounts_add(trial, path, NULL, err);
    sk_mounts_destroy(trial);
    if (!opens)
        return false;
    if (!editor->document->workspace->root) {
        put_last(&editor->mounts, sk_path_absolute(path));
        ed_log(editor, ED_MESSAGE_NOTE,
               "Mounted %s until the editor closes. A project would remember it.", path);
        ed_workspace_remount(editor, NULL);
        return true;
    }
    SkProject project;
    if (!read_project(editor, &project, err))
        return false;
    put_last(&project.mounts, path_from_root(project.root, path));
    return write_project(editor, &project, err);
}

static bool read_project_with_mount(EdEditor *editor, SkProject *project, size_t index,
                                    SkError *err)
{
    if (!read_project(editor, project, err))
        return false;
    if (index < project->mounts.count)
        return true;
    sk_project_release(project);
    sk_fail(err, "the project has no such mount");
    return false;
}

bool ed_remove_mount(EdEditor *editor, size_t index, SkError *err)
{
    SkProject project;
    if (!read_project_with_mount(editor, &project, index, err))
        return false;
    free(project.mounts.items[index]);
    SK_REMOVE(&project.mounts, index);
    return write_project(editor, &project, err);
}

bool ed_swap_mounts(EdEditor *editor, size_t index, SkError *err)
{
    SkProject project;
    if (!read_project_with_mount(editor, &project, index + 1, err))
        return false;
    char *earlier = project.mounts.items[index];
    project.mounts.items[index] = project.mounts.items[index + 1];
    project.mounts.items[index + 1] = earlier;
    return write_project(editor, &project, err);
}
