#include "editor/model/project.h"

#include "core/path.h"
#include "editor/model/files.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/state.h"
#include "editor/model/settings.h"
#include "pack/program.h"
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

#define PLACE_SETTING "project.place"

const char *ed_projects_folder(const EdEditor *editor)
{
    const char *last = ed_setting(editor, PLACE_SETTING);
    return last ? last : editor->projects_folder;
}

char *ed_new_project_root(const char *place, const char *name, SkError *err)
{
    char *allowed = sk_game_file_name(name);
    char *root = sk_path_join(place, name), *settings = sk_path_join(root, SK_PROJECT_FILE);
    bool ok =
        (*name || sk_fail(err, "Give the project a name.")) &&
        (sk_equal(allowed, name) || sk_fail(err, "A folder cannot have that name.")) &&
        (sk_path_is_absolute(place) || sk_fail(err, "Give the whole path of a folder.")) &&
        (!sk_file_info(settings, NULL) || sk_fail(err, "A project of that name is there already."));
    free(settings);
    free(allowed);
    if (ok)
        return root;
    free(root);
    return NULL;
}

static void open_new_project(EdEditor *editor, const SkProject *project, EdDocument *document)
{
    ed_replace_documents(editor, document);
    char *place = sk_path_folder(project->root);
    ed_set_setting(editor, PLACE_SETTING, place);
    free(place);
    ed_log(editor, ED_MESSAGE_NOTE,
           "Made the project %s. To share it through git, see File > Merging with Git.",
           project->title);
}

bool ed_new_project(EdEditor *editor, const char *root)
{
    if (!ed_may_close(editor, true))
        return false;
    SkProject project;
    SkError err;
    char *scene = sk_project_make(&project, root, NULL, &err)
                      ? sk_path_join(project.root, project.start_scene)
                      : NULL;
    EdDocument *document = NULL;
    if (scene && write_first_scene(scene, &err))
        document = ed_load_document(editor, scene, false);
    else
        ed_show_error(editor, "The project was not made", &err);
    if (document)
        open_new_project(editor, &project, document);
    free(scene);
    sk_project_release(&project);
    return document != NULL;
}

bool ed_open_project(EdEditor *editor, const char *root)
{
    if (!root)
        root = ed_pick_file(editor, &(EdFilePick){.kind = ED_PICK_FOLDER, .title = "Open Project"});
    return root && ed_open(editor, root);
}

/* Git gives the driver to a POSIX shell, and the user's own shell reads the line before that. No
 * quoting of $ or ` suits them all, so such a program is left to be found on the PATH. */
char *ed_merge_driver_line(const char *program)
{
    SkText line = {0};
    sk_text_add(&line, "git config merge.skene.driver \"'");
    for (const char *at = strpbrk(program, "$`\"%!") ? "skene" : program; *at; at++) {
        if (*at == '\'')
            sk_text_add(&line, "'\\''");
        else
            sk_text_add_char(&line, *at);
    }
    sk_text_add(&line, "' merge %O %A %B -o %A\"");
    return sk_text_take(&line);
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

bool ed_set_project_console(EdEditor *editor, bool has_console, SkError *err)
{
    SkProject project;
    if (!read_project(editor, &project, err))
        return false;
    project.has_console = has_console;
    return write_project(editor, &project, err);
}

static void take_out(SkPathList *paths, const char *path)
{
    for (size_t i = paths->count; i-- > 0;) {
        if (ed_same_path(paths->items[i], path)) {
            free(paths->items[i]);
            SK_REMOVE(paths, i);
        }
    }
}

/* Takes over the path, and puts it last. */
static void put_last(SkPathList *paths, char *path)
{
    take_out(paths, path);
    SK_PUSH(paths, path);
}

bool ed_add_include(EdEditor *editor, const char *path, SkError *err)
{
    SkProject project;
    if (!read_project(editor, &project, err))
        return false;
    put_last(&project.include, path_from_root(project.root, path));
    if (!sk_path_is_absolute(SK_LAST(&project.include)))
        return write_project(editor, &project, err);
    sk_project_release(&project);
    return sk_fail(err, "'%s' is outside the project", path);
}

bool ed_remove_include(EdEditor *editor, const char *path, SkError *err)
{
    SkProject project;
    if (!read_project(editor, &project, err))
        return false;
    take_out(&project.include, path);
    return write_project(editor, &project, err);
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
