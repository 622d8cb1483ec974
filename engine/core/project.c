#include "core/project.h"

#include "core/file.h"
#include "core/json.h"
#include "core/path.h"

#define DEFAULT_START_SCENE "scenes/main.lua"

static bool has_project_file(const char *folder)
{
    char *path = sk_path_join(folder, SK_PROJECT_FILE);
    SkFileInfo info;
    bool is_there = sk_file_info(path, &info) && !info.is_folder;
    free(path);
    return is_there;
}

char *sk_project_find_root(const char *folder)
{
    char *here = sk_path_absolute(folder);
    while (here && !has_project_file(here)) {
        char *above = sk_path_folder(here);
        if (sk_equal(above, here)) {
            free(above);
            above = NULL;
        }
        free(here);
        here = above;
    }
    return here;
}

static bool read_keys(SkProject *project, const cJSON *json, SkError *err)
{
    return sk_json_check_version(json, SK_PROJECT_VERSION, err) &&
           sk_json_get_string(json, "title", &project->title, err) &&
           sk_json_get_string(json, "icon", &project->icon, err) &&
           sk_json_get_string(json, "start_scene", &project->start_scene, err) &&
           sk_json_get_bool(json, "console", &project->has_console, err) &&
           sk_json_get_paths(json, "mounts", &project->mounts, err) &&
           sk_json_get_paths(json, "include", &project->include, err);
}

bool sk_project_read(SkProject *project, const char *root, SkError *err)
{
    *project = (SkProject){.root = sk_path_absolute(root), .has_console = true};
    project->title = sk_strdup(sk_path_name(project->root));
    char *path = sk_path_join(project->root, SK_PROJECT_FILE);
    cJSON *json = sk_json_load(path, err);
    SkError cause;
    bool ok =
        json && (read_keys(project, json, &cause) || sk_fail(err, "%s: %s", path, cause.message));
    if (!ok)
        sk_project_release(project);
    cJSON_Delete(json);
    free(path);
    return ok;
}

bool sk_project_write(const SkProject *project, SkError *err)
{
    char *path = sk_path_join(project->root, SK_PROJECT_FILE);
    cJSON *json = sk_json_start_rewrite(path, SK_PROJECT_VERSION, err);
    bool ok = json != NULL;
    if (ok) {
        sk_json_set(json, "title", sk_json_string(project->title));
        sk_json_set(json, "icon", sk_json_string(project->icon));
        sk_json_set(json, "start_scene", sk_json_string(project->start_scene));
        sk_json_set(json, "console", project->has_console ? NULL : cJSON_CreateFalse());
        sk_json_set(json, "mounts", sk_json_paths(&project->mounts));
        sk_json_set(json, "include",
                    project->include.count ? sk_json_paths(&project->include) : NULL);
        ok = sk_json_save(path, json, err);
    }
    cJSON_Delete(json);
    free(path);
    return ok;
}

/* The folder may be someone's repository already, whose own rules stay. */
static bool add_git_rules(const char *root, const char *file, const char *rules, const char *sign,
                          SkError *err)
{
    char *path = sk_path_join(root, file);
    SkText text = {0};
    bool ok = !sk_file_info(path, NULL) || sk_file_read(path, (size_t)1 << 20, &text, err);
    if (ok && !strstr(sk_text_string(&text), sign)) {
        if (text.length && text.data[text.length - 1] != '\n')
            sk_text_add_char(&text, '\n');
        sk_text_add(&text, rules);
        ok = sk_file_save(path, text.data, text.length, err);
    }
    sk_text_release(&text);
    free(path);
    return ok;
}

/* The second is what a crash in the middle of a save leaves behind. */
static const char ignore_rules[] = ".skene/\n.skene-*.tmp\n";

static const char merge_rules[] =
    "# To merge scenes by object and parameter, run this once in each clone:\n"
    "#   git config merge.skene.driver \"skene merge %O %A %B -o %A\"\n"
    "scenes/**/*.lua merge=skene text eol=lf\n"
    "prefabs/**/*.lua merge=skene text eol=lf\n";

bool sk_project_add_merge_rules(const char *root, SkError *err)
{
    return add_git_rules(root, ".gitattributes", merge_rules, "merge=skene", err);
}

bool sk_project_make(SkProject *project, const char *root, const char *title, SkError *err)
{
    *project = (SkProject){0};
    if (has_project_file(root))
        return sk_fail(err, "'%s' is a project already", root);
    project->root = sk_path_absolute(root);
    project->title = sk_strdup(title && *title ? title : sk_path_name(project->root));
    project->start_scene = sk_strdup(DEFAULT_START_SCENE);
    project->has_console = true;
    char *scenes = sk_path_join(project->root, "scenes");
    bool ok = sk_folder_make(scenes, err) &&
              add_git_rules(project->root, ".gitignore", ignore_rules, ".skene", err) &&
              sk_project_add_merge_rules(project->root, err) && sk_project_write(project, err);
    free(scenes);
    if (!ok)
        sk_project_release(project);
    return ok;
}

void sk_project_release(SkProject *project)
{
    free(project->root);
    free(project->title);
    free(project->icon);
    free(project->start_scene);
    sk_path_list_release(&project->mounts);
    sk_path_list_release(&project->include);
    *project = (SkProject){0};
}

static char *find_any_scene(const SkMounts *mounts)
{
    char *found = sk_mounts_find(mounts, NULL, DEFAULT_START_SCENE, NULL);
    if (found)
        return found;
    SkPathList scenes = {0};
    sk_mounts_list(mounts, (SkListing){.under = "scenes", .extension = ".lua"}, &scenes);
    if (scenes.count)
        found = sk_mounts_find(mounts, NULL, scenes.items[0], NULL);
    sk_path_list_release(&scenes);
    return found;
}

char *sk_project_start_scene(const SkProject *project, SkError *err)
{
    SkMounts *mounts = sk_mounts_create(project->root);
    bool is_named = project->start_scene && *project->start_scene;
    char *found = is_named ? sk_mounts_find(mounts, NULL, project->start_scene, NULL)
                           : find_any_scene(mounts);
    sk_mounts_destroy(mounts);
    if (!found && is_named)
        sk_fail(err, "cannot find '%s', the start scene of the project in '%s'",
                project->start_scene, project->root);
    else if (!found)
        sk_fail(err, "the project in '%s' has no scene in scenes/", project->root);
    return found;
}

static void add_project_mounts(SkMounts *mounts, const char *root, SkReport *report)
{
    SkProject project;
    SkError err;
    if (!sk_project_read(&project, root, &err)) {
        sk_report_add(report, SK_WARNING, SK_NOWHERE, "%s", err.message);
        return;
    }
    char *file = sk_path_join(root, SK_PROJECT_FILE);
    for (size_t i = 0; i < project.mounts.count; i++) {
        char *path = sk_path_join(root, project.mounts.items[i]);
        if (!sk_mounts_add(mounts, path, report, &err))
            sk_report_add(report, SK_WARNING, (SkWhere){.file = file}, "%s", err.message);
        free(path);
    }
    free(file);
    sk_project_release(&project);
}

SkMounts *sk_project_open_mounts(const char *folder, const char *const *extra, size_t extra_count,
                                 SkReport *report)
{
    char *root = folder ? sk_project_find_root(folder) : NULL;
    SkMounts *mounts = sk_mounts_create(root);
    if (root)
        add_project_mounts(mounts, root, report);
    free(root);
    for (size_t i = 0; i < extra_count; i++) {
        SkError err;
        if (!sk_mounts_add(mounts, extra[i], report, &err))
            sk_report_add(report, SK_ERROR, SK_NOWHERE, "%s", err.message);
    }
    return mounts;
}
